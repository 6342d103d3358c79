"""What a search reports. A solver changes its state first, then yields the event."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Literal, cast

from mazeviz.model.cells import Cell


@dataclass(slots=True)
class Push:
    """`cell` joined the frontier, reached from `parent`.

    A built-in search may add named `values` for the window to show, such as {"g": 3, "h": 5}.
    """

    cell: Cell
    parent: Cell | None = None
    priority: float | None = None
    values: dict[str, float] | None = field(default=None, compare=False, repr=False)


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


EventName = Literal["push", "pop", "mark", "unmark", "skip"]


def event_name(event: Event) -> EventName:
    return cast(EventName, type(event).__name__.lower())
