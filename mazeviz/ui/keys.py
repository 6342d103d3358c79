"""The one key table. It drives the handler, the help overlay and the check on the docs."""

from dataclasses import dataclass

from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.commands import Command
from mazeviz.wording import Message


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    sections: str  # the modes in which it works; the first row that matches wins
    commands: dict[str, Command]  # by key name, with "ctrl+" and "shift+" before it
    repeats: bool = False

    @property
    def meaning(self) -> Message:
        return Message(f"key.{self.name}")


def _each(keys: str, action: str, value: object = None) -> dict[str, Command]:
    return dict.fromkeys(keys.split(), Command(action, value))


_TIMELINE = "watch compare"
_MAIN = "watch compare quiz"
_ANY = f"{_MAIN} edit overlay"
_MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_ARROWS = {key: Command("move", offset) for key, offset in _MOVES.items()}
_NUMBERED = list(SOLVERS)[:8]  # 9 is for the user's own
_SEARCHES = {str(number): Command("search", name) for number, name in enumerate(_NUMBERED, 1)}
_RIVALS = {f"shift+{key}": Command("rival", each.value) for key, each in _SEARCHES.items()}
_COSTS = {str(cost): Command("cost", cost) for cost in range(2, 10)}
_TOOLS = {"w": "wall", "x": "erase", "s": "start", "g": "goal"}

# fmt: off
TABLE = (
    Row("step", "Space, →, Page Down", _TIMELINE, _each("space right pagedown", "step", 1), True),
    Row("back", "←, Backspace, Page Up", _TIMELINE, _each("left backspace pageup", "step", -1),
        True),
    Row("current", "↓ / ↑", _TIMELINE, _each("down", "current", 1) | _each("up", "current", -1),
        True),
    Row("play", "Enter, P", _TIMELINE, _each("enter p", "play")),
    Row("speed", "+ / −", _TIMELINE, _each("+", "speed", 1) | _each("-", "speed", -1), True),
    Row("ends", "Home, R / End", _TIMELINE, _each("home r", "first") | _each("end", "last")),
    Row("cursor", "← ↑ → ↓", "quiz", _ARROWS, True),
    Row("cycle", "Tab, Shift+Tab", "quiz",
        _each("tab", "cycle", 1) | _each("shift+tab", "cycle", -1)),
    Row("answer", "Enter, Space", "quiz", _each("enter space", "accept")),
    Row("reveal", "A", "quiz", _each("a", "reveal")),
    Row("tool", "W / X / S / G", "edit",
        {key: Command("tool", tool) for key, tool in _TOOLS.items()}),
    Row("cost", "2 – 9", "edit", _COSTS),
    Row("new", "Ctrl+N", "edit", _each("ctrl+n", "menu", ("new", None))),
    Row("history", "Ctrl+Z / Ctrl+Y", "edit",
        _each("ctrl+z", "history", -1) | _each("ctrl+y ctrl+shift+z", "history", 1), True),
    Row("save", "Ctrl+S / Ctrl+Shift+S", "edit",
        _each("ctrl+s", "save") | _each("ctrl+shift+s", "save-as")),
    Row("search", f"1 – {len(_NUMBERED)}", _MAIN, _SEARCHES),
    Row("own-search", "9", _TIMELINE, _each("9", "own-search")),
    Row("rival", f"Shift+1 – {len(_NUMBERED)}", "compare", _RIVALS),
    Row("difference", "X", "compare", _each("x", "difference")),
    Row("order", "N", _MAIN, _each("n", "menu", ("order", None))),
    Row("diagonal", "D", _MAIN, _each("d", "diagonal")),
    Row("compare", "C", _MAIN, _each("c", "compare")),
    Row("quiz", "Q", _MAIN, _each("q", "quiz")),
    Row("edit", "E", f"{_MAIN} edit", _each("e", "edit")),
    Row("maze", "[ / ]", _MAIN, _each("[", "maze", -1) | _each("]", "maze", 1)),
    Row("browse", "O", f"{_MAIN} overlay", _each("o", "browse")),
    Row("paste", "Ctrl+V", _MAIN, _each("ctrl+v", "paste")),
    Row("select", "← ↑ → ↓, Tab", "overlay", _ARROWS | _each("tab", "move", (0, 1)), True),
    Row("page", "Page Up / Down", "overlay",
        _each("pageup", "page", -1) | _each("pagedown", "page", 1)
        | _each("home", "first") | _each("end", "last"), True),
    Row("accept", "Enter, Space", "overlay", _each("enter space", "accept")),
    Row("accept", "Enter", "typing", _each("enter", "accept") | _each("tab", "move", (0, 1))),
    Row("erase", "Backspace", "typing", _each("backspace", "erase"), True),
    Row("save-frame", "F12", f"{_MAIN} edit", _each("f12", "save-frame")),
    Row("zoom", "Z / Shift+Z", f"{_MAIN} edit",
        _each("z", "zoom", 1) | _each("shift+z", "zoom", -1), True),
    Row("pan", "← ↑ → ↓", "edit", {key: Command("pan", way) for key, way in _MOVES.items()}, True),
    Row("fit", "F", f"{_MAIN} edit", _each("f", "fit")),
    Row("follow", "V", _MAIN, _each("v", "follow")),
    Row("panels", "H", _ANY, _each("h", "panels")),
    Row("theme", "T", _ANY, _each("t", "theme")),
    Row("language", "L", _ANY, _each("l", "language")),
    Row("text-size", "Ctrl + / − / 0", _ANY,
        _each("ctrl++", "text-size", 1) | _each("ctrl+-", "text-size", -1)
        | _each("ctrl+0", "text-size", 0)),
    Row("keys", "?, F1", _ANY, _each("? f1", "keys")),
    Row("full-screen", "F11", _ANY, _each("f11", "full-screen")),
    Row("leave", "Esc", f"{_ANY} typing", _each("escape", "leave")),
)
# fmt: on


def rows_for(section: str) -> list[Row]:
    return [row for row in TABLE if section in row.sections.split()]


def lookup(section: str, key: str) -> tuple[Row, Command] | None:
    """Shift counts only where a row asks for it: some layouts need it for `+`, `?` or digits."""
    for name in (key, key.replace("shift+", "")):
        for row in rows_for(section):
            if name in row.commands:
                return row, row.commands[name]
    return None


def hint_for(command: Command) -> str:
    """The key to print beside a button."""
    keys = (key for row in TABLE for key, bound in row.commands.items() if bound == command)
    return next(keys, "").title().replace("Escape", "Esc").replace("++", " +").replace("+-", " −")
