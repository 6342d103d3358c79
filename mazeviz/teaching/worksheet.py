"""A student's maze, small enough to trace by hand and worth tracing, and whether a table fits."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, NamedTuple

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.solvers.table import FIRST_PAIR, SOLVERS
from mazeviz.teaching.trace_table import Row, compact_rows, table_rows
from mazeviz.trace.event_stream import built_in_stream
from mazeviz.trace.recorder import Recorder
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message

TABLE_ROWS = 34
LARGEST_MAZE = (11, 13)  # rows and columns that can still be read on the page
WIDEST_FRONTIER = 18  # plain entries that a row across the whole page holds, in handwriting
_QUEUE_ROOM, _STACK_ROOM = 4, 8  # the same, for the usual two tables side by side
_SHAPE, _OPEN_CELLS, _FEWEST_STEPS = (4, 5), 13, 22
_MOST_STEPS, _MOST_TRIES = 10_000, 3000


class Task(NamedTuple):
    searches: Sequence[str] = FIRST_PAIR
    compact: bool = False
    rules: Mapping[str, Any] = {}  # the order and the options, for mazes that are made here

    def rows(self, trace: Trace) -> list[Row]:
        return list(compact_rows(trace) if self.compact else table_rows(trace))


class Sheet(NamedTuple):
    name: str
    traces: Sequence[Trace]


def make_sheet(name: str, seed: int, namesakes: int = 0, task: Task | None = None) -> Sheet:
    """`namesakes` counts the students of this name who already have a sheet."""
    random = Random(int.from_bytes(sha256(f"{seed} {namesakes} {name}".encode()).digest(), "big"))
    task = task or Task()
    is_usual = tuple(task.searches) == FIRST_PAIR and not task.rules
    has_costs = any("g" in SOLVERS[search].traits.values for search in task.searches)
    for tries in count() if is_usual else range(_MOST_TRIES):
        maze = _random_maze(random, has_costs=has_costs).replace(**task.rules)
        traces = _usual_pair(maze) if is_usual else _worth_tracing(maze, task, tries)
        if traces:
            return Sheet(name, traces)
    raise InputError(
        "sheet.none-fits" if task.compact else "sheet.try-compact", searches=list(task.searches)
    )


def traces_on(maze: Maze, task: Task) -> list[Trace]:
    """For the teacher's own maze. One that is too large is refused, with the reason."""
    if maze.rows > LARGEST_MAZE[0] or maze.cols > LARGEST_MAZE[1]:
        most = {"most_rows": LARGEST_MAZE[0], "most_cols": LARGEST_MAZE[1]}
        raise InputError("sheet.too-large", rows=maze.rows, cols=maze.cols, **most)
    traces = [_record(maze, search, _MOST_STEPS) for search in task.searches]
    for trace in traces:
        if misfit := _misfit(trace, task):
            raise InputError(misfit.key, search=trace.search.name, **misfit.values)
    return traces


def room_needed(trace: Trace) -> float:
    """For its longest frontier, in plain entries. One with a priority or a direction is wider."""
    search = trace.search
    extras = len(search.frontier.lowest_first) + search.traits.remembers_direction
    return trace.max_frontier * (1 + 0.35 * extras)


def _misfit(trace: Trace, task: Task) -> Message | None:
    rows = trace.expanded if task.compact else len(trace)
    if trace.outcome == "stopped":
        return Message("sheet.endless", steps=len(trace))
    if rows > TABLE_ROWS:
        is_saved = not task.compact and trace.expanded <= TABLE_ROWS
        key = "sheet.too-long-try-compact" if is_saved else "sheet.too-long"
        return Message(key, rows=rows, most=TABLE_ROWS, compact=trace.expanded)
    if room_needed(trace) > WIDEST_FRONTIER:
        return Message("sheet.too-wide", entries=trace.max_frontier)
    return None


def _random_maze(random: Random, *, has_costs: bool) -> Maze:
    cells = random.sample(range(_SHAPE[0] * _SHAPE[1]), _OPEN_CELLS)
    floor = np.zeros(_SHAPE, np.uint8)
    floor.flat[cells] = 1
    if has_costs:  # or else the cheapest route would be the shortest
        floor.flat[cells[2:6]] = random.choices(range(2, 6), k=4)
    return Maze(floor, divmod(cells[0], _SHAPE[1]), (divmod(cells[1], _SHAPE[1]),))


def _usual_pair(maze: Maze) -> list[Trace]:
    """The two find different routes, and DFS steps back, or the sheet would never ask for a pop."""
    bfs = _record(maze, FIRST_PAIR[0], TABLE_ROWS)
    if bfs.outcome != "found" or bfs.max_frontier > _QUEUE_ROOM or len(bfs) < _FEWEST_STEPS:
        return []
    dfs = _record(maze, FIRST_PAIR[1], TABLE_ROWS)
    fits = dfs.outcome == "found" and dfs.max_frontier <= _STACK_ROOM
    return [bfs, dfs] if fits and dfs.moves != bfs.moves and dfs.last.pops else []


def _worth_tracing(maze: Maze, task: Task, tries: int) -> list[Trace]:
    """Each search must leave its route at least once. The longer it takes, the less we ask."""
    fewest_moves, traces = max(2, 4 - tries // 100), []
    for search in task.searches:
        trace = _record(maze, search, 5 * TABLE_ROWS if task.compact else TABLE_ROWS)
        moves = trace.moves or 0
        if moves < fewest_moves or trace.last.pushes <= moves + 1 or _misfit(trace, task):
            return []
        traces.append(trace)
    return traces


def _record(maze: Maze, search: str, most_steps: int) -> Trace:
    return Recorder(maze, built_in_stream(maze, search), most_steps).finish()
