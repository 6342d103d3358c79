"""Mazes, oracles and a window without a screen, for every test."""

import ast
import math
import os
from functools import cache
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

from mazeviz import Maze
from mazeviz.formats.loading import parse
from mazeviz.formats.reading import Overrides, Request
from mazeviz.model.events import event_name
from mazeviz.solvers.table import SOLVERS

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT.parent / "shared" / "corpus"
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def read(content, **overrides):
    data = content if isinstance(content, bytes) else content.encode()
    return parse(data, Request(Overrides(**overrides))).maze


def maze_of(*rows, **changes):
    return read("\n".join(rows)).replace(**changes)


def assumed(maze):
    return " ".join(map(str, maze.assumed))


def transcript(trace):
    events = (trace.at(step).event for step in range(1, len(trace) + 1))
    return " ".join(f"{event_name(event)}{event.cell[0]}{event.cell[1]}" for event in events)


def random_maze(seed, *, costs=False, largest=9, **changes):
    """A maze with loops and no outer wall, which may have no route."""
    random = np.random.default_rng(seed)
    shape = random.integers(3, largest + 1, 2)
    cost = (random.random(shape) > 0.27) * (random.integers(1, 10, shape) if costs else 1)
    start, goal = (divmod(int(at), shape[1]) for at in random.choice(cost.size, 2, replace=False))
    cost[start] = cost[goal] = 1
    order = "".join(random.permutation(list("NESW")))
    return Maze(cost, start, [goal], **({"order": order} | changes))


def is_exponential(algo):
    return SOLVERS[algo].traits.forgets_cells


def graph_of(maze):
    """The maze as networkx sees it, built from the costs alone, with edges in the maze's order."""
    floor = {(row, col) for row, col in np.argwhere(maze.cost).tolist()}
    offsets = [STEPS[way] for way in maze.order]
    offsets += [(-1, 1), (1, 1), (1, -1), (-1, -1)] if maze.diagonal else []
    graph = nx.DiGraph()
    graph.add_nodes_from(floor)
    for row, col in floor:
        for down, right in offsets:
            near = row + down, col + right
            ways_round = [corner in floor for corner in ((row + down, col), (row, col + right))]
            if near in floor and (any if maze.cut_corners else all)(ways_round):
                weight = int(maze.cost[near]) * math.hypot(down, right)
                graph.add_edge((row, col), near, weight=weight)
    return graph


@cache
def source_trees():
    """Each module of the package, parsed, by its path inside the package."""
    package = ROOT / "mazeviz"
    return {
        file.relative_to(package): ast.parse(file.read_text(encoding="utf-8"))
        for file in package.rglob("*.py")
    }


def require(condition, reason):
    """Skip on a user's machine, but fail in CI."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
