"""Which cell someone else's search was at, where its events do not say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, starmap
from math import dist

from mazeviz.model.cells import Cell, touches
from mazeviz.model.events import Event, Pop, Push, Skip
from mazeviz.model.frontiers import FrontierKind


def with_parents(events: Sequence[Event], frontier: FrontierKind) -> Iterator[Event]:
    """The events, with the current cell as the parent of any push that names none."""
    if not frontier.top_is_current and _pops_last(events):
        return _with_next_popped(events)
    return _with_last_taken(events, frontier)


def moves_pushed(events: Sequence[Event], frontier: FrontierKind) -> Iterator[tuple[Cell, Cell]]:
    """The current cell and the cell pushed, wherever the two touch."""
    for each in with_parents(events, frontier):
        if isinstance(each, Push) and each.parent and touches(each.parent, each.cell):
            yield each.parent, each.cell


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


def _order_taken(events: Sequence[Event]) -> Sequence[int]:
    """The events' indices. Where a search pops last, each pop moves before the pushes it led to."""
    if not _pops_last(events):
        return range(len(events))
    *popping, rest = _batches(events)
    seed = next(at for at, event in enumerate(events) if isinstance(event, Push))
    moved = (at for batch in popping for at in (batch[-1], *batch[:-1]) if at != seed)
    return [seed, *moved, *rest]


def steps_as_taken(events: Sequence[Event]) -> dict[int, Event]:
    """By step, what shows the order in which a search takes up its cells, and in that order."""
    kept = without_replaced(events)
    return {at + 1: kept[at] for at in _order_taken(kept)}


def as_taken(events: Sequence[Event]) -> list[Event]:
    return list(steps_as_taken(events).values())


def without_replaced(events: Sequence[Event]) -> list[Event]:
    """An entry that is popped, skipped and pushed anew was replaced, and says nothing of order.

    Its push and its pop become skips, so that every step keeps its number.
    """
    left = list(events)
    pushed_at: dict[Cell, int] = {}
    for at, event in enumerate(events):
        if isinstance(event, Push):
            cell = event.cell
            if cell in pushed_at and list(events[at - 2 : at]) == [Pop(cell), Skip(cell)]:
                left[pushed_at[cell]] = left[at - 2] = Skip(cell)
            pushed_at[cell] = at
    return left


def takes_and_goes_on(events: Sequence[Event]) -> bool:
    """A frontier does, unless it is lucky. A route is only filled, and perhaps emptied."""
    moves = (type(event) for event in events if isinstance(event, Push | Pop))
    return (Pop, Push) in pairwise(moves)
