"""A text file taken apart: its `key: value` header, its grid's lines, and the prose round them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from mazeviz.formats.symbols.conventions import COLOURS
from mazeviz.formats.symbols.legend import GOAL, START
from mazeviz.formats.symbols.stated import WORDS
from mazeviz.wording import Message

FILLER = ' \t,;"'  # a line of these alone is blank: a spreadsheet writes its empty rows so
OWN_KEYS = ("title", "note", "algo", "vs", "order", "diagonal", "start", "goal")

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\u00a0“”‘’−–", "  \"\"''--", "\u200b\ufeff"
)
_PLAIN |= dict.fromkeys((*range(0x2000, 0x200B), 0x202F), ord(" "))  # spaces of other widths
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
# What follows an emoji's first character to vary its look.
_EMOJI_TAIL = re.compile("[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d.")
_FENCE = re.compile(r"\s*(```+|~~~+)[\w+#. -]*$")
_HEADER = re.compile(r"\s*([^\W\d_][\w. -]{0,60}?)\s*[:：][ \t]*(.*)")
_OPENS_ARRAY = re.compile(r"[\[{]\s*([\[{\"']|$)|\(\s*\(")
_WORD = re.compile(r"[^\W\d_]+")
_NAMES = re.compile(r"""\w *[:=] *[@rR]?["'`]*$""")
_LETTER_CELLS = re.compile(r"[a-z\d]([,;\t ]+[a-z\d]){3,}")
# A word that fills one cell of a table, unless it leads a pair of coordinates.
_CELL_WORD = re.compile(
    rf"(?:^|(?<=[,;\t]))[ \"]*(?:{WORDS[START]}|{WORDS[GOAL]}|{'|'.join(COLOURS)}|grey)"
    r'[ "]*(?=[,;\t]|$)(?![,;\t] *\d+[,;\t] *\d+$)'
)
_GRID_LETTERS = set("sgefabpxow")
_MOST_KINDS = 12  # of symbol, in lines that look like words and are rows


@dataclass
class Block:
    """A grid's lines, with their line numbers in the file."""

    rows: list[str]
    numbers: list[int]
    cut: int = 0  # characters that were taken off the start of each line

    def __getitem__(self, part: slice) -> "Block":
        return Block(self.rows[part], self.numbers[part], self.cut)


class Document:
    def __init__(self, text: str) -> None:
        self._written = text.split("\n")
        # Header and fence lines are blanked, not removed, so that line numbers stay true.
        self.lines = list(self._written)
        if not text.isascii() and _NOT_PLAIN.search(text):
            self.lines = [line.translate(_PLAIN) for line in self.lines]
        if not text.isascii() and _EMOJI_TAIL.search(text):
            self.lines = [_EMOJI_TAIL.sub("", line) for line in self.lines]
        if "```" in text or "~~~" in text:
            self.lines = ["" if _FENCE.match(line) else line for line in self.lines]
        self.header_lines: dict[str, int] = {}
        values: dict[str, list[str]] = {}
        for number, key, value in self._header_entries():
            values.setdefault(key, []).append(value)
            self.header_lines[key], self.lines[number - 1] = number, ""
        self.header = {key: "\n".join(lines) for key, lines in values.items()}

    @cached_property
    def block(self) -> Block:
        """The first paragraph that is a grid; it is empty if there is none."""
        return find_block(self.lines)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.lines)

    def outside(self, block: Block) -> Iterator[tuple[int, str]]:
        """The numbered lines above and below `block` that hold something."""
        first, last = block.numbers[0], block.numbers[-1]
        for number in (*range(1, first), *range(last + 1, len(self.lines) + 1)):
            if self.lines[number - 1].strip(FILLER):
                yield number, self.lines[number - 1]

    def unread(self, block: Block) -> list[Message]:
        """A notice, if lines outside `block` look like more grid."""
        for number, line in self.outside(block):
            is_beside = number in (block.numbers[0] - 1, block.numbers[-1] + 1)
            if not is_prose(line) or (is_beside and self._holds_a_row(line, block)):
                return [Message("assumed.unread", line=number)]
        return []

    def _holds_a_row(self, line: str, block: Block) -> bool:
        """Whether, among its words, it has as many of the grid's symbols together as a row has."""
        row = self.lines[block.numbers[-1] - 1]
        symbols = set(self.lines[block.numbers[0] - 1] + row) | set(FILLER)
        runs = ("".join(run) for is_in, run in groupby(line, symbols.__contains__) if is_in)
        sizes = [sum(each not in FILLER for each in text) for text in (row, *runs)]
        return sizes[0] > 3 and sizes[0] in sizes[1:]

    def title_above(self, block: Block) -> str | None:
        for number, line in self.outside(block):
            if number < block.numbers[0] and is_prose(line) and "=" not in line:
                return self._written[number - 1].strip(FILLER + "#/*=-") or None
        return None

    def _header_entries(self) -> Iterator[tuple[int, str, str]]:
        for index, line in enumerate(self._written):
            found = _HEADER.fullmatch(line)
            if not found:
                plain = self.lines[index]
                if plain.strip(FILLER) and (not is_prose(plain) or _OPENS_ARRAY.search(plain)):
                    return
                continue
            key, value = found[1], found[2].strip()
            name, dot, lang = key.partition(".")
            below = self.lines[index + 1 : index + 4]
            if name.lower() in OWN_KEYS:
                key = name.lower() + dot + lang
            elif _OPENS_ARRAY.search(value) or row_after_a_name(line, below):
                return  # "Input: grid = [[0, 1], ..." is pasted code, and "Maze: ####" a first row
            yield index + 1, key, value


