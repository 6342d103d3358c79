"""A queue that gives back its lowest priority first. The maze's `ties` says which of equals."""

from collections import deque
from heapq import heappop, heappush

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze

Rank = float | tuple[float, float]


class PriorityQueue:
    """On a grid many cells tie. They wait together in order of age, and the heap stays small."""

    def __init__(self, maze: Maze) -> None:
        self._waiting: dict[Rank, deque[Cell]] = {}
        self._heap: list[Rank] = []  # the keys of `_waiting`
        self._takes_newest = maze.ties == "newest"
        self._estimate = maze.estimate if maze.ties == "nearest" else None

    def __bool__(self) -> bool:
        return bool(self._heap)

    def push(self, cell: Cell, priority: float) -> None:
        rank = (priority, self._estimate(cell)) if self._estimate else priority
        if equals := self._waiting.get(rank):
            equals.append(cell)
        else:
            self._waiting[rank] = deque([cell])
            heappush(self._heap, rank)

    def pop(self) -> Cell:
        equals = self._waiting[self._heap[0]]
        cell = equals.pop() if self._takes_newest else equals.popleft()
        if not equals:
            del self._waiting[heappop(self._heap)]
        return cell
