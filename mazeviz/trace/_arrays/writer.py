"""Working out what a batch of events did, in numpy, and adding that to the columns.

An event names only a cell. The writer finds the rest: the cell's flags after it, the entry that a
pop took, and the entry that a push came from. Here are six events of BFS, from cell A to cell B:

    time  event            entry  parent  flags of its cell afterwards
    0     Mark(A)                         marked
    1     Push(A)          0              marked, waiting
    2     Pop(A)           0              marked, expanded
    3     Mark(B)                         marked
    4     Push(B, from A)  1      0       marked, waiting
    5     Pop(B)           1              marked, expanded

Each answer is "the latest such event on this cell". `ByCell` sorts the rows by cell and then by
time, which turns that into a running maximum over the whole batch. The pop at time 2 takes entry
0 because A's latest push made it, and the same look-up gives the push at time 4 its parent.

That is wrong for a cell that waits twice at once, as in A*, where a pop may take the older entry.
Such a cell is called crowded. Its pushes and pops alone are followed one at a time, in Python, and
the kind of frontier says which of its entries a pop takes.
"""

from typing import Any

import numpy as np

from mazeviz.model.cells import Cell, bit_where
from mazeviz.model.frontiers import PRIORITY, SIDE
from mazeviz.trace._arrays.batch import NOWHERE, Batch
from mazeviz.trace._arrays.by_cell import Array, ByCell
from mazeviz.trace._arrays.columns import MARK, NO_ENTRY, POP, PUSH, UNMARK, Columns, packed, view
from mazeviz.trace.ending import Halted
from mazeviz.trace.event_stream import EventStream
from mazeviz.trace.flags import EXPANDED, FROM_GOAL, MARKED, WAITING
from mazeviz.wording import Message


