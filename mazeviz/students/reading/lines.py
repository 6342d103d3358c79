"""What each line of a program does, as far as a run needs to know."""

import ast
from collections import Counter
from functools import cached_property

from mazeviz.students.reading.names import Meaning
from mazeviz.students.reading.program import (
    Program,
    assignments,
    called_names,
    grid_in,
    grows_itself,
    name_of,
    only_empties,
)
from mazeviz.students.reading.searches import Likeness, likenesses

_PURE = {"len", "range", "abs", "print", "enumerate", "str", "int", "float", "isinstance"}
_MUTATORS = {
    "append", "appendleft", "extend", "extendleft", "insert", "add", "setdefault", "put", "push",
    "put_nowait", "heappush", "insort", "pop", "popleft", "popitem", "get", "get_nowait", "heappop",
    "remove", "discard", "clear",
}  # fmt: skip


class Lines:
    def __init__(self, program: Program) -> None:
        self._program, self._nodes = program, program.nodes

    @cached_property
    def storing(self) -> frozenset[int]:
        """The lines that assign to an element, and so may write a mark into a grid."""
        subscripts = (each for each in self._nodes if isinstance(each, ast.Subscript))
        return frozenset(each.lineno for each in subscripts if isinstance(each.ctx, ast.Store))

    @cached_property
    def clearing(self) -> frozenset[int]:
        """The lines that empty a container, at once or in a loop that does nothing else."""
        calls = (node for node in self._nodes if isinstance(node, ast.Call))
        loops = (node for node in self._nodes if isinstance(node, ast.While) and only_empties(node))
        drains = {statement.lineno for loop in loops for statement in loop.body}
        return frozenset({call.lineno for call in calls if name_of(call.func) == "clear"} | drains)

    @cached_property
    def reading_cells(self) -> frozenset[int]:
        """The lines that may look into a grid, themselves or through a module beside the file."""
        found = set()
        for node in (each for each in self._nodes if isinstance(each, ast.expr)):
            calls_out = isinstance(node, ast.Call) and bool(self._program.sibling_files)
            if calls_out or grid_in(node) or self._uses_a_grid(node):
                found.add(node.lineno)
        return frozenset(found)

    def _uses_a_grid(self, node: ast.expr) -> bool:
        """For more than its size."""
        callees = (getattr(each, "func", each) for each in self._program.ancestors(node))
        return Meaning.GRID.fits(name_of(node)) and "len" not in map(name_of, callees)

    @cached_property
    def changing(self) -> frozenset[int]:
        """The lines after which a container may differ. To look after any other is wasted."""
        changes = filter(_may_change_a_container, self._nodes)
        return frozenset(
            line
            for node in changes
            if isinstance(node, ast.stmt | ast.expr)
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        )

    @cached_property
    def onlooking(self) -> frozenset[int]:
        """The lines of helpers that change no container, such as those that draw at each step."""
        found = likenesses(self._program)
        searches = [each for each in found if found[each] >= Likeness.RECURS]
        helpers = (each.node for each in self._program.functions if each not in searches)
        return frozenset(
            line
            for helper in helpers
            if not any(map(_stores_or_takes, ast.walk(helper)))
            for line in range(helper.lineno, (helper.end_lineno or 0) + 1)
        )

    @cached_property
    def walked_queues(self) -> dict[int, tuple[str, str]]:
        """By line: a list that serves as a queue though nothing is taken out of it, and its head.

        That is `cells[head]` with `head += 1`, or `for cell in cells` while `cells` grows.
        """
        changes = [each for each in self._nodes if isinstance(each, ast.AugAssign)]
        counters = {name_of(each.target) for each in changes}
        counters -= {name_of(each.target) for each in changes if not isinstance(each.op, ast.Add)}
        methods = (each for each in self._nodes if isinstance(each, ast.Attribute))
        grown = {name_of(each.value) for each in methods if each.attr == "append"}
        found: dict[int, tuple[str, str]] = {}
        for node in self._nodes:
            match node:
                case ast.For(iter=ast.Name(name)) if grows_itself(node):
                    found[node.lineno] = name, ""
                case ast.Subscript(ast.Name(name), ast.Name(head), ast.Load()):
                    if head in counters and name in grown:
                        found[node.lineno] = name, head
        return found

    @cached_property
    def names_in_use(self) -> dict[int, set[str]]:
        """By line: the names in each call, and in whatever the loops round it walk through."""
        found: dict[int, set[str]] = {}
        for call in (node for node in self._nodes if isinstance(node, ast.Call)):
            loops = (
                each
                for each in self._program.ancestors(call)
                if isinstance(each, ast.For | ast.While)
            )
            heads = [each.iter if isinstance(each, ast.For) else each.test for each in loops]
            names = {name_of(node) for part in (call, *heads) for node in ast.walk(part)}
            found.setdefault(call.lineno, set()).update(names - {""})
        return found

    @cached_property
    def event_loops(self) -> frozenset[int]:
        calls = (node for node in self._nodes if isinstance(node, ast.Call))
        return frozenset(call.lineno for call in calls if name_of(call.func) == "mainloop")

    @cached_property
    def raising(self) -> frozenset[int]:
        kinds = ast.Raise | ast.Assert
        return frozenset(node.lineno for node in self._nodes if isinstance(node, kinds))

    @cached_property
    def reading_a_number(self) -> frozenset[int]:
        """Where it takes a whole line of input for one number, as in `int(input())`."""
        calls = [node for node in self._nodes if isinstance(node, ast.Call)]
        reads = Counter(
            call.lineno for call in calls if name_of(call.func) in ("input", "readline")
        )
        return frozenset(
            call.lineno
            for call in calls
            if name_of(call.func) == "int"
            and reads[call.lineno] == 1  # a contest's template may put all its readers on one line
            and called_names(call) - {"int", "strip", "rstrip"} in ({"input"}, {"readline"})
            and not any(isinstance(each, ast.Subscript) for each in ast.walk(call))
        )

    @cached_property
    def redirecting(self) -> frozenset[int]:
        """Where it sends what it prints elsewhere, as in `sys.stdout = open("out.txt", "w")`."""
        pairs = (pair for node in self._nodes for pair in assignments(node))
        return frozenset(value.lineno for name, value in pairs if name == "stdout")

    @cached_property
    def pausing(self) -> frozenset[int]:
        """Where it calls input() only to wait for Enter."""
        calls = (node.value for node in self._nodes if isinstance(node, ast.Expr))
        return frozenset(
            call.lineno
            for call in calls
            if isinstance(call, ast.Call) and name_of(call.func) == "input"
        )


def _may_change_a_container(node: ast.AST) -> bool:
    match node:
        case ast.Call(func) | ast.Assign([ast.Name()], ast.Call(func)):
            return name_of(func) not in _PURE
    return isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.NamedExpr | ast.Delete)


def _stores_or_takes(node: ast.AST) -> bool:
    match node:
        case ast.Call(func):
            return name_of(func) in _MUTATORS
        case ast.Subscript(ctx=context) | ast.Attribute(ctx=context):
            return not isinstance(context, ast.Load)
        case ast.AugAssign(value=value):
            return not isinstance(value, ast.Constant | ast.JoinedStr)
    return isinstance(node, ast.Global | ast.Nonlocal)
