"""What each event did: its cell's flags, the entry that a pop took, and a push's parent."""

from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.solvers.table import Frontier
from mazeviz.trace._arrays.batch import NOWHERE, Batch
from mazeviz.trace._arrays.by_cell import Array, ByCell
from mazeviz.trace._arrays.columns import (
    EXPANDED,
    MARK,
    MARKED,
    NO_ENTRY,
    POP,
    PUSH,
    UNMARK,
    WAITING,
    Columns,
    packed,
)
from mazeviz.trace.event_stream import Halted
from mazeviz.wording import Message


class TraceWriter:
    def __init__(self, columns: Columns, frontier: Frontier) -> None:
        self._columns, self._frontier = columns, frontier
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
        columns, kinds = self._columns, np.frombuffer(bytes(batch.kinds), np.uint8)
        cells, parents = self._indices(batch.cells), self._indices(batch.parents)
        if self._frontier is Frontier.PRIORITY:
            columns.priorities.frombytes(packed(batch.priorities, "d"))
        rows = ByCell(cells)
        row_kinds = kinds[rows.times]
        numbers = (np.cumsum(kinds == PUSH) + len(columns.parents) - 1)[rows.times]
        entries, waits, end = self._match_pops(rows, row_kinds, numbers)
        flags = self._flags_after(rows, row_kinds, waits)
        kinds = kinds[:end]
        pushes = np.flatnonzero(kinds == PUSH)
        parents = parents[: len(pushes)]
        sources = rows.look_up(entries, parents, pushes, self._entry_of[parents])
        rows.keep_last(entries, self._entry_of)
        rows.keep_last(flags, self._flags)
        columns.add_steps(
            kinds, cells[:end], batch.lines[:end], rows.in_time_order(flags)[:end],
            parents=sources, taken=rows.in_time_order(entries)[:end][kinds == POP],
        )  # fmt: skip
        if end < len(cells):
            absent = Message("run.absent", cell=columns.cell(int(cells[end])))
            raise Halted("crashed", absent, batch.lines[end])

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
        entries, remain = [], []
        for cell, entry in zip(cells.tolist(), pushed.tolist(), strict=True):
            waiting = self._waiting.pop(cell, [])
            if entry >= 0:
                waiting.append(entry)
            elif waiting:
                entry = self._take_one(waiting)
            else:
                break
            if waiting:
                self._waiting[cell] = waiting
            entries.append(entry)
            remain.append(bool(waiting))
        return entries, remain

    def _take_one(self, entries: list[int]) -> int:
        match self._frontier:
            case Frontier.STACK | Frontier.ROUTE:
                return entries.pop()
            case Frontier.PRIORITY:
                lowest = min(entries, key=self._columns.priorities.__getitem__)
                entries.remove(lowest)
                return lowest
            case _:
                return entries.pop(0)

    def _flags_after(self, rows: ByCell, kinds: Array, waits: Array) -> Array:
        was, marks = self._flags[rows.cells], kinds == MARK
        marked = rows.after(marks | (kinds == UNMARK), marks, was & MARKED > 0)
        expands = kinds == (PUSH if self._frontier is Frontier.ROUTE else POP)
        expanded = rows.after(expands, True, was & EXPANDED > 0)
        flags: Array = marked * np.uint8(MARKED) | waits * np.uint8(WAITING)
        return flags | expanded * np.uint8(EXPANDED)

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
