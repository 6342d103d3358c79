"""Images, recognised by their first bytes. Dark is wall.

Either a pixel or an even block is a cell, or thin lines run round wide corridors.
"""

import io
import struct
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.limits import MAX_PIXELS, check_size
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.thin import Walls, thin_reading
from mazeviz.wording import InputError, Message

_SIGNATURES = (b"\x89PNG", b"GIF87a", b"GIF89a", b"\xff\xd8\xff")
_FAINT = 48  # grey levels: a smaller spread than this is noise, not walls
_PIXEL_CELLS = 3  # runs this short are cells themselves, and never a blurred edge


def read(data: bytes, request: Request) -> Reading | None:
    is_bitmap = data[:2] == b"BM" and data[6:10] == bytes(4)
    if not (data.startswith(_SIGNATURES) or is_bitmap):
        return None
    dark = _dark_pixels(data)
    flipped = request.overrides.wall in ("light", "white", "0")
    walls, cropped = _without_margin(~dark if flipped else dark)
    edges = _edges(walls), _edges(walls.T)
    reading = _thin_lines(walls, edges) or _blocks(walls, edges)
    if cropped:
        reading.assumed.append(Message("assumed.margin"))
    if not flipped:
        reading.assumed.append(Message("assumed.dark-is-wall"))
    return reading


