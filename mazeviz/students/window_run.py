"""A student's run on the user's own maze, made ready for the window."""

from dataclasses import dataclass

import numpy as np

from mazeviz.formats.thin import wall_segments
from mazeviz.model.cells import Cell
from mazeviz.model.events import Event, Pop, Push
from mazeviz.model.frontiers import (
    QUEUE,
    ROUTE_STACK,
)
from mazeviz.model.maze import Maze
from mazeviz.students.following.tracer import Budget
from mazeviz.students.grading import kinds
from mazeviz.students.grading.faults import found_route
from mazeviz.students.running.runner import Binding, Run, Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.choosing import assumptions, bind
from mazeviz.students.swapping.mazes import squared
from mazeviz.trace.event_log import EventLog
from mazeviz.trace.inference import infer_frontier, with_parents
from mazeviz.wording import Message

SECONDS = 10.0


@dataclass
class Showing:
    log: EventLog
    function: str = ""
    assumed: tuple[Message, ...] = ()
    verdict: Message | None = None


def show(
    runner: Runner, script: Script, maze: Maze, steps: int, binding: Binding | None
) -> Showing:
    """`binding` is given when the probe must be skipped, because it killed an earlier child."""
    probes = []
    if binding is None:
        binding, probed = bind(runner, script, None, to_show=True)
        probes.append(probed)
    runner.journal.mark_final()
    budget = Budget(steps // 2 + 1, 100_000 + 50 * maze.cost.size, SECONDS)
    run = runner.run(binding, as_blocks(maze, binding), budget)
    supported = kinds.supported_kinds([*probes, run], sorts=runner.program.sorts)
    shown = on_own_maze(run, binding, maze)
    shown.verdict = kinds.verdict(Run(maze, shown.log), next(iter(supported), kinds.UNKNOWN))
    shown.assumed = (*assumptions(binding, runner), *shown.assumed)
    return shown


def as_blocks(maze: Maze, binding: Binding) -> Maze:
    """The maze as an ordinary function can take it: cells that are wall or floor, and one goal."""
    if binding.encoding is None:
        return maze
    cost, start, goal = maze.cost, maze.start, maze.goals[0]
    if maze.passages is not None:
        across, down = wall_segments(maze.passages)
        cost = np.zeros((2 * maze.rows + 1, 2 * maze.cols + 1), np.uint8)
        cost[1::2, 1::2], cost[::2, 1::2], cost[1::2, ::2] = maze.cost, ~across, ~down
        start, goal = ((2 * row + 1, 2 * col + 1) for row, col in (start, goal))
    blocks = Maze(cost, start, (goal,))
    return squared(blocks, corners=binding.corners) if binding.square else blocks


def on_own_maze(run: Run, binding: Binding, maze: Maze) -> Showing:
    if binding.encoding is None:
        return Showing(run.log, binding.function)
    log = _with_likely_parents(run.log)
    if not log.path and not log.halt and found_route(run, binding):
        log.path = _route_by_parents(log.events, run.maze)
    limits = {
        "thin": maze.passages is not None,
        "one-goal": len(maze.goals) > 1,
        "costless": maze.cost.max() > 1,
    }
    assumed = tuple(
        Message(f"student.{name}", cell=maze.goals[0]) for name in limits if limits[name]
    )
    return Showing(_in_rooms(log) if limits["thin"] else log, binding.function, assumed)


def _with_likely_parents(log: EventLog) -> EventLog:
    """A search that pops a whole level at once has no one current cell to be the parent."""
    kind = infer_frontier(log.events)
    events = list(with_parents(log.events, kind))
    popped: dict[Cell, int] = {}
    for step, event in enumerate(events):
        if isinstance(event, Pop):
            popped[event.cell] = step
        elif isinstance(event, Push) and event.parent and kind is not ROUTE_STACK:
            row, col = event.cell
            beside = [
                each
                for each in ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1))
                if each in popped
            ]
            if beside and abs(row - event.parent[0]) + abs(col - event.parent[1]) > 1:
                event.parent = max(beside, key=popped.__getitem__)
    return EventLog(events, log.lines, log.path, log.halt)


def _route_by_parents(events: list[Event], maze: Maze) -> list[Cell] | None:
    """For a solver that only prints or counts: the way by which it came to the goal."""
    links: dict[Cell, tuple[Cell, object]] = {maze.start: (maze.start, None)}
    popped: set[Cell] = set()
    goal, in_turn = maze.goals[0], infer_frontier(events) is QUEUE
    for event in events:
        if isinstance(event, Pop):
            popped.add(event.cell)
        elif (
            isinstance(event, Push)
            and event.cell not in (links if in_turn else popped)
            and event.cell != maze.start
        ):
            near = [each for each in (event.parent, *maze.neighbors(event.cell)) if each in links]
            links[event.cell] = event.cell, links[near[0]] if near and near[0] else None
    last = next(
        (
            event.cell
            for event in reversed(events)
            if event.cell in maze.neighbors(goal) and event.cell in links
        ),
        None,
    )
    link: object = links.get(goal) or (last and (goal, links[last]))
    route: list[Cell] = []
    while isinstance(link, tuple):
        cell, link = link
        route.append(cell)
    return route[::-1] or None


def _in_rooms(log: EventLog) -> EventLog:
    """From the block form of a thin-wall maze back to its own cells, leaving out the doors."""

    def room(cell: Cell | None) -> Cell | None:
        return (cell[0] // 2, cell[1] // 2) if cell and cell[0] % 2 and cell[1] % 2 else None

    rooms = EventLog(path=list(filter(None, map(room, log.path or []))) or None, halt=log.halt)
    came_from: dict[Cell | None, Cell | None] = {}
    for event, line in zip(log.events, log.lines, strict=True):
        cell = room(event.cell)
        if isinstance(event, Push):
            came_from[event.cell] = room(event.parent) or came_from.get(event.parent)
        if cell:
            rooms.add(
                Push(cell, came_from[event.cell], event.priority)
                if isinstance(event, Push)
                else type(event)(cell),
                line,
            )
    return rooms
