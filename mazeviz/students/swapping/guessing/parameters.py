"""What a parameter stands for. Each rule asks one thing, and the first to answer settles it."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from mazeviz.students.reading.names import Meaning, claims_of, words_of
from mazeviz.students.reading.program import (
    Function,
    Program,
    assignments,
    called_names,
    grid_in,
    name_of,
)
from mazeviz.students.reading.switches import switches_of
from mazeviz.students.swapping.guessing.members import as_fields
from mazeviz.students.swapping.guessing.roles import GRIDS, Argument, Role, role_by_name


@dataclass(frozen=True)
class Parameter:
    program: Program
    function: Function
    name: str
    taken: frozenset[Role]  # by the parameters before it
    expect: str | None

    def uses(self) -> list[ast.AST]:
        """Each expression that it is directly a part of, anywhere in the file."""
        names = (
            node
            for node in self.program.nodes
            if isinstance(node, ast.Name) and node.id == self.name
        )
        return [self.program.parent[node] for node in names]

    @property
    def is_a_bound(self) -> bool:
        """As in `x < side`."""
        tests = (use for use in self.uses() if isinstance(use, ast.Compare))
        return any(
            isinstance(test.ops[-1], ast.Lt | ast.GtE)
            and name_of(test.comparators[-1]) == self.name
            for test in tests
        )

    def as_filled(self) -> str | None:
        """An empty one, as an argument's form, if it is a container that the program adds to."""
        if self.program.is_indexed_twice(self.name):
            return None
        if "append" in self.attributes:
            return "[]"
        if "add" in self.attributes:
            return "set()"
        items = (use for use in self.uses() if isinstance(use, ast.Subscript))
        stored = (each for each in items if isinstance(each.ctx, ast.Store))
        is_keyed = any(
            name_of(each.value) == self.name and not isinstance(each.slice, ast.Constant)
            for each in stored
        )
        return "{{}}" if is_keyed else None

    @cached_property
    def attributes(self) -> list[str]:
        """Also those of the field in which a constructor keeps it."""
        pairs = (pair for node in ast.walk(self.function.node) for pair in assignments(node))
        fields = {f"self.{name}" for name, value in pairs if ast.unparse(value) == self.name}
        uses = (node for node in self.program.nodes if isinstance(node, ast.Attribute))
        own = (use for use in uses if ast.unparse(use.value) in (self.name, *fields))
        return list(dict.fromkeys(use.attr for use in own))


def _names_the_search(parameter: Parameter) -> Argument | None:
    """As in `if method == "bfs"`."""
    found = _is_a_switch(parameter)
    return found if found and claims_of(found.form) else None


def _is_a_switch(parameter: Parameter) -> Argument | None:
    """As in `if mode == 2`. A cell may be tested so too, which is why this is asked last."""
    value = switches_of(parameter.program).value_of(parameter.name, parameter.expect)
    return Argument(value, chooses_the_search=True) if value else None


def _is_opened(parameter: Parameter) -> Argument | None:
    calls = (use for use in parameter.uses() if isinstance(use, ast.Call))
    is_opened = any(name_of(call.func) == "open" for call in calls)
    return Argument("{}", (Role.FILE,)) if is_opened and not parameter.taken & GRIDS else None


def _is_split_into_rows(parameter: Parameter) -> Argument | None:
    is_split = not {"split", "splitlines"}.isdisjoint(parameter.attributes)
    is_maze = role_by_name(parameter.name, parameter.taken) in (None, Role.GRID)
    return Argument("{}", (Role.TEXT,)) if is_split and is_maze and not parameter.taken else None


def _is_workspace(parameter: Parameter) -> Argument | None:
    """What the caller is meant to supply empty."""
    name, uses = parameter.name, parameter.uses()
    is_indexed = any(isinstance(use, ast.Subscript) for use in uses)
    if Meaning.HEURISTIC.fits(name) and any(
        name_of(getattr(use, "func", use)) == name for use in uses
    ):
        return Argument("lambda a, b=goal: abs(a[0] - b[0]) + abs(a[1] - b[1])")
    if Meaning.SCREEN.fits(name):
        return Argument("stand_in()")
    if Meaning.TALLY.fits(name) and not is_indexed:
        return Argument("0")
    if not Meaning.WORKSPACE.fits(name):
        return None
    if parameter.program.is_indexed_twice(name):
        return Argument("[[0] * cols for _ in range(rows)]")
    if empty := parameter.as_filled():
        return Argument(empty)
    added = (
        getattr(use, "right", None) or getattr(use, "value", None)
        for use in uses
        if isinstance(use, ast.BinOp | ast.AugAssign)
    )
    if any(not isinstance(each, ast.List) for each in added):
        return Argument("''")
    return Argument("[]")


def _is_a_callback(parameter: Parameter) -> Argument | None:
    """A search that is written for any problem walks through one, and tests the other."""
    for node in ast.walk(parameter.function.node):
        match node:
            case ast.For(iter=ast.Call(ast.Name(parameter.name))):
                return Argument("{}.neighbours", (Role.RULES,))
            case ast.If(ast.Call(ast.Name(parameter.name)), [*_, ast.Return() | ast.Break()]):
                return Argument("maze_rules.is_at({})", (Role.GOAL,))
            case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Name(parameter.name)]):
                if Meaning.GOALS.fits(parameter.name):
                    return Argument("[{}]", (Role.GOAL,))
    return None


def _is_pyamazes_maze(parameter: Parameter) -> Argument | None:
    return Argument("{}", (Role.PYAMAZE,)) if "maze_map" in parameter.attributes else None


