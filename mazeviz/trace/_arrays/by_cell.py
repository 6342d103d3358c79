"""A batch's events grouped by cell, so that numpy can follow every cell's history at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
_TIME_BITS = 32


class ByCell:
    """Its rows are the events sorted by cell, then by time: their place in the batch."""

    def __init__(self, cells: Array) -> None:
        self._rows = np.arange(len(cells))
        self._keys = np.sort(_keys(cells, self._rows))
        self.cells, self.times = self._keys >> _TIME_BITS, self._keys & (2**_TIME_BITS - 1)
        self._is_first = np.diff(self.cells, prepend=-1) != 0
        self._last_rows = np.flatnonzero(np.append(self._is_first[1:], True))

    def after(self, writes: Array, values: Any, initial: Array) -> Array:
        """A cell's value after each row, if it starts as `initial` and only `writes` change it."""
        latest = np.maximum.accumulate(np.where(writes | self._is_first, self._rows, 0))
        return np.where(writes, values, initial).take(latest)

    def before(self, after: Array, initial: Array) -> Array:
        return np.where(self._is_first, initial, np.roll(after, 1))

    def look_up(self, after: Array, cells: Array, times: Array, initial: Array) -> Array:
        """The values that other `cells` had just before `times`."""
        rows = self._keys.searchsorted(_keys(cells, times)) - 1
        return np.where((rows >= 0) & (self.cells[rows] == cells), after[rows], initial)

    def keep_last(self, after: Array, grid: Array) -> None:
        grid[self.cells.take(self._last_rows)] = after.take(self._last_rows)

    def in_time_order(self, values: Array) -> Array:
        ordered = np.empty_like(values)
        ordered[self.times] = values
        return ordered


def _keys(cells: Array, times: Array) -> Array:
    keys: Array = cells.astype(np.int64) << _TIME_BITS | times
    return keys