def _dark_pixels(data: bytes) -> Walls:
    from PIL import Image, ImageChops

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # our own, lower limit follows
            image: Any = Image.open(io.BytesIO(data), formats=("PNG", "GIF", "JPEG", "BMP"))
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        clear = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
        if image.mode.startswith("I"):
            grey = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        elif image.mode in ("1", "L", "LA"):
            grey = image.convert("L")
        else:
            # By its brightest channel a red route or a green marker is floor, unless that is all.
            red, green, blue = image.convert("RGB").split()
            grey = ImageChops.lighter(ImageChops.lighter(red, green), blue)
            if np.ptp(grey.getextrema()) < 2 * _FAINT:
                grey = image.convert("RGB").convert("L")
        if clear:
            grey.paste(255, mask=ImageChops.invert(clear))
    except Image.DecompressionBombError:
        raise InputError("error.too-many-pixels", limit=MAX_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error):
        raise InputError("error.bad-picture") from None
    levels = np.asarray(grey)
    low, high = int(levels.min()), int(levels.max())
    dark: Walls = levels < ((low + high + 1) // 2 if high - low > _FAINT else 128)
    return dark


def _without_margin(walls: Walls) -> tuple[Walls, bool]:
    """Cut away blank paper round a maze that has an outer wall."""
    rows, cols = np.flatnonzero(walls.any(axis=1)), np.flatnonzero(walls.any(axis=0))
    if len(rows) < 3 or len(cols) < 3:
        return walls, False
    inner = walls[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    sides = (
        inner[:2].any(axis=0),
        inner[-2:].any(axis=0),
        inner[:, :2].any(axis=1),
        inner[:, -2:].any(axis=1),
    )
    surrounded = rows[0] and cols[0] and rows[-1] + 1 < len(walls) and cols[-1] + 1 < walls.shape[1]
    walled = min(side.mean() for side in sides) > (0.6 if surrounded else 0.8)
    thick = min(inner.shape) > 40  # in a small picture, one blank row may well be cells
    if inner.shape != walls.shape and walled and (surrounded or thick):
        return inner, True
    return walls, False


def _edges(walls: Walls) -> NDArray[np.intp]:
    """The rows at which the picture changes, with its top and bottom."""
    changes = np.count_nonzero(walls[1:] != walls[:-1], axis=1)
    return np.concatenate(([0], np.flatnonzero(changes) + 1, [len(walls)]))


def _thin_lines(walls: Walls, edges: tuple[NDArray[np.intp], ...]) -> Reading | None:
    lines = [_line_centres(each) for each in edges]
    if lines[0] is None or lines[1] is None or len(lines[0]) + len(lines[1]) < 6:
        return None
    rows, cols = lines[0], lines[1]
    middles = [(each[:-1] + each[1:]) // 2 for each in (rows, cols)]
    ratio = np.diff(rows).mean() / np.diff(cols).mean()
    if not 0.8 < ratio < 1.25 or walls[np.ix_(*middles)].mean() > 0.05:
        return None
    check_size(len(rows) - 1, len(cols) - 1)

    def crossed(picture: Walls, centres: NDArray[Any], along: NDArray[Any]) -> Walls:
        near = [np.clip(centres + shift, 0, len(picture) - 1) for shift in (-1, 0, 1)]
        found: Walls = np.any([picture[np.ix_(each, along)] for each in near], axis=0)
        return found

    reading = thin_reading(crossed(walls, rows, middles[1]), crossed(walls.T, cols, middles[0]).T)
    reading.convention = None
    reading.assumed.append(Message("assumed.thin-picture", rows=len(rows) - 1, cols=len(cols) - 1))
    return reading


def _line_centres(edges: NDArray[np.intp]) -> NDArray[np.intp] | None:
    """Where evenly spaced lines run, if every change in the picture lies at one of them."""
    runs = np.diff(edges)
    if len(runs) < 3 or runs.max() < 4:
        return None
    # The first wide run ends the outer wall. Anything wider than that wall is corridor.
    thickness = int(edges[1 + np.argmax(runs[1:] > np.maximum(2, edges[1:-1]))])
    wide = np.flatnonzero(runs > max(2, thickness + 1))
    if not len(wide) or thickness >= edges[-1] // 2:
        return None
    span = int(edges[-1]) - thickness
    steps = np.diff(np.append(edges[wide] - thickness, span)) / (runs[wide].min() + thickness)
    count = max(1, int(steps.round().sum()))
    pitch = span / count
    # Every edge must be one side or the other of a line, give or take the blur of resizing.
    sides = (edges / pitch, (edges - thickness) / pitch)
    if (
        np.minimum(*(np.abs(side - side.round()) for side in sides)).max() > 0.09
        or pitch <= 2 * thickness
    ):
        return None
    lines: NDArray[np.intp] = (
        ((thickness - 1) // 2 + pitch * np.arange(count + 1)).round().astype(np.intp)
    )
    return lines


def _blocks(walls: Walls, edges: tuple[NDArray[np.intp], ...]) -> Reading:
    runs = np.concatenate([np.diff(each) for each in edges])
    size = float(np.gcd.reduce(runs))
    long_runs = runs[runs > 1]
    blurred = len(long_runs) and np.median(long_runs) >= 2 * _PIXEL_CELLS
    if size == 1 and (runs.min() >= _PIXEL_CELLS or blurred):
        size = _uneven_block(runs[runs >= _PIXEL_CELLS], edges)
    if len(runs) == 2:  # one colour throughout
        size = 1
    shape = [max(1, round(side / size)) for side in walls.shape]
    check_size(*shape)
    if size != 1:
        middles = [
            ((np.arange(count) + 0.5) * side / count).astype(np.intp)
            for count, side in zip(shape, walls.shape, strict=True)
        ]
        walls = walls[np.ix_(*middles)]
    reading = Reading((~walls).view(np.uint8))
    reading.assumed.append(Message("assumed.block", size=size))
    return reading


def _uneven_block(runs: NDArray[np.intp], edges: tuple[NDArray[np.intp], ...]) -> float:
    """The block size of a picture that was resized by a fraction, or 1 if no size fits."""
    rough = runs[runs <= runs.min() + 2].mean()
    side = int(edges[0][-1])
    count = max(1, int(np.round(np.diff(edges[0]) / rough).sum()))
    places = np.concatenate(edges) / (side / count)
    off = np.abs(places - places.round()) * side / count
    return side / count if off.max() <= min(1.5, side / count / 4) else 1
