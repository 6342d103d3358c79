"""A maze pasted from source code: a Python, JSON, Java or C array of numbers or of strings.

Recognised by brackets or quotes round rows, where the text is not already a plain grid.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice

from mazeviz.formats.limits import check_size
from mazeviz.formats.readers import thin_text
from mazeviz.formats.readers.grid_text import interpret
from mazeviz.formats.reading import Place, Reading, Request
from mazeviz.formats.text.brackets import Node, parse_brackets, place_of, without_comments
from mazeviz.formats.text.document import Block, Document, is_prose
from mazeviz.formats.text.fields import Symbols, split_block, split_fields
from mazeviz.formats.text.header import take_named_endpoints
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

_CODE = re.compile(r"""[\[\]{}()"'`=]""")
_NAME = re.compile(r"""(\w+)["']?(?:\s?\[\w*\])*\s*[:=][^=\n]*\s*\Z""")
_MAZE_NAME = re.compile(r"maze|grid|map|board|matrix|laby|layout", re.IGNORECASE)
_OTHER_NAME = re.compile(
    r"dir|move|delta|offset|path|route|visit|goal|exit|^d[xyrc]?$", re.IGNORECASE
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))", re.DOTALL)


@dataclass
class Array:
    rows: list[Node]
    name: str
    closed: bool = True

    @property
    def start(self) -> int:
        return self.rows[0].start

    @property
    def end(self) -> int:
        return self.rows[-1].end


def read(document: Document, request: Request) -> Reading | None:
    block = document.block
    plain_grid = len(block.rows) > 1 and not any(
        _CODE.search(row.replace('","', "").strip('"')) for row in block.rows[:50]
    )
    if (plain_grid and not _opens_above(document, block)) or not _CODE.search(document.text):
        return None
    text = without_comments(document.text)
    arrays = [
        each for each in _arrays(text, parse_brackets(text), root=True) if _is_plausible(text, each)
    ]
    if not arrays:
        return None
    named = [each for each in arrays if _MAZE_NAME.search(each.name)]
    array = named[0] if named else max(arrays, key=lambda each: each.end - each.start)
    line, _ = place_of(text, array.start)
    if not array.closed:
        raise InputError("error.unclosed").at(line)
    reading = _read_array(text, array, request)
    if len(arrays) > 1:
        reading.assumed.append(Message("assumed.array", line=line, count=len(arrays)))
    around = [(1, text[: array.start]), (place_of(text, array.end)[0], text[array.end :])]
    take_named_endpoints(around, reading)
    return reading


def _opens_above(document: Document, block: Block) -> bool:
    """Whether the grid stands inside a string or brackets that open on the line above it."""
    above = document.lines[max(0, block.numbers[0] - 2)].rstrip(" \\")
    return (
        block.rows[0].lstrip().startswith('"') and above.endswith(("[", "{", "("))
    ) or above.endswith(('"""', "'''", "`"))


def _arrays(text: str, group: Node, *, root: bool = False) -> Iterator[Array]:
    members = [_unwrapped(child) for child in group.children]
    kinds = {member.kind for member in members}
    is_list = not root and kinds in ({"flat"}, {"string"}) and _only_commas(text, group)
    if is_list and (kinds == {"flat"} or len(members) > 1 or text[group.start] != "("):
        yield Array(members, _name_before(text, group.start), group.closed)
        return
    yield from _row_statements(text, group)
    for child in group.children:
        if child.kind == "group":
            yield from _arrays(text, child)
        elif child.kind == "string" and re.search(r"\n|\\n", text[child.start : child.end]):
            yield Array([child], _name_before(text, child.start))


def _unwrapped(node: Node) -> Node:
    """`list("#.#")` and `["#.#"]` are both the row `"#.#"`."""
    return (
        node.children[0]
        if node.kind == "group" and len(node.children) == 1 and node.children[0].kind == "string"
        else node
    )


def _only_commas(text: str, group: Node) -> bool:
    """Whether the members are a list, and not a mapping or a block of statements."""
    ends = [group.start + 1, *(child.end for child in group.children)]
    gaps = (text[end : child.start] for end, child in zip(ends, group.children, strict=False))
    return not any(re.search(r"[:;=]", gap) for gap in gaps)


