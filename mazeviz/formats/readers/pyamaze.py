"""pyamaze's CSV: `"(r, c)",E,W,N,S`, counted from 1, where 1 is open. Recognised by that row."""

import re
from itertools import takewhile

from mazeviz.formats.reading import Habit, Reading, Request
from mazeviz.formats.text.cell_records import from_records, numbers_of
from mazeviz.formats.text.document import Block, Document
from mazeviz.wording import Message

_COUNT = r" *[1-9][0-9]{0,6} *"
_RECORD = re.compile(rf'[ ,;\t]*"?\({_COUNT},{_COUNT}\)"?(?:[,;\t] *"?[01]"? *){{4}}(?:[,;\t] *)*')
_HEADING = re.compile(r"\W*cell" + r"\W+([NESW])" * 4 + r"(?:\W.*)?", re.IGNORECASE)


def read(document: Document, request: Request) -> Reading | None:
    block = document.block
    if not block.rows:
        return None
    above = list(takewhile(lambda each: each[0] < block.numbers[0], document.outside(block)))
    heading = _HEADING.fullmatch(above[-1][1][:200]) if above else None
    if not heading and not _RECORD.fullmatch(block.rows[0][:200]):
        return None
    order = "".join(heading.groups()).upper() if heading else ""
    table = numbers_of(block, _RECORD, '"(1, 1)",0,0,0,1')
    ways = order if sorted(order) == sorted("EWNS") else "EWNS"
    walls = {way: table[:, column] == 0 for column, way in enumerate(ways, 2)}
    reading = from_records(table[:, 0] - 1, table[:, 1] - 1, walls, block.numbers)
    rows, cols = reading.cost.shape
    reading.habit = Habit((rows - 1, cols - 1), [(0, 0)], Message("why.pyamaze"))
    reading.block = Block([], [above[-1][0], *block.numbers]) if heading else block
    return reading
