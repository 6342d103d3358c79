"""The benchmark's inputs, made once and kept in its folder."""

from random import Random

import numpy as np
from PIL import Image

import mazeviz
from mazeviz.formats.saving import save_maze
from mazeviz.generators.scatter import scatter
from mazeviz.generators.table import generate


def maze_file(folder, kind, side):
    path = folder / f"{kind.split('%')[0]}-{side}.txt"
    if not path.exists():
        if kind == "perfect":
            maze = generate("kruskal", side, side, seed=1)
        else:
            maze = mazeviz.Maze(
                scatter(side, side, Random(1), 0.25), (0, 0), [(side - 1, side - 1)]
            )
        save_maze(maze, path)
    return path


def picture_file(text_file):
    path = text_file.with_suffix(".png")
    if not path.exists():
        Image.fromarray(np.minimum(mazeviz.load(text_file).cost, 1) * 255).save(path)
    return path


def over_limit_file(folder):
    path = folder / "too-large.txt"
    if not path.exists():
        path.write_bytes((b"." * 11_000 + b"\n") * 11_000)
    return path
