"""With no run to learn from: the ways in which a search might be called, likeliest first."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from mazeviz.students.reading.names import Topic, claims_of
from mazeviz.students.reading.program import Function, Program, assignments, called_names, name_of
from mazeviz.students.reading.searches import Target
from mazeviz.students.swapping.guessing.members import as_fields
from mazeviz.students.swapping.guessing.object_calls import calls_on_objects
from mazeviz.students.swapping.guessing.parameters import Parameter, argument_for
from mazeviz.students.swapping.guessing.roles import (
    GOALS,
    GRIDS,
    STARTS,
    Argument,
    Role,
    role_by_name,
)

_OTHER_AXIS = {
    Role.START_FIRST: Role.START_SECOND, Role.START_SECOND: Role.START_FIRST,
    Role.GOAL_FIRST: Role.GOAL_SECOND, Role.GOAL_SECOND: Role.GOAL_FIRST,
}  # fmt: skip
_OTHER_SIDE = {Role.ROWS: Role.COLS, Role.COLS: Role.ROWS}
_ENDPOINTS = {
    **dict.fromkeys(("start", "start_pos"), Role.START),
    **dict.fromkeys(("goal", "goal_pos", "end", "end_pos"), Role.GOAL),
}
_MOST_DEMOS = 4
_DEMO_VALUES: dict[str, Any] = {"rows": 9, "cols": 9, "start": (7, 7), "goal": (1, 1)}


@dataclass(frozen=True)
class Call:
    text: str
    roles: frozenset[Role]
    is_named: bool = True  # no argument was given merely for want of a better place


@dataclass(frozen=True)
class Habits:
    """What a signature does not say."""

    point: str = "{}"  # how an endpoint is made from a pair
    column_first: bool = False
    width_first: bool = False

    def write(self, role: Role) -> str:
        if role in (Role.START, Role.GOAL):
            return self.point.format(f"{role.value}[::-1]" if self.column_first else role.value)
        swaps = (_OTHER_AXIS if self.column_first else {}) | (
            _OTHER_SIDE if self.width_first else {}
        )
        return swaps.get(role, role).value


def given_call(text: str) -> Call:
    """One that is written out already, as that of --call is."""
    names = set(map(name_of, ast.walk(ast.parse(text))))
    roles = {role for role in Role if role.value.removesuffix("()") in names}
    return Call(text, frozenset(roles))


def calls_of(program: Program, target: Target, *, with_swaps: bool = True) -> Iterator[Call]:
    """`with_swaps`: also with the column first, and with the width first."""
    if target.function is None:
        return
    yield from map(given_call, calls_on_objects(program, target.function))
    points = ["{}", *(f"{name}(*{{}})" for name in _point_classes(program)), "list({})"]
    swaps = list(product(sorted({False, with_swaps}), repeat=2))
    habits = [Habits(point, *flags) for point in points for flags in swaps]
    recurs = target.function.name in called_names(target.function.node)
    for function in (
        (*target.callers[:2], target.function) if recurs else (target.function, *target.callers[:2])
    ):
        for whole, is_named in _whole_calls(program, function, target.expect):
            texts = (whole.form.format(*map(each.write, whole.roles)) for each in habits)
            yield from (
                Call(text, frozenset(whole.roles), is_named) for text in dict.fromkeys(texts)
            )


def demos_of(program: Program, target: Target) -> Iterator[str]:
    """For a file that has a maze of its own but never searches it: calls that would."""
    ends = _named_endpoints(program)
    classes = {name.rpartition(".")[2] for name in program.classes_in_reach}
    for call in islice(calls_of(program, target, with_swaps=False), _MOST_DEMOS):
        tree = ast.parse(call.text, mode="eval")
        if not call.roles & GRIDS and (len(ends) == 2 or called_names(tree) & classes):
            demo = _WithValues(_DEMO_VALUES | ends).visit(tree.body)
            yield from _with_a_maze_made(program, target, demo)


def _named_endpoints(program: Program) -> dict[str, Any]:
    """The rest of the program may count on these, whatever a call is given."""
    found: dict[str, Any] = {}
    for home in (program, *program.siblings.values()):
        for name, written in home.first_values.items():
            match role_by_name(name, {Role.START}), home.literal(written):
                case (Role.START | Role.GOAL) as role, [int(first), int(second)] if name[1:]:
                    found.setdefault(role.value, (first, second))
    return found


def _with_a_maze_made(program: Program, target: Target, call: ast.expr) -> Iterator[str]:
    """As it is, and then after each method of the same object that may make the maze."""
    yield ast.unparse(call)
    if target.function and isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
        maker, call.func.value = ast.unparse(call.func.value), ast.Name("it")
        for each in program.functions:
            if (
                each.owner is target.function.owner
                and Topic.MAKING.fits(each.name)
                and not each.parameters
            ):
                yield f"(it := {maker}).{each.name}(), {ast.unparse(call)}"


class _WithValues(ast.NodeTransformer):
    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(self._values[node.id]) if node.id in self._values else node


def yields_events(function: Function) -> bool:
    yields = (node for node in ast.walk(function.node) if isinstance(node, ast.Yield))
    return any(called_names(node) & {"Push", "Pop", "Mark"} for node in yields)


def _whole_calls(
    program: Program, function: Function, expect: str | None
) -> Iterator[tuple[Argument, bool]]:
    """Each with whether every argument has its place by name."""
    maker = _maker(program, function.owner) if function.owner else None
    functions = [maker, function] if maker else [function]
    arguments: dict[tuple[Function, str], Argument | None] = {}
    taken: set[Role] = set()
    for each in functions:
        for name in each.parameters:
            found = arguments[each, name] = argument_for(
                Parameter(program, each, name, frozenset(taken), expect)
            )
            taken.update(found.roles if found else ())
    usual = ((Role.GRID, GRIDS), (Role.START, STARTS), (Role.GOAL, GOALS))
    missing = [role for role, alike in usual if not taken & alike]
    sides = [side for side in (Role.ROWS, Role.COLS) if side not in taken]
    lists, is_named = [], True
    for each in functions:
        required = len(each.required)
        parts: list[str] = []
        roles: list[Role] = []
        for index, name in enumerate(each.parameters):
            found = arguments[each, name]
            if index < required and found is None:
                found, is_named = _for_want_of_better(program, each, name, missing, sides), False
            # A pyamaze search seldom honours an optional start all the way through.
            is_wanted = found and found.roles and (Role.PYAMAZE not in taken or index == 0)
            if found and (index < required or is_wanted or found.chooses_the_search):
                parts.append(found.form if index == len(parts) else f"{name}={found.form}")
                roles += found.roles
        lists.append(Argument(", ".join(parts), tuple(roles)))
    call = Argument(f"{function.name}({lists[-1].form})", lists[-1].roles)
    if function.owner is None:
        yield call, is_named
        return
    given = lists[0] if maker else Argument("")
    made = f"{_class_for(program, function.owner, expect)}({given.form})"
    if twins := _twins(function, call.roles, given.roles):
        fields = ", ".join(f"{name}={{}}" for name in twins)
        every = (*given.roles, *twins.values(), *call.roles)
        yield Argument(f"holder({made}, {fields}).{call.form}", every), is_named
    yield Argument(f"{made}.{call.form}", given.roles + call.roles), is_named
    blanks = as_fields(program, _left_blank(program, maker, function) if maker else [])
    if Role.GRID in blanks.roles and not taken & GRIDS:
        form = f"holder({made}, {blanks.form}).{call.form}"
        yield Argument(form, given.roles + blanks.roles + call.roles), is_named


def _twins(
    search: Function, passed: tuple[Role, ...], made_with: tuple[Role, ...]
) -> dict[str, Role]:
    """The attributes that it takes to be the same as the endpoints that it is passed."""
    nodes = (node for node in ast.walk(search.node) if isinstance(node, ast.Attribute))
    uses = [node for node in nodes if ast.unparse(node.value) == "self"]
    stored = {each.attr for each in uses if isinstance(each.ctx, ast.Store)}
    own, wanted = stored | called_names(search.node), set(passed) - set(made_with)
    roles = {each.attr: _ENDPOINTS.get(each.attr.lower()) for each in uses if each.attr not in own}
    return {name: role for name, role in roles.items() if role and role in wanted}


def _class_for(program: Program, owner: ast.ClassDef, expect: str | None) -> str:
    """A base class may leave it to each subclass to say which cell comes next."""
    heirs = (
        name for name, each in program.classes.items() if owner.name in map(name_of, each.bases)
    )
    return next((name for name in heirs if expect in claims_of(name)), owner.name)


def _left_blank(program: Program, maker: Function, search: Function) -> list[str]:
    """The attributes that begin as None, for a menu or a loader to fill, and that it reads."""
    nodes = program.reached_from(search)
    uses = [node for node in nodes if isinstance(node, ast.Attribute)]
    read = {each.attr for each in uses} - {
        each.attr for each in uses if isinstance(each.ctx, ast.Store)
    }
    pairs = (pair for node in ast.walk(maker.node) for pair in assignments(node))
    return [name for name, value in pairs if name in read and ast.unparse(value) == "None"]


def _for_want_of_better(
    program: Program, function: Function, name: str, missing: list[Role], sides: list[Role]
) -> Argument:
    """It takes its role out of `missing`, or out of `sides`."""
    parameter = Parameter(program, function, name, frozenset(), None)
    if parameter.is_a_bound:
        return Argument("{}", (sides.pop(0) if sides else Role.ROWS,))
    if empty := parameter.as_filled():
        return Argument(empty)
    if missing:
        return Argument("{}", (missing.pop(0),))
    if (role := role_by_name(name, set())) in (Role.GRID, Role.START, Role.GOAL):
        return Argument("{}", (role,))  # which its object's constructor took too
    return Argument("stand_in()" if parameter.attributes else "None")


def _maker(program: Program, owner: ast.ClassDef) -> Function | None:
    homes = [owner, *(program.classes.get(name_of(base)) for base in owner.bases)]
    makers = (each for home in homes for each in program.functions if home and each.owner is home)
    return next((each for each in makers if each.name == "__init__"), None)


def _point_classes(program: Program) -> list[str]:
    return [
        name
        for name, (_, node) in program.classes_in_reach.items()
        if {"x", "row"} & set(map(name_of, ast.walk(node)))
    ][:2]
