"""The ways a student's grid might be spelt, likeliest first."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from mazeviz.students.reading.program import Program, called_names, grid_name
from mazeviz.students.script import Encoding

_WALLS = ("#", "█", "%", "X", "x", "*", "+", "W", "w", "@", "|", "1", 1, -1, "0", 0)
_FLOORS = (" ", ".", "0", 0, "O", "o", "-", "_", "c", "1", 1)
_STARTS = ("S", "s", "A", "P", "O", "o", "M", "I", "R", "*", 2, "2")
_GOALS = ("G", "E", "g", "e", "B", "F", "T", "D", "X", "x", "$", 3, 9, "3", "9", 2, "2")


def encodings_of(program: Program, *, needs_marks: bool) -> list[Encoding]:
    demo = Counter(cell for row in program.demo_grid or () for cell in row)
    compared, written = _compared_and_written(program)
    symbols = list(dict.fromkeys([*(cell for cell, _ in demo.most_common()), *compared]))
    found: list[Encoding] = []
    for wall, floor in _walls_and_floors(demo, compared, written):
        # A value that the code writes is its own mark, unless its own maze has it too.
        spare = [
            each
            for each in symbols
            if each not in (wall, floor) and (each in demo or each not in written)
        ]
        spare = [
            each for each in spare if isinstance(each, str) == isinstance(wall, str) or each in demo
        ]
        marks = _marks(spare)
        shown = any(mark in demo for mark in marks[0]) or needs_marks
        for start, goal in [*marks, (None, None)] if shown else [(None, None), *marks]:
            found += [Encoding(wall, floor, start, goal, form) for form in _forms(program, wall)]
    return list(dict.fromkeys(found))


def _compared_and_written(program: Program) -> tuple[list[Any], list[Any]]:
    """The constants that cells are tested against, and those that a search stores in them."""
    compared: list[Any] = []
    written = []
    own = [each for each, depth in program.searches.items() if not depth]
    helpers = set().union(*(called_names(each.node) for each in own))
    own += [each for each in program.functions if each.name in helpers]
    searching = {node for each in own for node in ast.walk(each.node)}
    for node in program.nodes:
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            on_grid = any(
                grid_name(side) or re.fullmatch("cell|val(ue)?|tile", ast.unparse(side))
                for side in sides
            )
            for value in (each for side in sides for each in _members(program.literal(side))):
                compared += [value] if isinstance(value, str) or on_grid else []
        elif isinstance(node, ast.Call) and not ast.unparse(node.func).endswith(
            ("print", "join", "split", "strip")
        ):
            values = map(program.literal, node.args)
            compared += [value for value in values if isinstance(value, str) and len(value) == 1]
        elif isinstance(node, ast.Assign) and grid_name(node.targets[0]) and node in searching:
            written.append(program.literal(node.value))
    return compared, written


def _members(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple) or (isinstance(value, str) and len(value) < 5):
        yield from (
            each
            for each in value
            if isinstance(each, int) or (isinstance(each, str) and len(each) == 1)
        )
    elif isinstance(value, int | float):
        yield value


def _walls_and_floors(
    demo: Counter[Any], compared: list[Any], written: list[Any]
) -> list[tuple[Any, Any]]:
    pairs: list[tuple[Any, Any]] = []
    if len(demo) > 1:
        commonest = sorted(demo, key=lambda cell: (-demo[cell], _rank(cell, _FLOORS)))[:2]
        pairs += sorted(permutations(commonest, 2), key=lambda pair: _rank(pair[0], _WALLS))
    walls = [each for each in _WALLS if each in compared and each not in (0, 1)]
    floors = [each for each in _FLOORS if each in compared and isinstance(each, str)]
    floors.sort(key=written.__contains__)  # probably its own mark, unless it unmarks with it
    for wall in walls[:2] or ["#"] * bool(floors):
        usual = [".", " "] if isinstance(wall, str) else [0]
        pairs += [
            (wall, floor)
            for floor in [*floors[:2], *usual]
            if floor != wall and type(floor) is type(wall)
        ]
    numeric = [(1, 0), (0, 1)]
    tests_numbers = any(each in (0, 1) for each in compared)
    if walls and not tests_numbers and all(isinstance(each, str) for each in (*walls, *demo)):
        return pairs  # it would walk through walls of 1, and be blamed for it
    return [*numeric, *pairs] if tests_numbers and not demo else [*pairs, *numeric]


def _marks(spare: list[Any]) -> list[tuple[Any, Any]]:
    """Choices of (start, goal) among the symbols that are neither wall nor floor."""
    pairs = sorted(
        permutations(spare[:8], 2),
        key=lambda pair: _rank(pair[0], _STARTS) + _rank(pair[1], _GOALS),
    )
    goals = sorted(spare, key=lambda each: _rank(each, _GOALS))
    starts = [(each, None) for each in spare if each in _STARTS[:4]]
    return [*pairs[:2], *((None, goal) for goal in goals[:2]), *starts[:1]] or [(None, None)]


def _rank(symbol: Any, usual: tuple[Any, ...]) -> int:
    return usual.index(symbol) if symbol in usual else 2 * len(usual)


def _forms(program: Program, wall: Any) -> list[str]:
    if re.search(r"\.shape|np\.(array|where|argwhere|zeros_like)", program.text):
        return ["numpy", "lists"]
    demo_is_text = program.demo_grid and isinstance(program.demo_grid[0], str)
    return ["strings", "lists"] if demo_is_text and isinstance(wall, str) else ["lists"]
