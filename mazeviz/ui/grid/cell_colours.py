"""The flat colour of every cell, from arrays, at a cost that does not grow with the maze."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from mazeviz.formats.thin import wall_segments
from mazeviz.model.cells import BITS
from mazeviz.model.maze import MAX_COST, Grid, Maze
from mazeviz.trace.flags import COMBINATIONS, EXPANDED, FROM_GOAL, MARKED, WAITING
from mazeviz.ui.grid.camera import CRISP, Viewport
from mazeviz.ui.toolkit.theme import Colour, Theme, mix, of_side

_OPEN_LEVELS, _VISITED_LEVELS = 24, 8


def floor_colour(theme: Theme, cost: int) -> Colour:
    if cost <= 1:
        return theme.floor if cost else theme.wall
    return mix(theme.floor, theme.costly, 0.35 + 0.65 * cost / MAX_COST)


def cell_colour(theme: Theme, cost: int, flags: int, *, route: bool, plain: bool) -> Colour:
    """`route`: the stack is the route. `plain`: cells are too small for any shape on top."""
    theme = of_side(theme, int(flags & FROM_GOAL > 0))
    if flags & WAITING and plain:
        return theme.waiting_plain
    if flags & EXPANDED and cost:
        if not plain and (cost > 1 or (route and flags & WAITING)):
            return floor_colour(theme, cost)  # a shape on top gives the state
        # Backtracking unmarks what it leaves, so those cells are nearly floor again.
        left = theme.dead_end if flags & MARKED else mix(theme.floor, theme.dead_end, 0.4)
        done = left if route else theme.expanded
        return done if cost == 1 else mix(done, floor_colour(theme, cost), 0.6)
    return theme.waiting if flags & MARKED and plain else floor_colour(theme, cost)


@lru_cache(maxsize=16)
def _cell_palette(theme: Theme, *, route: bool, plain: bool) -> list[Colour]:
    return [
        cell_colour(theme, cost, flags, route=route, plain=plain)
        for cost in range(MAX_COST + 1)
        for flags in range(COMBINATIONS)
    ]


@lru_cache(maxsize=8)
def _blend_palette(theme: Theme, *, route: bool) -> list[Colour]:
    """By share of floor, then by share of that floor visited; the last of each is the frontier."""
    visited = mix(theme.dead_end, theme.muted, 0.35) if route else theme.link
    floors = [mix(theme.floor, visited, at / _VISITED_LEVELS) for at in range(_VISITED_LEVELS + 1)]
    # The root lightens a maze that is half wall, so that colours on it can be told apart.
    shares = [math.sqrt(level / _OPEN_LEVELS) for level in range(_OPEN_LEVELS + 1)]
    return [
        colour
        for share in shares
        for colour in (*(mix(theme.wall, floor, share) for floor in floors), theme.waiting_plain)
    ]


def indexed(indices: Grid, palette: list[Colour]) -> Surface:
    image = pygame.image.frombuffer(np.ascontiguousarray(indices).data, indices.shape[::-1], "P")
    image.set_palette(palette)
    return image


def draw_cell_colours(
    surface: Surface,
    view: Viewport,
    maze: Maze,
    flags: Grid | None,
    theme: Theme,
    *,
    route: bool = False,
    plain: bool = True,
) -> None:
    rows, cols = view.window
    block = math.ceil(1 / view.size)
    if block > 1 or (maze.passages is not None and view.size < CRISP):
        # Blocks start on multiples of their size, so that the picture holds still under a pan.
        rows, cols = (slice(part.start // block * block, part.stop) for part in (rows, cols))
        levels = _averaged(maze, flags, (rows, cols), block)
        image = indexed(levels, _blend_palette(theme, route=route))
    else:
        indices = maze.cost[rows, cols] * np.uint8(COMBINATIONS)
        indices += 0 if flags is None else flags[rows, cols]
        image = indexed(indices, _cell_palette(theme, route=route, plain=plain))
    left, top = view.corner(rows.start, cols.start)
    right, bottom = view.corner(rows.stop, cols.stop)
    size = max(1, right - left), max(1, bottom - top)
    if view.size == int(view.size):
        surface.blit(image if view.size == 1 else pygame.transform.scale(image, size), (left, top))
        if maze.passages is not None and view.size >= CRISP:
            _draw_thin_walls(surface, view, maze.passages, theme.wall)
        return
    if view.size > 1:  # enlarge squarely first: smoothing alone would blur the corridors
        factor = math.ceil(view.size)
        image = pygame.transform.scale(image, [side * factor for side in image.get_size()])
    full_colour = Surface(image.get_size(), depth=32)
    full_colour.blit(image, (0, 0))
    surface.blit(pygame.transform.smoothscale(full_colour, size), (left, top))


def _averaged(maze: Maze, flags: Grid | None, window: tuple[slice, slice], block: int) -> Grid:
    rows, cols = (range(part.start, part.stop) for part in window)  # slices cannot be hashed
    levels, tone_per_cell = _floor_levels(maze, rows, cols, block)
    if flags is None:
        return levels
    visited = _by_block(np.add, flags[window] & EXPANDED, block)
    tone = (visited * tone_per_cell + np.float32(0.5)).astype(np.uint8)
    np.minimum(tone, _VISITED_LEVELS, out=tone)
    # The frontier is a thin line, which an average would wash out: any of it shows.
    tone[_by_block(np.bitwise_or, flags[window], block) & WAITING > 0] = _VISITED_LEVELS + 1
    shaded: Grid = levels + tone
    return shaded


@lru_cache(maxsize=1)
def _floor_levels(
    maze: Maze, rows: range, cols: range, block: int
) -> tuple[Grid, NDArray[np.float32]]:
    """What the search does not change: each block's shade, and what one visited cell adds."""
    window = slice(rows.start, rows.stop), slice(cols.start, cols.stop)
    cost = maze.cost[window]
    floor = _by_block(np.add, (cost > 0).view(np.uint8), block).astype(np.float32)
    heights, widths = (np.minimum(block, side - np.arange(0, side, block)) for side in cost.shape)
    share = floor / np.outer(heights.astype(np.float32), widths.astype(np.float32))
    np.maximum(floor, 1, out=floor)
    if maze.passages is not None:
        sides = maze.passages[window]
        doors = (sides & BITS["N"] > 0).view(np.uint8) + (sides & BITS["W"] > 0).view(np.uint8)
        share *= 0.1 + 0.45 * _by_block(np.add, doors, block) / floor
    levels = (share * _OPEN_LEVELS + 0.5).astype(np.uint8) * np.uint8(_VISITED_LEVELS + 2)
    return levels, np.float32(_VISITED_LEVELS / EXPANDED) / floor


