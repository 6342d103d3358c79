"""Starting a recording of a named search or of a generator function."""

from collections.abc import Callable
from functools import partial

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import SOLVERS
from mazeviz.trace.event_log import log_generator
from mazeviz.trace.event_stream import built_in_stream, source_of
from mazeviz.trace.recorder import Recorder, step_budget

Algo = str | Callable[[Maze], Search]


def start_recording(maze: Maze, algo: Algo, max_steps: int | None = None) -> Recorder:
    algo = next((name for name, solver in SOLVERS.items() if solver.search is algo), algo)
    if isinstance(algo, str):
        return Recorder(maze, built_in_stream(maze, algo), max_steps)
    log = log_generator(algo, maze, step_budget(maze, max_steps))
    stream = log.stream(getattr(algo, "__name__", "search"), partial(source_of, algo))
    return Recorder(maze, stream, max_steps)
