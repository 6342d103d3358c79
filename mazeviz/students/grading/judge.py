"""A whole report on one solver: its kind, and what the battery found."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push
from mazeviz.model.frontiers import (
    STACK,
)
from mazeviz.model.maze import Maze
from mazeviz.students.grading import kinds
from mazeviz.students.grading.faults import Finding, faults
from mazeviz.students.grading.shrinking import shrink
from mazeviz.students.running.runner import Run, Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.choosing import assumptions, bind, fitted
from mazeviz.students.swapping.mazes import battery
from mazeviz.trace.inference import infer_frontier
from mazeviz.wording import Message

_MOST_STOPS = 2  # each costs a whole budget, and a third would tell nothing new
_TRIES, _TRIES_WHEN_STOPPING = 60, 4


@dataclass
class Report:
    function: str | None = None
    kind: str = kinds.UNKNOWN
    assumed: list[Message] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.findings


class Judge:
    def __init__(self, runner: Runner, script: Script, expect: str | None) -> None:
        self.runner, self.expected = runner, kinds.EXPECTED.get(expect or "")
        self.binding, _ = bind(runner, script, expect)
        self.kind, self.wrong_kind = kinds.UNKNOWN, False

    def report(self) -> Report:
        runs = self._run_battery()
        supported = kinds.supported_kinds(runs, sorts=self.runner.program.sorts)
        self.kind = (
            self.expected if self.expected in supported else next(iter(supported), kinds.UNKNOWN)
        )
        self.wrong_kind = bool(self.expected and supported) and self.kind != self.expected
        first: dict[str, Finding] = {}
        for run in runs:
            for finding in self._findings(run):
                first.setdefault(finding.code, finding)
        findings = [
            self._shrunk(first[code])
            for code in sorted(first, key=lambda code: code != "wrong-kind")
        ]
        assumed = assumptions(self.binding, self.runner)
        return Report(self.binding.function, self.kind, assumed, findings, list(self._notes(runs)))

    def _run_battery(self) -> list[Run]:
        binding, runs = self.binding, []
        checks_bounds = self.runner.program.checks_bounds or binding.encoding is None
        for maze in battery(
            corners=binding.corners, inset=binding.inset, checks_bounds=checks_bounds
        ):
            runs.append(self.runner.run(binding, fitted(maze, binding)))
            if sum(map(_stopped, runs)) >= _MOST_STOPS:
                break
        return runs

    def _findings(self, run: Run) -> Iterator[Finding]:
        if self.wrong_kind and (found := kinds.evidence(run, self.kind, self.expected)):
            message = Message(
                "finding.wrong-kind",
                expected=Message(f"kind.{self.expected}"),
                because=found.sentence,
            )
            yield Finding("wrong-kind", message, found.line, found.step, run.maze)
        yield from faults(
            run, self.binding, must_be_shortest=self.expected in (kinds.BREADTH, kinds.BEST)
        )

    def _shrunk(self, finding: Finding) -> Finding:
        stops = 0

        def fails(maze: Maze) -> Finding | None:
            nonlocal stops
            if stops >= _TRIES_WHEN_STOPPING:
                return None
            run = self.runner.run(self.binding, fitted(maze, self.binding))
            stops += _stopped(run)
            alike = (
                each for each in self._findings(run) if each.message.key == finding.message.key
            )
            return next(alike, None)

        costly = "student.memory" in repr(finding.message) or "student.slow" in repr(
            finding.message
        )
        return shrink(finding, fails, 0 if costly else _TRIES)

    def _notes(self, runs: list[Run]) -> Iterator[Message]:
        binding = self.binding
        if self.kind == kinds.UNKNOWN:
            yield Message("note.unknown")
        elif not self.wrong_kind:
            shown = (kinds.evidence(run, self.kind) for run in runs)
            yield from islice((found.sentence for found in shown if found), 1)
        if not any(run.log.path for run in runs):
            yield Message("note.no-route-returned")
        if binding.encoding and not binding.corners and not self.runner.program.checks_bounds:
            yield Message("note.no-bounds")
        if self.kind == kinds.DEPTH and any(map(_marks_on_push_with_a_stack, runs)):
            yield Message("note.marks-on-push")


def _stopped(run: Run) -> bool:
    return bool(run.log.halt and run.log.halt.outcome == "stopped")


def _marks_on_push_with_a_stack(run: Run) -> bool:
    """Whether two cells that have not been popped are ever marked together."""
    if infer_frontier(run.log.events) is not STACK:
        return False
    marked: set[Cell] = set()
    popped: set[Cell] = set()
    for event in run.log.events:
        if isinstance(event, Mark | Pop):
            (marked if isinstance(event, Mark) else popped).add(event.cell)
        elif isinstance(event, Push) and len(marked - popped) > 1:
            return True
    return False
