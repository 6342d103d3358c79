"""Which cells of a grid hang together, for questions about a file's shape."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]

MOST_CELLS = 1_100_000  # labelling more would be felt when a file opens


def label_regions(mask: Mask) -> NDArray[np.intp]:
    """The same number for the true cells that touch side by side, and 0 for the false ones."""
    begins = mask & ~np.pad(mask, ((0, 0), (1, 0)))[:, :-1]
    runs = np.cumsum(begins).reshape(mask.shape) * mask
    stacked = mask[:-1] & mask[1:]
    upper, lower = runs[:-1][stacked], runs[1:][stacked]
    # Union-find on the runs, all at once: each round hangs roots on lower roots, then flattens.
    root = np.arange(runs.max() + 1)
    while len(upper):
        root[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while not np.array_equal(root, grandparent := root[root]):
            root = grandparent
        apart = root[upper] != root[lower]
        upper, lower = root[upper[apart]], root[lower[apart]]
    labels: NDArray[np.intp] = root[runs]
    return labels


def largest_share(mask: Mask) -> float:
    """How much of `mask` its largest region holds."""
    return float(np.bincount(label_regions(mask)[mask]).max() / np.count_nonzero(mask))


def is_one_piece(mask: Mask) -> bool:
    """Touching at a corner counts. A grid too large to ask is given the benefit of the doubt."""
    if mask.size > MOST_CELLS:
        return True
    widened = np.pad(mask, ((0, 0), (0, 1))) | np.pad(mask, ((0, 0), (1, 0)))
    return largest_share(widened) == 1


def border_of(grid: NDArray[np.generic]) -> NDArray[np.generic]:
    """The outermost cells, once each, clockwise from the top left."""
    if min(grid.shape) < 2:
        return grid.ravel()
    return np.concatenate([grid[0, :-1], grid[:-1, -1], grid[-1, :0:-1], grid[:0:-1, 0]])
