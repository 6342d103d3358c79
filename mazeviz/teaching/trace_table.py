"""The table that a student fills in by hand: step, event, cell, and the frontier after it."""

from bisect import insort
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Push, event_name
from mazeviz.solvers.table import Frontier
from mazeviz.trace.state import next_direction
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message, say

LONGEST_FRONTIER = 40  # past this, a row gives both ends; in full the table would be quadratic


class Row(NamedTuple):
    step: int
    event: str
    cell: Cell
    frontier: str

    def texts(self) -> list[str]:
        return [str(self.step), self.event, cell_text(self.cell), self.frontier]


def table_rows(trace: Trace) -> Iterator[Row]:
    """One row a step. The frontier is written with the next entry to leave first."""
    columns, kind = trace.columns, trace.search.frontier
    waiting: deque[int] = deque()
    pushes, taken = iter(range(len(columns.parents))), iter(columns.taken)
    for step in range(1, len(trace) + 1):
        event = trace.event(step)
        if isinstance(event, Pop):
            waiting.remove(next(taken))
        elif isinstance(event, Push) and kind is Frontier.PRIORITY:
            insort(waiting, next(pushes), key=columns.priorities.__getitem__)
        elif isinstance(event, Push):
            is_stack = kind in (Frontier.STACK, Frontier.ROUTE)
            waiting.insert(0 if is_stack else len(waiting), next(pushes))
        yield Row(step, event_name(event), event.cell, _frontier_text(trace, step, waiting))


def cell_text(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def _frontier_text(trace: Trace, step: int, waiting: deque[int]) -> str:
    columns = trace.columns

    def entry_text(position: int) -> str:
        cell = columns.entry_cell(waiting[position])
        suffix = ""
        if columns.priorities:
            suffix = say(Message("table.priority", value=columns.priorities[waiting[position]]))
        elif "direction" in trace.search.shows:
            above = columns.entry_cell(waiting[position - 1]) if position else None
            event = None if position else trace.event(step)
            suffix = next_direction(trace.maze.directions, cell, above, event) or "-"
        return cell_text(cell) + suffix

    count = len(waiting)
    if count <= LONGEST_FRONTIER:
        return " ".join(map(entry_text, range(count)))
    ends = [*map(entry_text, range(5)), *map(entry_text, range(count - 5, count))]
    return " ".join([*ends[:5], f"...{count - len(ends)}...", *ends[5:]])
