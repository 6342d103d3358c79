"""Settling the start and the goals: flags, the file, its family's habit, then two last rules."""

import numpy as np

from mazeviz.formats.axes import place_coordinates
from mazeviz.formats.reading import Given, Habit, Overrides, Reading
from mazeviz.formats.regions import border_of
from mazeviz.formats.symbols.legend import spelt
from mazeviz.formats.text.named_cells import line_that_mentions
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Grid, Role, check_endpoint
from mazeviz.wording import InputError, Message


def settle_endpoints(reading: Reading, overrides: Overrides) -> tuple[Cell, list[Cell]]:
    """The start and the goals. Each guess is added to `reading.assumed`."""
    flagged: dict[Role, list[Cell]] = {
        "start": [overrides.start] if overrides.start else [],
        "goal": list(overrides.goals),
    }
    wanted = [each for each in reading.given if not flagged[each.role]]
    blanks = [each for each in wanted if _is_a_blank(reading, each)]
    reading.assumed += [Message("assumed.numbers-unread", line=each.line) for each in blanks[:1]]
    placed = place_coordinates(reading, [each for each in wanted if each not in blanks])
    found: dict[Role, list[Cell]] = {}
    if [cell for given, cell in placed.items() if given.role == "start"] == reading.goals:
        reading.goals = []  # the file starts there, so its E stands for entrance
        reading.assumed = [note for note in reading.assumed if note.key != "assumed.goal-is"]
    for role, marked in zip(flagged, (reading.starts, reading.goals), strict=True):
        lines = {cell: given.line for given, cell in placed.items() if given.role == role}
        found[role] = flagged[role] or list(dict.fromkeys([*marked, *lines]))
        _check(reading, role, found[role], lines, is_flagged=bool(flagged[role]))
        if not found[role] and (line := line_that_mentions(role, reading.around)):
            name = Message(f"word.{role}")
            reading.assumed.append(Message("assumed.passed-over", role=name, line=line))
    return _completed(reading, found["start"], found["goal"])


def _is_a_blank(reading: Reading, given: Given) -> bool:
    """As a program's `start_x = 0` is, until it has found the mark in its grid."""
    is_marked = reading.starts if given.role == "start" else reading.goals
    is_no_cell = given.pair == (-1, -1) or (given.pair == (0, 0) and not reading.cost[0, 0])
    return bool(is_marked) and is_no_cell and reading.is_named


def open_border_cells(cost: Grid) -> list[Cell]:
    border = cost > 0
    border[1:-1, 1:-1] = False
    return [(row, col) for row, col in np.argwhere(border).tolist()]


def _doors(cost: Grid) -> list[Cell]:
    """The open border cells. In an outer wall, a gap several cells wide is one door."""
    cells = open_border_cells(cost)
    if len(cells) <= 2 or len(cells) > border_of(cost).size // 5:
        return cells
    gaps: list[list[Cell]] = []
    for row, col in cells:
        touching = (gap for gap in gaps if gap[-1] in ((row - 1, col), (row, col - 1)))
        if gap := next(touching, None):
            gap.append((row, col))
        elif len(gaps) == 2:
            return cells
        else:
            gaps.append([(row, col)])
    return [gap[(len(gap) - 1) // 2] for gap in gaps] if len(gaps) == 2 else cells


def _check(
    reading: Reading, role: Role, cells: list[Cell], lines: dict[Cell, int], *, is_flagged: bool
) -> None:
    for index, cell in enumerate(cells):
        try:
            if role == "start" and index:
                raise InputError("error.two-starts", first=cells[0], second=cell)
            check_endpoint(reading.cost, cell, role)
        except InputError as error:
            on_wall = error.cause.key == "error.on-wall"
            if on_wall and reading.other_wall:
                error.cause = Message(
                    "error.or-floor", cause=error.cause, floor=spelt(reading.other_wall)
                )
            if cell in lines:
                raise error.at(lines[cell]) from None
            raise (error.at(*reading.place(cell)) if on_wall or not is_flagged else error) from None


def _completed(reading: Reading, starts: list[Cell], goals: list[Cell]) -> tuple[Cell, list[Cell]]:
    for rule in (_family_habit, _two_openings, _first_and_last):
        if starts and goals:
            break
        guess = rule(reading, starts + goals)
        if guess and not starts and guess.start:
            starts = [guess.start]
            reading.assumed.append(Message("assumed.start", cell=guess.start, why=guess.why))
        if guess and not goals and guess.goals:
            goals = guess.goals
            key = "assumed.goal" if len(goals) == 1 else "assumed.goals"
            reading.assumed.append(Message(key, cell=goals[0], count=len(goals), why=guess.why))
    return starts[0], goals


def _family_habit(reading: Reading, known: list[Cell]) -> Habit | None:
    habit = reading.habit
    if habit is None:
        return None
    start = habit.start if habit.start and reading.cost[habit.start] else None
    return Habit(start, [cell for cell in habit.goals if reading.cost[cell]], habit.why)


def _two_openings(reading: Reading, known: list[Cell]) -> Habit | None:
    openings = _doors(reading.cost) if reading.gaps is None else reading.gaps
    openings = [cell for cell in openings if reading.cost[cell]]
    lone_door = len(openings) == 1 and known and openings[0] not in known
    if len(openings) != 2 and not lone_door:
        return None
    return _ends(openings[0], openings[-1], known, "why.opening")


def _first_and_last(reading: Reading, known: list[Cell]) -> Habit:
    floor = reading.cost.ravel() > 0
    if not floor.any():
        raise InputError("error.no-floor")
    cols = reading.cost.shape[1]
    first, last = int(floor.argmax()), len(floor) - 1 - int(floor[::-1].argmax())
    return _ends(divmod(first, cols), divmod(last, cols), known, "why.reading-order")


def _ends(first: Cell, last: Cell, known: list[Cell], why: str) -> Habit:
    """`first` starts and `last` is the goal, unless one is taken: then the other serves."""
    start = last if first in known else first
    return Habit(start, [first if last in known else last], Message(why))
