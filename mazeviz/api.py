"""The public functions."""

import os

from mazeviz.formats.loading import load_maze
from mazeviz.model.maze import Maze
from mazeviz.runs import Algo, start_run
from mazeviz.solvers.table import DEFAULT_SEARCH, SOLVERS
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError


def load(path: str | os.PathLike[str]) -> Maze:
    """Read a maze file, or a bundled lesson by name. Bad input raises a ValueError."""
    return load_maze(os.fspath(path))


def record(
    maze: Maze,
    algo: Algo = DEFAULT_SEARCH,
    *,
    order: str | None = None,
    diagonal: bool | None = None,
    max_steps: int | None = None,
    heuristic: str | None = None,
    weight: float | None = None,
    ties: str | None = None,
    cut_corners: bool | None = None,
) -> Trace:
    """Run a named search, or your own generator function, to its end or the step budget."""
    _check_arguments(maze, algo)
    rules = {"order": order, "diagonal": diagonal, "cut_corners": cut_corners}
    options = {"heuristic": heuristic, "weight": weight, "ties": ties}
    if given := {name: value for name, value in (rules | options).items() if value is not None}:
        maze = maze.replace(**given)
    return start_run(maze, algo, max_steps).finish()


def show(maze: Maze, algo: Algo = DEFAULT_SEARCH) -> None:
    """Open the window on `maze`, and return when it is closed. With no screen, RuntimeError."""
    from mazeviz.ui.window import show_maze

    _check_arguments(maze, algo)
    show_maze(maze, algo)


class _WrongType(InputError, TypeError):
    pass


def _check_arguments(maze: object, algo: object) -> None:
    if not isinstance(maze, Maze):
        raise _WrongType("error.not-a-maze", given=type(maze).__name__)
    if not isinstance(algo, str) and not callable(algo):
        raise _WrongType("error.not-a-search", given=type(algo).__name__, known=list(SOLVERS))
