"""Thin walls drawn in text: `+---+` over `|   |`.

Recognised by a first line of posts (`+` or `o`) an even pitch apart, with dashes or gaps between.
"""

import re
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.limits import check_size
from mazeviz.formats.readers.own import LEGEND
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.symbols import marks
from mazeviz.formats.symbols.grid import Place
from mazeviz.formats.symbols.legend import COST_DIGITS, GOAL, START, Legend, cost_of
from mazeviz.formats.text.document import Block, Document
from mazeviz.formats.text.fields import code_points
from mazeviz.formats.thin import thin_reading
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

_TOP = re.compile(r"(\s*)([+o])([- A-Za-np-z]{1,5})\2")
_LETTERS = "".join(map(chr, (*range(65, 91), *range(97, 123))))
_IN_CELLS = " #.*^v<>1" + COST_DIGITS + _LETTERS


def read(document: Document, request: Request) -> Reading | None:
    block = document.block
    top = _TOP.match(block.rows[0]) if block.rows else None
    if not top:
        return None
    return read_block(_with_open_rows(document, block, top[2]), request, bool(document.header))


def read_block(block: Block, request: Request, has_header: bool = False) -> Reading | None:
    top = _TOP.match(block.rows[0]) if len(block.rows) > 1 else None
    if not top or not ("--" in top[3] or any("|" in row for row in block.rows[1:6:2])):
        return None
    indent, pitch = len(top[1]), len(top[3]) + 1
    widths = {len(row.rstrip()) for row in block.rows}
    if len(widths) == 1 and (widths.pop() - indent - 1) % pitch:
        return None  # no line has a slip in it, so its posts keep to no pitch
    told = {name: each for name, each in request.overrides.legend.items() if len(name) == 1}
    drawing = _Drawing(block, indent, pitch, told)
    reading = drawing.read(top[2])
    if reading.cost.max() > 1 and not has_header and not told:
        reading.assumed.append(Message("assumed.digits-cost"))
    marked = has_header or bool(reading.starts and reading.goals)
    reading.own_spelling = marked and top[2] == "+" and drawing.pitch == 4 and not told
    reading.heeds_legend = True
    return reading


def _with_open_rows(document: Document, block: Block, post: str) -> Block:
    """A row with no walls at all is blank, and must not end the drawing."""
    lines, last = document.lines, block.numbers[-1]
    if block.numbers[-1] - block.numbers[0] >= len(block.rows):
        return block
    while (last - block.numbers[0]) % 2 == 0 and last + 1 < len(lines):
        if not lines[last + 1].lstrip().startswith(post) or lines[last].lstrip().startswith(post):
            break
        last += 2
    return Block(lines[block.numbers[0] - 1 : last], list(range(block.numbers[0], last + 1)))


class _Drawing:
    def __init__(self, block: Block, indent: int, pitch: int, told: Legend) -> None:
        self.block, self.indent, self.pitch, self.told = block, indent, pitch, told
        self.rows = len(block.rows) // 2
        self.cols = (len(block.rows[0].rstrip()) - indent - 1) // pitch
        check_size(self.rows, self.cols)
        self.width = self.cols * pitch + 1
        self._check_outline()
        lines = [line[indent : indent + self.width] for line in block.rows]
        self.codes = code_points(lines, self.width)

    def read(self, post: str) -> Reading:
        self._check_characters(post)
        codes, pitch = self.codes, self.pitch
        between = [codes[:, offset::pitch] for offset in range(1, pitch)]
        letters = self._letters()
        across = np.any([part[::2] == ord("-") for part in between], axis=0)
        if letters:  # "-S-" is a door
            across &= ~np.any([_among(part[::2], _LETTERS) for part in between], axis=0)
        reading = thin_reading(across, codes[1::2, ::pitch] == ord("|"))
        for symbol, meaning in {**LEGEND, **self.told}.items():
            if cost_of(meaning) != 1 and any(symbol in line for line in self.block.rows):
                holds = np.any([part[1::2] == ord(symbol) for part in between], axis=0)
                reading.cost[holds] = cost_of(meaning)
        self._settle_marks(reading, letters)
        reading.block, reading.place = self.block, self._place
        return reading

    def _place(self, cell: Cell) -> Place:
        column = self.indent + cell[1] * self.pitch + self.pitch // 2 + 1
        return self.block.numbers[2 * cell[0] + 1], column

    def _check_outline(self) -> None:
        block = self.block
        if len(block.rows) % 2 == 0:
            raise InputError("error.no-bottom-wall").at(block.numbers[-1])
        for index, (line, number) in enumerate(zip(block.rows, block.numbers, strict=True)):
            margins = line[: self.indent] + line[self.indent + self.width :]
            short = index % 2 == 0 and len(line.rstrip()) < self.indent + self.width
            if margins.strip() or short:
                raise InputError("error.thin-width", width=self.width).at(number)

    def _check_characters(self, post: str) -> None:
        across, inside = "- .*" + _LETTERS.replace(post, ""), _IN_CELLS
        wrong = np.empty(self.codes.shape, bool)
        for parity, on_post, between in (
            (0, post + "+-| ", across),
            (1, "| .*" + _LETTERS, inside),
        ):
            lines = self.codes[parity::2]
            wrong[parity::2] = ~_among(lines, between)
            wrong[parity::2, :: self.pitch] = ~_among(lines[:, :: self.pitch], on_post)
        for symbol in self.told:
            wrong &= self.codes != ord(symbol)
        if wrong.any():
            row, col = divmod(int(wrong.argmax()), self.width)
            error = InputError("error.stray", text=chr(self.codes[row, col]))
            raise error.at(self.block.numbers[row], self.indent + col + 1)

    def _letters(self) -> list[tuple[str, Cell]]:
        """Each letter with its cell. One in the outer wall belongs to the cell just inside."""
        lettered = _among(self.codes, _LETTERS)
        for symbol, meaning in self.told.items():
            lettered[self.codes == ord(symbol)] = meaning in (START, GOAL)
        lettered[::2, :: self.pitch] = False
        return [
            (
                chr(self.codes[row, col]),
                (min(row // 2, self.rows - 1), min(col // self.pitch, self.cols - 1)),
            )
            for row, col in np.argwhere(lettered).tolist()
        ]

    def _settle_marks(self, reading: Reading, letters: list[tuple[str, Cell]]) -> None:
        counts = Counter(letter for letter, _ in letters)
        legend = {name: each for name, each in self.told.items() if name in counts}

        def missing() -> list[str]:
            return [role for role in (START, GOAL) if role not in legend.values()]

        free = {letter: count for letter, count in counts.items() if letter not in legend}
        usual, notes = marks.lettered(free, missing())
        legend |= usual
        lone = [letter for letter, count in counts.items() if count == 1 and letter not in legend]
        guessed, guesses = marks.lone_symbols(lone, missing())
        legend |= guessed
        reading.assumed += notes + guesses
        reading.starts = [cell for letter, cell in letters if legend.get(letter) == START]
        reading.goals = [cell for letter, cell in letters if legend.get(letter) == GOAL]
        if others := sorted(counts.keys() - legend.keys()):
            reading.assumed.append(Message("assumed.letters-floor", letters=others))


def _among(codes: NDArray[Any], characters: str) -> NDArray[np.bool_]:
    """Which of `codes` are among the ASCII `characters`."""
    table = bytes(chr(code) in characters for code in range(256))
    narrow = codes if codes.dtype == np.uint8 else np.minimum(codes, 255).astype(np.uint8)
    return np.frombuffer(bytearray(narrow.tobytes().translate(table)), bool).reshape(codes.shape)
