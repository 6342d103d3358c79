"""Which moves a program's task allows, as its runs show, and the truth of a maze under them."""

import ast
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.solvers.table import FIRST_PAIR
from mazeviz.students.reading.names import Topic
from mazeviz.students.reading.program import Program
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
    TWO = auto()  # right and down
    FOUR = auto()
    EIGHT = auto()  # whether it may cut corners is not known
    EIGHT_THROUGH_GAPS = auto()  # even between two walls

    @property
    def is_diagonal(self) -> bool:
        return self in (Moves.EIGHT, Moves.EIGHT_THROUGH_GAPS)

    @property
    def steps(self) -> Sequence[Cell]:
        if self.is_diagonal:
            return EIGHT_WAYS
        return RIGHT_AND_DOWN if self is Moves.TWO else STRAIGHT

    def fewest(self, maze: Maze) -> frozenset[int] | None:
        """Empty if there is no route. None if that depends on whether corners may be cut."""
        goal = maze.goals[0]
        least = distances(floor_of(maze), maze.start, self.steps).get(goal)
        if least is None or self is not Moves.EIGHT:
            return frozenset([] if least is None else [least])
        strict = maze.replace(diagonal=True)
        most = Recorder(strict, built_in_stream(strict, FIRST_PAIR[0])).finish().moves
        return None if most is None else frozenset(range(least, most + 1))


def moves_of(runs: Sequence[Run], program: Program) -> Moves:
    """One missing direction is a fault. Missing both north and west is another task."""
    slants = [each for run in runs if not trespasses(run) for each in _diagonal_steps(run)]
    if len(slants) > 1:
        return Moves.EIGHT_THROUGH_GAPS if sum(slants) > 1 else Moves.EIGHT
    search = runs[0].setup.target.function if runs else None
    if any(map(_is_a_table_of_all_ways, map(program.literal, program.reached_from(search)))):
        return Moves.FOUR
    left_some = False
    for run in runs:
        floor = floor_of(run.maze)
        reach = set(distances(floor, run.maze.start, RIGHT_AND_DOWN))
        if not run.cells & floor <= reach:
            return Moves.FOUR
        has_exhausted = run.cells & floor | {run.maze.start} == reach and not run.failure_in_search
        left_some |= (
            has_exhausted
            and len(distances(floor, run.maze.start)) > len(reach)
            and run.maze.goals[0] not in reach
        )
    return Moves.TWO if left_some and any(len(run.cells) > 2 for run in runs) else Moves.FOUR


def has_weights_of_its_own(program: Program) -> bool:
    """By a name, or by a table with a price for each direction."""
    return any(map(Topic.COSTS.fits, program.used_names)) or any(
        len(prices) in (4, 8) and len(set(prices)) > 1 and min(prices) > 0
        for prices in map(partial(_prices_in, program), program.nodes)
    )


def _prices_in(program: Program, table: ast.AST) -> list[float]:
    """As in `{"up": 3, ...}` or `[(-1, 0, 3), ...]`."""
    if isinstance(table, ast.Dict):
        values = list(map(program.literal, table.values))
    else:
        rows = map(program.literal, getattr(table, "elts", ()))
        values = [row[-1] for row in rows if isinstance(row, list) and len(row) > 2]
    return [each for each in values if isinstance(each, int | float)]


def _is_a_table_of_all_ways(value: object) -> bool:
    """As in `[-1, 1, 0, 0]`, or a list of the four pairs."""
    if not isinstance(value, list | tuple) or len(value) != len(STRAIGHT):
        return False
    pairs = [tuple(each) for each in value if isinstance(each, list | tuple)]
    return all(each in value for each in (-1, 0, 1)) or all(each in pairs for each in STRAIGHT)


def _diagonal_steps(run: Run) -> Iterator[bool]:
    """For each push that only a diagonal move explains: whether it went between two walls."""
    seen, is_open = {run.maze.start}, run.maze.is_open
    for row, col in run.pushed:
        if not run.maze.contains((row, col)):
            seen.add((row, col))  # index -1 lets it come back in anywhere
        elif (row, col) not in seen and is_open((row, col)):
            ways = [
                (down, right) for down, right in EIGHT_WAYS if (row + down, col + right) in seen
            ]
            if ways and set(ways).isdisjoint(STRAIGHT):
                sides = (((row + down, col), (row, col + right)) for down, right in ways)
                yield not any(is_open(side) for pair in sides for side in pair)
            seen.add((row, col))
