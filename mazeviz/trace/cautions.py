"""What a viewer should be told about the options that a built-in search runs under."""

from heapq import heappop, heappush

from mazeviz.model.cells import Cell
from mazeviz.model.estimates import steepness
from mazeviz.model.maze import Maze
from mazeviz.model.options import OPTIONS, options_in
from mazeviz.model.traits import Traits
from mazeviz.wording import Message

_MOST_CELLS = 20_000  # that are searched for an overestimate


def weight_for(maze: Maze, traits: Traits) -> float:
    """What the search multiplies the estimate by; 0 if it uses none."""
    if "heuristic" not in traits.options:
        return 0
    return maze.weight if "weight" in traits.options else 1


def is_too_steep(maze: Maze, traits: Traits) -> bool:
    """Whether the estimate could fall by more than a move costs. If not, it never overestimates."""
    return weight_for(maze, traits) * steepness(maze.heuristic_in_use, diagonal=maze.diagonal) > 1


def cautions_for(maze: Maze, traits: Traits) -> tuple[Message, ...]:
    unread = [
        Message("caution.unread", key=key, value=maze.header[key][:40])
        for name in traits.options
        if (key := OPTIONS[name].key) in maze.header and name not in options_in(maze.header)
    ]
    found = _overestimate(maze, weight_for(maze, traits)) if is_too_steep(maze, traits) else None
    return (*unread, found) if found else tuple(unread)


def _overestimate(maze: Maze, weight: float) -> Message | None:
    """Search backwards from the goals, for a cell whose true cost is under its estimate."""
    waiting: list[tuple[float, Cell]] = [(0, goal) for goal in maze.goals]
    settled: set[Cell] = set()
    while waiting:
        cost, cell = heappop(waiting)
        if cell in settled:
            continue
        settled.add(cell)
        if cost and (estimate := weight * maze.estimate(cell)) > cost + 1e-6:
            return Message("caution.overestimates", cell=cell, estimate=estimate, cost=cost)
        if len(settled) > _MOST_CELLS + len(maze.goals):
            return Message("caution.may-overestimate")
        for near in maze.neighbors(cell):
            heappush(waiting, (cost + maze.price(near, cell), near))
    return None
