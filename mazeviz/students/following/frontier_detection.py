"""Which container is the frontier, how its entries are read, and so what events a run had."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from mazeviz.model.cells import Cell
from mazeviz.model.events import Event, Mark, Pop, Push, Unmark
from mazeviz.model.frontiers import (
    PRIORITY_QUEUE,
)
from mazeviz.model.maze import Maze
from mazeviz.students.following.tracer import Op
from mazeviz.trace.event_log import EventLog
from mazeviz.trace.inference import first_break, infer_frontier

_SAMPLE = 600  # operations of a slot that are enough to judge it by
_MARK_NAME = re.compile(r"vis|seen|explor|closed|mark", re.IGNORECASE)


@dataclass(frozen=True)
class View:
    """One way to read cells from one slot."""

    slot: str
    way: str
    swapped: bool

    def cell(self, op: Op) -> Cell | None:
        pair = op.readings.get(self.way) if op.readings else None
        return pair[::-1] if pair and self.swapped else pair


@dataclass(frozen=True)
class Lens:
    frontier: View
    marks: View | None = None
    priority: str | None = None  # the way to read an entry's priority

    @property
    def slots(self) -> frozenset[str]:
        return frozenset(view.slot for view in (self.frontier, self.marks) if view)


def touches(cell: Cell, other: Cell) -> bool:
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1])) <= 1


def choose_lens(ops: list[Op], maze: Maze, *, sorts: bool) -> Lens | None:
    """`sorts`: the code has some means of ordering, without which a number is no priority."""
    by_slot: dict[str, list[Op]] = {}
    for op in ops:
        by_slot.setdefault(op.slot, []).append(op)
    alive = {
        slot: own[:_SAMPLE] for slot, own in by_slot.items() if all(op.ticket >= 0 for op in own)
    }
    views = [
        View(slot, way, swapped)
        for slot, own in alive.items()
        for way in dict.fromkeys(
            way for op in own[:20] for way in op.readings or () if way[0] != "#"
        )
        for swapped in (False, True)
    ]
    scores = {view: _frontier_score(view, alive[view.slot], maze) for view in views}
    frontier = max(scores, key=scores.__getitem__, default=None)
    if frontier is None or scores[frontier] <= 0:
        return None
    seen = {frontier.cell(op) for op in alive[frontier.slot]} - {None}
    others = [view for view in views if view.slot != frontier.slot and not view.slot.endswith("()")]
    marks = {view: _marks_score(view, alive[view.slot], seen) for view in others}
    best = max(marks, key=marks.__getitem__, default=None)
    lens = Lens(frontier, best if best and marks[best] > 0 else None)
    return replace(lens, priority=_priority_way(lens, alive[frontier.slot], maze, sorts=sorts))


def _frontier_score(view: View, ops: list[Op], maze: Maze) -> float:
    """The frontier starts at the start, gains open cells beside earlier ones, and loses them."""
    cells = [view.cell(op) for op in ops if op.readings]
    first, is_call = cells[0], view.slot.endswith("()")
    if (
        view.slot.endswith("[][]")
        or first is None
        or sum(abs(a - b) for a, b in zip(first, maze.start, strict=True)) > 1
    ):
        return 0
    if is_call and not any(a.readings and b.readings for a, b in pairwise(ops)):
        return 0  # a helper, which never calls itself
    reach, strays = {maze.start}, 0
    for cell in cells:
        if cell and any(
            (cell[0] + down, cell[1] + right) in reach
            for down in (-1, 0, 1)
            for right in (-1, 0, 1)
        ):
            reach.add(cell)
        else:
            strays += 1
    floor = sum(map(maze.is_open, reach))
    if strays > len(cells) / 4:
        return 0
    loses = len(cells) < len(ops)
    # What only grows is a list of visited cells, unless the run ended before anything could leave.
    grows_only = 0 if _MARK_NAME.search(view.slot) else 0.01
    merit = floor + 3 * (first == maze.start) - strays - 0.2 * (len(reach) - floor) - 0.1 * is_call
    return max(0.001, merit) * (1 if loses else grows_only) + 0.01 * loses * len(ops) / _SAMPLE


def _marks_score(view: View, ops: list[Op], seen: set[Any]) -> float:
    cells = {view.cell(op) for op in ops if op.readings}
    shared = len(cells & seen)
    if shared < 0.7 * len(cells) or shared < 0.25 * len(seen):
        return 0
    return shared * (3 if _MARK_NAME.search(view.slot) else 1)


def _priority_way(lens: Lens, ops: list[Op], maze: Maze, *, sorts: bool) -> str | None:
    plain = events_of(ops, lens, maze).events
    in_turn = any(first_break(plain, newest=newest) is None for newest in (False, True))
    if in_turn and not sorts:
        return None
    base, _, index = lens.frontier.way.rpartition(":")
    own = {f"#{base}.{index}", f"#{base}.{int(index) + 1}"} if index.isdigit() else set()
    ways = Counter(
        way for op in ops for way in op.readings or () if way[0] == "#" and way not in own
    )
    for way in ["#.0"] * ("#.0" in ways) if in_turn else ways:
        log = events_of(ops, replace(lens, priority=way), maze)
        if infer_frontier(log.events) is PRIORITY_QUEUE:
            return way
    return None


def events_of(ops: list[Op], lens: Lens, maze: Maze) -> EventLog:
    log = EventLog()
    cells: dict[int, Cell] = {}
    is_calls = lens.frontier.slot.endswith("()")
    for op in _without_idle_calls(ops, lens, maze) if is_calls else ops:
        view = lens.frontier if op.slot == lens.frontier.slot else lens.marks
        if view is None or op.slot != view.slot:
            continue
        event: Event
        if cell := view.cell(op):
            cells[op.ticket] = cell
            priority = op.readings.get(lens.priority or "") if op.readings else None
            event = Push(cell, None, priority) if view is lens.frontier else Mark(cell)
        elif op.ticket in cells:
            event = (Pop if view is lens.frontier else Unmark)(cells.pop(op.ticket))
        else:
            continue
        log.add(event, op.line)
    return log


def _without_idle_calls(ops: list[Op], lens: Lens, maze: Maze) -> list[Op]:
    """Drop the calls that return at once, having found a wall or a cell they have been to."""
    slots = lens.slots
    kept: list[Op] = []
    entered: Counter[Cell | None] = Counter()
    for op in (each for each in ops if each.slot in slots):
        if op.slot == lens.frontier.slot and op.readings:
            entered[lens.frontier.cell(op)] += 1
        elif kept and kept[-1].ticket == op.ticket and op.slot == lens.frontier.slot:
            cell = lens.frontier.cell(kept[-1])
            if (
                cell is None
                or not maze.is_open(cell)
                or (entered[cell] > 1 and cell not in maze.goals)
            ):
                kept.pop()
                kept.append(op._replace(ticket=-1))  # so that its caller is not taken for idle too
                continue
        kept.append(op)
    return kept
