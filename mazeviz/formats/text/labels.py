"""A table's row and column labels, which are no cells."""

import re
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from mazeviz.formats.text.document import FILLER, Block, is_prose
from mazeviz.wording import Message

_LABEL = r"(?:[^\W\d][\w ]{0,6}?)??(\d{1,7})|([A-Za-z]{1,2})"
_ROW_LABEL = re.compile(rf'[ ,;\t]*"?(?:{_LABEL})"?(?: ?[:|] ?|[,;\t ])')
_LETTERS = [*ascii_uppercase, *(a + b for a in ascii_uppercase for b in ascii_uppercase)]
_SURE_ALONE = 5  # rows: fewer that count upwards could be cells, unless the columns do too


class Unlabelled(NamedTuple):
    block: Block
    columns: int  # that have a label
    first_line: int
    assumed: list[Message]


def labelled_table(lines: list[str]) -> Unlabelled | None:
    """A table with labels both ways. Its rows are known by their labels, whatever lies between."""
    filled = ((at, line) for at, line in enumerate(lines, 1) if line.strip(FILLER))
    for first_line, heading in islice(filled, 6):
        separator = next((each for each in "\t;," if each in heading), None)
        columns = _column_labels(heading)
        if separator and heading.rstrip(FILLER).count(separator) == columns > 0:
            rows = [(at, line) for at, line in filled if _is_a_row(line, separator)]
            labels = [line.partition(separator)[0].strip(FILLER) for _, line in rows]
            if len(rows) < 2 or 2 * len(set(labels) - {""}) <= len(rows):
                return None
            cells = [line.partition(separator)[2] for _, line in rows]
            block = Block(cells, [at for at, _ in rows], len(rows[0][1]) - len(cells[0]))
            assumed = [Message("assumed.numbering", line=first_line), Message("assumed.row-labels")]
            return Unlabelled(block, columns, first_line, assumed)
    return None


def _is_a_row(line: str, separator: str) -> bool:
    """A word in a labelled row is a cell to report, and does not make the row a caption."""
    label, found, cells = line.partition(separator)
    return bool(found and (re.fullmatch(_LABEL, label.strip(FILLER)) or not is_prose(cells)))


def without_labels(block: Block, above: str) -> Unlabelled:
    """`above` is the line before `block`: labels in words are not taken for a row of the grid."""
    first_line, assumed = block.numbers[0], []
    if columns := _column_labels(block.rows[0]) if len(block.rows) > 1 else 0:
        block = block[1:]
    elif columns := _column_labels(above):
        first_line -= 1
    if columns:
        assumed.append(Message("assumed.numbering", line=first_line))
    if _ROW_LABEL.match(block.rows[-1]) and (columns or len(block.rows) >= _SURE_ALONE):
        labels = [found for row in block.rows if (found := _ROW_LABEL.match(row))]
        has_room = len(_fields(block.rows[0])) != columns or len(block.rows) >= _SURE_ALONE
        if len(labels) == len(block.rows) and _count_up(labels) and has_room:
            widest = max(found.end() for found in labels)
            cuts = [widest if found[0].endswith(" ") else found.end() for found in labels]
            rows = [row[cut:] for row, cut in zip(block.rows, cuts, strict=True)]
            block = Block(rows, block.numbers, cuts[0])
            assumed.append(Message("assumed.row-labels"))
    return Unlabelled(block, columns, first_line, assumed)


def _fields(line: str) -> list[str]:
    separator = next((each for each in "\t;," if each in line), None)
    return [text.strip(FILLER) for text in line.split(separator)]


def _column_labels(line: str) -> int:
    """How many columns `line` labels, or 0 if it does not."""
    fields = _fields(line.strip(FILLER))
    if len(fields) == 1:  # packed, as in 0123456789012
        ruler = "0123456789" * (len(fields[0]) // 10 + 2)
        return len(fields[0]) if len(fields[0]) > 3 and ruler.find(fields[0]) in (0, 1) else 0
    for labels in (fields, fields[1:]):  # the corner may have a word in it
        found = [match for text in labels[:30] if (match := re.fullmatch(_LABEL, text))]
        is_word = len(labels) == len(fields) or not fields[0].isdigit()
        if is_word and len(found) == len(labels[:30]) > 2 and _count_up(found):
            return len(labels)
    return 0


def _count_up(labels: list[re.Match[str]]) -> bool:
    if all(found[1] for found in labels):
        numbers = [int(found[1]) for found in labels]
        return numbers[0] < 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return [(found[2] or "").upper() for found in labels] == _LETTERS[: len(labels)]
