"""Starting a recording of a named search or of a generator function."""

from collections.abc import Callable
from functools import partial

from mazeviz.events import Search
from mazeviz.maze import Maze
from mazeviz.solvers.table import SOLVERS
from mazeviz.trace.feed import built_in_feed, source_of
from mazeviz.trace.recorder import Recorder, step_budget
from mazeviz.trace.tape import tape_generator

Algo = str | Callable[[Maze], Search]


def start_recording(maze: Maze, algo: Algo, max_steps: int | None = None) -> Recorder:
    algo = next((name for name, solver in SOLVERS.items() if solver.search is algo), algo)
    if isinstance(algo, str):
        return Recorder(maze, built_in_feed(maze, algo), max_steps)
    tape = tape_generator(algo, maze, step_budget(maze, max_steps))
    feed = tape.feed(getattr(algo, "__name__", "search"), partial(source_of, algo))
    return Recorder(maze, feed, max_steps)
