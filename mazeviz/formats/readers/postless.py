"""Thin walls with no posts: `- -` between rows of `|`, or `|_ _|` under a line of underscores.

Recognised by a first line of those walls alone, over bars at an even pitch. The drawing is written
again with posts, and read as that.
"""

import math
import re

from mazeviz.formats.readers import thin_text
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.text.document import Block, Document, is_prose

_TOP = re.compile(r"[ .]*(?:(?:-[ .]*){2,}|(?:_[ .]*){2,})")


def read(document: Document, request: Request) -> Reading | None:
    lines = document.lines
    first = next((at for at, line in enumerate(lines[:40]) if _TOP.fullmatch(line[:400])), None)
    if first is None:
        return None
    end = first + 1
    # A line with no walls on it is blank, and must not end the drawing.
    while end < len(lines) and (lines[end].strip() or "|" in "".join(lines[end + 1 : end + 2])):
        end += 1
    end = next((at for at in range(first + 1, end) if is_prose(lines[at])), end)
    return read_block(Block(lines[first:end], list(range(first + 1, end + 1))), request)


def read_block(block: Block, request: Request) -> Reading | None:
    if len(block.rows) < 3 or not _TOP.fullmatch(block.rows[0][:400]):
        return None
    bars = sorted({at for row in block.rows for at, each in enumerate(row) if each == "|"})
    pitch = math.gcd(*(bar - bars[0] for bar in bars))
    if len(bars) < 3 or not 2 <= pitch <= 6:
        return None
    posts = range(bars[0], bars[-1] + 1, pitch)
    rows = [row.ljust(posts.stop) for row in block.rows]
    if "_" in rows[0]:  # a line holds its cells, and the walls under them
        lines = [line for row in rows for line in (row.replace("_", " "), _walls(row, posts))][1:]
        numbers = [number for number in block.numbers for _ in range(2)][1:]
    elif len(rows) % 2 and not any("|" in row for row in rows[::2]):
        lines = [row if at % 2 else _walls(row, posts) for at, row in enumerate(rows)]
        numbers = block.numbers
    else:
        return None
    reading = thin_text.read_block(Block(lines, numbers), request)
    if reading:
        reading.own_spelling, reading.habit = False, None
    return reading


def _walls(row: str, posts: range) -> str:
    drawn = ["-" if each in "-_" else " " for each in row[: posts.stop]]
    drawn[posts.start :: posts.step] = "+" * len(posts)
    return "".join(drawn)
