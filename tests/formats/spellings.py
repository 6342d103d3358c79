"""Writers for other people's formats, so that any maze can be spelt in any family."""

import io
import json

import numpy as np
from openpyxl import Workbook
from openpyxl.styles import Color, PatternFill
from PIL import Image

from mazeviz import Maze


def block_maze(seed):
    """Walled, with its start the first open cell and its goal the last."""
    random = np.random.default_rng(seed)
    inner = (random.random(random.integers(4, 11, 2)) > 0.3).astype(int)
    inner[0, :3] = inner[-1, -2:] = 1
    inner[1, :2] = 1, 0
    return Maze(np.pad(inner, 1), (1, 1), [inner.shape])


def thin_maze(seed):
    random = np.random.default_rng(seed)
    shape = random.integers(3, 9, 2)
    passages = random.integers(0, 16, shape) | random.integers(0, 16, shape)
    return Maze(np.ones(shape, int), (0, 0), [shape - 1], passages=passages)


def cells(maze, wall, floor, start=None, goal=None):
    grid = [[floor if cost else wall for cost in row] for row in maze.cost.tolist()]
    for (row, col), mark in ((maze.start, start), (maze.goals[0], goal)):
        grid[row][col] = grid[row][col] if mark is None else mark
    return grid


def rows(maze, symbols, between=""):
    return "\n".join(between.join(row) for row in cells(maze, *symbols)) + "\n"


def walled(maze, row, col, way):
    return maze.neighbor((row, col), way) is None


def drawing(maze, post, pitch):
    marks = {maze.start: "S", maze.goals[0]: "G"}
    lines, span = [], range(maze.cols)
    for row in range(maze.rows):
        lines.append(
            "".join(post + " -"[walled(maze, row, col, "N")] * (pitch - 1) for col in span) + post
        )
        inside = [marks.get((row, col), " ").center(pitch - 1) for col in span]
        lines.append("".join(" |"[walled(maze, row, col, "W")] + inside[col] for col in span) + "|")
    return "\n".join([*lines, (post + "-" * (pitch - 1)) * maze.cols + post]) + "\n"


def mms(maze):
    return "".join(
        f"{col} {y} "
        + " ".join(str(int(walled(maze, maze.rows - 1 - y, col, way))) for way in "NESW")
        + "\n"
        for col in range(maze.cols)
        for y in range(maze.rows)
    )


def pyamaze(maze):
    return "  cell  ,E,W,N,S\n" + "".join(
        f'"({row + 1}, {col + 1})",'
        + ",".join("10"[walled(maze, row, col, way)] for way in "EWNS")
        + "\n"
        for col in range(maze.cols)
        for row in range(maze.rows)
    )


def json_cells(maze):
    names = {"north": "N", "east": "E", "south": "S", "west": "W"}
    grid = [
        [
            {name: walled(maze, row, col, way) for name, way in names.items()}
            for col in range(maze.cols)
        ]
        for row in range(maze.rows)
    ]
    return json.dumps(
        {"start": {"row": 0, "col": 0}, "goal": maze.goals[0], "maze": grid}, indent=2
    )


def hex_digits(maze, order="NESW", between=""):
    def digit(row, col):
        return f"{sum(walled(maze, row, col, way) << bit for bit, way in enumerate(order)):X}"

    lines = [between.join(digit(row, col) for col in range(maze.cols)) for row in range(maze.rows)]
    return "\n".join([*lines, "", "0,0", f"{maze.cols - 1},{maze.rows - 1}", "ESSE", ""])


