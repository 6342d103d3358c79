"""Checking files side by side, one child each, so that a file's trouble costs only its row."""

import os
import time
from collections.abc import Iterator, Sequence

from mazeviz.students.grading.faults import Finding
from mazeviz.students.grading.judge import Report
from mazeviz.students.process.jobs import CheckJob, Child, Remains
from mazeviz.students.script import Script
from mazeviz.wording import InputError, Message

_MOST_AT_ONCE = 8


def grade(scripts: Sequence[Script], expect: str | None) -> Iterator[tuple[Script, Report]]:
    """Each script with its report, in the order that they finish."""
    waiting = list(reversed(scripts))
    running: dict[Child, Script] = {}
    room = min(_MOST_AT_ONCE, os.cpu_count() or 1)
    try:
        while waiting or running:
            while waiting and len(running) < room:
                running[Child(CheckJob(waiting[-1], expect))] = waiting[-1]
                waiting.pop()
            time.sleep(0.01)
            for child in [each for each in running if not each.running()]:
                report = _report(child)
                child.close()
                yield running.pop(child), report
    finally:
        for child in running:
            child.close()


def _report(child: Child) -> Report:
    try:
        answer: Report | Remains = child.answer()
    except InputError as error:
        return Report(findings=[Finding("could-not-run", error.cause, error.line)])
    if isinstance(answer, Report):
        return answer
    halt, binding, run, _ = answer
    if binding is None or run is None:
        return Report(findings=[Finding("could-not-run", halt.problem or Message("student.died"))])
    steps = len(run.log.events)
    code = "crashed" if halt.outcome == "crashed" else "did-not-stop"
    message = Message(f"finding.{halt.outcome}", steps=steps, problem=halt.problem)
    assumed = [Message("student.calls", call=binding.call)]
    return Report(
        binding.function,
        assumed=assumed,
        findings=[Finding(code, message, halt.line, steps, run.maze)],
    )
