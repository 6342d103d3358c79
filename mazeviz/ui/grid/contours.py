"""Lines round the cells that share a band of f. A* expands one band before it begins the next."""

from collections.abc import Mapping

from pygame import Rect

from mazeviz.model.cells import OFFSETS, Cell
from mazeviz.trace.entry import Entry
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.toolkit.canvas import Canvas

CONTOURED = "f"
_BAND = 2  # on even floor with no diagonals, f only ever rises by this much


def draw_contours(canvas: Canvas, view: Viewport, entries: Mapping[Cell, Entry]) -> None:
    bands = {cell: entry.values[CONTOURED] // _BAND for cell, entry in entries.items()}
    width = max(2, round(view.size / 16))
    for (row, col), band in bands.items():
        for down, right in map(OFFSETS.__getitem__, "NESW"):
            if bands.get((row + down, col + right), band) > band:
                corner = view.corner(row + max(0, down), col + max(0, right))
                side = Rect(corner, (int(view.size), 0) if down else (0, int(view.size)))
                canvas.fill(side.inflate(width, width), canvas.theme.keyword)
