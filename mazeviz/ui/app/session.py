"""What the modes share, and the interface that each of them offers."""

from __future__ import annotations

from dataclasses import dataclass, field

from mazeviz.ui.app.desk import Desk
from mazeviz.ui.app.playback import Playback
from mazeviz.ui.commands import Command
from mazeviz.ui.grid.camera import Camera
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.wording import Message

NOTICE_SECONDS = 6.0


@dataclass
class Session:
    desk: Desk
    settings: Settings
    playback: Playback = field(default_factory=Playback)
    camera: Camera = field(default_factory=Camera)
    modes: list[Mode] = field(default_factory=list)  # the last is on top; none left ends the window
    pending: list[Command] = field(default_factory=list)  # issued by modes, handled next
    notice: Message | None = None
    notice_left: float = 0.0

    def tell(self, notice: Message) -> None:
        self.notice, self.notice_left = notice, NOTICE_SECONDS


class Mode:
    keys = "overlay"  # its section of the key table
    overlay = False  # drawn over the mode below, which gets no commands meanwhile
    typing = False

    def __init__(self, session: Session) -> None:
        self.session = session

    def handle(self, command: Command) -> bool:
        """Act on `command`. False hands it on to the commands that all modes share."""
        return False

    def restart(self) -> None:
        """The desk has replaced its run."""

    def tick(self, seconds: float) -> bool:
        """Let time pass. True if the picture has changed."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def status(self) -> str:
        """The end of the window's title."""
        return ""

    def close(self, then: Command | None = None) -> None:
        self.session.modes.remove(self)
        self.session.pending += [then] if then else []
