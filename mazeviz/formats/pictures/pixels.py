"""A picture as two shades, the walls' and the floor's, with any other colour kept apart."""

import io
import struct
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.limits import MAX_PIXELS
from mazeviz.formats.regions import Mask
from mazeviz.formats.symbols.conventions import COLOURS
from mazeviz.wording import InputError

Levels = NDArray[np.uint8]

_FAINT = 48  # grey levels: a smaller spread than this is noise, not walls
_VIVID = 70  # between a pixel's strongest and weakest channel
_MAIN = 0.02  # of the picture: less of a shade than this is a caption or a mark
# The course's own program draws its mazes in these colours.
_CS50_START, _CS50_GOAL, _CS50_EXPLORED = (255, 0, 0), (0, 171, 28), (212, 97, 85)
# Where each of COLOURS ends, on a circle of 256. Red takes both ends.
_HUE_OF = np.array([1, 2, 3, 4, 5, 6, 1], np.uint8)[
    np.searchsorted([14, 50, 117, 138, 188, 238], np.arange(256))
]


@dataclass
class Pixels:
    shade: Levels  # 0 for the darker of the two main colours, and 255 for the lighter
    hue: Levels | None  # 1 and up for COLOURS, where a pixel has neither main colour
    had_clear: bool = False  # some were transparent, and are now white
    starts_at_red: bool = False

    def __getitem__(self, part: tuple[slice, slice]) -> "Pixels":
        return Pixels(self.shade[part], None if self.hue is None else self.hue[part])

    def darker_than(self, level: int) -> Mask:
        return self.shade < level

    def negative(self) -> "Pixels":
        shade = 255 - self.shade
        return Pixels(shade if self.hue is None else np.where(self.hue, 255, shade), self.hue)


def decode_picture(data: bytes) -> Pixels:
    from PIL import Image

    try:
        image, had_clear = _opaque(data)
        grey = np.array(image.convert("L"))
        hue = None if image.mode == "L" else hues(np.asarray(image))
    except Image.DecompressionBombError:
        raise InputError("error.too-many-pixels", limit=MAX_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error):
        raise InputError("error.bad-picture") from None
    starts_at_red = False
    if hue is not None and hue.any():
        rgb = np.asarray(image)
        if starts_at_red := _is_from_cs50(rgb[hue > 0]):
            # Explored cells get the route's hue, which leaves the start the one red spot.
            hue[(rgb == _CS50_EXPLORED).all(axis=2)] = COLOURS.index("yellow") + 1
        hue = _without_main_colours(grey, hue)
    else:
        hue = None
    main = grey if hue is None else grey[hue == 0]
    low, high = int(main.min()), int(main.max())
    low, high = (low, high) if high - low > _FAINT else (0, 255)
    stretch = np.clip((np.arange(256) - low) * 255 / (high - low), 0, 255).astype(np.uint8)
    shade = grey if (low, high) == (0, 255) else stretch[grey]
    if hue is not None:
        shade[hue > 0] = 255
    return Pixels(shade, hue, had_clear, starts_at_red)


def _is_from_cs50(coloured: Levels) -> bool:
    return all((coloured == each).all(axis=1).any() for each in (_CS50_GOAL, _CS50_START))


def hues(rgb: Levels) -> Levels:
    """For each pixel, 0 if it is black, grey or white, and else its place in COLOURS from 1."""
    from PIL import Image

    red, green, blue = np.moveaxis(rgb, 2, 0)
    strongest = np.maximum(np.maximum(red, green), blue)
    vivid = (strongest - np.minimum(np.minimum(red, green), blue) >= _VIVID) & (strongest >= 100)
    if not vivid.any():
        return np.zeros(vivid.shape, np.uint8)
    found: Levels = _HUE_OF[np.asarray(Image.fromarray(rgb).convert("HSV").getchannel("H"))] * vivid
    return found


def _opaque(data: bytes) -> tuple[Any, bool]:
    """In grey or in RGB, on white paper; and whether any of the paper shows."""
    from PIL import Image, ImageChops, ImageOps

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # our own, lower limit follows
        image: Any = Image.open(
            io.BytesIO(data), formats=("PNG", "GIF", "JPEG", "BMP", "WEBP", "PPM")
        )
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)), False
    clear = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    image = image.convert("L" if image.mode in ("1", "L", "LA") else "RGB")
    if clear:
        image.paste("white", mask=ImageChops.invert(clear))
    return image, bool(clear) and np.asarray(clear).min() < 128


def _without_main_colours(grey: Levels, hue: Levels) -> Levels:
    """Where black or white is missing, the commonest colour takes its place."""
    neutral = np.bincount(grey[hue == 0] // 128, minlength=2)
    missing = int(np.count_nonzero(neutral < max(1, _MAIN * grey.size)))
    tally = np.bincount(hue.ravel())
    for colour in np.argsort(-tally[1:])[:missing] + 1:
        if tally[colour] > max(1, neutral.min()):
            hue[hue == colour] = 0
    return hue if not hue.all() else np.zeros_like(hue)
