"""The system's window, in the same way on every system.

It is measured in points, and so is the pointer. A frame is drawn in pixels, of which a HiDPI screen
has more. `set_mode` cannot ask for those, so this uses SDL's window object and a renderer.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture, Window

from mazeviz.ui.toolkit.layout import DESIGNED, SMALLEST
from mazeviz.wording import Message, say

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # Windows then counts in points, as macOS does
    "SDL_IME_SHOW_UI": "1",  # or a Chinese input method has no list of candidates
}
_HIGH_DPI = "allow_high_dpi" if getattr(pygame, "IS_CE", False) else "allow_highdpi"
_TITLE_BAR_AND_DOCK = 80


class NoScreen(RuntimeError):
    pass


class Display:
    forced_density: float | None = None  # for tests, which have no HiDPI screen

    def __init__(self, icon: Surface) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            with _quiet_libraries():
                pygame.display.init()  # pygame.init() would start the sound too, which is slow
            # With no screen SDL quietly picks a driver that shows nothing. One named is respected.
            unseen = pygame.display.get_driver() in _UNSEEN_DRIVERS
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error
            flags: dict[str, Any] = {"resizable": True, _HIGH_DPI: True}
            self._window = Window("mazeviz", _opening_size(), **flags)
            self._window.set_icon(icon)
            self._renderer = Renderer(self._window)
        except RuntimeError:  # which both pygame.error and the error of pygame._sdl2 are
            raise NoScreen(say(Message("error.no-screen"))) from None
        pygame.key.stop_text_input()  # or an input method swallows the letters, and then Space
        self.frame = Surface((1, 1), depth=32)
        self._texture: Texture | None = None
        self._is_full_screen = False
        self._caret: Rect | None = None

    @property
    def density(self) -> float:
        return self.forced_density or self._renderer.get_viewport().w / max(1, self._points[0])

    @property
    def _points(self) -> tuple[int, int]:
        width, height = self._window.size
        return width, height

    def begin_frame(self) -> Surface:
        """To draw on, in the screen's own pixels."""
        size = self._renderer.get_viewport().size
        if self.forced_density:
            size = round(size[0] * self.forced_density), round(size[1] * self.forced_density)
        size = max(1, size[0]), max(1, size[1])
        if self._texture is None or size != self.frame.get_size():
            self.frame = Surface(size, depth=32)
            self._texture = Texture(self._renderer, size, streaming=True)
        return self.frame

    def show_frame(self) -> None:
        assert self._texture
        self._texture.update(self.frame)
        self._texture.draw()
        self._renderer.present()

    def set_title(self, title: str) -> None:
        if self._window.title != title:
            self._window.title = title

    def set_full_screen(self, wanted: bool) -> None:
        """At the desktop's own size: a changed video mode goes blank when it loses the focus."""
        if wanted and not self._is_full_screen:
            self._window.set_fullscreen(True)
        elif self._is_full_screen and not wanted:
            self._window.set_windowed()
        self._is_full_screen = wanted

    def set_caret(self, caret: Rect | None) -> None:
        """Text input is on only while there is one. macOS ignores a place that is set sooner."""
        if caret is None and self._caret is not None:
            pygame.key.stop_text_input()
        elif caret is not None and caret != self._caret:
            if self._caret is None:
                pygame.key.start_text_input()
            pygame.key.set_text_input_rect(caret)
        self._caret = caret

    def close(self) -> None:
        del self._texture, self._renderer  # each must go before what it was made from
        self._window.destroy()


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    room = height - _TITLE_BAR_AND_DOCK
    room = max(room, SMALLEST[1]) if height >= SMALLEST[1] else room
    return min(DESIGNED[0], width), min(DESIGNED[1], room)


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