def box_drawing(maze, characters, *, cell_lines):
    """`characters` go by their arms: N 1, E 2, S 4, W 8."""
    lines = [list(f" {line} ") for line in ["", *drawing(maze, "+", 4).splitlines(), ""]]
    lines[0] = lines[-1] = " " * len(lines[1])
    drawn = []
    for at in range(1, len(lines) - 1, 1 if cell_lines else 2):
        row = [{"-": characters[10], "|": characters[5]}.get(each, each) for each in lines[at]]
        for col in (col for col, each in enumerate(row) if each == "+"):
            near = lines[at - 1][col], lines[at][col + 1], lines[at + 1][col], lines[at][col - 1]
            row[col] = characters[sum((each in "-|") << bit for bit, each in enumerate(near))]
        drawn.append("".join(row).rstrip())
    return "\n".join(drawn) + "\n"


def underscores(maze):
    lines = drawing(maze, "+", 2).replace("+", " ").replace("-", "_").splitlines()
    rows = [
        "".join(bar if bar == "|" else under for bar, under in zip(cells, walls, strict=True))
        for cells, walls in zip(lines[1::2], lines[2::2], strict=True)
    ]
    return "\n".join([lines[0], *rows]) + "\n"


def workbook(rows, fills=None):
    book, stream = Workbook(), io.BytesIO()
    for row, col in np.ndindex(len(rows), len(rows[0])):
        cell, value = book.active.cell(row + 2, col + 2), rows[row][col]
        if fills and value in fills:
            cell.fill = PatternFill("solid", fgColor=fills[value])
        elif value != " ":
            cell.value = value
    book.save(stream)
    return stream.getvalue()


def picture(light, mode="L", scale=1, kind="PNG", margin=0):
    image = Image.fromarray((light * 255).astype(np.uint8))
    image = image.resize([round(side * scale) for side in image.size], Image.NEAREST)
    image = Image.fromarray(np.pad(np.asarray(image), margin, constant_values=255))
    if mode == "clear":  # black everywhere, and transparent on the floor
        alpha, image = Image.eval(image, lambda level: 255 - level), Image.new("RGBA", image.size)
        image.putalpha(alpha)
    stream = io.BytesIO()
    (image if mode == "clear" else image.convert(mode)).save(stream, kind)
    return stream.getvalue()


def line_art(maze, line=2, pitch=16):
    light = np.ones((maze.rows * pitch + line, maze.cols * pitch + line))
    light[-line:] = light[:, -line:] = 0
    for row, col in np.ndindex(maze.rows, maze.cols):
        top, left = row * pitch, col * pitch
        light[top : top + line, left : left + line] = 0
        if walled(maze, row, col, "N"):
            light[top : top + line, left : left + pitch + line] = 0
        if walled(maze, row, col, "W"):
            light[top : top + pitch + line, left : left + line] = 0
    return light


def wall_tables(maze):
    tables = (
        "".join(
            " ".join(str(int(walled(maze, row, col, way))) for col in range(maze.cols)) + "\n"
            for row in range(maze.rows)
        )
        for way in "ES"
    )
    return f"{maze.rows} {maze.cols}\n" + "\n".join(tables)


def braces(maze):
    return str(cells(maze, 1, 0)).replace("[", "{").replace("]", "}").replace("}, ", "}, // row\n")


def savetxt(maze):
    stream = io.StringIO()
    np.savetxt(stream, maze.cost == 0)
    return stream.getvalue()


