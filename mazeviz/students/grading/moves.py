"""Which moves a program's task allows, as its runs show, and the truth of a maze under them."""

from collections.abc import Sequence
from enum import Enum

from mazeviz.model.cells import Cell
from mazeviz.model.events import Push
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import FIRST_PAIR
from mazeviz.students.running.run import Run
from mazeviz.students.swapping.mazes import (
    EIGHT_WAYS,
    RIGHT_AND_DOWN,
    STRAIGHT,
    distances,
    floor_of,
)
from mazeviz.students.swapping.probing import trespasses
from mazeviz.trace.event_stream import built_in_stream
from mazeviz.trace.recorder import Recorder


class Moves(Enum):
    FOUR = STRAIGHT
    EIGHT = EIGHT_WAYS
    TWO = RIGHT_AND_DOWN

    def fewest(self, maze: Maze) -> frozenset[int] | None:
        """Empty if there is no route. None if that depends on whether corners may be cut."""
        goal = maze.goals[0]
        least = distances(floor_of(maze), maze.start, self.value).get(goal)
        if least is None or self is not Moves.EIGHT:
            return frozenset([] if least is None else [least])
        strict = maze.replace(diagonal=True)
        most = Recorder(strict, built_in_stream(strict, FIRST_PAIR[0])).finish().moves
        return None if most is None else frozenset(range(least, most + 1))


def moves_of(runs: Sequence[Run]) -> Moves:
    """One missing direction is a fault. Missing both north and west is another task."""
    if sum(_steps_only_a_diagonal_explains(run) for run in runs if not trespasses(run)) > 1:
        return Moves.EIGHT
    left_some = False
    for run in runs:
        floor = floor_of(run.maze)
        reach = set(distances(floor, run.maze.start, Moves.TWO.value))
        if not run.cells & floor <= reach:
            return Moves.FOUR
        has_exhausted = run.cells & floor == reach and len(reach) > 2 and not run.failure_in_search
        left_some |= (
            has_exhausted
            and len(distances(floor, run.maze.start)) > len(reach)
            and run.maze.goals[0] not in reach
        )
    return Moves.TWO if left_some else Moves.FOUR


def _steps_only_a_diagonal_explains(run: Run) -> int:
    seen: set[Cell] = {run.maze.start}
    count = 0
    for event in run.log.events:
        if isinstance(event, Push) and event.cell not in seen and run.maze.is_open(event.cell):
            beside = [
                (event.cell[0] + down, event.cell[1] + right) in seen for down, right in EIGHT_WAYS
            ]
            if any(beside[4:]) and not any(beside[:4]):
                count += 1
            seen.add(event.cell)
    return count