def plain(text: str) -> str:
    """`text` with full-width and typographic characters as their ASCII twins."""
    return text.translate(_PLAIN)


def is_prose(line: str) -> bool:
    """Whether `line` is words, such as a title, and not a row of cells."""
    text = line[:200].lower().strip(FILLER)
    if len(text) > 2 and not text.strip("="):
        return True
    if _LETTER_CELLS.fullmatch(text):
        return False
    is_tabled = sum(map(line[:200].count, ",;\t")) > 1
    if is_tabled and not re.search(r"[^\W\d_]|[(=:]", _CELL_WORD.sub("", text)):
        return False
    words = _WORD.findall(text)
    if any(len(set(word) - set("xow")) >= 3 and not set(word) <= set("sgefab") for word in words):
        return True
    foreign = [letter for word in words for letter in word if letter not in _GRID_LETTERS]
    if len(foreign) > 1 and not "".join(foreign).isascii():
        return True
    letters = sum(map(len, words))
    return bool(foreign) and 3 * letters >= len(re.sub(r"[\s,;]", "", text))


def row_after_a_name(line: str, below: list[str]) -> str | None:
    """The first row of the grid `below`, if it shares its line, as in `maze = "#####`."""
    rows = [row.strip(FILLER) for row in below]
    if len(rows) < 2 or len(rows[0]) < 3 or len(rows[0]) != len(rows[1]) or ":" in rows[0]:
        return None
    lead, row = line.rstrip()[: -len(rows[0])], line.rstrip()[-len(rows[0]) :]
    if not _NAMES.search(lead):
        return None
    is_alike = len(set(row) - set("".join(rows))) <= 1 and not is_prose(row + rows[0])
    is_spaced_alike = row[1::2].isspace() == rows[0][1::2].isspace() and not row[0].isspace()
    return row if is_alike and is_spaced_alike else None


def find_block(lines: list[str]) -> Block:
    single: list[Block] = []
    numbered = range(1, len(lines) + 1)
    for filled, run in groupby(numbered, lambda number: bool(lines[number - 1].strip(FILLER))):
        if filled:
            numbers = list(run)
            block = _without_prose(Block(lines[numbers[0] - 1 : numbers[-1]], numbers))
            if len(block.rows) > 1:
                return _with_lone_rows(block, single, lines)
            single += [block] if block.rows else []
    # Pasting from a slide can leave an empty line after every row.
    numbers = [block.numbers[0] for block in single]
    spaced = all(after - before == 2 for before, after in pairwise(numbers))
    if spaced and len(numbers) > 2:
        return Block([block.rows[0] for block in single], numbers)
    if len(single) > 2:
        whole = _with_lone_rows(single[-1], single[:-1], lines)
        if whole.numbers == numbers:
            return whole
    return single[0] if single else Block([], [])


