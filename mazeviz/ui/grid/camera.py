"""Which part of the maze is in view, and where each cell falls on the screen."""

import math
from dataclasses import dataclass

from pygame import Rect

from mazeviz.events import Cell
from mazeviz.ui.command import Point

CRISP = 4  # from this many pixels a cell, cells are whole pixels wide
_LARGEST_CELL = 112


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
    return int(size) if size >= CRISP else size


def viewport(
    area: Rect, shape: tuple[int, int], size: float, centre: tuple[float, float] | None = None
) -> Viewport:
    """The view of `area` with the point `centre` (row, col) as near its middle as can be."""
    height, width = (max(1, round(count * size)) for count in shape)
    row, col = centre or (shape[0] / 2, shape[1] / 2)

    def start(low: int, room: int, length: int, middle: float) -> int:
        if length <= room:
            return low + (room - length) // 2
        return max(low + room - length, min(low, round(low + room / 2 - middle * size)))

    origin = start(area.x, area.w, width, col), start(area.y, area.h, height, row)
    return Viewport(Rect(origin, (width, height)).clip(area), size, origin, shape)


class Camera:
    def view(
        self, area: Rect, shape: tuple[int, int], scale: float, current: Cell | None
    ) -> Viewport:
        return viewport(area, shape, fitted_size(area, shape, scale))
