"""The overlay that shows a folder as thumbnails, and leads to other folders."""

from contextlib import suppress
from pathlib import Path

from pygame import Rect

from mazeviz.bundled import LESSONS
from mazeviz.formats.finding import list_mazes, list_subfolders
from mazeviz.ui.app.maze_folder import MazeFolder
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Accept, Command, Do, Move, OnSheet, OpenIndex, OpenPath, TurnPage
from mazeviz.ui.keys import hint_for
from mazeviz.ui.modes.thumbnails import Thumbnails
from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom, take_left, take_right, take_top
from mazeviz.wording import InputError, Message


class Browse(Mode):
    overlay = True

    def __init__(self, session: Session, folder: MazeFolder | None) -> None:
        super().__init__(session)
        self._enter(folder.path if folder else LESSONS, folder)
        self.columns, self.rows = 1, 1  # as last drawn
        self.thumbnails: Thumbnails | None = None

    @property
    def visible(self) -> range:
        first = self.top_row * self.columns
        return range(first, min(len(self.tiles), first + self.rows * self.columns))

    def _enter(self, path: Path, known: MazeFolder | None = None) -> None:
        """`known` is the window's own folder, whose files may lie in subfolders too."""
        files = known.files if known else list_mazes(path, deep=False)
        subfolders: list[Path] = []
        with suppress(InputError):  # a file can be readable in a folder that is not
            subfolders = list_subfolders(path)
        self.folder, self.known, self.subfolders = path, known, subfolders
        self.tiles = [*subfolders, *files]
        self.chosen, self.top_row = len(subfolders) + known.index if known else 0, 0

    def _take(self, index: int) -> None:
        if index < len(self.subfolders):
            self._enter(self.tiles[index])
        elif self.known:
            self.close(OpenIndex(index - len(self.subfolders)))
        else:
            self.close(OpenPath(self.tiles[index]))

    def handle(self, command: Command) -> bool:
        match command:
            case Move(down, right):
                self._choose(self.chosen + down * self.columns + right)
            case TurnPage(direction):
                self._choose(self.chosen + direction * self.rows * self.columns)
            case Do.FIRST | Do.LAST:
                self._choose(0 if command is Do.FIRST else len(self.tiles))
            case OnSheet(gesture) if gesture.phase == "wheel":
                last_top = max(0, (len(self.tiles) - 1) // self.columns - self.rows + 1)
                self.top_row = max(0, min(last_top, self.top_row - gesture.moved[1]))
                self._choose(max(self.visible.start, min(self.visible.stop - 1, self.chosen)))
            case Accept(index) if (index or 0) < len(self.tiles):
                self._take(self.chosen if index is None else index)
            case Do.FOLDER_UP:
                left = self.folder.resolve()
                self._enter(left.parent)
                self._choose(self.tiles.index(left) if left in self.tiles else 0)
            case Do.LESSONS:
                self._enter(LESSONS)
            case Do.BROWSE:
                self.close()
            case _:
                return False
        return True

    def tick(self, seconds: float) -> bool:
        paths = [self.tiles[index] for index in self.visible if index >= len(self.subfolders)]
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
        if not self.tiles:
            empty = Message("browse.empty")
            canvas.text(empty, canvas.font(16), canvas.theme.muted, area.w, center=area.center)
        if len(self.tiles) > len(self.visible):
            top, length = (
                area.h * count // len(self.tiles)
                for count in (self.visible.start, len(self.visible))
            )
            thumb = Rect(area.right + canvas.px(9), area.top + top, canvas.px(6), max(12, length))
            canvas.box(thumb, canvas.theme.muted, radius=3)

    def _choose(self, index: int) -> None:
        self.chosen = max(0, min(len(self.tiles) - 1, index))

    def _draw_heading(self, canvas: Canvas, row: Rect) -> None:
        close = Message("button.close")
        button = take_right(row, canvas.button_width(close, "Esc"), canvas.px(16))
        canvas.button(button, close, Do.LEAVE, "Esc")
        lessons, up = Message("browse.lessons"), Message("browse.up")
        for label, command, take in (
            (lessons, Do.LESSONS, take_right),
            (up, Do.FOLDER_UP, take_left),
        ):
            hint = hint_for(command)
            place = take(row, canvas.button_width(label, hint), canvas.px(16))
            canvas.button(place, label, command, hint)
        count = Message(
            "browse.count", at=min(self.chosen + 1, len(self.tiles)), total=len(self.tiles)
        )
        row.w -= canvas.text(count, canvas.font(14), canvas.theme.muted, midright=row.midright).w
        folder = self.folder.resolve()
        name = lessons if folder == LESSONS else folder.name or str(folder)
        canvas.text(
            name, canvas.font(20, "sans-bold"), canvas.theme.ink, row.w - 8, midleft=row.midleft
        )

    def _draw_tile(self, canvas: Canvas, tile: Rect, index: int) -> None:
        theme, path = canvas.theme, self.tiles[index]
        canvas.pressable(tile, Accept(index), theme.page, theme.edge)
        if index == self.chosen:
            canvas.box(tile, None, theme.accent, width=3)
        area = tile.inflate(-canvas.px(20), -canvas.px(16))
        small, bold = canvas.font(13), canvas.font(15, "sans-bold")
        details, title = (
            take_bottom(area, small.height),
            take_bottom(area, bold.height, canvas.px(4)),
        )
        if index < len(self.subfolders):
            canvas.stamp(shapes.icon("folder", area.h * 3 // 5, theme.link), center=area.center)
            canvas.text(path.name or str(path), bold, theme.ink, title.w, midleft=title.midleft)
            canvas.text(Message("browse.folder"), small, theme.muted, midleft=details.midleft)
            return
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
