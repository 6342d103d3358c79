"""Executing a program's top level: whole, or only as far as it defines things."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any

from mazeviz.students.reading.program import Program, called_names, name_of
from mazeviz.students.reading.searches import likenesses

Globals = dict[str, Any]


class TopLevel:
    """Each list has one item for the search's module, if it has one, and one for the program."""

    def __init__(self, program: Program, wrapped: ast.Module) -> None:
        self._program, self._wrapped = program, wrapped
        self._whole = list(map(self._compiled, self._by_file(wrapped.body)))

    def fresh_modules(self, supplied: Globals) -> list[Globals]:
        beside = self._program.module
        files = {beside.path.stem: beside.path} if beside else {}
        homes = []
        for name, file in (files | {"__main__": self._program.path}).items():
            sys.modules[name] = ModuleType(name)
            homes.append(vars(sys.modules[name]))
            homes[-1].update(supplied, __file__=str(file))
        return homes

    def run(self, homes: list[Globals]) -> None:
        for code, home in zip(self._whole, homes, strict=True):
            exec(code, home)

    def run_without_its_demo(self, homes: list[Globals]) -> None:
        for statements, home in zip(self._definitions, homes, strict=True):
            for statement in statements:
                with suppress(Exception, SystemExit):  # it was the demo's, and wanted its input
                    exec(statement, home)

    @cached_property
    def _definitions(self) -> list[list[CodeType]]:
        searches = {function.name for function in likenesses(self._program)}
        # Judged as written, since a site's wrapper hides the name of the function that is called.
        pairs = zip(_top_level(self._program.tree), _top_level(self._wrapped), strict=True)
        found = []
        for kept in self._by_file([each for written, each in pairs if _defines(written, searches)]):
            future = [each for each in kept if getattr(each, "module", "") == "__future__"]
            found.append([self._compiled([*future, each]) for each in kept if each not in future])
        return found

    def _by_file(self, statements: list[ast.stmt]) -> list[list[ast.stmt]]:
        if self._program.module is None:
            return [statements]
        count = sum(each.lineno <= self._program.module.last_line for each in statements)
        return [statements[:count], statements[count:]]

    def _compiled(self, statements: list[ast.stmt]) -> CodeType:
        tree = ast.Module(statements, [])
        return compile(tree, str(self._program.path), "exec", dont_inherit=True)


def _top_level(tree: ast.Module) -> Iterator[ast.stmt]:
    for node in tree.body:
        if isinstance(node, ast.If) and "__name__" in map(name_of, ast.walk(node.test)):
            yield from node.body
        else:
            yield node


def _defines(node: ast.stmt, searches: set[str]) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
        return True
    runs = called_names(node) & (searches | {"main", "mainloop", "timeit"})
    loops = any(isinstance(each, ast.While) for each in ast.walk(node))
    return (
        not runs and not loops and isinstance(node, ast.Assign | ast.AnnAssign | ast.For | ast.Try)
    )
