"""A trace at one step. Everything is looked up when asked for, so making one costs nothing."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell, direction_between
from mazeviz.model.events import Event, Push
from mazeviz.model.maze import Grid
from mazeviz.solvers.table import Frontier
from mazeviz.trace._arrays.columns import MARKED, NO_ENTRY, view

if TYPE_CHECKING:
    from mazeviz.trace.trace import Trace


class State:
    def __init__(self, trace: Trace, step: int) -> None:
        self.trace = trace
        self.step = step
        self.columns = trace.columns
        self.pushes = bisect_right(self.columns.pushed_at, step)
        self.pops = bisect_right(self.columns.pop_steps, step)

    def __eq__(self, other: object) -> bool:
        names = "step", "event", "current", "frontier", "marked", "expanded"
        return isinstance(other, State) and all(
            getattr(self, name) == getattr(other, name) for name in names
        )

    def __repr__(self) -> str:
        return f"<State step={self.step} event={self.event} current={self.current}>"

    @cached_property
    def event(self) -> Event | None:
        return self.trace.event(self.step) if self.step else None

    @property
    def current(self) -> Cell | None:
        return None if self.current_entry is None else self.columns.entry_cell(self.current_entry)

    @property
    def frontier(self) -> list[Cell]:
        """The waiting cells, the next to leave first."""
        return [self.columns.cell(at) for at in self.columns.entry_indices(self.entries).tolist()]

    @property
    def marked(self) -> set[Cell]:
        return {(row, col) for row, col in np.argwhere(self.flags & MARKED).tolist()}

    @property
    def expanded(self) -> int:
        if self.trace.follows_route:
            return self.pushes
        # A pop that the very next event skips is never counted, so the count never falls.
        return self.pops - bisect_right(self.columns.skip_steps, self.step + 1)

    @property
    def max_frontier(self) -> int:
        return bisect_right(self.columns.peak_steps, self.step)

    @property
    def marked_count(self) -> int:
        return int(np.count_nonzero(self.flags & MARKED))

    @property
    def is_end(self) -> bool:
        return self.trace.outcome is not None and self.step == len(self.trace)

    @property
    def line(self) -> int | None:
        """The line of source that reported this step's event."""
        return self.columns.lines[self.step - 1] if self.step else None

    @cached_property
    def flags(self) -> Grid:
        return self.trace.flags.after(self.step).reshape(self.trace.maze.cost.shape)

    @cached_property
    def latest_entries(self) -> NDArray[np.int32]:
        """For each cell, the entry of its latest push: that gives its link and its distance."""
        return self.trace.latest_entries.after(self.pushes).reshape(self.trace.maze.cost.shape)

    @cached_property
    def entries(self) -> NDArray[np.intp]:
        """The frontier's entries, the next to leave first."""
        waiting = np.flatnonzero(view(self.columns.popped_at)[: self.pushes] > self.step)
        match self.trace.search.frontier:
            case Frontier.STACK | Frontier.ROUTE:
                return waiting[::-1]
            case Frontier.PRIORITY:
                return waiting[view(self.columns.priorities)[waiting].argsort(kind="stable")]
            case _:
                return waiting

    @property
    def popped_entry(self) -> int | None:
        return self.columns.taken[self.pops - 1] if self.pops else None

    @cached_property
    def current_entry(self) -> int | None:
        if self.trace.follows_route:
            return int(self.entries[0]) if len(self.entries) else None
        return self.popped_entry

    def trail(self, limit: int) -> list[int]:
        """Up to `limit` entries, from the current one back towards the start."""
        entries: list[int] = []
        entry = NO_ENTRY if self.current_entry is None else self.current_entry
        while entry != NO_ENTRY and len(entries) < limit:
            entries.append(entry)
            entry = self.columns.parents[entry]
        return entries

    def next_direction(self, position: int) -> str | None:
        """Where the backtracking entry `position` places below the top will try next."""
        above = None if position == 0 else self.columns.entry_cell(self.entries[position - 1])
        cell = self.columns.entry_cell(self.entries[position])
        return next_direction(self.trace.maze.directions, cell, above, self.event)


def next_direction(
    directions: tuple[str, ...], cell: Cell, above: Cell | None, event: Event | None
) -> str | None:
    """The direction after the one last taken from `cell`, or None when all are tried.

    That one leads to the entry `above`; for the top, to the cell being entered or left.
    """
    if above is None:
        if event is None or isinstance(event, Push):
            return directions[0]
        above = event.cell
    remaining = directions[directions.index(direction_between(cell, above) or "") + 1 :]
    return remaining[0] if remaining else None
