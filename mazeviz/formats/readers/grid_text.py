"""Any plain grid of text: split it into symbols, and let the first family that knows them read."""

from mazeviz.formats.readers import characters, digits, pacman
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.symbols.legend import GOAL_LETTERS, START_LETTERS
from mazeviz.formats.text.document import FILLER, Block, Document, find_block, is_prose
from mazeviz.formats.text.fields import Symbols, split_block
from mazeviz.wording import InputError


def read(document: Document, request: Request) -> Reading:
    block = document.block
    if not block.rows:
        raise InputError("error.no-maze")
    symbols = split_block(block)
    if symbols.spaces_count and symbols.packed:
        whole = _with_floor_rows(document.lines, symbols)
        if whole.numbers != block.numbers:
            block, symbols = whole, split_block(whole)
    reading = interpret(symbols, request)
    reading.block = block
    return reading


def interpret(symbols: Symbols, request: Request) -> Reading:
    wall = request.overrides.wall
    return (
        pacman.read(symbols, wall) or digits.read(symbols, wall) or characters.read(symbols, wall)
    )


def _with_floor_rows(lines: list[str], symbols: Symbols) -> Block:
    """Where a space is floor, a row of floor looks like a blank line. Find the grid with them."""
    roles = START_LETTERS + "P", GOAL_LETTERS + "."
    has_both_marks = all(not set(role).isdisjoint(symbols.counts) for role in roles)

    def is_row(index: int) -> bool:
        return (
            0 <= index < len(lines)
            and bool(lines[index].strip(FILLER))
            and not is_prose(lines[index])
        )

    def is_floor(index: int) -> bool:
        line = lines[index]
        if line.strip(" "):
            return False
        between = is_row(index - 1) and is_row(index + 1)
        return len(line) == symbols.width or (between and (bool(line) or not has_both_marks))

    block = find_block(["." if is_floor(at) else line for at, line in enumerate(lines)])
    return Block([lines[number - 1] for number in block.numbers], block.numbers)
