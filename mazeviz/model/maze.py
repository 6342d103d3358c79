"""The immutable maze: what each cell costs, where it leads, and the endpoints."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache, cached_property
from types import MappingProxyType
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from mazeviz.model.cells import ALL_SIDES, BITS, DIAGONALS, OFFSETS, Cell, bit_where
from mazeviz.model.estimates import (
    DIAGONAL_FACTOR,
    HEURISTICS,
    Heuristic,
    NearestGoal,
    usual_heuristic,
)
from mazeviz.model.options import OPTIONS
from mazeviz.wording import InputError, Message

Grid = NDArray[np.uint8]
Three = tuple[int, int, int]
Role = Literal["start", "goal"]

MAX_COST = 9

_FEW_GOALS = 8
_MOST_SHARED = 50_000


class _ManyGoals(tuple[Cell, ...]):
    """A tuple that answers `in` without a scan."""

    @cached_property
    def _members(self) -> frozenset[Cell]:
        return frozenset(self)

    def __contains__(self, cell: object) -> bool:
        return cell in self._members


class _Around:
    """A number between the last and the next, so that an offset plus 1 is an index."""

    def __getitem__(self, number: int) -> Three:
        return number - 1, number, number + 1

    def first(self, count: int) -> list[Three]:
        """Each sum above 256 is a new int. Sharing them saves time, and half a search's memory."""
        numbers = list(range(-1, count + 1))
        return list(zip(numbers, numbers[1:], numbers[2:], strict=False))


@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """A grid to search. `cost` is 0 for a wall, else 1 to 9: the price of entering the cell."""

    cost: Grid
    start: Cell
    goals: tuple[Cell, ...]
    _: KW_ONLY
    order: str = "NESW"
    diagonal: bool = False
    cut_corners: bool = False
    heuristic: str | None = None  # None for the usual one
    weight: float = 1
    ties: str = "oldest"
    passages: Grid | None = None  # thin-wall mazes only: the BITS of each cell's open sides
    header: Mapping[str, str] = field(default_factory=dict)
    assumed: tuple[Message, ...] = ()

    def __post_init__(self) -> None:
        goals = tuple(sorted({(int(row), int(col)) for row, col in self.goals}))
        settled: dict[str, Any] = {
            "cost": _checked_costs(self.cost),
            "start": (int(self.start[0]), int(self.start[1])),
            "goals": goals if len(goals) <= _FEW_GOALS else _ManyGoals(goals),
            "order": checked_order(self.order),
            "header": MappingProxyType(dict(self.header)),
        }
        for name, value in self.options.items():
            try:
                settled[name] = OPTIONS[name].checked(value)
            except InputError as error:
                raise error.in_file(name) from None
        if self.passages is not None:
            settled["passages"] = _read_only(_straight_exits(settled["cost"], self.passages))
        vars(self).update(settled)
        if not goals:
            raise InputError("error.no-goal")
        check_endpoint(self.cost, self.start, "start")
        for goal in goals:
            check_endpoint(self.cost, goal, "goal")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.cost.shape, self.start, self.goals))

    def __repr__(self) -> str:
        return f"<Maze {self.rows}x{self.cols} start={self.start} goals={self.goals}>"

    def __reduce__(self) -> tuple[Any, ...]:
        values = {each.name: getattr(self, each.name) for each in dataclasses.fields(self)}
        return _unpickle, (values | {"header": dict(self.header), "goals": tuple(self.goals)},)

    @property
    def rows(self) -> int:
        return int(self.cost.shape[0])

    @property
    def cols(self) -> int:
        return int(self.cost.shape[1])

    @cached_property
    def directions(self) -> tuple[str, ...]:
        """The directions a search tries, in order."""
        return (*self.order, *(DIAGONALS if self.diagonal else ()))

    @cached_property
    def exits(self) -> Grid:
        """For each cell, the BITS of the directions in which it can be left."""
        exits = _straight_exits(self.cost, self.passages)
        if self.diagonal:
            exits = _with_diagonals(exits, cut_corners=self.cut_corners)
        return _read_only(exits)

    def replace(self, **changes: Any) -> Maze:
        """A new maze that differs from this one in the fields named."""
        return dataclasses.replace(self, **changes)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def is_open(self, cell: Cell) -> bool:
        return self.contains(cell) and bool(self.cost[cell])

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells one move from `cell`, in the order they are tried."""
        row, col = cell
        exits, moves, around = self._lookup
        found = []
        if row >= 0 and col >= 0:
            try:
                rows, cols = around[row], around[col]
                for down, right in moves[exits[row][col]]:
                    found.append((rows[down], cols[right]))
            except IndexError:  # off the grid
                pass
        return found

    def neighbor(self, cell: Cell, direction: str) -> Cell | None:
        """The cell one move away in `direction`, or None if the way is shut."""
        row, col = cell
        exits = self._lookup[0]
        if 0 <= row < len(exits) and 0 <= col < len(exits[0]) and exits[row][col] & BITS[direction]:
            down, right = OFFSETS[direction]
            return row + down, col + right
        return None

    def price(self, cell: Cell, near: Cell) -> float:
        """What the move from `cell` to its neighbour `near` costs."""
        row, col = near
        cost = self._costs[row][col]
        return cost if row == cell[0] or col == cell[1] else cost * DIAGONAL_FACTOR

    def estimate(self, cell: Cell) -> float:
        """The distance to the nearest goal if there were no walls, by the maze's heuristic."""
        row, col = cell
        if self._only_goal:  # the usual case, and A*'s busiest line
            goal_row, goal_col, distance = self._only_goal
            nearest: float = distance(abs(row - goal_row), abs(col - goal_col))
            return nearest
        return self._nearest_goal.estimate(cell)

    @property
    def heuristic_in_use(self) -> str:
        return self.heuristic or usual_heuristic(diagonal=self.diagonal)

    @property
    def options(self) -> dict[str, Any]:
        """Those that are not at their defaults."""
        values = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in values.items() if value != OPTIONS[name].default}

    @cached_property
    def _lookup(self) -> tuple[list[bytes], list[tuple[Cell, ...]], list[Three] | _Around]:
        # Plain bytes and tuples: indexing numpy one cell at a time is several times slower.
        exits, longest = [row.tobytes() for row in self.exits], max(self.cost.shape)
        around = _Around().first(longest) if longest < _MOST_SHARED else _Around()
        return exits, _moves_by_exits(self.directions), around

    @cached_property
    def _costs(self) -> list[bytes]:
        return [row.tobytes() for row in self.cost]

    @cached_property
    def _only_goal(self) -> tuple[int, int, Heuristic] | None:
        return (*self.goals[0], HEURISTICS[self.heuristic_in_use]) if len(self.goals) == 1 else None

    @cached_property
    def _nearest_goal(self) -> NearestGoal:
        return NearestGoal(self.goals, HEURISTICS[self.heuristic_in_use])

    def _identity(self) -> tuple[object, ...]:
        walls = None if self.passages is None else self.passages.tobytes()
        shape = self.cost.shape, self.cost.tobytes(), walls
        rules = self.order, self.diagonal, self.options
        return *shape, self.start, self.goals, *rules, dict(self.header)


