"""An animated GIF, written a frame at a time. Pillow's own `save` would hold every frame."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

_CLEAR = 255  # the index of a pixel that the frame before still shows
_COMMONEST = 24
_KEEP_FRAME = 1
_LAST_FRAME_MS = 2500
_SHORTEST_MS = 20  # browsers slow down anything quicker

Pixels = NDArray[np.uint8]


def choose_palette(samples: Sequence[Image.Image], exact: Sequence[tuple[int, int, int]]) -> Pixels:
    """The `exact` colours, the samples' commonest, and a fair choice of the rest."""
    every = np.concatenate([_packed(np.asarray(each)).ravel() for each in samples])
    seen, counts = np.unique(every, return_counts=True)
    exact = [*exact, *_unpacked(seen[counts.argsort()[-_COMMONEST:]]).tolist()]
    strip = Image.fromarray(_unpacked(seen)[None])
    blends = strip.quantize(_CLEAR - len(exact)).getpalette() or []
    return np.array([*np.ravel(exact), *blends], np.uint8).reshape(-1, 3)[:_CLEAR]


def write_gif(
    stream: BinaryIO, frames: Iterable[Image.Image], count: int, palette: Pixels, speed: float
) -> None:
    before: NDArray[np.int32] | None = None
    for number, frame in enumerate(frames, 1):
        colours = _packed(np.asarray(frame))
        changed = np.ones(colours.shape, bool) if before is None else colours != before
        changed[0, 0] |= not changed.any()
        indices = np.full(colours.shape, _CLEAR, np.uint8)
        indices[changed] = _nearest(colours[changed], palette)
        rows, cols = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
        patch = Image.fromarray(indices[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1])
        patch.putpalette(palette.tobytes().ljust(768, b"\0"))
        if before is None:
            stream.writelines(
                GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})[0]
            )
        duration = max(_SHORTEST_MS, _LAST_FRAME_MS if number == count else round(1000 / speed))
        settings = {"duration": duration, "disposal": _KEEP_FRAME, "transparency": _CLEAR}
        chunks = GifImagePlugin.getdata(patch, (int(cols[0]), int(rows[0])), **settings)
        stream.writelines(chunks)
        chunks.clear()  # the list belongs to a class that only the cycle collector would free
        before = colours
    stream.write(b";")


def _packed(pixels: Pixels) -> NDArray[np.int32]:
    red, green, blue = (pixels[..., channel].astype(np.int32) for channel in range(3))
    return red << 16 | green << 8 | blue


def _unpacked(colours: NDArray[np.int32]) -> Pixels:
    return np.stack([colours >> 16, colours >> 8, colours], axis=-1).astype(np.uint8)


def _nearest(colours: NDArray[np.int32], palette: Pixels) -> Pixels:
    # Pillow's own lookup rounds colours first, which would tint the flat areas.
    distinct = np.unique(colours)
    targets = palette.astype(np.float32)
    distances = (targets**2).sum(axis=1) - 2 * _unpacked(distinct).astype(np.float32) @ targets.T
    nearest: Pixels = distances.argmin(axis=1).astype(np.uint8)[distinct.searchsorted(colours)]
    return nearest
