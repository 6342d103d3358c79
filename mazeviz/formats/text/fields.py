"""Rows of text as a grid of one character a cell, whatever separates the cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.limits import check_size
from mazeviz.formats.reading import Place
from mazeviz.formats.text.document import FILLER, Block
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

UNREADABLE = "\ufffd"  # stands for a field that is no single symbol
_NUMBER = re.compile(r"[-+]?\d{1,20}([.,]\d*)?([eE][-+]?\d{1,3})?[fF]?")
_DECORATIONS = (".000000000000000000e+00", "'", '"')  # numpy.savetxt's, and quotes
_TRUTH = {"true": "1", "false": "0"}


@dataclass
class Symbols:
    rows: list[str]
    locate: Callable[[Cell], tuple[Place, str]]  # a cell's place, and its text as written
    spaces_count: bool = False  # a space is a cell, so a short row ends in floor
    packed: bool = False
    assumed: list[Message] = field(default_factory=list)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows))

    @cached_property
    def codes(self) -> NDArray[Any]:
        check_size(len(self.rows), self.width)
        return code_points(self.rows, self.width)

    @cached_property
    def counts(self) -> dict[str, int]:
        check_size(len(self.rows), self.width)
        tally = np.bincount(code_points(["".join(self.rows)], 0).ravel())
        return {chr(code): int(tally[code]) for code in np.flatnonzero(tally)}

    def find(self, characters: str, most: int | None = None) -> list[Cell]:
        codes = [ord(character) for character in characters if character in self.counts]
        cells = np.argwhere(np.isin(self.codes, codes))[:most].tolist() if codes else []
        return [(row, col) for row, col in cells]

    def place(self, cell: Cell) -> Place:
        return self.locate(cell)[0]


def code_points(rows: list[str], width: int) -> NDArray[Any]:
    text = "".join(row.ljust(width) for row in rows)
    if text.isascii():
        return np.frombuffer(text.encode("ascii"), np.uint8).reshape(len(rows), -1)
    return np.frombuffer(text.encode("utf-32-le", "replace"), "<u4").reshape(len(rows), -1)


@lru_cache(maxsize=256)
def symbol_of(text: str) -> str:
    """The one character that a field stands for: `1.0e+00`, `"1"` and `true` are all 1."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1].strip()
    if len(text) <= 1:
        return text or " "
    if _NUMBER.fullmatch(text) and (text[0] != "0" or not text.isdigit()):
        value = float(text.replace(",", ".").rstrip("fF"))
        return str(int(value)) if value in range(10) else UNREADABLE
    return _TRUTH.get(text.lower(), UNREADABLE)


def split_fields(row: str, separator: str | None) -> str:
    """The symbols of one row. A separator of None is any run of white space."""
    tight = row.replace(" ", "") if separator else row.strip()
    for decoration in _DECORATIONS:
        tight = tight.replace(decoration, "")
    between = separator or " "
    if len(tight) % 2 and not tight[1::2].strip(between) and between not in tight[::2]:
        return tight[::2]  # one character a field, which needs no loop over the fields
    return "".join(map(symbol_of, row.split(separator)))


def split_block(block: Block) -> Symbols:
    sample = [row.strip(FILLER) for row in block.rows[:50]]
    for separator in "\t;,":
        if 2 * sum(separator in row for row in sample) > len(sample):
            return _separated(block, separator)
    if _is_spaced(block.rows):
        return _separated(block, None)
    return _packed(block)


def _is_spaced(rows: list[str]) -> bool:
    """Whether spaces part the cells, as in `0 1 0` and `# - #`, and are not floor themselves."""
    sample = [row[:400].split() for row in rows[:50]]
    fields = [text for row in sample for text in row]
    numeric = [text for text in fields if _NUMBER.fullmatch(text)]
    if 2 * len(numeric) > len(fields):
        return 2 * len(fields) > 3 * len(sample) or all("." in text for text in numeric)
    single = sum(len(text) == 1 for text in fields)
    tight = all("  " not in row.strip() for row in rows[:50])
    kinds = set(fields) - set("SGEFABPsgefab")
    return len(fields) > len(sample) and single >= 0.9 * len(fields) and tight and len(kinds) > 1


def _separated(block: Block, separator: str | None) -> Symbols:
    check_size(len(block.rows) - 1, len(split_fields(block.rows[-1], separator).strip()) - 1)
    rows = [split_fields(row, separator).rstrip() for row in block.rows]
    skipped = min(len(row) - len(row.lstrip()) for row in rows)  # a spreadsheet's empty columns
    assumed = []
    if _is_numbering(block.rows[0], separator) and len(rows) > 1:
        assumed.append(Message("assumed.numbering", line=block.numbers[0]))
        block, rows, labels = block[1:], rows[1:], len(rows[0].strip())
        if len(rows[0]) - skipped == labels + 1:  # row numbers run down the side too
            skipped += 1

    def locate(cell: Cell) -> tuple[Place, str]:
        line = block.rows[cell[0]]
        pattern = f"(?:^|(?<={separator})) *([^{separator}]*)" if separator else r"(\S+)"
        found = next(islice(re.finditer(pattern, line), cell[1] + skipped, None), None)
        column, text = (found.start(1), found[1]) if found else (len(line), "")
        return (block.numbers[cell[0]], column + 1), text.strip()

    rows = [row[skipped:] for row in rows]
    if not any(rows):
        raise InputError("error.no-maze")
    return Symbols(rows, locate, any(" " in row for row in rows), assumed=assumed)


def _is_numbering(row: str, separator: str | None) -> bool:
    """Whether `row` is a table's column numbers: 0, 1, 2, 3 and so on."""
    fields = [text.strip() for text in row.strip(FILLER).split(separator)]
    first = 1 if fields[:1] == ["1"] else 0
    return len(fields) > 2 and all(text == str(at) for at, text in enumerate(fields, first))


def _packed(block: Block) -> Symbols:
    rows = [row.strip(FILLER) for row in block.rows]
    bare = not any(" " in row for row in rows)
    # Walls and marks alone, as in "  #A#", leave the outer spaces as the only floor.
    floored = len(set().union(*rows[:200]) - set("SGEFABPsgefab")) > 1
    digits = any("0" in row or "1" in row for row in rows[:200])
    spaces_count = not digits and not (bare and (floored or _is_indented(block.rows)))
    if spaces_count:
        rows = [row.strip('"').rstrip(",;\t").lstrip("\t") for row in block.rows]

    def locate(cell: Cell) -> tuple[Place, str]:
        row, col = cell
        indent = block.rows[row].find(rows[row])
        return (block.numbers[row], indent + col + 1), rows[row][col : col + 1]

    symbols = Symbols(rows, locate, spaces_count, packed=True)
    if spaces_count and _is_widened(rows):
        narrow = [row[::2] for row in rows]
        wide = [Message("assumed.spaced")]
        return Symbols(narrow, lambda cell: locate((cell[0], 2 * cell[1])), True, assumed=wide)
    return symbols


def _is_indented(rows: list[str]) -> bool:
    """Whether all the rows start and end in the same columns."""
    return len({(len(row.strip(FILLER)), len(row.rstrip(FILLER))) for row in rows}) == 1


def _is_widened(rows: list[str]) -> bool:
    """Whether a space was printed after every cell, as in `# # #` over `#   #`."""
    return len(rows) > 2 and rows[0].count(" ") > 1 and not any(row[1::2].strip() for row in rows)
