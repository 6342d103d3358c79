"""The mms simulator's `.num` files: `X Y N E S W` a line, with y = 0 at the bottom.

Recognised by six numbers a line, of which the first two never repeat.
"""

import re

from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.text.cell_records import from_records, numbers_of
from mazeviz.formats.text.document import Document
from mazeviz.formats.thin import micromouse

_RECORD = re.compile(r"\s*([0-9]{1,7})[ \t]+([0-9]{1,7})(?:[ \t]+[01]){4}[ \t]*")


def read(document: Document, request: Request) -> Reading | None:
    block = document.block
    sample = [_RECORD.fullmatch(row) for row in block.rows[:40]]
    places = {(int(found[1]), int(found[2])) for found in sample if found}
    if len(places) < max(4, len(sample) * 0.9):
        return None
    if len(block.rows) <= 8 and not _is_tiny_maze(block.rows, places):
        return None
    table = numbers_of(block, _RECORD, "0 0 0 1 1 1")
    walls = {way: table[:, column] == 1 for column, way in enumerate("NESW", 2)}
    reading = from_records(table[:, 1].max() - table[:, 1], table[:, 0], walls, block.numbers)
    reading.habit, reading.block = micromouse(*reading.cost.shape), block
    return reading


def _is_tiny_maze(rows: list[str], places: set[tuple[int, int]]) -> bool:
    """A few such lines could be a 0/1 grid, unless they fill a rectangle that is walled."""
    width, height = (max(axis) + 1 for axis in zip(*places, strict=True))
    fields = [row.split() for row in rows]
    closed = all(row[-1] == "1" for row in fields if row[0] == "0")
    closed &= all(row[-2] == "1" for row in fields if row[1:2] == ["0"])
    return closed and width * height == len(rows) == len(places)
