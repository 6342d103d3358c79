"""The lines that ran between a search's steps, each with the variables that it left."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from mazeviz.model.cells import Cell

MOST_STOPS = 20_000


class Value(NamedTuple):
    text: str  # short
    numbers: tuple[int, ...] = ()  # if it is a whole number, or holds two that may be a cell
    size: int | None = None  # of a container, which can change beyond what `text` shows


class Stop(NamedTuple):
    """One line, once it has run or has made a call."""

    step: int  # the steps that came before it
    line: int
    call: int  # the same for all the lines of one call of a function
    variables: Mapping[str, Value]
    next_line: int | None = None  # of the same call, where it went straight on to one
    calls: str = ""  # the function that it has just entered
    is_resumed: bool = False  # the second stop on a line, after that function's own
    returned: Value | None = None
    printed: str = ""


class Placing(NamedTuple):
    """From two numbers as a program writes them, to a cell of the maze in view."""

    swapped: bool = False
    offset: Cell = (0, 0)
    halved: bool = False  # it was given a thin-wall maze as blocks

    def cell(self, numbers: tuple[int, ...]) -> Cell | None:
        row, col = numbers[::-1] if self.swapped else numbers
        row, col = row - self.offset[0], col - self.offset[1]
        if not self.halved:
            return row, col
        return (row // 2, col // 2) if row % 2 and col % 2 else None


@dataclass
class Stops:
    found: list[Stop] = field(default_factory=list)
    placing: Placing = field(default_factory=Placing)
    is_complete: bool = False

    def renumber(self, steps: Iterable[int]) -> None:
        """Not all that was counted turned out to be one step. `steps` says how many each made."""
        before = [0, *accumulate(map(int, steps))]
        self.found = [stop._replace(step=before[stop.step]) for stop in self.found]

    @property
    def is_cut_short(self) -> bool:
        return len(self.found) >= MOST_STOPS
