"""Settling the start and the goals: flags, the file, its family's habit, then two last rules."""

import numpy as np

from mazeviz.formats.reading import Convention, Overrides, Reading
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Grid, Role, check_endpoint
from mazeviz.wording import InputError, Message


def settle_endpoints(reading: Reading, overrides: Overrides) -> tuple[Cell, list[Cell]]:
    """The start and the goals. Each guess is added to `reading.assumed`."""
    if overrides.start is None and len(reading.starts) > 1:
        first, second = reading.starts[:2]
        raise _placed(InputError("error.two-starts", first=first, second=second), reading, second)
    starts = _checked(reading, "start", [overrides.start] if overrides.start else [])
    goals = _checked(reading, "goal", list(overrides.goals))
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


def open_border_cells(cost: Grid) -> list[Cell]:
    border = cost > 0
    border[1:-1, 1:-1] = False
    return [(row, col) for row, col in np.argwhere(border).tolist()]


def _checked(reading: Reading, role: Role, flagged: list[Cell]) -> list[Cell]:
    cells = flagged or (reading.starts if role == "start" else reading.goals)
    for cell in cells:
        try:
            check_endpoint(reading.cost, cell, role)
        except InputError as error:
            if error.cause.key == "error.on-wall":
                if Message("assumed.one-is-wall") in reading.assumed:
                    error.cause = Message("error.on-one", cause=error.cause)
                if flagged:
                    raise error.at(*reading.place(cell)) from None
            raise (error if flagged else _placed(error, reading, cell)) from None
    return cells


def _placed(error: InputError, reading: Reading, cell: Cell) -> InputError:
    if cell in reading.given_at:
        return error.at(reading.given_at[cell])
    return error.at(*reading.place(cell))


def _family_habit(reading: Reading, known: list[Cell]) -> Convention | None:
    habit = reading.convention
    if habit is None:
        return None
    start = habit.start if habit.start and reading.cost[habit.start] else None
    return Convention(start, [cell for cell in habit.goals if reading.cost[cell]], habit.why)


def _two_openings(reading: Reading, known: list[Cell]) -> Convention | None:
    openings = open_border_cells(reading.cost) if reading.gaps is None else reading.gaps
    openings = [cell for cell in openings if reading.cost[cell]]
    lone_door = reading.gaps is not None and len(openings) == 1 and known and known != openings
    if len(openings) != 2 and not lone_door:
        return None
    return _ends(openings[0], openings[-1], known, "why.opening")


def _first_and_last(reading: Reading, known: list[Cell]) -> Convention:
    floor = reading.cost.ravel() > 0
    if not floor.any():
        raise InputError("error.no-floor")
    cols = reading.cost.shape[1]
    first, last = int(floor.argmax()), len(floor) - 1 - int(floor[::-1].argmax())
    return _ends(divmod(first, cols), divmod(last, cols), known, "why.reading-order")


def _ends(first: Cell, last: Cell, known: list[Cell], why: str) -> Convention:
    """`first` starts and `last` is the goal, unless one is taken: then the other serves."""
    start = last if first in known else first
    return Convention(start, [first if last in known else last], Message(why))
