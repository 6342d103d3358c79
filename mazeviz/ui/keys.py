"""The one key table. It drives the handler, the help overlay and the check on the docs."""

from dataclasses import dataclass
from typing import Literal, get_args

from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.commands import (
    Accept,
    CaretMove,
    ChangeSpeed,
    ChangeTextSize,
    ChooseCost,
    ChooseRival,
    ChooseSearch,
    ChooseTool,
    Command,
    Cycle,
    Do,
    EditText,
    Erase,
    Move,
    MoveCaret,
    OpenMenu,
    Pan,
    Paste,
    Save,
    SaveAs,
    Step,
    StepCell,
    StepMaze,
    Tool,
    TurnPage,
    Zoom,
)
from mazeviz.wording import Message

Section = Literal["watch", "compare", "quiz", "edit", "symbols", "overlay", "typing"]


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    sections: tuple[Section, ...]  # the modes in which it works; the first row that matches wins
    commands: dict[str, Command]  # by key name, with "ctrl+" and "shift+" before it
    repeats: bool = False

    @property
    def meaning(self) -> Message:
        return Message(f"key.{self.name}")


def _each(keys: str, command: Command) -> dict[str, Command]:
    return dict.fromkeys(keys.split(), command)


_TIMELINE: tuple[Section, ...] = ("watch", "compare")
_MAIN: tuple[Section, ...] = (*_TIMELINE, "quiz")
_GRID: tuple[Section, ...] = (*_MAIN, "edit", "symbols")
_ANY: tuple[Section, ...] = (*_GRID, "overlay")
_MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_ARROWS: dict[str, Command] = {key: Move(*offset) for key, offset in _MOVES.items()}
_CARET: dict[str, Command] = {
    shift + way: MoveCaret(way, selecting=bool(shift))
    for way in get_args(CaretMove)
    for shift in ("", "shift+")
}
_CHANGED_BY_SHIFT = set("0123456789-[]")
_NUMBERED = dict(zip("12345678", SOLVERS, strict=False))  # 9 is for the user's own
_TOOLS: dict[str, Tool] = {"w": "wall", "x": "erase", "s": "start", "g": "goal"}

