"""The real window's loop."""

import time
from collections.abc import Collection
from contextlib import ExitStack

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
from mazeviz.ui.display import Display
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.modes.watch import RECORDING_SECONDS
from mazeviz.ui.snapshot import draw_fitted
from mazeviz.ui.toolkit.fonts import forget_fonts
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.ui.toolkit.theme import LIGHT
from mazeviz.wording import system_language

_FRAME_SECONDS = 1 / 60
_EXPOSURES = (
    pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWRESTORED,
)  # fmt: skip


def show_maze(maze: Maze, algo: Algo) -> None:
    run_window(Session(OpenMaze("maze", maze), Runs(algo), Settings(system_language())), Opening())


def run_window(session: Session, opening: Opening, flagged: Collection[str] = ()) -> None:
    """`flagged` names the settings that the command line gave."""
    with ExitStack() as stack:
        for tidy in (pygame.quit, forget_fonts, session.runs.close):
            stack.callback(tidy)
        window = Window()
        stack.callback(window.display.close)
        with remembered(session.settings, flagged):
            window.run(Controller(session, opening))


class Window:
    def __init__(self) -> None:
        self.display = Display(token("current", 64, LIGHT))
        self._pixels_a_point = 1.0  # of the last frame, which in a small window is shrunk to fit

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
            self._draw(controller)

    def _draw(self, controller: Controller) -> None:
        display, settings = self.display, controller.session.settings
        display.set_full_screen(settings.full_screen)
        frame, settings.density = display.begin_frame(), display.density
        shrunk = draw_fitted(frame, controller.draw, settings.density)
        self._pixels_a_point = settings.density * shrunk
        display.show_frame()
        display.set_title(controller.title)
        caret = controller.session.modes.top.caret
        in_points = (
            None if caret is None else [round(each / self._pixels_a_point) for each in caret]
        )
        display.set_caret(pygame.Rect(in_points) if in_points else None)

    def _in_frame_pixels(self, event: Event) -> Event:
        if self._pixels_a_point == 1 or not hasattr(event, "pos"):
            return event
        position = tuple(round(part * self._pixels_a_point) for part in event.pos)
        return Event(event.type, event.dict | {"pos": position})
