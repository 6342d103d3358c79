"""The one table that names the searches. Its order gives the number keys."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from mazeviz.events import Search
from mazeviz.maze import Maze
from mazeviz.solvers.backtrack import backtrack
from mazeviz.solvers.bfs import bfs
from mazeviz.solvers.dfs import dfs
from mazeviz.wording import InputError


class Frontier(Enum):
    QUEUE = "queue"
    STACK = "stack"
    ROUTE = "route"  # a stack that is the current route, so its top is the current cell
    PRIORITY = "priority"
    OTHER = "other"  # someone else's solver, whose pops follow none of these


@dataclass(frozen=True)
class Solver:
    name: str
    search: Callable[[Maze], Search]
    frontier: Frontier
    shows: tuple[str, ...] = ()  # what each frontier entry shows beside its cell


SOLVERS = {
    solver.name: solver
    for solver in (
        Solver("bfs", bfs, Frontier.QUEUE),
        Solver("dfs", dfs, Frontier.ROUTE),
        Solver("backtrack", backtrack, Frontier.ROUTE, ("direction",)),
    )
}


def checked_algo(name: str) -> str:
    if name.lower() not in SOLVERS:
        raise InputError("error.algo", name=name, known=list(SOLVERS))
    return name.lower()
