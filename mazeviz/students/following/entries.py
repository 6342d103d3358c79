"""Every way of reading a cell, or a priority, out of an entry. The lens picks one later."""

from collections import deque
from contextlib import suppress
from numbers import Integral, Real
from typing import Any

from mazeviz.model.cells import Cell

Readings = dict[str, Any]  # a way of reading, such as ".1:0", to a cell; "#..." ways give numbers

_AXES = (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x"), ("i", "j"))
_MOVES = {
    "U": (-1, 0),
    "N": (-1, 0),
    "D": (1, 0),
    "S": (1, 0),
    "L": (0, -1),
    "W": (0, -1),
    "R": (0, 1),
    "E": (0, 1),
}
_LINKS = (
    "parent",
    "prev",
    "previous",
    "came_from",
    "father",
    "neighbors",
    "neighbours",
    "children",
)
_WIDEST = 8


def readings(entry: Any, start: Cell) -> Readings:
    found: Readings = {}
    if isinstance(entry, str):
        if entry.strip("".join(_MOVES)) == "":  # a route spelt as moves from the start
            found["moves"] = tuple(
                start[axis] + sum(_MOVES[move][axis] for move in entry) for axis in (0, 1)
            )
    else:
        _read(entry, "", found, 3)
    return found


def _whole(value: Any) -> bool:
    """Whether it could be a row or a column. A trace holds those in 32 bits."""
    is_integer = type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))
    return is_integer and -(2**30) < value < 2**30


def _read(value: Any, way: str, found: Readings, depth: int) -> None:
    if isinstance(value, tuple | list | deque) or getattr(type(value), "__name__", "") == "ndarray":
        if getattr(value, "ndim", 1) and len(value):
            _read_sequence(value, way, found, depth)
    elif isinstance(value, Real):
        with suppress(OverflowError):
            found[f"#{way}"] = float(value)
    elif isinstance(value, dict):
        if len(value) <= 2 * _WIDEST:
            _read_fields(value, way, found, depth)
    elif value is not None and not isinstance(value, str | set) and not callable(value):
        slots = {name: getattr(value, name, None) for name in getattr(type(value), "__slots__", ())}
        _read_fields(getattr(value, "__dict__", slots), way, found, depth)


def _read_sequence(items: Any, way: str, found: Readings, depth: int) -> None:
    if (
        depth
        and not isinstance(items[-1], Real)
        and (isinstance(items, list | deque) or type(items[0]) is type(items[-1]))
    ):
        _read(items[-1], f"{way}.last", found, depth - 1)  # a whole path stands for its last cell
    if len(items) > _WIDEST or (
        len(items) > 3 and isinstance(items[0], tuple) and isinstance(items[2], tuple)
    ):
        return
    for index, item in enumerate(items):
        if index and _whole(item) and _whole(items[index - 1]):
            found[f"{way}:{index - 1}"] = int(items[index - 1]), int(item)
        if depth:
            _read(item, f"{way}.{index}", found, depth - 1)


def _read_fields(fields: dict[Any, Any], way: str, found: Readings, depth: int) -> None:
    named = {key.lower().strip("_"): value for key, value in fields.items() if isinstance(key, str)}
    for down, across in _AXES:
        if _whole(named.get(down)) and _whole(named.get(across)):
            found[f"{way}:{down}"] = int(named[down]), int(named[across])
    for name, value in named.items() if depth else ():
        if name not in _LINKS:
            _read(value, f"{way}.{name}", found, depth - 1)
