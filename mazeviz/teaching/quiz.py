"""Which events are worth predicting, and which misconception a wrong answer shows."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile

from mazeviz.model.cells import Cell, direction_between
from mazeviz.model.events import Mark, Pop, Push
from mazeviz.solvers.table import Frontier
from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message


@dataclass(frozen=True)
class Question:
    before: State  # what the student sees
    step: int  # of the event to predict
    event: Push | Pop

    @property
    def prompt(self) -> Message:
        key = "quiz.which-push" if isinstance(self.event, Push) else "quiz.which-pop"
        return Message(key, frontier=frontier_noun(self.before.trace.search))

    def mistake(self, answer: Cell) -> str | None:
        """The kind of mistake in `answer`, or None if it is right."""
        if answer == self.event.cell:
            return None
        if not self.before.trace.maze.is_open(answer):
            return "wall"
        if isinstance(self.event, Pop):
            return self._pop_mistake(answer)
        return self._push_mistake(answer)

    def _pop_mistake(self, answer: Cell) -> str:
        state, waiting = self.before, self.before.frontier
        if answer not in waiting:
            return "not-waiting"
        kind = state.trace.search.frontier
        if kind is Frontier.PRIORITY:
            first, chosen = (
                state.columns.priorities[state.entries[at]] for at in (0, waiting.index(answer))
            )
            return "tie" if chosen == first else "not-lowest"
        if kind is Frontier.QUEUE:
            return "newest-from-queue" if answer == waiting[-1] else "not-oldest"
        return "oldest-from-stack" if answer == waiting[-1] else "not-newest"

    def _push_mistake(self, answer: Cell) -> str:
        state, trace = self.before, self.before.trace
        maze, source = trace.maze, self.before.current or trace.maze.start
        if direction_between(source, answer) not in maze.directions:
            return "not-adjacent"
        neighbors = maze.neighbors(source)
        if answer not in neighbors:
            return "wall"
        if answer in state.marked:
            return "marked"
        if trace.follows_route:
            return (
                "tried" if neighbors.index(answer) < neighbors.index(self.event.cell) else "not-yet"
            )
        later = (trace.event(step) for step in range(self.step, len(trace) + 1))
        this_turn = [
            event.cell for event in takewhile(lambda event: not isinstance(event, Pop), later)
        ]
        is_reversed = trace.search.name == "dfs-stack"
        if answer in this_turn or answer not in state.frontier:
            return "reversed" if is_reversed else "not-yet"
        return "tried" if is_reversed else "no-cheaper"


def next_question(trace: Trace, after: int) -> Question | None:
    """The first event after step `after` that takes a decision."""
    for step in range(after + 1, len(trace) + 1):
        event = trace.event(step)
        if isinstance(event, Push) and event.parent is not None:
            # A mark just before the push would show the answer, so stop short of that too.
            marked_first = trace.event(step - 1) == Mark(event.cell)
            return Question(trace.at(step - 1 - marked_first), step, event)
        if isinstance(event, Pop):
            before = trace.at(step - 1)
            if before.pushes - before.pops > 1 and len(set(before.frontier)) > 1:
                return Question(before, step, event)
    return None


@dataclass
class Score:
    asked: int = 0
    right: int = 0  # at the first try
    mistakes: Counter[str] = field(default_factory=Counter)
