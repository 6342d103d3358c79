"""A variable's value as short text. None of the program's own code is run to make it."""

from collections import deque
from itertools import islice
from numbers import Integral, Real
from queue import Queue
from types import ModuleType
from typing import Any

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.trace.lines.stops import Value

_LONGEST = 60
_ITEMS = 4  # of a container that are shown
_BRACKETS: dict[type, str] = {
    tuple: "()",
    list: "[]",
    deque: "[]",
    set: "{}",
    frozenset: "{}",
    dict: "{}",
}


def is_worth_showing(name: str, value: object) -> bool:
    is_fixed = isinstance(value, ModuleType | Maze) or callable(value)
    return name.isidentifier() and not name.startswith("__") and not is_fixed


def value_of(value: Any) -> Value:
    value = value.queue if isinstance(value, Queue) else value
    text = _text(value, 2)
    text = text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
    numbers = _numbers(value)
    return Value(text, numbers, len(value) if _kind(value) and not numbers else None)


def _kind(value: object) -> type | None:
    if type(value) in _BRACKETS:
        return type(value)
    return next((kind for kind in _BRACKETS if isinstance(value, kind)), None)


def _is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _fields(value: object) -> dict[str, Any]:
    try:
        return dict(islice(object.__getattribute__(value, "__dict__").items(), 8))
    except AttributeError:
        return {}


def _numbers(value: Any) -> tuple[int, ...]:
    if _is_whole(value):
        return (int(value),)
    if isinstance(value, tuple | list):
        is_pair = len(value) == 2 and all(map(_is_whole, value))
        return (int(value[0]), int(value[1])) if is_pair else ()
    fields = list(_fields(value).values())  # a node has its cell in one field, or in two
    pairs = [_numbers(each) for each in fields if isinstance(each, tuple | list)]
    wholes = tuple(int(each) for each in fields if _is_whole(each))[:2]
    return next(filter(None, pairs), wholes if len(wholes) == 2 else ())


def _text(value: Any, depth: int) -> str:
    if value is None or isinstance(value, bool):
        return str(value)
    if _is_whole(value):
        return str(int(value)) if abs(int(value)) < 10**18 else "…"
    if isinstance(value, str):
        return str.__repr__(value[:_LONGEST])
    if kind := _kind(value):
        return _container_text(value, kind, depth)
    if isinstance(value, Real):
        return f"{float(value):.6g}"
    if isinstance(value, np.ndarray):
        shape = "×".join(map(str, value.shape))
        return _text(value.tolist(), depth) if value.size <= _ITEMS else f"array {shape}"
    fields = islice(_fields(value).items(), 3 if depth > 1 else 0)
    inside = ", ".join(f"{name}={_text(each, 1)}" for name, each in fields)
    return f"{type(value).__name__}({inside or '…'})"


def _container_text(value: Any, kind: type, depth: int) -> str:
    opening, closing = tuple(_BRACKETS[kind])
    if not value and kind in (set, frozenset):
        return "set()"
    if value and not depth and not _numbers(value):
        return f"{opening}…{closing}"
    if kind is dict:  # the newest entries are the ones that have just changed
        newest = list(islice(reversed(value.items()), 2 if len(value) == 2 else 1))[::-1]
        parts = [f"{_text(key, 0)}: {_text(each, 0)}" for key, each in newest]
        parts = ["…", *parts] if len(value) > 2 else parts
    elif len(value) <= _ITEMS:
        parts = [_text(each, max(0, depth - 1)) for each in value]
    else:
        last = [] if kind in (set, frozenset) else [_text(value[-1], 0)]
        parts = [*(_text(each, 0) for each in islice(value, 2)), "…", *last]
    return opening + ", ".join(parts) + closing
