"""The strip above the panels that says what was guessed, and what is wrong with the file."""

from pygame import Rect

from mazeviz.teaching.comparison import Comparison
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Do, Read
from mazeviz.ui.keys import hint_for
from mazeviz.ui.panels.toolbar import draw_toolbar
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import Button
from mazeviz.ui.toolkit.layout import Layout, layout, take_top
from mazeviz.wording import Message

_MOST_LINES = 4
_CORRECT = Message("button.symbols")
_CAN_CORRECT = ("watch", "compare")


def draw_page(canvas: Canvas, session: Session) -> Layout:
    """Clear the window and draw the banners; the layout returned leaves them their room."""
    theme, font = canvas.theme, canvas.font(14)
    canvas.fill(canvas.surface.get_rect(), theme.page)
    banners, maze = [], session.opened.maze
    if maze and session.opened.problem:
        problem = Message("panel.last-good", problem=session.opened.problem.message)
        banners.append((problem, theme.alarm_tint, theme.alarm))
    if maze and maze.assumed:
        guesses = Message("panel.assumed", guesses=list(maze.assumed))
        banners.append((guesses, theme.lit_line, theme.waiting_edge))
    if cautions := _cautions(session):
        banners.insert(
            0, (Message("panel.cautions", cautions=cautions), theme.lit_line, theme.waiting_edge)
        )
    quiet = list(session.runs.main.trace.search.assumed) if session.runs.main else []
    size, gap = canvas.surface.get_size(), canvas.px(6)
    offers = canvas.interactive and session.opened.keyed and session.modes.main.keys in _CAN_CORRECT
    button = canvas.button_width(_CORRECT, hint_for(Do.SYMBOLS)) if offers else 0
    width = layout(size, canvas.scale).body.w - canvas.px(24) - button
    counts = [len(canvas.wrap(text, font, width)) for text, _, _ in banners]
    most = _MOST_LINES // max(1, len(banners))
    heights = [min(most, count) * font.height + 2 * canvas.px(5) for count in counts]
    strips = [*heights, font.height] if quiet else heights
    places = layout(size, canvas.scale, max(0, sum(strips) + gap * (len(strips) - 1)))
    area = places.banner.copy()
    for (text, fill, border), height in zip(banners, heights, strict=True):
        rect = take_top(area, height, gap)
        canvas.box(rect, fill, border)
        canvas.hotspots.append(Button(rect, Read(session.opened.name(canvas.settings.lang), text)))
        words = rect.inflate(-canvas.px(24), -2 * canvas.px(5))
        words.w -= button
        canvas.paragraph(text, font, theme.ink, words)
        if button and text is banners[-1][0]:
            slot = Rect(0, 0, button, font.height + canvas.px(4))
            slot.midright = rect.right - canvas.px(3), rect.centery
            canvas.button(slot, _CORRECT, Do.SYMBOLS, hint_for(Do.SYMBOLS))
    if quiet:  # how a student's program is run: one line, which a click opens in full
        line, text = take_top(area, font.height), Message("panel.assumed", guesses=quiet)
        canvas.text(
            text,
            font,
            theme.muted,
            line.w - canvas.px(24),
            midleft=(line.left + canvas.px(12), line.centery),
        )
        canvas.hotspots.append(Button(line, Read(session.runs.name, text)))
    return places


def _cautions(session: Session) -> list[Message]:
    traces = [run.trace for run in session.runs.both]
    if len(traces) == 2:
        return Comparison(*traces).cautions()
    return [caution for trace in traces for caution in trace.search.cautions]


def draw_search_page(canvas: Canvas, session: Session, mode: Do | None = None) -> Layout:
    """The page under the usual toolbar. With nothing to search, it also says why."""
    places = draw_page(canvas, session)
    draw_toolbar(canvas, places.toolbar, session, mode)
    if session.runs.main is None:
        _draw_problem(canvas, places.body.union(places.narration), session)
    return places


def _draw_problem(canvas: Canvas, rect: Rect, session: Session) -> None:
    """In place of the panels, when the file could not be read at all."""
    theme = canvas.theme
    area = canvas.card(rect)
    area = area.inflate(min(0, canvas.px(760) - area.w), -area.h // 2)
    bold = canvas.font(22, "sans-bold")
    canvas.text(Message("panel.unreadable"), bold, theme.alarm, area.w, topleft=area.topleft)
    take_top(area, bold.height, canvas.px(8))
    if session.opened.problem:
        take_top(
            area,
            canvas.paragraph(session.opened.problem.message, canvas.font(18), theme.ink, area),
            canvas.px(14),
        )
    if session.opened.keyed and canvas.interactive:
        slot, hint = take_top(area, canvas.px(38), canvas.px(14)), hint_for(Do.SYMBOLS)
        slot.w = canvas.button_width(_CORRECT, hint)
        canvas.button(slot, _CORRECT, Do.SYMBOLS, hint, chosen=True)
    canvas.paragraph(Message("panel.move-on"), canvas.font(15), theme.muted, area)
