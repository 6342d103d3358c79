"""Starting any kind of search: a built-in, a generator function, or a student's file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Union

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import SOLVERS
from mazeviz.trace.event_log import log_generator
from mazeviz.trace.event_stream import built_in_stream
from mazeviz.trace.recorder import Recorder, step_budget
from mazeviz.trace.search_info import source_of
from mazeviz.trace.trace import Trace

if TYPE_CHECKING:  # students/ is large, and most runs never need it
    from mazeviz.students.script import Script

Algo = str | Callable[[Maze], Search]
AnySearch = Union[Algo, "Script"]


class Run(Protocol):
    """A search that is being recorded. Its trace grows as it works."""

    @property
    def trace(self) -> Trace: ...
    @property
    def done(self) -> bool: ...
    def work(self, seconds: float) -> None: ...
    def finish(self) -> Trace: ...
    def close(self) -> None: ...


def start_run(maze: Maze, search: AnySearch, max_steps: int | None = None) -> Run:
    search = next((name for name, solver in SOLVERS.items() if solver.search is search), search)
    if isinstance(search, str):
        return Recorder(maze, built_in_stream(maze, search), max_steps)
    if callable(search):
        log = log_generator(search, maze, step_budget(maze, max_steps))
        return Recorder(maze, log.stream(name_of(search), partial(source_of, search)), max_steps)
    from mazeviz.students.recording import ScriptRecording

    return ScriptRecording(maze, search, max_steps)


def name_of(search: AnySearch) -> str:
    if isinstance(search, str):
        return search
    return getattr(search, "__name__", "search") if callable(search) else search.path.name


def source_file_of(search: AnySearch) -> Path | None:
    """The file that is run afresh for each recording, if there is one."""
    return None if isinstance(search, str) or callable(search) else search.path
