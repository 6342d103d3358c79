"""A fresh module from a student's file: its definitions and plain assignments, not its demo."""

import ast
import builtins
import copy
import os
import queue
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

from mazeviz.students.reading.program import Program, called_names
from mazeviz.students.reading.sites import built_in_roles

_MODULE = "student_solver"
_HALT_CHECK = "__mazeviz_check__"
_WINDOWED = ("turtle", "tkinter", "pygame", "matplotlib", "matplotlib.pyplot", "curses")


class WantsInput(EOFError):
    pass


class WaitsForEver(BaseException):
    pass


def make_harmless(program: Program) -> None:
    """Once, in the child: no waiting, no keyboard, no windows, and sibling modules in reach."""

    def no_input(*_: object) -> str:
        raise WantsInput

    def get(self: "queue.Queue[Any]", block: bool = True, timeout: float | None = None) -> Any:
        if self.empty() and block and timeout is None:
            raise WaitsForEver
        return take(self, block=False)

    take = queue.Queue.get
    patches = (
        (builtins, "input", no_input),
        (builtins, "print", lambda *_, **__: None),
        (time, "sleep", lambda _: None),
        (os, "system", lambda _: 0),  # solvers use it to clear the screen
        (queue.Queue, "get", get),
    )
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)
    sys.modules.update(
        {name: stand_in() for name in _WINDOWED if name.partition(".")[0] in program.text}
    )
    sys.dont_write_bytecode = True  # the student's folder is left as it was
    sys.path.insert(0, str(program.path.parent))
    sys.setrecursionlimit(20_000)


class Loader:
    def __init__(self, program: Program) -> None:
        self.missing: list[str] = []  # modules that are not installed, and were stood in for
        self._statements: list[tuple[ast.stmt, CodeType]] = []
        searches = {function.name for function in program.searches}
        future = [each for each in program.top_level if getattr(each, "module", "") == "__future__"]
        literals = built_in_roles(program)
        for node in program.top_level:
            if _is_kept(node, searches) and node not in future:
                module = ast.Module(
                    [*future, _with_halt_checks(_with_stand_ins(node, literals))], []
                )
                self._statements.append((node, compile(module, str(program.path), "exec")))

    def load(self, replaced: Mapping[str, Any], check: Callable[[], None]) -> dict[str, Any]:
        """`replaced` globals hold throughout, so that what is derived from them is right too."""
        sys.modules[_MODULE] = module = ModuleType(_MODULE)
        names = vars(module)
        names.update({_HALT_CHECK: check, **replaced})
        for node, code in self._statements:
            if isinstance(node, ast.Import | ast.ImportFrom):
                self._import(code, names)
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                exec(code, names)
            elif not _alters(node, replaced):
                with suppress(Exception, SystemExit):  # it was the demo's, and wanted its input
                    exec(code, names)
            names.update(replaced)
        return names

    def _import(self, code: CodeType, names: dict[str, Any]) -> None:
        for _ in range(5):
            try:
                exec(code, names)
                return
            except ModuleNotFoundError as error:
                self.missing.append(error.name or "")
                sys.modules[error.name or ""] = stand_in()


def stand_in() -> Any:
    from unittest.mock import MagicMock  # slow to import, and seldom needed

    return MagicMock(__path__=[], __spec__=None)


def _is_kept(node: ast.stmt, searches: set[str]) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
        return True
    if called_names(node) & (searches | {"input", "print", "main", "mainloop"}):
        return False
    if any(isinstance(each, ast.While) for each in ast.walk(node)):
        return False
    return isinstance(node, ast.Assign | ast.AnnAssign | ast.For | ast.Try)


def _alters(node: ast.stmt, replaced: Mapping[str, Any]) -> bool:
    """Whether a statement would write into a grid that we supplied."""
    for each in ast.walk(node):
        stores = isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store)
        if stores or (isinstance(each, ast.Attribute) and each.attr in ("append", "insert")):
            root = ast.unparse(each).split("[")[0].split(".")[0]
            if root in replaced:
                return True
    return False


def _with_stand_ins(original: ast.stmt, literals: dict[int, str]) -> ast.stmt:
    """A copy in which each of these literals gives way to the global `<role>`, if that is set."""
    node = copy.deepcopy(original)
    pairs = zip(ast.walk(original), ast.walk(node), strict=True)
    _StandIns({id(new): literals[id(old)] for old, new in pairs if id(old) in literals}).visit(node)
    return node


class _StandIns(ast.NodeTransformer):
    def __init__(self, roles: dict[int, str]) -> None:
        self._roles = roles

    def visit(self, node: ast.AST) -> Any:
        role = self._roles.get(id(node))
        if role is None:
            return self.generic_visit(node)
        if not isinstance(node, ast.List | ast.Tuple):
            return _lookup(role, node, node)
        count = len(node.elts) if role == "grid" else 2  # an entry may go on past its cell
        lookup = _lookup(role, ast.Tuple(node.elts[:count], ast.Load()), node)
        node.elts[:count] = [ast.copy_location(ast.Starred(lookup, ast.Load()), node)]
        return node


def _lookup(role: str, usual: ast.AST, place: ast.AST) -> ast.expr:
    lookup = ast.parse(f"globals().get('<{role}>', {ast.unparse(usual)})", mode="eval").body
    for part in ast.walk(lookup):
        ast.copy_location(part, place)
    return lookup


def _with_halt_checks(node: ast.stmt) -> ast.stmt:
    """Begin each handler with a check, so that a bare `except` cannot swallow our stop."""
    for each in ast.walk(node):
        is_handler = isinstance(each, ast.ExceptHandler)
        body = getattr(each, "body" if is_handler else "finalbody", None)
        if body:
            check = ast.Expr(ast.Call(ast.Name(_HALT_CHECK, ast.Load()), [], []))
            body.insert(0, ast.copy_location(check, body[0]))
    return ast.fix_missing_locations(node)
