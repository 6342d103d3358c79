"""Contest input: a `rows cols` line, then a grid, perhaps with coordinates before or after it.

Recognised by a first line of one or two numbers that could not be a row of the grid below.
"""

import re

from mazeviz.formats.limits import check_size
from mazeviz.formats.readers.grid_text import interpret
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.text.document import FILLER, Block, Document, is_prose
from mazeviz.formats.text.fields import split_block
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")


def read(document: Document, request: Request) -> Reading | None:
    filled = (at for at, line in enumerate(document.lines, 1) if line.strip(FILLER))
    first = next((at for at in filled if not is_prose(document.lines[at - 1])), None)
    size = _numbers(document.lines[first - 1]) if first else []
    if first is None or not size or len(size) > 6 or not all(size[:2]):
        return None
    numbers = list(filled)
    rest = Block([document.lines[at - 1] for at in numbers], numbers)
    if not numbers or not _is_size(size, rest, document.lines[first - 1]):
        return None
    if len(size) == 1 and len(_numbers(rest.rows[0])) == 1 and len(rest.rows[0].strip()) < 4:
        size, rest = size + _numbers(rest.rows[0]), rest[1:]  # rows and columns on two lines
    rows, cols = (size * 2)[:2]
    check_size(rows, cols)
    given = [(first, size[2:])] if len(size) in (4, 6) else []
    return _read_sized(rest, (rows, cols), first, given, request)


def _numbers(line: str) -> list[int]:
    fields = re.split(r"[\s,;]+|(?<=\d)[x×](?=\d)", line[:200].strip(FILLER))
    return list(map(int, fields)) if all(map(_NUMBER.fullmatch, fields)) else []


def _is_size(size: list[int], rest: Block, line: str) -> bool:
    if len(size) == 1:  # a packed row is one number too, but then the next is as long
        return len(line.strip()) < min(5, len(rest.rows[-1].strip())) and set(line.strip()) != {"1"}
    same_shape = all(len(row.replace(",", " ").split()) == len(size) for row in rest.rows[:9])
    return min(size[:2]) >= 1 and (not same_shape or max(size[:2]) > 3) and max(size[:2]) > 1


def _read_sized(
    rest: Block,
    shape: tuple[int, int],
    line: int,
    given: list[tuple[int, list[int]]],
    request: Request,
) -> Reading:
    def coordinates(index: int) -> list[int]:
        found = _numbers(rest.rows[index]) if index < len(rest.rows) else []
        return found if len(found) in (2, 4) else []

    # The grid is wherever exactly that many rows fit, after at most two lines of coordinates.
    for rows, cols in (shape, shape[::-1]):
        for before in (0, 1, 2):
            if not all(map(coordinates, range(before))) or before + rows > len(rest.rows):
                continue
            block, end = rest[before : before + rows], before + rows
            after = [at for at in (end, end + 1) if all(map(coordinates, range(end, at + 1)))]
            symbols = split_block(block)
            fits = symbols.width == cols and (symbols.spaces_count or len(symbols.rows[0]) == cols)
            spare = end + len(after)
            goes_on = spare < len(rest.rows) and rest.numbers[spare] == rest.numbers[end - 1] + 1
            if not fits or (goes_on and len(rest.rows[spare]) == len(block.rows[-1])):
                continue
            reading = interpret(symbols, request)
            if (rows, cols) != shape:
                reading.assumed.append(Message("assumed.columns-first", line=line))
            given += [(rest.numbers[at], coordinates(at)) for at in (*range(before), *after)]
            _give_endpoints(reading, given)
            reading.block = Block([], [line, rest.numbers[spare - 1]])
            return reading
    raise InputError("error.size-line", rows=shape[0], cols=shape[1]).at(line)


def _give_endpoints(reading: Reading, given: list[tuple[int, list[int]]]) -> None:
    cells = [
        (line, (values[at], values[at + 1]))
        for line, values in given
        for at in range(0, len(values), 2)
    ]
    if not cells:
        return
    rows, cols = reading.cost.shape

    def shifted(cell: Cell, base: int) -> Cell:
        return cell[0] - base, cell[1] - base

    def suits(base: int) -> tuple[bool, bool]:
        moved = [shifted(cell, base) for _, cell in cells]
        inside = all(0 <= row < rows and 0 <= col < cols for row, col in moved)
        return inside, inside and all(reading.cost[cell] for cell in moved)

    base = max((0, 1), key=suits)
    reading.assumed.append(Message("assumed.base", base=base))
    for role, (line, cell) in zip(("start", "goal"), cells, strict=False):
        reading.give(role, shifted(cell, base), line)
    if len(cells) > 2:
        reading.assumed.append(Message("assumed.unread", line=cells[2][0]))