def checked_order(order: str) -> str:
    if sorted(order.upper()) != sorted("NESW"):
        raise InputError("error.order", order=order)
    return order.upper()


def check_endpoint(cost: Grid, cell: Cell, role: Role) -> None:
    """Raise unless `cell` is open floor."""
    rows, cols = cost.shape
    if not (0 <= cell[0] < rows and 0 <= cell[1] < cols):
        name = Message(f"word.{role}")
        raise InputError("error.off-grid", role=name, cell=cell, last=(rows - 1, cols - 1))
    if not cost[cell]:
        raise InputError("error.on-wall", role=Message(f"word.{role}"), cell=cell)


@cache
def _moves_by_exits(directions: tuple[str, ...]) -> list[tuple[Cell, ...]]:
    """Each move as two indices for `_Around`. Python takes longer over a negative index."""
    moves = {way: (OFFSETS[way][0] + 1, OFFSETS[way][1] + 1) for way in directions}
    return [tuple(moves[way] for way in directions if mask & BITS[way]) for mask in range(256)]


def _unpickle(values: dict[str, Any]) -> Maze:
    return Maze(**values)


def _read_only(array: Grid) -> Grid:
    array.flags.writeable = False
    return array


def _checked_costs(costs: Grid) -> Grid:
    given = np.asarray(costs)
    whole = given.dtype.kind in "bui" or (given.dtype.kind == "f" and not (given % 1).any())
    if given.ndim != 2 or not given.size or not whole or given.min() < 0 or given.max() > MAX_COST:
        raise InputError("error.costs")
    return _read_only(given.astype(np.uint8, order="C"))


def _beside(padded: NDArray[Any], direction: str) -> NDArray[Any]:
    """From a grid padded by one cell, each cell's neighbour in `direction`."""
    down, right = OFFSETS[direction]
    rows, cols = padded.shape
    return padded[1 + down : rows - 1 + down, 1 + right : cols - 1 + right]


def _straight_exits(cost: Grid, passages: Grid | None) -> Grid:
    """A side is an exit when the cells on both sides of it are open towards each other."""
    sides = np.zeros(cost.shape, np.uint8)
    np.copyto(sides, ALL_SIDES if passages is None else passages, "unsafe", where=cost > 0)
    padded = np.pad(sides, 1)
    exits = np.zeros(cost.shape, np.uint8)
    for way, back in zip("NESW", "SWNE", strict=True):
        is_open = (sides & BITS[way] > 0) & (_beside(padded, way) & BITS[back] > 0)
        exits |= bit_where(is_open, BITS[way])
    return exits


def _with_diagonals(straight: Grid, *, cut_corners: bool) -> Grid:
    """A diagonal is open when both ways round its corner are, or either if corners may be cut."""
    padded = np.pad(straight, 1)
    exits = straight.copy()
    for way in DIAGONALS:
        one, other = (
            (straight & BITS[first] > 0) & (_beside(padded, first) & BITS[second] > 0)
            for first, second in ((way[0], way[1]), (way[1], way[0]))
        )
        exits |= bit_where(one | other if cut_corners else one & other, BITS[way])
    return exits
