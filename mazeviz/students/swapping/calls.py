"""The ways a student's search might be called, likeliest first."""

import ast
import re
from collections.abc import Iterator

from mazeviz.students.reading.program import Function, Program, as_grid, called_names, callee
from mazeviz.students.swapping.parameters import is_indexed_twice, role_by_name, working_value

_SEARCH_NAME = re.compile(
    r"bfs|dfs|search|solve|path|star|dijkstra|breadth|depth|find|seek|walk|explore", re.I
)
_OTHER_NAME = re.compile(
    r"gen|creat|carve|make|draw|print|show|display|build|construct|read|load|test|main", re.I
)
_EXPECTED_NAME = {
    "bfs": "bfs|breadth",
    "dfs": "dfs|depth",
    "best-first": "star|dijkstra|best|ucs|uniform",
}


def ranked_functions(program: Program, wanted: str | None, expect: str | None) -> list[Function]:
    if wanted:
        return [
            each
            for each in program.functions
            if wanted in (each.name, f"{each.owner and each.owner.name}.{each.name}")
        ]

    def rank(function: Function) -> tuple[bool, ...]:
        name, depth = function.name, program.searches[function]
        is_helper = name in called_names(function.node) and any(
            other != function
            and name in called_names(other.node)
            and not _OTHER_NAME.search(other.name)
            for other in program.searches
        )
        label = f"{function.owner and function.owner.name} {name}"
        fits = expect is not None and bool(re.search(_EXPECTED_NAME[expect], label, re.IGNORECASE))
        unlikely = bool(_OTHER_NAME.search(name)) or name.startswith("__")
        return unlikely, is_helper, not fits, not _SEARCH_NAME.search(name), depth > 0

    return sorted(program.searches, key=rank)


def calls_of(program: Program, function: Function, expect: str | None) -> Iterator[str]:
    """Expressions over `grid`, `start`, `goal`, `rows`, `cols` and `file`."""
    prefix = ""
    taken: list[str] = []
    if function.owner:
        bases = [program.classes.get(ast.unparse(base)) for base in function.owner.bases]
        homes = (
            each
            for owner in (function.owner, *bases)
            for each in program.functions
            if owner and each.owner is owner
        )
        maker = next((each for each in homes if each.name == "__init__"), None)
        made = _arguments(program, maker, function.owner.name, taken, expect) if maker else []
        prefix = f"{function.owner.name}({', '.join(made)})."
    arguments = _arguments(program, function, function.name, taken, expect)
    call = f"{prefix}{function.name}({', '.join(arguments)})"
    yield call
    for name, node in program.classes.items():  # endpoints may have to be the file's own points
        if node is not function.owner and re.search(r"\b(x|row)\b", ast.unparse(node)):
            yield re.sub(r"(?<![\w*])(start|goal)\b(?![\[=])", rf"{name}(*\1)", call)
    if "rows" in arguments and "cols" in arguments:
        yield re.sub("rows|cols", lambda found: "cols" if found[0] == "rows" else "rows", call)


def flipped(expression: str) -> str:
    """The same, with each endpoint given as (x, y)."""
    swapped = re.sub(
        r"\b(start|goal)\[([01])\]", lambda found: f"{found[1]}[{1 - int(found[2])}]", expression
    )
    return re.sub(r"(?<![\w.])(start|goal)\b(?![\[=(])", r"\1[::-1]", swapped)


def _arguments(
    program: Program, function: Function, called_as: str, taken: list[str], expect: str | None
) -> list[str]:
    signature = function.node.args
    parameters = [*signature.posonlyargs, *signature.args]
    is_static = any("static" in ast.unparse(each) for each in function.node.decorator_list)
    parameters = parameters[bool(function.owner) and not is_static :]
    required = len(parameters) - len(signature.defaults)
    demo = _demo_arguments(program, function, called_as, parameters)
    defaults = dict(zip(parameters[required:], signature.defaults, strict=False))
    own: list[str] = []
    for parameter in parameters:
        shown = demo.get(parameter.arg)
        switch = _switch(program, parameter.arg, shown or defaults.get(parameter), expect)
        own.append(switch or _role(program, function, parameter.arg, shown, own) or "")
    missing = [
        role for role in ("grid", "start", "goal") if not any(role in each for each in taken + own)
    ]
    arguments, skipped = [], False
    for index, (parameter, role) in enumerate(zip(parameters, own, strict=True)):
        shown = demo.get(parameter.arg)
        if index >= required and not re.match(r"grid|start|goal|rows|cols|file|'\w", role):
            skipped = True
            continue
        if not role and isinstance(shown, ast.Constant | ast.Name | ast.Lambda) and not missing:
            role = ast.unparse(shown)
        role = role or (missing.pop(0) if missing else "None")
        taken.append(role)
        if role in ("start", "goal"):
            role = _as_point(program, function, parameter.arg, shown, role)
        elif role == "grid":
            role = _as_holder(program, parameter.arg) or _as_grid_object(program, shown)
        arguments.append(f"{parameter.arg}={role}" if skipped else role)
    return arguments


