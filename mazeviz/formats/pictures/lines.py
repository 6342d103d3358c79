"""Thin walls round wide corridors. A lattice is taken only if the pixels bear it out."""

from typing import NamedTuple

import numpy as np

from mazeviz.formats.pictures.lattice import (
    Lines,
    Numbers,
    Spans,
    along,
    changes,
    fitting_lines,
    means,
    pairings,
    run_lengths,
)
from mazeviz.formats.pictures.pixels import Pixels
from mazeviz.formats.regions import Mask
from mazeviz.formats.thin import Walls

# Shades, of 255. Shrinking a picture can leave a thin wall barely darker than the paper.
_INK, _GREY, _TRACE = 128, 200, 220
_LEAST_PITCH = 4
_BLURRED_PITCH = 5  # below this there is no room to allow for blur, and lines must be exact


class ThinWalls(NamedTuple):
    across: Walls
    down: Walls
    rows: Lines
    cols: Lines


def find_thin_walls(pixels: Pixels) -> ThinWalls | None:
    """`pixels` ends at the outer wall."""
    for level in (_INK, _GREY, _TRACE):
        ink = pixels.darker_than(level)
        runs = run_lengths(ink)
        thickness = float(np.median(runs)) if len(runs) else 0.0
        if not thickness or np.median(np.append(run_lengths(~ink), 0)) < _LEAST_PITCH - 1:
            return None
        for centred in (True, False):
            axes = [_lines(each, thickness, centred=centred) for each in (ink, ink.T)]
            for rows, cols in pairings(*axes):
                if walls := _checked(pixels, rows, cols, thickness):
                    return walls
    return None


def _lines(ink: Mask, thickness: float, *, centred: bool) -> list[Lines]:
    """A thicker outer wall may be centred on its line, or have all its extra width outside."""
    begins, ends = changes(ink)
    if not begins.any():
        return []
    solid = ink.mean(axis=1) > 0.6
    top, bottom = (int(np.argmin(each)) or thickness for each in (solid, solid[::-1]))
    insets = [side / 2 if centred else side - thickness / 2 for side in (top, bottom)]
    edges = np.arange(1, len(ink))
    inner = (edges > top) & (edges < len(ink) - bottom)
    centres = np.concatenate([edges + thickness / 2, edges - thickness / 2])
    weights = np.concatenate([begins * inner, ends * inner])
    # A wall as wide as the corridor is a cell itself.
    least = max(_LEAST_PITCH, 2.15 * thickness, 2 * thickness + 1.5)
    return fitting_lines(centres, weights, (insets[0], len(ink) - insets[1]), least)


def _checked(pixels: Pixels, rows: Lines, cols: Lines, thickness: float) -> ThinWalls | None:
    """Cells must be blank, and each side plainly a wall or plainly not."""
    if rows.cells + cols.cells < 4:
        return None
    pitch = min(rows.pitch, cols.pitch)
    reach = margin = thickness / 2
    if pitch >= _BLURRED_PITCH:
        reach += max(1.0, 0.1 * pitch)
        margin = reach + 1
    middles = rows.middles(margin), cols.middles(margin)
    ink, traces = (means(pixels.darker_than(level), *middles) for level in (_GREY, _TRACE))
    inked = (ink > 0.04) | (traces > 0.15)  # compression leaves specks of the fainter kind
    few = min(4, inked.size // 4) + inked.size // 100  # letters and arrows
    if np.count_nonzero(inked) > few or ink.max() > 0.8:
        return None
    for level in (_TRACE, _INK):
        ink = pixels.darker_than(level)
        across = _cover(ink, rows, reach, middles[1])
        down = _cover(ink.T, cols, reach, middles[0]).T
        inner = np.concatenate([across[1:-1].ravel(), down[:, 1:-1].ravel()])
        if (inner > 0.8).mean() > 0.9:  # squared paper, which the walls may be drawn on
            continue
        if any(((cover > 0.5) & (cover <= 0.8)).any() for cover in (inner, across, down)):
            return None
        return ThinWalls(across > 0.8, down > 0.8, rows, cols)
    return None


def _cover(ink: Mask, lines: Lines, reach: float, sides: Spans) -> Numbers:
    """For each side of each cell, the share of its length that has ink."""
    bands = [ink[max(0, round(at - reach)) : round(at + reach)].any(axis=0) for at in lines.places]
    return along(np.array(bands), sides)
