"""Which part of the maze is in view, and where each cell falls on the screen."""

import math
from collections import deque
from dataclasses import dataclass

from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.ui.commands import Point

CRISP = 4  # from this many pixels a cell, cells are always whole pixels wide
_LARGEST_CELL = 112
_FOLLOWING_CELL = 26
_NOTCH = 1.3
_WORTH_SNAPPING = 0.85


@dataclass(frozen=True)
class Viewport:
    frame: Rect  # the part of the screen that shows maze
    size: float  # pixels a cell
    origin: Point  # of cell (0, 0), perhaps outside the frame
    shape: tuple[int, int]

    @property
    def rows(self) -> range:
        return self._visible(self.frame.top, self.frame.bottom, self.origin[1], self.shape[0])

    @property
    def cols(self) -> range:
        return self._visible(self.frame.left, self.frame.right, self.origin[0], self.shape[1])

    @property
    def window(self) -> tuple[slice, slice]:
        rows, cols = self.rows, self.cols
        return slice(rows.start, rows.stop), slice(cols.start, cols.stop)

    def corner(self, row: float, col: float) -> Point:
        return self.origin[0] + int(col * self.size), self.origin[1] + int(row * self.size)

    def centre(self, cell: Cell) -> Point:
        # Someone else's solver can name any cell; a Rect holds only 32 bits.
        x, y = self.corner(cell[0] + 0.5, cell[1] + 0.5)
        return max(-30000, min(30000, x)), max(-30000, min(30000, y))

    def cell_at(self, point: Point) -> Cell | None:
        row, col = self.exact(point)
        inside = self.frame.collidepoint(point) and row < self.shape[0] and col < self.shape[1]
        return (int(row), int(col)) if inside else None

    def exact(self, point: Point) -> tuple[float, float]:
        return (point[1] - self.origin[1]) / self.size, (point[0] - self.origin[0]) / self.size

    def _visible(self, low: int, high: int, origin: int, count: int) -> range:
        first = max(0, min(count - 1, int((low - origin) / self.size)))
        return range(first, max(first + 1, min(count, math.ceil((high - origin) / self.size))))


def fitted_size(area: Rect, shape: tuple[int, int], scale: float = 1.0) -> float:
    size = min(max(1, area.h) / shape[0], max(1, area.w) / shape[1], _LARGEST_CELL * scale)
    return _snapped(size)


def viewport(
    area: Rect,
    shape: tuple[int, int],
    fitted: float,
    zoom: float = 1.0,
    centre: tuple[float, float] | None = None,
) -> Viewport:
    """The view of `area` with the point `centre` (row, col) as near its middle as can be.

    The maze always covers the place that it has when fitted. So it cannot be dragged out of
    sight, and zooming in on any of its cells never has to move that cell.
    """
    size = _snapped(fitted * zoom) if zoom > 1 else fitted
    row, col = centre or (shape[0] / 2, shape[1] / 2)

    def place(low: int, room: int, count: int, middle: float) -> tuple[int, int]:
        length, least = (max(1, round(count * each)) for each in (size, fitted))
        edge = low + (room - least) // 2
        return max(edge + least - length, min(edge, round(low + room / 2 - middle * size))), length

    (left, width), (top, height) = (
        place(area.x, area.w, shape[1], col),
        place(area.y, area.h, shape[0], row),
    )
    return Viewport(Rect(left, top, width, height).clip(area), size, (left, top), shape)


class Camera:
    """Shared by both grids of a comparison, so that they zoom and pan as one."""

    def __init__(self) -> None:
        self.zoom = 1.0  # times the size at which the whole maze fits
        self.following = False
        self._centre: tuple[float, float] | None = None
        self._drawn: deque[tuple[Rect, Viewport, float]] = deque(maxlen=2)  # with its fitted size

    def view(
        self, area: Rect, shape: tuple[int, int], scale: float, current: Cell | None
    ) -> Viewport:
        if self._drawn and self._drawn[-1][1].shape != shape:
            self.fit()
            self._drawn.clear()
        fitted = fitted_size(area, shape, scale)
        centre = (
            (current[0] + 0.5, current[1] + 0.5) if self.following and current else self._centre
        )
        view = viewport(area, shape, fitted, self.zoom, centre)
        self._drawn.append((area, view, fitted))
        return view

    def fit(self) -> None:
        self.zoom, self.following, self._centre = 1.0, False, None

    def toggle_following(self) -> None:
        self.following = not self.following
        if self._drawn:
            area, view, fitted = self._drawn[-1]
            self._centre = view.exact(area.center)
            if self.following and self.zoom == 1:  # there is nothing to follow while all is in view
                self.zoom = max(1.0, _FOLLOWING_CELL / fitted)

    def zoom_at(self, point: Point | None, notches: int) -> None:
        """Zoom, keeping what is under `point` in its place."""
        if self._drawn:
            area, view, fitted = self._under(point)
            point = point or area.center
            wanted = self.zoom * _NOTCH ** max(-20, min(20, notches))
            self.zoom = max(1.0, min(_LARGEST_CELL / fitted, wanted))
            (row, col), size = view.exact(point), _snapped(fitted * self.zoom)
            self._centre = (
                row + (area.y + area.h / 2 - point[1]) / size,
                col + (area.x + area.w / 2 - point[0]) / size,
            )
            self._moved(area, view, fitted)

    def pan(self, point: Point | None, moved: Point) -> None:
        if self._drawn:
            area, view, fitted = self._under(point)
            row = (area.y + area.h / 2 - view.origin[1] - moved[1]) / view.size
            col = (area.x + area.w / 2 - view.origin[0] - moved[0]) / view.size
            self._centre, self.following = (row, col), False
            self._moved(area, view, fitted)

    def _moved(self, area: Rect, view: Viewport, fitted: float) -> None:
        """The next gesture may come before the next frame, and must start from here."""
        moved = viewport(area, view.shape, fitted, self.zoom, self._centre)
        self._drawn.append((area, moved, fitted))

    def _under(self, point: Point | None) -> tuple[Rect, Viewport, float]:
        hit = (each for each in reversed(self._drawn) if point and each[0].collidepoint(point))
        return next(hit, self._drawn[-1])


def _snapped(size: float) -> float:
    """Whole pixels a cell are sharper and quicker, and so worth a somewhat smaller picture."""
    whole = int(size + 1e-6)
    return whole if size >= CRISP or whole >= _WORTH_SNAPPING * size else size
