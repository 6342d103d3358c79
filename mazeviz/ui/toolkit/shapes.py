"""Smooth shapes. pygame's own have jagged edges, so each is drawn large once and shrunk."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from mazeviz.ui.toolkit.theme import Colour

Spot = tuple[float, float]
Polygon = tuple[Spot, ...]  # corners in a unit square

_LARGE = 10_000  # pixels


def _bar(left: float, right: float) -> Polygon:
    return (left, 0.08), (right, 0.08), (right, 0.92), (left, 0.92)


def _mirrored(polygons: tuple[Polygon, ...]) -> tuple[Polygon, ...]:
    return tuple(tuple((1 - x, y) for x, y in polygon) for polygon in polygons)


_NEXT: tuple[Polygon, ...] = (((0.18, 0.08), (0.88, 0.5), (0.18, 0.92)),)
_LAST = (((0.05, 0.08), (0.75, 0.5), (0.05, 0.92)), _bar(0.76, 0.94))
_NEXT_CELL = (((0, 0.14), (0.5, 0.5), (0, 0.86)), ((0.5, 0.14), (1, 0.5), (0.5, 0.86)))
ICONS: dict[str, tuple[Polygon, ...]] = {
    "next": _NEXT,
    "previous": _mirrored(_NEXT),
    "last": _LAST,
    "first": _mirrored(_LAST),
    "next-cell": _NEXT_CELL,
    "previous-cell": _mirrored(_NEXT_CELL),
    "play": (((0.18, 0.02), (1, 0.5), (0.18, 0.98)),),
    "pause": (_bar(0.14, 0.4), _bar(0.6, 0.86)),
    "open": (((0, 0.22), (1, 0.22), (0.5, 0.85)),),
    "folder": (((0, 0.12), (0.38, 0.12), (0.48, 0.24), (1, 0.24), (1, 0.88), (0, 0.88)),),
    "diamond": (((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),),
    "cross": (
        ((0.14, 0), (1, 0.86), (0.86, 1), (0, 0.14)),
        ((0.86, 0), (1, 0.14), (0.14, 1), (0, 0.86)),
    ),
}


def _smooth(size: int, rim: Colour, draw: Callable[[Surface, int], object]) -> Surface:
    size = max(1, size)
    scale = 4 if size < 100 else 2
    large = Surface((size * scale, size * scale), pygame.SRCALPHA)
    large.fill((*rim, 0))  # clear pixels of the rim's colour leave no dark fringe
    draw(large, scale)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=256)
def rounded(
    size: int, radius: int, fill: Colour | None, border: Colour | None = None, width: float = 0
) -> Surface:
    """A rounded square, or a disc when the radius is half the size or more."""
    rim = border or fill or (0, 0, 0)

    def draw(large: Surface, scale: int) -> None:
        area, corner = large.get_rect(), radius * scale
        pygame.draw.rect(large, rim, area, border_radius=corner)
        if border:
            inset = round(width * scale)
            inside = fill or (*border, 0)
            area = area.inflate(-2 * inset, -2 * inset)
            pygame.draw.rect(large, inside, area, border_radius=max(0, corner - inset))

    return _smooth(size, rim, draw)


def disc(size: int, fill: Colour | None, border: Colour | None = None, width: float = 0) -> Surface:
    return rounded(size, size, fill, border, width)


@lru_cache(maxsize=128)
def icon(name: str, size: int, colour: Colour) -> Surface:
    def draw(large: Surface, scale: int) -> None:
        side = large.get_width() - 1
        for polygon in ICONS[name]:
            pygame.draw.polygon(large, colour, [(x * side, y * side) for x, y in polygon])

    return _smooth(size, colour, draw)


@lru_cache(maxsize=64)
def slant(size: int, gap: int, width: int, colour: Colour, *, rising: bool) -> Surface:
    """A diagonal across a square, stopping `gap` short of each corner on both axes."""

    def draw(large: Surface, scale: int) -> None:
        near, far, half = gap * scale, (size - gap) * scale, width * scale * 0.354
        corners = [(near - half, near + half), (near + half, near - half)]
        corners += [(far + half, far - half), (far - half, far + half)]
        pygame.draw.polygon(large, colour, corners)

    return pygame.transform.flip(_smooth(size, colour, draw), False, rising)


def draw_box(
    surface: Surface,
    rect: Rect,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    width: int,
) -> None:
    """A rounded rectangle of any size, from the four corners of one small cached square."""
    if min(rect.size) < 2:
        return
    radius = max(1, min(radius, rect.w // 2, rect.h // 2))
    across, down = rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0)
    if fill:
        fill_rect(surface, fill, across)
        for top in (rect.top, across.bottom):
            fill_rect(surface, fill, Rect(down.left, top, down.w, radius))
    if border:
        for top in (rect.top, rect.bottom - width):
            fill_rect(surface, border, Rect(down.left, top, down.w, width))
        for left in (rect.left, rect.right - width):
            fill_rect(surface, border, Rect(left, across.top, width, across.h))
    corners = rounded(2 * radius, radius, fill, border, width)
    for x, left in ((0, rect.left), (radius, rect.right - radius)):
        for y, top in ((0, rect.top), (radius, rect.bottom - radius)):
            surface.blit(corners, (left, top), (x, y, radius, radius))


def fill_rect(surface: Surface, colour: Colour, rect: Rect) -> None:
    # Surface.fill moves a rectangle that starts off the surface, where it should cut it.
    rect = rect.clip(surface.get_clip())
    if rect.w * rect.h < _LARGE or surface.get_bytesize() != 4:
        surface.fill(colour, rect)
    else:  # SDL's fill bypasses the processor's cache, which slows all that is then drawn on it
        pixels = pygame.surfarray.pixels2d(surface).T
        pixels[rect.top : rect.bottom, rect.left : rect.right] = surface.map_rgb(colour) % 2**32


@lru_cache(maxsize=16)
def faint(size: tuple[int, int], colour: Colour) -> Surface:
    """A nearly clear strip, for lines that should tint whatever they cross."""
    strip = Surface(size, pygame.SRCALPHA)
    strip.fill((*colour, 22))
    return strip


def draw_line(surface: Surface, colour: Colour, start: Spot, end: Spot, width: float = 1) -> None:
    """At any slope. A wide one is a polygon, with its long sides smoothed."""
    along = Vector2(end) - Vector2(start)
    if width <= 1 or not along:
        pygame.draw.aaline(surface, colour, start, end)
        return
    side = along.rotate(90).normalize() * (width - 1) / 2
    corners = [side + start, side + end, Vector2(end) - side, Vector2(start) - side]
    pygame.draw.aalines(surface, colour, True, corners)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in corners])