# fmt: off
TABLE = (
    Row("step", "Space, →, Page Down", _TIMELINE, _each("space right pagedown", Step(1)),
        repeats=True),
    Row("back", "←, Backspace, Page Up", _TIMELINE, _each("left backspace pageup", Step(-1)),
        repeats=True),
    Row("current", "↓ / ↑", _TIMELINE, _each("down", StepCell(1)) | _each("up", StepCell(-1)),
        repeats=True),
    Row("play", "Enter, P", _TIMELINE, _each("enter p", Do.PLAY)),
    Row("speed", "+, W / −, S", _TIMELINE,
        _each("+ w", ChangeSpeed(1)) | _each("- s", ChangeSpeed(-1)), repeats=True),
    Row("ends", "Home, R / End", _TIMELINE, _each("home r", Do.FIRST) | _each("end", Do.LAST)),
    Row("lines", "I", ("watch",), _each("i", Do.LINES)),
    Row("tree", "Y", _TIMELINE, _each("y", Do.TREE)),
    Row("cursor", "← ↑ → ↓", ("quiz",), _ARROWS, repeats=True),
    Row("cycle", "Tab, Shift+Tab", ("quiz",),
        _each("tab", Cycle(1)) | _each("shift+tab", Cycle(-1))),
    Row("answer", "Enter, Space", ("quiz",), _each("enter space", Accept())),
    Row("reveal", "A", ("quiz",), _each("a", Do.REVEAL)),
    Row("result", "Ctrl+S / R", ("quiz",), {"ctrl+s": Save(), "r": Do.AGAIN}),
    Row("texts", "R / N", ("edit",), {"r": EditText("title"), "n": EditText("note")}),
    Row("tool", "W / X / S / G", ("edit", "symbols"),
        {key: ChooseTool(tool) for key, tool in _TOOLS.items()}),
    Row("cost", "2 – 9", ("edit", "symbols"),
        {str(cost): ChooseCost(cost) for cost in range(2, 10)}),
    Row("new", "Ctrl+N", ("edit",), _each("ctrl+n", OpenMenu("new"))),
    Row("history", "Ctrl+Z / Ctrl+Y", ("edit",),
        _each("ctrl+z", Do.UNDO) | _each("ctrl+y ctrl+shift+z", Do.REDO), repeats=True),
    Row("save", "Ctrl+S / Ctrl+Shift+S", ("edit",),
        _each("ctrl+s", Save()) | _each("ctrl+shift+s", SaveAs())),
    Row("search", f"1 – {len(_NUMBERED)}", _MAIN,
        {key: ChooseSearch(name) for key, name in _NUMBERED.items()}),
    Row("own-search", "9", _TIMELINE, _each("9", Do.OWN_SEARCH)),
    Row("rival", f"Shift+1 – {len(_NUMBERED)}", ("compare",),
        {f"shift+{key}": ChooseRival(name) for key, name in _NUMBERED.items()}),
    Row("difference", "X", ("compare",), _each("x", Do.DIFFERENCE)),
    Row("order", "N", _MAIN, _each("n", OpenMenu("order"))),
    Row("options", "G", _MAIN, _each("g", OpenMenu("options"))),
    Row("rival-options", "Shift+G", ("compare",), _each("shift+g", OpenMenu("rival-options"))),
    Row("diagonal", "D", (*_MAIN, "overlay"), _each("d", Do.DIAGONAL)),
    Row("compare", "C", _MAIN, _each("c", Do.COMPARE)),
    Row("quiz", "Q", _MAIN, _each("q", Do.QUIZ)),
    Row("edit", "E", _GRID, _each("e", Do.EDIT)),
    Row("symbols", "K", (*_TIMELINE, "symbols"), _each("k", Do.SYMBOLS)),
    Row("maze", "[, F2 / ], F3", (*_MAIN, "symbols"),
        _each("[ f2", StepMaze(-1)) | _each("] f3", StepMaze(1))),
    Row("browse", "O", (*_MAIN, "symbols", "overlay"), _each("o", Do.BROWSE)),
    Row("paste", "Ctrl+V", _MAIN, _each("ctrl+v", Paste())),
    Row("select", "← ↑ → ↓, Tab", ("overlay",), _ARROWS | _each("tab", Move(0, 1)), repeats=True),
    Row("page", "Page Up / Down", ("overlay",),
        _each("pageup", TurnPage(-1)) | _each("pagedown", TurnPage(1))
        | _each("home", Do.FIRST) | _each("end", Do.LAST), repeats=True),
    Row("accept", "Enter, Space", ("symbols", "overlay"), _each("enter space", Accept())),
    Row("accept", "Enter", ("typing",), _each("enter", Accept()) | _each("tab", Move(0, 1))),
    Row("erase", "Backspace / Delete", ("typing",),
        _each("backspace", Erase("left")) | _each("delete", Erase("right")), repeats=True),
    Row("caret", "← ↑ → ↓, Home, End", ("typing",), _CARET, repeats=True),
    Row("clipboard", "Ctrl+A / C / X / V", ("typing",),
        {"ctrl+a": Do.SELECT_ALL, "ctrl+c": Do.COPY, "ctrl+x": Do.CUT, "ctrl+v": Paste()}),
    Row("folders", "Backspace / B", ("overlay",), {"backspace": Do.FOLDER_UP, "b": Do.LESSONS}),
    Row("save-frame", "F12", _GRID, _each("f12", Do.SAVE_FRAME)),
    Row("zoom", "Z / Shift+Z", _GRID,
        _each("z", Zoom(1)) | _each("shift+z", Zoom(-1)), repeats=True),
    Row("pan", "← ↑ → ↓", ("edit", "symbols"),
        {key: Pan(*way) for key, way in _MOVES.items()}, repeats=True),
    Row("fit", "F", _GRID, _each("f", Do.FIT)),
    Row("follow", "V", _MAIN, _each("v", Do.FOLLOW)),
    Row("panels", "H", _ANY, _each("h", Do.PANELS)),
    Row("motion", "M", _MAIN, _each("m", Do.MOTION)),
    Row("theme", "T", _ANY, _each("t", Do.THEME)),
    Row("language", "L", _ANY, _each("l", Do.LANGUAGE)),
    Row("text-size", "Ctrl + / − / 0, F8 / F7", _ANY,
        _each("ctrl++ f8", ChangeTextSize(1)) | _each("ctrl+- f7", ChangeTextSize(-1))
        | _each("ctrl+0", ChangeTextSize(0))),
    Row("keys", "?, F1", _ANY, _each("? f1", Do.KEYS)),
    Row("full-screen", "F11", _ANY, _each("f11", Do.FULL_SCREEN)),
    Row("leave", "Esc", (*_ANY, "typing"), _each("escape", Do.LEAVE)),
)
# fmt: on


def rows_for(section: Section) -> list[Row]:
    return [row for row in TABLE if section in row.sections]


def lookup(section: Section, key: str) -> tuple[Row, Command] | None:
    """Shift is passed over unless a row asks for it, or it turns the key into some other sign."""
    bare = key.replace("shift+", "")
    for name in (key,) if bare[-1:] in _CHANGED_BY_SHIFT and "f" not in bare else (key, bare):
        for row in rows_for(section):
            if name in row.commands:
                return row, row.commands[name]
    return None


def hint_for(command: Command) -> str:
    """The key to print beside a button."""
    keys = (key for row in TABLE for key, bound in row.commands.items() if bound == command)
    return next(keys, "").title().replace("Escape", "Esc").replace("++", " +").replace("+-", " −")
