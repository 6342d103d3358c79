"""With no run to learn from: the ways in which a grid might be spelt, likeliest first."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations, product
from typing import Any

from mazeviz.students.reading.names import Meaning, words_of
from mazeviz.students.reading.program import Program, assignments, grid_in, name_of
from mazeviz.students.spelling import GridForm, Spelling
from mazeviz.students.swapping.learning.drawings import Drawing

START_MARKS = ("S", "s", "A", "P", "O", "o", "M", "I", "R", "*", "e", 2, "2")
_WALLS = ("#", "█", "%", "X", "x", "*", "+", "W", "w", "@", "|", "1", 1, -1, "0", 0)
_FLOORS = (" ", ".", "0", 0, "O", "o", "-", "_", "c", "1", 1)
_GOALS = ("G", "E", "g", "e", "B", "F", "T", "t", "D", "X", "x", "$", 3, 9, "3", "9", 2, "2")
_TEXT_METHODS = ("print", "join", "split", "strip", "rstrip", "replace", "open", "input")
_MOST_SYMBOLS = 6  # in a grid of walls, floor and marks
_LARGEST = 255  # a larger number is a distance that stands for "not reached"
_NUMPY_ONLY = {"shape", "argwhere", "where", "zeros_like", "ndarray"}


def usual_wall(floor: Any) -> Any:
    return {0: 1, 1: 0, "0": "1", "1": "0"}.get(floor, "#")


def spellings_of(program: Program, own: Drawing | None, *, needs_marks: bool) -> list[Spelling]:
    demo: Counter[Any] = own.counts if own else Counter()
    compared, written = _compared_and_written(program)
    tests_bits = any(isinstance(node, ast.BitAnd) for node in program.nodes)
    if len(demo) > _MOST_SYMBOLS and (tests_bits or demo.keys().isdisjoint(compared)):
        return []  # each number holds a cell's walls as bits, or a height: none of them is "wall"
    symbols = list(dict.fromkeys([*(cell for cell, _ in demo.most_common()), *compared]))
    named = [] if own else _named_spellings(program, compared)
    found = [replace(each, form=form) for each in named for form in _forms(program, each.form)]
    for wall, floor in _walls_and_floors(demo, compared, written):
        # A value that the code writes is its own mark, unless its own maze has it too.
        spare = [
            each
            for each in symbols
            if each not in (wall, floor)
            and (
                each in demo
                or (each not in written and isinstance(each, str) == isinstance(wall, str))
            )
        ]
        marks = _marks(spare)
        shown = any(mark in demo for mark in marks[0]) or needs_marks
        for start, goal in [*marks, (None, None)] if shown else [(None, None), *marks]:
            plain = replace(
                own.form if own else Spelling(), wall=wall, floor=floor, start=start, goal=goal
            )
            found += [replace(plain, form=form) for form in _forms(program, plain.form)]
    if own:
        return list(dict.fromkeys(found))
    for word in _words_in_cells(program):  # as a wall, or as the only floor
        found += [Spelling(word, "."), Spelling("#", word)]
    has_a_table = any(map(grid_in, program.nodes)) or program.measures_a_row(None)
    if not has_a_table:
        found.insert(1, Spelling(form="floor"))  # as in `if cell in maze`
    if not has_a_table and _is_handed_a_graph(program):
        found.insert(0, Spelling(form="graph"))
    if any(map(_looks_among_walls, program.nodes)):
        found.insert(2 if has_a_table else 0, Spelling(form="walls"))
    return list(dict.fromkeys(found))


def _words_in_cells(program: Program) -> Iterator[str]:
    for node in program.nodes:
        match node:
            case ast.Compare(cell, [ast.Eq() | ast.NotEq()], [ast.Constant(str(word))]):
                yield from [word] if grid_in(cell) and len(word) > 1 else []


def _is_handed_a_graph(program: Program) -> bool:
    """As in `for near in graph[cell]`. A graph that it writes out itself may be of anything."""
    given = {name for each in program.functions for name in each.parameters}
    if any(isinstance(node, ast.Dict) and len(node.keys) > 3 for node in program.nodes):
        return False
    for node in program.nodes:
        match node:
            case ast.For(
                ast.Name(),
                ast.Subscript(ast.Name(name)) | ast.Call(ast.Attribute(ast.Name(name), "get")),
            ) if name in given:
                return True
    return False


def _looks_among_walls(node: ast.AST) -> bool:
    match node:
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[cells]):
            return Meaning.WALL.fits(name_of(cells))
    return False


def compared_symbols(program: Program) -> list[Any]:
    return _compared_and_written(program)[0]


def _named_spellings(program: Program, compared: list[Any]) -> list[Spelling]:
    """From constants such as `WALL = "O"`, or `start = "O"` and `end = "X"`."""
    values = {name: program.literal(value) for name, value in program.first_values.items()}
    symbols = {
        name: value
        for name, value in values.items()
        if len(words_of(name)) == 1 and list(_members(value, False)) == [value]
    }
    wall, floor, start, goal = (
        next((value for name, value in symbols.items() if meaning.fits(name)), None)
        for meaning in (Meaning.WALL, Meaning.FLOOR, Meaning.START, Meaning.GOAL)
    )
    if wall is None and isinstance(start, str) and isinstance(goal, str):
        wall = next(
            (each for each in _WALLS if each in compared and each not in (start, goal)), None
        )
    if floor is None:
        floor = " " if isinstance(wall, str) else int(wall == 0)
    if wall in (None, floor, "0", "1"):
        return []
    start, goal = [
        each if type(each) is type(wall) and each not in (wall, floor) else None
        for each in (start, goal)
    ]
    return [Spelling(wall, floor, start, goal)]


def _compared_and_written(program: Program) -> tuple[list[Any], list[Any]]:
    """The constants that cells are tested against, and those that are stored in them."""
    compared: list[Any] = []
    written = []
    pairs = (pair for node in program.nodes for pair in assignments(node))
    grids = ((name, grid_in(value)) for name, value in pairs)
    cells = {name for name, grid in grids if name and grid and Meaning.GRID.fits(name_of(grid))}
    for node in program.nodes:
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
            on_grid = any(
                grid_in(side) or name in cells or Meaning.SYMBOL.fits(name)
                for side, name in zip(sides, map(name_of, sides), strict=True)
            )
            is_among = any(isinstance(op, ast.In | ast.NotIn) for op in node.ops)
            on_grid |= is_among and isinstance(node.left, ast.Constant)  # as in `2 in row`
            values = (each for side in sides for each in _members(program.literal(side), is_among))
            compared += [value for value in values if isinstance(value, str) or on_grid]
        elif isinstance(node, ast.Dict):  # it may translate each symbol
            keys = map(program.literal, node.keys)
            compared += [
                key for key in keys if isinstance(key, str) and len(key) == 1 and not key.isalnum()
            ]
        elif isinstance(node, ast.Call) and name_of(node.func) not in _TEXT_METHODS:
            passed = map(program.literal, node.args)
            compared += [value for value in passed if isinstance(value, str) and len(value) == 1]
        elif isinstance(node, ast.Assign) and grid_in(node.targets[0]):
            in_loop = any(
                isinstance(each, ast.While | ast.FunctionDef) for each in program.ancestors(node)
            )
            value = program.literal(node.value)
            if in_loop and value not in ("S", "G", "E"):
                written.append(value)
    moves = {"U", "D", "L", "R"} if {"U", "L", "R"} <= set(compared) else set()
    return [each for each in compared if each not in moves], written


def _members(value: Any, is_among: bool) -> Iterator[Any]:
    """`is_among`: a string is a set of symbols, as in `cell in "SG"`, and is no word."""
    is_symbols = isinstance(value, str) and len(value) <= (4 if is_among else 1)
    if isinstance(value, list | tuple) or is_symbols:
        yield from (
            each
            for each in value
            if isinstance(each, int) or (isinstance(each, str) and len(each) == 1)
        )
    elif isinstance(value, int | float) and abs(value) <= _LARGEST:
        yield value


def _walls_and_floors(
    demo: Counter[Any], compared: list[Any], written: list[Any]
) -> list[tuple[Any, Any]]:
    pairs: list[tuple[Any, Any]] = []
    if len(demo) > 1:
        commonest = sorted(demo, key=lambda cell: (-demo[cell], _rank(cell, _FLOORS)))[:2]
        pairs += sorted(permutations(commonest, 2), key=lambda pair: _rank(pair[0], _WALLS))
    digits = [both for both in ((1, 0), ("1", "0")) if set(both) & set(compared)]
    walls = [each for each in _WALLS if each in compared and each not in (0, 1, "0", "1")]
    floors = [each for each in _FLOORS if each in compared and each not in (0, 1, "0", "1")]
    floors.sort(key=written.__contains__)  # probably its own mark, unless it unmarks with it
    drawn = [each for each in walls if isinstance(each, str)][:2] or (["#"] if floors else [])
    lettered = list(product(drawn, dict.fromkeys([*floors[:2], ".", " "])))
    # A program that tests only for letters would walk through walls of 1, and be blamed for it.
    numbered = [
        pair for both in digits or ([] if drawn else [(1, 0)]) for pair in (both, both[::-1])
    ]
    numbered += [(each, 0) for each in walls if each not in drawn and not isinstance(each, str)]
    return [*pairs, *lettered, *numbered] if "#" in compared else [*pairs, *numbered, *lettered]


def _marks(spare: list[Any]) -> list[tuple[Any, Any]]:
    """Choices of (start, goal) among the symbols that are neither wall nor floor."""
    pairs = sorted(
        permutations(spare[:8], 2),
        key=lambda pair: _rank(pair[0], START_MARKS) + _rank(pair[1], _GOALS),
    )
    goals = sorted(spare, key=lambda each: _rank(each, _GOALS))
    starts = [(each, None) for each in spare if each in START_MARKS[:4]]
    return [*pairs[:2], *((None, goal) for goal in goals[:2]), *starts[:1]] or [(None, None)]


def _rank(symbol: Any, usual: tuple[Any, ...]) -> int:
    return usual.index(symbol) if symbol in usual else 2 * len(usual)


def _forms(program: Program, own: GridForm) -> list[GridForm]:
    indexes = (
        node.slice
        for node in program.nodes
        if isinstance(node, ast.Subscript) and Meaning.GRID.fits(name_of(node.value))
    )
    uses_numpy = program.used_names & _NUMPY_ONLY or any(
        isinstance(each, ast.Tuple) for each in indexes
    )
    forms: list[GridForm] = ["numpy"] if uses_numpy else []
    methods = (node for node in program.nodes if isinstance(node, ast.Attribute))
    if any(each.attr == "get" and Meaning.GRID.fits(name_of(each.value)) for each in methods):
        forms.append("dict")
    return list(dict.fromkeys([*forms, own, "lists"]))
