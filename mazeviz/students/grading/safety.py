"""How far a program may be taken from its own maze when it is graded.

A number that we missed could tie it to that maze, and a probe can pass by luck.
"""

from collections.abc import Callable
from functools import cached_property

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.students.reading.program import Program
from mazeviz.students.reading.sites import Sites
from mazeviz.students.swapping.handover import GOAL, START, Door, Handover
from mazeviz.students.swapping.probing import axes_of

_ROOMY, _LARGE = 20, 500  # cells


class Change:
    """What a handover changes, beyond the walls."""

    def __init__(self, handover: Handover, own: Maze, sites: Sites) -> None:
        self._handover, self._own, self._sites, self._task = handover, own, sites, handover.task
        self._named = {
            site for pair in sites.pairs if pair.name for site in (pair.first, pair.second)
        }
        self.resizes = self._task.shape is None
        self.moves_an_endpoint = not (self._task.start and self._task.goal)

    @property
    def rewrites_a_bare_endpoint(self) -> bool:
        parts = self._handover.sites
        return any(
            part.quantity in (*START, *GOAL) and site not in self._named for site, part in parts
        )

    @property
    def keeps_an_endpoint_far_from_a_corner(self) -> bool:
        fixed = (at for cell in (self._task.start, self._task.goal) if cell for at in cell)
        return any(not -2 <= at <= 1 for at in fixed)

    @cached_property
    def own_maze_suits_a_battery(self) -> bool:
        rim = 2 if self._task.walled else 0
        return _ROOMY <= (self._own.rows - rim) * (self._own.cols - rim) <= _LARGE

    @property
    def leaves_a_number_of_its_own_maze(self) -> bool:
        sides = (side - less for side in self._own.cost.shape for less in (0, 1, 2))
        numbers = {*self._own.goals[0], *sides} - {0, 1}
        swapped = self._named & {site for site, _ in self._handover.sites}
        constants = self._sites.constants.items()
        return any(value in numbers and site not in swapped for site, value in constants)


# In order; the first to apply settles it. Each gives whether it is safe, and when it applies.
RULES: dict[str, tuple[bool, Callable[[Change], bool]]] = {
    "an endpoint that is written out once may be written again, differently": (
        False,
        lambda c: c.moves_an_endpoint and c.rewrites_a_bare_endpoint,
    ),
    "nothing shows where such an endpoint goes in a maze of another size": (
        False,
        lambda c: c.resizes and c.keeps_an_endpoint_far_from_a_corner,
    ),
    "its own maze is too small or too large, and is kept": (
        False,
        lambda c: not c.own_maze_suits_a_battery and not c.resizes,
    ),
    "its own maze is too small or too large": (True, lambda c: not c.own_maze_suits_a_battery),
    "its size or its goal is still written somewhere": (
        False,
        lambda c: (c.resizes or c.moves_an_endpoint) and c.leaves_a_number_of_its_own_maze,
    ),
}


def other_goals(handover: Handover, program: Program) -> set[Cell]:
    """The cells in a list that may be its goals. It would stop at them in our mazes too."""
    own, axes = handover.own_maze, axes_of(handover)
    if own is None:
        return set()
    found: set[Cell] = set()
    for pairs in filter(_is_a_list_of_pairs, map(program.literal, program.nodes)):
        cells = set(map(axes.cell, pairs))
        if all(map(own.is_open, cells)) and (own.goals[0] in cells or not handover.tells_goal):
            found |= cells
    return found - {own.start, own.goals[0]}


def _is_a_list_of_pairs(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(each, list) and list(map(type, each)) == [int, int] for each in value
    )


def is_safe_to_grade(handover: Handover, sites: Sites) -> bool:
    if handover.own_maze is None:
        return True
    if handover.door is Door.STDIN:  # whatever its task lets vary is in its input
        return not any(part.quantity in (*START, *GOAL) for _, part in handover.sites)
    change = Change(handover, handover.own_maze, sites)
    return next((is_safe for is_safe, applies in RULES.values() if applies(change)), True)
