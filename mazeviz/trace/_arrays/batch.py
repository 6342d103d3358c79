"""A slice of events as plain numbers, which is all that the recorder's one hot loop makes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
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

    def fill(self, stream: Iterable[tuple[Any, int]]) -> None:
        """Keeps no event: objects that outlive a collection make Python scan the whole search."""
        kinds, cells, lines = self.kinds, self.cells, self.lines
        parents, priorities = self.parents, self.priorities
        # Spelt out, because an append and an `is` cost less than an extend and a lookup.
        for event, line in stream:
            row, col = event.cell
            cells.append(row)
            cells.append(col)
            lines.append(line)
            kind = type(event)
            if kind is Push:
                kinds.append(PUSH)
                row, col = event.parent or NOWHERE
                parents.append(row)
                parents.append(col)
                priorities.append(event.priority)
            elif kind is Mark:
                kinds.append(MARK)
            elif kind is Pop:
                kinds.append(POP)
            else:
                kinds.append(EVENT_TYPES.index(kind))
