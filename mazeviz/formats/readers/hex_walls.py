"""A number from 0 to 15 a cell, with a bit for each side, usually N 1, E 2, S 4 and W 8.

Recognised because neighbours agree on the wall between them, which also tells the bits' order.
"""

import math
import re
from itertools import permutations, takewhile

import numpy as np

from mazeviz.formats.limits import check_size
from mazeviz.formats.reading import FoundGrid, Given, Reading, Request
from mazeviz.formats.symbols.grid import Symbols
from mazeviz.formats.text.cell_records import (
    CLOCKWISE,
    ENOUGH_SHARED,
    from_sides,
    outer_walls,
    shared_walls,
)
from mazeviz.formats.text.document import FILLER, Block, Document, is_prose
from mazeviz.formats.thin import Walls
from mazeviz.model.maze import Grid, Role
from mazeviz.wording import InputError, Message

_PACKED = re.compile(r"[0-9a-fA-F]{2,}")
_SPLIT = re.compile(r"(?:(?:1[0-5]|(?:0x)?[0-9a-fA-F])(?:[ \t,;]+|$)){3,}")
_X_Y = re.compile(r"\(?(\d{1,7}) ?[, ] ?(\d{1,7})\)?")
_VALUES = bytes.maketrans(b"0123456789abcdefABCDEF", bytes([*range(16), *range(10, 16)]))
_NUMBERS = {
    form.format(number): number
    for number in range(16)
    for form in ("{}", "{:x}", "{:X}", "0x{:x}", "0x{:X}", "{:04b}")
}
_MANY_KINDS = 6  # walls, floor and marks have fewer numbers
_SAMPLE = 40  # rows and columns that decide


def read(document: Document, request: Request) -> Reading | None:
    lines = document.lines
    first = next((at for at, line in enumerate(lines[:20]) if _is_row(line)), None)
    if first is not None and _is_a_count(*lines[first : first + 2]):
        first += 1
    if first is None or not all(is_prose(line) or len(line) < 12 for line in lines[:first]):
        return None
    corner = [_values(line)[:_SAMPLE] for line in takewhile(_is_row, lines[first:][:_SAMPLE])]
    if len(corner) < 2 or len(set(map(len, corner))) > 1 or len(set(b"".join(corner))) < 4:
        return None
    order = _order_of_bits(_grid(corner))
    pairs_above = sum(bool(_X_Y.fullmatch(line.strip(FILLER))) for line in lines[:first])
    is_a_contests = pairs_above == 3 and min(len(corner), len(corner[0])) > 3  # see `read_grid`
    if order is None or is_a_contests:
        return None
    written = list(takewhile(_is_row, lines[first:]))
    check_size(len(written), len(_values(written[0])))
    rows = list(map(_values, written))
    if len(set(map(len, rows))) > 1:
        return None
    for at in (first - 1, first + len(rows)):
        fields = re.split(r"[ \t,;]+", lines[at].strip(FILLER)) if 0 <= at < len(lines) else []
        if len(fields) == len(rows[0]) > 4 and all(map(str.isdigit, fields)):
            raise InputError("error.over-fifteen").at(at + 1)
    reading = _from_bits(_grid(rows), order, is_usual=order == CLOCKWISE)
    reading.bare_pairs = "x-y"
    reading.block = Block([], [first + 1, _take_endpoints(lines, first + len(rows), reading)])
    return reading


def read_grid(found: FoundGrid) -> Reading | None:
    """The same numbers in a grid that another reader has found, such as an array in a program."""
    symbols = found.symbols
    names = symbols.counts.keys()
    if found.legend or symbols.ragged or not names <= _NUMBERS.keys():
        return None
    values = _numbers_in(symbols) if len(names) >= _MANY_KINDS else _a_cell_a_line(symbols)
    if values is None or min(values.shape) <= 3:
        return None
    order = _order_of_bits(values[:_SAMPLE, :_SAMPLE])
    if order is None:
        return None
    reading = _from_bits(values, order, is_usual=False)
    if values.shape != symbols.codes.shape:
        reading.assumed.insert(0, Message("assumed.cell-a-line"))
    reading.assumed += found.assumed
    reading.given, reading.bare_pairs = found.given, found.bare_pairs
    reading.around = found.around
    return reading


