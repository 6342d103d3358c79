"""The clipboard's text, from pygame or pygame-ce."""

import sys

import pygame
import pygame.scrap


def clipboard_text() -> str:
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):  # pygame-ce
            return str(get_text())
        pygame.scrap.init()
        data = pygame.scrap.get("text/plain;charset=utf-8") or b""
    except (pygame.error, UnicodeDecodeError):
        return ""
    # On Windows pygame answers that type with the system's own UTF-16, and its terminator.
    encoding = "utf-16-le" if sys.platform == "win32" else "utf-8"
    return data.decode(encoding, "replace").partition("\0")[0]
