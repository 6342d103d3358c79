"""What a search reports. A solver changes its state first, then yields the event."""

from collections.abc import Generator
from dataclasses import dataclass

from mazeviz.model.cells import Cell


@dataclass(slots=True)
class Push:
    """`cell` joined the frontier, reached from `parent`."""

    cell: Cell
    parent: Cell | None = None
    priority: float | None = None


@dataclass(slots=True)
class Pop:
    """`cell` left the frontier."""

    cell: Cell


@dataclass(slots=True)
class Mark:
    """`cell` is now known as seen."""

    cell: Cell


@dataclass(slots=True)
class Unmark:
    """`cell` is free to be entered again."""

    cell: Cell


@dataclass(slots=True)
class Skip:
    """The entry just popped for `cell` is out of date."""

    cell: Cell


Event = Push | Pop | Mark | Unmark | Skip

# A search yields events and returns its route, or None when there is none.
Search = Generator[Event, None, list[Cell] | None]


def event_name(event: Event) -> str:
    return type(event).__name__.lower()
