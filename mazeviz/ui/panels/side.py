"""The column beside the frontier: code, counters and the lesson's note."""

from pygame import Rect

from mazeviz.formats.text.header import translated
from mazeviz.trace.state import State
from mazeviz.ui.commands import Read
from mazeviz.ui.panels.code import code_height, draw_code
from mazeviz.ui.panels.counters import counters_height, draw_figures, search_figures
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import Button
from mazeviz.ui.toolkit.layout import take_bottom, take_top
from mazeviz.wording import Message, Text


def draw_side(canvas: Canvas, area: Rect, state: State) -> None:
    area, gap = area.copy(), canvas.px(12)
    verdict = state.search.verdict
    note = verdict or translated(state.maze, "note", canvas.settings.lang)
    if note:
        spare = area.h - code_height(canvas, state.search) - counters_height(canvas) - 2 * gap
        lines = len(canvas.wrap(note, canvas.font(14), area.w - canvas.px(30)))
        needed = lines * canvas.font(14).height + canvas.font(15).height + canvas.px(28) + 2
        height = max(spare, min(needed, area.h * 2 // 5))
        draw_note(
            canvas,
            take_bottom(area, height, gap),
            Message("panel.verdict" if verdict else "panel.note"),
            note,
        )
    counters = take_bottom(area, counters_height(canvas), gap)
    draw_figures(canvas, canvas.card(counters), search_figures(state))
    draw_code(canvas, area, state)


def draw_note(canvas: Canvas, rect: Rect, heading: Message, note: Text) -> None:
    area, bold = canvas.card(rect), canvas.font(15, "sans-bold")
    head = take_top(area, bold.height, canvas.px(4))
    canvas.text(heading, bold, canvas.theme.ink, head.w, midleft=head.midleft)
    font = canvas.fitting(note, canvas.font(15), area)
    canvas.paragraph(note, font, canvas.theme.ink, area)
    if len(canvas.wrap(note, font, area.w)) * font.height > area.h:
        canvas.hotspots.append(Button(rect, Read(heading, note)))
