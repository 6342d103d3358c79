"""What a reader is told, and what it hands back before the endpoints are settled."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from mazeviz.formats.text.document import Block
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Grid
from mazeviz.wording import Message

Place = tuple[int | None, int | None]  # line and column, from 1


@dataclass(frozen=True)
class Overrides:
    """The flags that outrank whatever a file says."""

    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    wall: str | None = None
    scenario: int | None = None
    order: str | None = None
    diagonal: bool | None = None

    def for_any_maze(self) -> "Overrides":
        """Without the coordinates, which belong to the one maze that they were given for."""
        return replace(self, start=None, goals=(), scenario=None)


@dataclass(frozen=True)
class Request:
    overrides: Overrides = field(default_factory=Overrides)
    path: Path | None = None  # for the one family that keeps endpoints in a second file


@dataclass(frozen=True)
class Convention:
    """Where a family puts the endpoints that its file leaves out, and why."""

    start: Cell | None
    goals: list[Cell]
    why: Message


@dataclass
class Reading:
    cost: Grid
    passages: Grid | None = None
    starts: list[Cell] = field(default_factory=list)
    goals: list[Cell] = field(default_factory=list)
    assumed: list[Message] = field(default_factory=list)
    block: Block | None = None  # the lines that were read as the grid
    place: Callable[[Cell], Place] = lambda cell: (None, None)  # of a cell in the file
    given_at: dict[Cell, int] = field(default_factory=dict)  # the line that gave coordinates
    gaps: list[Cell] | None = None  # thin walls: the cells with an opening to the outside
    convention: Convention | None = None
    diagonal: bool = False
    has_scenarios: bool = False
    own_spelling: bool = False  # whether our writer would spell the grid the same way

    def give(self, role: str, cell: Cell, line: int) -> None:
        """Add a "start" or a "goal" that the file gave as coordinates."""
        cells = self.starts if role == "start" else self.goals
        if role != "start" or cell not in cells[:2]:
            cells.append(cell)
        self.given_at[cell] = line
