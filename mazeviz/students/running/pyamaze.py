"""What a program that imports pyamaze gets: the same names, with our maze and no window."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

import numpy as np

from mazeviz.formats.loading import load_file
from mazeviz.generators.kruskal import kruskal
from mazeviz.generators.rooms import beside
from mazeviz.model.cells import BITS, Cell, direction_between
from mazeviz.model.maze import Maze
from mazeviz.students.running.stand_ins import StandIn


@dataclass
class World:
    """One run's use of pyamaze."""

    folder: Path
    given: Maze | None  # to stand for whichever maze the program asks for
    made: Maze | None = None  # the first that it looked into. The start is only pyamaze's usual one
    is_random: bool = False  # it was ours to make up
    traced: list[Any] = field(default_factory=list)  # the paths that it asked to have drawn


def pyamaze_module(world: World) -> ModuleType:
    # These names and arguments are pyamaze's own. It counts rows and columns from 1.
    class maze(StandIn):
        def __init__(self, rows: int = 10, cols: int = 10) -> None:
            self.rows, self.cols = world.given.cost.shape if world.given else (rows, cols)
            self.markCells: list[Cell] = []
            self._made: Maze | None = None
            self._map: dict[Cell, dict[str, int]] = {}
            if world.given:
                self.CreateMaze()

        def CreateMaze(
            self, x: int = 1, y: int = 1, pattern: Any = None, loopPercent: float = 0,
            saveMaze: bool = False, loadMaze: str | None = None, theme: Any = None,
        ) -> None:  # fmt: skip
            file = world.folder / loadMaze if loadMaze else None
            made = world.given or _own_maze(self.rows, self.cols, (x - 1, y - 1), loopPercent, file)
            world.is_random = not world.given and not (file and file.is_file())
            self._made, (self.rows, self.cols) = made, made.cost.shape
            self._goal = made.goals[0][0] + 1, made.goals[0][1] + 1
            self.grid = [(row + 1, col + 1) for col in range(made.cols) for row in range(made.rows)]
            exits = made.exits.tolist()
            self._map = {
                (row, col): {way: min(1, exits[row - 1][col - 1] & BITS[way]) for way in "EWNS"}
                for row, col in self.grid
            }

        @property
        def maze_map(self) -> dict[Cell, dict[str, int]]:
            world.made = world.made or self._made
            return self._map

        def tracePath(self, d: dict[Any, Any], *_: Any, **__: Any) -> None:
            world.traced += d.values()

    class agent(StandIn):
        def __init__(self, parentMaze: maze, x: int = 0, y: int = 0, *_: Any, **named: Any) -> None:
            self.x, self.y = self.position = x or parentMaze.rows, y or parentMaze.cols
            self.goal = named.get("goal") or parentMaze._goal  # noqa: SLF001

    module = ModuleType("pyamaze")
    vars(module).update(maze=maze, agent=agent, COLOR=StandIn(), textLabel=StandIn())
    return module


def _own_maze(rows: int, cols: int, goal: Cell, loop_percent: float, file: Path | None) -> Maze:
    if file and file.is_file():
        return load_file(file).maze.replace(goals=(goal,), assumed=())
    random, passages = Random(0), np.zeros((rows, cols), np.uint8)
    doors = list(kruskal(rows, cols, random))
    for room in np.ndindex(rows, cols):
        if random.random() < loop_percent / 300:
            doors.append(
                ((room[0], room[1]), random.choice(beside((room[0], room[1]), rows, cols)))
            )
    for door in doors:
        for room, near in (door, door[::-1]):
            passages[room] |= BITS[direction_between(room, near) or ""]
    return Maze(np.ones_like(passages), (rows - 1, cols - 1), (goal,), passages=passages)