def _is_the_grid(parameter: Parameter) -> Argument | None:
    grids = (grid_in(node) for node in ast.walk(parameter.function.node))
    is_indexed = any(isinstance(grid, ast.Name) and grid.id == parameter.name for grid in grids)
    if not is_indexed or Role.GRID in parameter.taken:
        return None
    program = parameter.program
    cells = (
        each
        for each in program.nodes
        if (grid := grid_in(each)) and name_of(grid) == parameter.name
    )
    match [*{getattr(program.parent[cell], "attr", "") for cell in cells}]:
        case [field] if field:  # as in `grid[r][c].is_wall`
            return Argument(
                f"[[holder({field}=cell) for cell in row] for row in {{}}]", (Role.GRID,)
            )
    return Argument("{}", (Role.GRID,))


def _is_an_object_of_its_own(parameter: Parameter) -> Argument | None:
    """As in `maze.neighbours(cell)`, where one of its classes has such a method."""
    used = set(parameter.attributes)
    for name, (home, node) in parameter.program.classes_in_reach.items():
        methods = home.methods_of(node)
        if not used & set(methods) or "__init__" not in methods or parameter.function.owner is node:
            continue
        maker, taken, parts = methods["__init__"], set(parameter.taken), []
        for each in maker.required:
            role = Role.GRID if home.is_indexed_twice(each) else role_by_name(each, taken)
            parts.append(Role.ROWS if "size" in words_of(each) else role)
            taken.update(filter(None, parts))
        roles = tuple(filter(None, parts))
        is_a_maze = bool(set(roles) & {*GRIDS, Role.ROWS}) or Meaning.GRID.fits(name)
        if is_a_maze and len(roles) == len(parts):
            return Argument(f"{name}({', '.join(['{}'] * len(roles))})", roles)
    return None


def _holds_the_grid(parameter: Parameter) -> Argument | None:
    """As in `env.tiles[r][c]` or `env.is_wall(cell)`, where the file has no class for `env`."""
    fields = as_fields(parameter.program, parameter.attributes)
    if GRIDS.isdisjoint(fields.roles) or parameter.taken & GRIDS:
        return None
    return Argument(f"holder({fields.form})", fields.roles)


def _is_made_from_the_grid(parameter: Parameter) -> Argument | None:
    """A dict of neighbours, which one of the file's own functions builds."""
    is_indexed = (
        any(isinstance(use, ast.Subscript) for use in parameter.uses())
        or "get" in parameter.attributes
    )
    if (
        Role.GRID in parameter.taken
        or not is_indexed
        or role_by_name(parameter.name, parameter.taken) not in (None, Role.GRID)
    ):
        return None
    search = parameter.function
    for helper in parameter.program.functions:
        builds = any(isinstance(node, ast.Dict | ast.DictComp) for node in ast.walk(helper.node))
        takes_grid = [role_by_name(name, set()) for name in helper.parameters] == [Role.GRID]
        is_left_to_us = helper.name not in {search.name, *called_names(search.node)}
        if builds and takes_grid and not helper.owner and is_left_to_us:
            return Argument(f"{helper.name}({{}})", (Role.GRID,))
    return None


def _is_a_side(parameter: Parameter) -> Argument | None:
    """`row` in `range(row)` or `0 <= x < row` is how many there are."""
    sides = {"r": Role.ROWS, "row": Role.ROWS} | dict.fromkeys(("c", "col", "column"), Role.COLS)
    for node in ast.walk(parameter.function.node) if parameter.name in sides else ():
        match node:
            case (
                ast.Call(ast.Name("range"), [ast.Name(parameter.name)])
                | ast.Compare(ops=[_, ast.Lt()], comparators=[_, ast.Name(parameter.name)])
            ):
                return Argument("{}", (sides[parameter.name],))
    return None


def _is_named_for_it(parameter: Parameter) -> Argument | None:
    role = role_by_name(parameter.name, parameter.taken)
    return Argument("{}", (role,)) if role and role not in parameter.taken else None


def _is_the_shape(parameter: Parameter) -> Argument | None:
    """As in `size[0]`, or `rows, cols = size`."""
    is_a_pair = any(
        isinstance(use, ast.Subscript)
        or (isinstance(use, ast.Assign) and isinstance(use.targets[0], ast.Tuple))
        for use in parameter.uses()
    )
    is_named = Meaning.SHAPE.fits(parameter.name)
    return Argument("({}, {})", (Role.ROWS, Role.COLS)) if is_named and is_a_pair else None


def _is_used_along_an_axis(parameter: Parameter) -> Argument | None:
    """In any language, `a` in `grid[a][b]` is a row, and what it is compared with is the height."""
    compared = {
        name_of(side)
        for use in parameter.uses()
        if isinstance(use, ast.Compare)
        for side in (use.left, *use.comparators)
    }
    pairs = [
        (name_of(node.value.slice), name_of(node.slice))
        for node in ast.walk(parameter.function.node)
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)
    ]
    for axis, here, side in ((0, Role.START_FIRST, Role.ROWS), (1, Role.START_SECOND, Role.COLS)):
        indexes = {pair[axis] for pair in pairs} - {""}
        role = here if parameter.name in indexes else side if compared & indexes else None
        if role and role not in parameter.taken:
            return Argument("{}", (role,))
    return None


RULES: tuple[Callable[[Parameter], Argument | None], ...] = (
    _names_the_search,
    _is_opened,
    _is_split_into_rows,
    _is_a_callback,
    _is_workspace,
    _is_pyamazes_maze,
    _is_an_object_of_its_own,
    _is_the_grid,
    _holds_the_grid,
    _is_the_shape,
    _is_made_from_the_grid,
    _is_a_side,
    _is_named_for_it,
    _is_used_along_an_axis,
    _is_a_switch,
)


def argument_for(parameter: Parameter) -> Argument | None:
    return next(filter(None, (rule(parameter) for rule in RULES)), None)