def _switch(program: Program, name: str, shown: ast.expr | None, expect: str | None) -> str | None:
    """The value for a parameter that chooses the search, as in `if method == "bfs"`."""
    tested = re.findall(
        rf"\b{name}(?:\.\w+\(\))? [=!]= '([\w* -]{{3,}})'", ast.unparse(program.tree)
    )
    if not tested:
        return None
    demo = program.literal(shown)
    choices = [demo, *tested] if isinstance(demo, str) else tested
    fitting = (each for each in choices if expect and re.search(_EXPECTED_NAME[expect], each, re.I))
    return repr(next(fitting, choices[0]))


def _role(
    program: Program, function: Function, name: str, shown: ast.expr | None, own: list[str]
) -> str | None:
    value, working = program.literal(shown), working_value(name, program)
    if (
        "grid" not in own
        and not working
        and (as_grid(value) or is_indexed_twice(name, function.node))
    ):
        return "grid"
    if "grid" not in own and _as_holder(program, name):
        return "grid"
    role = role_by_name(name, own)
    if role and role not in own and not (working and len(name) > 1 and role in ("grid", "rows")):
        return working if name == "h" and working else role
    return working


def _demo_arguments(
    program: Program, function: Function, called_as: str, parameters: list[ast.arg]
) -> dict[str, ast.expr]:
    """What the file's own call passes for each parameter."""
    inside = set(map(id, ast.walk(function.node)))
    for node in program.nodes:
        if isinstance(node, ast.Call) and callee(node) == called_as and id(node) not in inside:
            by_place = {each.arg: value for each, value in zip(parameters, node.args, strict=False)}
            return by_place | {each.arg: each.value for each in node.keywords if each.arg}
    return {}


def _made_by(program: Program, shown: ast.expr | None) -> ast.Call | None:
    made = program.assigned.get(shown.id) if isinstance(shown, ast.Name) else shown
    return made if isinstance(made, ast.Call) and isinstance(made.func, ast.Name) else None


def _as_point(
    program: Program, function: Function, name: str, shown: ast.expr | None, role: str
) -> str:
    """An endpoint as the tuple, list or object that the function expects."""
    made = _made_by(program, shown)
    attribute = re.search(rf"\b{name}\.(x|row|r)\b", ast.unparse(function.node))
    if (
        made
        and len(made.args) >= 2
        and all(isinstance(program.literal(each), int) for each in made.args[:2])
    ):
        return f"{callee(made)}({', '.join([f'*{role}', *map(ast.unparse, made.args[2:])])})"
    for class_name, node in program.classes.items() if attribute else ():
        if attribute and re.search(rf"\b{attribute[1]}\b", ast.unparse(node)):
            return f"{class_name}(*{role})"
    return f"list({role})" if isinstance(program.literal(shown), list) else role


def _as_holder(program: Program, name: str) -> str | None:
    """An object for a parameter used as `env.grid[r][c]`, where the file has no class for it."""
    attributes = dict.fromkeys(re.findall(rf"(?<![\w.]){name}\.(\w+)\b(?!\()", program.text))
    roles = {
        each: "grid" if is_indexed_twice(f"{name}.{each}", program.tree) else role_by_name(each, [])
        for each in attributes
    }
    if "grid" not in roles.values() or any(
        "self." + each in program.text for each in roles if roles[each] == "grid"
    ):
        return None
    return f"holder({', '.join(f'{each}={role}' for each, role in roles.items() if role)})"


def _as_grid_object(program: Program, shown: ast.expr | None) -> str:
    """The grid, through whatever the file's own call builds from its grid."""
    made = _made_by(program, shown)
    own = {*program.classes, *(each.name for each in program.functions)}
    if made and callee(made) in own and len(made.args) == 1:
        value = program.literal(made.args[0])
        if as_grid(value):
            return f"{callee(made)}({'text' if isinstance(value, str) else 'grid'})"
    return "grid"
