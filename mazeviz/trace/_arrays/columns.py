"""The numbers that a trace is made of: a row for each step, and a row for each frontier entry."""

import struct
from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Skip, Unmark

EVENT_TYPES = (Push, Pop, Mark, Unmark, Skip)
PUSH, POP, MARK, UNMARK, SKIP = range(5)
NO_ENTRY = -1
NEVER = 2**31 - 1


def view(column: "array[Any]") -> NDArray[Any]:
    """A column as numpy, without a copy. Never keep one: a viewed column cannot grow."""
    return np.frombuffer(column, column.typecode)


def packed(numbers: list[Any], typecode: str) -> bytes:
    """Several times quicker than `array` or numpy at reading a list."""
    return struct.pack(f"{len(numbers)}{typecode}", *numbers)


class Columns:
    """A cell is stored as `row * cols + col`. Cells off the grid take the numbers after those."""

    def __init__(self, rows: int, cols: int, first_moves: list[Cell]) -> None:
        """A search that never pushes its start begins at one of `first_moves`, a move away."""
        self.rows, self.cols, self.size = rows, cols, rows * cols
        self._first_moves = [row * cols + col for row, col in first_moves]
        self.strays: list[Cell] = []
        # By step. Step n is row n - 1.
        self.kinds = array("B")
        self.cells = array("i")
        self.lines = array("H")
        self.flags = array("B")  # the cell's flags after the event
        # By entry. Each push makes one.
        self.pushed_at = array("i")
        self.popped_at = array("i")
        self.parents = array("i")  # the entry it was reached from
        self.depths = array("i")
        self.values: dict[str, array[float]] = {}  # by name
        # By pop.
        self.pop_steps = array("i")
        self.taken = array("i")  # the entry it removed
        self.skip_steps = array("i")
        self.peak_steps = array("i")  # the step at which the frontier first held 1, 2, 3...

    def cell(self, index: int) -> Cell:
        return divmod(index, self.cols) if index < self.size else self.strays[index - self.size]

    def index(self, cell: Cell) -> int | None:
        if 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols:
            return cell[0] * self.cols + cell[1]
        return self.size + self.strays.index(cell) if cell in self.strays else None

    def values_of(self, entry: int) -> dict[str, float]:
        return {name: column[entry] for name, column in self.values.items()}

    def entry_cell(self, entry: int) -> Cell:
        return self.cell(self.cells[self.pushed_at[entry] - 1])

    def entry_indices(self, entries: NDArray[Any] | slice) -> NDArray[np.int32]:
        indices: NDArray[np.int32] = view(self.cells)[view(self.pushed_at)[entries] - 1]
        return indices

    def add_values(self, name: str, added: NDArray[np.float64]) -> None:
        """A value takes four bytes, until one comes that needs eight to be exact."""
        column = self.values.setdefault(name, array("f"))
        with np.errstate(over="ignore"):
            if column.typecode == "f" and not np.array_equal(added.astype(np.float32), added):
                column = self.values[name] = array("d", view(column).astype(np.float64).tobytes())
        column.frombytes(added.astype(column.typecode).tobytes())

    def add_steps(
        self,
        kinds: NDArray[Any],
        cells: NDArray[Any],
        lines: NDArray[Any],
        flags: NDArray[Any],
        *,
        parents: NDArray[Any],
        taken: NDArray[Any],
    ) -> None:
        first = len(self.kinds)
        self.lines.frombytes(lines.astype(np.uint16).tobytes())
        moves = (parents != NO_ENTRY).astype(np.int32)
        if len(roots := np.flatnonzero(parents == NO_ENTRY)):
            moves[roots] = np.isin(cells[kinds == PUSH][roots], self._first_moves)
        added = kinds, cells, flags, parents, self._depths_below(parents, moves), taken
        columns = self.kinds, self.cells, self.flags, self.parents, self.depths, self.taken
        for column, values in zip(columns, added, strict=True):
            column.frombytes(values.astype(column.typecode, copy=False).tobytes())
        self._index_new_steps(first)

    def _depths_below(self, parents: NDArray[Any], moves: NDArray[np.int32]) -> NDArray[np.int32]:
        """For new entries, whose parents may be new too. Each round doubles every link's reach."""
        first, above, depths = len(self.depths), parents.copy(), moves.copy()
        while len(unsettled := np.flatnonzero(above >= first)):
            reached = above[unsettled] - first
            depths[unsettled] += depths[reached]
            above[unsettled] = above[reached]
        depths[above != NO_ENTRY] += view(self.depths)[above[above != NO_ENTRY]]
        return depths

    def _index_new_steps(self, first: int) -> None:
        """Bring the lookup columns up to date with the steps from row `first` on."""
        kinds = view(self.kinds)[first:]
        steps = np.arange(first + 1, first + 1 + len(kinds), dtype=np.int32)
        pushes, pops = kinds == PUSH, kinds == POP
        pops_before = len(self.pop_steps)
        sizes = np.cumsum(pushes.astype(np.int32) - pops) + len(self.pushed_at) - pops_before
        peaks = np.maximum.accumulate(np.append(len(self.peak_steps), sizes))
        self.peak_steps.frombytes(steps[np.diff(peaks) > 0].tobytes())
        self.pushed_at.frombytes(steps.compress(pushes).tobytes())
        self.pop_steps.frombytes(steps.compress(pops).tobytes())
        self.skip_steps.frombytes(steps[kinds == SKIP].tobytes())
        self.popped_at.extend(array("i", [NEVER]) * int(np.count_nonzero(pushes)))
        view(self.popped_at)[view(self.taken)[pops_before:]] = view(self.pop_steps)[pops_before:]
