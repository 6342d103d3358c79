"""One value per cell at any point of a list of writes, replayed from the nearest keyframe."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Writes = Callable[[int, int], tuple[NDArray[Any], NDArray[Any]]]  # rows -> (cells, values)

_CLOSEST_KEYFRAMES = 4096


class Layer:
    def __init__(self, size: int, blank: np.integer[Any], writes: Writes) -> None:
        # One spare slot takes the writes to cells off the grid.
        self._keyframes = [np.broadcast_to(blank, size + 1)]
        self._writes = writes
        # At this spacing the keyframes take two bytes a write, whatever the maze's size.
        self._spacing = max(_CLOSEST_KEYFRAMES, size * blank.itemsize // 2)
        self._latest = 0, self._keyframes[0]

    def after(self, count: int) -> NDArray[Any]:
        """The values after the first `count` writes. Callers share the array, read-only."""
        keyframe = count // self._spacing
        while len(self._keyframes) <= keyframe:
            end = len(self._keyframes) * self._spacing
            self._keyframes.append(self._replay(self._keyframes[-1], end - self._spacing, end))
        done, values = self._latest
        if not keyframe * self._spacing <= done <= count:
            done, values = keyframe * self._spacing, self._keyframes[keyframe]
        if done < count:
            values = self._replay(values, done, count)
        self._latest = count, values
        return values[:-1]

    def _replay(self, before: NDArray[Any], first: int, end: int) -> NDArray[Any]:
        values = before.copy()
        np.put(values, *self._writes(first, end), mode="clip")  # the last write to a cell wins
        values.flags.writeable = False
        return values
