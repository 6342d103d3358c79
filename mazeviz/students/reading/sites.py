"""The literals that tie a function to its own maze, each with what should stand in its place."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, takewhile

from mazeviz.students.reading.program import Program, as_grid, callee, grid_name
from mazeviz.students.swapping.parameters import is_pair, role_by_name

Found = Iterator[tuple[ast.expr, str]]


@lru_cache(maxsize=1)
def built_in_roles(program: Program) -> dict[int, str]:
    """By the id of the literal. A role is an expression over the names that `--call` has."""
    found = [*_assigned(program), *_sizes(program)]
    for function in (each.node for each, depth in program.searches.items() if not depth):
        found += [*_first_entries(function), *_tested_goals(function)]
    return {id(node): role for node, role in found}


def _assigned(program: Program) -> Found:
    for node in (node for each in program.functions for node in ast.walk(each.node)):
        if isinstance(node, ast.Assign | ast.Return) and isinstance(
            node.value, ast.List | ast.Tuple
        ):
            value = program.literal(node.value)
            target = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else ""
            name, grid = target.removeprefix("self."), as_grid(value)
            role = role_by_name(name, ["start"]) if name.isidentifier() else None
            if grid and len(set(map(str, grid))) > 1:
                yield node.value, "grid"
            elif is_pair(value) and None not in value and role in ("start", "goal"):
                yield node.value, role


def _first_entries(function: ast.FunctionDef) -> Found:
    """A start written straight into the frontier, as in `queue.put((0, 1))`.

    A corner is left as it is: such code repeats it elsewhere, and is given mazes that start there.
    """
    for statement in takewhile(lambda each: not isinstance(each, ast.While), function.body):
        holders = [each for each in ast.walk(statement) if isinstance(each, ast.Call | ast.List)]
        for holder in holders:
            match holder.args if isinstance(holder, ast.Call) else holder.elts:
                case [ast.Tuple(elts=items) | ast.List(elts=items) as entry] if len(items) <= 3:
                    cell = list(map(_number, items[:2]))
                    if len(cell) == 2 and None not in cell and cell not in ([0, 0], [1, 1]):
                        yield entry, "start"


def _tested_goals(function: ast.FunctionDef) -> Found:
    """As in `cell == (3, 4)` or `x == 3 and y == 4`. Pairs of 0 and 1 are more likely moves."""
    for node in ast.walk(function):
        match node:
            case ast.Compare(ops=[ast.Eq()], comparators=[ast.Tuple() | ast.List() as pair]):
                numbers = pair.elts
            case ast.BoolOp(ast.And(), [ast.Compare() as first, ast.Compare() as second, *_]):
                tests = [each for each in (first, second) if isinstance(each.ops[0], ast.Eq)]
                numbers = [each.comparators[0] for each in tests if not grid_name(each.left)]
            case _:
                continue
        values = [value for value in map(_number, numbers) if value is not None]
        if len(values) == len(numbers) == 2 and max(values) > 1:
            yield from zip(numbers, ("goal[0]", "goal[1]"), strict=True)


def _sizes(program: Program) -> Found:
    """Bounds such as `row < 6` in a file whose own maze has six rows, and grids built to match."""
    demo = program.demo_grid
    sides = {len(demo[0]): "cols", len(demo): "rows"} if demo else {}
    bounds = [found for node in program.nodes for found in _bounds(node, sides)]
    yield from bounds
    for node in program.nodes if bounds else ():
        match node:
            case ast.BinOp(ast.List(), ast.Mult(), count):
                pass
            case ast.comprehension(iter=ast.Call(args=[count]) as call) if callee(call) == "range":
                pass
            case _:
                continue
        if (side := _number(count)) in sides:
            yield count, sides[side or 0]


def _bounds(node: ast.AST, sides: dict[int, str]) -> Found:
    if isinstance(node, ast.Compare):
        for test, (left, right) in zip(
            node.ops, pairwise([node.left, *node.comparators]), strict=True
        ):
            is_last = isinstance(test, ast.LtE | ast.Gt)
            side = (_number(right) or 0) + is_last
            is_ordered = is_last or isinstance(test, ast.Lt | ast.GtE)
            is_coordinate = not grid_name(left) and not isinstance(left, ast.Call)
            if is_ordered and is_coordinate and side in sides and side > 2:
                yield right, sides[side] + " - 1" * is_last


def _number(node: ast.expr) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None
