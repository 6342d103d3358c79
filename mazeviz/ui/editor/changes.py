"""Changes to a maze, each making a new one, and the history that undoes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mazeviz.model.cells import ALL_SIDES, BITS, Cell
from mazeviz.model.maze import Maze

Edge = tuple[Cell, Cell]  # two neighbours, the upper or left one first

_MOST_VERSIONS = 500
_MOST_CELLS = 40_000_000  # over all versions


def painted(maze: Maze, cells: Iterable[Cell], cost: int) -> Maze:
    """An endpoint is never walled over."""
    costs = maze.cost.copy()
    for cell in cells:
        if cost or (cell != maze.start and cell not in maze.goals):
            costs[cell] = cost
    return maze.replace(cost=costs, assumed=())


def has_wall(maze: Maze, edge: Edge) -> bool:
    return edge[1] not in maze.neighbors(edge[0])


def with_edges(maze: Maze, edges: Iterable[Edge], *, walled: bool) -> Maze:
    assert maze.passages is not None
    passages, costs = maze.passages.copy(), maze.cost.copy()
    for first, second in edges:
        for cell, way in zip((first, second), "EW" if first[0] == second[0] else "SN", strict=True):
            passages[cell] = (
                passages[cell] & (ALL_SIDES - BITS[way]) if walled else passages[cell] | BITS[way]
            )
            if not walled and not costs[cell]:  # a door into a solid cell makes it floor
                costs[cell] = 1
    return maze.replace(cost=costs, passages=passages, assumed=())


def with_endpoint(maze: Maze, goal: Cell | None, to: Cell) -> Maze:
    """Move `goal`, or the start if that is None. Onto a wall or an endpoint, nothing moves."""
    if not maze.is_open(to) or to == maze.start or to in maze.goals:
        return maze
    if goal is None:
        return maze.replace(start=to, assumed=())
    return maze.replace(
        goals=tuple(to if each == goal else each for each in maze.goals), assumed=()
    )


@dataclass(frozen=True)
class Version:
    maze: Maze
    file: Path | None  # that it is a version of; None for a new maze


class History:
    def __init__(self, first: Version) -> None:
        self._versions, self._index = [first], 0

    @property
    def now(self) -> Version:
        return self._versions[self._index]

    def add(self, version: Version, *, amend: bool = False) -> None:
        """`amend` replaces the latest version, so that a whole drag undoes as one."""
        first_replaced = self._index if amend else self._index + 1
        self._versions[first_replaced:] = [version]
        kept = max(2, min(_MOST_VERSIONS, _MOST_CELLS // version.maze.cost.size))
        del self._versions[:-kept]
        self._index = len(self._versions) - 1

    def move(self, direction: int) -> None:
        self._index = max(0, min(len(self._versions) - 1, self._index + direction))

    def rename(self, file: Path) -> None:
        old = self.now.file
        self._versions = [
            Version(each.maze, file) if each.file == old else each for each in self._versions
        ]
