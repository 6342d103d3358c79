"""Calls for a search whose grid, start and goal are objects of one of the program's classes."""

import ast
from collections.abc import Iterator

from mazeviz.students.reading.names import Meaning
from mazeviz.students.reading.program import Function, Program, assignments
from mazeviz.students.swapping.cell_objects import marks_as
from mazeviz.students.swapping.guessing.roles import Role, role_by_name

_KNOWN = {Role.GRID, Role.START, Role.GOAL, Role.ROWS, Role.COLS}
_PLACES: dict[Role | None, str] = {Role.START_FIRST: "row", Role.START_SECOND: "col"}


def calls_on_objects(program: Program, search: Function) -> Iterator[str]:
    roles = [role_by_name(name, {Role.START}) for name in search.required]
    if search.owner or not {Role.START, Role.GOAL} <= set(roles):
        return
    given = ", ".join(role.value if role and role in _KNOWN else "stand_in()" for role in roles)
    for maker in _makers(program):
        cells = f"*as_objects(lambda row, col: {maker})"
        yield f"(lambda grid, start, goal: {search.name}({given}))({cells})"


def _makers(program: Program) -> Iterator[str]:
    """Of each class that is given a place, and that can be a wall."""
    for name, (home, node) in program.classes_in_reach.items():
        methods = home.methods_of(node)
        if "__init__" not in methods or not _can_be_a_wall(methods):
            continue
        roles = [role_by_name(each, set()) for each in methods["__init__"].required]
        if set(_PLACES) <= set(roles):
            # Whatever else it takes is the grid's size, or its own in pixels.
            given = (_PLACES.get(role, "rows") for role in roles)
            yield f"{name}({', '.join(given)})"


def _can_be_a_wall(methods: dict[str, Function]) -> bool:
    nodes = ast.walk(methods["__init__"].node)
    flags = (
        name for node in nodes for name, value in assignments(node) if ast.unparse(value) == "False"
    )
    return any(marks_as(name, Meaning.WALL) for name in methods) or any(
        map(Meaning.WALL.fits, flags)
    )
