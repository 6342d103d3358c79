"""The overlay that shows the folder as thumbnails."""

from pygame import Rect

from mazeviz.formats.finding import is_lesson
from mazeviz.ui.app.maze_folder import MazeFolder
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, Command, Do, Move, OnSheet, OpenIndex, TurnPage
from mazeviz.ui.modes.thumbnails import Thumbnails
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom, take_right, take_top
from mazeviz.wording import Message


class Browse(Mode):
    overlay = True

    def __init__(self, session: Session, folder: MazeFolder) -> None:
        super().__init__(session)
        self.folder, self.files = folder.path, folder.files
        self.chosen = folder.index
        self.top_row = 0
        self.columns, self.rows = 1, 1  # as last drawn
        self.thumbnails: Thumbnails | None = None

    @property
    def visible(self) -> range:
        first = self.top_row * self.columns
        return range(first, min(len(self.files), first + self.rows * self.columns))

    def handle(self, command: Command) -> bool:
        match command:
            case Move(down, right):
                self._choose(self.chosen + down * self.columns + right)
            case TurnPage(direction):
                self._choose(self.chosen + direction * self.rows * self.columns)
            case Do.FIRST | Do.LAST:
                self._choose(0 if command is Do.FIRST else len(self.files))
            case OnSheet(gesture) if gesture.phase == "wheel":
                last_top = max(0, (len(self.files) - 1) // self.columns - self.rows + 1)
                self.top_row = max(0, min(last_top, self.top_row - gesture.moved[1]))
                self._choose(max(self.visible.start, min(self.visible.stop - 1, self.chosen)))
            case Accept(index):
                self.close(OpenIndex(self.chosen if index is None else index))
            case Do.BROWSE:
                self.close()
            case _:
                return False
        return True

    def tick(self, seconds: float) -> bool:
        paths = [self.files[index] for index in self.visible]
        return bool(self.thumbnails and self.thumbnails.work_on(paths))

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        area = canvas.sheet(canvas.surface.get_rect().inflate(-canvas.px(48), -canvas.px(48)))
        self._draw_heading(canvas, take_top(area, canvas.px(36), canvas.px(12)))
        gap = canvas.px(12)
        self.columns = max(1, (area.w + gap) // canvas.px(228))
        self.rows = max(1, (area.h + gap) // canvas.px(208))
        row = self.chosen // self.columns
        self.top_row = max(row - self.rows + 1, min(self.top_row, row))
        width, height = (area.w + gap) // self.columns, (area.h + gap) // self.rows
        for offset, index in enumerate(self.visible):
            down, across = divmod(offset, self.columns)
            corner = area.left + across * width, area.top + down * height
            self._draw_tile(canvas, Rect(corner, (width - gap, height - gap)), index)
        if len(self.files) > len(self.visible):
            top, length = (
                area.h * count // len(self.files)
                for count in (self.visible.start, len(self.visible))
            )
            thumb = Rect(area.right + canvas.px(9), area.top + top, canvas.px(6), max(12, length))
            canvas.box(thumb, canvas.theme.muted, radius=3)

    def _choose(self, index: int) -> None:
        self.chosen = max(0, min(len(self.files) - 1, index))

    def _draw_heading(self, canvas: Canvas, row: Rect) -> None:
        close = Message("button.close")
        button = take_right(row, canvas.button_width(close, "Esc"), canvas.px(16))
        canvas.button(button, close, Do.LEAVE, "Esc")
        count = Message("browse.count", at=self.chosen + 1, total=len(self.files))
        row.w -= canvas.text(count, canvas.font(14), canvas.theme.muted, midright=row.midright).w
        name = Message("browse.lessons") if is_lesson(self.files[0]) else self.folder.resolve().name
        canvas.text(
            name, canvas.font(20, "sans-bold"), canvas.theme.ink, row.w - 8, midleft=row.midleft
        )

    def _draw_tile(self, canvas: Canvas, tile: Rect, index: int) -> None:
        theme, path = canvas.theme, self.files[index]
        canvas.pressable(tile, Accept(index), theme.page, theme.edge)
        if index == self.chosen:
            canvas.box(tile, None, theme.accent, width=3)
        area = tile.inflate(-canvas.px(20), -canvas.px(16))
        small, bold = canvas.font(13), canvas.font(15, "sans-bold")
        details, title = (
            take_bottom(area, small.height),
            take_bottom(area, bold.height, canvas.px(4)),
        )
        look = (max(8, area.w), max(8, area.h)), theme, canvas.settings.lang
        if self.thumbnails is None or self.thumbnails.look != look:
            self.thumbnails = Thumbnails(self.session.overrides, *look)
        thumbnail = self.thumbnails.get(path)
        if thumbnail and thumbnail.image:
            canvas.stamp(thumbnail.image, center=area.center)
            details.w -= canvas.text(
                thumbnail.caption, small, theme.muted, midright=details.midright
            ).w
        elif thumbnail:
            canvas.paragraph(thumbnail.caption, small, theme.alarm, area)
        canvas.text(
            (thumbnail and thumbnail.title) or path.stem,
            bold,
            theme.ink,
            title.w,
            midleft=title.midleft,
        )
        place = path.relative_to(self.folder).as_posix()
        canvas.text(place, small, theme.muted, details.w - canvas.px(6), midleft=details.midleft)
