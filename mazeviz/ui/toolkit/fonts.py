"""Measuring, wrapping and rendering text. pygame has no font fallback, so Chinese is split off."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from mazeviz.bundled import FONTS
from mazeviz.ui.toolkit.theme import Colour
from mazeviz.wording.scripts import script_runs, wrap_lines

# Glyphs land on whole pixels, which spaces small text unevenly. So draw large, and shrink.
_OVERSAMPLE = 3
_LINE_HEIGHT = 1.4
_BASELINE = 1.06  # puts the middle of a capital at the middle of the line
_LONGEST = 600  # characters: more than any window can show on a line
_WORD = re.compile(r"[0-9] *|[^ 0-9]+ *| +")


class Font(NamedTuple):
    face: str
    size: int  # pixels

    @property
    def height(self) -> int:
        return round(self.size * _LINE_HEIGHT)


@lru_cache(maxsize=32)  # each holds its glyphs, which come to a megabyte or more
def _loaded(face: str, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(FONTS / f"{face}.ttf", size * _OVERSAMPLE)


def forget_fonts() -> None:
    """Call before pygame quits: a font used after that crashes the process."""
    _loaded.cache_clear()


def _runs(text: str, font: Font) -> Iterator[tuple[str, pygame.font.Font]]:
    drawable = re.sub("[\U00010000-\U0010ffff]", "\ufffd", text)
    for run, face in script_runs(drawable, font.face):
        yield run, _loaded(face, font.size)


def _words(text: str) -> list[str]:
    """Sentences change at every step but their words and digits recur, so those are cached."""
    return _WORD.findall(text[:_LONGEST])


@lru_cache(maxsize=8192)
def _fine_width(word: str, font: Font) -> int:
    return sum(face.size(run)[0] for run, face in _runs(word, font))


@lru_cache(maxsize=8192)
def width_of(text: str, font: Font) -> int:
    return -(-sum(_fine_width(word, font) for word in _words(text)) // _OVERSAMPLE)


@lru_cache(maxsize=512)
def render(text: str, font: Font, colour: Colour) -> Surface:
    line, left = Surface((max(1, width_of(text, font)), font.height), pygame.SRCALPHA), 0
    for word in _words(text):
        image = _render_word(word, font, colour, left % _OVERSAMPLE)
        line.blit(image, (left // _OVERSAMPLE, 0), special_flags=pygame.BLEND_RGBA_MAX)
        left += _fine_width(word, font)
    return line


@lru_cache(maxsize=2048)
def _render_word(text: str, font: Font, colour: Colour, left: int) -> Surface:
    size = max(1, -(-(left + _fine_width(text, font)) // _OVERSAMPLE)), font.height
    large = Surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*colour, 0))
    baseline = round(font.size * _BASELINE) * _OVERSAMPLE
    for run, face in _runs(text, font):
        if advance := face.size(run)[0]:
            glyphs = face.render(run, True, colour)
            top = baseline - face.get_ascent()
            # Chinese has one weight here; a second strike beside the first makes the bold.
            thick = "bold" in font.face and face is not _loaded(font.face, font.size)
            extra_strikes = max(1, font.size // 12) if thick else 0
            for shift in range(1 + extra_strikes):
                large.blit(glyphs, (left + shift, top), special_flags=pygame.BLEND_RGBA_MAX)
            left += advance
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=1024)
def shortened(text: str, font: Font, width: int) -> str:
    text = text[:_LONGEST]
    if width_of(text, font) <= width:
        return text
    fits, too_long = 0, len(text)
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if width_of(text[:middle] + "…", font) <= width:
            fits = middle
        else:
            too_long = middle
    return text[:fits].rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, font: Font, width: int) -> tuple[str, ...]:
    return tuple(wrap_lines(text, lambda line: width_of(line, font) <= width))
