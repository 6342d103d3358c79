"""A whole report on one program: its kind, and what the battery proves."""

from collections.abc import Iterator
from dataclasses import replace

from mazeviz.model.maze import Maze
from mazeviz.students.answers.answer import Evidence, Trial, find_answer
from mazeviz.students.answers.channels import Form, Origin
from mazeviz.students.following.meter import Cause
from mazeviz.students.grading import kinds
from mazeviz.students.grading.battery import Battery, is_late
from mazeviz.students.grading.blame import Case, is_students_fault
from mazeviz.students.grading.exits import EdgeExits, ends_wherever_it_gives_up
from mazeviz.students.grading.faults import (
    Standard,
    answer_fault,
    event_faults,
    failure_fault,
)
from mazeviz.students.grading.moves import Moves, has_weights_of_its_own
from mazeviz.students.grading.naming import name_the_kind
from mazeviz.students.grading.notes import notes_on
from mazeviz.students.grading.report import Code, Finding, Report
from mazeviz.students.grading.shrinking import shrink
from mazeviz.students.grading.silence import Silence, usually_arrives
from mazeviz.students.grading.unusual import unusual_search, unusual_task
from mazeviz.students.reading.names import claims_a_shortest_route
from mazeviz.students.running.run import Run
from mazeviz.students.running.runner import Runner
from mazeviz.students.swapping.assumptions import assumptions
from mazeviz.students.swapping.guessing.calls import given_call
from mazeviz.students.swapping.guessing.roles import GRIDS
from mazeviz.students.swapping.handover import Door
from mazeviz.students.swapping.probing import Probed, Trust
from mazeviz.wording import Message

_TRIES, _TRIES_WHEN_STOPPING = 40, 4
_FEWEST_RUNS = 9  # for a pass: they take in a loop and a maze with no route
_FAULTS_IN_ANY_TASK = ("wrong-kind", "illegal-path", "off-grid", "did-not-stop", "crashed")
_UNUSUAL_MOVES = {
    Moves.TWO: "student.monotone",
    Moves.EIGHT: "student.diagonal",
    Moves.EIGHT_THROUGH_GAPS: "student.through-gaps",
}


