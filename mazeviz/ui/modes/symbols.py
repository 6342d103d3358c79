"""A file's grid as its own symbols, where clicks say which is the wall, the start and the goal."""

from dataclasses import replace

from mazeviz.formats.reading import Overrides
from mazeviz.formats.symbols.legend import FLOOR, GOAL, START, WALL, legend_flag, meaning_of
from mazeviz.formats.symbols.painting import Keyed
from mazeviz.model.cells import Cell
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import (
    Accept,
    ChooseCost,
    ChooseSymbol,
    ChooseTool,
    Command,
    Do,
    OnGrid,
    Tool,
)
from mazeviz.ui.keys import hint_for
from mazeviz.ui.panels.narration import draw_narration
from mazeviz.ui.panels.symbols import draw_symbol_grid, draw_symbol_list
from mazeviz.ui.panels.toolbar import top_bar
from mazeviz.ui.panels.transport import draw_action_bar
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import layout, take_left, take_right
from mazeviz.wording import Message

_TOOLS: dict[Tool, str] = {"wall": WALL, "erase": FLOOR, "start": START, "goal": GOAL}
_ACTIONS: tuple[tuple[str, Command], ...] = (("button.cancel", Do.LEAVE), ("button.use", Accept()))


class NameSymbols(Mode):
    keys = "symbols"

    def __init__(self, session: Session, keyed: Keyed) -> None:
        super().__init__(session)
        self.keyed, self.legend = keyed, dict(keyed.legend)
        self.meaning = WALL  # that the next click gives
        self.cells: dict[str, Cell] = {}  # endpoints that no symbol of their own marks
        self._has_chosen_wall = False
        overrides = session.opened.overrides
        if overrides.start:
            self.cells[START] = overrides.start
        if len(overrides.goals) == 1:
            self.cells[GOAL] = overrides.goals[0]

    def restart(self) -> None:
        if self.session.opened.keyed is not self.keyed:
            self.close()

    def handle(self, command: Command) -> bool:
        symbols = self.keyed.symbols
        match command:
            case ChooseTool(tool):
                self.meaning = _TOOLS[tool]
            case ChooseCost(cost):
                self.meaning = str(cost)
            case ChooseSymbol(name):
                self._name(name, symbols.first(name))
            case OnGrid(gesture, cell) if gesture.is_click and cell and symbols.codes[cell]:
                self._name(symbols.name_of(int(symbols.codes[cell])), cell)
            case Accept():
                self.session.read_again(self._overrides())
            case Do.SYMBOLS:
                self.close()
            case _:
                return False
        return True

    def _name(self, symbol: str, cell: Cell) -> None:
        meaning, legend, counts = self.meaning, self.legend, self.keyed.symbols.counts
        if meaning in (START, GOAL):
            if legend.get(symbol) == WALL and counts[symbol] > 1:
                self.session.tell(Message("symbols.on-wall"))
                return
            legend |= dict.fromkeys(meaning_of(legend, meaning), FLOOR)
            self.cells.pop(meaning, None)
            if counts[symbol] == 1:
                legend[symbol] = meaning
            else:
                self.cells[meaning] = cell
        else:
            # A click on another wall corrects our guess. After that, it adds a wall.
            corrects = not self._has_chosen_wall or meaning_of(legend, FLOOR) == [symbol]
            if meaning == WALL and corrects and legend.get(symbol) != WALL:
                legend |= dict.fromkeys(meaning_of(legend, WALL), FLOOR)
            self._has_chosen_wall |= meaning == WALL
            legend[symbol] = meaning
        if meaning == WALL:
            self.legend = dict.fromkeys(counts, FLOOR) | legend
        missing = [role for role in (START, GOAL) if role not in {*legend.values(), *self.cells}]
        if missing and meaning in (WALL, START):
            self.meaning = missing[0]

    def _overrides(self) -> Overrides:
        goals = (self.cells[GOAL],) if GOAL in self.cells else ()
        return replace(
            self.session.opened.overrides,
            wall=None,
            legend=dict(self.legend),
            start=self.cells.get(START),
            goals=goals,
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(canvas.theme.page)
        places = layout(canvas.surface.get_size(), canvas.scale)
        row, body = top_bar(canvas, places.toolbar), places.body.copy()
        for tool, meaning in _TOOLS.items():
            label, command = Message(f"meaning.{meaning}"), ChooseTool(tool)
            slot = take_left(row, canvas.button_width(label, hint_for(command)), canvas.px(6))
            canvas.button(slot, label, command, hint_for(command), chosen=self.meaning == meaning)
        name, bold = self.session.opened.name(canvas.settings.lang), canvas.font(16, "sans-bold")
        canvas.text(name, bold, canvas.theme.ink, row.w - canvas.px(12), midright=row.midright)
        symbols = self.keyed.symbols
        draw_symbol_list(canvas, take_right(body, canvas.px(330), places.gap), symbols, self.legend)
        draw_symbol_grid(canvas, body, symbols, self.legend, self.cells, self.session.camera)
        if self.meaning.isdigit():
            question = Message("symbols.ask-cost", cost=self.meaning)
        else:
            question = Message(f"symbols.ask-{self.meaning}")
        draw_narration(canvas, places.narration, ["choose"], question)
        draw_action_bar(canvas, places.transport, self._hint(), _ACTIONS)

    def _hint(self) -> Message:
        if len(self.legend) < len(self.keyed.symbols.counts):
            return Message("symbols.unclear")
        places = [f"--{role} {row},{col}" for role, (row, col) in self.cells.items()]
        return Message("symbols.flags", flags=" ".join([legend_flag(self.legend), *places]))
