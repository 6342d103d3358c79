"""Where one search can be any of several, finding the handover for the one that is expected."""

import time

from mazeviz.students.grading import kinds
from mazeviz.students.reading.names import claims_of
from mazeviz.students.reading.switches import switches_of
from mazeviz.students.running.runner import Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.choosing import Chooser, Preference
from mazeviz.students.swapping.probing import Probed, Trust

_SECONDS = 1.5  # for all settings together


def choose(runner: Runner, script: Script, prefer: Preference) -> tuple[Chooser, Probed | None]:
    """The program as it stands comes first. No switch is set in a search that has the name."""
    plain = Chooser(runner, script)
    probed = plain.choose(prefer)
    settings = switches_of(runner.program).settings_for(script.expect) if script.expect else []
    name = probed.handover.target.name if probed else None
    is_settled = script.call or script.expect in claims_of(name or "")
    if not settings or is_settled or _is_as_expected(probed, runner, script):
        return plain, probed
    deadline = time.process_time() + _SECONDS
    for setting in settings:
        if time.process_time() > deadline:
            break
        chooser = Chooser(runner, script, setting, seconds=_SECONDS)
        other = chooser.choose(prefer)
        # What the program calls BFS is graded as BFS, whatever it turns out to be.
        is_named = setting.claims and other and other.trust >= Trust.WALKS
        if is_named or _is_as_expected(other, runner, script):
            return chooser, other
    return plain, probed


def _is_as_expected(probed: Probed | None, runner: Runner, script: Script) -> bool:
    if probed is None or probed.trust < Trust.WALKS:
        return False
    supported = kinds.supported_kinds(
        list(map(kinds.Seen.of, probed.runs)), sorts=runner.program.sorts
    )
    return kinds.EXPECTED.get(script.expect or "") in supported[:1]
