"""The lesson's note, or what a student's solver really does."""

from pygame import Rect

from mazeviz.formats.text.header import STALE_NOTE, translated
from mazeviz.teaching.lines.guide import LineState
from mazeviz.trace.state import State
from mazeviz.ui.commands import Read
from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import Button
from mazeviz.ui.toolkit.layout import take_top
from mazeviz.wording import Message, Text


def note_height(canvas: Canvas, column: Rect, state: State) -> int:
    _, note = _heading_and_note(canvas, state)
    if not note or isinstance(state, LineState):  # the variables take its place
        return 0
    lines = len(canvas.wrap(note, canvas.font(14), column.w - canvas.px(30)))
    needed = lines * canvas.font(14).height + canvas.font(15).height + canvas.px(28) + 2
    return min(needed, column.h * 2 // 5)


def folded_note_height(canvas: Canvas) -> int:
    """Its heading alone, which a click opens."""
    return canvas.font(15).height + canvas.px(24)


def draw_note(canvas: Canvas, rect: Rect, state: State) -> None:
    heading, note = _heading_and_note(canvas, state)
    area, bold = canvas.card(rect), canvas.font(15, "sans-bold")
    head = take_top(area, bold.height, canvas.px(4))
    canvas.text(heading, bold, canvas.theme.ink, head.w, midleft=head.midleft)
    if area.h < canvas.font(13).height:
        canvas.stamp(shapes.icon("open", canvas.px(10), canvas.theme.muted), midright=head.midright)
        canvas.hotspots.append(Button(rect, Read(heading, note)))
        return
    font = canvas.fitting(note, canvas.font(15), area)
    canvas.paragraph(note, font, canvas.theme.ink, area)
    if len(canvas.wrap(note, font, area.w)) * font.height > area.h:
        canvas.hotspots.append(Button(rect, Read(heading, note)))


def _heading_and_note(canvas: Canvas, state: State) -> tuple[Message, Text]:
    if state.search.verdict:
        return Message("panel.verdict"), state.search.verdict
    if state.ending and state.ending.problem and not state.step:
        return Message("panel.note"), ""  # the note is about a search, and there was none
    heading = Message("panel.stale-note" if STALE_NOTE in state.maze.header else "panel.note")
    return heading, translated(state.maze, "note", canvas.settings.lang)
