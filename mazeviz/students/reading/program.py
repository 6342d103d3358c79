"""What can be learnt from a student's file without running it."""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from mazeviz.files.decoding import decode
from mazeviz.files.reading import read_file
from mazeviz.wording import InputError

_TAKING = {"pop", "popleft", "get", "heappop", "remove", "dequeue", "get_nowait", "min"}
_SIZE = re.compile(
    r"shape|rows|cols|columns|width|height|size|max_?[a-z]|\b(self\.)?([nmhw]|row|col)\b"
    r"|(?-i:\b[RC]\b)",
    re.IGNORECASE,
)
_SECOND_SIZE = re.compile(
    r"len\(\s*[\w.]+\[|len\((row|line)|shape|cols|columns|width|\b[mMCwW]\b|COL|WIDTH"
)


@dataclass(frozen=True)
class Function:
    node: ast.FunctionDef
    owner: ast.ClassDef | None = None

    @property
    def name(self) -> str:
        return self.node.name


def read_source(path: Path) -> str:
    data = read_file(path)
    with suppress(SyntaxError, UnicodeDecodeError, LookupError):
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        if b"\0" not in data:
            return re.sub("\r\n?", "\n", data.decode(encoding))
    return decode(data)


def called_names(node: ast.AST) -> set[str]:
    return {callee(each) for each in ast.walk(node) if isinstance(each, ast.Call)}


def callee(call: ast.Call) -> str:
    return str(getattr(call.func, "id", getattr(call.func, "attr", "")))


def grid_name(node: ast.AST) -> str | None:
    """`maze` in `maze[r][c]`, `self.maze[r, c]` and the like."""
    if not isinstance(node, ast.Subscript):
        return None
    if isinstance(node.value, ast.Subscript):
        return ast.unparse(node.value.value)
    return ast.unparse(node.value) if isinstance(node.slice, ast.Tuple) else None


class Program:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_source(path)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.tree = ast.parse(self.text, str(path))
                compile(self.tree, str(path), "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            problem = InputError("student.syntax", detail=getattr(error, "msg", str(error)))
            raise problem.at(getattr(error, "lineno", None)) from None
        self.nodes = list(ast.walk(self.tree))

    @cached_property
    def top_level(self) -> list[ast.stmt]:
        """The module's statements, with those under `if __name__ == "__main__"` among them."""
        statements: list[ast.stmt] = []
        for node in self.tree.body:
            is_main = isinstance(node, ast.If) and "__name__" in ast.unparse(node.test)
            statements += node.body if is_main and isinstance(node, ast.If) else [node]
        return statements

    @cached_property
    def classes(self) -> dict[str, ast.ClassDef]:
        return {node.name: node for node in self.top_level if isinstance(node, ast.ClassDef)}

    @cached_property
    def functions(self) -> list[Function]:
        homes = [(None, self.top_level), *((each, each.body) for each in self.classes.values())]
        found = [
            Function(node, owner)
            for owner, body in homes
            for node in body
            if isinstance(node, ast.FunctionDef)
        ]
        return list({(each.owner, each.name): each for each in found}.values())

    @cached_property
    def searches(self) -> dict[Function, int]:
        """The functions that may search, each with how many calls away the loop or recursion is."""
        depths = {function: 0 for function in self.functions if _loops_or_recurs(function.node)}
        for depth in (1, 2, 3):
            names = {function.name for function in depths}
            callers = (each for each in self.functions if called_names(each.node) & names)
            depths |= {each: depth for each in callers if each not in depths}
        return depths

    @cached_property
    def assigned(self) -> dict[str, ast.expr]:
        """The first value given to each name outside the searches themselves."""
        inner = {
            id(node)
            for each, depth in self.searches.items()
            if not depth
            for node in ast.walk(each.node)
        }
        values: dict[str, ast.expr] = {}
        for node in self.nodes:
            for name, value in assignments(node) if id(node) not in inner else ():
                values.setdefault(name, value)
        return values

    def literal(self, node: ast.AST | None, depth: int = 0) -> Any:
        """The value of a constant expression, through names and wrappers such as `np.array`."""
        match node if depth < 6 else None:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                return self.literal(self.assigned.get(name), depth + 1)
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                values = [self.literal(item, depth + 1) for item in items]
                return values if isinstance(node, ast.List) else tuple(values)
            case ast.Call(args=[first, *_]) as call if callee(call) in (
                "array",
                "list",
                "deepcopy",
                "asarray",
            ):
                value = self.literal(first, depth + 1)
                return list(value) if isinstance(value, str) else value
            case ast.Constant() | ast.UnaryOp(operand=ast.Constant()) as constant:
                with suppress(ValueError):
                    return ast.literal_eval(constant)
        return None

    @cached_property
    def demo_grid(self) -> list[Any] | None:
        literals = (
            node for node in self.nodes if isinstance(node, ast.List | ast.Tuple | ast.Constant)
        )
        grids = [grid for node in literals if (grid := as_grid(self.literal(node)))]
        return max(grids, key=lambda grid: len(set(map(str, grid))) * len(grid[0]), default=None)

    @cached_property
    def checks_bounds(self) -> bool:
        for node in self.nodes:
            if isinstance(node, ast.ExceptHandler) and "Index" in ast.unparse(
                node.type or ast.Name("Index")
            ):
                return True
            if isinstance(node, ast.Compare):
                sides = [node.left, *node.comparators]
                sized = [self._is_size(ast.unparse(side)) for side in sides]
                ordered = any(
                    isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for op in node.ops
                )
                variable = sum(not isinstance(side, ast.Constant) for side in sides) > 1
                if any(sized) and variable and (ordered or "range(" in ast.unparse(node)):
                    return True
        return False

    @cached_property
    def size_constants(self) -> set[str]:
        """Globals that equal a side of the demo's grid, and that a search compares against."""
        sides = (len(self.demo_grid), len(self.demo_grid[0])) if self.demo_grid else ()
        orders = ast.Lt | ast.LtE | ast.Gt | ast.GtE
        compared = {
            name.id
            for node in self.nodes
            if isinstance(node, ast.Compare) and isinstance(node.ops[-1], orders)
            for name in ast.walk(node.comparators[-1])
            if isinstance(name, ast.Name) and not grid_name(node.left)
        }
        return {
            name
            for node in self.top_level
            for name, value in assignments(node)
            if name in compared and isinstance(value, ast.Constant) and value.value in sides
        }

    def _is_size(self, text: str) -> bool:
        if text in self.size_constants:
            return True
        if text.isidentifier():  # it may have been given a grid's length
            given = (
                ast.unparse(value)
                for node in self.nodes
                for name, value in assignments(node)
                if name == text
            )
            lengths = " ".join(each for each in given if each.startswith("len("))
            text = f"{text} {lengths}"
        measured = re.findall(r"len\(([\w.]+)", text)
        return bool(_SIZE.search(text)) or any(map(self._grid_names.__contains__, measured))

    @cached_property
    def _grid_names(self) -> set[str | None]:
        return set(map(grid_name, self.nodes))

    @cached_property
    def expects_square(self) -> bool:
        """Whether it checks bounds, but against one size only."""
        seconds = {found[0] for found in _SECOND_SIZE.finditer(ast.unparse(self.tree))}
        return self.checks_bounds and seconds <= self._grid_names  # `m` may be the maze itself

    @cached_property
    def sorts(self) -> bool:
        return bool(
            re.search(r"heappop|PriorityQueue|\bmin\(|\bsort(ed)?\(", ast.unparse(self.tree))
        )

    @cached_property
    def storing_lines(self) -> frozenset[int]:
        """The lines that assign to an element, and so may write a mark into a grid."""
        stores = (
            each
            for each in self.nodes
            if isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store)
        )
        return frozenset(node.lineno for node in stores)

    @cached_property
    def raising_lines(self) -> frozenset[int]:
        return frozenset(node.lineno for node in self.nodes if isinstance(node, ast.Raise))


