"""Thin walls as two tables of 0 and 1 under a size line: the cells' right walls, then bottom ones.

Recognised because the first table closes the right side, and the second closes the bottom.
"""

import re
from itertools import takewhile

import numpy as np

from mazeviz.formats.limits import check_size
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.text.document import FILLER, Block, Document
from mazeviz.formats.thin import thin_reading
from mazeviz.wording import Message

_SIZE = re.compile(r"([1-9][0-9]{0,6})[ \t,;]+([1-9][0-9]{0,6})")
_NO_FILLER = str.maketrans("", "", FILLER)


def read(document: Document, request: Request) -> Reading | None:
    sizes = (_SIZE.fullmatch(line[:40].strip(FILLER)) for line in document.lines[:9])
    first, size = next(((at, each) for at, each in enumerate(sizes, 1) if each), (0, None))
    if size is None:
        return None
    rows, cols = map(int, size.groups())
    lines = enumerate(document.lines[first:], first + 1)
    bare = ((at, digits) for at, line in lines if (digits := line.translate(_NO_FILLER)))
    filled = dict(takewhile(lambda each: not each[1].strip("01"), bare))
    if len(filled) != 2 * rows or any(len(row) != cols for row in filled.values()):
        return None
    check_size(rows, cols)
    codes = np.frombuffer("".join(filled.values()).encode("ascii"), np.uint8)
    right, bottom = codes.reshape(2, rows, cols) == ord("1")
    if not (right[:, -1].all() and bottom[-1].all()):
        return None
    across = np.pad(bottom, ((1, 0), (0, 0)), constant_values=True)
    reading = thin_reading(across, np.pad(right, ((0, 0), (1, 0)), constant_values=True))
    reading.habit, reading.block = None, Block([], [first, max(filled)])
    reading.assumed.append(Message("assumed.wall-tables"))
    return reading
