"""The heuristics, each a distance across an empty grid, and the nearest of many goals by one."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell

# Roots are cut to 32 binary places. Sums of them are then exact, so equal routes always tie.
_PLACES = 2**32
DIAGONAL_FACTOR = round(math.sqrt(2) * _PLACES) / _PLACES

Heuristic = Callable[[Any, Any], Any]  # of the rows and the columns to go: numbers, or arrays
_TILE = 16  # cells a side


def manhattan(down: Any, across: Any) -> Any:
    return down + across


def chebyshev(down: Any, across: Any) -> Any:
    return (down + across + abs(down - across)) // 2  # the larger, of arrays too


def octile(down: Any, across: Any) -> Any:
    straight = abs(down - across)
    return straight + DIAGONAL_FACTOR * (chebyshev(down, across) - straight)


def euclidean(down: Any, across: Any) -> Any:
    root = (np.hypot(down, across) * _PLACES).round() / _PLACES
    return np.where(down == across, down * DIAGONAL_FACTOR, root)[()]


def zero(down: Any, across: Any) -> Any:
    return 0 * (down + across)  # of the same shape


HEURISTICS: dict[str, Heuristic] = {
    each.__name__: each for each in (manhattan, octile, euclidean, chebyshev, zero)
}


def usual_heuristic(*, diagonal: bool) -> str:
    """The closest that never overestimates."""
    return "octile" if diagonal else "manhattan"


def steepness(heuristic: str, *, diagonal: bool) -> float:
    """The most that the estimate can fall in one move, for each unit that the move costs."""
    distance = HEURISTICS[heuristic]
    return float(max(distance(0, 1), distance(1, 1) / DIAGONAL_FACTOR if diagonal else 0))


class NearestGoal:
    """Estimates are worked out a tile at a time, from the few goals that could be nearest to it."""

    def __init__(self, goals: Sequence[Cell], distance: Heuristic) -> None:
        self._rows, self._cols = np.array(goals, np.int32).T.copy()
        self._distance = distance
        self._tiles: dict[Cell, list[list[float]]] = {}

    def estimate(self, cell: Cell) -> float:
        row, col = cell
        place = row // _TILE, col // _TILE
        tile = self._tiles.get(place) or self._tiles.setdefault(place, self._tile(*place))
        return tile[row % _TILE][col % _TILE]

    def _tile(self, down: int, across: int) -> list[list[float]]:
        rows, cols = (np.arange(_TILE, dtype=np.int32) + at * _TILE for at in (down, across))
        middle = _TILE // 2
        gaps = abs(self._rows - rows[middle]), abs(self._cols - cols[middle])
        from_middle = self._distance(*gaps)
        # No cell of the tile is further from its middle than `reach`.
        reach = self._distance(middle, middle)
        near = np.flatnonzero(from_middle <= from_middle.min() + 2 * reach)
        near = near if reach else near[:1]
        gaps = abs(self._rows[near] - rows[:, None, None]), abs(self._cols[near] - cols[:, None])
        estimates: list[list[float]] = np.min(self._distance(*gaps), axis=2).tolist()
        return estimates
