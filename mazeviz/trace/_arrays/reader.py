"""Reading the columns back as events, entries and grids."""

from bisect import bisect_left
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.events import Event, Push
from mazeviz.model.frontiers import PRIORITY
from mazeviz.trace._arrays.columns import EVENT_TYPES, NO_ENTRY, PUSH, Columns, view
from mazeviz.trace._arrays.layer import Layer
from mazeviz.trace.entry import Entry
from mazeviz.trace.search_info import SearchInfo


class TraceReader:
    """What a trace and all its states share."""

    def __init__(self, columns: Columns, search: SearchInfo) -> None:
        self.columns, self.search = columns, search
        # The layers hold the columns and not the reader, so a dropped trace is freed at once.
        self.flags = Layer(columns.size, np.uint8(0), partial(_flag_writes, columns))
        self.latest_entries = Layer(columns.size, np.int32(NO_ENTRY), partial(_pushes, columns))

    def event(self, step: int) -> Event:
        columns = self.columns
        kind, cell = columns.kinds[step - 1], columns.cell(columns.cells[step - 1])
        if kind != PUSH:
            return EVENT_TYPES[kind](cell)
        entry = self.entry(bisect_left(columns.pushed_at, step))
        return Push(cell, entry.parent, entry.values.get(PRIORITY))

    def entry(self, number: int) -> Entry:
        columns = self.columns
        values, parent = columns.values_of(number), columns.parents[number]
        if name := self.search.traits.priority:
            values[name] = values[PRIORITY]
        source = None if parent == NO_ENTRY else columns.entry_cell(parent)
        return Entry(number, columns.entry_cell(number), source, columns.depths[number], values)

    def waiting(self, step: int, pushes: int) -> NDArray[np.intp]:
        """The numbers of the entries in the frontier at `step`, the next to leave first."""
        numbers = np.flatnonzero(view(self.columns.popped_at)[:pushes] > step)
        if not len(numbers):
            return numbers
        values = {name: view(column)[numbers] for name, column in self.columns.values.items()}
        rank = self.search.frontier.rank(numbers, values)
        return numbers[np.lexsort(rank[::-1])]  # lexsort sorts by its last key first


def _flag_writes(columns: Columns, first: int, end: int) -> tuple[NDArray[Any], NDArray[Any]]:
    return view(columns.cells)[first:end], view(columns.flags)[first:end]


def _pushes(columns: Columns, first: int, end: int) -> tuple[NDArray[Any], NDArray[Any]]:
    return columns.entry_indices(slice(first, end)), np.arange(first, end, dtype=np.int32)
