"""The clipboard's text, in pygame or pygame-ce."""

import sys

import pygame
import pygame.scrap

_TYPE = "text/plain;charset=utf-8"
# On Windows pygame takes that type for the system's own UTF-16, with its terminator.
_ENCODING, _END = ("utf-16-le", "\0") if sys.platform == "win32" else ("utf-8", "")


def clipboard_text() -> str:
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):  # pygame-ce
            return str(get_text())
        _init_scrap()
        data = pygame.scrap.get(_TYPE) or b""
    except (pygame.error, UnicodeDecodeError):
        return ""
    return data.decode(_ENCODING, "replace").partition("\0")[0]


def copy_text(text: str) -> bool:
    """False if the system would not take it."""
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            _init_scrap()
            pygame.scrap.put(_TYPE, (text + _END).encode(_ENCODING, "replace"))
    except pygame.error:
        return False
    return True


def _init_scrap() -> None:
    """On Windows pygame's clipboard belongs to the window of `set_mode`, which ours is not."""
    if sys.platform == "win32" and pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
    pygame.scrap.init()
