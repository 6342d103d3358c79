"""What the modes share, and the interface that each of them offers."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from mazeviz.formats.loading import NO_OVERRIDES
from mazeviz.formats.reading import Overrides
from mazeviz.model.maze import Maze
from mazeviz.ui.app.maze_folder import MazeFolder, folder_at
from mazeviz.ui.app.mode_stack import ModeStack
from mazeviz.ui.app.open_maze import OpenMaze
from mazeviz.ui.app.playback import Playback
from mazeviz.ui.app.runs import Runs
from mazeviz.ui.commands import Command
from mazeviz.ui.grid.camera import Camera
from mazeviz.ui.keys import Section
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.wording import Message

NOTICE_SECONDS = 6.0


class Session:
    """It keeps three things in step: the folder, the maze that is open, and the runs on it."""

    def __init__(
        self,
        first: Path | OpenMaze,
        runs: Runs,
        settings: Settings,
        overrides: Overrides = NO_OVERRIDES,
    ) -> None:
        self.runs, self.settings = runs, settings
        self.overrides = overrides.for_any_maze()
        self.playback, self.camera = Playback(), Camera()
        self.modes: ModeStack[Mode] = ModeStack()
        self.pending: list[Command] = []  # issued by modes, and handled next
        self.notice: Message | None = None
        self.notice_left = 0.0
        self.folder: MazeFolder | None = None
        self._own_overrides: dict[Path, Overrides] = {}  # for the file that was named with them
        if isinstance(first, Path):
            self.folder = folder_at(first)
            self._own_overrides[self.folder.current] = overrides
            first = OpenMaze.from_file(self.folder.current, overrides)
        self.open(first)

    def open(self, opened: OpenMaze) -> None:
        self.opened = opened
        self.runs.start_on_new_maze(opened.maze)

    def read(self, folder: MazeFolder) -> OpenMaze:
        """The folder's current file. Nothing here changes, so another thread may call it."""
        file = folder.current
        return OpenMaze.from_file(file, self._own_overrides.get(file, self.overrides))

    def open_from(self, folder: MazeFolder, opened: OpenMaze) -> None:
        self.folder = folder
        self.open(opened)

    def reload(self) -> None:
        if self.opened.reload():
            self.runs.start_on(self.opened.maze)

    def read_again(self, overrides: Overrides) -> None:
        """With another legend, which the file keeps while the window is open. It may raise."""
        opened = self.opened
        opened.read_with(overrides)
        opened.overrides, opened.maze = overrides, None
        if opened.file:
            self._own_overrides[opened.file] = overrides
        self.reload()

    def show_version(self, maze: Maze) -> None:
        """Search an edited version of the open maze."""
        self.opened.maze = maze
        self.runs.start_on(maze)

    def follow_own_maze(self) -> None:
        """A student who edits the maze in their program gets a run on the new one."""
        run = self.runs.main
        if run and run.trace.maze is not self.opened.maze:
            self.runs.own_maze = run.trace.maze
            self.show_version(run.trace.maze)

    def saved_as(self, file: Path) -> None:
        self.opened.saved_as(file)
        self._own_overrides[file] = self.opened.overrides
        self.folder = folder_at(file, self.folder)

    def tell(self, notice: Message) -> None:
        self.notice, self.notice_left = notice, NOTICE_SECONDS


class Status(NamedTuple):
    """Where a mode is, for the window's title and for the name of a saved frame."""

    searches: str
    step: int
    steps: int


class Mode:
    keys: Section = "overlay"  # its section of the key table
    overlay = False  # drawn over the mode below, which gets no commands meanwhile

    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def caret(self) -> Rect | None:
        """Where text is being typed, if it is."""
        return None

    def handle(self, command: Command) -> bool:
        """Act on `command`. False hands it on to the commands that all modes share."""
        return False

    def restart(self) -> None:
        """The runs have been replaced."""

    def tick(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def status(self) -> Status:
        playback = self.session.playback
        return Status(self.session.runs.name, playback.position, playback.length)

    def close(self, then: Command | None = None) -> None:
        self.session.modes.close(self)
        if then:
            self.session.pending.append(then)

    def opened(self) -> None:
        """It has been put on the stack, and any mode that it replaces has closed."""

    def closed(self) -> None:
        """It has been taken off the stack."""
