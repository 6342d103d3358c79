"""What a key, a click or a drop becomes before any mode sees it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Literal, NamedTuple

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.wording import Text

Point = tuple[int, int]  # (x, y), in pixels
MenuName = Literal[
    "search", "rival", "order", "view", "view-and-modes", "new", "cost", "options", "rival-options"
]
Tool = Literal["wall", "erase", "cost", "start", "goal"]
CaretMove = Literal["left", "right", "up", "down", "home", "end"]
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = 1, 2, 3


class Gesture(NamedTuple):
    phase: Literal["press", "drag", "release", "wheel"]
    position: Point
    moved: Point = (0, 0)  # since the last drag; for the wheel, (0, notches)
    button: int = LEFT_BUTTON

    @property
    def is_click(self) -> bool:
        return self.phase == "press" and self.button == LEFT_BUTTON


class Do(Enum):
    """The commands that carry nothing."""

    QUIT = auto()
    LEAVE = auto()
    PLAY = auto()
    FIRST = auto()
    LAST = auto()
    OWN_SEARCH = auto()
    DIAGONAL = auto()
    BROWSE = auto()
    RELOAD = auto()
    COMPARE = auto()
    DIFFERENCE = auto()
    QUIZ = auto()
    REVEAL = auto()
    EDIT = auto()
    LINES = auto()
    TREE = auto()
    MOTION = auto()
    SYMBOLS = auto()
    LOAD_FILE = auto()
    UNDO = auto()
    REDO = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    AGAIN = auto()
    FOLDER_UP = auto()
    LESSONS = auto()
    KEYS = auto()
    FIT = auto()
    FOLLOW = auto()
    PANELS = auto()
    THEME = auto()
    LANGUAGE = auto()
    FULL_SCREEN = auto()
    SAVE_FRAME = auto()


@dataclass(frozen=True)
class Step:
    count: int


@dataclass(frozen=True)
class StepCell:
    """To the next or the previous current cell."""

    direction: int


@dataclass(frozen=True)
class ChangeSpeed:
    direction: int


@dataclass(frozen=True)
class ChangeTextSize:
    direction: int  # 0 goes back to the usual size


@dataclass(frozen=True)
class Zoom:
    direction: int


@dataclass(frozen=True)
class Pan:
    down: int
    right: int


@dataclass(frozen=True)
class Move:
    """Move a selection or a cursor."""

    down: int
    right: int


@dataclass(frozen=True)
class TurnPage:
    direction: int


@dataclass(frozen=True)
class Cycle:
    """Move the quiz's cursor through the frontier."""

    direction: int


@dataclass(frozen=True)
class Accept:
    index: int | None = None  # of the choice that was clicked; None for the selected one


@dataclass(frozen=True)
class ChooseSearch:
    name: str


@dataclass(frozen=True)
class ChooseRival:
    name: str


@dataclass(frozen=True)
class ChooseOrder:
    order: str


@dataclass(frozen=True)
class StepMaze:
    """To the next or the previous maze of the folder."""

    direction: int


@dataclass(frozen=True)
class OpenIndex:
    index: int


@dataclass(frozen=True)
class OpenPath:
    path: Path


@dataclass(frozen=True)
class Paste:
    text: str | None = None  # None for the clipboard's


@dataclass(frozen=True)
class OpenMenu:
    name: MenuName
    anchor: Point | None = None


@dataclass(frozen=True)
class Read:
    """Show in full a text that its panel cut short."""

    heading: Text
    text: Text


@dataclass(frozen=True)
class TypeText:
    text: str


@dataclass(frozen=True)
class Compose:
    """An input method's unfinished characters."""

    text: str


@dataclass(frozen=True)
class MoveCaret:
    way: CaretMove
    selecting: bool = False


@dataclass(frozen=True)
class Erase:
    """The selection, or else one character."""

    way: CaretMove


@dataclass(frozen=True)
class EditText:
    key: Literal["title", "note"]


@dataclass(frozen=True)
class Review:
    """Look again at one of the quiz's questions."""

    index: int


@dataclass(frozen=True)
class ChooseTool:
    tool: Tool


@dataclass(frozen=True)
class ChooseCost:
    cost: int


@dataclass(frozen=True)
class ChooseSymbol:
    name: str


@dataclass(frozen=True)
class NewMaze:
    generator: str


@dataclass(frozen=True)
class StartWith:
    maze: Maze


@dataclass(frozen=True)
class Save:
    """Here and below, `then` is the command that waits on the save, such as leaving."""

    then: Command | None = None


@dataclass(frozen=True)
class SaveAs:
    then: Command | None = None


@dataclass(frozen=True)
class ConfirmReplace:
    file: Path
    then: Command | None


@dataclass(frozen=True)
class Write:
    file: Path
    then: Command | None


@dataclass(frozen=True)
class Discard:
    then: Command


@dataclass(frozen=True)
class OnGrid:
    gesture: Gesture
    cell: Cell | None


@dataclass(frozen=True)
class OnEntry:
    gesture: Gesture
    cell: Cell


@dataclass(frozen=True)
class OnTimeline:
    gesture: Gesture
    share: float  # of the way along it


@dataclass(frozen=True)
class OnSheet:
    gesture: Gesture


@dataclass(frozen=True)
class OnText:
    gesture: Gesture


Command = (
    Do | Step | StepCell | ChangeSpeed | ChangeTextSize | Zoom | Pan | Move | TurnPage | Cycle
    | Accept | ChooseSearch | ChooseRival | ChooseOrder | StepMaze | OpenIndex | OpenPath
    | Paste | OpenMenu | Read | TypeText | Compose | ChooseTool | ChooseCost | NewMaze
    | StartWith | Save | SaveAs | ConfirmReplace | Write | Discard | OnGrid | OnEntry
    | OnTimeline | OnSheet | ChooseSymbol | MoveCaret | Erase | EditText | Review | OnText
)  # fmt: skip