def _with_lone_rows(block: Block, above: list[Block], lines: list[str]) -> Block:
    """A lone row as wide as the rest, with only blank lines under it, is a row and no title."""
    numbers = [block.numbers[0]]
    for top in reversed(above):
        between = "".join(lines[top.numbers[0] : numbers[-1] - 1])
        if not is_as_wide(top.rows[0], block.rows[0]) or between.strip(FILLER):
            break
        numbers += top.numbers
    added = numbers[:0:-1]
    return Block([lines[number - 1] for number in added] + block.rows, added + block.numbers)


def is_as_wide(row: str, other: str) -> bool:
    separators = ((row.count(each), other.count(each)) for each in ",;\t")
    return len(row) == len(other) or any(ours == theirs > 1 for ours, theirs in separators)


def _without_prose(paragraph: Block) -> Block:
    rows = paragraph.rows
    tops = (at for at, row in enumerate(rows) if _is_row(row, rows[at + 1 : at + 21]))
    if (first := next(tops, None)) is None:
        return paragraph if _is_table_of_few(rows) else paragraph[:0]
    below = reversed(range(first, len(rows)))
    last = next((at for at in below if _is_row(rows[at], rows[max(first, at - 20) : at])), first)
    # A first or last row with a typo in it must be reported, not dropped as a title.
    while first > 0 and _is_spoilt_row(rows[first - 1], rows[first : first + 20]):
        first -= 1
    while last + 1 < len(rows) and _is_spoilt_row(
        rows[last + 1], rows[max(0, last - 19) : last + 1]
    ):
        last += 1
    return paragraph[first : last + 1]


def _is_row(line: str, others: list[str]) -> bool:
    """A game's letters can make a row look like words, but a title brings letters of its own."""
    if not is_prose(line):
        return True
    known = set("".join(others))
    if len(others) < 2 or len(known) > _MOST_KINDS or "=" in known:
        return False
    new = set(line) - known - set("SG")
    return not new or (len(new) == 1 and any(len(line) == len(row) for row in others))


def _is_table_of_few(rows: list[str]) -> bool:
    """Whether rows that look like words are a few symbols, repeated in columns."""
    for cells in (
        [re.split(r"[\s,;]+", row.strip(FILLER)) for row in rows[:50]],
        [list(row.strip()) for row in rows[:50]],
    ):
        widths, kinds = {len(row) for row in cells}, set().union(*cells)
        if len(widths) == 1 and min(len(cells), *widths) > 2:
            return len(kinds) <= min(_MOST_KINDS, len(cells) * widths.pop() * 2 // 3)
    return False


def _is_spoilt_row(line: str, rows: list[str]) -> bool:
    for separator in ",;\t ":
        fields = [each.strip() for each in line.strip().split(separator)]
        if len(fields) == len(rows[0].strip().split(separator)) > 2:
            usual = {each.strip() for row in rows for each in row.split(separator)}
            cells = [each for each in fields if each in usual and (each or separator != " ")]
            if any(cells) and 2 * len(cells) > len(fields):  # a title has empty cells too
                return True
    known = set("".join(rows)) | set("SG")
    cells = [character for character in line if character not in FILLER]
    if " " in known and sum(cell in known for cell in cells) >= max(1, len(cells) - 1):
        return True  # the grid's own symbols, with at most one mark that we do not know
    fits = len(line.rstrip()) in {len(row.rstrip()) for row in rows}
    share = sum(cell in known for cell in cells) / max(1, len(cells))
    return fits and share >= (0.5 if line[0] in known else 0.66)
