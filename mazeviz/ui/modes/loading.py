"""Opening a file. A large one is read on a thread, behind an overlay that shows the time going."""

from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from pygame import Rect

from mazeviz.ui.app.maze_folder import MazeFolder
from mazeviz.ui.app.open_maze import OpenMaze
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Command, Do, OnSheet
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom
from mazeviz.wording import Message

_LARGE = 150_000  # bytes


def open_file(session: Session, folder: MazeFolder) -> None:
    """The folder's current one."""
    with suppress(OSError):  # reading it will say what is wrong
        if folder.current.stat().st_size > _LARGE:
            session.modes.open(Loading(session, folder))
            return
    session.open_from(folder, session.read(folder))


class Loading(Mode):
    overlay = True

    def __init__(self, session: Session, folder: MazeFolder) -> None:
        super().__init__(session)
        self.keys = session.modes.main.keys
        self.folder, self.seconds = folder, 0.0
        self.typed_ahead: list[Command] = []
        self._opened: Future[OpenMaze] = Future()
        # A daemon, unlike an executor's thread, does not hold up quitting.
        Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        try:
            opened = self.session.read(self.folder)
            if opened.maze:
                opened.maze.neighbors(opened.maze.start)  # which builds the tables for a search
            self._opened.set_result(opened)
        except Exception as error:
            self._opened.set_exception(error)

    def handle(self, command: Command) -> bool:
        if command in (Do.LEAVE, Do.QUIT):
            return False
        self.typed_ahead += [] if isinstance(command, OnSheet) else [command]
        return True

    def tick(self, seconds: float) -> bool:
        self.seconds += seconds
        if self._opened.done():
            self.close()
            self.session.open_from(self.folder, self._opened.result())
            self.session.pending += self.typed_ahead
        return True

    def draw(self, canvas: Canvas) -> None:
        """No reader knows how far it has got, so the bar only shows that it is working."""
        canvas.shield()
        theme, sheet = canvas.theme, Rect(0, 0, canvas.px(520), canvas.px(96))
        sheet.center = canvas.surface.get_rect().center
        area = canvas.sheet(sheet)
        canvas.box(sheet, None, theme.muted, 11)
        track = take_bottom(area, canvas.px(8))
        words = Message(
            "notice.loading", file=self.folder.current.name, seconds=f"{self.seconds:.1f}"
        )
        canvas.text(words, canvas.font(17), theme.ink, area.w, topleft=area.topleft)
        canvas.box(track, theme.edge, radius=4)
        left = track.left + round(0.75 * track.w * (1 - abs(self.seconds % 2 - 1)))
        canvas.box(Rect(left, track.top, track.w // 4, track.h), theme.accent, radius=4)
