"""What a recorder pulls from: a running search, with the source line of each event."""

import dis
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Search
from mazeviz.model.frontiers import ESTIMATE
from mazeviz.model.maze import Maze
from mazeviz.solvers.dijkstra import dijkstra
from mazeviz.solvers.table import SOLVERS, Solver, checked_algo
from mazeviz.trace.cautions import cautions_for, is_too_steep
from mazeviz.trace.ending import Halted, Said
from mazeviz.trace.lines.stops import Stops
from mazeviz.trace.lines.watcher import with_stops
from mazeviz.trace.search_info import SearchInfo, source_of
from mazeviz.wording import Message

DEEPEST = 600  # calls. Python itself allows about 1,000
_YIELD_FROM = {"SEND", "YIELD_FROM"}  # its instruction, from Python 3.11 and before it


class Place(Protocol):
    """Where a search is waiting. The recorder reads it once after each event."""

    @property
    def f_lasti(self) -> int: ...


class LinePlace:
    """A place that is a line number already."""

    def __init__(self, lines: Iterator[int]) -> None:
        self._lines = lines

    @property
    def f_lasti(self) -> int:
        return next(self._lines)


@dataclass
class EventStream:
    search: SearchInfo
    events: Search
    place: Place
    line_at: NDArray[np.intp] | None = None  # by place, unless the places are lines
    said: Said | None = None
    stops: Stops | None = None
    solver: Search | None = None  # a built-in's own generator, which `events` may wrap
    yardstick: Search | None = None  # a search that finds the cheapest route, if this may miss it


def built_in_stream(maze: Maze, name: str, *, lines: bool = False) -> EventStream:
    """`lines`: also keep what each line of the solver does, which is many times slower."""
    solver = SOLVERS[checked_algo(name)]
    search = _info(solver, maze)
    events: Any = solver.search(maze)
    if any(each.opname in _YIELD_FROM for each in dis.get_instructions(events.gi_code)):
        stream = EventStream(search, events, LinePlace(map(line_of, repeat(events))))
    else:
        # A frame is slow to work out its line, so note its bytecode offset and look that up later.
        spans = events.gi_code.co_lines()
        line_at = np.array([line or 0 for start, end, line in spans for _ in range(start, end)])
        stream = EventStream(search, events, events.gi_frame, line_at)
    stream.solver = events
    if lines:
        stream.stops = Stops()
        stream.events = with_stops(events, search.source().text, stream.stops)
    if solver.traits.calls:
        stream.events = _within_depth(stream.events)
    if ESTIMATE in search.frontier.lowest_first:
        stream.events = _with_estimates(stream.events, maze)
    if search.is_too_steep:
        stream.yardstick = dijkstra(maze)
    return stream


def _info(solver: Solver, maze: Maze) -> SearchInfo:
    frontier, traits = solver.frontier_on(maze), solver.traits
    heeded = [*traits.options, *(["cut_corners"] if maze.diagonal else [])]
    if ESTIMATE in frontier.lowest_first and ESTIMATE not in traits.values:
        traits = replace(traits, values=(ESTIMATE, *traits.values))
        heeded.append("heuristic")
    return SearchInfo(
        solver.name,
        frontier,
        partial(source_of, solver.search),
        traits,
        built_in=True,
        options=tuple(each for each in maze.options.items() if each[0] in heeded),
        cautions=cautions_for(maze, traits),
        is_too_steep=is_too_steep(maze, traits),
    )


def _with_estimates(events: Search, maze: Maze) -> Search:
    """The queue breaks ties by the estimate, which the search itself need not report."""
    try:
        while True:
            event = next(events)
            if isinstance(event, Push):
                event.values = {**(event.values or {}), ESTIMATE: maze.estimate(event.cell)}
            yield event
    except StopIteration as end:
        route: list[Cell] | None = end.value
        return route


def _within_depth(events: Search) -> Search:
    """Stop a recursion ourselves, well before Python would."""
    depth = 0
    try:
        while True:
            event = next(events)
            if isinstance(event, Mark) and depth == DEEPEST:  # the call would come next
                raise Halted("stopped", Message("run.too-deep", depth=DEEPEST), None)
            depth += isinstance(event, Push) - isinstance(event, Pop)
            yield event
    except StopIteration as end:
        route: list[Cell] | None = end.value
        return route


def line_of(generator: Any) -> int:
    """The line at which a generator waits, following `yield from` within its own file."""
    line, first = 0, getattr(generator, "gi_frame", None)
    while first and (frame := getattr(generator, "gi_frame", None)):
        if frame.f_code.co_filename == first.f_code.co_filename:
            line = frame.f_lineno
        generator = generator.gi_yieldfrom
    return line
