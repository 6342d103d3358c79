"""The overlay that lists the keys."""

from pygame import Rect

from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, Command, Do
from mazeviz.ui.keys import rows_for
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.layout import take_top
from mazeviz.wording import Message


class Help(Mode):
    overlay = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.rows = rows_for(session.modes.top.keys)

    def handle(self, command: Command) -> bool:
        if command is Do.KEYS or isinstance(command, Accept):
            self.close()
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        theme, screen = canvas.theme, canvas.surface.get_rect()
        per_column = -(-len(self.rows) // 2)
        width = min(screen.w - canvas.px(32), canvas.px(1160))
        pitch = min(canvas.px(34), (screen.h - canvas.px(130)) // per_column)
        sheet = Rect(0, 0, width, per_column * pitch + canvas.px(92))
        sheet.center = screen.center
        area = canvas.sheet(sheet)
        head = take_top(area, canvas.px(36), canvas.px(10))
        canvas.text(
            Message("button.keys"), canvas.font(20, "sans-bold"), theme.ink, midleft=head.midleft
        )
        close = Message("button.close")
        button = Rect(0, 0, canvas.button_width(close, "Esc"), head.h)
        canvas.button(button.move(head.right - button.w, head.top), close, Do.LEAVE, "Esc")
        size = max(canvas.tiniest, min(canvas.font(15).size, width // 74))
        bold, plain = Font("sans-bold", size), Font("sans", size)
        for column, rows in enumerate((self.rows[:per_column], self.rows[per_column:])):
            left = area.left + column * (area.w // 2 + canvas.px(8))
            indent = max(canvas.width(row.label, bold) for row in rows) + canvas.px(16)
            for index, row in enumerate(rows):
                middle = area.top + index * pitch + pitch // 2
                canvas.text(row.label, bold, theme.accent, midleft=(left, middle))
                room = area.w // 2 - indent - canvas.px(8)
                canvas.text(row.meaning, plain, theme.ink, room, midleft=(left + indent, middle))