class Judge:
    def __init__(
        self,
        runner: Runner,
        probed: Probed,
        own_run: Run | None,
        expect: str | None,
        contract: str | None,
    ) -> None:
        self._runner, self._handover, self._trust = runner, probed.handover, probed.trust
        self._own_failure = None
        if own_run and not own_run.setup.approach.is_made_up:
            self._own_failure = own_run.failure_in_search
        self._expected, self._contract = kinds.EXPECTED.get(expect or ""), contract
        self._battery = Battery(runner, probed)
        self._runs = self._battery.runs
        self._is_understood = probed.trust >= Trust.WALKS or (
            probed.trust is Trust.BEGINS and self._never_reads_a_cell()
        )
        self._seen = [kinds.Seen.of(run) for run in self._runs]
        self._kind, self._is_of_another_kind, self._is_told_by_levels = name_the_kind(
            self._runs,
            self._seen,
            self._expected,
            sorts=runner.program.sorts,
            is_understood=self._is_understood,
        )
        self._standard = Standard(
            self._battery.moves,
            contract=contract,
            has_one_goal=probed.handover.tells_goal or probed.handover.spelling.goal is not None,
        )
        self._trials = [trial for trial in map(self._battery.trial, self._runs) if trial]
        self._finds_goals = False
        self._other_form: Form | None = None  # of a right answer that --returns does not ask for
        if self._is_understood:
            self._learn_the_answer()
        if self._is_understood and not self._finds_goals and not is_late():
            self._try_corridors()
        # A contest has one exit, so there it is a slip of `or` for `and`.
        may_have_exits = not self._standard.has_one_goal and self._handover.door is not Door.STDIN
        self._exits = EdgeExits(self._trials, self._standard.answer if may_have_exits else None)
        if self._exits.exist:  # a count to another exit says nothing of how it counts
            self._trials = [each for each in self._trials if not self._exits.explain(each)]
            self._learn_the_answer()

    def report(self) -> Report:
        if unusual := unusual_search([*self._runs, *self._battery.longest_again()]):
            reason = Message("unchecked.unusual", because=unusual)
            return Report(self._handover.target.name, reason=reason)
        first: dict[Code, Finding] = {}
        for trial in sorted(self._trials, key=lambda each: not each.fewest):  # with a route first
            for finding in self._findings(trial):
                first.setdefault(finding.code, finding)
        if not first:
            first = {each.code: each for each in self._on_many_more()}
        if first and (task := unusual_task(self._runs)):
            first = {code: first[code] for code in first if code in _FAULTS_IN_ANY_TASK}
            if not first:
                return Report(self._handover.target.name, self._kind, reason=task)
        findings = [
            self._shrunk(first[code])
            for code in sorted(first, key=lambda code: code != "wrong-kind")
        ]
        if missing := self._missing_answer():
            findings.append(missing)
        assumed = assumptions(self._handover, self._runner.sites, self._runner.imports)
        if key := _UNUSUAL_MOVES.get(self._standard.moves):
            assumed.append(Message(key))
        if self._exits.exist:
            assumed.append(Message("student.any-edge"))
        report = Report(self._handover.target.name, self._kind, assumed, findings)
        if self._is_understood:
            report.notes = list(
                notes_on(
                    self._trials,
                    self._runner.program,
                    self._handover,
                    self._standard,
                    self._kind,
                    self._expected,
                )
            )
        if self._is_told_by_levels:
            report.notes.insert(0, Message("note.levels"))
        if not findings:
            report.reason, report.flags_to_try = self._why_it_cannot_pass()
        return report

    def _why_it_cannot_pass(self) -> tuple[Message | None, tuple[str, ...]]:
        """Though nothing was found wrong. With the reason come flags that might help."""
        if self._may_give_an_unread_route():
            return Message("unchecked.no-route"), ()
        if self._standard.answer is None:
            has_a_verdict = self._standard.verdict is not None and not self._contract
            return self._silence().reason(has_a_verdict=has_a_verdict)
        if self._battery.ran_out_of_time:
            return Message("unchecked.slow-or-endless"), ()
        if len(self._runs) < _FEWEST_RUNS and is_late():
            return Message("unchecked.slow", mazes=len(self._runs)), ()
        return None, ()

    def _try_corridors(self) -> None:
        """A search that cannot turn back solves little else, and only these show how it answers."""
        trials = [*self._trials, *self._battery.in_corridors]
        # Almost any count is right in a corridor, so only a yes is learnt there.
        if (verdict := find_answer(trials, "bool")) and verdict.gives_up_early:
            self._trials = trials
            self._learn_the_answer()

    def _learn_the_answer(self) -> None:
        ended = [each for each in self._trials if each.run.stopped_for is not Cause.STEPS]
        promised, name = self._expected or self._kind, self._handover.target.name or ""
        shortest = promised == kinds.BREADTH or (
            promised == kinds.BEST
            and not self._standard.moves.is_diagonal
            and (
                claims_a_shortest_route(name)
                or self._is_told_by_levels
                or not kinds.is_greedy(self._seen)
            )
            and not has_weights_of_its_own(self._runner.program)
        )
        found = find_answer(ended, self._contract, counts_must_be_least=shortest)
        if found and found.is_another_quantity:
            found = None
        verdict = find_answer(ended, "bool")
        solvable = [each.run for each in self._trials if each.fewest]
        is_often_right = found is not None and (
            found.right >= 0.5
            or found.gives_up_early
            or (found.form is Form.ROUTE and found.right > 0.15 and found.is_returned)
        )
        self._finds_goals = (
            is_often_right or self._trust is Trust.ANSWERS or usually_arrives(solvable)
        ) and not (found and self._may_be_about_other_cells(found))
        self._standard = replace(
            self._standard,
            answer=found.answer if found and self._finds_goals else None,
            verdict=verdict.answer
            if verdict and verdict.right == 1 and (not found or found.form is not Form.VERDICT)
            else None,
            must_be_shortest=shortest and self._expected is not None,
        )
        if found and ends_wherever_it_gives_up(self._trials, found.answer):
            self._standard = replace(self._standard, has_one_goal=True)
        other = find_answer(ended) if self._contract and not found else None
        self._other_form = other.form if other and other.right == 1 else None

    def _may_be_about_other_cells(self, found: Evidence) -> bool:
        """Even a route may be: one that ends beside our goal is read as leaving the goal out."""
        task, answer = self._handover.task, found.answer
        if self._handover.lens is None and found.right < 1 and found.form is not Form.ROUTE:
            return True  # with no frontier to see, nothing shows where it began
        if task.goal is None and self._handover.tells_goal and not self._handover.own_maze:
            return False  # it was passed, and is no mark or number that only seems to be the goal
        if self._battery.ran_out_of_time:
            return found.form is not Form.ROUTE  # there is no time to find out
        return not all(answer.says_found(each.sayings) for each in self._battery.in_corridors)

    def _findings(self, trial: Trial) -> Iterator[Finding]:
        run, standard = trial.run, self._standard
        if self._expected and self._is_of_another_kind:
            shown = kinds.evidence(kinds.Seen.of(run), self._kind, self._expected)
            if shown:
                expected = Message(f"kind.{self._expected}")
                message = Message("finding.wrong-kind", expected=expected, because=shown.sentence)
                yield Finding("wrong-kind", message, shown.line, shown.step, run.maze)
        is_verdict = standard.answer and standard.answer.channel.form is Form.VERDICT
        if self._handover.task.promised_route and not trial.fewest and not is_verdict:
            return
        if self._exits.explain(trial):
            return
        outcome = self._outcome_fault(trial)
        strayed = (
            list(event_faults(trial, standard, went_wrong=bool(outcome)))
            if self._is_understood and self._handover.lens  # one that fits a single run is luck
            else []
        )
        yield from strayed
        if outcome and outcome.code not in [each.code for each in strayed]:
            yield outcome

    def _outcome_fault(self, trial: Trial) -> Finding | None:
        run, answer, failure = trial.run, self._standard.answer, trial.run.failure_in_search
        is_top_level = self._handover.target.function is None
        is_on_purpose = (
            failure
            and (failure.kind is SystemExit or failure.halt.line in self._runner.lines.raising)
            and failure.cause is None
            and self._finds_goals
        )
        if failure and failure.kind is SystemExit and run.lens is None:
            return answer_fault(trial, self._standard)  # nothing shows that it was early
        if failure is None or (is_on_purpose and (not trial.fewest or run.stopped_at_goal)):
            return answer_fault(trial, self._standard)
        has_answered = (
            answer
            and trial.fewest
            and answer.channel.origin is not Origin.RAISED
            and answer.says_found(trial.sayings)
            and answer.channel in trial.sayings
        )
        if has_answered:  # whatever went wrong came afterwards
            return answer_fault(trial, self._standard)
        if is_top_level and not trial.fewest and failure.cause is None:
            return None  # the lines after the search count on a route, as a demo's may
        case = Case(failure, run, self._handover, self._finds_goals, self._own_failure)
        return (
            failure_fault(trial, failure, self._standard.moves) if is_students_fault(case) else None
        )

    def _on_many_more(self) -> list[Finding]:
        """Unwatched, which is quick. A maze that seems to fail is run again, watched."""
        answer = self._standard.answer
        if answer is None or any(
            run.failure_in_search for run in self._runs if self._standard.moves.fewest(run.maze)
        ):
            return []
        for maze in self._battery.more_mazes():
            quick = self._battery.trial(self._battery.run(maze, watched=False), answer.channel)
            seems_wrong = quick and (
                quick.run.failure_in_search or answer_fault(quick, self._standard)
            )
            if (
                seems_wrong
                and (trial := self._battery.trial(self._battery.run(maze)))
                and (found := list(self._findings(trial)))
            ):
                return found
        return []

    def _missing_answer(self) -> Finding | None:
        answer, silence = self._standard.answer, self._silence()
        if answer and answer.channel.form is Form.VERDICT and self._result_is_used():
            return silence.dropped_answer()
        if answer or not self._is_understood:
            return None
        if self._other_form is None:
            return silence.finding()
        return None if self._may_give_an_unread_route() else silence.other_form(self._contract)

    def _may_give_an_unread_route(self) -> bool:
        is_less = self._other_form not in (None, Form.ROUTE)
        return self._contract == "route" and is_less and self._silence().may_hold_a_route()

    def _result_is_used(self) -> bool:
        function = self._handover.target.function
        return function is not None and self._runner.program.uses_result_of(function)

    def _silence(self) -> Silence:
        return Silence(
            self._trials, self._handover, self._battery.chatter, finds_goals=self._finds_goals
        )

    def _shrunk(self, finding: Finding) -> Finding:
        stops = 0

        def fails(maze: Maze) -> Finding | None:
            nonlocal stops
            if stops >= _TRIES_WHEN_STOPPING or is_late() or not self._handover.task.fits(maze):
                return None
            run = self._battery.run(maze)
            if run.stopped_for:
                stops += 1
            trial = self._battery.trial(run)
            alike = (
                (each for each in self._findings(trial) if each.message.key == finding.message.key)
                if trial
                else iter(())
            )
            return next(alike, None)

        return finding if finding.is_costly else shrink(finding, fails, _TRIES)

    def _never_reads_a_cell(self) -> bool:
        """Then no spelling of ours is to blame for its walking through walls."""
        call = self._handover.call if self._handover.door is Door.CALL else None
        # A maze that is only written into its code may never reach the search.
        is_ours = bool(call and given_call(call).roles & GRIDS) and self._handover.tells_goal
        has_cells = self._handover.spelling.form != "graph"
        return is_ours and has_cells and not any(run.reads_a_cell for run in self._runs)