def _numbers_in(symbols: Symbols) -> Grid:
    by_code = np.zeros(max(symbols.code_of.values()) + 1, np.uint8)
    for name, code in symbols.code_of.items():
        by_code[code] = _NUMBERS[name]
    values: Grid = by_code[symbols.codes]
    return values


def _a_cell_a_line(symbols: Symbols) -> Grid | None:
    """Four flags on each line, and as many lines as a square has cells."""
    lines, flags = symbols.codes.shape
    side = math.isqrt(lines)
    if flags != len(CLOCKWISE) or side * side != lines or symbols.counts.keys() != {"0", "1"}:
        return None
    return np.packbits(symbols.where("1"), axis=1, bitorder="little").reshape(side, side)


def _from_bits(values: Grid, order: str, *, is_usual: bool) -> Reading:
    sides = _sides(values, order)
    bits_are_open = outer_walls(sides) < 0.5
    reading = from_sides({way: bits != bits_are_open for way, bits in sides.items()})
    reading.habit = None
    if bits_are_open or not is_usual:
        key = "assumed.bits-open" if bits_are_open else "assumed.bits"
        reading.assumed.append(
            Message(key, bits=[f"{way} {1 << at}" for at, way in enumerate(order)])
        )
    return reading


def _is_row(line: str) -> bool:
    text = line[:400].strip(FILLER)
    return bool(_PACKED.fullmatch(text) or _SPLIT.fullmatch(text.rstrip("x")))


def _is_a_count(line: str, following: str = "") -> bool:
    """Of the rows and columns. It would pass for a row of two cells."""
    return line.strip(FILLER) == str(len(_values(following)))


def _values(line: str) -> bytes:
    fields = re.split(r"[ \t,;]+", line.strip(FILLER))
    if len(fields) == 1:
        return fields[0].encode("ascii", "replace").translate(_VALUES)
    known = (re.fullmatch(r"1[0-5]|(?:0x)?[0-9a-fA-F]", text) for text in fields)
    return bytes(int(each[0], 10 if each[0].isdigit() else 16) for each in known if each)


def _grid(rows: list[bytes]) -> Grid:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _sides(values: Grid, order: str) -> dict[str, Walls]:
    return {way: values & (1 << bit) > 0 for bit, way in enumerate(order)}


def _order_of_bits(values: Grid) -> str | None:
    """The order in which neighbours agree, on walls that are there and on walls that are not."""
    for order in map("".join, permutations(CLOCKWISE)):
        sides = _sides(values, order)
        ours, theirs = shared_walls(sides)
        outer = np.concatenate([sides["N"][0], sides["W"][:, 0]]).mean()
        agreed = np.count_nonzero(ours != theirs) <= len(ours) // 50
        if len(ours) < ENOUGH_SHARED:
            return order if agreed and outer > 0.7 else None
        if agreed and 0.15 < ours.mean() < 0.85 and abs(outer - 0.5) > 0.25:
            return order
    return None


def _take_endpoints(lines: list[str], end: int, reading: Reading) -> int:
    """Two `x,y` lines, and perhaps a route in letters. Returns the last line that was read."""
    roles: list[Role] = ["start", "goal"]
    for number, line in enumerate(lines[end : end + 6], end + 1):
        text = line.strip(FILLER)
        if roles and (pair := _X_Y.fullmatch(text)):
            reading.given.append(
                Given(roles.pop(0), (int(pair[2]), int(pair[1])), number, "row-col")
            )
        elif text.strip(CLOCKWISE):
            break
        end = number
    _count_from_one_if_needed(reading)
    return end


def _count_from_one_if_needed(reading: Reading) -> None:
    pairs = np.array([each.pair for each in reading.given]).reshape(-1, 2)
    if (pairs == reading.cost.shape).any() and ((pairs > 0) & (pairs <= reading.cost.shape)).all():
        reading.given = [
            each._replace(pair=(each.pair[0] - 1, each.pair[1] - 1)) for each in reading.given
        ]
        order = Message("assumed.x-y", base=1)
        reading.assumed.append(Message("assumed.counting", order=order))