def _row_statements(text: str, group: Node) -> Iterator[Array]:
    """Rows given a line each: `mm[0] = "101";`, `maze.append([1, 0])`, or bare `[1, 0],`."""
    found: list[tuple[str | None, int | None, Node]] = []
    for child in group.children:
        row = child.children[0] if child.kind == "group" and len(child.children) == 1 else child
        lead = text[max(0, child.start - 80) : child.start]
        lead = re.split(r"[\n;]", lead)[-1]
        indexed = re.fullmatch(r"\s*(\w+)\[(\d{1,7})\]\s*=\s*(?:new \w+\[\]\s*)?", lead)
        added = re.fullmatch(r"\s*(?:(\w+)\.(?:append|add|push|push_back)\s*)?", lead)
        if row.kind != "group" and (statement := indexed or added):
            found.append((statement[1] or "", int(indexed[2]) if indexed else None, row))
    for (name, _), run in groupby(found, lambda each: (each[0], each[2].kind)):
        rows = sorted(run, key=lambda each: each[1] or 0)
        for expected, (_, index, row) in enumerate(rows, rows[0][1] or 0):
            if index not in (None, expected) and row.end - row.start > 4:
                raise InputError("error.row-index", expected=expected).at(
                    *place_of(text, row.start)
                )
        if len(rows) > 1:
            yield Array([row for _, _, row in rows], name or "")


def _name_before(text: str, offset: int) -> str:
    found = _NAME.search(text[max(0, offset - 80) : offset])
    return found[1] if found else ""


def _is_plausible(text: str, array: Array) -> bool:
    """Rules out the other arrays of a solver: directions, coordinates, sizes and messages."""
    if _OTHER_NAME.search(array.name) and not _MAZE_NAME.search(array.name):
        return False
    if array.rows[0].kind == "string":
        lines = [line for row in array.rows[:9] for line in _string_lines(text, row)[:9]]
        return len("".join(lines)) > 2 and 2 * sum(map(is_prose, lines)) < len(lines)
    sample = [text[row.start + 1 : min(row.end - 1, row.start + 400)] for row in array.rows[:9]]
    cells = "".join(map(_row_symbols, sample))
    single = (
        len(array.rows) == 1
        and not _MAZE_NAME.search(array.name)
        and text[: array.start].strip() not in "[{"
    )
    return (
        len(cells) > 1
        and not single
        and 4 * cells.count("\ufffd") < len(cells)
        and not re.search("[c-dh-nq-rt-vy-z]", cells)
    )


def _row_symbols(inside: str) -> str:
    inside = inside.strip().removesuffix(",")
    return split_fields(inside, "," if "," in inside else None)


def _string_lines(text: str, node: Node) -> list[str]:
    written = text[node.start : node.end]
    quote = written[:3] if written[:3] in ('"""', "'''") else written[0]
    body = written.removeprefix(quote).removesuffix(quote)
    escapes = {"n": "\n", "\n": "", "t": "\t", "r": ""}
    body = _ESCAPE.sub(
        lambda found: chr(int(found[1], 16)) if found[1] else escapes.get(found[2], found[2]), body
    )
    return body.removesuffix("\n").split("\n")


def _read_array(text: str, array: Array, request: Request) -> Reading:
    if array.rows[0].kind == "string":
        return _read_strings(text, array, request)
    insides = (text[row.start + 1 : row.end - 1] for row in array.rows)
    first = _row_symbols(next(insides))
    check_size(len(array.rows), len(first))

    def locate(cell: Cell) -> tuple[Place, str]:
        row = array.rows[cell[0]]
        fields = re.compile(r"""(["']).\1|[^\s,]+""").finditer(text, row.start + 1, row.end - 1)
        found = next(islice(fields, cell[1], None), None)
        if found is None:
            return place_of(text, row.start), ""
        return place_of(text, found.start()), found[0].strip("\"'")

    return interpret(Symbols([first, *map(_row_symbols, insides)], locate), request)


def _read_strings(text: str, array: Array, request: Request) -> Reading:
    block, indents = Block([], []), {}
    line, counted = 1, 0
    for node in array.rows:
        line += text.count("\n", counted, node.start) - text.count("\n", node.start, counted)
        counted, multiline = node.start, "\n" in text[node.start : node.end]
        if not multiline:
            indents[line] = node.start - text.rfind("\n", max(0, node.start - 400), node.start)
        rows = _string_lines(text, node)
        for offset, row in enumerate(rows):
            if row.strip() or 0 < offset < len(rows) - 1 or (row and not multiline):
                block.rows.append(row)
                block.numbers.append(line + offset if multiline else line)
    if not block.rows:
        raise InputError("error.no-maze")
    try:
        reading = thin_text.read_block(block) or interpret(split_block(block), request)
    except InputError as error:
        raise error.at(
            error.line, error.column and error.column + indents.get(error.line or 0, 0)
        ) from None
    reading.own_spelling, reading.block = False, None
    return reading
