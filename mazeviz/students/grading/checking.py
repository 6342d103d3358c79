"""Checking one file, in the child: find how to give it a maze, and then have it judged."""

from dataclasses import replace

from mazeviz.students.expected_search import choose, line_of_another
from mazeviz.students.grading.blame import crashes_by_itself
from mazeviz.students.grading.judge import Judge
from mazeviz.students.grading.lost import lost_in_a_room
from mazeviz.students.grading.report import Finding, Report, could_not_run
from mazeviz.students.grading.safety import is_safe_to_grade
from mazeviz.students.reading.joined import drivers_of
from mazeviz.students.reading.program import Program
from mazeviz.students.running.runner import Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.choosing import searches_beside, targets_of
from mazeviz.students.swapping.probing import Probed, Trust
from mazeviz.wording import Message


def check(runner: Runner, script: Script, contract: str | None) -> Report:
    targets = targets_of(runner.program, script)
    if not targets and (beside := searches_beside(runner.program, script)):
        # It may be the lecturer's, so it is only suggested.
        reason = Message("student.search-beside", names=beside)
        return replace(could_not_run(reason), file_to_try=beside[0])
    chooser, probed = choose(
        runner, script, targets, lambda handover: is_safe_to_grade(handover, runner.sites)
    )
    report = (
        Judge(runner, probed, chooser.own_run, script.expect, contract).report()
        if probed and probed.trust
        else None
    )
    if not (report and probed and (report.findings or probed.trust >= Trust.WALKS)):
        report = could_not_run(*chooser.trouble(probed))
    if probed and (doubt := _may_be_another_search(report, runner.program, script, probed)):
        return doubt
    if (
        report.status == "unchecked"
        and probed
        and (lost := lost_in_a_room(runner, probed.handover))
    ):
        return lost
    own = chooser.own_run
    if own and own.failure and crashes_by_itself(own, is_notebook=runner.program.is_notebook):
        message = Message("finding.crashed-by-itself", problem=own.failure.halt.problem)
        finding = Finding("crashed", message, own.failure.halt.line)
        if report.status == "unchecked":
            return Report(own.setup.target.name, report.kind, findings=[finding])
        if report.status == "passed" and own.failure.is_typo:  # which no maze would cure
            report.findings.append(finding)
    if report.status == "unchecked" and (driver := next(drivers_of(runner.program), None)):
        report.notes.append(Message("note.driver", file=driver.name))
    return report


def _may_be_another_search(
    report: Report, program: Program, script: Script, probed: Probed
) -> Report | None:
    """To be of the wrong kind is a fault only in the search that was meant."""
    if not any(each.code == "wrong-kind" for each in report.findings):
        return None
    target, kind = probed.handover.target, Message(f"kind.{report.kind}")
    if target.function and (earlier := program.earlier_version(target.function)):
        reason = Message("unchecked.redefined", name=earlier.name, kind=kind)
        return could_not_run(reason, earlier.node.lineno)
    if line := line_of_another(program, script, target):
        return could_not_run(Message("unchecked.another-search", kind=kind), line)
    return None
