"""Of several searches that one file can run, finding the one that is expected."""

import ast
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mazeviz.students.grading import kinds
from mazeviz.students.reading.names import Topic, claims_of
from mazeviz.students.reading.program import Program, only_empties
from mazeviz.students.reading.searches import Target, kind_of_taking, searches_in_turn
from mazeviz.students.reading.switches import switches_of
from mazeviz.students.running.runner import Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.choosing import Chooser, Preference
from mazeviz.students.swapping.mazes import battery
from mazeviz.students.swapping.probing import Probed, Trust, try_maze

_SECONDS = 1.5  # for all the other searches together
_MOST_CALLS, _MORE_MAZES = 5, 12


def choose(
    runner: Runner, script: Script, targets: list[Target], prefer: Preference
) -> tuple[Chooser, Probed | None]:
    """The program as it stands comes first. A search that has the expected name is not changed."""
    plain = Chooser(runner, script, targets)
    probed = plain.choose(prefer)
    if script.call or not script.expect:
        return plain, probed
    choices = list(_earlier_exercises(runner.program, probed))
    if script.expect not in claims_of((probed and probed.handover.target.name) or ""):
        choices += _other_searches(runner.program, script, targets, probed)
    if not choices or _is_as_expected(probed, runner, script):
        return plain, probed
    deadline = time.process_time() + _SECONDS
    for others in choices:
        if time.process_time() > deadline:
            break
        chooser = Chooser(runner, script, others, _SECONDS)
        other, setting = chooser.choose(prefer), others[0].setting
        if other is None or (setting and not any(run.read_its_setting for run in other.runs)):
            continue
        # What the program calls BFS is graded as BFS, whatever it turns out to be.
        is_named = setting and setting.claims and other.trust >= Trust.WALKS
        if is_named or _is_as_expected(other, runner, script):
            return chooser, other
    return plain, probed


def _earlier_exercises(program: Program, probed: Probed | None) -> Iterator[list[Target]]:
    """A notebook runs each version of a function in its turn. In a script only the last counts."""
    target = probed.handover.target if probed and program.is_notebook else None
    if target and target.function and (earlier := program.earlier_version(target.function)):
        rivals = target.rivals | {earlier.name}  # so that the run ends at the next exercise
        yield [replace(target, function=earlier, rivals=rivals, is_redefined=True)]


def _other_searches(
    program: Program, script: Script, targets: list[Target], probed: Probed | None
) -> Iterator[list[Target]]:
    """Each as the targets to try for it."""
    for setting in switches_of(program).settings_for(script.expect):
        switched = [each for each in targets if setting.bears_on(program, each.function)]
        yield [replace(each, setting=setting) for each in switched or targets]
    if probed and any(run.searches_again for run in probed.runs):
        target = probed.handover.target
        yield from ([replace(target, calls_passed_over=count)] for count in range(1, _MOST_CALLS))
    elif probed and probed.handover.call:
        target = probed.handover.target
        yield from ([replace(target, callers=(each,))] for each in target.callers[1:])
    if not script.function:
        yield from ([each] for each in searches_in_turn(program, script.expect))


def _is_as_expected(probed: Probed | None, runner: Runner, script: Script) -> bool:
    if probed is None or probed.trust < Trust.WALKS:
        return False
    # It may have gone straight to the goal on both probes, which shows no kind.
    seen, last = list(map(kinds.Seen.of, probed.runs)), probed.runs[-1]
    mazes, sorts = islice(battery(probed.handover.task), _MORE_MAZES), runner.program.sorts
    while not (supported := kinds.supported_kinds(seen, sorts=sorts)) and not last.stopped_for:
        if (maze := next(mazes, None)) is None:
            break
        last = try_maze(runner, probed.handover, maze)
        seen.append(kinds.Seen.of(last))
    return kinds.EXPECTED.get(script.expect or "") in supported[:1]


def line_of_another(program: Program, script: Script, followed: Target) -> int | None:
    """Where the expected search may be, if nothing says that the one that was followed is it."""
    search = followed.function
    is_named = script.function or script.call or script.expect in claims_of(followed.name or "")
    if is_named or (followed.setting and followed.setting.claims):
        return None
    for setting in switches_of(program).settings_for(script.expect):
        if setting.claims:
            return int(getattr(program.nodes[min(setting.sites)], "lineno", 0))
    own = set(ast.walk(search.node)) if search else set()
    for node in (each for each in program.nodes if kind_of_taking(each) == script.expect):
        around = list(program.ancestors(node))
        scopes = [each for each in around if isinstance(each, ast.FunctionDef | ast.ClassDef)]
        is_elsewhere = node not in own if search else bool(scopes)
        if (
            is_elsewhere
            and not any(map(only_empties, around))
            and not any(map(_is_no_search, scopes))
        ):
            return int(getattr(node, "lineno", 0))
    return None


def _is_no_search(scope: ast.FunctionDef | ast.ClassDef) -> bool:
    """A search that picks the wrong class of frontier answers for that."""
    topic = Topic.FRONTIER if isinstance(scope, ast.ClassDef) else Topic.NO_SEARCH
    return topic.fits(scope.name)
