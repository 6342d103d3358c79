"""A dialog that asks for some text."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import (
    Accept,
    Command,
    Compose,
    Do,
    Erase,
    MoveCaret,
    OnText,
    Paste,
    TypeText,
)
from mazeviz.ui.modes.dialog import CANCEL, Choice, Dialog
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.clipboard import clipboard_text, copy_text
from mazeviz.ui.toolkit.layout import take_top
from mazeviz.ui.toolkit.text_field import TextField
from mazeviz.wording import InputError, Message, Text

_OK = 0  # the first choice


class Prompt(Dialog):
    keys = "typing"

    def __init__(
        self,
        session: Session,
        heading: Text,
        body: Text,
        text: str,
        take: Callable[[str], Command | None],
        *,
        rows: int = 1,
    ) -> None:
        """`take` gets the text. If it raises an InputError, the prompt stays and shows it."""
        super().__init__(session, heading, body, (Choice(Message("button.ok")), CANCEL))
        self.field, self.take = TextField(text, rows), take
        self.problem: Message | None = None

    @property
    def caret(self) -> Rect | None:
        return self.field.caret_rect

    def handle(self, command: Command) -> bool:
        field = self.field
        match command:
            case Compose(text):
                field.composing = text
            case TypeText(text):
                field.insert(text)
            case Erase() | MoveCaret() | Accept() | Do.LEAVE if field.composing:
                pass  # the input method is using that key
            case Paste(text):
                field.insert((clipboard_text() if text is None else text).strip("\r\n"))
            case Erase(way):
                field.erase(way)
            case MoveCaret(way, selecting):
                field.move(way, selecting=selecting)
            case OnText(gesture) if gesture.phase in ("press", "drag"):
                field.point(gesture.position, selecting=gesture.phase == "drag")
            case Do.SELECT_ALL:
                field.select_all()
            case Do.COPY | Do.CUT if field.selected:
                if copy_text(field.selected) and command is Do.CUT:
                    field.insert("")
            case Accept(index) if (self.chosen if index is None else index) == _OK:
                return self._accept()
            case _:
                return super().handle(command)
        self.problem = None
        return True

    def _accept(self) -> bool:
        try:
            self.close(self.take(self.field.text.strip()))
        except InputError as error:
            self.problem = error.message
        return True

    def draw(self, canvas: Canvas) -> None:
        small, height = canvas.font(14), self.field.height(canvas)
        area = self.draw_sheet(canvas, height + canvas.px(14) + 3 * small.height)
        take_top(area, canvas.px(6))
        self.field.draw(canvas, take_top(area, height, canvas.px(6)))
        if self.problem:
            canvas.paragraph(self.problem, small, canvas.theme.alarm, area)
