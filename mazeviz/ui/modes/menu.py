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

    def __init__(self, session: Session, items: Sequence[Item], anchor: Point | None) -> None:
        super().__init__(session)
        self.items, self.anchor = items, anchor
        self.chosen = next((at for at, item in enumerate(items) if item.ticked), 0)

    def handle(self, command: Command) -> bool:
        match command:
            case Move(down, right):
                self.chosen = max(0, min(len(self.items) - 1, self.chosen + down + right))
            case Accept(index):
                self.close(self.items[self.chosen if index is None else index].command)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.shield()
        theme, screen, padding = canvas.theme, canvas.surface.get_rect(), canvas.px(6)
        rows = len(self.items)
        width = max(canvas.button_width(item.label, item.hint) for item in self.items) + canvas.px(
            18
        )
        height = min(canvas.px(36), (screen.h - 4 * padding) // rows)
        corner = self.anchor or (screen.centerx - width // 2, canvas.px(50))
        sheet = Rect(corner, (width + 2 * padding, rows * height + 2 * padding))
        sheet = sheet.move(0, canvas.px(4)).clamp(screen.inflate(-padding, -padding))
        canvas.sheet(sheet)
        canvas.box(sheet, None, theme.muted, 11)
        for index, item in enumerate(self.items):
            rect = Rect(sheet.x + padding, sheet.y + padding + index * height, width, height)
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
