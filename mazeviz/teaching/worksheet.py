"""Choosing a student's own maze: small enough to trace by hand, and worth tracing."""

from hashlib import sha256
from random import Random
from typing import NamedTuple

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.solvers.table import FIRST_PAIR
from mazeviz.trace.event_stream import built_in_stream
from mazeviz.trace.recorder import Recorder
from mazeviz.trace.trace import Trace

TABLE_ROWS = 34
_QUEUE_ROOM, _STACK_ROOM = 4, 8  # entries that a row has room for, in handwriting
_SHAPE, _OPEN_CELLS, _FEWEST_STEPS = (4, 5), 13, 22


class Sheet(NamedTuple):
    name: str
    bfs: Trace
    dfs: Trace


def make_sheet(name: str, seed: int, namesakes: int = 0) -> Sheet:
    """`namesakes` counts the students of this name who already have a sheet."""
    random = Random(int.from_bytes(sha256(f"{seed} {namesakes} {name}".encode()).digest(), "big"))
    while True:
        cells = random.sample(range(_SHAPE[0] * _SHAPE[1]), _OPEN_CELLS)
        floor = np.zeros(_SHAPE, np.uint8)
        floor.flat[cells] = 1
        maze = Maze(floor, divmod(cells[0], _SHAPE[1]), (divmod(cells[1], _SHAPE[1]),))
        bfs = _record(maze, FIRST_PAIR[0])
        if _fits(bfs, _QUEUE_ROOM) and len(bfs) >= _FEWEST_STEPS:
            dfs = _record(maze, FIRST_PAIR[1])
            # DFS must step back at least once, or the sheet would never ask for a pop.
            if _fits(dfs, _STACK_ROOM) and dfs.moves != bfs.moves and dfs.last.pops:
                return Sheet(name, bfs, dfs)


def _record(maze: Maze, search: str) -> Trace:
    return Recorder(maze, built_in_stream(maze, search), TABLE_ROWS).finish()


def _fits(trace: Trace, room: int) -> bool:
    return trace.outcome == "found" and trace.max_frontier <= room
