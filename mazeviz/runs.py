"""Starting any kind of search: built in, a generator, a student's file, or its printed events."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Union

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import SOLVERS
from mazeviz.students.script import Script
from mazeviz.trace.event_log import log_generator
from mazeviz.trace.event_stream import built_in_stream
from mazeviz.trace.recorder import Recorder, step_budget
from mazeviz.trace.search_info import source_of
from mazeviz.trace.trace import Trace

if TYPE_CHECKING:  # the rest of students/ is large, and most runs never need it
    from mazeviz.students.event_lines import Replay

Algo = str | Callable[[Maze], Search]
AnySearch = Union[Algo, Script, "Replay"]


class Run(Protocol):
    """A search that is being recorded. Its trace grows as it works."""

    @property
    def trace(self) -> Trace: ...
    @property
    def done(self) -> bool: ...
    def work(self, seconds: float) -> None: ...
    def finish(self) -> Trace: ...
    def close(self) -> None: ...


def start_run(
    maze: Maze,
    search: AnySearch,
    max_steps: int | None = None,
    *,
    as_it_is: bool = False,
    lines: bool = False,
) -> Run:
    """`as_it_is`: `maze` is the one that `own_maze_of` gave, so nothing need be swapped.

    `lines`: the trace is to have its `stops`, if the search is in Python.
    """
    search = next((name for name, solver in SOLVERS.items() if solver.search is search), search)
    if isinstance(search, str):
        return Recorder(maze, built_in_stream(maze, search, lines=lines), max_steps)
    if callable(search):
        log = log_generator(search, maze, step_budget(maze, max_steps), lines=lines)
        return Recorder(maze, log.stream(name_of(search), partial(source_of, search)), max_steps)
    if not isinstance(search, Script):
        return search.recorder(maze)
    from mazeviz.students.recording import ScriptRecording

    return ScriptRecording(maze, search, max_steps, as_it_is=as_it_is, lines=lines)


def own_maze_of(search: AnySearch | None) -> Maze | None:
    """The maze that comes with a student's program, or with its events."""
    if search is None or isinstance(search, str) or callable(search):
        return None
    if not isinstance(search, Script):
        return search.maze
    from mazeviz.students.recording import own_maze

    return own_maze(search)


def name_of(search: AnySearch) -> str:
    if isinstance(search, str):
        return search
    return getattr(search, "__name__", "search") if callable(search) else search.name


def source_files_of(search: AnySearch) -> list[Path]:
    """Those that are run afresh for each recording."""
    return search.files() if isinstance(search, Script) else []
