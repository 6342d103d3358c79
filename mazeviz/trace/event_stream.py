"""What a recorder pulls from: a running search, with the source line of each event."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from operator import attrgetter
from typing import Any

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import SOLVERS, checked_algo
from mazeviz.trace.search_info import SearchInfo, source_of


@dataclass
class EventStream:
    search: SearchInfo
    events: Search
    lines: Iterator[int]  # read once after each event


def built_in_stream(maze: Maze, name: str) -> EventStream:
    solver = SOLVERS[checked_algo(name)]
    source = partial(source_of, solver.search)
    search = SearchInfo(solver.name, solver.frontier, source, solver.traits, built_in=True)
    events: Any = solver.search(maze)
    offsets = map(attrgetter("f_lasti"), repeat(events.gi_frame))
    return EventStream(search, events, map(_LineTable(events).__getitem__, offsets))


def line_of(generator: Any) -> int:
    """The line at which a generator waits, following `yield from` within its own file."""
    line, first = 0, getattr(generator, "gi_frame", None)
    while first and (frame := getattr(generator, "gi_frame", None)):
        if frame.f_code.co_filename == first.f_code.co_filename:
            line = frame.f_lineno
        generator = generator.gi_yieldfrom
    return line


class _LineTable(dict[int, int]):
    """A generator's line by its bytecode offset, because a frame is slow to work that out."""

    def __init__(self, generator: Any) -> None:
        self._generator = generator

    def __missing__(self, offset: int) -> int:
        line = line_of(self._generator)
        if self._generator.gi_yieldfrom is None:  # one `yield from` stands for many lines
            self[offset] = line
        return line
