"""What can still be proved of a program whose answer could not be read."""

import ast
import re
from collections.abc import Sequence
from dataclasses import replace
from numbers import Real

from mazeviz.students.answers.answer import Trial
from mazeviz.students.answers.channels import is_refusal, last_words
from mazeviz.students.grading.faults import at_end
from mazeviz.students.grading.report import Finding
from mazeviz.students.reading.names import Meaning
from mazeviz.students.reading.program import Function, name_of
from mazeviz.students.running.run import Run
from mazeviz.students.swapping.handover import Handover
from mazeviz.wording import Message

_ENOUGH_ARRIVALS, _FEW_NUMBERS = 10, 5


def usually_arrives(runs: Sequence[Run]) -> bool:
    """Whether it stops at our goal too often for that to be chance."""
    return sum(run.stopped_at_goal for run in runs) > min(len(runs) / 2, _ENOUGH_ARRIVALS)


class Silence:
    def __init__(
        self, trials: Sequence[Trial], handover: Handover, chatter: set[int], *, finds_goals: bool
    ) -> None:
        self._trials, self._handover, self._chatter = trials, handover, chatter
        self._finds_goals = finds_goals
        self._solvable = [each for each in trials if each.fewest and not each.run.failure_in_search]

    def other_form(self, contract: str | None) -> Finding | None:
        message = Message(f"finding.not-{contract}")
        return at_end(self._solvable[0].run, "wrong-answer", message) if self._solvable else None

    def may_hold_a_route(self) -> bool:
        """Whether it gives more than a few numbers and fixed words, which we may have misread."""
        runs, function = [each.run for each in self._solvable], self._handover.target.function
        texts = list(map(self._all_but_its_chatter, runs))
        wordings = {tuple(re.split(r"[\d.]+", text)) for text in texts}
        values = (each.value for run in runs for each in run.returns)
        return (
            len(wordings) > 1
            or any(len(parts) > _FEW_NUMBERS for parts in wordings)
            or any(run.drew or run.has_unseen_output or run.failure for run in runs)
            or not all(isinstance(value, Real | None) for value in values)
            or (not any(texts) and function is not None and not _keeps_to_itself(function))
        )

    def _all_but_its_chatter(self, run: Run) -> str:
        """A line that draws each step may draw the route too, once the search is over."""
        said = set(last_words(run, self._chatter))
        late = (each for each in run.printed if each in said or each.after_ops == len(run.ops))
        return "".join(each.text for each in late)

    def finding(self) -> Finding | None:
        if trial := self._gave_up():
            message = Message("finding.missed", moves=min(trial.fewest))
            return at_end(trial.run, "missed-route", message)
        if self._solvable and self._never_answers():
            run, _, fewest, _ = self._solvable[0]
            return at_end(run, "wrong-answer", Message("finding.no-answer", moves=min(fewest)))
        return None

    def dropped_answer(self) -> Finding | None:
        """Recursion that returns an answer at the goal, to a call that does not pass it on."""
        function = self._handover.target.function
        line = function and _line_that_drops_a_result(function)
        if not line or not self._solvable:
            return None
        runs = [each.run for each in self._solvable]
        if not all(run.returns and run.returns[0].value is None for run in runs):
            return None
        return replace(at_end(runs[0], "wrong-answer", Message("finding.dropped")), line=line)

    def reason(self, *, has_a_verdict: bool) -> tuple[Message, tuple[str, ...]]:
        """Why it is unchecked, and flags that might help."""
        failures = [each.run.failure_in_search for each in self._trials if each.fewest]
        broken = [each for each in failures if each and each.kind not in (SystemExit, EOFError)]
        if len(broken) > len(failures) / 2:
            return Message("unchecked.unfinished", problem=broken[0].halt.problem), ()
        if has_a_verdict:
            return Message("unchecked.other-number"), ("--returns", "bool")
        astray = "unchecked.misses-goal" if self._handover.tells_goal else "unchecked.no-goal"
        return Message("unchecked.no-answer" if self._finds_goals else astray), ()

    def _gave_up(self) -> Trial | None:
        """A run that ended before it was near the goal, so that how it is told cannot matter."""
        runs = [each.run for each in self._solvable]
        short = [each for each in self._solvable if each.run.cells and not each.run.came_to_goal]
        values = [run.returns[0].value if run.returns else None for run in runs]
        always_says_no = all(value is not None and is_refusal(value) for value in values)
        never_arrives = (
            self._handover.tells_goal
            and (always_says_no or not any(run.reads_a_cell for run in runs))
            and len(short) > 0.75 * len(runs)
        )
        is_proved = never_arrives or (self._finds_goals and usually_arrives(runs))
        return short[0] if short and is_proved else None

    def _never_answers(self) -> bool:
        function = self._handover.target.function
        if function is None or not _keeps_to_itself(function):
            return False
        if _may_return_an_answer(function) and not self._handover.tells_goal:
            return False  # it may be waiting for a goal of its own
        if not self._finds_goals and not (
            self._handover.tells_goal and _ignores_its_goal(function)
        ):
            return False
        ended = [each for each in self._trials if not each.run.failure_in_search]
        texts = {
            "".join(word.text for word in last_words(each.run, self._chatter)) for each in ended
        }
        if any(texts) and all(each.fewest for each in ended):
            return False  # those words may be its yes
        values = [each.value for trial in self._trials for each in trial.run.returns]
        return len(texts) == 1 and all(map(is_refusal, values)) and len(set(map(repr, values))) < 2


def _line_that_drops_a_result(function: Function) -> int | None:
    nodes = list(ast.walk(function.node))
    returned = (node.value for node in nodes if isinstance(node, ast.Return))
    if not any(isinstance(each, ast.Constant) and each.value for each in returned):
        return None
    calls = (node.value for node in nodes if isinstance(node, ast.Expr))
    own = (each for each in calls if name_of(getattr(each, "func", each)) == function.name)
    return next((call.lineno for call in own), None)


def _ignores_its_goal(function: Function) -> bool:
    goals = {name for name in function.parameters if Meaning.GOAL.fits(name)}
    read = {node.id for node in ast.walk(function.node) if isinstance(node, ast.Name)}
    return bool(goals) and goals.isdisjoint(read)


def _may_return_an_answer(function: Function) -> bool:
    returns = (node for node in ast.walk(function.node) if isinstance(node, ast.Return))
    return any(each.value and not isinstance(each.value, ast.Constant) for each in returns)


def _keeps_to_itself(function: Function) -> bool:
    """Whether it changes nothing but its own variables, so that no answer can be elsewhere."""
    nodes = list(ast.walk(function.node))
    own = {
        node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    changed = [
        node
        for node in nodes
        if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]
    statements = (node.value for node in nodes if isinstance(node, ast.Expr))
    called = [
        each.func
        for each in statements
        if isinstance(each, ast.Call) and name_of(each.func) not in ("print", "heappush")
    ]
    roots = {
        next((n.id for n in ast.walk(each) if isinstance(n, ast.Name)), "")
        for each in (*changed, *called)
    }
    return roots <= own and not any(
        isinstance(node, ast.Global | ast.Nonlocal | ast.Yield) for node in nodes
    )