def assignments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            if isinstance(target, ast.Name):
                yield target.id, node.value
            elif isinstance(target, ast.Tuple):
                unpacked = isinstance(node.value, ast.Tuple) and len(node.value.elts) == len(
                    target.elts
                )
                values = (
                    node.value.elts
                    if unpacked and isinstance(node.value, ast.Tuple)
                    else [node.value] * len(target.elts)
                )
                yield from (
                    (each.id, value)
                    for each, value in zip(target.elts, values, strict=True)
                    if isinstance(each, ast.Name)
                )


def as_grid(value: Any) -> list[Any] | None:
    """`value` as rows, if it looks like a maze and not like a table of moves."""
    if isinstance(value, str):
        value = value.strip("\n").split("\n")
    if not isinstance(value, list | tuple) or len(value) < 2:
        return None
    if not all(
        isinstance(row, list | tuple | str) and len(row) == len(value[0]) > 2 for row in value
    ):
        return None
    cells = [cell for row in value for cell in row]
    simple = all(
        isinstance(cell, int | float) or (isinstance(cell, str) and len(cell) == 1)
        for cell in cells
    )
    is_moves = simple and len(value[0]) == 3 and len(value) in (4, 8) and -1 in cells
    return (
        list(value)
        if simple and not is_moves and len(set(cells)) <= min(10, len(cells) // 2 + 1)
        else None
    )


def _loops_or_recurs(node: ast.FunctionDef) -> bool:
    inner = [each for each in ast.walk(node) if isinstance(each, ast.FunctionDef)]
    if any(each.name in called_names(each) for each in inner):
        return True
    loops = [each for each in ast.walk(node) if isinstance(each, ast.While | ast.For)]
    growing = {
        "append",
        "add",
        "put",
        "heappush",
        "extend",
        "push",
        "insert",
        "enqueue",
        "appendleft",
    }
    return any(
        (
            isinstance(loop, ast.While)
            or called_names(loop) & _TAKING
            or ast.unparse(loop.iter) + ".append" in ast.unparse(loop)
        )
        and (
            called_names(loop) & (growing | _TAKING | {"NotImplementedError"})
            or "yield" in ast.unparse(loop)
            or "+ [" in ast.unparse(loop)
        )
        for loop in loops
    )
