"""The objects in JSON that stand for cells: where each one is, and what it says of its sides."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from mazeviz.model.cells import Cell

Fields = dict[str, Any]

# Each from the top, clockwise.
SPELLINGS = (
    ("north", "east", "south", "west"),
    ("top", "right", "bottom", "left"),
    ("up", "right", "down", "left"),
    ("n", "e", "s", "w"),
)
_PLACE_KEYS = (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j"))
_PAIR = re.compile(r"\(?([0-9]{1,7})(?:\.0)?, ?([0-9]{1,7})(?:\.0)?\)?")
_TRIMMINGS = re.compile(r"^has|^pos|wall|[_ -]")
_FLAGS = (True, False, None)  # which 1 and 0 equal. Anything else may be a neighbour's number


class Sides(NamedTuple):
    flags: list[bool]
    holder: str  # the key that they stand under, if any
    are_named: bool  # and so clockwise from the top


@lru_cache(maxsize=256)
def plain_key(key: str) -> str:
    """`top` for `topWall` and `has_top_wall`, and `x` for `PosX`."""
    return _TRIMMINGS.sub("", key.lower())


def placed_cells(value: Any) -> list[tuple[Cell, Fields]]:
    """From a list of rows, a list of cells with coordinates, or a mapping from `"(0, 1)"`."""
    found = list(_placed(value))
    cells = [(place, cell) for place, cell in found if place and isinstance(cell, dict)]
    return cells if len(cells) == len(found) else []


def _placed(value: Any) -> Iterator[tuple[Cell | None, Any]]:
    for key, cell in value.items() if isinstance(value, dict) else ():
        pair = _PAIR.fullmatch(key)
        yield (int(pair[1]), int(pair[2])) if pair else None, cell
    for row, member in enumerate(value) if isinstance(value, list) else ():
        if isinstance(member, list) and member:
            yield from (((row, col), cell) for col, cell in enumerate(member))
        else:
            yield _own_place(member) if isinstance(member, dict) else None, member


def _own_place(cell: Fields) -> Cell | None:
    plain = {plain_key(key): value for key, value in cell.items()}
    for down, across in _PLACE_KEYS:
        if pair := _PAIR.fullmatch(f"{plain.get(down)},{plain.get(across)}"):
            return int(pair[1]), int(pair[2])
    return None


def sides_of(cell: Fields) -> Sides | None:
    """Four named sides or a list of four, in the cell itself or under one of its keys."""
    for holder, value in ("", cell), *cell.items():
        if isinstance(value, dict):
            lowered = {plain_key(key): each for key, each in value.items()}
            for names in SPELLINGS:
                if all(lowered.get(name, ...) in _FLAGS for name in names):
                    return Sides([bool(lowered[name]) for name in names], holder, True)
        elif isinstance(value, list) and [type(each) for each in value] == [bool] * 4:
            return Sides(value, holder, False)
    return None
