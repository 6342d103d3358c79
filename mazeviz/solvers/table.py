"""The one table that names the searches. Its order gives the number keys."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.astar import astar
from mazeviz.solvers.backtrack import backtrack
from mazeviz.solvers.bfs import bfs
from mazeviz.solvers.dfs import dfs
from mazeviz.solvers.dfs_stack import dfs_stack
from mazeviz.solvers.dijkstra import dijkstra
from mazeviz.solvers.greedy import greedy
from mazeviz.solvers.stack_swap import stack_swap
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
        Solver("dfs-stack", dfs_stack, Frontier.STACK),
        Solver("stack-swap", stack_swap, Frontier.STACK),
        Solver("dijkstra", dijkstra, Frontier.PRIORITY, ("g",)),
        Solver("greedy", greedy, Frontier.PRIORITY, ("h",)),
        Solver("astar", astar, Frontier.PRIORITY, ("g", "h", "f")),
    )
}


def checked_algo(name: str) -> str:
    if name.lower() not in SOLVERS:
        raise InputError("error.algo", name=name, known=list(SOLVERS))
    return name.lower()
