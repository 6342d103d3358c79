"""The table that a student fills in by hand: step, event, cell, and the frontier after it."""

from bisect import insort
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, event_name
from mazeviz.model.frontiers import (
    ESTIMATE,
    PRIORITY,
    FrontierKind,
)
from mazeviz.model.traits import LIMIT
from mazeviz.trace.entry import Entry
from mazeviz.trace.frontier import next_direction
from mazeviz.trace.state import State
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
    waiting: deque[Entry] = deque()  # kept up as we go: asking each state would be quadratic
    for state in map(trace.at, range(1, len(trace) + 1)):
        assert state.event
        if pushed := state.pushed_entry:
            _insert(waiting, pushed, trace.search.frontier)
        elif isinstance(state.event, Pop) and (popped := state.popped_entry):
            waiting.remove(next(each for each in waiting if each.number == popped.number))
        yield Row(state.step, event_name(state.event), state.event.cell, _text(state, waiting))


def compact_rows(trace: Trace) -> Iterator[Row]:
    """One row for each expanded cell, with the frontier once that cell has been dealt with."""
    for count in range(1, trace.expanded + 1):
        cell, after = trace.expanding(count).current, trace.after_expanding(count)
        assert cell
        # Past its last expansion, a search with no route only empties its frontier.
        if count == trace.expanded and trace.search.frontier.top_is_current:
            after = trace.expanding(count)
        yield Row(count, "", cell, _text(after, deque(after.entries)))


def cell_text(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def _insert(waiting: deque[Entry], entry: Entry, kind: FrontierKind) -> None:
    def rank(each: Entry) -> tuple[float, ...]:
        return kind.rank(each.number, each.values)

    # The middle of a long deque is slow to reach, and only a priority queue needs it.
    if not waiting or rank(entry) < rank(waiting[0]):
        waiting.appendleft(entry)
    elif rank(entry) > rank(waiting[-1]):
        waiting.append(entry)
    else:
        insort(waiting, entry, key=rank)


def _text(state: State, waiting: deque[Entry]) -> str:
    def entry_text(position: int) -> str:
        entry, suffix = waiting[position], ""
        if PRIORITY in entry.values:
            suffix = say(Message("table.priority", value=entry.values[PRIORITY]))
            if ESTIMATE in state.search.frontier.lowest_first:
                suffix += say(Message("table.estimate", value=entry.values[ESTIMATE]))
        elif state.search.frontier.has_sides:
            suffix = "SG"[entry.side]
        elif LIMIT in entry.values and entry.parent is None:
            suffix = f"<={entry.values[LIMIT]:.0f}"
        elif state.search.traits.remembers_direction:
            above = waiting[position - 1].cell if position else None
            suffix = next_direction(state.maze.directions, entry.cell, above, state.event) or "-"
        return cell_text(entry.cell) + suffix

    count = len(waiting)
    if count <= LONGEST_FRONTIER:
        return " ".join(map(entry_text, range(count)))
    ends = [*map(entry_text, range(5)), *map(entry_text, range(count - 5, count))]
    return " ".join([*ends[:5], f"...{count - len(ends)}...", *ends[5:]])
