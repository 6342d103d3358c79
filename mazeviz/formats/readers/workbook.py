"""An `.xlsx` workbook. Its first sheet becomes tab-separated text, and is read as any grid is."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from mazeviz.files.workbook import SheetCell, read_sheet
from mazeviz.formats.limits import MAX_CELLS
from mazeviz.formats.pictures.pixels import hues
from mazeviz.formats.symbols.conventions import COLOURS
from mazeviz.wording import InputError, Message

_SPOTS = {"green": "S", "red": "G"}


def as_text(data: bytes) -> str:
    cells = read_sheet(data, MAX_CELLS)
    fills = [_fill_symbol(cell) for cell in cells]
    for colour, mark in _SPOTS.items():
        if fills.count(colour) == 1:
            fills[fills.index(colour)] = mark
    if "#" in fills:  # beside dark walls, a pale fill is a highlight on the floor
        pale = [bool(cell.fill and sum(cell.fill) > 480) for cell in cells]
        fills = [
            "" if is_pale and fill not in _SPOTS.values() else fill
            for fill, is_pale in zip(fills, pale, strict=True)
        ]
    rows: list[list[str]] = [[] for _ in range(cells[-1].row if cells else 0)]
    width = max((cell.column for cell in cells), default=0)
    for cell, fill in zip(cells, fills, strict=True):
        row = rows[cell.row - 1] = rows[cell.row - 1] or [""] * width
        row[cell.column - 1] = cell.text or fill
    return "\n".join("\t".join(row or [""] * width) for row in rows)


def _fill_symbol(cell: SheetCell) -> str:
    """What an empty cell stands for. A dark one is a wall."""
    if cell.text or cell.fill is None:
        return ""
    if hue := int(hues(np.array([[cell.fill]], np.uint8))[0, 0]):
        return COLOURS[hue - 1]
    return "#" if max(cell.fill) < 140 else "grey"


@contextmanager
def naming_cells(text: str) -> Iterator[None]:
    """A fault is placed as a spreadsheet would place it, such as at B3."""
    from openpyxl.utils import get_column_letter

    try:
        yield
    except InputError as error:
        if error.line and error.column:
            column = text.split("\n")[error.line - 1].count("\t", 0, error.column - 1) + 1
            cell = f"{get_column_letter(column)}{error.line}"
            error.cause = Message("place.cell", cell=cell, cause=error.cause)
            error.at()
        raise
