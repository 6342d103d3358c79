"""Someone else's search, kept whole, because its kind of frontier shows only in its pops."""

import operator
import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.events import Event, Push, Search
from mazeviz.model.frontiers import CALL_STACK, ROUTE_STACK, UNSEEN
from mazeviz.model.maze import Maze
from mazeviz.model.traits import Traits
from mazeviz.trace._arrays.columns import EVENT_TYPES
from mazeviz.trace.current_cell import with_parents
from mazeviz.trace.ending import Halted, Said
from mazeviz.trace.event_stream import EventStream, LinePlace, line_of
from mazeviz.trace.inference import infer_frontier, with_tie_breaks
from mazeviz.trace.lines.stops import Stops
from mazeviz.trace.lines.watcher import with_stops
from mazeviz.trace.search_info import SearchInfo, Source, source_of
from mazeviz.wording import Message

_LAST_LINE = 65535  # line numbers are 16-bit
_FARTHEST = 2**31


@dataclass
class EventLog:
    events: list[Event] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    path: list[Cell] | None = None
    halt: Halted | None = None
    said: Said | None = None
    calls: str = ""  # the function whose calls and returns are the pushes and pops
    stops: Stops | None = None

    def add(self, event: Event, line: int) -> None:
        self.events.append(event)
        self.lines.append(min(line, _LAST_LINE))

    def stream(
        self,
        name: str,
        source: Callable[[], Source],
        assumed: tuple[Message, ...] = (),
        verdict: Message | None = None,
    ) -> EventStream:
        is_seen = any(isinstance(event, Push) for event in self.events)
        kind = infer_frontier(self.events) if is_seen else UNSEEN
        frontier, events = with_tie_breaks(kind, self.events)
        traits = Traits()
        if self.calls and frontier is ROUTE_STACK:
            frontier, traits = CALL_STACK, Traits(calls=self.calls)
        search = SearchInfo(name, frontier, source, traits, assumed=assumed, verdict=verdict)
        played = self._play(with_parents(events, frontier))
        return EventStream(
            search, played, LinePlace(iter(self.lines)), said=self.said, stops=self.stops
        )

    def _play(self, events: Iterable[Event]) -> Search:
        yield from events
        if self.halt:
            raise Halted(self.halt.outcome, self.halt.problem, self.halt.line)
        return self.path


def log_generator(
    function: Callable[[Maze], Search], maze: Maze, budget: int, *, lines: bool = False
) -> EventLog:
    """Run a generator of events to its end, its crash or the budget."""
    log = EventLog(stops=Stops() if lines else None)
    try:
        search = function(maze)
        watched = with_stops(search, source_of(function).text, log.stops) if log.stops else None
        fill_log(log, search, budget, watched)
    except (Exception, SystemExit) as error:
        log.halt = crash(error, getattr(getattr(function, "__code__", None), "co_filename", ""))
    return log


def fill_log(log: EventLog, search: Search, budget: int, watched: Search | None = None) -> None:
    """Whatever the search itself raises is passed on, and the log keeps what came before.

    `watched` gives the same events as `search`, and is pulled in its place.
    """
    try:
        while True:
            event = checked_event(next(watched or search))
            if len(log.events) == budget:
                raise Halted("stopped", None, None)
            log.add(event, line_of(search))
    except StopIteration as end:
        try:
            log.path = [as_cell(cell) for cell in end.value] if end.value else None
        except (TypeError, ValueError):
            log.halt = Halted("crashed", Message("run.not-a-route", value=brief(end.value)), None)
    except Halted as halt:
        log.halt = Halted(halt.outcome, halt.problem, line_of(search) if halt.problem else None)


def checked_event(event: Any) -> Event:
    """A copy of `event` that holds plain numbers."""
    try:
        if isinstance(event, Push):
            parent = None if event.parent is None else as_cell(event.parent)
            priority = None if event.priority is None else float(event.priority)
            return Push(as_cell(event.cell), parent, priority)
        return next(kind(as_cell(event.cell)) for kind in EVENT_TYPES if isinstance(event, kind))
    except (TypeError, ValueError, StopIteration):
        raise Halted("crashed", Message("run.not-an-event", value=brief(event)), None) from None


def as_cell(value: Any) -> Cell:
    row, col = map(operator.index, value)
    if max(abs(row), abs(col)) >= _FARTHEST:
        raise ValueError(value)
    return row, col


def crash(error: BaseException, file: str) -> Halted:
    """`error` as the end of a run, at the deepest line of `file` that it passed through."""
    line, frames = None, error.__traceback__
    while frames:
        if frames.tb_frame.f_code.co_filename == file:
            line = frames.tb_lineno
        frames = frames.tb_next
    detail = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Halted("crashed", Message("run.raised", error=detail[:200]), line)


class _Brief(reprlib.Repr):
    def repr_instance(self, value: Any, level: int) -> str:
        if isinstance(value, np.generic | np.ndarray):
            return self.repr1(value.tolist(), level)
        if not any("__repr__" in vars(kind) for kind in type(value).__mro__[:-1]):
            return f"<{type(value).__name__}>"  # its address would differ in each run
        return super().repr_instance(value, level)


def brief(value: object) -> str:
    """A long list is cut between its items, and still ends with its bracket."""
    return _Brief().repr(value)
