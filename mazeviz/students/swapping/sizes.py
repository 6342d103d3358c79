"""Which sizes of maze a program can take."""

from dataclasses import replace
from itertools import product
from math import prod

from mazeviz.model.maze import Maze
from mazeviz.students.following.meter import Cause
from mazeviz.students.running.run import Run
from mazeviz.students.running.runner import Runner
from mazeviz.students.swapping.handover import Handover
from mazeviz.students.swapping.mazes import (
    RIGHT_AND_DOWN,
    STRAIGHT,
    MazeMaker,
    distances,
    floor_of,
    shut,
)
from mazeviz.students.swapping.probing import Probed, Trust, probe, trespasses, try_maze

_LONGEST = 13  # longer than any side in the battery
_LONG_SHAPES = (4, _LONGEST), (_LONGEST, 4)


def takes_any_size(runner: Runner, handover: Handover) -> bool:
    """Whether it gets to every cell of a wide maze and of a tall one, with no goal to stop at."""
    maker = MazeMaker(handover.task, 5)
    for shape in () if handover.task.shape else _LONG_SHAPES:
        maze = max((shut(maker.winding(shape, 0)) for _ in range(8)), key=_span)
        run = try_maze(runner, handover, maze)
        if run.stopped_for in (Cause.STEPS, Cause.SLOW):
            break  # no size explains that, in a maze without loops
        if not _met_every_cell(run):
            return False
    return True


def within_its_size(runner: Runner, probed: Probed) -> Probed:
    """A search that has no maze of its own may still be written for one size, as in `r < 10`."""
    handover, sides = probed.handover, runner.sites.written_sides
    if not sides or probed.trust < Trust.BEGINS or trespasses(probed.runs[0]):
        return probed
    if takes_any_size(runner, handover):
        return probed
    small = [side for side in sides if side <= _LONGEST][:2]
    lengths = {side + more for side in small for more in (0, 1)}
    for shape in sorted(
        product(lengths, lengths), key=lambda shape: (prod(shape), shape), reverse=True
    ):
        task = replace(handover.task, shape=shape, square=False)
        sized, room = replace(handover, task=task), MazeMaker(task, 5).scattered(shape, 0)
        if _met_every_cell(try_maze(runner, sized, shut(room))):
            return probe(runner, sized)
    # Inside an outer wall, it never comes to a bound that lies beyond our mazes.
    walled = replace(handover, task=replace(handover.task, walled=True))
    has_free_ends = not (handover.task.start or handover.task.goal)
    if not small and has_free_ends and takes_any_size(runner, walled):
        return probe(runner, walled)
    return probed


def _met_every_cell(run: Run) -> bool:
    start, floor = run.maze.start, floor_of(run.maze)
    reaches = [set(distances(floor, start, each)) for each in (STRAIGHT, RIGHT_AND_DOWN)]
    met = run.cells & floor | {start}
    is_out_of_range = run.failure_in_search and run.failure_in_search.kind is IndexError
    return not is_out_of_range and (met >= reaches[0] or (met == reaches[1] and len(met) > 4))


def _span(maze: Maze) -> tuple[int, int]:
    reach = distances(floor_of(maze), maze.start)
    return max(map(max, reach)), len(reach)
