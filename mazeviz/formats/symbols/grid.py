"""A grid of symbols whose meanings are not yet known."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.regions import Mask, border_of
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError

Place = tuple[int | None, int | None]  # line and column, from 1
MISSING = 0  # the code past the end of a row that is too short


@dataclass
class Symbols:
    """A symbol is a character, or a longer name such as "10", "WALL" or "dark"."""

    codes: NDArray[Any]  # a character's code point, or a key of `names`
    names: Mapping[int, str] = field(default_factory=dict)
    place: Callable[[Cell], Place] = lambda cell: (None, None)
    packed: bool = False  # nothing parts the cells, so a space may be drawn for floor
    ragged: InputError | None = None  # worth saying only once the symbols are understood

    @cached_property
    def counts(self) -> dict[str, int]:
        """The commonest first."""
        tally = np.bincount(self.codes.ravel())
        tally[MISSING] = 0
        present = sorted(np.flatnonzero(tally).tolist(), key=lambda code: -tally[code])
        return {self.name_of(code): int(tally[code]) for code in present}

    @cached_property
    def code_of(self) -> dict[str, int]:
        codes = {name: code for code, name in self.names.items()}
        return {name: codes.get(name) or ord(name) for name in self.counts}

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {name: rank for rank, name in enumerate(self.counts)}

    def name_of(self, code: int) -> str:
        return self.names.get(code) or chr(code)

    def where(self, names: Iterable[str]) -> Mask:
        found = np.zeros(self.codes.shape, bool)
        for name in self.counts.keys() & set(names):
            found |= self.codes == self.code_of[name]
        return found

    def first(self, name: str) -> Cell:
        return divmod(int(self.where([name]).argmax()), int(self.codes.shape[1]))

    def encloses(self, name: str) -> bool:
        """Whether this symbol runs all round the border, but for a few doors."""
        border = border_of(self.codes)
        others = int(np.count_nonzero(border != self.code_of[name]))
        return min(self.codes.shape) > 2 and others <= max(2, len(border) // 20)
