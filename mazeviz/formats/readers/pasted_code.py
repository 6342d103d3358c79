"""A maze pasted from source code: a Python, JSON, Java or C array of numbers or of strings.

Recognised by brackets or quotes round rows, where the text is not already a plain grid.
"""

import re
from itertools import islice

from mazeviz.formats.limits import check_size
from mazeviz.formats.readers import number_lines, thin_text
from mazeviz.formats.reading import FoundGrid, Reading, Request
from mazeviz.formats.symbols.grid import Place
from mazeviz.formats.text.arrays import (
    MAZE_NAME,
    Array,
    computed_row,
    find_arrays,
    row_symbols,
    string_lines,
)
from mazeviz.formats.text.brackets import comments_of, place_of, without_comments
from mazeviz.formats.text.document import Block, Document
from mazeviz.formats.text.fields import Alphabet, Rows, split_block
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

_MOST_ARRAYS = 9
_CODE = re.compile(r"""[\[\]{}()"'`=]""")
_COMMENT = re.compile(r"\s*(#|//) .*[a-z]{3}")
_FIELD = re.compile(r"""(["']).\1|[^\s,]+""")
_BOXED = re.compile(r"""(\{\s*"(?:value|type|cell|tile)"\s*:\s*)(-?\d+|"\w+")(\s*\})""")
_WIDTH = re.compile(
    r"""(?:width|col(?:umn)?s|size_?x)["']?\s*[:= ]\s*"?([1-9]\d{0,6})\b""", re.IGNORECASE
)


def read(document: Document, request: Request) -> FoundGrid | Reading | None:
    block = document.block
    plain_grid = len(block.rows) > 1 and not any(
        _CODE.search(row.replace('","', "").strip('"')) or _COMMENT.match(row)
        for row in block.rows[:50]
    )
    if plain_grid and not _opens_above(document, block) and not _is_a_banner(document, block):
        return None
    if not _CODE.search(document.text):
        return None
    text = _BOXED.sub(_unboxed, without_comments(document.text))
    arrays = find_arrays(text)
    if not arrays:
        return None
    arrays = [each for each in arrays if each.is_named or not _is_blank(text, each)] or arrays
    named = [each for each in arrays if each.is_named]
    named.sort(key=lambda each: not MAZE_NAME.fullmatch(each.name))  # `maze` before `smallMaze`
    if len(named) > 1:
        named = [each for each in named[:_MOST_ARRAYS] if _is_used(text, each)] or named
    array = named[0] if named else max(arrays, key=lambda each: each.end - each.start)
    line, _ = place_of(text, array.start)
    # Two of a size with unrelated names may be a maze's upright and level walls.
    twins = {
        each.name.rstrip("0123456789_") or "[…]"
        for each in arrays
        if len(each.rows) >= len(array.rows) - 1 > 3
    }
    if not named and len(twins) > 1:
        raise InputError("error.which-array", names=sorted(twins)[:9]).at(line)
    if not named and len(arrays) > _MOST_ARRAYS and len(array.rows) <= 2:
        raise InputError("error.no-maze")  # a list of pairs of cells, such as walls or edges
    if not array.closed:
        raise InputError("error.unclosed").at(line)
    if row := computed_row(text, array):
        raise InputError("error.computed-row").at(*place_of(text, row.start))
    is_text = array.rows[0].kind == "string"
    found = _read_strings(text, array, request) if is_text else _read_cells(text, array)
    if len(arrays) > 1:
        found.assumed.append(Message("assumed.array", line=line))
    if edit := _edit_of(text, array):
        found.assumed.append(Message("assumed.edited", line=place_of(text, edit)[0]))
    found.around = [(1, text[: array.start]), (place_of(text, array.end)[0], text[array.end :])]
    found.is_named = array.is_named
    found.comments = [(1, comments_of(document.text))]
    return found


def _is_blank(text: str, array: Array) -> bool:
    """As a table is that the program will fill in."""
    return not re.compile(r"[^0\s,\[\]{}()]").search(text, array.start, array.end)


def _is_used(text: str, array: Array) -> bool:
    """Whether the code names it anywhere but where it is set."""
    return bool(re.search(rf"\b{array.name}\b\s*[,;.)]|= *{array.name}\b", text))


