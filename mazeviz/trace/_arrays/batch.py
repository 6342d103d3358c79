"""A slice of events as plain numbers, which is all that the recorder's one hot loop makes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

from mazeviz.model.events import Mark, Pop, Push
from mazeviz.trace._arrays.columns import EVENT_TYPES, MARK, POP, PUSH

NOWHERE = -(2**31), -(2**31)  # for a push with no parent; no event may name it


@dataclass
class Batch:
    # By event. Cells are flat: row, col, row, col...
    kinds: list[int] = field(default_factory=list)
    cells: list[int] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    # By push.
    parents: list[int] = field(default_factory=list)
    priorities: list[Any] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)

    def fill(self, search: Iterator[Any], line_numbers: Iterator[int], count: int) -> None:
        """Take `count` events. A search that ends sooner raises StopIteration, with its route.

        No event is kept: objects that outlive a collection make Python scan the whole search.
        """
        kinds, cells, lines = self.kinds, self.cells, self.lines
        parents, priorities, values = self.parents, self.priorities, self.values
        # Spelt out, because an append and an `is` cost less than an extend and a lookup.
        for _ in repeat(None, count):
            event = next(search)
            row, col = event.cell
            cells.append(row)
            cells.append(col)
            lines.append(next(line_numbers))
            kind = type(event)
            if kind is Push:
                kinds.append(PUSH)
                row, col = event.parent or NOWHERE
                parents.append(row)
                parents.append(col)
                priorities.append(event.priority)
                values.append(event.values)
            elif kind is Mark:
                kinds.append(MARK)
            elif kind is Pop:
                kinds.append(POP)
            else:
                kinds.append(EVENT_TYPES.index(kind))
