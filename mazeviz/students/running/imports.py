"""What a student's imports find: their own modules, the real ones, or stand-ins."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from types import ModuleType, SimpleNamespace
from typing import Any

from mazeviz.students.reading.program import Program, name_of
from mazeviz.students.running.stand_ins import DRAWING, StandInFinder

# Online judges import all of these for a `class Solution`.
_JUDGES_MODULES = (
    "typing",
    "collections",
    "heapq",
    "math",
    "itertools",
    "functools",
    "queue",
    "sys",
)


def is_pyamaze(program: Program) -> bool:
    """Courses hand out copies of it, under any name."""
    return any(function.full_name == "maze.CreateMaze" for function in program.functions)


def _names_for_pyamaze(program: Program) -> Iterator[str]:
    """Of a copy beside it, or of one that was not handed in."""
    yield from (name for name, sibling in program.siblings.items() if is_pyamaze(sibling))
    for node in program.nodes if "CreateMaze" in program.used_names else ():
        match node:
            case ast.ImportFrom(str(module), aliases) if module not in program.siblings:
                yield from (module for alias in aliases if alias.name == "maze")


class Imports:
    """Made once, in the child. It does the slow imports, so that they count against no budget."""

    def __init__(self, program: Program) -> None:
        siblings = {name: program.siblings.get(name) for name in program.sibling_files}
        self._folder = program.path.parent
        self.pyamaze = {"pyamaze", *_names_for_pyamaze(program)}
        self.missing: list[str] = []
        self._shadowing: list[str] = []
        self.supplied = _judges_names(program) if "Solution" in program.classes else {}
        finder = StandInFinder(
            set(DRAWING), program.unbound_names - {*dir(builtins), *self.supplied}
        )
        sys.meta_path.insert(0, finder)
        users = program, *program.siblings.values()
        modules = (module for each in users for module in each.imported_modules)
        for name in dict.fromkeys(module.partition(".")[0] for module in modules):
            if name in self.pyamaze or name in DRAWING:
                continue
            real = _real_module(name)
            if name in siblings:
                if real and _needs_its_own(program, _names_in(siblings[name]), real):
                    self._shadowing.append(name)
            elif real is None and _is_in_the_folder_above(name, program):
                sys.path.append(str(self._folder.parent))
            elif real is None and not any(
                (self._folder / each).exists() for each in (name, f"{name}.py")
            ):
                self.missing.append(name)
                finder.modules.add(name)
        for name in program.imported_modules:
            if "." in name and name.partition(".")[0] in sys.modules:
                _real_module(name)
        # Last, so that a classmate's `statistics.py` hides nothing. See `_needs_its_own`.
        sys.path.append(str(self._folder))
        self._own = [name for name in siblings if name not in sys.modules]
        if "Actor" in program.unbound_names:  # Pygame Zero gives a program its names unasked
            self.missing.append("pgzero")

    @contextmanager
    def afresh(self, pyamaze: ModuleType) -> Iterator[None]:
        """For one run: the student's own modules keep nothing from the last."""
        for name in self._own:
            sys.modules.pop(name, None)
        sys.modules.update(dict.fromkeys(self.pyamaze, pyamaze))
        hidden = {name: sys.modules[name] for name in self._shadowing}
        try:
            for name in self._shadowing:
                spec = spec_from_file_location(name, self._folder / f"{name}.py")
                assert spec and spec.loader
                sys.modules[name] = module_from_spec(spec)
                spec.loader.exec_module(sys.modules[name])
            yield
        finally:
            sys.modules.update(hidden)


def import_without_a_package(
    real: Callable[..., ModuleType],
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Any = (),
    level: int = 0,
) -> Any:
    """A file that is run alone is in no package, so `from .maze import Maze` drops its dots."""
    if not level or globals.get("__package__"):
        return real(name, globals, locals, fromlist, level)
    if name:
        return real(name, globals, locals, fromlist)
    return SimpleNamespace(**{each: real(each) for each in fromlist})


def _real_module(name: str) -> ModuleType | None:
    with suppress(Exception):
        if find_spec(name):
            return import_module(name)
    return None


def _is_in_the_folder_above(package: str, program: Program) -> bool:
    """As `utils.grid` is for `searches/bfs.py`. A plain module there may be a classmate's."""
    taken = (node for node in program.nodes if isinstance(node, ast.ImportFrom))
    members = (f"{node.module}.{alias.name}" for node in taken for alias in node.names)
    paths = (module.split(".") for module in (*program.imported_modules, *members))
    above = program.path.parent.parent
    return not (program.path.parent / package).is_dir() and any(
        parts[0] == package and parts[1:] and above.joinpath(*parts).with_suffix(".py").is_file()
        for parts in paths
    )


def _names_in(program: Program | None) -> set[str]:
    """What a file defines: its functions, classes, methods and variables."""
    nodes = program.nodes if program else []
    stored = (node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store))
    defined = (node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef))
    return {*map(name_of, stored), *defined}


def _needs_its_own(program: Program, defined: set[str], real: ModuleType) -> bool:
    """Whether the `queue.py` beside it is the student's own, and not a classmate's.

    It is, if the program uses a name that the file defines and the real module lacks.
    """
    offered = set(dir(real)).union(
        *(dir(each) for each in vars(real).values() if isinstance(each, type))
    )
    own = {each.name for each in program.functions} | set(program.first_values)
    used = {node.attr for node in program.nodes if isinstance(node, ast.Attribute)} - own
    used |= {node.name for node in program.nodes if isinstance(node, ast.alias)}
    return bool(
        (used | program.unbound_names) & (defined - offered - set(dir(list)) - set(dir(set)))
    )


def _judges_names(program: Program) -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in map(import_module, _JUDGES_MODULES):
        names |= vars(module) | {module.__name__: module}
    # Its methods cannot see what is imported in the body of a class.
    bodies = (node for each in program.classes.values() for node in each.body)
    imports = (node for node in bodies if isinstance(node, ast.Import | ast.ImportFrom))
    wanted = program.unbound_names | {alias.name for node in imports for alias in node.names}
    return {name: names[name] for name in wanted - set(dir(builtins)) if name in names}
