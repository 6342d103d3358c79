"""Telling a frontier's kind from the order of its pops."""

import heapq
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from mazeviz.model.cells import Cell
from mazeviz.model.events import Event, Pop, Push
from mazeviz.model.frontiers import (
    ANY_TIES,
    PRIORITY_QUEUE,
    QUEUE,
    ROUTE_STACK,
    STACK,
    TURN,
    UNORDERED,
    FrontierKind,
)


def infer_frontier(events: Sequence[Event]) -> FrontierKind:
    pushes = [event for event in events if isinstance(event, Push)]
    events = _before_absent_pop(events)
    prioritised = pushes and all(push.priority is not None for push in pushes)
    if prioritised and _lowest_first(events):
        return PRIORITY_QUEUE
    if first_break(events, newest=True) is None and _is_route(events):
        return ROUTE_STACK
    if first_break(events, newest=False) is None:
        return QUEUE
    return STACK if first_break(events, newest=True) is None else UNORDERED


def first_break(events: Sequence[Event], *, newest: bool) -> tuple[int, Cell] | None:
    """The first step that does not pop the newest (or oldest) cell, and the cell that was due."""
    waiting: deque[Cell] = deque()
    for step, event in enumerate(events, 1):
        if isinstance(event, Push):
            waiting.append(event.cell)
        elif isinstance(event, Pop) and waiting:
            due = waiting.pop() if newest else waiting.popleft()
            if due != event.cell:
                return step, due
    return None


def with_tie_breaks(
    frontier: FrontierKind, events: Sequence[Event]
) -> tuple[FrontierKind, Sequence[Event]]:
    """Someone else's heap may break ties in any way. Each push then carries when it really left."""
    if not frontier.has_priorities:
        return frontier, events
    waiting: dict[Cell, list[tuple[float, int]]] = {}
    left_at: dict[int, int] = {}  # by the step of its push
    everything: list[tuple[float, int]] = []
    is_oldest_first = True
    for step, event in enumerate(events):
        if isinstance(event, Push):
            for heap in (everything, waiting.setdefault(event.cell, [])):
                heapq.heappush(heap, (event.priority or 0, step))
        elif isinstance(event, Pop) and waiting.get(event.cell):
            entry = heapq.heappop(waiting[event.cell])
            is_oldest_first &= entry == heapq.heappop(everything)
            left_at[entry[1]] = step
    if is_oldest_first:
        return frontier, events
    return ANY_TIES, [
        replace(event, values={TURN: left_at.get(step, len(events))})
        if isinstance(event, Push)
        else event
        for step, event in enumerate(events)
    ]


def _before_absent_pop(events: Sequence[Event]) -> Sequence[Event]:
    counts: dict[Cell, int] = {}
    for index, event in enumerate(events):
        if isinstance(event, Push | Pop):
            counts[event.cell] = counts.get(event.cell, 0) + (1 if isinstance(event, Push) else -1)
            if counts[event.cell] < 0:
                return events[:index]
    return events


def _lowest_first(events: Sequence[Event]) -> bool:
    """Whether every pop takes a lowest priority. Ties may go either way."""
    everything: list[float] = []
    by_cell: dict[Cell, list[float]] = {}
    for event in events:
        if isinstance(event, Push):
            heapq.heappush(everything, event.priority or 0)
            heapq.heappush(by_cell.setdefault(event.cell, []), event.priority or 0)
        elif isinstance(event, Pop) and (
            heapq.heappop(by_cell[event.cell]) != heapq.heappop(everything)
        ):
            return False
    return True


def _is_route(events: Sequence[Event]) -> bool:
    """Whether the first cell stays on the stack while the search goes on above it."""
    moves = (event for event in events if isinstance(event, Push | Pop))
    _, second = next(moves, None), next(moves, None)
    if not isinstance(second, Push):
        return False
    stack: list[Cell] = []
    for event in events:
        if isinstance(event, Push):
            if stack and event.parent not in (None, stack[-1]):
                return False
            stack.append(event.cell)
        elif isinstance(event, Pop):
            stack.pop()
    return True
