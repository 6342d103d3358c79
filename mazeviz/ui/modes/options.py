"""The options of one search, a row of choices each. It stays open while they are tried."""

from typing import Any, NamedTuple

from pygame import Rect

from mazeviz.model.estimates import usual_heuristic
from mazeviz.model.options import OPTIONS
from mazeviz.teaching.narration import value_in_words
from mazeviz.trace.trace import Trace
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, Command, Move, Point
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_left, take_top
from mazeviz.wording import Message, Text

NUMBERS = "numbers"  # a row that changes the view, and not the search


class Row(NamedTuple):
    name: str
    values: list[Any]
    chosen: Any

    def label(self, value: Any) -> Text:
        return value if self.name == NUMBERS else value_in_words(value)


def option_rows(trace: Trace, numbers: str | None) -> list[Row]:
    maze, search = trace.maze, trace.search
    rows = []
    for name in [*search.traits.options, *(["cut_corners"] if maze.diagonal else [])]:
        chosen = maze.heuristic_in_use if name == "heuristic" else getattr(maze, name)
        rows.append(Row(name, list(dict.fromkeys([*OPTIONS[name].offered, chosen])), chosen))
    if len(search.traits.values) > 1:
        rows.append(Row(NUMBERS, list(search.traits.values), search.on_grid(numbers)))
    return rows


class ChooseOptions(Mode):
    overlay = True

    def __init__(self, session: Session, anchor: Point | None, *, of_rival: bool) -> None:
        super().__init__(session)
        self.anchor, self.of_rival = anchor, of_rival
        self.row = 0

    @property
    def rows(self) -> list[Row]:
        runs = self.session.runs
        run = runs.rival_run if self.of_rival else runs.main
        return option_rows(run.trace, self.session.settings.numbers) if run else []

    def handle(self, command: Command) -> bool:
        rows = self.rows
        match command:
            case Move(down, right) if rows:
                self.row = max(0, min(len(rows) - 1, self.row + down))
                row = rows[self.row]
                if right:
                    index = row.values.index(row.chosen) + right
                    self._choose(row.name, row.values[index % len(row.values)])
            case Accept(int(index)):
                choices = [(at, value) for at, row in enumerate(rows) for value in row.values]
                if index < len(choices):
                    self.row, value = choices[index]
                    self._choose(rows[self.row].name, value)
            case Accept():
                self.close()
            case _:
                return False
        return True

    def tick(self, seconds: float) -> bool:
        return self.session.modes.main.tick(seconds)

    def _choose(self, name: str, value: Any) -> None:
        session, runs, maze = self.session, self.session.runs, self.session.opened.maze
        if name == NUMBERS or maze is None:
            session.settings.numbers = value
            return
        if value == usual_heuristic(diagonal=maze.diagonal):
            value = None  # so that it still follows the diagonals
        if self.of_rival:
            runs.rival_options[name] = value
            runs.compare_with(runs.rival)
            self.tick(0)
            return
        if runs.rival_run:  # the other side keeps what it has
            runs.rival_options[name] = getattr(runs.rival_run.trace.maze, name)
        session.opened.set_option(name, value)
        runs.start_on(session.opened.maze)

    def draw(self, canvas: Canvas) -> None:
        canvas.shield()
        theme, screen, rows = canvas.theme, canvas.surface.get_rect(), self.rows
        font, gap, height = canvas.font(15, "sans-bold"), canvas.px(6), canvas.px(36)
        names = [Message(f"option.{row.name}") for row in rows]
        indent = max((canvas.width(name, font) for name in names), default=0) + canvas.px(16)
        widths = [
            [max(height, canvas.button_width(row.label(value))) for value in row.values]
            for row in rows
        ]
        width = indent + max((sum(each) + gap * (len(each) - 1) for each in widths), default=0)
        size = width + canvas.px(32), len(rows) * (height + gap) - gap + canvas.px(26)
        sheet = Rect(self.anchor or (screen.centerx - size[0] // 2, canvas.px(50)), size)
        sheet = sheet.move(0, canvas.px(4)).clamp(screen.inflate(-gap, -gap))
        area, index = canvas.sheet(sheet, 16), 0
        canvas.box(sheet, None, theme.muted, 11)
        for at, row in enumerate(rows):
            line, ink = take_top(area, height, gap), theme.accent if at == self.row else theme.muted
            canvas.text(names[at], font, ink, midleft=take_left(line, indent).midleft)
            for value, each in zip(row.values, widths[at], strict=True):
                place = take_left(line, each, gap)
                canvas.button(place, row.label(value), Accept(index), chosen=value == row.chosen)
                index += 1
