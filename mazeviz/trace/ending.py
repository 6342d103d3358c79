"""How a search ended."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.wording import Message

Outcome = Literal["found", "no-route", "stopped", "crashed"]
_OUTCOME_OF: dict[bool | None, Outcome] = {True: "found", False: "no-route", None: "stopped"}


class Said(NamedTuple):
    """Someone else's answer, which may be a count or a yes with no route to draw."""

    found: bool | None  # None if its words could not be read either way
    words: Message


@dataclass(frozen=True, eq=False)
class Ending:
    outcome: Outcome
    route: NDArray[np.int32] | None = None  # a (row, col) for each cell
    cost: float | None = None
    problem: Message | None = None  # why someone else's solver stopped or crashed
    line: int | None = None  # where it did so
    said: Message | None = None  # what it really returned or printed
    cheapest: float | None = None  # any route's least cost, if the estimate may have misled

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route) - 1

    @property
    def excess(self) -> float:
        """How much more the route costs than the cheapest, where that was measured."""
        return 0 if self.cheapest is None else round((self.cost or 0) - self.cheapest, 6)


class Halted(Exception):
    """Raised in place of the next event, by a search that stopped or crashed."""

    def __init__(self, outcome: Outcome, problem: Message | None, line: int | None) -> None:
        super().__init__(outcome, problem, line)  # which lets it be pickled
        self.outcome: Outcome = outcome
        self.problem = problem
        self.line = line


def ending_with(path: list[Cell] | None, maze: Maze, said: Said | None = None) -> Ending:
    """The ending of a search that returned `path`."""
    words = said.words if said else None
    if not path:
        return Ending(_OUTCOME_OF[said.found] if said else "no-route", said=words)
    route = np.array(path, np.int32)
    # Clipped, because someone else's route may leave the grid.
    entered = np.clip(route[1:], 0, (maze.rows - 1, maze.cols - 1))
    prices = maze.cost[entered[:, 0], entered[:, 1]]
    slanted = np.diff(route, axis=0).all(axis=1)
    straight, diagonal = int(prices[~slanted].sum()), int(prices[slanted].sum())
    cost = straight + diagonal * math.sqrt(2) if diagonal else straight
    return Ending("found", route, cost, said=words)
