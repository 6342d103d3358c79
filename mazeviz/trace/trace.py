"""A recorded search: its events, how it ended, and its counters."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.model.events import Event
from mazeviz.model.maze import Maze
from mazeviz.trace._arrays.columns import MARK, NO_ENTRY, Columns, view
from mazeviz.trace._arrays.reader import TraceReader
from mazeviz.trace.ending import Ending, Outcome
from mazeviz.trace.lines.stops import Stops
from mazeviz.trace.search_info import SearchInfo
from mazeviz.trace.state import State
from mazeviz.trace.tree import SearchTree

AnyState = TypeVar("AnyState", bound=State)


class Trace:
    """`len(trace)` is the number of steps, and `trace.at(n)` the state after n of them."""

    def __init__(self, maze: Maze, search: SearchInfo, columns: Columns) -> None:
        self.maze, self.search = maze, search
        self.ending: Ending | None = None  # None while it is being recorded
        self.stops: Stops | None = None  # the lines between the steps, if they were asked for
        self._columns, self._reader = columns, TraceReader(columns, search)
        self._decisions = 0, np.zeros(0, np.int32)  # with the length at which they were found

    def __len__(self) -> int:
        return len(self._columns.kinds)

    def at(self, step: int) -> State:
        """The state after `step` events. Step 0 is before the first."""
        return self.at_as(step, State)

    def at_as(self, step: int, kind: type[AnyState]) -> AnyState:
        if not 0 <= step <= len(self):
            raise IndexError(f"step {step} is not between 0 and {len(self)}")
        return kind(self.maze, self._reader, step, self.ending if step == len(self) else None)

    @property
    def last(self) -> State:
        return self.at(len(self))

    @property
    def outcome(self) -> Outcome | None:
        return self.ending.outcome if self.ending else None

    @property
    def path(self) -> list[Cell] | None:
        if self.ending is None or self.ending.route is None:
            return None
        return [(row, col) for row, col in self.ending.route.tolist()]

    @property
    def moves(self) -> int | None:
        return self.ending.moves if self.ending else None

    @property
    def cost(self) -> float | None:
        return self.ending.cost if self.ending else None

    @property
    def expanded(self) -> int:
        return self.last.expanded

    @property
    def max_frontier(self) -> int:
        return len(self._columns.peak_steps)

    @property
    def progress(self) -> float:
        """A guess at the share recorded: most searches take three steps for each open cell."""
        return 1.0 if self.ending else min(0.99, len(self) / (3 * self._open_cells))

    @property
    def tree(self) -> SearchTree | None:
        """None until the whole run is known."""
        return self._tree if self.ending else None

    def event(self, step: int) -> Event:
        return self._reader.event(step)

    def next_current(self, step: int) -> int:
        """The first step after `step` at which the current cell changes, or the last step."""
        places = ((steps, bisect_right(steps, step)) for steps in self._moves_of_current())
        return min((steps[at] for steps, at in places if at < len(steps)), default=len(self))

    def previous_current(self, step: int) -> int:
        places = ((steps, bisect_left(steps, step)) for steps in self._moves_of_current())
        return max((steps[at - 1] for steps, at in places if at), default=0)

    def frontier_sizes(self, steps: NDArray[Any]) -> NDArray[np.intp]:
        keys = steps.astype(np.int32)  # any other type makes searchsorted copy the whole column
        pushes = view(self._columns.pushed_at).searchsorted(keys, "right")
        return pushes - view(self._columns.pop_steps).searchsorted(keys, "right")

    def decisions(self) -> NDArray[np.int32]:
        """The steps that had a choice: a push from some cell, or a pop from among several."""
        columns = self._columns
        if self._decisions[0] != len(self):
            pops = view(columns.pop_steps)
            pushes = view(columns.pushed_at)[view(columns.parents) != NO_ENTRY]
            steps = np.sort(
                np.concatenate([pushes, pops[self.frontier_sizes(pops) > 0]]), kind="stable"
            )
            self._decisions = len(self), steps
        return self._decisions[1]

    def ever_marked(self) -> NDArray[np.bool_]:
        """For each cell of the grid, whether any step marks it."""
        cells = view(self._columns.cells)[view(self._columns.kinds) == MARK]
        grid = np.zeros(self.maze.cost.shape, np.bool_)
        grid.flat[cells[cells < grid.size]] = True
        return grid

    def expanding(self, count: int) -> State:
        """The state at which the `count`th cell is expanded, counting from 1."""
        if self.search.frontier.top_is_current:
            return self.at(self._columns.pushed_at[count - 1])
        pops = self._columns.pop_steps
        return self.at(pops[bisect_left(pops, count, key=lambda step: self.at(step).expanded)])

    def after_expanding(self, count: int) -> State:
        """With `count` cells expanded, and the last one's neighbours pushed."""
        if count <= 0:
            return self.at(0)
        if count >= self.expanded:
            return self.last
        state = self.expanding(count)
        if self.search.frontier.top_is_current:
            return state
        return self.at(self.next_current(state.step) - 1)

    def expanded_cells(self, most: int) -> NDArray[np.int32]:
        """The first `most` cells to be expanded, each as a number that stands for it."""
        columns = self._columns
        if self.search.frontier.top_is_current:
            return columns.entry_indices(slice(most))
        pops = view(columns.pop_steps)[: self.after_expanding(most).pops]
        kept = pops[~np.isin(pops + 1, view(columns.skip_steps)[: len(pops)])]
        cells: NDArray[np.int32] = view(columns.cells)[kept - 1]
        return cells

    @cached_property
    def _tree(self) -> SearchTree:
        return SearchTree(self._reader)

    @cached_property
    def _open_cells(self) -> int:
        return int(np.count_nonzero(self.maze.cost))

    def _moves_of_current(self) -> list[Sequence[int]]:
        if self.search.frontier.top_is_current:
            return [self._columns.pop_steps, self._columns.pushed_at]
        return [self._columns.pop_steps]
