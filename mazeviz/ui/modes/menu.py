"""A list of commands that drops from the toolbar."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, Command, Move, Point
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.wording import Text


class Item(NamedTuple):
    label: Text
    command: Command
    hint: str = ""
    ticked: bool = False


class Menu(Mode):
    overlay = True

    def __init__(
        self, session: Session, items: Sequence[Item], anchor: Point | None, columns: int = 1
    ) -> None:
        super().__init__(session)
        self.items, self.anchor, self.columns = items, anchor, columns
        self.chosen = next((at for at, item in enumerate(items) if item.ticked), 0)

    def handle(self, command: Command) -> bool:
        match command:
            case Move(down, right):
                self.chosen = max(
                    0, min(len(self.items) - 1, self.chosen + down * self.columns + right)
                )
            case Accept(index):
                self.close(self.items[self.chosen if index is None else index].command)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.shield()
        theme, screen, padding = canvas.theme, canvas.surface.get_rect(), canvas.px(6)
        rows = -(-len(self.items) // self.columns)
        # An item left over on the last row has that row to itself.
        regular = self.items[: len(self.items) // self.columns * self.columns]
        width = max(canvas.button_width(item.label, item.hint) for item in regular) + canvas.px(18)
        height = min(canvas.px(36), (screen.h - 4 * padding) // rows)
        corner = self.anchor or (screen.centerx - width * self.columns // 2, canvas.px(50))
        sheet = Rect(corner, (width * self.columns + 2 * padding, rows * height + 2 * padding))
        sheet = sheet.move(0, canvas.px(4)).clamp(screen.inflate(-padding, -padding))
        canvas.sheet(sheet)
        canvas.box(sheet, None, theme.muted, 11)
        for index, item in enumerate(self.items):
            row, column = divmod(index, self.columns)
            span = width if index < len(regular) else width * self.columns
            rect = Rect(
                sheet.x + padding + column * width, sheet.y + padding + row * height, span, height
            )
            fill, ink = (theme.accent, theme.on_accent) if item.ticked else (theme.card, theme.ink)
            canvas.pressable(rect, Accept(index), fill)
            if index == self.chosen:
                canvas.box(rect, None, theme.ink if item.ticked else theme.accent, width=2)
            inner = rect.inflate(-canvas.px(24), 0)
            canvas.text(item.label, canvas.font(15), ink, midleft=inner.midleft)
            canvas.text(
                item.hint,
                canvas.font(13, "mono"),
                ink if item.ticked else theme.muted,
                midright=inner.midright,
            )
