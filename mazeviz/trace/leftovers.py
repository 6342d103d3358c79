"""Freeing a search's working memory a little at a time. Millions of cells at once take a while."""

from collections import deque
from typing import Any

Leftovers = list[Any]

_CONTAINERS = (dict, set, list, deque)
_ITEMS = 40_000  # that are freed at a time


def containers_of(search: Any) -> Leftovers:
    """Those that a waiting generator holds. Whoever keeps this list keeps them from being freed."""
    frame = getattr(search, "gi_frame", None)
    return [
        each for each in (frame.f_locals.values() if frame else ()) if type(each) in _CONTAINERS
    ]


def free_some(leftovers: Leftovers) -> None:
    while leftovers and not leftovers[-1]:
        leftovers.pop()
    if leftovers:
        last = leftovers[-1]
        take = last.popitem if isinstance(last, dict) else last.pop
        for _ in range(min(_ITEMS, len(last))):
            if type(item := take()) in _CONTAINERS:
                leftovers.append(item)
