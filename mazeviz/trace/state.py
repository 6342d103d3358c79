"""A trace at one step. Everything is looked up when asked for, so making one costs nothing."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.model.events import Event, Pop, Push
from mazeviz.model.maze import Grid, Maze
from mazeviz.model.traits import LIMIT
from mazeviz.trace._arrays.columns import NO_ENTRY
from mazeviz.trace._arrays.reader import TraceReader
from mazeviz.trace.ending import Ending
from mazeviz.trace.entry import Entry
from mazeviz.trace.flags import MARKED
from mazeviz.trace.frontier import Frontier, next_direction


class State:
    def __init__(self, maze: Maze, reader: TraceReader, step: int, ending: Ending | None) -> None:
        self.maze, self.search, self.step = maze, reader.search, step
        self.ending = ending  # None at every step but the last of a finished search
        self._reader, self._columns = reader, reader.columns
        self.pushes = bisect_right(self._columns.pushed_at, step)
        self.pops = bisect_right(self._columns.pop_steps, step)

    def __eq__(self, other: object) -> bool:
        names = "step", "event", "current", "frontier", "marked", "expanded"
        return isinstance(other, State) and all(
            getattr(self, name) == getattr(other, name) for name in names
        )

    def __repr__(self) -> str:
        return f"<State step={self.step} event={self.event} current={self.current}>"

    @cached_property
    def event(self) -> Event | None:
        return self._reader.event(self.step) if self.step else None

    @property
    def line(self) -> int | None:
        """The line of source that reported this step's event."""
        return self._columns.lines[self.step - 1] if self.step else None

    @property
    def steps_recorded(self) -> int:
        return len(self._columns.kinds)

    @property
    def current(self) -> Cell | None:
        return self.current_entry.cell if self.current_entry else None

    @property
    def frontier(self) -> list[Cell]:
        """The waiting cells, the next to leave first."""
        return self.entries.cells()

    @property
    def marked(self) -> set[Cell]:
        return {(row, col) for row, col in np.argwhere(self.flags & MARKED).tolist()}

    @property
    def marked_count(self) -> int:
        return int(np.count_nonzero(self.flags & MARKED))

    @property
    def expanded(self) -> int:
        if self.search.frontier.top_is_current:
            return self.pushes
        # A pop that the very next event skips is never counted, so the count never falls.
        return self.pops - bisect_right(self._columns.skip_steps, self.step + 1)

    @property
    def is_stale_pop(self) -> bool:
        """Whether this step pops an entry that the next step skips."""
        skips = self._columns.skip_steps
        skips_next = bisect_right(skips, self.step + 1) > bisect_right(skips, self.step)
        return skips_next and isinstance(self.event, Pop)

    @property
    def max_frontier(self) -> int:
        return bisect_right(self._columns.peak_steps, self.step)

    @cached_property
    def flags(self) -> Grid:
        return self._reader.flags.after(self.step).reshape(self.maze.cost.shape)

    @cached_property
    def entries(self) -> Frontier:
        """The frontier's entries, the next to leave first."""
        return Frontier(self._reader, self._reader.waiting(self.step, self.pushes))

    @property
    def pushed_entry(self) -> Entry | None:
        """The entry that this very step made, if it is a push."""
        return self._reader.entry(self.pushes - 1) if isinstance(self.event, Push) else None

    @property
    def popped_entry(self) -> Entry | None:
        """The last entry to have left, at this step or before it."""
        return self._reader.entry(self._columns.taken[self.pops - 1]) if self.pops else None

    @cached_property
    def current_entry(self) -> Entry | None:
        if self.search.frontier.top_is_current:
            return self.entries[0] if self.entries else None
        # Pushes show where a search is, even if it has yet to pop that cell or has popped another.
        columns, last = self._columns, self.pushes - 1
        popped_at = columns.pop_steps[self.pops - 1] if self.pops else 0
        if last >= 0 and columns.pushed_at[last] > popped_at and columns.parents[last] != NO_ENTRY:
            source, popped = self._reader.entry(columns.parents[last]), self.popped_entry
            return popped if popped and popped.cell == source.cell else source
        return self.popped_entry

    @property
    def limit(self) -> int | None:
        """Of the round that the latest push belongs to, in a search that has rounds."""
        values = self._columns.values_of(self.pushes - 1) if self.pushes else {}
        return int(values[LIMIT]) if LIMIT in values else None

    @property
    def meeting(self) -> tuple[Cell, Cell] | None:
        """Where two sides have met: the current cell, and its neighbour on the other side."""
        route, entry = self.ending.route if self.ending else None, self.current_entry
        if route is None or entry is None or len(route) < 2 or not self.search.frontier.has_sides:
            return None
        row, col = (route[::-1] if entry.side else route)[entry.depth + 1].tolist()
        return entry.cell, (row, col)

    def latest_entry(self, cell: Cell) -> Entry | None:
        window = slice(cell[0], cell[0] + 1), slice(cell[1], cell[1] + 1)
        return next(iter(self.latest_entries(window, np.ones((1, 1), np.bool_))), None)

    def latest_entries(self, window: tuple[slice, slice], mask: NDArray[np.bool_]) -> list[Entry]:
        """The entry of each chosen cell's latest push. `mask` covers `window` of the grid."""
        latest = self._reader.latest_entries.after(self.pushes).reshape(self.maze.cost.shape)
        numbers = latest[window][mask]
        return list(map(self._reader.entry, numbers[numbers != NO_ENTRY].tolist()))

    def trail(self, entry: Entry | None = None) -> Iterator[Cell]:
        """The cells from an entry, or else from the current one, back to the start."""
        entry = entry or self.current_entry
        number = entry.number if entry else NO_ENTRY
        while number != NO_ENTRY:
            yield self._columns.entry_cell(number)
            number = self._columns.parents[number]

    def pushed_on_line(self, entry: Entry) -> int:
        """For a call, this is where its caller will resume."""
        return self._columns.lines[self._columns.pushed_at[entry.number] - 1]

    def next_direction(self, position: int) -> str | None:
        """Where the backtracking entry `position` places below the top will try next."""
        above = self.entries[position - 1].cell if position else None
        return next_direction(self.maze.directions, self.entries[position].cell, above, self.event)
