"""The search tree: a node for each entry, under the entry that it was reached from.

It is laid out once, for the whole run, so a node appears where it will stay.
"""

import math

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import Cell
from mazeviz.trace._arrays.columns import NO_ENTRY, view
from mazeviz.trace._arrays.reader import TraceReader
from mazeviz.trace.entry import Entry

MOST_NODES = 3000  # a larger tree keeps a sample, each under its nearest ancestor that is kept
NO_NODE = -1

Numbers = NDArray[np.intp]


class SearchTree:
    """Nodes are counted in the order of their pushes, so a parent comes before its children."""

    def __init__(self, reader: TraceReader) -> None:
        self._reader, columns = reader, reader.columns
        count = len(columns.parents)
        self.thinning = max(1, math.ceil(count / MOST_NODES))  # entries for each node
        # By chance, and not every nth: that could fall in step with the width of a level.
        sample = np.random.default_rng(0).integers(count or 1, size=count // self.thinning)
        self.entry_numbers: Numbers = (
            np.arange(count) if self.thinning == 1 else np.union1d(sample, 0)
        )
        self.parents = self._nodes_at_or_above(view(columns.parents)[self.entry_numbers])
        self.depths = view(columns.depths)[self.entry_numbers]
        self.levels = int(view(columns.depths).max(initial=0)) + 1
        self.places, self.leaves = _places(self.parents.tolist())

    def grown(self, pushes: int) -> int:
        """How many nodes there are after that many pushes."""
        return int(self.entry_numbers.searchsorted(pushes))

    def entry(self, node: int) -> Entry:
        return self._reader.entry(int(self.entry_numbers[node]))

    def is_waiting(self, step: int) -> NDArray[np.bool_]:
        waiting: NDArray[np.bool_] = view(self._reader.columns.popped_at)[self.entry_numbers] > step
        return waiting

    def nodes_of(self, cell: Cell) -> list[int]:
        columns = self._reader.columns
        found = np.flatnonzero(columns.entry_indices(self.entry_numbers) == columns.index(cell))
        return list(found.tolist())

    def way_to(self, entry: Entry) -> list[int]:
        """The nodes from its root down to `entry`."""
        node, way = int(self._nodes_at_or_above(np.array([entry.number]))[0]), []
        while node != NO_NODE:
            way.append(node)
            node = int(self.parents[node])
        return way[::-1]

    def _nodes_at_or_above(self, entries: NDArray[np.integer]) -> Numbers:
        entries, nodes = entries.copy(), np.full(len(entries), NO_NODE)
        climbing = np.flatnonzero(entries != NO_ENTRY)
        while len(climbing):
            places = self.entry_numbers.searchsorted(entries[climbing], "right") - 1
            is_kept = self.entry_numbers[places] == entries[climbing]
            nodes[climbing[is_kept]] = places[is_kept]
            climbing = climbing[~is_kept]
            entries[climbing] = view(self._reader.columns.parents)[entries[climbing]]
            climbing = climbing[entries[climbing] != NO_ENTRY]
        return nodes


def _places(parents: list[int]) -> tuple[NDArray[np.float64], int]:
    """Each leaf has a column of its own, and any other node stands midway over its children."""
    children: list[list[int]] = [[] for _ in range(len(parents) + 1)]  # the last holds the roots
    for node, parent in enumerate(parents):
        children[parent].append(node)
    places, leaves, unvisited = [0.0] * len(parents), 0, children[NO_NODE][::-1]
    while unvisited:
        node = unvisited.pop()
        unvisited += children[node][::-1]
        if not children[node]:
            places[node], leaves = leaves, leaves + 1
    for node in reversed(range(len(parents))):
        if below := children[node]:
            places[node] = (places[below[0]] + places[below[-1]]) / 2
    return np.array(places), max(1, leaves)
