"""A cell, and the eight directions that lead from it."""

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]  # (row, col), from 0, with row 0 at the top

OFFSETS = {
    "N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1),
    "NE": (-1, 1), "SE": (1, 1), "SW": (1, -1), "NW": (-1, -1),
}  # fmt: skip
BITS = {direction: 1 << index for index, direction in enumerate(OFFSETS)}
ALL_SIDES = BITS["N"] | BITS["E"] | BITS["S"] | BITS["W"]
DIRECTION_OF = {offset: direction for direction, offset in OFFSETS.items()}
DIAGONALS = ("NE", "SE", "SW", "NW")


def direction_between(cell: Cell, near: Cell) -> str | None:
    return DIRECTION_OF.get((near[0] - cell[0], near[1] - cell[1]))


def touches(cell: Cell, other: Cell) -> bool:
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1])) <= 1


def bit_where(mask: NDArray[np.bool_], bit: int) -> NDArray[np.uint8]:
    """`bit` where `mask` holds, else 0. On a large grid this is far quicker than np.where."""
    return mask.view(np.uint8) * np.uint8(bit)
