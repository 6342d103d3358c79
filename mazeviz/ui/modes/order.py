"""Four arrows to put in order, by clicking them or by pressing the arrow keys."""

from pygame import Rect

from mazeviz.model.cells import DIRECTION_OF, OFFSETS
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, ChooseOrder, Command, Do, Move, Point
from mazeviz.ui.keys import hint_for
from mazeviz.ui.panels.frontier.panel import ARROWS
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_left, take_top
from mazeviz.wording import Message


class PutInOrder(Mode):
    overlay = True

    def __init__(self, session: Session, order: str, anchor: Point | None) -> None:
        super().__init__(session)
        self.order, self.anchor = order, anchor
        self.chosen = ""

    def handle(self, command: Command) -> bool:
        match command:
            case Move(down, right):
                way = DIRECTION_OF[down, right]
                self.chosen = (
                    self.chosen.replace(way, "") if way in self.chosen else self.chosen + way
                )
                if len(self.chosen) == len(self.order):
                    self._finish()
            case Accept():
                self._finish()
            case Do.DIAGONAL:
                self.close(command)
            case _:
                return False
        return True

    def _finish(self) -> None:
        """Any that were not chosen follow, in the order that they had."""
        order = self.chosen + "".join(way for way in self.order if way not in self.chosen)
        self.close(None if order == self.order else ChooseOrder(order))

    def draw(self, canvas: Canvas) -> None:
        canvas.shield()
        theme, screen, side, gap = (
            canvas.theme,
            canvas.surface.get_rect(),
            canvas.px(62),
            canvas.px(8),
        )
        font, hint, width = canvas.font(14), Message("menu.order"), 4 * side + 3 * gap
        words = len(canvas.wrap(hint, font, width)) * font.height
        size = width + canvas.px(32), words + side + 2 * gap + canvas.px(36 + 26)
        sheet = Rect(self.anchor or (screen.centerx - size[0] // 2, canvas.px(50)), size)
        sheet = sheet.move(0, canvas.px(4)).clamp(screen.inflate(-gap, -gap))
        area = canvas.sheet(sheet, 16)
        canvas.box(sheet, None, theme.muted, 11)
        canvas.paragraph(hint, font, theme.muted, take_top(area, words, gap))
        row = take_top(area, side, gap)
        for way in self.order:
            rect, place = take_left(row, side, gap), self.chosen.find(way) + 1
            fill, ink = (theme.accent, theme.on_accent) if place else (theme.page, theme.ink)
            canvas.pressable(rect, Move(*OFFSETS[way]), fill, None if place else theme.edge)
            canvas.text(ARROWS[way], canvas.font(28, "sans-bold"), ink, center=rect.center)
            if place:
                corner = rect.left + canvas.px(6), rect.top + canvas.px(2)
                canvas.text(str(place), canvas.font(14, "sans-bold"), ink, topleft=corner)
        maze, label = self.session.opened.maze, Message("menu.diagonal")
        canvas.button(
            area, label, Do.DIAGONAL, hint_for(Do.DIAGONAL), chosen=bool(maze and maze.diagonal)
        )
