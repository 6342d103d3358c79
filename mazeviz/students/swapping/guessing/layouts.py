"""With no sample to learn from: the layouts in which contests and courses give a maze as text."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product

from mazeviz.students.following.tracer import Phase
from mazeviz.students.reading.program import Program
from mazeviz.students.running.run import Run
from mazeviz.students.spelling import Spelling
from mazeviz.students.swapping.handover import GOAL, START, Door, Handover, Part, Quantity, Template
from mazeviz.students.swapping.task import CORNERS, INNER_CORNERS, Task

_ROWS, _COLS, _GRID = Part(Quantity.ROWS), Part(Quantity.COLS), Part(Quantity.GRID)
_SIZE_LINES: tuple[tuple[Template, bool], ...] = (  # each with whether it makes the maze square
    ((_ROWS, " ", _COLS), False),
    ((_COLS, " ", _ROWS), False),
    ((_ROWS,), True),
    ((_ROWS, "\n", _COLS), False),
    ((), False),
    ((_ROWS, " ", _COLS), True),
    ((_ROWS, ",", _COLS), False),
)

Outline = tuple[str, ...]


def layouts(program: Program, base: Handover, spellings: list[Spelling]) -> Iterator[Handover]:
    """Likeliest first. Most are refused within a line or two."""
    texts = map(_as_text, spellings)
    separators = ("", " ", ",") if "," in map(program.literal, program.nodes) else ("", " ")
    shapes = [None, *_written_shapes(program)]
    is_a_contests = base.door is Door.STDIN or "stdin" in program.first_values
    sizes = _SIZE_LINES if is_a_contests else _SIZE_LINES[::-1]
    if program.used_names.isdisjoint({"int", "eval", "float"}):
        sizes = (((), False),)  # it reads no number
    search = base.target.function
    measures_one_side = program.checks_bounds(search) and not program.measures_a_row(search)
    # To a program that splits a file at each line break, a last one would begin an empty row.
    end = -1 if base.door is Door.FILE and any(map(_splits_lines, program.nodes)) else None
    for endpoints, cases, spelling, (size, square), separator in product(
        (_fixed_or_marked, _given_as_numbers),
        ((), ("1\n",)),
        dict.fromkeys(texts),
        sizes,
        separators,
    ):
        spelt = replace(base, spelling=replace(spelling, separator=separator))
        for template, task in endpoints(size, spelling):
            for shape in [None] if size else shapes:
                is_square = square if size or shape else measures_one_side
                told = replace(task, shape=shape, square=is_square, promised_route=is_a_contests)
                yield replace(spelt, template=(*cases, *template)[:end], task=told)


class Refusals:
    """The layouts that a program has not got through. Another spelling will not change that."""

    def __init__(self) -> None:
        self._beginnings: set[Outline] = set()  # after which it read no further
        self._too_short: set[tuple[Outline, object]] = set()  # with the shape, if it is fixed

    def allow(self, handover: Handover) -> bool:
        outline = _outline(handover, 1)
        beginnings = (outline[: count + 1] for count in range(len(outline)))
        is_too_short = (outline, handover.task.shape) in self._too_short
        return not is_too_short and self._beginnings.isdisjoint(beginnings)

    def learn(self, handover: Handover, run: Run) -> None:
        lines, read = _outline(handover, run.maze.rows), (run.input_read or "").count("\n")
        kind = run.failure.kind if run.failure else None  # a bare `except` may have swallowed it
        if kind is EOFError or (kind is None and run.input_ran_out):
            if run.phase is Phase.BEFORE or not run.activity:
                self._too_short.add((_outline(handover, 1), handover.task.shape))
        elif kind in (ValueError, None) and 0 < read < len(lines) and not run.cells:
            self._beginnings.add(tuple(line for line, _ in groupby(lines[:read])))


def _outline(handover: Handover, rows: int) -> Outline:
    """Its lines, with a name for each number, and no more of a row than how it is to be parsed."""
    spelling = handover.spelling
    symbols = filter(None, (spelling.wall, spelling.floor, spelling.start, spelling.goal))
    row = f"{spelling.separator!r} {all(map(str.isdigit, symbols))}"
    pieces = (
        each if isinstance(each, str) else "\n".join([row] * rows) if each == _GRID else str(each)
        for each in handover.template
    )
    return tuple("".join(pieces).splitlines())


def _splits_lines(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Attribute(attr="split"), [ast.Constant("\n")]):
            return True
    return False


def _as_text(spelling: Spelling) -> Spelling:
    start, goal = (None if mark is None else str(mark) for mark in (spelling.start, spelling.goal))
    return Spelling(str(spelling.wall), str(spelling.floor), start, goal)


def _fixed_or_marked(size: Template, spelling: Spelling) -> Iterator[tuple[Template, Task]]:
    head: Template = (*size, "\n") if size else ()
    grid: Template = (_GRID, "\n")
    has_start, has_goal = spelling.start is not None, spelling.goal is not None
    if has_start and has_goal:
        yield (*head, *grid), Task(walled=True)
        return
    for start, goal in (CORNERS, INNER_CORNERS, CORNERS[::-1]):
        yield (
            (*head, *grid),
            Task(None if has_start else start, None if has_goal else goal, walled=start == (1, 1)),
        )


def _given_as_numbers(size: Template, spelling: Spelling) -> Iterator[tuple[Template, Task]]:
    if spelling.start is not None and spelling.goal is not None:
        return
    head: Template = (*size, "\n") if size else ()
    grid: Template = (_GRID, "\n")
    for plus, order, between in product((1, 0), ((0, 1), (1, 0)), (" ", "\n")):
        first, second = (
            (Part(end[order[0]], plus), " ", Part(end[order[1]], plus)) for end in (START, GOAL)
        )
        ends: Template = (*first, between, *second, "\n")
        yield (*head, *ends, *grid), Task(walled=True)
        yield (*head, *grid, *ends), Task(walled=True)
        if size and between == " ":
            yield (*size, " ", *ends, *grid), Task(walled=True)
        elif size:
            yield (*ends, *head, *grid), Task(walled=True)


def _written_shapes(program: Program) -> list[tuple[int, int]]:
    """A task whose input gives no size has one of its own, as 5 by 5."""
    numbers = [
        value
        for value in map(program.literal, program.nodes)
        if type(value) is int and 3 < value <= 50
    ]
    sides = sorted(dict.fromkeys(numbers), key=lambda side: side in (4, 8))  # those count moves
    return list(product(sides[:2], sides[:2]))
