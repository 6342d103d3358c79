"""JSON with an object for each cell. Recognised by keys such as `"north"`, or `"wall": true`."""

import json
import re
from typing import Any

import numpy as np

from mazeviz.formats.limits import MAX_NESTING
from mazeviz.formats.reading import FoundGrid, Reading, Request
from mazeviz.formats.symbols.legend import FLOOR, GOAL, START, WALL
from mazeviz.formats.symbols.stated import WORDS
from mazeviz.formats.text.cell_records import from_records
from mazeviz.formats.text.document import Document
from mazeviz.formats.text.fields import Alphabet, Rows
from mazeviz.wording import InputError, Message

_SPELLINGS = (("north", "east", "south", "west"), ("top", "right", "bottom", "left"))
_WALL_KEY = re.compile(rf'"((?:is_?)?(?:{WORDS[WALL]}))"\s*:\s*true', re.IGNORECASE)
_MARK_KEYS = {
    role: re.compile(rf"(?:is_?)?(?:{WORDS[role]})(?:_?(?:point|node|cell))?", re.IGNORECASE)
    for role in (START, GOAL)
}


def read(document: Document, request: Request) -> FoundGrid | Reading | None:
    text = document.text
    names: tuple[str, ...] | None
    names = next((each for each in _SPELLINGS if all(f'"{key}"' in text for key in each)), None)
    if not names and "true" in text and (wall := _WALL_KEY.search(text)):
        names = (wall[1],)
    opening = re.search(r"^[ \t]*[\[{]", text, re.MULTILINE) if names else None
    if not names or not opening:
        return None
    try:
        data, _ = json.JSONDecoder().raw_decode(text, opening.end() - 1)
    except json.JSONDecodeError as error:
        if len(names) == 1 and text.count(f'"{names[0]}"') == 1:
            return None  # a setting in pasted code
        raise InputError("error.json").at(error.lineno, error.colno) from None
    except (RecursionError, ValueError):
        raise InputError("error.too-deep", limit=MAX_NESTING) from None
    members = data if isinstance(data, dict) else {"": data}
    grid = next((value for value in members.values() if _is_grid(value, names)), None)
    if grid is None and len(names) == 1:
        return None  # a setting beside an ordinary array
    if grid is None:
        raise InputError("error.json-cells", names=list(names))
    found = _thin_walls(grid, names, request) if len(names) == 4 else _blocks(grid, names[0])
    rest = {key: value for key, value in members.items() if value is not grid}
    found.around = [(text.count("\n", 0, opening.start()) + 1, json.dumps(rest))]
    return found


def _blocks(grid: list[list[Any]], wall: str) -> FoundGrid:
    """Each cell becomes the name of its meaning, which a legend can then change."""
    alphabet = Alphabet()

    def symbol(cell: dict[str, Any]) -> str:
        return alphabet[WALL if _sides(cell)[wall] is True else _role_of(cell) or FLOOR]

    rows = ["".join(map(symbol, cells)) for cells in grid]
    return Rows(rows, lambda cell: (None, None), alphabet).grid()


def _role_of(cell: dict[str, Any]) -> str | None:
    for key in (key for key, value in cell.items() if value is True):
        for role, pattern in _MARK_KEYS.items():
            if pattern.fullmatch(key):
                return role
    return None


def _thin_walls(grid: list[list[Any]], names: tuple[str, ...], request: Request) -> Reading:
    records = [
        (row, col, *(_sides(cell)[name] in (True, 1) for name in names))
        for row, cells in enumerate(grid)
        for col, cell in enumerate(cells)
    ]
    table, flipped = np.array(records), request.overrides.zero_is_wall
    walls = {way: table[:, column] != flipped for column, way in enumerate("NESW", 2)}
    reading = from_records(table[:, 0], table[:, 1], walls, [])
    reading.habit, reading.heeds_legend = None, flipped
    if not flipped:
        reading.assumed.append(Message("assumed.true-is-wall"))
    for row, cells in enumerate(grid):
        for col, role in enumerate(map(_role_of, cells)):
            if role:
                (reading.starts if role == START else reading.goals).append((row, col))
    return reading


def _sides(cell: Any) -> Any:
    return cell.get("walls", cell) if isinstance(cell, dict) else None


def _is_grid(value: Any, names: tuple[str, ...]) -> bool:
    if not isinstance(value, list) or not value:
        return False
    if not all(isinstance(row, list) and row for row in value):
        return False
    cells = (_sides(cell) for row in value for cell in row)
    return all(isinstance(sides, dict) and all(name in sides for name in names) for sides in cells)
