"""The grid of rooms that a generator joins with doors."""

from collections.abc import Iterator

from mazeviz.model.cells import Cell

Door = tuple[Cell, Cell]
Doors = Iterator[Door]


def beside(room: Cell, rows: int, cols: int) -> list[Cell]:
    row, col = room
    around = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
    return [(row, col) for row, col in around if 0 <= row < rows and 0 <= col < cols]
