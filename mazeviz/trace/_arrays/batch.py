"""A slice of events as plain numbers, which is all that the recorder's one hot loop makes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

from mazeviz.model.events import Mark, Pop, Push
from mazeviz.trace._arrays.columns import EVENT_TYPES, MARK, POP, PUSH
from mazeviz.trace.event_stream import EventStream

NOWHERE = -(2**31), -(2**31)  # for a push with no parent; no event may name it


@dataclass
class Batch:
    # By event. Cells are flat: row, col, row, col...
    kinds: bytearray = field(default_factory=bytearray)
    cells: list[int] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    # By push.
    parents: list[int] = field(default_factory=list)
    priorities: list[Any] = field(default_factory=list)
    values: list[float] = field(default_factory=list)  # flat too, in the order of `names`
    names: Iterable[str] = ()  # every push of a search reports the same

    def fill(self, stream: EventStream, count: int) -> None:
        """Take `count` events. A search that ends sooner raises StopIteration, with its route.

        No event is kept: objects that outlive a collection make Python scan the whole search.
        """
        kinds, cells, places = self.kinds, self.cells, self.places
        parents, priorities, values = self.parents, self.priorities, self.values
        search: Iterator[Any] = stream.events
        place, keeps_values = stream.place, stream.search.reports_values
        for _ in repeat(None, count):
            event = next(search)
            cells += event.cell
            places.append(place.f_lasti)
            kind = type(event)
            if kind is Push:  # an `is` for each common kind costs less than one look-up
                kinds.append(PUSH)
                parents += event.parent or NOWHERE
                if keeps_values:
                    priorities.append(event.priority)
                    if named := event.values:
                        values += named.values()
                        self.names = named
            elif kind is Mark:
                kinds.append(MARK)
            elif kind is Pop:
                kinds.append(POP)
            else:
                kinds.append(EVENT_TYPES.index(kind))
