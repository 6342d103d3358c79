"""Two searches on one maze, lined up by the cells they expand."""

from typing import NamedTuple

import numpy as np

from mazeviz.model.maze import Maze
from mazeviz.model.options import Options, options_in
from mazeviz.teaching.narration import name_with_options, own_words
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message


def rival_maze(maze: Maze, search: str, rival: str, own: Options) -> Maze:
    """The rival shares the maze's options, but for its `own` and those that the header gives it."""
    is_lessons_pair = (maze.header.get("algo"), maze.header.get("vs")) == (search, rival)
    options = {**(options_in(maze.header, "vs-") if is_lessons_pair else {}), **own}
    return maze.replace(**options) if options else maze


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
        return self.left.after_expanding(position), self.right.after_expanding(position)

    def first_difference(self) -> int | None:
        """The first position, so far as is recorded, at which they do not expand the same cell."""
        most = self.length
        for size in (min(most, 1024), most):  # it nearly always comes early
            first, second = (trace.expanded_cells(size) for trace in self)
            common = min(len(first), len(second))
            unequal = np.flatnonzero(first[:common] != second[:common])
            if len(unequal) or common < size:
                return int(unequal[0] if len(unequal) else common) + 1
        return None

    def sentence(self, position: int) -> Message:
        """What each search does at `position`, and by what rule."""
        if position == 0:
            return Message("compare.ready", **self._names())
        left, right = (_doing(trace, position) for trace in self)
        are_seen = all(trace.search.frontier.was_seen for trace in self)
        if are_seen and position == self.first_difference():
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

    def cautions(self) -> list[Message]:
        return [
            Message("caution.of", name=name_with_options(trace.search), caution=caution)
            for trace in self
            for caution in trace.search.cautions
        ]

    def _names(self) -> dict[str, object]:
        return {
            "left": name_with_options(self.left.search),
            "right": name_with_options(self.right.search),
        }


def _doing(trace: Trace, position: int) -> Message:
    search = trace.search
    if not search.frontier.was_seen:
        return Message("compare.unseen", name=name_with_options(search))
    if position > trace.expanded:
        return Message("compare.finished", name=name_with_options(search))
    rule = own_words(search, "takes") or Message(f"{search.frontier.name}.takes")
    cell = trace.expanding(position).current
    return Message("compare.takes", name=name_with_options(search), cell=cell, rule=rule)


def _result(trace: Trace) -> Message:
    if not trace.search.frontier.was_seen:
        return Message("compare.unseen", name=name_with_options(trace.search))
    if trace.ending and trace.ending.said and trace.moves is None:
        return Message(
            "compare.gives-no-route", name=name_with_options(trace.search), expanded=trace.expanded
        )
    return Message(
        "compare.missed" if trace.ending and trace.ending.excess else f"compare.{trace.outcome}",
        excess=trace.ending and trace.ending.excess,
        name=name_with_options(trace.search),
        moves=trace.moves,
        cost=trace.cost,
        expanded=trace.expanded,
    )