def _by_block(combine: np.ufunc, values: NDArray[Any], block: int) -> NDArray[Any]:
    """Combine each `block` by `block` square. No value above EXPANDED is ever added up."""
    kind = np.uint8 if block * block * EXPANDED < 256 else np.uint32
    for _ in ("rows", "columns"):
        strips = values[::block].astype(kind)
        for offset in range(1, min(block, len(values))):
            part = values[offset::block]
            combine(strips[: len(part)], part, out=strips[: len(part)])
        values = strips.T
    return values


def wall_thickness(view: Viewport) -> int:
    return max(1, round(view.size / 12))


def _draw_thin_walls(surface: Surface, view: Viewport, passages: Grid, colour: Colour) -> None:
    rows, cols = view.window
    seen = passages[rows, cols]
    across, down = wall_segments(seen)
    across[-1], down[:, -1] = seen[-1] & BITS["S"] == 0, seen[:, -1] & BITS["E"] == 0
    # A lattice of posts, walls and cells, stretched so that only the cells are wide.
    lattice = np.zeros((2 * len(seen) + 1, 2 * seen.shape[1] + 1), np.uint8)
    lattice[::2, 1::2], lattice[1::2, ::2] = across, down
    posts = lattice[::2, ::2]
    for part, walls in ((posts[:, 1:], across), (posts[:, :-1], across)):
        part |= walls
    for part, walls in ((posts[1:], down), (posts[:-1], down)):
        part |= walls
    thickness = wall_thickness(view)
    for axis, count in enumerate(lattice.shape):
        lattice = lattice.repeat(np.resize([thickness, int(view.size) - thickness], count), axis)
    image = indexed(lattice, [(255, 0, 255), colour])
    image.set_colorkey((255, 0, 255))
    left, top = view.corner(rows.start, cols.start)
    clip = surface.get_clip()
    surface.set_clip(clip.inflate(thickness + 1, thickness + 1))
    surface.blit(image, Rect(left - thickness // 2, top - thickness // 2, 0, 0))
    surface.set_clip(clip)
