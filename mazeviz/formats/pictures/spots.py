"""Coloured spots, which mark the endpoints: green for the start and red for the goal."""

from collections.abc import Container

import numpy as np

from mazeviz.formats.pictures.lattice import Lines
from mazeviz.formats.pictures.pixels import Levels
from mazeviz.formats.reading import Findings, Given
from mazeviz.formats.symbols.conventions import COLOURS
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Role
from mazeviz.wording import Message

_ROLES: tuple[Role, Role] = ("start", "goal")
_WIDEST = 2.2  # cells


def find_spots(hue: Levels, rows: Lines, cols: Lines, doors: Container[Cell]) -> dict[str, Cell]:
    """Each colour that is all in one small place, on the maze or just outside a door."""
    spots = {}
    tally = np.bincount(hue.ravel(), minlength=len(COLOURS) + 1)
    for code, colour in enumerate(COLOURS, 1):
        if tally[code] < 0.04 * rows.pitch * cols.pitch:  # a fringe that compression left
            continue
        cell, is_inside = [], True
        for places, lines in zip(np.nonzero(hue == code), (rows, cols), strict=True):
            low, middle, high = (
                np.percentile(places, (1, 50, 99)) + 0.5 - lines.first
            ) / lines.pitch
            if high - low + 1 / lines.pitch <= _WIDEST and -2 < middle < lines.cells + 2:
                cell.append(min(lines.cells - 1, max(0, int(middle))))
                is_inside &= -0.2 < middle < lines.cells + 0.2
        if len(cell) == 2 and (is_inside or (cell[0], cell[1]) in doors):
            spots[colour] = cell[0], cell[1]
    return spots


def take_spots(
    spots: dict[str, Cell], colours: int, findings: Findings, *, starts_at_red: bool
) -> None:
    """`colours` counts those of the picture that are no spot, such as a drawn route's."""
    usual = zip(("red", "green") if starts_at_red else ("green", "red"), _ROLES, strict=True)
    roles = {colour: role for colour, role in usual if colour in spots}
    if len(spots) == 2 and len(roles) < 2 and not colours:
        free = [role for role in _ROLES if role not in roles.values()]
        others = sorted(spots.keys() - roles.keys(), key=spots.__getitem__)
        roles |= dict(zip(others, free, strict=True))
    for colour, cell in spots.items():
        name = Message(f"colour.{colour}")
        if role := roles.get(colour):
            findings.given.append(Given(role, cell, 0, "row-col"))
            key = "assumed.start-spot" if role == "start" else "assumed.goal-spot"
            findings.assumed.append(Message(key, colour=name))
        elif len(roles) < 2:
            findings.assumed.append(Message("assumed.spot-unread", colour=name, cell=cell))
