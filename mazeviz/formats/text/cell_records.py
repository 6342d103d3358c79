"""What the families with one record a cell share: numbers in columns, and walls told twice."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.limits import check_size
from mazeviz.formats.reading import Reading
from mazeviz.formats.text.document import Block
from mazeviz.formats.thin import Walls, thin_reading
from mazeviz.wording import InputError, Message

CLOCKWISE = "NESW"
ENOUGH_SHARED = 12  # fewer shared walls can agree by chance in one of the 24 orders of the sides
_PUNCTUATION = str.maketrans(dict.fromkeys('"(),;\t', " "))


def numbers_of(block: Block, record: re.Pattern[str], example: str) -> NDArray[np.int64]:
    """One row of whole numbers for each line, all of which must match `record`."""
    check_size(len(block.rows), 1)
    for number, row in zip(block.numbers, block.rows, strict=True):
        if not record.fullmatch(row):
            raise InputError("error.record", example=example).at(number)
    text = " ".join(block.rows).translate(_PUNCTUATION)
    return np.fromstring(text, np.int64, sep=" ").reshape(len(block.rows), -1)


def from_records(
    rows: NDArray[Any], cols: NDArray[Any], walls: dict[str, Walls], lines: list[int]
) -> Reading:
    """`walls` says, for each of N, E, S and W, which records have a wall on that side."""
    records = record_grid(rows, cols, lines)
    return from_sides({way: each[records] for way, each in walls.items()})


def record_grid(rows: NDArray[Any], cols: NDArray[Any], lines: list[int]) -> NDArray[np.intp]:
    """The number of each cell's record. Every cell must have just one."""
    shape = int(rows.max()) + 1, int(cols.max()) + 1
    check_size(*shape)
    index = rows * shape[1] + cols
    counts = np.bincount(index, minlength=shape[0] * shape[1])
    if counts.max() > 1:
        second = np.flatnonzero(index == counts.argmax())[1]
        raise InputError("error.record-twice").at(lines[second] if lines else None)
    if counts.min() == 0:
        missing = divmod(int(counts.argmin()), shape[1])
        raise InputError("error.record-missing", cell=missing, rows=shape[0], cols=shape[1])
    return np.argsort(index).reshape(shape)


def shared_walls(sides: dict[str, Walls]) -> tuple[Walls, Walls]:
    """Each inner wall, as the cell on one side of it has it, and as the other does."""
    ours = np.concatenate([sides["S"][:-1].ravel(), sides["E"][:, :-1].ravel()])
    return ours, np.concatenate([sides["N"][1:].ravel(), sides["W"][:, 1:].ravel()])


def outer_walls(sides: dict[str, Walls]) -> float:
    """The share of the outline that is set."""
    outline = sides["N"][0], sides["S"][-1], sides["W"][:, 0], sides["E"][:, -1]
    return float(np.concatenate(outline).mean())


def from_sides(sides: dict[str, Walls]) -> Reading:
    """For each of N, E, S and W, the cells that have a wall on that side."""
    across = np.pad(sides["N"], ((0, 1), (0, 0))) | np.pad(sides["S"], ((1, 0), (0, 0)))
    down = np.pad(sides["W"], ((0, 0), (0, 1))) | np.pad(sides["E"], ((0, 0), (1, 0)))
    reading = thin_reading(across, down)
    if one_sided := np.count_nonzero(np.not_equal(*shared_walls(sides))):
        reading.assumed.append(Message("assumed.one-sided", count=int(one_sided)))
    return reading
