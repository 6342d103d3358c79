"""A whole maze in a viewport: ground, details, route and endpoints."""

import math

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.trace.state import State
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.grid.cell_colours import draw_cell_colours, indexed
from mazeviz.ui.grid.details import LINKS_FROM, Details, draw_costs, draw_floor_lines, route_so_far
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font

_LETTERED_FROM = 24  # points: endpoints on smaller cells are still drawn this large
_MANY_GOALS, _MOST_GOALS = 4, 2000


def draw_maze(canvas: Canvas, view: Viewport, maze: Maze, state: State | None = None) -> None:
    detailed = view.size >= canvas.points(LINKS_FROM)
    details = Details(canvas, view, state) if state and detailed else None
    with canvas.clipped(view.frame):
        flags = state.flags if state else None
        route = bool(state and state.search.frontier.top_is_current)
        draw_cell_colours(
            canvas.surface, view, maze, flags, canvas.theme, route=route, plain=not detailed
        )
        if detailed:
            draw_floor_lines(canvas, view)
        if details:
            details.draw()
        elif state and (so_far := route_so_far(canvas, state)) is not None:
            _draw_plain_route(canvas, view, so_far)
    least = canvas.points(_LETTERED_FROM)
    overhang = least if view.size < least else 0  # tokens outgrow small cells
    current = state.current if state else None
    if current and not detailed:
        highlight(canvas, view, current, "current")
    elif current and not maze.contains(current):
        highlight(canvas, view, current, "wrong")
    with canvas.clipped(view.frame.inflate(overhang, overhang)):
        _draw_endpoints(canvas, view, maze, current if detailed else None)
    with canvas.clipped(view.frame):
        if detailed:
            draw_costs(canvas, view, maze, state)


def enlarged_endpoints(canvas: Canvas, view: Viewport, maze: Maze) -> list[Rect]:
    """Where endpoints are drawn larger than their cells, and so may reach past the frame."""
    least = canvas.points(_LETTERED_FROM)
    cells = (maze.start, *maze.goals[:_MANY_GOALS]) if view.size < least else ()
    places = (Rect(view.centre(cell), (0, 0)) for cell in cells)
    return [
        place.inflate(least, least)
        for place in places
        if view.frame.inflate(2, 2).collidepoint(place.topleft)
    ]


def highlight(canvas: Canvas, view: Viewport, cell: Cell, kind: str) -> None:
    size, overhang = max(canvas.points(16), int(view.size)), canvas.points(_LETTERED_FROM)
    if view.frame.inflate(2 * size, 2 * size).collidepoint(view.centre(cell)):
        with canvas.clipped(view.frame.inflate(overhang, overhang)):
            canvas.stamp(token(kind, size, canvas.theme), center=view.centre(cell))


def _draw_endpoints(canvas: Canvas, view: Viewport, maze: Maze, current: Cell | None) -> None:
    goals = maze.goals[:: 1 + len(maze.goals) // _MOST_GOALS]
    for kind, cells in (("goal", goals), ("start", (maze.start,))):
        crowded = len(cells) > _MANY_GOALS
        size = max(int(view.size), canvas.points(8 if crowded else _LETTERED_FROM))
        font = Font("sans-bold", max(canvas.tiniest, round(size * 0.33)))
        rows, cols = view.rows, view.cols
        for cell in cells:
            if cell[0] in rows and cell[1] in cols:
                centre = view.centre(cell)
                if cell == current or size > view.size:
                    halo = "around-current" if cell == current else "halo"
                    canvas.stamp(token(halo, size, canvas.theme), center=centre)
                canvas.stamp(token(kind, size, canvas.theme), center=centre)
                if size >= canvas.points(_LETTERED_FROM):
                    canvas.text(kind[0].upper(), font, canvas.theme.on_accent, center=centre)


def _draw_plain_route(canvas: Canvas, view: Viewport, route: NDArray[np.int32]) -> None:
    """At least two points wide, however small the cells."""
    frame, width = view.frame, max(canvas.points(2), round(view.size / 2.5))
    parts = math.ceil(view.size / width)  # dots along each move, close enough to join up
    moves = np.diff(route, axis=0, append=route[-1:])
    points = np.concatenate([route + moves * (part / parts) for part in range(parts)])
    offset = view.origin[1] - frame.y, view.origin[0] - frame.x
    corners = ((points + 0.5) * view.size - width / 2 + 0.01).astype(np.int64) + offset + width
    corners = corners[((corners >= 0) & (corners < (frame.h + width, frame.w + width))).all(axis=1)]
    mask = np.zeros((frame.h + 2 * width, frame.w + 2 * width), np.uint8)
    mask[corners[:, 0], corners[:, 1]] = 1
    for _ in range(width - 1):
        mask[1:] |= mask[:-1]
        mask[:, 1:] |= mask[:, :-1]
    casing = mask.copy()
    if view.size < 1:  # this far out, visited cells are as dark as the route
        for lines in (casing, casing.T):
            lines[1:] |= lines[:-1]
            lines[:-1] |= lines[1:]
    image = indexed(mask + casing, [(255, 0, 255), canvas.theme.floor, canvas.theme.route])
    image.set_colorkey((255, 0, 255))
    canvas.surface.blit(image, (frame.x - width, frame.y - width))
