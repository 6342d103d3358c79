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
from mazeviz.ui.grid.contours import CONTOURED, draw_contours
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit import fonts, shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.theme import Colour, mix, of_side

LINKS_FROM, NUMBERS_FROM, COSTS_BESIDE_FROM = 10, 23, 38  # points a cell
_LONGEST_TRAIL = 4000


def cells_where(view: Viewport, mask: NDArray[np.bool_]) -> list[Cell]:
    """The cells of a mask that covers the view's window."""
    found = np.argwhere(mask) + np.array((view.rows.start, view.cols.start))
    return [(row, col) for row, col in found.tolist()]


def route_so_far(canvas: Canvas, state: State) -> NDArray[np.int32] | None:
    """In motion, the route draws itself from the start."""
    route = state.ending.route if state.ending else None
    return None if route is None else route[: max(1, round(len(route) * canvas.progress))]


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
        if not reached and size >= canvas.points(NUMBERS_FROM):
            canvas.text(label, _number_font(canvas, size), theme.ink, center=view.centre(cell))
        elif reached and size >= canvas.points(COSTS_BESIDE_FROM):
            font = Font("sans-bold", max(canvas.tiniest, round(size * 0.21)))
            tag = Rect(
                view.corner(*cell), (fonts.width_of(label, font) + font.size // 2, font.size + 3)
            )
            tag.move_ip(
                0, -max(0, (canvas.points(52) - size) // 3)
            )  # on a small cell, clear of the number
            canvas.box(tag.move(1, 1), theme.card, mix(theme.costly, theme.ink, 0.35), 4)
            canvas.text(label, font, theme.ink, center=tag.move(1, 1).center)


class Details:
    def __init__(self, canvas: Canvas, view: Viewport, state: State) -> None:
        self.canvas, self.view, self.state = canvas, view, state
        self.size = int(view.size)
        self.flags = state.flags[view.window]
        self.numbered = self.size >= canvas.points(NUMBERS_FROM)
        reached = self.flags & (WAITING | EXPANDED) > 0
        self.left_behind = self.flags & (WAITING | EXPANDED) == EXPANDED
        if state.search.traits.forgets_cells:
            reached &= self.flags & MARKED > 0
        self.entries = {entry.cell: entry for entry in state.latest_entries(view.window, reached)}
        self.route = self._route_in_view()
        self.shown = state.search.on_grid(canvas.settings.numbers)
        self.labels = dict(self._labels()) if self.numbered else {}

    def draw(self) -> None:
        state, flags = self.state, self.flags
        if state.search.frontier.top_is_current:
            self._stamp("dead-end", cells_where(self.view, self.left_behind & (flags & MARKED > 0)))
        else:
            is_costly = state.maze.cost[self.view.window] > 1
            self._stamp("expanded", cells_where(self.view, self.left_behind & is_costly))
        if self.shown == CONTOURED:
            draw_contours(self.canvas, self.view, self.entries)
        self._draw_links()
        on_route = {cell for link in self.route for cell in link}
        waiting = cells_where(self.view, flags & WAITING > 0)
        self._stamp(
            "waiting", [cell for cell in waiting if cell not in on_route and cell != state.current]
        )
        if on_route:
            self._stamp("wide-route" if self._numbers_crowd_the_dots() else "route", list(on_route))
        event = state.event
        if isinstance(event, Push) and not on_route:
            self._stamp("pushed", [event.cell])
        elif isinstance(event, Mark | Unmark) and event.cell != state.current:
            self._stamp("marking", [event.cell])
        if state.current:
            self._stamp("current", [state.current])
        if state.meeting and on_route >= set(state.meeting):
            self._stamp("meeting", [state.meeting[1]])
        self._draw_numbers(on_route)
        only_marked = cells_where(self.view, flags & (MARKED | WAITING | EXPANDED) == MARKED)
        if state.search.traits.forgets_cells and isinstance(event, Mark):
            only_marked.append(event.cell)  # it may have been expanded by an earlier route
        off_route = (cell for cell in only_marked if cell not in on_route)
        self._stamp("marked", [cell for cell in off_route if state.maze.contains(cell)])
        if isinstance(event, Skip):
            self._stamp("skipped", [event.cell])

    def _numbers_crowd_the_dots(self) -> bool:
        """Digits shrink only so far, so on small cells the dots must grow to hold them."""
        longest = max(self.labels.values(), key=len, default="")
        font = _number_font(self.canvas, self.size, bold=True)
        return fonts.width_of("0" * len(longest), font) > self.size * 0.52

    def _route_in_view(self) -> list[tuple[Cell, Cell]]:
        route = route_so_far(self.canvas, self.state)
        if route is None:
            return []
        rows, cols = self.view.rows, self.view.cols
        low, high = (rows.start - 1, cols.start - 1), (rows.stop, cols.stop)
        seen = np.flatnonzero(((route[1:] >= low) & (route[1:] <= high)).all(axis=1))
        return [((a, b), (c, d)) for (a, b), (c, d) in route[np.c_[seen, seen + 1]].tolist()]

    def _draw_links(self) -> None:
        theme = self.canvas.theme
        thin, thick = max(1, round(self.size / 28)), max(2, round(self.size / 14))
        # Where the stack is the route, its trail says it all.
        for cell, entry in (
            () if self.state.search.frontier.top_is_current else self.entries.items()
        ):
            if entry.parent:
                self._link(entry.parent, cell, thin, of_side(theme, entry.side).link)
        for link in self.route:
            self._link(*link, max(3, self.size // 6), theme.route)
        if not self.state.ending or self.state.ending.route is None:
            for near, cell in pairwise(islice(self.state.trail(), _LONGEST_TRAIL)):
                if near in self.entries or cell in self.entries:
                    self._link(cell, near, thick, theme.accent)

    def _link(self, cell: Cell, near: Cell, width: int, colour: Colour) -> None:
        down, right = near[0] - cell[0], near[1] - cell[1]
        if max(abs(down), abs(right)) != 1:
            return
        gap = max(self._clearance(each, across=bool(right)) for each in (cell, near))
        gap = round(self.size * 0.23) if gap and colour == self.canvas.theme.route else gap
        x, y = self.view.centre((min(cell[0], near[0]), min(cell[1], near[1])))
        if down and right:
            line = shapes.slant(self.size, gap * 4 // 5, width, colour, rising=down != right)
            self.canvas.surface.blit(line, (x, y))
            return
        if 2 * gap > self.size - 3:
            return
        gap, half = gap or -(width // 2), width // 2
        if right:
            self.canvas.fill(Rect(x + gap, y - half, self.size - 2 * gap, width), colour)
        else:
            self.canvas.fill(Rect(x - half, y + gap, width, self.size - 2 * gap), colour)

    def _clearance(self, cell: Cell, *, across: bool) -> int:
        """How far from a cell's centre a link must stop, to keep clear of its number."""
        if not self.numbered:
            return 0
        font = _number_font(self.canvas, self.size)
        extent = fonts.width_of(self.labels.get(cell, "0"), font) if across else font.size * 0.72
        return round(max(self.size * 0.2, extent / 2 + max(3, self.size * 0.09)))

    def _draw_numbers(self, on_route: set[Cell]) -> None:
        theme, current = self.canvas.theme, self.state.current
        for cell, label in self.labels.items():
            filled = cell == current or cell in on_route
            waiting = self.state.flags[cell] & WAITING
            font = _number_font(self.canvas, self.size, bold=filled or bool(waiting))
            room = self.size * (0.66 if filled else 0.8)
            if fonts.width_of(label, font) > room:
                font = Font("sans", self.canvas.tiniest)
            if fonts.width_of(label, font) <= room + self.canvas.points(2):
                ink = theme.on_accent if filled else theme.ink
                self.canvas.text(label, font, ink, center=self.view.centre(cell))

    def _labels(self) -> Iterator[tuple[Cell, str]]:
        maze, shown = self.state.maze, self.shown
        for cell, entry in self.entries.items():
            if cell != maze.start and cell not in maze.goals:
                number = entry.values[shown] if shown else entry.depth
                yield cell, f"{number:.1f}".removesuffix(".0")

    def _stamp(self, kind: str, cells: list[Cell]) -> None:
        images = [token(kind, self.size, of_side(self.canvas.theme, side)) for side in (0, 1)]
        for cell in cells:
            side = self.entries[cell].side if cell in self.entries else 0
            self.canvas.stamp(images[side], center=self.view.centre(cell))


def _number_font(canvas: Canvas, cell: int, *, bold: bool = False) -> Font:
    return Font("sans-bold" if bold else "sans", max(canvas.tiniest, round(cell * 0.29)))
