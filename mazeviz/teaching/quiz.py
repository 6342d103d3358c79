"""Which events are worth predicting, and which misconception a wrong answer shows."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell, direction_between
from mazeviz.model.events import Mark, Pop, Push
from mazeviz.model.options import TIES
from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message

Mistake = Literal[
    "wall", "not-waiting", "tie", "not-lowest",
    "newest-from-queue", "not-oldest", "oldest-from-stack", "not-newest",
    "not-adjacent", "marked", "tried", "not-yet", "reversed", "no-cheaper",
    "other-side", "no-nearer",
]  # fmt: skip


@dataclass(frozen=True)
class Question:
    trace: Trace
    before: State  # what the student sees
    step: int  # of the event to predict
    event: Push | Pop

    @property
    def prompt(self) -> Message:
        key = "quiz.which-push" if isinstance(self.event, Push) else "quiz.which-pop"
        return Message(key, frontier=frontier_noun(self.trace.search))

    def mistake(self, answer: Cell) -> Mistake | None:
        """The kind of mistake in `answer`, or None if it is right."""
        if answer == self.event.cell:
            return None
        if not self.trace.maze.is_open(answer):
            return "wall"
        if isinstance(self.event, Pop):
            return self._pop_mistake(answer)
        return self._push_mistake(answer)

    def explain(self, answer: Cell) -> Message:
        """Why a wrong answer is wrong."""
        search = self.trace.search
        ties = Message(f"ties.{dict(search.options).get('ties', TIES[0])}")
        facts = {"cell": answer, "current": self.before.current, "frontier": frontier_noun(search)}
        return Message(f"mistake.{self.mistake(answer)}", **facts, ties=ties)

    def _pop_mistake(self, answer: Cell) -> Mistake:
        waiting, kind = self.before.entries, self.trace.search.frontier
        positions = waiting.positions_of(answer)
        if not positions:
            return "not-waiting"
        if kind.has_sides:
            if waiting[positions[0]].side != waiting[0].side:
                return "other-side"
            waiting = waiting.of_side(waiting[0].side)
        elif kind.lowest_first:
            due, chosen = waiting[0].values, waiting[positions[0]].values
            return (
                "tie" if chosen[kind.lowest_first[0]] == due[kind.lowest_first[0]] else "not-lowest"
            )
        is_other_end = answer == waiting[-1].cell
        if kind.newest_first:
            return "oldest-from-stack" if is_other_end else "not-newest"
        return "newest-from-queue" if is_other_end else "not-oldest"

    def _push_mistake(self, answer: Cell) -> Mistake:
        state, trace = self.before, self.trace
        maze, source = trace.maze, self.before.current or trace.maze.start
        if direction_between(source, answer) not in maze.directions:
            return "not-adjacent"
        neighbors = maze.neighbors(source)
        if answer not in neighbors:
            return "wall"
        if trace.search.traits.has_rounds:
            earlier, moves = state.latest_entry(answer), len(state.entries)
            is_nearer = answer not in state.marked or (earlier and earlier.depth > moves)
            return "not-yet" if is_nearer else "no-nearer"
        if answer in state.marked:
            return "marked"
        if trace.search.frontier.top_is_current:
            return (
                "tried" if neighbors.index(answer) < neighbors.index(self.event.cell) else "not-yet"
            )
        later = (trace.event(step) for step in range(self.step, len(trace) + 1))
        this_turn = [
            event.cell for event in takewhile(lambda event: not isinstance(event, Pop), later)
        ]
        is_reversed = trace.search.traits.pushes_in_reverse
        if answer in this_turn or answer not in state.frontier:
            return "reversed" if is_reversed else "not-yet"
        return "tried" if is_reversed else "no-cheaper"


def next_question(trace: Trace, after: int) -> Question | None:
    """The first event after step `after` that takes a decision."""
    steps = _steps_after(trace, after)
    if not len(steps):
        return None
    step = int(steps[0])
    event = trace.event(step)
    assert isinstance(event, Push | Pop)
    # A mark just before a push would show the answer, so stop short of that too.
    is_marked = isinstance(event, Push) and trace.event(step - 1) == Mark(event.cell)
    return Question(trace, trace.at(step - 2 if is_marked else step - 1), step, event)


def count_questions(trace: Trace, after: int) -> int:
    return len(_steps_after(trace, after))


def _steps_after(trace: Trace, after: int) -> NDArray[np.int32]:
    steps = trace.decisions()
    return steps[steps.searchsorted(np.int32(after), "right") :]
