"""A dialog that asks for one line of text."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Accept, Command, Compose, Do, TypeText
from mazeviz.ui.modes.dialog import CANCEL, Choice, Dialog
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_top
from mazeviz.wording import InputError, Message, Text, printable

_LONGEST = 240
_OK = 0  # the first choice


class Prompt(Dialog):
    keys = "typing"
    typing = True

    def __init__(
        self,
        session: Session,
        heading: Text,
        body: Text,
        text: str,
        take: Callable[[str], Command | None],
    ) -> None:
        """`take` gets the text. If it raises an InputError, the prompt stays and shows it."""
        super().__init__(session, heading, body, (Choice(Message("button.ok")), CANCEL))
        self.text, self.take = text, take
        self.suggested = True  # the first key replaces the whole suggestion
        self.composing = ""  # an input method's unfinished characters
        self.problem: Message | None = None

    def handle(self, command: Command) -> bool:
        match command:
            case Compose(text):
                self.composing = text
            case TypeText(text):
                self._edit(("" if self.suggested else self.text) + printable(text))
            case Do.ERASE | Accept() | Do.LEAVE if self.composing:
                pass  # the input method is using that key
            case Do.ERASE:
                self._edit("" if self.suggested else self.text[:-1])
            case Accept(index) if (self.chosen if index is None else index) == _OK:
                try:
                    self.close(self.take(self.text.strip()))
                except InputError as error:
                    self.problem = error.message
            case _:
                return super().handle(command)
        return True

    def _edit(self, text: str) -> None:
        self.text, self.suggested, self.composing, self.problem = text[:_LONGEST], False, "", None

    def draw(self, canvas: Canvas) -> None:
        theme, font, small = canvas.theme, canvas.font(17), canvas.font(14)
        area = self.draw_sheet(canvas, canvas.px(56) + 3 * small.height)
        take_top(area, canvas.px(6))
        field = take_top(area, canvas.px(42), canvas.px(6))
        canvas.box(field, theme.page, theme.accent, width=2)
        inner, shown = field.inflate(-canvas.px(24), -canvas.px(14)), self.text + self.composing
        end = min(inner.right, inner.left + canvas.width(shown, font))
        with canvas.clipped(inner.inflate(4, 8)):
            if self.suggested:
                canvas.fill(Rect(inner.topleft, (end - inner.left, inner.h)), theme.expanded)
            canvas.text(shown, font, theme.ink, midright=(end, inner.centery))
            canvas.fill(Rect(end, inner.top, 2, inner.h), theme.accent)
        if self.problem:
            canvas.paragraph(self.problem, small, theme.alarm, area)
