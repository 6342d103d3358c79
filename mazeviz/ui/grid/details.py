"""Links, shapes and numbers on the cells in view, for cells large enough to show them."""

from collections.abc import Iterator
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Push, Skip, Unmark
from mazeviz.model.maze import Maze
from mazeviz.trace.flags import EXPANDED, MARKED, WAITING
from mazeviz.trace.state import State
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit import fonts, shapes
from mazeviz.ui.toolkit.canvas import SMALLEST_TEXT, Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.theme import Colour, mix

LINKS_FROM, NUMBERS_FROM, COSTS_BESIDE_FROM = 10, 23, 38  # pixels a cell
_LONGEST_TRAIL = 4000


def cells_where(view: Viewport, mask: NDArray[np.bool_]) -> list[Cell]:
    """The cells of a mask that covers the view's window."""
    found = np.argwhere(mask) + np.array((view.rows.start, view.cols.start))
    return [(row, col) for row, col in found.tolist()]


def draw_floor_lines(canvas: Canvas, view: Viewport) -> None:
    line = canvas.theme.wall  # so that the lines show on floor alone
    across, down = (shapes.faint(size, line) for size in ((view.frame.w, 1), (1, view.frame.h)))
    for row in view.rows[1:]:
        canvas.surface.blit(across, (view.frame.left, view.corner(row, 0)[1]))
    for col in view.cols[1:]:
        canvas.surface.blit(down, (view.corner(0, col)[0], view.frame.top))


