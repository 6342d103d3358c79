"""Pulling a search's events into a trace, a slice at a time, under the step budget."""

import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.trace._arrays.batch import Batch
from mazeviz.trace._arrays.writer import TraceWriter
from mazeviz.trace.event_stream import EventStream, Halted
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError

MOST_STEPS = 2_000_000_000  # step numbers are 32-bit
_TIMED_SLICE = 3000
_LONG_SLICE = 65536


def step_budget(maze: Maze, max_steps: int | None = None) -> int:
    if max_steps is None:
        return max(1_000_000, 20 * maze.cost.size)
    if max_steps < 0:
        raise InputError("usage.whole", value=max_steps, least=0).in_file("max_steps")
    return min(max_steps, MOST_STEPS)


class Recorder:
    def __init__(self, maze: Maze, stream: EventStream, max_steps: int | None = None) -> None:
        self.trace = Trace(maze, stream.search)
        self._budget = step_budget(maze, max_steps)
        self._returned: list[list[Cell] | None] = []
        search = _keeping_result(stream.events, self._returned)
        self._stream: Iterator[tuple[Any, int]] = zip(search, stream.lines, strict=False)
        self._writer: TraceWriter | None = TraceWriter(self.trace.columns, stream.search.frontier)

    @property
    def done(self) -> bool:
        return self.trace.outcome is not None

    def finish(self) -> Trace:
        while not self.done:
            self.advance(_LONG_SLICE)
        return self.trace

    def work(self, seconds: float) -> None:
        """Record at least one slice, and go on for about `seconds`."""
        deadline = time.perf_counter() + seconds
        self.advance(_TIMED_SLICE)
        while not self.done and time.perf_counter() < deadline:
            self.advance(_TIMED_SLICE)

    def advance(self, steps: int) -> None:
        if self._writer is None:
            return
        trace, batch = self.trace, Batch()
        try:
            try:
                batch.fill(islice(self._stream, min(steps, self._budget - len(trace))))
            finally:
                self._writer.write(batch)
            # One more pull tells a search that ends exactly on the budget from one cut short.
            if len(trace) == self._budget and next(self._stream, None):
                trace.outcome = "stopped"
        except Halted as halt:
            trace.outcome, trace.problem, trace.problem_line = halt.outcome, halt.problem, halt.line
        if self._returned and not self.done:
            route = self._returned.pop()
            trace.outcome = "found" if route else "no-route"
            trace.route = np.array(route, np.int32) if route else None
        if self.done:
            self.close()

    def close(self) -> None:
        """Let go of the search and its working memory. The trace stays."""
        self._stream, self._writer = iter(()), None


def _keeping_result(search: Search, results: list[list[Cell] | None]) -> Search:
    results.append((yield from search))
    return None
