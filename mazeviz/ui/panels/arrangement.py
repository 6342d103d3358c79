"""Where the grid, the frontier and the side panels go: whichever way makes the maze largest."""

from typing import NamedTuple

from pygame import Rect

from mazeviz.trace.state import State
from mazeviz.ui.grid.camera import fitted_size
from mazeviz.ui.grid.details import NUMBERS_FROM
from mazeviz.ui.panels.code import code_height, code_width
from mazeviz.ui.panels.frontier.plan import column_width, strip_height
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom, take_right

_WORTH_MOVING = 1.15  # times as large: for less, the panels keep their usual places


class Arrangement(NamedTuple):
    grid: Rect
    frontier: Rect  # a column beside the grid, or a strip under it
    side: Rect | None  # likewise
    tree: Rect | None


def arrange(
    canvas: Canvas, body: Rect, state: State, *, tree: bool = False, strip: bool = False
) -> Arrangement:
    """`strip`: the frontier is to go under the grid, whatever that costs the maze."""
    gap, options = canvas.px(12), []
    for side_is_below in (False,) if tree else (False, True):  # a tree needs the height
        rest, side = body.copy(), None
        if canvas.settings.side_panels and side_is_below:
            side = take_bottom(rest, min(code_height(canvas, body, state), body.h * 3 // 5), gap)
        elif canvas.settings.side_panels:
            side = take_right(rest, min(code_width(canvas, state), body.w // 2), gap)
        for as_strip in (True,) if strip or (tree and side) else (False, True):
            grid = rest.copy()
            if as_strip:
                frontier = take_bottom(
                    grid, strip_height(canvas, state.search) + canvas.px(24), gap
                )
            else:
                frontier = take_right(grid, column_width(canvas, state.search), gap)
            place = take_tree(grid, gap) if tree else None
            options.append(Arrangement(grid, frontier, side, place))
    around = canvas.px(60), canvas.px(100)  # the card's padding, the rulers and the legend
    sizes = [
        cell_size(canvas, each.grid.inflate(-around[0], -around[1]), state) for each in options
    ]
    return options[best_of(canvas, sizes)]


def take_tree(area: Rect, gap: int) -> Rect:
    """Half of the grid's `area`, which is cut across its longer side."""
    if area.w >= area.h:
        return take_right(area, (area.w - gap) // 2, gap)
    return take_bottom(area, (area.h - gap) // 2, gap)


def cell_size(canvas: Canvas, area: Rect, state: State) -> float:
    return fitted_size(area, (state.maze.rows, state.maze.cols), canvas.scale)


def best_of(canvas: Canvas, sizes: list[float]) -> int:
    """Of cell sizes in order of preference, the first that is nearly as good as any."""
    largest, numbered = max(sizes), canvas.points(NUMBERS_FROM)
    least = max(largest / _WORTH_MOVING, numbered + 1 if largest > numbered else 0)
    return next(index for index, size in enumerate(sizes) if size >= min(least, largest))
