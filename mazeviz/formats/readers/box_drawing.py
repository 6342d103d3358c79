"""Thin walls in box-drawing characters, light, heavy or double. Recognised by those characters.

The drawing is written again in `+`, `-` and `|`, and read as that.
"""

import math
import re
import unicodedata
from functools import cache
from itertools import takewhile

from mazeviz.formats.readers import thin_text
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.text.document import Block, Document
from mazeviz.wording import InputError

_BOX = re.compile("[\u2500-\u2570\u2574-\u257f]")
_ARMS = {"UP": "N", "RIGHT": "E", "DOWN": "S", "LEFT": "W", "VERTICAL": "NS", "HORIZONTAL": "EW"}


def read(document: Document, request: Request) -> Reading | None:
    lines = document.lines
    first = next((at for at, line in enumerate(lines[:40]) if _is_wall_line(line)), None)
    if first is None:
        return None
    rows = list(takewhile(_BOX.search, lines[first:]))
    numbers = list(range(first + 1, first + 1 + len(rows)))
    posts = sorted(
        {at for row in rows for at, each in enumerate(row) if arms(each) not in ("", "EW")}
    )
    pitch = math.gcd(*(post - posts[0] for post in posts)) if len(rows) > 1 else 0
    if pitch < 2:
        return None
    columns = range(posts[0], posts[-1] + 1, pitch)
    if pitch > 6:
        raise InputError("error.box-frame").at(first + 1)
    for row, number in zip(rows, numbers, strict=True):
        if _BOX.search(row[: posts[0]] + row[posts[-1] + 2 :]):
            raise InputError("error.thin-width", width=posts[-1] - posts[0] + 1).at(number)
    rows = [row.ljust(columns.stop)[: columns.stop] for row in rows]
    # Some drawings give the cells lines of their own. In the rest, every line is a line of posts.
    if len(rows) % 2 and not any({*arms(each)} & {*"EW"} for row in rows[1::2] for each in row):
        redrawn = [
            _cell_line(row, columns) if at % 2 else _post_line(row, columns)
            for at, row in enumerate(rows)
        ]
    else:
        redrawn = [line for row in rows for line in _post_and_cell_lines(row, columns)][:-1]
        numbers = [number for number in numbers for _ in range(2)][:-1]
    reading = thin_text.read_block(Block(redrawn, numbers), request)
    if reading:
        reading.own_spelling, reading.habit = False, None
    return reading


@cache
def arms(character: str) -> str:
    """The directions in which a character's lines leave it. Its Unicode name lists them."""
    words = unicodedata.name(character).split() if _BOX.match(character) else []
    return "".join(sorted("".join(_ARMS.get(word, "") for word in words)))


def _is_wall_line(line: str) -> bool:
    return 2 * len(_BOX.findall(line[:400])) > len(line[:400].strip()) > 2


def _post_line(row: str, columns: range) -> str:
    drawn = ["-" if arms(each) else each for each in row]
    for post in columns:
        drawn[post] = "+"
    return " " * columns.start + "".join(drawn[columns.start :])


def _cell_line(row: str, columns: range) -> str:
    drawn = "".join("|" if arms(each) else each for each in row[columns.start :])
    return " " * columns.start + drawn


def _post_and_cell_lines(row: str, columns: range) -> tuple[str, str]:
    hanging = "".join("|" if "S" in arms(each) else " " for each in row)
    return _post_line(row, columns), hanging
