"""What an argument can stand for, and which of those a name suggests."""

import re
from dataclasses import dataclass
from enum import Enum

from mazeviz.students.reading.names import Meaning, words_of


class Role(Enum):
    """Each value is the argument, as `--call` writes it."""

    GRID = "grid"
    TEXT = "text"
    FILE = "file"
    PYAMAZE = "pyamaze()"
    RULES = "maze_rules"
    OBJECTS = "as_objects"
    ROWS = "rows"
    COLS = "cols"
    START = "start"
    GOAL = "goal"
    START_FIRST = "start[0]"
    START_SECOND = "start[1]"
    GOAL_FIRST = "goal[0]"
    GOAL_SECOND = "goal[1]"


STARTS, GOALS = {Role.START, Role.START_FIRST}, {Role.GOAL, Role.GOAL_FIRST}
GRIDS = {Role.GRID, Role.TEXT, Role.FILE, Role.PYAMAZE, Role.RULES, Role.OBJECTS}

_SHORT_SIZES = {
    **dict.fromkeys(("n", "h", "size", "N", "H", "R", "ROW"), Role.ROWS),
    **dict.fromkeys(("m", "w", "M", "W", "C", "COL"), Role.COLS),
}

_AXES = {
    Meaning.FIRST_AXIS: (Role.START_FIRST, Role.GOAL_FIRST),
    Meaning.SECOND_AXIS: (Role.START_SECOND, Role.GOAL_SECOND),
}


@dataclass(frozen=True)
class Argument:
    """`form` is the argument as source, with a {} for each of its roles."""

    form: str
    roles: tuple[Role, ...] = ()
    chooses_the_search: bool = False


def role_by_name(name: str, taken: set[Role] | frozenset[Role]) -> Role | None:
    """Of two pairs such as x0, y0, x1, y1, the first is the start."""
    if name in _SHORT_SIZES:
        return _SHORT_SIZES[name]
    words = words_of(name)
    is_count = not {"num", "max", "count", "size", "n", "len", "total"}.isdisjoint(words)
    for role, meaning, one in ((Role.ROWS, Meaning.ROWS, "row"), (Role.COLS, Meaning.COLS, "col")):
        if meaning.fits(name) or (is_count and one in words):
            return role
    if Meaning.FILE.fits(name):
        return Role.FILE
    name = _parted(name)
    is_start, is_goal = Meaning.START.fits(name), Meaning.GOAL.fits(name)
    for axis, (of_start, of_goal) in _AXES.items():
        if axis.fits(name):
            return of_goal if not is_start and (is_goal or of_start in taken) else of_start
    if is_start or is_goal:
        return Role.START if is_start else Role.GOAL
    if Meaning.GRID.fits(name):
        return Role.GRID
    return Role.START if Meaning.HERE.fits(name) and Role.START not in taken else None


def _parted(name: str) -> str:
    """`sx`, `endrow` and `xg` as two words."""
    if name in ("src", "dst", "entry") or Meaning.GRID.fits(name) or Meaning.HERE.fits(name):
        return name
    ends = f"{Meaning.START.value}|{Meaning.GOAL.value}|cur\\w*"
    found = re.fullmatch(rf"({ends})(x|y|r|c|i|j|row|col)|([xy])([segtdf])", name.lower())
    return "_".join(filter(None, found.groups())) if found else name
