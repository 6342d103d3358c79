"""Whether a failure is the student's. One that our own call or stand-ins may have caused is not."""

from collections.abc import Callable
from types import NoneType, SimpleNamespace
from typing import NamedTuple

import numpy as np

from mazeviz.students.following.meter import Cause
from mazeviz.students.grading.kinds import Seen, goes_ever_deeper
from mazeviz.students.running.run import Approach, Failure, Run
from mazeviz.students.running.stand_ins import StandIn, StandInCompared
from mazeviz.students.swapping.handover import Handover
from mazeviz.students.swapping.mazes import distances, floor_of
from mazeviz.students.swapping.probing import trespasses

_PASSED_BY_US = (tuple, list, str, dict, set, np.ndarray, NoneType)
_NEVER_OURS = (UnboundLocalError, ZeroDivisionError, NotImplementedError)
_OWN_ERRORS = (LookupError, TypeError, UnboundLocalError, RecursionError)


class Case(NamedTuple):
    failure: Failure
    run: Run
    handover: Handover
    finds_goals: bool  # on other mazes, which shows that the handover is right
    own_failure: Failure | None  # of its own run, unchanged


# In order; the first to apply settles it. Each gives the verdict, and when it applies.
RULES: dict[str, tuple[bool, Callable[[Case], bool]]] = {
    "it wants input that we did not give": (
        False,
        lambda c: c.failure.kind is EOFError and (bool(c.handover.template) or not c.run.cells),
    ),
    "it uses a stand-in": (
        False,
        lambda c: _involves_a_stand_in(c.failure),
    ),
    "it fails so by itself": (
        True,
        lambda c: (
            c.own_failure is not None
            and (c.own_failure.kind, c.own_failure.halt.line)
            == (c.failure.kind, c.failure.halt.line)
            and c.failure.cause is None
            and c.failure.kind is not EOFError
        ),
    ),
    "a name is defined nowhere": (True, lambda c: c.failure.is_typo),
    "a name is defined by the demo": (
        False,
        lambda c: c.failure.kind is NameError and bool(c.handover.call),
    ),
    "it works on other mazes": (True, lambda c: c.finds_goals),
    "it hung before it came near the goal": (
        True,
        lambda c: (
            c.failure.cause in (Cause.IDLE, Cause.STEPS)
            and len(c.run.cells) > 3
            and not trespasses(c.run)  # or we may have spelt its walls as floor
            and c.run.maze.goals[0] in distances(floor_of(c.run.maze), c.run.maze.start)
            and not c.run.came_to_goal
        ),
    ),
    "it goes to and fro, and it would know its own marks in any spelling": (
        True,
        lambda c: not c.run.drew and goes_ever_deeper(Seen.of(c.run)),
    ),
    "it may not have been told the goal": (False, lambda c: not c.handover.tells_goal),
    "it was stopped in the middle of a search": (
        True,
        lambda c: (
            c.failure.cause is not None
            and bool(c.run.cells)
            and (c.failure.cause is not Cause.STEPS or len(c.run.cells) > 3)
        ),
    ),
    "it read past the edge of a maze that is its own but for the walls": (
        True,
        lambda c: (
            c.failure.kind is IndexError
            and _keeps_all_but_the_walls(c.handover)
            and len(c.run.cells) > 3
            and not trespasses(c.run)
        ),
    ),
    "no argument could cause it": (True, lambda c: c.failure.kind in _NEVER_OURS),
    "nothing of ours is on the line": (
        True,
        lambda c: (
            bool(c.failure.values)
            and not any(isinstance(each, _PASSED_BY_US) for each in c.failure.values)
            and c.failure.kind is TypeError
            and any(map(callable, c.failure.values))
        ),
    ),
}


def is_students_fault(case: Case) -> bool:
    return next((verdict for verdict, applies in RULES.values() if applies(case)), False)


def crashes_by_itself(own: Run, *, is_notebook: bool) -> bool:
    """Whether its own run, which had all that it asked for, raised for a reason of its own."""
    failure = own.failure
    had_no_help = own.setup.approach == Approach(seed=own.setup.approach.seed)
    if failure is None or own.input_read is not None or not had_no_help or own.setup.target.setting:
        return False
    if failure.is_typo:  # a notebook may have had the name from a cell that is gone
        return not is_notebook
    return (
        issubclass(failure.kind, _OWN_ERRORS)
        and own.activity > 0
        and not own.drew
        and own.setup.target.function is not None
        and not _involves_a_stand_in(failure)
    )


def _keeps_all_but_the_walls(handover: Handover) -> bool:
    task = handover.task
    return bool(handover.own_maze and task.shape and task.start and task.goal and not task.walled)


def _involves_a_stand_in(failure: Failure) -> bool:
    ours = (StandIn, SimpleNamespace) if failure.kind is AttributeError else StandIn
    is_on_the_line = any(isinstance(each, ours) for each in failure.values)
    return is_on_the_line or failure.kind is StandInCompared
