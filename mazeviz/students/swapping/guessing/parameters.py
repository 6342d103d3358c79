"""What a parameter stands for. Each rule asks one thing, and the first to answer settles it."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from mazeviz.students.reading.names import Meaning, claims_of, words_of
from mazeviz.students.reading.program import (
    Function,
    Program,
    assignments,
    called_names,
    grid_in,
    name_of,
)


class Role(Enum):
    """Each value is the argument, as `--call` writes it."""

    GRID = "grid"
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
GRIDS = {Role.GRID, Role.FILE, Role.PYAMAZE, Role.RULES, Role.OBJECTS}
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

    @property
    def attributes(self) -> list[str]:
        """Also those of the field in which a constructor keeps it."""
        pairs = (pair for node in ast.walk(self.function.node) for pair in assignments(node))
        fields = {f"self.{name}" for name, value in pairs if ast.unparse(value) == self.name}
        uses = (node for node in self.program.nodes if isinstance(node, ast.Attribute))
        own = (use for use in uses if ast.unparse(use.value) in (self.name, *fields))
        return list(dict.fromkeys(use.attr for use in own))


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


def _chooses_the_search(parameter: Parameter) -> Argument | None:
    """As in `if method == "bfs"`."""
    tests = (use for use in parameter.program.nodes if isinstance(use, ast.Compare))
    words = [
        word
        for test in tests
        if parameter.name in map(name_of, ast.walk(test.left))
        for word in map(parameter.program.literal, test.comparators)
        if isinstance(word, str) and claims_of(word)
    ]
    fitting = [word for word in words if parameter.expect in claims_of(word)]
    return Argument(repr((fitting or words)[0]), chooses_the_search=True) if words else None


def _is_opened(parameter: Parameter) -> Argument | None:
    calls = (use for use in parameter.uses() if isinstance(use, ast.Call))
    is_opened = any(name_of(call.func) == "open" for call in calls)
    return Argument("{}", (Role.FILE,)) if is_opened and not parameter.taken & GRIDS else None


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
    if "add" in parameter.attributes:
        return Argument("set()")
    added = (
        getattr(use, "right", None) or getattr(use, "value", None)
        for use in uses
        if isinstance(use, ast.BinOp | ast.AugAssign)
    )
    if any(not isinstance(each, ast.List) for each in added):
        return Argument("''")
    is_keyed = any(
        isinstance(getattr(use, "ctx", None), ast.Store)
        for use in uses
        if isinstance(use, ast.Subscript)
    )
    return Argument("{{}}" if is_keyed else "[]")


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
        methods = {each.name: each for each in home.functions if each.owner is node}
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


def as_fields(program: Program, attributes: list[str]) -> Argument:
    """Those that stand for something, as keyword arguments."""
    called = called_names(program.tree)
    members = {each: (_method if each in called else _field)(program, each) for each in attributes}
    known = {name: member for name, member in members.items() if member}
    form = ", ".join(f"{name}={member.form}" for name, member in known.items())
    return Argument(form, tuple(role for member in known.values() for role in member.roles))


def _field(program: Program, name: str) -> Argument | None:
    if Meaning.GOALS.fits(name):
        return Argument("[{}]", (Role.GOAL,))
    role = Role.GRID if program.is_indexed_twice(name) else role_by_name(name, set())
    return Argument("{}", (role,)) if role else None


# In order. What a method of a maze does, by a pattern for its name as plain words.
_METHODS = {
    r"neighbo|adjacent|successors|vecin|vizinh|voisin": Argument("{}.neighbours", (Role.RULES,)),
    r"\b(in ?bounds|inside|within)": Argument("{}.contains", (Role.RULES,)),
    r"^is (wall|blocked|obstacle)$": Argument("{}.is_wall", (Role.RULES,)),
    r"\b(valid|open|free|passable|walkable|traversable)": Argument("{}.is_open", (Role.RULES,)),
    r"^is (goal|objective|end|exit)|goal test": Argument("maze_rules.is_at({})", (Role.GOAL,)),
    r"cost of actions": Argument("len"),
    r"cost$": Argument("lambda *_: 1"),
    r"dimensions|shape": Argument("lambda: ({}, {})", (Role.ROWS, Role.COLS)),
}


def _method(program: Program, name: str) -> Argument | None:
    words = " ".join(words_of(name))
    if words == "get successors" and {"getStartState", "get_start_state"} & program.used_names:
        return Argument("{}.successors", (Role.RULES,))
    if known := next((_METHODS[each] for each in _METHODS if re.search(each, words)), None):
        return known
    field = _field(program, name) if words.startswith(("get ", "find ")) else None
    return field and Argument(f"lambda: {field.form}", field.roles)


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
    for helper in parameter.program.functions:
        builds = any(isinstance(node, ast.Dict | ast.DictComp) for node in ast.walk(helper.node))
        takes_grid = [role_by_name(name, set()) for name in helper.parameters] == [Role.GRID]
        if builds and takes_grid and not helper.owner and helper != parameter.function:
            return Argument(f"{helper.name}({{}})", (Role.GRID,))
    return None


def _is_a_side(parameter: Parameter) -> Argument | None:
    """`row` in `range(row)` is how many there are."""
    calls = (node for node in ast.walk(parameter.function.node) if isinstance(node, ast.Call))
    role = {"row": Role.ROWS, "col": Role.COLS, "column": Role.COLS}.get(parameter.name)
    if role and f"range({parameter.name})" in map(ast.unparse, calls):
        return Argument("{}", (role,))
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
    _chooses_the_search,
    _is_opened,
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
)


def argument_for(parameter: Parameter) -> Argument | None:
    return next(filter(None, (rule(parameter) for rule in RULES)), None)
