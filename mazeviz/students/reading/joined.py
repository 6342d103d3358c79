"""A program whose search is in a module beside it. The two files are read as one listing."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mazeviz.students.reading.names import Topic, claims_of
from mazeviz.students.reading.program import Module, Program, grid_in
from mazeviz.students.reading.searches import Likeness, has_a_search, likenesses
from mazeviz.students.reading.source import parsed, read_source
from mazeviz.wording import InputError, Message


class _Joined(Program):
    """The module comes first, so that a line of the search keeps its number."""

    def __init__(self, main: Program, module: Program, rivals: list[Program]) -> None:
        head = f"{module.text.rstrip()}\n\n# {'-' * 20} {main.path.name}\n"
        self.path, self.text = main.path, head + main.text
        own = ast.increment_lineno(parsed(main.text), head.count("\n"))
        self._take(ast.Module([*module.tree.body, *own.body], []))
        others = frozenset(str(each.path) for each in rivals)
        self.module = Module(module.path, head.count("\n"), others)
        files = module.sibling_files | main.sibling_files
        self.sibling_files = {
            name: file for name, file in files.items() if file not in (main.path, module.path)
        }


def with_its_search(path: Path, function: str | None, expect: str | None) -> Program:
    """The file alone, unless the search that is wanted is in a module that it uses."""
    main = Program(path)
    if not main.siblings or (main.functions_named(function) if function else has_a_search(main)):
        return main
    modules = _searches_in_use(main)
    wanted = [each for each in modules if not function or each.functions_named(function)]
    if not wanted:
        return main
    module = min(wanted, key=lambda each: _unlikeliness(each, expect))
    return _Joined(main, module, [each for each in modules if each is not module])


def how_it_is_joined(program: Program) -> list[Message]:
    if program.module is None:
        return []
    facts = {"file": program.path.name, "line": program.module.last_line + 1}
    return [Message("student.joined", module=program.module.path.name, **facts)]


def drivers_of(module: Program) -> Iterator[Path]:
    """The files beside it that have no search of their own, and use its."""
    for file in sorted(module.path.parent.glob("*.py")):
        with suppress(InputError):
            if module.path.stem in read_source(file) and not has_a_search(main := Program(file)):
                yield from (file for each in _searches_in_use(main) if each.path == module.path)


def _searches_in_use(main: Program) -> list[Program]:
    """An import alone is not enough, since a classmate's file may happen to have that name."""
    taken = (each.names for each in main.nodes if isinstance(each, ast.ImportFrom))
    used = main.used_names | {alias.name for names in taken for alias in names}
    return [
        module
        for name, module in main.siblings.items()
        if name not in sys.stdlib_module_names
        and _search_names(module)
        and any(used & set(each.full_name.split(".")) for each in likenesses(module))
    ]


def _has_a_grid(module: Program) -> bool:
    return any(map(grid_in, module.nodes))


def _search_names(module: Program) -> list[str]:
    """Recursion alone may be a heap's, or a sum's."""
    found = likenesses(module)
    searches = (
        each
        for each, like in found.items()
        if like is Likeness.GIVES_AND_TAKES
        or (like is Likeness.RECURS and (Topic.SEARCH.fits(each.name) or _has_a_grid(module)))
    )
    return [each.full_name for each in searches if not Topic.NO_SEARCH.fits(each.name)]


def _unlikeliness(module: Program, expect: str | None) -> tuple[bool, ...]:
    names = " ".join([module.path.stem, *_search_names(module)])
    return (
        expect not in claims_of(module.path.stem),
        expect not in claims_of(names),
        not Topic.SEARCH.fits(names),
        not _has_a_grid(module),
    )
