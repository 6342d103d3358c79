"""A maze as text in our own format."""

import numpy as np

from mazeviz.formats.thin import wall_segments
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Grid, Maze
from mazeviz.model.options import OPTIONS, as_text, options_in

_SYMBOLS = np.frombuffer(b"#.23456789", np.uint8)


def maze_text(maze: Maze) -> str:
    """Text that reads back as an equal maze."""
    header = dict(maze.header)
    if maze.order != "NESW":
        header["order"] = maze.order
    if maze.diagonal:
        header["diagonal"] = "yes"
    for name, value in maze.options.items():
        key = OPTIONS[name].key
        if key in header and name not in options_in(header):  # the user's own words, so keep them
            header[f"old-{key}"] = header[key]
        header[key] = as_text(value)
    # A letter would hide a cell's cost, or the other letter, so those endpoints go in the header.
    symbols = cell_symbols(maze)
    for key, letter, cells in (("start", "S", [maze.start]), ("goal", "G", maze.goals)):
        hidden = []
        for cell in cells:
            if symbols[cell] == ord("."):
                symbols[cell] = ord(letter)
            else:
                hidden.append(cell)
        if hidden:
            header[key] = " ".join(f"{row},{col}" for row, col in hidden)
    lines = [f"{key}: {line}".rstrip() for key, text in header.items() for line in text.split("\n")]
    if lines:
        lines.append("")
    return "\n".join(lines + grid_lines(maze, symbols)) + "\n"


def solved_lines(maze: Maze, route: list[Cell]) -> list[str]:
    symbols = cell_symbols(maze)
    for letter, cells in (("*", route), ("G", maze.goals), ("S", [maze.start])):
        for cell in filter(maze.contains, cells):
            symbols[cell] = ord(letter)
    return grid_lines(maze, symbols)


def cell_symbols(maze: Maze) -> Grid:
    return _SYMBOLS[maze.cost]


def grid_lines(maze: Maze, symbols: Grid) -> list[str]:
    if maze.passages is not None:
        across, down = wall_segments(maze.passages)
        drawing = np.full((2 * maze.rows + 1, 4 * maze.cols + 1), ord(" "), np.uint8)
        drawing[::2, :-1][across.repeat(4, axis=1)] = ord("-")
        drawing[::2, ::4] = ord("+")
        drawing[1::2, ::4][down] = ord("|")
        drawing[1::2, 2::4] = np.where(symbols == ord("."), ord(" "), symbols)
        symbols = drawing
    return [row.tobytes().decode("ascii") for row in symbols]
