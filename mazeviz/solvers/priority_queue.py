"""A queue that gives back its lowest priority first, and of equals the oldest."""

from heapq import heappop, heappush
from itertools import count

from mazeviz.model.cells import Cell


class PriorityQueue:
    def __init__(self) -> None:
        self._heap: list[tuple[float, int, Cell]] = []
        self._tickets = count()

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, cell: Cell, priority: float) -> None:
        heappush(self._heap, (priority, next(self._tickets), cell))

    def pop(self) -> Cell:
        return heappop(self._heap)[-1]
