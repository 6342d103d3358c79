"""The real window and its loop."""

import os
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame.event import Event

from mazeviz.model.maze import Maze
from mazeviz.runs import Algo
from mazeviz.ui.app.open_maze import OpenMaze
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.app.remembered import remembered
from mazeviz.ui.app.runs import Runs
from mazeviz.ui.app.session import Session
from mazeviz.ui.controller import Controller
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.modes.watch import RECORDING_SECONDS
from mazeviz.ui.snapshot import draw_fitted
from mazeviz.ui.toolkit.fonts import forget_fonts
from mazeviz.ui.toolkit.layout import DESIGNED, SMALLEST
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.ui.toolkit.theme import LIGHT
from mazeviz.wording import Message, say, system_language

_FRAME_SECONDS = 1 / 60
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.VIDEORESIZE)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoScreen(RuntimeError):
    pass


def show_maze(maze: Maze, algo: Algo) -> None:
    run_window(Session(OpenMaze("maze", maze), Runs(algo), Settings(system_language())), Opening())


def run_window(session: Session, opening: Opening, flagged: Collection[str] = ()) -> None:
    """`flagged` names the settings that the command line gave."""
    try:
        window = Window()
        with remembered(session.settings, flagged):
            window.run(Controller(session, opening))
    finally:
        session.runs.close()
        forget_fonts()
        pygame.quit()


class Window:
    def __init__(self) -> None:
        try:
            with _quiet_libraries():
                pygame.display.init()  # pygame.init() would start the sound too, which is slow
            # With no screen SDL quietly picks a driver that shows nothing. One named is respected.
            unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error
            width, height = pygame.display.get_desktop_sizes()[0]
            self._windowed_size = (
                max(SMALLEST[0], min(DESIGNED[0], width)),
                max(SMALLEST[1], min(DESIGNED[1], height - 80)),
            )
            pygame.display.set_icon(token("current", 64, LIGHT))
            pygame.display.set_caption("mazeviz")
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        except pygame.error:
            raise NoScreen(say(Message("error.no-screen"))) from None
        pygame.key.stop_text_input()  # or an input method swallows the letters, and then Space
        self._full_screen = self._typing = False
        self._title = ""
        self._magnified = 1.0

    def run(self, controller: Controller) -> None:
        last = time.perf_counter()
        while controller.running:
            now = time.perf_counter()
            controller.tick(now - last)
            last, is_recording = now, time.perf_counter() - now >= RECORDING_SECONDS
            self.frame(controller)
            if not is_recording:
                time.sleep(max(0.0, now + _FRAME_SECONDS - time.perf_counter()))

    def frame(self, controller: Controller) -> None:
        """Take the waiting events, and draw if something has changed."""
        for event in pygame.event.get():
            controller.changed |= event.type in _EXPOSURES
            controller.feed(self._in_frame_pixels(event))
        if controller.input.held_key and not pygame.key.get_pressed()[controller.input.held_key]:
            controller.input.held_key = None
        if controller.running and controller.needs_drawing:
            self._follow(controller)
            self._draw(controller)
            if self._title != controller.title:
                self._title = controller.title
                pygame.display.set_caption(self._title)

    def _follow(self, controller: Controller) -> None:
        if self._typing != (controller.session.modes.top.caret is not None):
            self._typing = not self._typing
            if self._typing:
                width, height = pygame.display.get_window_size()
                pygame.key.set_text_input_rect(pygame.Rect(width // 4, height // 2, width // 2, 40))
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
        if self._full_screen != controller.session.settings.full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self._windowed_size = pygame.display.get_window_size()
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            else:
                pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
            if not self._typing:
                pygame.key.stop_text_input()

    def _draw(self, controller: Controller) -> None:
        screen = pygame.display.get_surface()
        assert screen is not None
        self._magnified = draw_fitted(screen, controller.draw)
        pygame.display.flip()

    def _in_frame_pixels(self, event: Event) -> Event:
        if self._magnified == 1 or not hasattr(event, "pos"):
            return event
        position = tuple(round(part * self._magnified) for part in event.pos)
        return Event(event.type, event.dict | {"pos": position})


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """Looking for a screen makes Wayland's library complain straight to standard error."""
    if sys.platform != "linux":
        yield
        return
    saved = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
