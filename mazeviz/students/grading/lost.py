"""A contest program so broken that its walls cannot be told from its floor.

It is tried in an empty room, spelt both ways. If it crosses neither, the spelling is no excuse.
"""

import ast
from dataclasses import replace

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.students.grading.faults import at_end, crash_in
from mazeviz.students.grading.report import Finding, Report
from mazeviz.students.running.run import Run
from mazeviz.students.running.runner import Runner
from mazeviz.students.swapping.assumptions import assumptions
from mazeviz.students.swapping.guessing.spellings import compared_symbols
from mazeviz.students.swapping.handover import Door, Handover
from mazeviz.students.swapping.probing import try_maze
from mazeviz.students.swapping.task import CORNERS
from mazeviz.wording import Message

_SIDE = 5


def lost_in_a_room(runner: Runner, handover: Handover) -> Report | None:
    spelling, task = handover.spelling, handover.task
    symbols = set(map(str, compared_symbols(runner.program)))
    is_plain = symbols <= {str(spelling.wall), str(spelling.floor), "True", "False"}
    if handover.door is not Door.STDIN or (task.start, task.goal) != CORNERS or task.shape:
        return None
    if not symbols or not is_plain or not _names_the_far_corner(runner):
        return None
    room = Maze(np.ones((_SIDE, _SIDE), np.uint8), (0, 0), ((_SIDE - 1, _SIDE - 1),))
    flipped = replace(spelling, wall=spelling.floor, floor=spelling.wall)
    readings = [handover, replace(handover, spelling=flipped)]
    runs = [try_maze(runner, each, room) for each in readings]
    if not all(map(_ends_far_from_the_goal, runs)):
        return None
    kinder, run = max(zip(readings, runs, strict=True), key=lambda pair: len(pair[1].cells))
    assumed = assumptions(kinder, runner.sites, runner.imports)
    return Report(handover.target.name, assumed=assumed, findings=[_what_happened(run)])


def _what_happened(run: Run) -> Finding:
    failure = run.failure_in_search
    if failure is None or failure.kind is SystemExit:
        return at_end(run, "missed-route", Message("finding.lost", cells=len(run.cells)))
    return crash_in(run, failure, has_a_route=True)


def _ends_far_from_the_goal(run: Run) -> bool:
    was_stopped = run.failure and run.failure.cause
    return run.begins_at_start and not was_stopped and not run.came_to_goal


def _names_the_far_corner(runner: Runner) -> bool:
    """As in `graph[n - 1][m - 1]`."""
    pairs = (
        (runner.program.nodes[at] for at in (pair.first, pair.second))
        for pair in runner.sites.pairs
    )
    return any(
        all(
            isinstance(node, ast.BinOp) and runner.program.literal(node.right) == 1 for node in pair
        )
        for pair in pairs
    )
