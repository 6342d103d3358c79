"""The frontier at one step."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell, direction_between
from mazeviz.model.events import Event, Push
from mazeviz.model.frontiers import SIDE
from mazeviz.trace._arrays.columns import view
from mazeviz.trace._arrays.reader import TraceReader
from mazeviz.trace.entry import Entry


class Frontier:
    """A row of entries. It may hold a million, so each is made only when asked for."""

    def __init__(self, reader: TraceReader, numbers: NDArray[np.intp]) -> None:
        self._reader, self._numbers = reader, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, position: int) -> Entry:
        return self._reader.entry(int(self._numbers[position]))

    def __iter__(self) -> Iterator[Entry]:
        return map(self._reader.entry, self._numbers.tolist())

    def cells(self) -> list[Cell]:
        columns = self._reader.columns
        return [columns.cell(index) for index in columns.entry_indices(self._numbers).tolist()]

    def positions_of(self, cell: Cell) -> list[int]:
        columns = self._reader.columns
        found = np.flatnonzero(columns.entry_indices(self._numbers) == columns.index(cell))
        return list(found.tolist())

    def position_of_newest(self) -> int:
        return int(self._numbers.argmax())

    def of_side(self, side: int) -> Frontier:
        if not len(self):
            return self
        sides = view(self._reader.columns.values[SIDE])[self._numbers]
        return Frontier(self._reader, self._numbers[sides == side])

    def oldest_first(self) -> Frontier:
        return Frontier(self._reader, np.sort(self._numbers))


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
