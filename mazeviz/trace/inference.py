"""Telling a frontier's kind from the order of its pops."""

import heapq
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, starmap
from math import dist

from mazeviz.model.cells import Cell, touches
from mazeviz.model.events import Event, Pop, Push, Skip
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


def with_parents(events: Sequence[Event], frontier: FrontierKind) -> Iterator[Event]:
    """The events, with the current cell as the parent of any push that names none."""
    if not frontier.top_is_current and _pops_last(events):
        return _with_next_popped(events)
    return _with_last_taken(events, frontier)


def _with_next_popped(events: Sequence[Event]) -> Iterator[Event]:
    """The last cell may never be popped. It is taken to be the oldest beside the last pushes."""
    batches = list(_batches(events))
    done = {events[batch[-1]].cell for batch in batches[:-1]}
    last = [events[at].cell for at in batches[-1] if isinstance(events[at], Push)]
    waiting = (each.cell for each in events if isinstance(each, Push) and each.cell not in done)
    beside = (cell for cell in waiting if all(dist(cell, each) == 1 for each in last))
    sources = [*(events[batch[-1]].cell for batch in batches[:-1]), next(beside, None)]
    for batch, source in zip(batches, sources, strict=True):
        for event in map(events.__getitem__, batch):
            if isinstance(event, Push) and event.parent is None and event.cell != source:
                yield replace(event, parent=source)
            else:
                yield event


def _with_last_taken(events: Sequence[Event], frontier: FrontierKind) -> Iterator[Event]:
    currents: list[Cell] = []
    before_pop: list[Cell] = []
    for event in events:
        if isinstance(event, Push):
            if event.parent is None and currents:
                event = replace(event, parent=currents[-1])
            if frontier.top_is_current:
                currents.append(event.cell)
        elif isinstance(event, Pop):
            before_pop = currents[-1:]
            currents[-1:] = [] if frontier.top_is_current else [event.cell]
        elif isinstance(event, Skip) and not frontier.top_is_current:
            currents = list(before_pop)
        yield event


def _pops_last(events: Sequence[Event]) -> bool:
    """Whether it pushes a cell's neighbours first, and only then pops the cell."""
    moves = (event for event in events if isinstance(event, Push | Pop))
    first, second = next(moves, None), next(moves, None)
    if first is None or not isinstance(second, Push):
        return False
    if next((each.cell for each in moves if isinstance(each, Pop)), None) != first.cell:
        return False
    return all(
        touches(events[at].cell, events[batch[-1]].cell)
        for batch in list(_batches(events))[:-1]
        for at in batch
        if isinstance(events[at], Push)
    )


def _batches(events: Sequence[Event]) -> Iterator[range]:
    """The indices up to and including each pop, and then the rest."""
    ends = (at for at, event in enumerate(events, 1) if isinstance(event, Pop))
    return starmap(range, pairwise([0, *ends, len(events)]))


def order_taken(events: Sequence[Event]) -> Sequence[int]:
    """The events' indices. Where a search pops last, each pop moves before the pushes it led to."""
    if not _pops_last(events):
        return range(len(events))
    *popping, rest = _batches(events)
    seed = next(at for at, event in enumerate(events) if isinstance(event, Push))
    moved = (at for batch in popping for at in (batch[-1], *batch[:-1]) if at != seed)
    return [seed, *moved, *rest]


def as_taken(events: Sequence[Event]) -> list[Event]:
    """What shows the order in which a search takes up its cells."""
    kept = without_replaced(events)
    return [kept[at] for at in order_taken(kept)]


def without_replaced(events: Sequence[Event]) -> list[Event]:
    """An entry that is popped, skipped and pushed anew was replaced, and says nothing of order.

    Its push and its pop become skips, so that every step keeps its number.
    """
    left = list(events)
    pushed_at: dict[Cell, int] = {}
    for at, event in enumerate(events):
        if isinstance(event, Push):
            skip = Skip(event.cell)
            if event.cell in pushed_at and list(events[at - 2 : at]) == [Pop(event.cell), skip]:
                left[pushed_at[event.cell]] = left[at - 2] = skip
            pushed_at[event.cell] = at
    return left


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