def _edit_of(text: str, array: Array) -> int | None:
    """Where the code goes on to set a fixed cell of it, or to turn it over."""
    name = re.escape(array.name)
    cell = r"\[\d+(?:\]\[|, ?)\d+\] *=(?!=)"
    turned = (
        rf" *= *(?:{name}(?:\.T\b|\[::-1\])|(?:np|numpy)\.(?:transpose|flip|rot90))|\.reverse\("
    )
    found = re.compile(rf"\b{name}(?:{cell}|{turned})").search(text, array.end) if name else None
    return found and found.start()


def _unboxed(found: re.Match[str]) -> str:
    """The value in `{"value": 1}`, where it stood, so that lines and columns stay true."""
    return re.sub(r"\S", " ", found[1]) + found[2] + found[3].replace("}", " ")


def _opens_above(document: Document, block: Block) -> bool:
    """Whether the grid stands inside a string or brackets that open on the line above it."""
    above = document.lines[max(0, block.numbers[0] - 2)].rstrip(" \\")
    return (
        block.rows[0].lstrip().startswith('"') and above.endswith(("[", "{", "("))
    ) or above.endswith(('"""', "'''", "`"))


def _is_a_banner(document: Document, block: Block) -> bool:
    """Whether it stands in a comment, as the licence above a Java class does."""
    so_far = "\n".join(document.lines[: block.numbers[0]])
    return so_far.rfind("/*") > so_far.rfind("*/") or block.rows[0].lstrip().startswith("//")


def _read_cells(text: str, array: Array) -> FoundGrid:
    alphabet = Alphabet()
    insides = (text[row.start + 1 : row.end - 1] for row in array.rows)
    first = row_symbols(next(insides), alphabet)
    check_size(len(array.rows), len(first))
    rows = [first, *(row_symbols(inside, alphabet) for inside in insides)]
    if array.is_flat:
        width = _width_of_flat(text, array, len(first))
        rows = [first[at : at + width] for at in range(0, len(first), width)]

    def place(cell: Cell) -> Place:
        index, field = (0, cell[0] * len(rows[0]) + cell[1]) if array.is_flat else cell
        row = array.rows[index]
        found = next(islice(_FIELD.finditer(text, row.start + 1, row.end - 1), field, None), None)
        return place_of(text, found.start() if found else row.start)

    return Rows(rows, place, alphabet).grid()


def _width_of_flat(text: str, array: Array, count: int) -> int:
    """From a stated width, or else from how the list is laid out in lines."""
    lines = text[array.start + 1 : array.end - 1].strip().split("\n")
    widths = [int(found) for found in _WIDTH.findall(text)]
    widths += [len(_FIELD.findall(lines[0]))] if len(lines) > 1 else []
    width = next((each for each in widths if each > 1 and count % each == 0), None)
    if width is None:
        raise InputError("error.no-width", count=count).at(place_of(text, array.start)[0])
    return width


def _read_sample(block: Block, request: Request) -> FoundGrid | Reading | None:
    """A contest program may keep its sample input, with the lines of numbers, as strings."""
    first = block.numbers[0]
    if block.numbers != list(range(first, first + len(block.rows))):
        return None
    return number_lines.read(Document("\n" * (first - 1) + "\n".join(block.rows)), request)


def _read_strings(text: str, array: Array, request: Request) -> FoundGrid | Reading:
    block, indents = Block([], []), {}
    line, counted = 1, 0
    for node in array.rows:
        line += text.count("\n", counted, node.start) - text.count("\n", node.start, counted)
        counted, multiline = node.start, "\n" in text[node.start : node.end]
        if not multiline:
            indents[line] = node.start - text.rfind("\n", max(0, node.start - 400), node.start)
        rows = string_lines(text, node)
        for offset, row in enumerate(rows):
            if row.strip() or 0 < offset < len(rows) - 1 or (row and not multiline):
                block.rows.append(row)
                block.numbers.append(line + offset if multiline else line)
    if not block.rows:
        raise InputError("error.no-maze")

    def in_file(line: int | None, column: int | None) -> Place:
        """A row's own columns start after its quotation mark."""
        return line, column and column + indents.get(line or 0, 0)

    try:
        found = thin_text.read_block(block, request) or _read_sample(block, request)
        found = found or split_block(block).grid()
    except InputError as error:
        raise error.at(*in_file(error.line, error.column)) from None
    if isinstance(found, FoundGrid):
        in_row = found.symbols.place
        found.symbols.place = lambda cell: in_file(*in_row(cell))
    found.own_spelling, found.block = False, None
    return found
