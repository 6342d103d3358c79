"""Between a thin-wall maze's wall segments and its cells' passages."""

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.reading import Habit, Reading
from mazeviz.model.cells import BITS
from mazeviz.model.maze import Grid
from mazeviz.wording import Message

Walls = NDArray[np.bool_]


def thin_reading(across: Walls, down: Walls) -> Reading:
    """`across` has a row more than the maze, and `down` a column more. True is a wall."""
    sides = {"N": across[:-1], "E": down[:, 1:], "S": across[1:], "W": down[:, :-1]}
    rows, cols = sides["N"].shape
    passages = np.zeros((rows, cols), np.uint8)
    for way, walled in sides.items():
        passages |= np.where(walled, np.uint8(0), np.uint8(BITS[way]))
    gapped = np.zeros((rows, cols), bool)
    gapped[0] |= ~across[0]
    gapped[-1] |= ~across[-1]
    gapped[:, 0] |= ~down[:, 0]
    gapped[:, -1] |= ~down[:, -1]
    gaps = [(row, col) for row, col in np.argwhere(gapped).tolist()]
    reading = Reading(np.ones((rows, cols), np.uint8), passages, gaps=gaps)
    reading.habit = None if gaps else micromouse(rows, cols)
    return reading


def micromouse(rows: int, cols: int) -> Habit:
    """From the bottom left to the centre."""
    middle_rows, middle_cols = (sorted({(side - 1) // 2, side // 2}) for side in (rows, cols))
    centre = [(row, col) for row in middle_rows for col in middle_cols]
    return Habit((rows - 1, 0), centre, Message("why.micromouse"))


def wall_segments(passages: Grid) -> tuple[Walls, Walls]:
    """The `across` and `down` walls of a maze, with its outer wall closed."""
    across = np.pad(passages & BITS["N"] == 0, ((0, 1), (0, 0)), constant_values=True)
    down = np.pad(passages & BITS["W"] == 0, ((0, 0), (0, 1)), constant_values=True)
    return across, down
