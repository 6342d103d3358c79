"""Checking one file, in the child: find how to give it a maze, and then have it judged."""

from mazeviz.students.grading.blame import crashes_by_itself
from mazeviz.students.grading.judge import Judge
from mazeviz.students.grading.report import Finding, Report, could_not_run
from mazeviz.students.reading.sites import Sites
from mazeviz.students.running.runner import Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.choosing import Chooser
from mazeviz.students.swapping.handover import GOAL, START, Door, Handover
from mazeviz.students.swapping.probing import Trust
from mazeviz.wording import Message

_ROOMY, _LARGE = 20, 500  # cells


def check(runner: Runner, script: Script, contract: str | None) -> Report:
    chooser = Chooser(runner, script)
    probed = chooser.choose(lambda handover: _is_safe_to_grade(handover, runner.sites))
    report = (
        Judge(runner, probed, chooser.own_run, script.expect, contract).report()
        if probed and probed.trust
        else None
    )
    if not (report and probed and (report.findings or probed.trust >= Trust.WALKS)):
        report = could_not_run(*chooser.trouble(probed))
    own = chooser.own_run
    if (
        report.status == "unchecked"
        and own
        and own.failure
        and crashes_by_itself(own, is_notebook=script.path.suffix.lower() == ".ipynb")
    ):
        message = Message("finding.crashed-by-itself", problem=own.failure.halt.problem)
        finding = Finding("crashed", message, own.failure.halt.line)
        return Report(own.setup.target.name, report.kind, findings=[finding])
    return report


def _is_safe_to_grade(handover: Handover, sites: Sites) -> bool:
    """A number that we missed could tie it to its own maze, and a probe can pass by luck.

    So a program that mentions its maze's size or goal keeps both, if there is room to test it in.
    """
    own, task = handover.own_maze, handover.task
    if own is None or handover.door is Door.STDIN:
        return True
    named = {site for pair in sites.pairs if pair.name for site in (pair.first, pair.second)}
    endpoints = {site for site, part in handover.sites if part.quantity in (*START, *GOAL)}
    if endpoints - named and not (task.start and task.goal):
        return False  # where an endpoint is written out once, it may be written again differently
    inside = (own.rows - 2) * (own.cols - 2) if task.walled else own.cost.size
    if not _ROOMY <= inside <= _LARGE:
        return task.shape is None
    numbers = {*own.goals[0], *(side - less for side in own.cost.shape for less in (0, 1, 2))} - {
        0,
        1,
    }
    swapped = named & {site for site, _ in handover.sites}
    is_tied = any(
        value in numbers and site not in swapped for site, value in sites.constants.items()
    )
    return not is_tied or (task.shape, task.start, task.goal) == (
        own.cost.shape,
        own.start,
        own.goals[0],
    )
