"""Compare's two cards. Both are laid out alike, so that the two mazes are the same size."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from mazeviz.teaching.listing import listing_of
from mazeviz.teaching.narration import options_in_words, search_name
from mazeviz.trace.state import State
from mazeviz.trace.tree import SearchTree
from mazeviz.ui.commands import MenuName
from mazeviz.ui.grid.camera import Camera
from mazeviz.ui.panels.arrangement import best_of, cell_size, take_tree
from mazeviz.ui.panels.code import draw_listing
from mazeviz.ui.panels.counters import counters_height, draw_figures, result_figures
from mazeviz.ui.panels.frontier.panel import ARROWS, draw_frontier
from mazeviz.ui.panels.frontier.plan import column_width, strip_height
from mazeviz.ui.panels.grid import draw_numbered_maze
from mazeviz.ui.panels.legend import as_drawn, draw_legend, legend_rows
from mazeviz.ui.panels.toolbar import draw_dropdown, dropdown_width, options_label
from mazeviz.ui.panels.tree import draw_tree
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom, take_left, take_right, take_top
from mazeviz.wording import Message, Text

_MENUS: tuple[MenuName, MenuName] = ("search", "rival")
_OPTION_MENUS: tuple[MenuName, MenuName] = ("options", "rival-options")
_ROOMY = 40  # pixels a cell: the listings show unasked only if they leave the maze this large


class Half(NamedTuple):
    head: Rect
    grid: Rect
    frontier: Rect
    foot: Rect  # for the listing or, without it, the figures
    tree: Rect | None
    cell: float


def draw_halves(
    canvas: Canvas,
    body: Rect,
    states: Sequence[State],
    before: Sequence[State] | None,
    trees: Sequence[SearchTree | None],
    camera: Camera,
    *,
    code: bool,
) -> None:
    area = body.copy()
    rows = legend_rows(canvas, [state.search for state in states], body.w - canvas.px(30))
    legend = take_bottom(area, len(rows) * canvas.font(15).height, canvas.px(4))
    for index, card in enumerate(_cards(canvas, area)):
        state, other = states[index], states[1 - index]
        half = _divide(canvas, canvas.card(card), states, code=code)
        head = half.head.copy()
        _draw_choice(canvas, head, search_name(state.search, "long"), _MENUS[index])
        if (
            options := options_label(state)
            if canvas.interactive
            else options_in_words(state.search)
        ):
            _draw_choice(canvas, head, options, _OPTION_MENUS[index])
        if state.maze.order != other.maze.order:
            tries = Message(
                "toolbar.tries", arrows="".join(map(ARROWS.__getitem__, state.maze.order))
            )
            canvas.text(tries, canvas.font(15), canvas.theme.ink, head.w, midleft=head.midleft)
        if code:
            draw_listing(canvas, half.foot, state, other.search)
        else:
            draw_figures(canvas, half.foot, result_figures(state))
        if half.tree:
            draw_tree(canvas, half.tree, state, trees[index], trees)
        view = draw_numbered_maze(canvas, half.grid, state.maze, state, camera)
        draw_frontier(canvas, half.frontier, state, view, before[index] if before else None)
    legend.inflate_ip(-canvas.px(30), 0)
    draw_legend(canvas, legend, as_drawn(canvas, rows, view.size, legend.w))


def _draw_choice(canvas: Canvas, head: Rect, label: Text, menu: MenuName) -> None:
    """A saved picture has the words, and no menu."""
    if canvas.interactive:
        place = take_left(head, dropdown_width(canvas, label), canvas.px(10))
        draw_dropdown(canvas, place, label, menu)
    else:
        font = canvas.font(17, "sans-bold" if menu in _MENUS else "sans")
        drawn = canvas.text(label, font, canvas.theme.ink, head.w, midleft=head.midleft)
        take_left(head, drawn.w, canvas.px(10))


def code_fits(canvas: Canvas, body: Rect, states: Sequence[State]) -> bool:
    inside = _cards(canvas, body)[0].inflate(-canvas.px(30), -canvas.px(50))
    half = _divide(canvas, inside, states, code=True)
    return half.cell >= canvas.px(_ROOMY) and not half.tree


def _cards(canvas: Canvas, body: Rect) -> tuple[Rect, Rect]:
    right, gap = body.copy(), canvas.px(12)
    return take_left(right, (body.w - gap) // 2, gap), right


def _divide(canvas: Canvas, inside: Rect, states: Sequence[State], *, code: bool) -> Half:
    area, gap = inside.copy(), canvas.px(8)
    if code:
        lines = max(len(listing_of(state.search).lines) for state in states)
        pitch = round(canvas.smallest * 1.25)
        foot = take_bottom(area, min(max(3, lines) * pitch, area.h // 2), gap)
    else:
        foot = take_bottom(area, counters_height(canvas) - canvas.px(20), gap)
    width = max(column_width(canvas, state.search) for state in states) - canvas.px(24)
    height = max(strip_height(canvas, state.search) for state in states)
    options = []
    for as_strip in (True,) if canvas.settings.tree else (False, True):
        grid = area.copy()
        if as_strip:
            frontier = take_bottom(grid, height, canvas.px(12))
        else:
            frontier = take_right(grid, min(width, area.w // 2), canvas.px(16))
        head = take_top(grid, canvas.px(34), canvas.px(4))
        tree = take_tree(grid, gap) if canvas.settings.tree else None
        rulers = canvas.px(26), canvas.font(13).height + canvas.px(3)
        size = cell_size(canvas, grid.inflate(-rulers[0], -rulers[1]), states[0])
        options.append(Half(head, grid, frontier, foot, tree, size))
    return options[best_of(canvas, [each.cell for each in options])]