BLOCK_TEXT = {
    "own": lambda maze: rows(maze, "#.SG"),
    "packed": lambda maze: rows(maze, "10"),
    "spaces": lambda maze: rows(maze, "10", " "),
    "commas": lambda maze: rows(maze, "1023", ",").replace("\n", ",\n"),
    "semicolons": lambda maze: rows(maze, "10SF", ";"),
    "tabs": lambda maze: rows(maze, "10se", "\t"),
    "savetxt": savetxt,
    "xo": lambda maze: rows(maze, "XOAB"),
    "cs106b": lambda maze: rows(maze, "@-"),
    "spaced": lambda maze: rows(maze, "#-", " "),
    "size": lambda maze: f"{maze.rows} {maze.cols}\n" + rows(maze, "#.AB"),
    "size-ends": lambda maze: (
        f"{maze.rows} {maze.cols}\n{rows(maze, '10', ' ')}2 2\n{maze.rows - 1} {maze.cols - 1}\n"
    ),
    "moving-ai": lambda maze: (
        f"type octile\nheight {maze.rows}\nwidth {maze.cols}\nmap\n" + rows(maze, "T.")
    ),
    "json": lambda maze: json.dumps(cells(maze, 1, 0)),
    "json-indented": lambda maze: json.dumps({"grid": cells(maze, "#", ".", "S", "G")}, indent=1),
    "python": lambda maze: (
        f"maze = {cells(maze, 1, 0)}  # it's [1]\nend = {maze.goals[0]}\n".replace("], ", "],\n")
    ),
    "numpy": lambda maze: str(np.array(cells(maze, 1, 0))),
    "c": lambda maze: (
        f"int d[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};\nint m[9][9] = {braces(maze)};\n"
    ),
    "c-flat": lambda maze: (
        "int maze[ROWS + 2][COLS + 2] = {" + rows(maze, "10", ",").replace("\n", ",\n") + "};\n"
    ),
    "java": lambda maze: "".join(
        f'mm[{at}] = "{row}";\n' for at, row in enumerate(rows(maze, "10").split())
    ),
    "strings": lambda maze: (
        "maze = [\n" + "".join(f'    "{row}",\n' for row in rows(maze, "# SE").splitlines()) + "]\n"
    ),
    "long-string": lambda maze: f'maze = """\n{rows(maze, "#.SG")}"""\n',
}
SPACE_TEXT = {
    "cs50": lambda maze: rows(maze, "# AB"),
    "blocks": lambda maze: rows(maze, "█ AB"),
    "pacman": lambda maze: rows(maze, "% P.").replace("%\n", "%  \n", 2),
    "runestone": lambda maze: rows(maze, "+ S"),
}
THIN_TEXT = {
    "pitch-2": lambda maze: drawing(maze, "+", 2),
    "pitch-3": lambda maze: drawing(maze, "+", 3),
    "micromouse": lambda maze: drawing(maze, "o", 4),
    "mms": mms,
    "pyamaze": pyamaze,
    "json-cells": json_cells,
    "hex": hex_digits,
    "hex-spaced": lambda maze: hex_digits(maze, "WNES", " "),
    "box": lambda maze: box_drawing(maze, " ╵╶└╷│┌├╴┘─┴┐┤┬┼", cell_lines=False),
    "box-double": lambda maze: box_drawing(maze, " ║═╚║║╔╠═╝═╩╗╣╦╬", cell_lines=True),
    "no-posts": lambda maze: drawing(maze, " ", 2),
    "underscores": underscores,
    "wall-tables": wall_tables,
}
BLOCK_BYTES = {
    "sheet": lambda maze: workbook(cells(maze, 1, 0)),
    "sheet-fills": lambda maze: workbook(
        cells(maze, *"# SG"), {"#": Color(theme=1), "S": "00B050", "G": "FF0000"}
    ),
    "pixels": lambda maze: picture(maze.cost, "1"),
    "palette": lambda maze: picture(maze.cost, "P", 7),
    "alpha": lambda maze: picture(maze.cost, "clear", 3),
    "margin": lambda maze: picture(maze.cost, "RGB", 10, margin=13),
    "resized": lambda maze: picture(maze.cost, "RGB", 12.4),
    "netpbm": lambda maze: picture(maze.cost, "L", kind="PPM"),
    "webp": lambda maze: picture(maze.cost, "RGB", 20, "WEBP"),
    "jpeg": lambda maze: picture(maze.cost, "RGB", 20, "JPEG"),
}
THIN_PICTURES = {
    "lines": lambda maze: picture(line_art(maze), "RGBA"),
    "hairlines": lambda maze: picture(line_art(maze, 1, 10), margin=5),
    "thick-lines": lambda maze: picture(line_art(maze, 6, 20), "P", kind="GIF"),
    "resized-lines": lambda maze: picture(line_art(maze), scale=1.7),
}
