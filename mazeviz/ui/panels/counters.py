"""A row of figures, each over its name."""

from pygame import Rect

from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.state import State
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.wording import Message, Text

Figure = tuple[Text, Text]
NOT_YET = "–"


def counters_height(canvas: Canvas) -> int:
    return canvas.font(24).height + canvas.font(13).height + canvas.px(20)


def draw_counters(canvas: Canvas, rect: Rect, state: State) -> None:
    marked = _count(state, state.marked_count), Message("counter.marked")
    figures = [_expanded(state), marked, _largest(state), _moves(state)]
    draw_figures(canvas, canvas.card(rect), figures)


def result_figures(state: State) -> list[Figure]:
    """What two searches are judged by."""
    cost = state.ending.cost if state.ending else None
    value = NOT_YET if cost is None else Message("counter.value", value=cost)
    return [_moves(state), (value, Message("counter.cost")), _expanded(state), _largest(state)]


def _count(state: State, count: int) -> str:
    return f"{count:,}" if count or state.search.frontier.was_seen else NOT_YET


def _expanded(state: State) -> Figure:
    return _count(state, state.expanded), Message("counter.expanded")


def _largest(state: State) -> Figure:
    name = Message("counter.largest", frontier=frontier_noun(state.search))
    if state.search.frontier.has_sides:
        name = Message("counter.most-waiting")
    return _count(state, state.max_frontier), name


def _moves(state: State) -> Figure:
    moves = state.ending.moves if state.ending else None
    return NOT_YET if moves is None else f"{moves:,}", Message("counter.moves")


def draw_figures(canvas: Canvas, area: Rect, figures: list[Figure]) -> None:
    small = canvas.font(13)
    for size in range(24, 11, -2):
        large = canvas.font(size, "sans-bold")
        widths = [
            max(canvas.width(value, large), canvas.width(name, small)) for value, name in figures
        ]
        spare = area.w - sum(widths)
        if spare >= canvas.px(8) * (len(figures) - 1):
            break
    if spare < 0:
        widths, spare = [area.w // len(figures) - canvas.px(4)] * len(figures), canvas.px(12)
    left, split = area.left, area.centery + (canvas.font(24).height - small.height) // 2
    for (value, name), width in zip(figures, widths, strict=True):
        canvas.text(value, large, canvas.theme.ink, width, bottomleft=(left, split))
        canvas.text(name, small, canvas.theme.muted, width, topleft=(left, split - canvas.px(2)))
        left += width + min(canvas.px(48), spare // max(1, len(figures) - 1))
