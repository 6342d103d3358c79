"""A recorded search: its events, how it ended, and its counters."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.model.events import Event, Push
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import Frontier
from mazeviz.trace._arrays.columns import EVENT_TYPES, NO_ENTRY, PUSH, Columns, view
from mazeviz.trace._arrays.layer import Layer
from mazeviz.trace.state import State
from mazeviz.wording import Message

Outcome = Literal["found", "no-route", "stopped", "crashed"]


@dataclass(frozen=True)
class Source:
    """The file that a search was written in."""

    file: str
    text: str
    function: str


@dataclass(frozen=True)
class SearchInfo:
    """What a trace is a trace of."""

    name: str
    frontier: Frontier
    source: Callable[[], Source]  # read only when someone looks
    shows: tuple[str, ...] = ()
    built_in: bool = False
    assumed: tuple[Message, ...] = ()
    verdict: Message | None = None  # what kind of search a student's solver is, and why


class Trace:
    """`len(trace)` is the number of steps, and `trace.at(n)` the state after n of them."""

    def __init__(self, maze: Maze, search: SearchInfo) -> None:
        self.maze = maze
        self.search = search
        self.outcome: Outcome | None = None  # None while it is being recorded
        self.problem: Message | None = None  # why someone else's solver stopped or crashed
        self.problem_line: int | None = None
        self.route: NDArray[np.int32] | None = None
        self.columns = columns = Columns(maze.rows, maze.cols)
        # The layers hold the columns and not the trace, so a dropped trace is freed at once.
        self.flags = Layer(columns.size, np.uint8(0), partial(_flag_writes, columns))
        self.latest_entries = Layer(columns.size, np.int32(NO_ENTRY), partial(_pushes, columns))

    def __len__(self) -> int:
        return len(self.columns.kinds)

    def at(self, step: int) -> State:
        """The state after `step` events. Step 0 is before the first."""
        if not 0 <= step <= len(self):
            raise IndexError(f"step {step} is not between 0 and {len(self)}")
        return State(self, step)

    @property
    def path(self) -> list[Cell] | None:
        return None if self.route is None else [(row, col) for row, col in self.route.tolist()]

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route) - 1

    @property
    def cost(self) -> float | None:
        if self.route is None:
            return None
        # Clipped, because someone else's route may leave the grid.
        entered = np.clip(self.route[1:], 0, (self.maze.rows - 1, self.maze.cols - 1))
        prices = self.maze.cost[entered[:, 0], entered[:, 1]]
        slanted = np.diff(self.route, axis=0).all(axis=1)
        straight, diagonal = int(prices[~slanted].sum()), int(prices[slanted].sum())
        return straight + diagonal * math.sqrt(2) if diagonal else straight

    @property
    def expanded(self) -> int:
        return self.at(len(self)).expanded

    @property
    def max_frontier(self) -> int:
        return len(self.columns.peak_steps)

    @property
    def progress(self) -> float:
        """A guess at the share recorded: most searches take three steps for each open cell."""
        return 1.0 if self.outcome else min(0.99, len(self) / (3 * self._open_cells))

    @cached_property
    def _open_cells(self) -> int:
        return int(np.count_nonzero(self.maze.cost))

    @property
    def follows_route(self) -> bool:
        """Whether the current cell is the top of the stack, and not the last cell popped."""
        return self.search.frontier is Frontier.ROUTE

    def event(self, step: int) -> Event:
        columns = self.columns
        kind, cell = columns.kinds[step - 1], columns.cell(columns.cells[step - 1])
        if kind != PUSH:
            return EVENT_TYPES[kind](cell)
        entry = bisect_left(columns.pushed_at, step)
        parent = columns.parents[entry]
        priority = columns.priorities[entry] if columns.priorities else None
        return Push(cell, None if parent == NO_ENTRY else columns.entry_cell(parent), priority)

    def next_current(self, step: int) -> int:
        """The first step after `step` at which the current cell changes, or the last step."""
        places = ((steps, bisect_right(steps, step)) for steps in self._moves_of_current())
        return min((steps[at] for steps, at in places if at < len(steps)), default=len(self))

    def previous_current(self, step: int) -> int:
        places = ((steps, bisect_left(steps, step)) for steps in self._moves_of_current())
        return max((steps[at - 1] for steps, at in places if at), default=0)

    def frontier_sizes(self, steps: NDArray[Any]) -> NDArray[np.intp]:
        keys = steps.astype(np.int32)  # any other type makes searchsorted copy the whole column
        pushes = view(self.columns.pushed_at).searchsorted(keys, "right")
        return pushes - view(self.columns.pop_steps).searchsorted(keys, "right")

    def _moves_of_current(self) -> list[Any]:
        columns = self.columns
        return [columns.pop_steps, columns.pushed_at] if self.follows_route else [columns.pop_steps]


def _flag_writes(columns: Columns, first: int, end: int) -> tuple[NDArray[Any], NDArray[Any]]:
    return view(columns.cells)[first:end], view(columns.flags)[first:end]


def _pushes(columns: Columns, first: int, end: int) -> tuple[NDArray[Any], NDArray[Any]]:
    return columns.entry_indices(slice(first, end)), np.arange(first, end, dtype=np.int32)
