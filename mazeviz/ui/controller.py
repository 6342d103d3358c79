"""The window without a screen: events in, time passing, and a frame out."""

from pygame import Rect, Surface
from pygame.event import Event

from mazeviz.ui.actions import act_on_camera, act_on_maze, act_on_window, open_mode
from mazeviz.ui.app.playback import Opening, Playback
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Command, Do, OnGrid, OpenPath
from mazeviz.ui.input import Input
from mazeviz.ui.modes.compare import Compare
from mazeviz.ui.modes.quiz import Quiz
from mazeviz.ui.modes.watch import Watch
from mazeviz.ui.snapshot import save_frame
from mazeviz.ui.toolkit.canvas import NO_HOVER, Canvas, Parts
from mazeviz.ui.toolkit.layout import DESIGNED
from mazeviz.wording import InputError, printable


class Controller:
    def __init__(self, session: Session, opening: Opening) -> None:
        self.session, runs = session, session.runs
        session.modes.open(Watch(session))
        if runs.rival:
            session.modes.open(Compare(session))
        session.playback = Playback(opening.speed, opening.play, opening.step)
        if opening.quiz and not runs.rival:
            if runs.main and opening.step and not runs.own_search:
                session.playback.follow(len(runs.main.finish()), 0, complete=True)
            session.modes.open(Quiz(session))
        self._size = DESIGNED  # of the last frame
        self.input = Input()
        self.changed = True
        self._revision = runs.revision
        self._drawn_hover = NO_HOVER
        self._scene: object = None
        self._asked_about: object = None
        self.parts: Parts = {}  # of the last frame, for the next to reuse
        self.tick(0)

    @property
    def running(self) -> bool:
        return bool(self.session.modes)

    @property
    def needs_drawing(self) -> bool:
        return self.changed or self.input.hover != self._drawn_hover

    @property
    def title(self) -> str:
        name = self.session.opened.name(self.session.settings.lang)[:200]
        searches, step, steps = self.session.modes.main.status()
        return printable(f"mazeviz · {name} · {searches} · step {step}/{steps}")

    def feed(self, event: Event) -> None:
        if self.running and (command := self.input.translate(event, self.session.modes.top.keys)):
            self.handle(command)

    def handle(self, command: Command) -> None:
        if not isinstance(command, OnGrid) or command.gesture.phase == "press":
            self.session.notice = self.session.notice if command is Do.LEAVE else None
        self.session.pending.append(command)
        self._settle()

    def tick(self, seconds: float) -> None:
        session = self.session
        if command := self.input.repeat(seconds):
            self.handle(command)
        if self.running:
            watcher = session.opened.watcher
            if watcher and not session.modes.top.overlay and watcher.changed(seconds):
                session.pending.append(Do.RELOAD)
            session.runs.rerun_if_edited(seconds)
            session.runs.tidy()
            session.follow_own_maze()
            self.changed |= session.modes.top.tick(seconds)
        if session.notice:
            session.notice_left -= seconds
            if session.notice_left <= 0:
                session.notice, self.changed = None, True
        self._settle()

    def draw(self, surface: Surface) -> None:
        modes, last_parts, self.parts = self.session.modes, self.parts, {}
        self._drawn_hover, self._size = self.input.hover, surface.get_size()
        for mode in modes.visible:
            hover = self._drawn_hover if mode is modes.top else NO_HOVER
            canvas = Canvas(surface, self.session.settings, hover, last_parts=last_parts)
            mode.draw(canvas)
            self.parts |= canvas.parts
        self._draw_notice(canvas)
        self.input.hotspots, self.changed = canvas.hotspots, False

    def _settle(self) -> None:
        """Handle the waiting commands, and start over if they replaced the run."""
        session = self.session
        while self.running:
            if session.runs.revision != self._revision:
                self._revision, self.changed = session.runs.revision, True
                session.playback.rewind()
                session.modes.main.restart()
                session.modes.main.tick(0)
            self._ask_for_legend()
            self._leave_old_scene()
            if not session.pending:
                return
            self.changed = True
            try:
                self._dispatch(session.pending.pop(0))
            except InputError as error:
                session.tell(error.message)

    def _ask_for_legend(self) -> None:
        """Once for each file that is opened, so that Esc can decline."""
        opened = self.session.opened
        if opened is not self._asked_about and self.session.modes.top.keys == "watch":
            self._asked_about = opened
            self.session.pending += [Do.SYMBOLS] if opened.needs_legend else []

    def _leave_old_scene(self) -> None:
        """A click can arrive before the next frame. It must not land on what has just gone."""
        maze = self.session.opened.maze
        scene = self.session.modes.top, maze and maze.cost.shape
        if scene != self._scene:
            self._scene, self.changed = scene, True
            self.input.forget_hotspots()

    def _dispatch(self, command: Command) -> None:
        if command is Do.SAVE_FRAME:
            save_frame(self.session, self._size)
            return
        if command is Do.QUIT or isinstance(command, OpenPath):  # whatever covers the window
            self.session.modes.close_overlays()
        top = self.session.modes.top
        if not top.handle(command) and not act_on_window(self.session, command) and not top.overlay:
            act_on_maze(self.session, command)
            open_mode(self.session, command)
            act_on_camera(self.session.camera, command)

    def _draw_notice(self, canvas: Canvas) -> None:
        if self.session.notice:
            font, screen = canvas.font(16), canvas.surface.get_rect()
            lines = canvas.wrap(self.session.notice, font, screen.w * 2 // 3)[:5]
            area = Rect(
                0, 0, max(canvas.width(line, font) for line in lines) + 2, len(lines) * font.height
            )
            area.midtop = screen.centerx, canvas.px(92)
            canvas.box(area.inflate(canvas.px(36), canvas.px(22)), canvas.theme.ink, radius=10)
            canvas.paragraph("\n".join(lines), font, canvas.theme.card, area)
