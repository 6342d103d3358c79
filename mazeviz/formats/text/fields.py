"""Rows of text as a grid of symbols, whatever separates the cells."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.limits import check_size
from mazeviz.formats.reading import FoundGrid
from mazeviz.formats.symbols.conventions import FLOORS
from mazeviz.formats.symbols.grid import MISSING, Place, Symbols
from mazeviz.formats.symbols.marks import MARK_LETTERS
from mazeviz.formats.text.document import FILLER, Block
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

_NUMBER = re.compile(r"[-+]?\d{1,20}([.,]\d*)?([eE][-+]?\d{1,3})?[fF]?")
_ROW_ON_A_LINE = re.compile(r"[^\s,;'\"]+")
_DECORATIONS = (".000000000000000000e+00", "'", '"')  # numpy.savetxt's, and quotes
_TRUTH = {"true": "1", "false": "0"}
_PRIVATE_USE = range(0xF0000, 0xF1000)
_MARKS = set(MARK_LETTERS + "P")


class Alphabet(dict[str, str]):
    """One character for each field, so that a row is a string. Longer names get private ones."""

    def __init__(self) -> None:
        self.codes: dict[str, int] = {}

    def __missing__(self, text: str) -> str:
        name = _name_of(text)
        if len(name) > 1 and name not in self.codes and len(self.codes) == len(_PRIVATE_USE):
            return "\ufffd"
        if len(name) > 1:
            name = chr(self.codes.setdefault(name, _PRIVATE_USE.start + len(self.codes)))
        self[text] = name
        return name

    def split(self, row: str, separator: str | None) -> str:
        """A separator of None is any run of white space."""
        tight = row.replace(" ", "") if separator else row.strip()
        for decoration in _DECORATIONS:
            tight = tight.replace(decoration, "")
        between = separator or " "
        if len(tight) % 2 and not tight[1::2].strip(between) and between not in tight[::2]:
            return tight[::2]  # one character a field, which needs no loop over the fields
        return "".join(map(self.__getitem__, row.split(separator)))


def _name_of(text: str) -> str:
    """`1.0e+00`, `"1"` and `true` are all 1."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1].strip()
    if _NUMBER.fullmatch(text) and (text[0] != "0" or not text.isdigit()):
        return f"{float(text.replace(',', '.').rstrip('fF')) + 0:.15g}"
    return _TRUTH.get(text.lower(), text or " ")


@dataclass
class Rows:
    """A grid's text, at one character a cell."""

    rows: list[str]
    place: Callable[[Cell], Place]
    alphabet: Alphabet = field(default_factory=Alphabet)
    spaces_count: bool = False  # a space is a cell, so a short row ends in floor
    packed: bool = False
    assumed: list[Message] = field(default_factory=list)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows))

    def grid(self, width: int = 0) -> FoundGrid:
        """`width` is one that the file states, and that trimmed rows may all fall short of."""
        width = max(width, self.width)
        check_size(len(self.rows), width)
        if not width:
            raise InputError("error.no-maze")
        codes = code_points(self.rows, width, " " if self.spaces_count else chr(MISSING))
        names = {code: name for name, code in self.alphabet.codes.items()}
        found = FoundGrid(Symbols(codes, names, self.place, self.packed), assumed=self.assumed)
        lengths = Counter(map(len, self.rows))
        if len(lengths) > 1 and self.spaces_count and self.packed:
            found.assumed.append(Message("assumed.padded", cols=width))
        elif len(lengths) > 1 and not self.spaces_count:
            usual = lengths.most_common(1)[0][0]
            row = next(at for at, text in enumerate(self.rows) if len(text) != usual)
            ragged = InputError("error.ragged", found=len(self.rows[row]), usual=usual)
            found.symbols.ragged = ragged.at(self.place((row, 0))[0])
        return found


