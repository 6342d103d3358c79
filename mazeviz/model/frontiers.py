"""The kinds of frontier. Each says which of its entries leaves next, and nothing else does."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

PRIORITY = "priority"  # the name under which an entry holds the priority of its Push
TURN = "turn"  # and the step at which it was seen to leave, or the turn in which it is due
ESTIMATE = "h"
SIDE = "side"  # 0 for an entry that was reached from the start, and 1 from a goal


@dataclass(frozen=True)
class FrontierKind:
    """An order for waiting entries: by the values in `lowest_first`, and then by age.

    >>> QUEUE.rank(3, {}) < QUEUE.rank(4, {})
    True
    >>> PRIORITY_QUEUE.rank(3, {"priority": 9}) < PRIORITY_QUEUE.rank(4, {"priority": 2})
    False
    """

    name: str  # its section in the language files
    lowest_first: tuple[str, ...] = ()
    newest_first: bool = False
    top_is_current: bool = False  # if not, the current cell is the last one popped
    has_sides: bool = False  # each entry reports its SIDE, and each side has a queue

    @property
    def has_priorities(self) -> bool:
        return PRIORITY in self.lowest_first

    @property
    def was_seen(self) -> bool:
        """If not, its counts of 0 say nothing of the search."""
        return self != UNSEEN

    def rank(self, number: Any, values: Mapping[str, Any]) -> tuple[Any, ...]:
        """The lowest rank leaves first. `number` counts the pushes before this entry's.

        The arguments may be numbers for one entry, or arrays for many at once.
        """
        age = -number if self.newest_first else number
        if not self.lowest_first:
            return (age,)
        return (*map(values.__getitem__, self.lowest_first), age)


QUEUE = FrontierKind("queue")
STACK = FrontierKind("stack", newest_first=True)
ROUTE_STACK = FrontierKind("route", newest_first=True, top_is_current=True)
CALL_STACK = FrontierKind("calls", newest_first=True, top_is_current=True)
TWO_QUEUES = FrontierKind("two-queues", lowest_first=(TURN,), has_sides=True)
PRIORITY_QUEUE = FrontierKind("priority", lowest_first=(PRIORITY,))
BY_TIES = {
    "oldest": PRIORITY_QUEUE,
    "newest": FrontierKind("priority-newest", lowest_first=(PRIORITY,), newest_first=True),
    "nearest": FrontierKind("priority-nearest", lowest_first=(PRIORITY, ESTIMATE)),
}
ANY_TIES = FrontierKind("ranked", lowest_first=(PRIORITY, TURN))  # someone else's heap
UNORDERED = FrontierKind("other")  # someone else's, whose pops follow none of these
UNSEEN = FrontierKind("unseen")  # of a run in which nothing was seen to be pushed
