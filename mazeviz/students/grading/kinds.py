"""What kind of search a solver is, from the order of its pops alone."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mazeviz.model.cells import Cell, touches
from mazeviz.model.events import Event, Pop, Push
from mazeviz.model.frontiers import (
    PRIORITY_QUEUE,
    UNORDERED,
)
from mazeviz.model.maze import Maze
from mazeviz.students.following.frontier_detection import records_of_cells
from mazeviz.students.running.run import Run
from mazeviz.students.swapping.mazes import EIGHT_WAYS, STRAIGHT, distances, floor_of
from mazeviz.trace.current_cell import as_taken, takes_and_goes_on, without_replaced
from mazeviz.trace.event_log import EventLog
from mazeviz.trace.inference import first_break, infer_frontier
from mazeviz.wording import Message

BREADTH, DEPTH, BEST, UNKNOWN = "breadth-first", "depth-first", "best-first", "unknown"
EXPECTED = {"bfs": BREADTH, "dfs": DEPTH, "best-first": BEST}
_ENOUGH = 3  # pops at which a queue and a stack would have differed
_MOST_EVENTS = 3000
_WIDE_ENOUGH = 8  # cells of one run that share a level with an earlier one

Key = Callable[[int, int, int], float]  # moves so far, and rows and columns still to go
_GREEDY_KEYS: tuple[Key, ...] = (
    lambda g, down, across: down + across,
    lambda g, down, across: math.hypot(down, across),
    lambda g, down, across: max(down, across),
)
_USUAL_KEYS: tuple[Key, ...] = (
    lambda g, down, across: g,
    *_GREEDY_KEYS,
    lambda g, down, across: g + down + across,
    lambda g, down, across: g + math.hypot(down, across),
    lambda g, down, across: g + down**2 + across**2,
    lambda g, down, across: g + max(down, across),
)


@dataclass(frozen=True)
class Seen:
    log: EventLog
    maze: Maze
    takes_whole_levels: bool = False  # then the order within a level is not the program's

    @classmethod
    def of(cls, run: Run) -> "Seen":
        return cls(run.log, run.maze, run.takes_whole_levels)

    @cached_property
    def events(self) -> list[Event]:
        """Those that bear on its order."""
        return as_taken(self.log.events[:_MOST_EVENTS])


class Evidence(NamedTuple):
    step: int
    line: int
    sentence: Message


def supported_kinds(runs: Sequence[Seen], *, sorts: bool, is_told: bool = False) -> list[str]:
    """The kinds that every pop agrees with, likeliest first. None, where the evidence is thin.

    `is_told`: the program printed its own events, so there is no doubt that they are a frontier's.
    """
    logs = [run.events for run in runs]
    if sum(1 for events in logs for _ in _choices(events)) < (1 if is_told else _ENOUGH):
        return []
    if not is_told and not any(map(takes_and_goes_on, logs)):
        return []  # it is filled and then emptied, as a stack is that turns a route round
    oldest, newest = (
        all(first_break(events, newest=end) is None for events in logs) for end in (False, True)
    )
    by_priority = all(infer_frontier(events) is PRIORITY_QUEUE for events in logs if events)
    if sorts and not oldest and _is_heap_or_stack(runs):
        return [BEST, DEPTH] if by_priority else []
    if newest and not by_priority:
        # Two lists, one for each level, make a breadth-first search from whichever end they pop.
        return [BREADTH] if _goes_level_by_level(runs) else [DEPTH]
    if oldest:  # with equal costs, Dijkstra's algorithm is breadth-first search
        return [BEST, BREADTH] if by_priority else [BREADTH, BEST] if sorts else [BREADTH]
    # As with `stack = neighbours + stack`, which takes the first of the newest, and not the last.
    if _takes_a_deepest(runs):
        if _goes_level_by_level(runs):  # where one level waits at a time, each cell is a deepest
            return [BREADTH]
        return [DEPTH, BEST] if by_priority else [DEPTH]
    keys = list(_keys_that_fit(runs, _USUAL_KEYS))
    if keys[:1] == [_USUAL_KEYS[0]]:
        return [BEST, BREADTH] if by_priority or sorts else [BREADTH, BEST]
    # A priority shows only in a run whose pops are out of turn.
    unexplained = [events for events in logs if infer_frontier(events) is UNORDERED]
    if keys or (not unexplained and PRIORITY_QUEUE in map(infer_frontier, logs)):
        return [BEST]
    return [BREADTH] if _goes_level_by_level(runs) else []


def _takes_a_deepest(runs: Sequence[Seen]) -> bool:
    return all(_replays(run, lambda g, down, across: -g, updates=False) for run in runs)


def _is_heap_or_stack(runs: Sequence[Seen]) -> bool:
    """While the way leads straight to the goal, the most promising cell is also the newest."""
    return _takes_a_deepest(runs) and any(_keys_that_fit(runs, _USUAL_KEYS[1:]))


def _keys_that_fit(runs: Sequence[Seen], keys: Sequence[Key]) -> Iterator[Key]:
    return (key for key in keys if all(_takes_lowest(run, key) for run in runs))


def goes_ever_deeper(run: Seen) -> bool:
    """Whether calls, each on the cell beside the last, were nested deeper than there are cells."""
    moves = [event for event in run.log.events if isinstance(event, Push | Pop)]
    depth = sum(1 if isinstance(event, Push) else -1 for event in moves)
    nested = [(a, b) for a, b in pairwise(moves) if isinstance(a, Push) and isinstance(b, Push)]
    is_a_walk = all(a.cell != b.cell and touches(a.cell, b.cell) for a, b in nested)
    return bool(run.log.calls) and is_a_walk and depth > 2 * run.maze.cost.size


def is_greedy(runs: Sequence[Seen]) -> bool:
    """Whether it goes by the estimate alone, and so promises no shortest route."""
    return any(_keys_that_fit(runs, _GREEDY_KEYS))


def goes_by_coordinates(runs: Sequence[Seen]) -> bool:
    """Whether it always takes the least cell, as a heap does that is given no priorities."""
    choices = [each for run in runs for each in _waiting_at_pops(run.log.events[:_MOST_EVENTS])]
    out_of_turn = sum(taken not in (waiting[0], waiting[-1]) for _, taken, waiting in choices)
    return out_of_turn >= _ENOUGH and any(
        all(taken[::order] == min(cell[::order] for cell in cells) for _, taken, cells in choices)
        for order in (1, -1)
    )


def evidence(run: Seen, kind: str, against: str | None = None) -> Evidence | None:
    """The first pop that shows `kind`, and that a search of the kind `against` would not make."""
    for step, taken, oldest, newest in _choices(run.log.events[:_MOST_EVENTS]):
        rival = newest if against == DEPTH or kind == BREADTH else oldest
        if taken != rival:
            line = run.log.lines[step - 1]
            which = "stack" if rival == newest else "queue"
            at = Message("kind.at-line" if line else "kind.at-step", step=step, line=line)
            facts = {"at": at, "cell": taken, "other": rival}
            by_levels = run.takes_whole_levels and kind == BREADTH
            key = "kind.by-levels" if by_levels else f"kind.{kind}-not-{which}"
            key = "kind.by-coordinates" if kind == UNKNOWN else key
            key = "kind.deepest" if kind == DEPTH and taken != newest else key
            return Evidence(step, line, Message(key, **facts))
    return None


def verdict(run: Seen, kind: str) -> Message:
    found = evidence(run, kind) if kind != UNKNOWN else None
    return found.sentence if found else Message(f"kind.{kind}-elsewhere")


def _choices(events: Sequence[Event]) -> Iterator[tuple[int, Cell, Cell, Cell]]:
    """Each pop whose oldest and newest entries differ: its step, and the three cells."""
    for step, taken, waiting in _waiting_at_pops(events):
        if waiting[0] != waiting[-1]:
            yield step, taken, waiting[0], waiting[-1]


def _waiting_at_pops(events: Sequence[Event]) -> Iterator[tuple[int, Cell, list[Cell]]]:
    waiting: list[Cell] = []
    for step, (event, telling) in enumerate(zip(events, without_replaced(events), strict=True), 1):
        if isinstance(event, Push):
            waiting.append(event.cell)
        elif isinstance(event, Pop) and event.cell in waiting:
            if telling is event:
                yield step, event.cell, list(waiting)
            waiting.pop(-1 if waiting[-1] == event.cell else waiting.index(event.cell))


def reaches_level_by_level(runs: Sequence[Run]) -> bool:
    """With no pops to go by: whether some record that it keeps fills outwards from the start."""
    records = [(run.maze, records_of_cells(run.ops, run.maze)) for run in runs]
    views = {view for _, found in records for view in found}
    orders = ([(maze, found.get(view, [])) for maze, found in records] for view in views)
    return any(
        2 * sum(bool(cells) for _, cells in each) > len(runs) and _are_in_levels(each)
        for each in orders
    )


def _goes_level_by_level(runs: Sequence[Seen]) -> bool:
    pops = ([each.cell for each in run.events if isinstance(each, Pop)] for run in runs)
    return _are_in_levels([(run.maze, cells) for run, cells in zip(runs, pops, strict=True)])


def _are_in_levels(orders: Sequence[tuple[Maze, list[Cell]]]) -> bool:
    """Whether no cell ever comes after one that is further from the start."""
    for moves in (STRAIGHT, EIGHT_WAYS):
        levels = [_levels(maze, cells, moves) for maze, cells in orders]
        # Along a corridor any search is in order. Only a level of several cells shows anything.
        shared = max(len(each) - len(set(each)) for each in levels)
        if shared >= _WIDE_ENOUGH and all(each == sorted(each) for each in levels):
            return True
    return False


def _levels(maze: Maze, cells: list[Cell], moves: Sequence[Cell]) -> list[int]:
    far = distances(floor_of(maze), maze.start, moves)
    return [far[cell] for cell in dict.fromkeys(cells) if cell in far]


def _takes_lowest(run: Seen, key: Key) -> bool:
    """For a solver that keeps its priorities elsewhere than in its entries."""
    return any(_replays(run, key, updates=updates) for updates in (True, False))


def _replays(run: Seen, key: Key, *, updates: bool) -> bool:
    """`updates`: a shorter way to a waiting cell changes its entry, and does not only add one."""
    goal, moves = run.maze.goals[0], -1  # to the cell that was last popped
    waiting: list[tuple[int, Cell]] = []

    def value(entry: tuple[int, Cell]) -> float:
        g, (row, col) = entry
        return key(g, abs(row - goal[0]), abs(col - goal[1]))

    for event in run.events:
        own = [entry for entry in waiting if entry[1] == event.cell]
        if isinstance(event, Push):
            waiting.append((moves + 1, event.cell))
        elif isinstance(event, Pop) and own:
            taken = min(sorted(own), key=value)
            if value(taken) > min(map(value, waiting)) + 1e-9:
                return False
            waiting.remove(taken)
            moves = taken[0]
            beside = run.maze.neighbors(event.cell) if updates else []
            waiting = [(min(g, moves + 1) if cell in beside else g, cell) for g, cell in waiting]
    return True