def code_points(rows: list[str], width: int, filler: str = " ") -> NDArray[Any]:
    text = "".join(row.ljust(width, filler) for row in rows)
    if text.isascii():
        return np.frombuffer(text.encode("ascii"), np.uint8).reshape(len(rows), -1)
    return np.frombuffer(text.encode("utf-32-le", "replace"), "<u4").reshape(len(rows), -1)


def separator_of(rows: list[str]) -> str | None:
    sample = rows[:50]
    for separator in "\t;,":
        # Tabs may indent a row, and a comma may end one. A sheet's empty cells leave many of them.
        if 2 * sum(separator in row.strip(FILLER) for row in sample) > len(sample) or (
            min(row.count(separator) for row in sample) > 1
            and any(separator in row.strip(FILLER) for row in sample)
        ):
            return separator
    return None


def split_block(block: Block, width: int = 0, *, keeps_margin: bool = False) -> Rows:
    """`width` is one that the file states.

    `keeps_margin`: a size or labels show that a sheet's empty first columns are cells.
    """
    if separator := separator_of(block.rows):
        return _separated(block, separator, keeps_margin=keeps_margin)
    return _separated(block, None) if _is_spaced(block.rows) else packed(block, width)


def _is_spaced(rows: list[str]) -> bool:
    """Whether spaces part the cells, as in `0 1 0` and `# - #`, and are not floor themselves."""
    sample = [row[:400].split() for row in rows[:50]]
    fields = [text for row in sample for text in row]
    numeric = [text for text in fields if _NUMBER.fullmatch(text)]
    has_a_wall = any(text.startswith(("11111", "00000")) for text in numeric)
    if 2 * len(numeric) > len(fields) and not has_a_wall:
        return 2 * len(fields) > 3 * len(sample) or all("e+" in text for text in numeric)
    if all(text.isalpha() and len(set(text)) > 2 for text in fields):  # words, such as "wall"
        return len(fields) > len(sample)
    single = sum(len(text) == 1 for text in fields)
    # Wide gaps are floor in a drawing, unless every row has a symbol in every column.
    is_full = len({len(row) for row in sample}) == 1 and len(sample) > 2 and single == len(fields)
    tight = is_full or all("  " not in row.strip() for row in rows[:50])
    kinds = set(fields) - _MARKS
    has_floor = len(kinds) > 1 or bool(kinds & set(FLOORS))
    return len(fields) > len(sample) and single >= 0.9 * len(fields) and tight and has_floor


def _separated(block: Block, separator: str | None, *, keeps_margin: bool = False) -> Rows:
    alphabet = Alphabet()
    check_size(len(block.rows) - 1, len(alphabet.split(block.rows[-1], separator).strip()) - 1)
    rows = [alphabet.split(row, separator).rstrip() for row in block.rows]
    margins = [len(row) - len(row.lstrip()) for row in rows if row]  # a sheet's empty columns
    skipped = 0 if keeps_margin else min(margins, default=0)

    def place(cell: Cell) -> Place:
        line = block.rows[cell[0]]
        pattern = f"(?:^|(?<={separator})) *([^{separator}]*)" if separator else r"(\S+)"
        found = next(islice(re.finditer(pattern, line), cell[1] + skipped, None), None)
        return block.numbers[cell[0]], block.cut + (found.start(1) if found else len(line)) + 1

    rows = [row[skipped:] for row in rows]
    return Rows(rows, place, alphabet, any(" " in row or not row for row in rows))


