"""Pulling a search's events into a trace, a slice at a time, under the step budget."""

import time
from dataclasses import replace

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.trace._arrays.batch import Batch
from mazeviz.trace._arrays.columns import Columns
from mazeviz.trace._arrays.writer import TraceWriter
from mazeviz.trace.ending import Ending, Halted, ending_with
from mazeviz.trace.event_stream import EventStream
from mazeviz.trace.leftovers import Leftovers, containers_of
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError

MOST_STEPS = 2_000_000_000  # step numbers are 32-bit
LEAST_BUDGET = 1_000_000
_TIMED_SLICE = 3000
_WATCHED_SLICE = 50  # while each line is being noted
_LONG_SLICE = 65536


def step_budget(maze: Maze, max_steps: int | None = None) -> int:
    if max_steps is None:
        return max(LEAST_BUDGET, 20 * maze.cost.size)
    if max_steps < 0:
        raise InputError("usage.whole", value=max_steps, least=0).in_file("max_steps")
    return min(max_steps, MOST_STEPS)


class Recorder:
    def __init__(self, maze: Maze, stream: EventStream, max_steps: int | None = None) -> None:
        first_moves = [cell for cell in maze.neighbors(maze.start) if cell not in maze.goals]
        columns = Columns(maze.rows, maze.cols, first_moves)
        self.trace = Trace(maze, stream.search, columns)
        self.trace.stops = stream.stops
        self._budget = step_budget(maze, max_steps)
        self._stream: EventStream | None = stream
        self._writer: TraceWriter | None = TraceWriter(columns, stream)
        self._unmeasured: Ending | None = None  # while the yardstick runs
        self._held: Leftovers = []

    @property
    def done(self) -> bool:
        return self.trace.ending is not None

    def finish(self) -> Trace:
        while not self.done:
            self.advance(_LONG_SLICE)
        return self.trace

    def work(self, seconds: float) -> None:
        """Record at least one slice, and go on for about `seconds`."""
        deadline = time.perf_counter() + seconds
        stops = self.trace.stops
        steps = _WATCHED_SLICE if stops and not stops.is_complete else _TIMED_SLICE
        if stream := self._stream:
            self._held = containers_of(stream.yardstick if self._unmeasured else stream.solver)
        self.advance(steps)
        while not self.done and time.perf_counter() < deadline:
            self.advance(steps)

    def advance(self, steps: int) -> None:
        stream, writer = self._stream, self._writer
        if stream is None or writer is None:
            return
        if self._unmeasured and stream.yardstick:
            self._measure(self._unmeasured, stream.yardstick, steps)
        else:
            self._record(stream, writer, steps)
        if self.done:
            self.close()

    def _record(self, stream: EventStream, writer: TraceWriter, steps: int) -> None:
        trace, batch = self.trace, Batch()
        try:
            try:
                batch.fill(stream, min(steps, self._budget - len(trace)))
            finally:
                writer.write(batch)
            if len(trace) == self._budget:
                next(stream.events)  # a search that ends exactly on the budget was not cut short
                trace.ending = Ending("stopped")
        except StopIteration as end:
            ending = ending_with(end.value, trace.maze, stream.said)
            if stream.yardstick and ending.outcome == "found":
                self._unmeasured = ending
            else:
                trace.ending = ending
        except Halted as halt:
            trace.ending = Ending(halt.outcome, problem=halt.problem, line=halt.line)

    def _measure(self, ending: Ending, yardstick: Search, steps: int) -> None:
        try:
            for _ in range(steps):
                next(yardstick)
        except StopIteration as end:
            cheapest = ending_with(end.value, self.trace.maze).cost
            self.trace.ending = replace(ending, cheapest=cheapest)

    def close(self) -> None:
        """Let go of the search and its working memory. The trace stays."""
        self._stream = self._writer = None

    def leftovers(self) -> Leftovers:
        """Once the search is over, what `work` has kept from being freed all at once."""
        if self._stream:
            return []
        held, self._held = self._held, []
        return held