def draw_costs(canvas: Canvas, view: Viewport, maze: Maze, state: State | None) -> None:
    """A cost sits mid-cell until the search's own number needs the place."""
    size, theme = int(view.size), canvas.theme
    for cell in cells_where(view, maze.cost[view.window] > 1):
        label = f"×{maze.cost[cell]}"
        reached = cell == maze.start or cell in maze.goals or (state and state.flags[cell])
        if not reached and size >= NUMBERS_FROM:
            canvas.text(label, _number_font(size), theme.ink, center=view.centre(cell))
        elif reached and size >= COSTS_BESIDE_FROM:
            font = Font("sans", max(SMALLEST_TEXT, size // 5))
            tag = Rect(view.corner(*cell), (fonts.width_of(label, font) + 3, font.size + 1))
            canvas.fill(tag, theme.costly)
            canvas.text(label, font, theme.ink, center=tag.center)
        elif reached:
            corner = shapes.icon("corner", size * 2 // 5, mix(theme.costly, theme.ink, 0.3))
            canvas.stamp(corner, topleft=view.corner(*cell))


class Details:
    def __init__(self, canvas: Canvas, view: Viewport, state: State) -> None:
        self.canvas, self.view, self.state = canvas, view, state
        self.size = int(view.size)
        self.flags = state.flags[view.window]
        self.numbered = self.size >= NUMBERS_FROM
        reached = self.flags & (WAITING | EXPANDED) > 0
        self.left_behind = self.flags & (WAITING | EXPANDED) == EXPANDED
        if state.search.traits.forgets_cells:
            reached &= self.flags & MARKED > 0
        self.entries = {entry.cell: entry for entry in state.latest_entries(view.window, reached)}
        self.route = self._route_in_view()

    def draw(self) -> None:
        state, flags = self.state, self.flags
        if state.search.frontier.top_is_current:
            self._stamp("dead-end", cells_where(self.view, self.left_behind & (flags & MARKED > 0)))
        self._draw_links()
        on_route = {cell for link in self.route for cell in link}
        waiting = cells_where(self.view, flags & WAITING > 0)
        self._stamp(
            "waiting", [cell for cell in waiting if cell not in on_route and cell != state.current]
        )
        self._stamp("route", list(on_route))
        event = state.event
        if isinstance(event, Push) and not on_route:
            self._stamp("pushed", [event.cell])
        elif isinstance(event, Mark | Unmark) and event.cell != state.current:
            self._stamp("marking", [event.cell])
        if state.current:
            self._stamp("current", [state.current])
        if self.numbered:
            self._draw_numbers(on_route)
        if isinstance(event, Skip):
            self._stamp("skipped", [event.cell])

    def draw_marks(self) -> None:
        if self.numbered:
            dot = token("marked", self.size, self.canvas.theme)
            shift = round(self.size * 0.41)  # in the corner, clear of every other shape
            for cell in cells_where(self.view, self.flags & MARKED > 0):
                x, y = self.view.centre(cell)
                self.canvas.stamp(dot, center=(x + shift, y - shift))

    def _route_in_view(self) -> list[tuple[Cell, Cell]]:
        route = self.state.ending.route if self.state.ending else None
        if route is None:
            return []
        rows, cols = self.view.rows, self.view.cols
        low, high = (rows.start - 1, cols.start - 1), (rows.stop, cols.stop)
        seen = np.flatnonzero(((route[1:] >= low) & (route[1:] <= high)).all(axis=1))
        return [((a, b), (c, d)) for (a, b), (c, d) in route[np.c_[seen, seen + 1]].tolist()]

    def _draw_links(self) -> None:
        theme, on_route_stack = self.canvas.theme, self.state.search.frontier.top_is_current
        thin, thick = max(1, round(self.size / 28)), max(2, round(self.size / 14))
        colour = mix(theme.dead_end, theme.ink, 0.4) if on_route_stack else theme.link
        for cell, entry in self.entries.items():
            if entry.parent:
                self._link(entry.parent, cell, thin, colour)
        for link in self.route:
            self._link(*link, max(3, self.size // 6), theme.route)
        if not self.route:
            for near, cell in pairwise(islice(self.state.trail(), _LONGEST_TRAIL)):
                if near in self.entries or cell in self.entries:
                    self._link(cell, near, thick, theme.accent)

    def _link(self, cell: Cell, near: Cell, width: int, colour: Colour) -> None:
        down, right = near[0] - cell[0], near[1] - cell[1]
        if max(abs(down), abs(right)) != 1:
            return
        gap = round(self.size * 0.23) if self.numbered else 0
        x, y = self.view.centre((min(cell[0], near[0]), min(cell[1], near[1])))
        if down and right:
            line = shapes.slant(self.size, gap * 4 // 5, width, colour, rising=down != right)
            self.canvas.surface.blit(line, (x, y))
            return
        gap, half = gap or -(width // 2), width // 2
        if right:
            self.canvas.fill(Rect(x + gap, y - half, self.size - 2 * gap, width), colour)
        else:
            self.canvas.fill(Rect(x - half, y + gap, width, self.size - 2 * gap), colour)

    def _draw_numbers(self, on_route: set[Cell]) -> None:
        theme, current = self.canvas.theme, self.state.current
        for cell, label in self._labels():
            filled = cell == current or cell in on_route
            waiting = self.state.flags[cell] & WAITING
            font = _number_font(self.size, bold=filled or bool(waiting))
            room = self.size * (0.66 if filled else 0.8)
            if fonts.width_of(label, font) > room:
                font = Font("sans", SMALLEST_TEXT)
            if fonts.width_of(label, font) <= room + 2:
                ink = theme.on_accent if filled else theme.ink
                self.canvas.text(label, font, ink, center=self.view.centre(cell))

    def _labels(self) -> Iterator[tuple[Cell, str]]:
        maze, shown = self.state.maze, self.state.search.traits.on_grid
        for cell, entry in self.entries.items():
            if cell != maze.start and cell not in maze.goals:
                number = entry.values[shown] if shown else entry.depth
                yield cell, f"{number:.1f}".removesuffix(".0")

    def _stamp(self, kind: str, cells: list[Cell]) -> None:
        image = token(kind, self.size, self.canvas.theme)
        for cell in cells:
            self.canvas.stamp(image, center=self.view.centre(cell))


def _number_font(cell: int, *, bold: bool = False) -> Font:
    return Font("sans-bold" if bold else "sans", max(SMALLEST_TEXT, round(cell * 0.29)))