def packed(block: Block, width: int = 0) -> Rows:
    rows = [row.strip(FILLER) for row in block.rows]
    bare = not any(" " in row for row in rows)
    # Walls and marks alone, as in "  #A#", leave the outer spaces as the only floor.
    kinds = set().union(*rows[:200])
    floored = len(kinds - _MARKS) > 1
    is_lone_mark = len(kinds) == 1 and kinds <= _MARKS  # one row of a room with no walls
    has_margin = bare and (floored or _is_indented(block.rows)) and not is_lone_mark
    spaces_count = not kinds >= {"0", "1"} and not has_margin
    assumed = []
    if spaces_count:
        rows = [row.lstrip('"').rstrip(',;\t"').lstrip("\t") for row in block.rows]
        rows = _without_margins(rows)
    pitch = 1
    if spaces_count and len(rows[0]) != width and (narrow := _narrowed(rows)):
        pitch = 2
        assumed = [Message("assumed.doubled" if rows[0][1::2].strip() else "assumed.spaced")]

    def place(cell: Cell) -> Place:
        indent = block.cut + block.rows[cell[0]].find(rows[cell[0]])
        return block.numbers[cell[0]], indent + pitch * cell[1] + 1

    cells = rows if pitch == 1 else narrow
    return Rows(cells, place, spaces_count=spaces_count, packed=True, assumed=assumed)


def on_one_line(block: Block) -> Rows | None:
    """The rows, if a single line holds three or more of one length, as a program's argument may."""
    rows = _ROW_ON_A_LINE.findall(block.rows[0]) if len(block.rows) == 1 else []
    if len(rows) < 3 or len(rows[0]) < 3 or len(set(map(len, rows))) > 1:
        return None
    is_rule = len(set(rows)) == 1  # such as "--- --- ---"
    if is_rule or all("." in row and _NUMBER.fullmatch(row) for row in rows):
        return None

    def place(cell: Cell) -> Place:
        found = next(islice(_ROW_ON_A_LINE.finditer(block.rows[0]), cell[0], None))
        return block.numbers[0], found.start() + cell[1] + 1

    note = Message("assumed.one-line", line=block.numbers[0], rows=len(rows))
    return Rows(rows, place, packed=True, assumed=[note])


def _is_indented(rows: list[str]) -> bool:
    """Whether all the rows start and end in the same columns."""
    return len({(len(row.strip(FILLER)), len(row.rstrip(FILLER))) for row in rows}) == 1


def _without_margins(rows: list[str]) -> list[str]:
    """Spaces outside an outer wall are no cells, or a route could go round the maze."""
    spans = [(len(row) - len(row.lstrip()), len(row.rstrip())) for row in rows if row.strip()]
    if len(spans) < 3 or len(rows[0].strip()) < 4:
        return rows
    left, right = min(start for start, _ in spans), max(end for _, end in spans)
    doors = 2 if len(rows) > 4 else 0
    ends = [row[left:right].ljust(right - left) for row in (rows[0], rows[-1])]
    if any(end.count(" ") > max(1, len(end) // (2 if end[1::2].isspace() else 4)) for end in ends):
        return rows
    has_left = sum(start == left for start, _ in spans) >= len(rows) - doors
    has_right = sum(end == right for _, end in spans) >= len(rows) - doors
    return [row[left if has_left else 0 : right if has_right else None] for row in rows]


def _narrowed(rows: list[str]) -> list[str]:
    """The cells, if each was printed two wide: as `# # #` over `#   #`, or `██████`. Or none."""
    if (
        len(rows) > 2
        and rows[0].strip().count(" ") > 1
        and not any(row[1::2].strip() for row in rows)
    ):
        return [row[::2] for row in rows]
    if len(rows) < 5 or len(rows[0]) < 10:
        return []
    cells, marks = [], 0
    for row in rows:
        lefts, rights = row[::2], row[1::2].ljust((len(row) + 1) // 2)
        if lefts != rights:
            odd = [pair for pair in zip(lefts, rights, strict=True) if pair[0] != pair[1]]
            marks += len(odd)
            if marks > 2 or not all(" " in pair and set(pair) & _MARKS for pair in odd):
                return []
            lefts = "".join(map(max, lefts, rights))
        cells.append(lefts)
    # A row that is all wall, or all floor, can be halved whether or not it was doubled.
    return cells if any(" " in row and set(row) - _MARKS - {" "} for row in cells) else []
