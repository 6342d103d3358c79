"""An overlay that says something, and may ask for a choice or a line of text."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, Command, Move
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom, take_right, take_top
from mazeviz.wording import Message, Text


class Choice(NamedTuple):
    label: Text
    command: Command | None = None


CLOSE = Choice(Message("button.close"))
CANCEL = Choice(Message("button.cancel"))


class Dialog(Mode):
    overlay = True

    def __init__(
        self, session: Session, heading: Text, body: Text, choices: Sequence[Choice] = (CLOSE,)
    ) -> None:
        super().__init__(session)
        self.heading, self.body, self.choices = heading, body, choices
        self.chosen = 0

    def handle(self, command: Command) -> bool:
        match command:
            case Move(down, right):
                self.chosen = (self.chosen + down + right) % len(self.choices)
            case Accept(index):
                self.close(self.choices[self.chosen if index is None else index].command)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        self.draw_sheet(canvas, 0)

    def draw_sheet(self, canvas: Canvas, extra_height: int) -> Rect:
        """Draw the dialog, and return the extra room left under its words."""
        canvas.veil()
        theme, screen, font = canvas.theme, canvas.surface.get_rect(), canvas.font(16)
        width = min(screen.w - canvas.px(40), canvas.px(640))
        words = len(canvas.wrap(self.body, font, width - 2 * canvas.px(24))) * font.height
        sheet = Rect(0, 0, width, min(screen.h - 20, words + extra_height + canvas.px(142)))
        sheet.center = screen.center
        area = canvas.sheet(sheet)
        head = take_top(area, canvas.px(34), canvas.px(6))
        canvas.text(
            self.heading, canvas.font(20, "sans-bold"), theme.ink, head.w, midleft=head.midleft
        )
        row = take_bottom(area, canvas.px(38), canvas.px(14))
        for index, choice in reversed(list(enumerate(self.choices))):
            button = take_right(
                row, canvas.button_width(choice.label) + canvas.px(12), canvas.px(8)
            )
            canvas.button(button, choice.label, Accept(index), chosen=index == self.chosen)
        extra = take_bottom(area, extra_height)
        canvas.paragraph(self.body, canvas.fitting(self.body, font, area), theme.ink, area)
        return extra
