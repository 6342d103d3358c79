"""Words to the right of a grid's rows, such as `<- start` or a key to its symbols."""

import re
from itertools import groupby

from mazeviz.formats.text.document import FILLER, is_prose

_CODE = re.compile(r"[\[\]{}()\"']")  # a program's comments are its own reader's business
# Three different small letters, or two Chinese characters.
_WORD = re.compile(r"([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|([\u4e00-\u9fff])(?!\3)[\u4e00-\u9fff]")
_MOST_LINES = 300  # a grid that was written on by hand is within these


def take_remarks(lines: list[str]) -> list[tuple[int, str]]:
    """Cut them off `lines`, and return them with their line numbers."""
    remarks = []
    indexes = range(min(len(lines), _MOST_LINES))
    for _, run in groupby(indexes, lambda at: bool(lines[at].strip(FILLER))):
        paragraph = {at: lines[at] for at in run}
        bare = [line for line in paragraph.values() if not (_WORD.search(line) or is_prose(line))]
        width = max((len(line.rstrip(FILLER)) for line in bare), default=0)
        longer = [at for at, line in paragraph.items() if line[width:].strip(FILLER)]
        if width < 3 or not longer or any(_CODE.search(line[:width]) for line in bare):
            continue
        symbols = set().union(*bare)
        for at in longer:
            row, rest = lines[at][:width], lines[at][width:]
            if _is_a_row(row, symbols) and _is_a_remark(rest, symbols):
                lines[at] = row
                remarks.append((at + 1, rest.strip(FILLER)))
    return remarks


def _is_a_row(row: str, symbols: set[str]) -> bool:
    """The rows with remarks are often those with the two marks."""
    return bool(row.strip(FILLER)) and len(set(row) - symbols - {" "}) <= 2 and not is_prose(row)


def _is_a_remark(rest: str, symbols: set[str]) -> bool:
    """In a table, one word may be a cell, such as an exit that sticks out."""
    is_one_cell = rest[0] != " " and " " not in rest.strip(FILLER)
    has_words = any(len(set(word[0]) - symbols) > 1 for word in _WORD.finditer(rest))
    return rest[0] in FILLER and has_words and not is_one_cell
