"""What a parameter or a global stands for, as an expression over the names that `--call` has."""

import ast
import re

from mazeviz.students.reading.program import Program, as_grid, assignments, called_names, grid_name

_START = r"start\w*|src|source|begin\w*|init\w*|origin|entr\w+|from|inicio|depart|s|st"
_GOAL = r"goal\w*|end\w?|dest\w*|dst|target|finish|exit|final|stop|to|fin|[egtdf]"
_HERE = r"pos\w*|cur\w*|node|cell|point|loc\w*|coords?|state|p"
_GRID = r"\w*(maze|grid|matrix|board)\w*|mat|maps?|lab\w*|graph|arr\w*|field|world|data|mp|mz"
_AXES = (r"x|r|row|i", r"y|c|col|column|j")
_SIZES = {
    "rows": r"(n_?|num_?|max_?)?rows|(n_?|num_?|max_?)row|row_?count|height|h|n|size",
    "cols": r"(n_?|num_?|max_?)?(cols|columns)|(n_?|num_?|max_?)col|col_?count|width|w|m",
}


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower())


def _any(pattern: str, words: list[str]) -> bool:
    return any(re.fullmatch(pattern, word) for word in words)


def role_by_name(name: str, taken: list[str]) -> str | None:
    """`taken` holds the roles so far: of two pairs such as x0, y0, x1, y1 the first starts."""
    words = _words(name)
    if name in ("R", "C", "ROW", "COL"):
        return "rows" if name[0] == "R" else "cols"
    for size, pattern in _SIZES.items():
        if re.fullmatch(pattern, "_".join(words)) or _any(
            pattern[: pattern.index("|h|" if size == "rows" else "|w|")], words
        ):
            return size
    if len(words) == 1 and (
        joined := re.fullmatch(rf"({_START}|{_GOAL})({'|'.join(_AXES)})", words[0])
    ):
        words = words if _any(f"src|dst|{_GRID}|{_HERE}|entry", words) else [joined[1], joined[2]]
    elif len(words) == 1 and (joined := re.fullmatch(r"([xy])([segtdf])", words[0])):
        words = [joined[2], joined[1]]
    end = "start" if _any(_START, words) else "goal" if _any(_GOAL, words) else None
    for axis, pattern in enumerate(_AXES):
        if _any(pattern, words):
            end = end or ("goal" if f"start[{axis}]" in taken else "start")
            return f"{end}[{axis}]"
    if _any(r"file\w*|fname", words):
        return "file"
    if end is None and _any(_GRID, words):
        return "grid"
    return end or ("start" if _any(_HERE, words) and "start" not in taken else None)


def is_indexed_twice(name: str, scope: ast.AST) -> bool:
    return any(grid_name(node) == name for node in ast.walk(scope))


def working_value(name: str, program: Program) -> str | None:
    """A fresh value for a parameter that the caller is meant to supply empty."""
    words, text = _words(name), program.text
    if _any(r"heuristic|h|hfunc", words) and f"{name}(" in text:
        return "lambda a, b=goal: abs(a[0] - b[0]) + abs(a[1] - b[1])"
    if _any(r"stdscr|screen|win|window|canvas|surface|draw|render|callback|gui", words):
        return "stand_in()"
    if (
        _any(r"steps?|depth|count|dist\w*|cost|length|level|moves", words)
        and f"{name}[" not in text
    ):
        return "0"
    if not _any(
        r"vis\w*|seen|explored|closed|mark\w*|path|route|sol\w*|res\w*|ans\w*|parents?|prev|stack|memo",
        words,
    ):
        return None
    if is_indexed_twice(name, program.tree):
        return "[[0] * cols for _ in range(rows)]"
    if re.search(rf"\b{name}\.add\(", text):
        return "set()"
    if re.search(rf"\b{name} ?\+=? ?(['\"]|dir)", text):
        return "''"
    return "{}" if re.search(rf"\b{name}\[[^\]:]+\] ?= ", text) else "[]"


def global_roles(program: Program) -> dict[str, str]:
    """The globals to replace. A name is not enough: its value or its source must fit too."""
    values = dict(reversed([pair for node in program.top_level for pair in assignments(node)]))
    used = set().union(*(_free_names(each.node) for each in program.functions))
    used |= {
        each.id
        for name in used & set(values)
        for each in ast.walk(values[name])
        if isinstance(each, ast.Name)
    }
    for each in program.functions:  # a main() may make them with `global`
        names = {
            name
            for node in ast.walk(each.node)
            if isinstance(node, ast.Global)
            for name in node.names
        }
        values |= {
            name: program.assigned[name] for name in names - set(values) if name in program.assigned
        }
    roles: dict[str, str] = {}
    demo = program.demo_grid
    shape = {"rows": len(demo), "cols": len(demo[0])} if demo else {}
    for name, node in sorted(values.items(), key=lambda each: (each[1].lineno, each[1].col_offset)):
        value, role = program.literal(node), role_by_name(name, list(roles.values()))
        role = "rows" if name in program.size_constants and role not in _SIZES else role
        read_in = bool(
            called_names(node) & {"input", "readline", "open", "read", "loadtxt", "readlines"}
        )
        if name not in used and role not in _SIZES:
            continue
        if (as_grid(value) and len(set(map(str, value))) > 1 and not isinstance(value, str)) or (
            (role == "grid" or read_in)
            and value in (None, [])
            and is_indexed_twice(name, program.tree)
        ):
            roles[name] = "grid"
        elif role in _SIZES and (read_in or (isinstance(value, int) and value in shape.values())):
            matching = [size for size in shape if shape[size] == value]
            roles[name] = matching[0] if len(matching) == 1 else role or ""
        elif role in ("start", "goal") and (read_in or is_pair(value)):
            roles[name] = f"list({role})" if isinstance(value, list) else role or ""
        elif (
            role
            and "[" in role
            and name in used
            and (read_in or (isinstance(value, int) and len(name) > 1))
        ):
            roles[name] = role
    return roles


def is_pair(value: object) -> bool:
    return (
        isinstance(value, list | tuple)
        and len(value) == 2
        and all(each is None or isinstance(each, int) for each in value)
    )


def _free_names(function: ast.FunctionDef) -> set[str]:
    nodes = list(ast.walk(function))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {node.arg for node in nodes if isinstance(node, ast.arg)}
    local |= {node.id for node in names if isinstance(node.ctx, ast.Store)}
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return {node.id for node in names} - local | declared
