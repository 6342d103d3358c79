"""The one table that names the searches. Its order gives the number keys."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mazeviz.model.events import Search
from mazeviz.model.frontiers import (
    BY_TIES,
    CALL_STACK,
    PRIORITY_QUEUE,
    QUEUE,
    ROUTE_STACK,
    STACK,
    TWO_QUEUES,
    FrontierKind,
)
from mazeviz.model.maze import Maze
from mazeviz.model.traits import Traits
from mazeviz.solvers.astar import astar
from mazeviz.solvers.backtrack import backtrack
from mazeviz.solvers.bfs import bfs
from mazeviz.solvers.bi_bfs import bi_bfs
from mazeviz.solvers.dfs import dfs
from mazeviz.solvers.dfs_recursive import dfs_recursive
from mazeviz.solvers.dfs_stack import dfs_stack
from mazeviz.solvers.dijkstra import dijkstra
from mazeviz.solvers.greedy import greedy
from mazeviz.solvers.iddfs import iddfs
from mazeviz.solvers.stack_swap import stack_swap
from mazeviz.wording import InputError


@dataclass(frozen=True)
class Solver:
    name: str
    search: Callable[[Maze], Search]
    frontier: FrontierKind
    traits: Traits = field(default_factory=Traits)

    def frontier_on(self, maze: Maze) -> FrontierKind:
        return BY_TIES[maze.ties] if "ties" in self.traits.options else self.frontier


SOLVERS = {
    solver.name: solver
    for solver in (
        Solver("bfs", bfs, QUEUE),
        Solver("dfs", dfs, ROUTE_STACK),
        Solver(
            "backtrack",
            backtrack,
            ROUTE_STACK,
            Traits(remembers_direction=True, forgets_cells=True),
        ),
        Solver("dfs-stack", dfs_stack, STACK, Traits(pushes_in_reverse=True)),
        Solver("stack-swap", stack_swap, STACK),
        Solver(
            "dijkstra",
            dijkstra,
            PRIORITY_QUEUE,
            Traits(("g",), priority="g", on_grid="g", options=("ties",)),
        ),
        Solver(
            "greedy",
            greedy,
            PRIORITY_QUEUE,
            Traits(("h",), priority="h", on_grid="h", options=("heuristic", "ties")),
        ),
        Solver(
            "astar",
            astar,
            PRIORITY_QUEUE,
            Traits(
                ("g", "h", "f"), priority="f", on_grid="g", options=("heuristic", "weight", "ties")
            ),
        ),
        Solver(
            "dfs-recursive",
            dfs_recursive,
            CALL_STACK,
            Traits(remembers_direction=True, calls="visit"),
        ),
        Solver("iddfs", iddfs, ROUTE_STACK, Traits(has_rounds=True)),
        Solver("bi-bfs", bi_bfs, TWO_QUEUES),
    )
}
OTHER_NAMES = {"ucs": "dijkstra"}
DEFAULT_SEARCH = "bfs"
FIRST_PAIR = ("bfs", "dfs")  # what a course compares first


def checked_algo(name: str) -> str:
    known = OTHER_NAMES.get(name.lower(), name.lower())
    if known not in SOLVERS:
        raise InputError("error.algo", name=name, known=[*SOLVERS, *OTHER_NAMES])
    return known
