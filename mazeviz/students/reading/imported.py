"""A program read together with what it takes from the modules beside it."""

import ast
from functools import cache

from mazeviz.students.reading.program import Program, assignments, name_of


class _WithImports(Program):
    """It shares the file's own nodes, so a function of the file is the same function here."""

    def __init__(self, own: Program, borrowed: list[ast.stmt]) -> None:
        self.path, self.text, self.module = own.path, own.text, own.module
        self._take(ast.Module([*own.tree.body, *borrowed], []))
        self.siblings = own.siblings
        self.classes_in_reach = own.classes_in_reach  # by the names that the file can write


@cache
def with_imports(program: Program) -> Program:
    """For asking what the code means. It is never run, and its lines are of several files."""
    own = {name for statement in program.tree.body for name in _defined_by(statement)}
    offered = {
        statement: names
        for sibling in program.siblings.values()
        for statement in sibling.tree.body
        if (names := _defined_by(statement) - own)
    }
    borrowed: list[ast.stmt] = []
    used = set(program.used_names)
    while wanted := [each for each in offered if offered[each] & used and each not in borrowed]:
        borrowed += wanted
        used |= {name_of(node) for statement in wanted for node in ast.walk(statement)}
    return _WithImports(program, borrowed) if borrowed else program


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    return {name for name, _ in assignments(statement) if name}
