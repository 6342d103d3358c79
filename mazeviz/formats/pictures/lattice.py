"""Where a picture's outer wall is, and the evenly spaced lines that its edges lie on."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.regions import Mask, border_of

Numbers = NDArray[Any]
Spans = tuple[Numbers, Numbers]  # where each one starts and stops

_MOST_DOORS = 4
_CANDIDATES = 3  # pitches tried on each axis


class Lines(NamedTuple):
    """The lines between the cells, on one axis."""

    first: float
    pitch: float
    cells: int

    @property
    def places(self) -> Numbers:
        return self.first + self.pitch * np.arange(self.cells + 1)

    def middles(self, margin: float) -> Spans:
        """Each cell, less `margin` at both ends. At least one pixel is left."""
        centres = self.places[:-1] + self.pitch / 2
        half = max(0.5, self.pitch / 2 - margin)
        return np.floor(centres - half + 0.5).astype(int), np.floor(centres + half + 0.5).astype(
            int
        )


def outer_wall(ink: Mask) -> tuple[slice, slice] | None:
    """The rectangle that long lines close all round, but for a few doors."""
    sides = []
    for axis in (1, 0):
        cover = np.count_nonzero(ink, axis=axis)
        long = np.flatnonzero(cover > 0.5 * cover.max())
        if len(long) < 2 or long[-1] - long[0] < 2:
            return None
        sides.append(slice(int(long[0]), int(long[-1]) + 1))
    inside = ink[sides[0], sides[1]]
    if min(inside.shape) > 40:  # blur can leave the outermost pixel pale
        inside = inside.copy()
        inside[[0, -1]] |= inside[[1, -2]]
        inside[:, [0, -1]] |= inside[:, [1, -2]]
    ring = border_of(inside).astype(bool)
    # Walls that meet with no corner leave four notches besides.
    notches = 0 if ring[0] or min(inside.shape) <= 40 else 4
    doors = np.count_nonzero(ring & ~np.roll(ring, -1))
    is_closed = ring.mean() > 0.95 or (doors <= _MOST_DOORS + notches and ring.mean() > 0.7)
    return (sides[0], sides[1]) if is_closed else None


def changes(ink: Mask) -> tuple[Numbers, Numbers]:
    """For each row from 1, in how many columns ink begins there, and in how many it ends."""
    before, after = ink[:-1], ink[1:]
    return np.count_nonzero(after > before, axis=1), np.count_nonzero(after < before, axis=1)


def run_lengths(mask: Mask) -> Numbers:
    """Of the true runs along a sample of the rows, and of the columns."""
    lengths = []
    for lines in (mask, mask.T):
        sample = np.pad(lines[:: max(1, len(lines) // 100) | 1], ((0, 0), (1, 1))).ravel()
        lengths.append(np.diff(np.flatnonzero(sample[1:] != sample[:-1]))[::2])
    return np.concatenate(lengths)


def fitting_lines(
    places: Numbers, weights: Numbers, ends: tuple[float, float], least_pitch: float
) -> list[Lines]:
    """The coarsest few sets of lines from end to end that most of the weight lies on."""
    found: list[Lines] = []
    span, places, weights = ends[1] - ends[0], places[weights > 0], weights[weights > 0]
    for cells in range(1, int(span / least_pitch) + 1):
        pitch = span / cells
        off = np.abs((places - ends[0] + pitch / 2) % pitch - pitch / 2)
        if weights[off <= max(1.0, 0.13 * pitch)].sum() >= 0.85 * weights.sum():
            found.append(Lines(ends[0], pitch, cells))
            if len(found) == _CANDIDATES:
                break
    return found


def pairings(rows: list[Lines], cols: list[Lines]) -> Iterator[tuple[Lines, Lines]]:
    """The coarsest first. A stretched cell is believed only where it is plain to see."""
    for down, across in sorted(product(rows, cols), key=lambda pair: pair[0].cells * pair[1].cells):
        stretch = max(down.pitch / across.pitch, across.pitch / down.pitch)
        is_plain = min(down.cells, across.cells) > 3 and min(down.pitch, across.pitch) >= 4
        if stretch < (1.9 if is_plain else 1.15):
            yield down, across


def means(values: NDArray[Any], rows: Spans, cols: Spans) -> Numbers:
    """The mean of each rectangle."""
    strips = np.array(
        [values[max(0, top) : bottom].mean(axis=0) for top, bottom in zip(*rows, strict=True)]
    )
    return along(strips, cols)


def along(strips: NDArray[Any], spans: Spans) -> Numbers:
    """The mean of each span of each strip."""
    totals = np.pad(np.cumsum(strips, axis=1), ((0, 0), (1, 0)))
    starts, stops = (np.clip(each, 0, strips.shape[1]) for each in spans)
    found: Numbers = (totals[:, stops] - totals[:, starts]) / np.maximum(1, stops - starts)
    return found
