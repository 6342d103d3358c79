"""What a recorder pulls from: a running search, with the source line of each event."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from operator import attrgetter
from pathlib import Path
from typing import Any

from mazeviz.model.events import Search
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import SOLVERS, checked_algo
from mazeviz.trace.trace import Outcome, SearchInfo, Source
from mazeviz.wording import Message


class Halted(Exception):
    """Raised by a stream whose search stopped or crashed."""

    def __init__(self, outcome: Outcome, problem: Message | None, line: int | None) -> None:
        super().__init__(outcome, problem, line)  # which lets it be pickled
        self.outcome: Outcome = outcome
        self.problem = problem
        self.line = line


@dataclass
class EventStream:
    search: SearchInfo
    events: Search
    lines: Iterator[int]  # read once after each event


def built_in_stream(maze: Maze, name: str) -> EventStream:
    solver = SOLVERS[checked_algo(name)]
    search: Any = solver.search(maze)
    # A frame works f_lineno out afresh at each read; its bytecode offset and a table are quicker.
    line_at = [line for start, end, line in search.gi_code.co_lines() for _ in range(start, end)]
    lines = map(line_at.__getitem__, map(attrgetter("f_lasti"), repeat(search.gi_frame)))
    source = partial(source_of, solver.search)
    return EventStream(
        SearchInfo(solver.name, solver.frontier, source, solver.shows, True), search, lines
    )


def source_of(function: Callable[..., object]) -> Source:
    name = getattr(function, "__name__", "search")
    try:
        lines, _ = inspect.findsource(function)
        return Source(Path(inspect.getfile(function)).name, "".join(lines), name)
    except (OSError, TypeError):  # typed at a prompt, so there is no file to show
        return Source("", "", name)
