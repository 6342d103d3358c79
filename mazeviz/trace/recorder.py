"""Pulling a search's events into a trace, a slice at a time, under the step budget."""

import time
from array import array
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from mazeviz.events import Cell, Mark, Pop, Push, Search, Unmark
from mazeviz.maze import Maze
from mazeviz.solvers.table import Frontier
from mazeviz.trace.columns import (
    EXPANDED,
    MARK,
    MARKED,
    NO_ENTRY,
    POP,
    PUSH,
    SKIP,
    UNMARK,
    WAITING,
)
from mazeviz.trace.feed import Feed, Halted
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message

MOST_STEPS = 2_000_000_000  # step numbers are 32-bit
_TIMED_SLICE = 2048
_LONG_SLICE = 65536


def step_budget(maze: Maze, max_steps: int | None = None) -> int:
    if max_steps is None:
        return max(1_000_000, 20 * maze.cost.size)
    if max_steps < 0:
        raise InputError("usage.whole", value=max_steps, least=0).in_file("max_steps")
    return min(max_steps, MOST_STEPS)


class Recorder:
    def __init__(self, maze: Maze, feed: Feed, max_steps: int | None = None) -> None:
        self.trace = Trace(maze, feed.subject)
        self._budget = step_budget(maze, max_steps)
        self._returned: list[list[Cell] | None] = []
        search = _keeping_result(feed.events, self._returned)
        self._stream: Iterator[tuple[Any, int]] = zip(search, feed.lines, strict=False)
        self._flags = bytearray(maze.cost.size)
        self._entry_of = array("i", [NO_ENTRY]) * maze.cost.size  # the last pushed or popped
        self._waiting: dict[int, list[int]] = {}  # each frontier cell's entries, oldest first
        self._stray_indices: dict[Cell, int] = {}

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
        if self.done:
            return
        trace, first = self.trace, len(self.trace)
        try:
            self._record(min(steps, self._budget - first))
            # One more pull tells a search that ends exactly on the budget from one cut short.
            if len(trace) == self._budget and next(self._stream, None):
                trace.outcome = "stopped"
        except Halted as halt:
            trace.outcome, trace.problem, trace.problem_line = halt.outcome, halt.problem, halt.line
        trace.columns.index_new_steps(first)
        if self._returned:
            route = self._returned.pop()
            trace.outcome = "found" if route else "no-route"
            trace.route = np.array(route, np.int64) if route else None
        if self.done:
            self.close()

    def close(self) -> None:
        """Let go of the search and its working memory. The trace stays."""
        self._stream = iter(())
        self._flags, self._entry_of, self._waiting = bytearray(), array("i"), {}

    def _record(self, steps: int) -> None:
        # The one hot loop: every name it needs is a local, and nothing is called that need not be.
        columns, frontier = self.trace.columns, self.trace.subject.frontier
        rows, cols = columns.rows, columns.cols
        flags, entry_of, waiting = self._flags, self._entry_of, self._waiting
        parents, depths, priorities = columns.parents, columns.depths, columns.priorities
        taken = columns.taken
        on_push = WAITING | EXPANDED if frontier is Frontier.ROUTE else WAITING
        prioritised = frontier is Frontier.PRIORITY
        kinds, after = bytearray(), bytearray()
        cells: list[int] = []
        lines: list[int] = []
        try:
            for event, line in islice(self._stream, steps):
                row, col = event.cell
                if 0 <= row < rows and 0 <= col < cols:
                    index = row * cols + col
                else:
                    index = self._index(event.cell)
                kind = type(event)
                if kind is Push:
                    source = NO_ENTRY
                    if event.parent is not None:
                        row, col = event.parent
                        inside = 0 <= row < rows and 0 <= col < cols
                        source = entry_of[row * cols + col if inside else self._index((row, col))]
                    entry_of[index] = entry = len(parents)
                    parents.append(source)
                    depths.append(0 if source < 0 else depths[source] + 1)
                    if prioritised:
                        priorities.append(event.priority)
                    now = flags[index]
                    if now & WAITING:
                        waiting[index].append(entry)
                    else:
                        waiting[index] = [entry]
                    now |= on_push
                    kinds.append(PUSH)
                elif kind is Pop:
                    entries = waiting.pop(index, None)
                    if entries is None:
                        raise Halted("crashed", Message("run.absent", cell=event.cell), line)
                    now = flags[index] | EXPANDED
                    if len(entries) == 1:
                        entry = entries[0]
                        now -= WAITING
                    else:
                        entry = self._take_one(entries)
                        waiting[index] = entries
                    entry_of[index] = entry
                    taken.append(entry)
                    kinds.append(POP)
                elif kind is Mark:
                    now = flags[index] | MARKED
                    kinds.append(MARK)
                elif kind is Unmark:
                    now = flags[index] & ~MARKED
                    kinds.append(UNMARK)
                else:
                    now = flags[index]
                    kinds.append(SKIP)
                flags[index] = now
                after.append(now)
                cells.append(index)
                lines.append(line)
        finally:
            columns.kinds.frombytes(kinds)
            columns.flags.frombytes(after)
            columns.cells.fromlist(cells)
            columns.lines.fromlist(lines)

    def _take_one(self, entries: list[int]) -> int:
        """Remove the entry that a pop takes when its cell waits more than once."""
        match self.trace.subject.frontier:
            case Frontier.STACK | Frontier.ROUTE:
                return entries.pop()
            case Frontier.PRIORITY:
                lowest = min(entries, key=self.trace.columns.priorities.__getitem__)
                entries.remove(lowest)
                return lowest
            case _:
                return entries.pop(0)

    def _index(self, stray: Cell) -> int:
        """A number for a cell that is off the grid."""
        if stray not in self._stray_indices:
            self._stray_indices[stray] = len(self._flags)
            self.trace.columns.strays.append(stray)
            self._flags.append(0)
            self._entry_of.append(NO_ENTRY)
        return self._stray_indices[stray]


def _keeping_result(search: Search, results: list[list[Cell] | None]) -> Search:
    results.append((yield from search))
    return None
