"""One visit of a cell to the frontier."""

from collections.abc import Mapping
from typing import NamedTuple

from mazeviz.model.cells import Cell
from mazeviz.model.frontiers import SIDE
from mazeviz.model.traits import LIMIT


class Entry(NamedTuple):
    """Each push makes one, so a cell that is pushed twice has two."""

    number: int  # how many pushes came before its own
    cell: Cell
    parent: Cell | None
    depth: int  # moves from the start, by way of its parents
    values: Mapping[str, float]  # as the solver reported them, such as g, h and f

    @property
    def side(self) -> int:
        return int(self.values.get(SIDE, 0))

    @property
    def is_at_limit(self) -> bool:
        return self.depth == self.values.get(LIMIT)