class TraceWriter:
    def __init__(self, columns: Columns, stream: EventStream) -> None:
        self._columns, self._line_at = columns, stream.line_at
        self._frontier, self._traits = stream.search.frontier, stream.search.traits
        # By cell. The last slot is never written, so that index -1, NOWHERE, finds nothing.
        self._flags = np.zeros(columns.size + 1, np.uint8)
        self._entry_of = np.full(columns.size + 1, NO_ENTRY, np.int32)  # last pushed or popped
        self._is_crowded = np.zeros(columns.size + 1, np.bool_)  # it has waited twice at once
        self._waiting: dict[int, list[int]] = {}  # each crowded cell's entries, oldest first
        self._strays: dict[Cell, int] = {NOWHERE: -1}

    def write(self, batch: Batch) -> None:
        """Add a batch to the columns. A pop of something absent ends it there, with Halted."""
        if not batch.kinds:
            return
        columns, kinds = self._columns, np.frombuffer(batch.kinds, np.uint8)
        cells, parents = self._indices(batch.cells), self._indices(batch.parents)
        places = np.frombuffer(packed(batch.places, "i"), np.int32)
        lines = places if self._line_at is None else self._line_at[places]
        if batch.priorities:
            self._add_values(batch)
        rows = ByCell(cells)
        row_kinds = kinds[rows.times]
        numbers = (np.cumsum(kinds == PUSH) + len(columns.parents) - 1)[rows.times]
        entries, waits, end = self._match_pops(rows, row_kinds, numbers)
        flags = self._flags_after(rows, row_kinds, waits, numbers)
        kinds = kinds[:end]
        pushes = np.flatnonzero(kinds == PUSH)
        parents = parents[: len(pushes)]
        sources = rows.look_up(entries, parents, pushes, self._entry_of[parents])
        rows.keep_last(entries, self._entry_of)
        rows.keep_last(flags, self._flags)
        columns.add_steps(
            kinds, cells[:end], lines[:end], rows.in_time_order(flags)[:end],
            parents=sources, taken=rows.in_time_order(entries)[:end].compress(kinds == POP),
        )  # fmt: skip
        if end < len(cells):
            absent = Message("run.absent", cell=columns.cell(int(cells[end])))
            raise Halted("crashed", absent, int(lines[end]))

    def _match_pops(self, rows: ByCell, kinds: Array, numbers: Array) -> tuple[Array, Array, int]:
        """By row, the cell's latest entry and whether it waits; and how many events can stand."""
        pushes = kinds == PUSH
        moves = pushes | (kinds == POP)
        entry_was, was_waiting = self._entry_of[rows.cells], self._flags[rows.cells] & WAITING > 0
        # So long as a cell's pushes and pops take turns, each pop takes the latest push.
        entries = rows.after(pushes, numbers, entry_was)
        waits = rows.after(moves, pushes, was_waiting)
        self._crowd(rows.cells[moves & (rows.before(waits, was_waiting) == pushes)])
        crowded = np.flatnonzero(moves & self._is_crowded[rows.cells])
        if not len(crowded):
            return entries, waits, len(kinds)
        crowded = crowded[rows.times[crowded].argsort()]
        taken, remain = self._follow(rows.cells[crowded], np.where(pushes, numbers, -1)[crowded])
        entries[crowded[: len(taken)]], waits[crowded[: len(taken)]] = taken, remain
        end = int(rows.times[crowded[len(taken)]]) if len(taken) < len(crowded) else len(kinds)
        return rows.after(moves, entries, entry_was), rows.after(moves, waits, was_waiting), end

    def _crowd(self, cells: Array) -> None:
        fresh = cells[~self._is_crowded[cells]]
        self._is_crowded[fresh] = True
        fresh = fresh[self._flags[fresh] & WAITING > 0]
        for cell, entry in zip(fresh.tolist(), self._entry_of[fresh].tolist(), strict=True):
            self._waiting[cell] = [entry]

    def _follow(self, cells: Array, pushed: Array) -> tuple[list[int], list[bool]]:
        """Crowded cells' moves one by one, up to a pop of nothing. A pop has pushed -1."""
        entries, remain, by_cell = [], [], self._waiting
        for cell, entry in zip(cells.tolist(), pushed.tolist(), strict=True):
            waiting = by_cell.get(cell)
            if entry >= 0 and waiting:
                waiting.append(entry)
            elif entry >= 0:
                by_cell[cell] = [entry]
            elif not waiting:
                break
            elif len(waiting) == 1:
                entry = by_cell.pop(cell)[0]
            else:
                entry = min(waiting, key=self._rank)
                waiting.remove(entry)
            entries.append(entry)
            remain.append(cell in by_cell)
        return entries, remain

    def _rank(self, entry: int) -> tuple[Any, ...]:
        columns = self._columns
        return self._frontier.rank(entry, columns.values_of(entry) if columns.values else {})

    def _add_values(self, batch: Batch) -> None:
        if self._frontier.has_priorities:
            self._columns.add_values(PRIORITY, np.frombuffer(packed(batch.priorities, "d")))
        values = np.frombuffer(packed(batch.values, "d")).reshape(len(batch.priorities), -1)
        for name, numbers in zip(batch.names, values.T, strict=True):
            self._columns.add_values(name, numbers)

    def _flags_after(self, rows: ByCell, kinds: Array, waits: Array, numbers: Array) -> Array:
        was, marks = self._flags[rows.cells], kinds == MARK
        marked = rows.after(marks | (kinds == UNMARK), marks, was & MARKED > 0)
        expands = kinds == (PUSH if self._frontier.top_is_current else POP)
        changes = expands | (kinds == UNMARK) if self._traits.has_rounds else expands
        expanded = rows.after(changes, expands, was & EXPANDED > 0)
        holding = {MARKED: marked, WAITING: waits, EXPANDED: expanded}
        if self._frontier.has_sides and SIDE in self._columns.values:
            sides = view(self._columns.values[SIDE])[numbers] > 0
            holding[FROM_GOAL] = rows.after(kinds == PUSH, sides, was & FROM_GOAL > 0)
        flags = np.zeros(len(kinds), np.uint8)
        for flag, holds in holding.items():
            flags |= bit_where(holds, flag)
        return flags

    def _indices(self, flat: list[Any]) -> Array:
        """The number of each cell. One off the grid gets a new number, after the grid's."""
        columns, pairs = self._columns, np.frombuffer(packed(flat, "i"), np.int32)
        rows, cols = pairs[::2], pairs[1::2]
        indices: Array = rows * np.int32(columns.cols) + cols
        outside = (rows < 0) | (rows >= columns.rows) | (cols < 0) | (cols >= columns.cols)
        for at in np.flatnonzero(outside).tolist():
            stray = flat[2 * at], flat[2 * at + 1]
            if stray not in self._strays:
                self._strays[stray] = columns.size + len(columns.strays)
                columns.strays.append(stray)
            indices[at] = self._strays[stray]
        if more := columns.size + len(columns.strays) + 1 - len(self._flags):
            self._flags = np.pad(self._flags, (0, more))
            self._is_crowded = np.pad(self._is_crowded, (0, more))
            self._entry_of = np.pad(self._entry_of, (0, more), constant_values=NO_ENTRY)
        return indices
