"""Our own grid: nothing but our symbols, with both endpoints. It is never guessed at."""

import re

from mazeviz.formats.reading import FoundGrid, Request
from mazeviz.formats.symbols.legend import COST_DIGITS, FLOOR, GOAL, START, WALL
from mazeviz.formats.text.document import Document
from mazeviz.formats.text.fields import Rows

LEGEND = {"#": WALL, ".": FLOOR, "S": START, "G": GOAL} | {digit: digit for digit in COST_DIGITS}
_ROW = re.compile(r"[#.SG2-9]+")


def read(document: Document, request: Request) -> FoundGrid | None:
    block = document.block
    if not block.rows or any(line.strip() for line in document.lines[: block.numbers[0] - 1]):
        return None
    if len(set(map(len, block.rows))) > 1 or not all(map(_ROW.fullmatch, block.rows)):
        return None
    for key, letter in ((START, "S"), (GOAL, "G")):
        if key not in document.header and not any(letter in row for row in block.rows):
            return None
    grid = Rows(block.rows, lambda cell: (block.numbers[cell[0]], cell[1] + 1), packed=True).grid()
    grid.legend, grid.block, grid.own_spelling = LEGEND, block, True
    return grid
