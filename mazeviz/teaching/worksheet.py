"""Choosing a student's own maze: small enough to trace by hand, and worth tracing."""

from hashlib import sha256
from random import Random
from typing import NamedTuple

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.trace.starting import start_recording
from mazeviz.trace.trace import Trace

TABLE_ROWS = 34
FRONTIER_ROOM = {"bfs": 4, "dfs": 8}  # entries that a row has room for, in handwriting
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
        bfs = start_recording(maze, "bfs", TABLE_ROWS).finish()
        if _fits(bfs) and len(bfs) >= _FEWEST_STEPS:
            dfs = start_recording(maze, "dfs", TABLE_ROWS).finish()
            # DFS must step back at least once, or the sheet would never ask for a pop.
            if _fits(dfs) and dfs.moves != bfs.moves and dfs.columns.pop_steps:
                return Sheet(name, bfs, dfs)


def _fits(trace: Trace) -> bool:
    return trace.outcome == "found" and trace.max_frontier <= FRONTIER_ROOM[trace.search.name]
