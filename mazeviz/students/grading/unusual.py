"""Searches and tasks that break rules which the battery holds others to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Push
from mazeviz.students.following.containers import Slot, SlotKind
from mazeviz.students.following.lens import View
from mazeviz.students.running.run import Run
from mazeviz.students.swapping.mazes import STRAIGHT
from mazeviz.trace.current_cell import moves_pushed, with_parents
from mazeviz.trace.inference import infer_frontier
from mazeviz.wording import Message

_ENOUGH = 3  # rounds, or cells reached from the goal


def unusual_search(runs: Sequence[Run]) -> Message | None:
    if any(map(_deepens, runs)):
        return Message("kind.deepening")
    return Message("kind.two-way") if any(map(_spreads_from_the_goal, runs)) else None


def unusual_task(runs: Sequence[Run]) -> Message | None:
    """Its faults would then be only those of another task."""
    steps = Counter(step for run in runs for step in steps_of(run))
    turns = steps.pop((0, 0), 0)
    if turns > steps.total() > 0:
        return Message("unchecked.turns")
    # One diagonal that is missing is a slip. Hexagons lack two, and a one-way task lacks more.
    slants = steps.keys() - set(STRAIGHT)
    opposed = {(down, right) for down, right in steps if (-down, -right) in steps}
    is_hexagonal = len(slants) == 2 and opposed == steps.keys()
    if slants and (is_hexagonal or not opposed):
        return Message("unchecked.other-moves", steps=sorted(steps))
    return None


def steps_of(run: Run) -> Iterator[Cell]:
    """From the current cell to each that it pushes. A stack may take a cell back, to go on from."""
    events = () if run.takes_whole_levels else run.log.events
    frontier = infer_frontier(events)
    for source, cell in moves_pushed(events, frontier):
        if cell != source or not frontier.newest_first:
            yield cell[0] - source[0], cell[1] - source[1]


def _deepens(run: Run) -> bool:
    """Whether it makes its first move again from a bare frontier, and goes further each time."""
    rounds: list[set[Cell]] = []
    waiting, first_move = 0, None
    for event in with_parents(run.log.events, infer_frontier(run.log.events)):
        if isinstance(event, Push) and event.cell != run.maze.start:
            first_move = first_move or (event.parent, event.cell)
            if not rounds or (waiting <= 1 and (event.parent, event.cell) == first_move):
                rounds.append(set())
            rounds[-1].add(event.cell)
        waiting += isinstance(event, Push) - isinstance(event, Pop)
    return sum(later > earlier for earlier, later in pairwise(rounds)) >= _ENOUGH - 1


def _spreads_from_the_goal(run: Run) -> bool:
    """Only while the search goes on. Estimates may be made so before it, and a route after it."""
    if run.lens is None:
        return False
    frontier, maze = run.lens.frontier, run.maze
    gains = [op for op in run.ops if op.readings and op.slot.kind is not SlotKind.TABLE]
    pushes = [at for at, op in enumerate(gains) if op.slot == frontier.slot]
    reached: dict[Slot, list[Cell | None]] = {}
    for op in gains[: max(pushes, default=0)]:
        cell = View(op.slot, frontier.way, frontier.axes).cell(op, maze.start)
        reached.setdefault(op.slot, []).append(cell)
    meanwhile = {op.slot for op in gains[min(pushes, default=0) : max(pushes, default=0)]}
    return any(
        cells[0] == maze.goals[0] and cells[1] in maze.neighbors(maze.goals[0])
        for slot, cells in reached.items()
        if slot in meanwhile - {frontier.slot} and len(set(cells)) >= _ENOUGH
    )
