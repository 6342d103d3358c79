"""Two searches on one maze, lined up by the cells they expand."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.teaching.narration import search_name
from mazeviz.trace._arrays.columns import view
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.wording import ENGLISH, Message, catalog


class Comparison(NamedTuple):
    """Its position is a count of expanded cells. A search that ends early waits at its end."""

    left: Trace
    right: Trace

    @property
    def complete(self) -> bool:
        return all(trace.outcome for trace in self)

    @property
    def length(self) -> int:
        if self.complete:
            return max(trace.expanded for trace in self)
        return max(0, min(trace.expanded - 1 for trace in self if not trace.outcome))

    def states(self, position: int) -> tuple[State, State]:
        return _after_expanding(self.left, position), _after_expanding(self.right, position)

    def first_difference(self) -> int | None:
        """The first position, so far as is recorded, at which they do not expand the same cell."""
        most = self.length
        for size in (min(most, 1024), most):  # it nearly always comes early
            first, second = (_expanded_cells(trace, size) for trace in self)
            common = min(len(first), len(second))
            unequal = np.flatnonzero(first[:common] != second[:common])
            if len(unequal) or common < size:
                return int(unequal[0] if len(unequal) else common) + 1
        return None

    def sentence(self, position: int) -> Message:
        """What each search does at `position`, and by what rule."""
        if position == 0:
            return Message("compare.ready", **self._names())
        left, right = (_doing(state, position) for state in self.states(position))
        if position == self.first_difference():
            return Message("compare.differs", left=left, right=right, position=position)
        return Message("compare.both", left=left, right=right)

    def verdict(self) -> Message:
        left, right = (_result(trace) for trace in self)
        return Message("compare.both", left=left, right=right)

    def no_difference(self) -> Message:
        if not self.complete:
            return Message("compare.not-yet")
        sizes = {"first": self.left.max_frontier, "second": self.right.max_frontier}
        return Message("compare.same", **self._names(), **sizes)

    def _names(self) -> dict[str, object]:
        return {"left": search_name(self.left.search), "right": search_name(self.right.search)}


def _after_expanding(trace: Trace, count: int) -> State:
    """With `count` cells expanded, and the last one's neighbours pushed."""
    columns = trace.columns
    if count <= 0 or count >= trace.expanded:
        return trace.at(0 if count <= 0 else len(trace))
    if trace.follows_route:
        return trace.at(columns.pushed_at[count - 1])

    def expanded_by(pop: int) -> int:
        return pop + 1 - bisect_right(columns.skip_steps, columns.pop_steps[pop] + 1)

    pop = bisect_left(range(len(columns.pop_steps)), count, key=expanded_by)
    return trace.at(columns.pop_steps[pop + 1] - 1)


def _expanded_cells(trace: Trace, most: int) -> NDArray[np.int32]:
    columns = trace.columns
    if trace.follows_route:
        return columns.entry_indices(slice(most))
    last = _after_expanding(trace, most)
    pops = view(columns.pop_steps)[: last.pops]
    skips = view(columns.skip_steps)[: bisect_right(columns.skip_steps, last.step)]
    cells: NDArray[np.int32] = view(columns.cells)[pops[~np.isin(pops + 1, skips)] - 1]
    return cells


def _doing(state: State, position: int) -> Message:
    trace, search = state.trace, state.trace.search
    if position > trace.expanded:
        return Message("compare.finished", name=search_name(search))
    last = trace.columns.cell(int(_expanded_cells(trace, position)[-1])) if state.is_end else None
    rule = f"{search.name}.takes" if search.built_in else ""
    rule = rule if rule in catalog(ENGLISH) else f"{search.frontier.value}.takes"
    return Message(
        "compare.takes", name=search_name(search), cell=last or state.current, rule=Message(rule)
    )


def _result(trace: Trace) -> Message:
    key = f"compare.{trace.outcome}"
    return Message(
        key,
        name=search_name(trace.search),
        moves=trace.moves,
        cost=trace.cost,
        expanded=trace.expanded,
    )
