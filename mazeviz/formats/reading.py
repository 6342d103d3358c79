"""What a reader is told, and what it hands back before the legend and endpoints are settled."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from mazeviz.formats.symbols.grid import Place, Symbols
from mazeviz.formats.symbols.legend import WALL, Legend, meaning_of, spelt, unspelt
from mazeviz.formats.text.document import Block
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Grid, Role
from mazeviz.model.options import Options
from mazeviz.wording import Message

_PICTURE_WORDS = {"light": ("white", "0"), "dark": ("black", "1")}


@dataclass(frozen=True)
class Overrides:
    """The flags that outrank whatever a file says."""

    start: Cell | None = None
    goals: tuple[Cell, ...] = ()
    wall: str | None = None
    scenario: int | None = None
    order: str | None = None
    diagonal: bool | None = None
    legend: Legend = field(default_factory=dict)
    options: Options = field(default_factory=dict)

    def for_any_maze(self) -> "Overrides":
        """Without the coordinates, which belong to the one maze that they were given for."""
        return replace(self, start=None, goals=(), scenario=None)

    def told(self, symbols: Collection[str]) -> Legend:
        """What `--wall` and `--legend` say of these symbols."""
        told = dict.fromkeys(_named(self.wall or "", symbols), WALL)
        for written, meaning in self.legend.items():
            told |= dict.fromkeys(_named(written, symbols), meaning)
        return told

    def unused(self, symbols: Collection[str]) -> list[Message]:
        """A notice for each flag that names what is not among these symbols."""
        notices = []
        if self.wall and not _named(self.wall, symbols):
            notices.append(Message("assumed.wall-unused", wall=self.wall))
        if absent := [spelt(each) for each in self.legend if not _named(each, symbols)]:
            notices.append(Message("assumed.legend-unused", symbols=absent))
        return notices

    @property
    def zero_is_wall(self) -> bool:
        return not {"0", "false"}.isdisjoint([self.wall, *meaning_of(self.legend, WALL)])


def _named(written: str, symbols: Collection[str]) -> list[str]:
    """A whole name, such as `-1` or `light`, or else each of its characters."""
    whole = unspelt(written)
    names = [name for name in symbols if whole in (name, *_PICTURE_WORDS.get(name, ()))]
    return names or [character for character in written if character in symbols]


@dataclass(frozen=True)
class Request:
    overrides: Overrides = field(default_factory=Overrides)
    path: Path | None = None  # for the one family that keeps endpoints in a second file


@dataclass(frozen=True)
class Habit:
    """Where a family puts the endpoints that its file leaves out, and why."""

    start: Cell | None
    goals: list[Cell]
    why: Message


# "row-col" is certain. "pair" has no names, and "numbers" may also count from 1.
Axes = Literal["row-col", "x-y", "pair", "numbers"]


class Given(NamedTuple):
    """An endpoint that a file gives as coordinates, in the order written."""

    role: Role
    pair: tuple[int, int]
    line: int
    axes: Axes


@dataclass(kw_only=True)
class Findings:
    """What a reader learns beside the cells."""

    given: list[Given] = field(default_factory=list)
    assumed: list[Message] = field(default_factory=list)
    block: Block | None = None  # the lines that were read as the grid
    around: list[tuple[int, str]] = field(default_factory=list)  # the other text, by first line
    comments: list[tuple[int, str]] = field(default_factory=list)  # in code; they set no endpoint
    bare_pairs: Axes = "pair"  # what two numbers with no names are, in this family
    habit: Habit | None = None
    diagonal: bool = False
    has_scenarios: bool = False
    is_named: bool = False  # the code that holds it calls it a maze, a grid or the like
    own_spelling: bool = False  # whether our writer would spell the grid the same way


@dataclass
class FoundGrid(Findings):
    symbols: Symbols
    legend: Legend = field(default_factory=dict)  # if its family has a fixed one


@dataclass
class Reading(Findings):
    cost: Grid
    passages: Grid | None = None
    starts: list[Cell] = field(default_factory=list)
    goals: list[Cell] = field(default_factory=list)
    place: Callable[[Cell], Place] = lambda cell: (None, None)  # of a cell in the file
    gaps: list[Cell] | None = None  # thin walls: the cells with an opening to the outside
    other_wall: str | None = None  # what `--wall` would take, if we have the wall wrong
    heeds_legend: bool = False
