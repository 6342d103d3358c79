"""Images, recognised by their first bytes. One that no grid fits is refused."""

import re
from collections.abc import Container

import numpy as np

from mazeviz.formats.endpoints import open_border_cells
from mazeviz.formats.limits import check_size
from mazeviz.formats.pictures.blocks import find_blocks
from mazeviz.formats.pictures.lattice import Lines, outer_wall, run_lengths
from mazeviz.formats.pictures.lines import find_thin_walls
from mazeviz.formats.pictures.pixels import Pixels, decode_picture
from mazeviz.formats.pictures.spots import find_spots, take_spots
from mazeviz.formats.reading import Findings, FoundGrid, Reading, Request
from mazeviz.formats.symbols.legend import FLOOR
from mazeviz.formats.thin import thin_reading
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

# PNG, GIF, JPEG, BMP, WebP, and Netpbm with its size.
_SIGNATURE = re.compile(
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0{4}|RIFF....WEBP|P[1-6]\s+(#[^\n]*\s+)*\d+\s+\d+\s",
    re.DOTALL,
)
_SHADES = ("dark", "light")

Crop = tuple[slice, slice]


def read(data: bytes, request: Request) -> FoundGrid | Reading | None:
    if not _SIGNATURE.match(data[:1000]):
        return None
    pixels, overrides = decode_picture(data), request.overrides
    told = overrides.told(_SHADES)
    light_is_wall = told.get("light") == "wall"
    # Thin walls cover less than their corridors do.
    light_lines = light_is_wall or (not told and pixels.darker_than(128).mean() > 0.55)
    if reading := _thin(
        pixels.negative() if light_lines else pixels, strictly=not told and light_lines
    ):
        if light_lines and not told:
            reading.assumed.append(Message("assumed.light-lines"))
        reading.heeds_legend = True
        return reading
    grid = _blocks(pixels, light_is_wall=light_is_wall, trusts_pixels=bool(overrides.legend))
    if grid is None:
        raise InputError("error.no-grid")
    if pixels.had_clear:
        grid.assumed.append(Message("assumed.clear"))
    return grid


def _thin(pixels: Pixels, *, strictly: bool) -> Reading | None:
    """`strictly`: the lines might be corridors, so only a plain outer wall shows them walls."""
    crop = outer_wall(pixels.darker_than(128)) or outer_wall(pixels.darker_than(200))
    walls = find_thin_walls(pixels[crop]) if crop else None
    if crop is None or walls is None:
        return None
    check_size(walls.rows.cells, walls.cols.cells)
    reading = thin_reading(walls.across, walls.down)
    if strictly and len(reading.gaps or ()) > 2:
        return None
    reading.habit = None
    size = {"rows": walls.rows.cells, "cols": walls.cols.cells}
    reading.assumed.append(Message("assumed.thin-picture", **size))
    _take_colours(pixels, crop, (walls.rows, walls.cols), reading.gaps or (), reading)
    return reading


def _blocks(pixels: Pixels, *, light_is_wall: bool, trusts_pixels: bool) -> FoundGrid | None:
    ink = pixels.darker_than(128) != light_is_wall
    whole = slice(0, ink.shape[0]), slice(0, ink.shape[1])
    crop = outer_wall(ink) or whole
    blocks = None
    if crop != whole and (blocks := find_blocks(pixels[crop], trusts_pixels=trusts_pixels)):
        outside = ink.copy()
        outside[crop] = False
        # Strokes much thinner than a block are a caption. Anything else is more of the maze.
        has_more = outside.any() and np.median(run_lengths(outside)) > blocks.rows.pitch / 2
        surrounded = all(
            part.start > 0 and part.stop < side for part, side in zip(crop, ink.shape, strict=True)
        )
        # In a small picture, a blank row along one side may well be cells.
        if has_more or not (surrounded or min(ink[crop].shape) > 40):
            blocks = None
    if blocks is None:
        crop, blocks = whole, find_blocks(pixels, trusts_pixels=trusts_pixels)
    if blocks is None:
        return None
    grid = FoundGrid(blocks.symbols)
    size = round(blocks.cols.pitch, 1), round(blocks.rows.pitch, 1)
    grid.assumed.append(Message("assumed.block", width=size[0], height=size[1]))
    grid.assumed += [] if crop == whole else [Message("assumed.margin")]
    codes = blocks.symbols.codes
    doors = (
        open_border_cells((codes != codes[0, 0]).view(np.uint8)) if pixels.hue is not None else []
    )
    spots = _take_colours(pixels, crop, (blocks.rows, blocks.cols), doors, grid)
    grid.legend = dict.fromkeys(spots, FLOOR)
    return grid


def _take_colours(
    pixels: Pixels, crop: Crop, lines: tuple[Lines, Lines], doors: Container[Cell], found: Findings
) -> list[str]:
    """Give `found` the endpoints that spots mark, and return the spots' colours."""
    if pixels.hue is None:
        return []
    rows, cols = (
        each._replace(first=each.first + part.start) for each, part in zip(lines, crop, strict=True)
    )
    spots = find_spots(pixels.hue, rows, cols, doors)
    large = np.bincount(pixels.hue.ravel())[1:] > 2 * rows.pitch * cols.pitch
    take_spots(spots, int(large.sum()), found, starts_at_red=pixels.starts_at_red)
    return list(spots)
