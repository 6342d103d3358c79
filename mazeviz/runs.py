"""Starting a recording of any search: a built-in, a generator function, or a student's file."""

from typing import Protocol

from mazeviz.model.maze import Maze
from mazeviz.students.script import Script
from mazeviz.trace.starting import Algo, start_recording
from mazeviz.trace.trace import Trace

AnySearch = Algo | Script


class Recording(Protocol):
    @property
    def trace(self) -> Trace: ...
    @property
    def done(self) -> bool: ...
    def work(self, seconds: float) -> None: ...
    def finish(self) -> Trace: ...
    def close(self) -> None: ...


def start(maze: Maze, search: AnySearch, max_steps: int | None) -> Recording:
    if isinstance(search, Script):
        from mazeviz.students.recording import ScriptRecording  # most runs never need it

        return ScriptRecording(maze, search, max_steps)
    return start_recording(maze, search, max_steps)


def name_of(search: AnySearch) -> str:
    if isinstance(search, Script):
        return search.path.name
    return search if isinstance(search, str) else getattr(search, "__name__", "search")
