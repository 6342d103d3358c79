"""One frame being drawn: the surface, the look, and the hotspots that its panels leave."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect, Surface

from mazeviz.model.cells import Cell
from mazeviz.trace.search_info import SearchInfo
from mazeviz.ui.commands import Command, Do, OnSheet, Point
from mazeviz.ui.toolkit import fonts, shapes
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.hotspots import Button, GestureArea, Hotspot, Pointed
from mazeviz.ui.toolkit.layout import scale_for
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.ui.toolkit.theme import THEMES, Colour, mix
from mazeviz.wording import Text, say

_TINIEST_TEXT = 13


class Hover(NamedTuple):
    button: Rect | None = None
    cell: Cell | None = None
    entry: Pointed | None = None

    def lights(self, search: SearchInfo, number: int, cell: Cell) -> bool:
        is_another = self.entry and self.entry.search is search and self.entry.number != number
        return cell == self.cell and not is_another


NO_HOVER = Hover()


class Part(NamedTuple):
    key: object
    image: Surface
    hotspots: list[Hotspot]


Parts = dict[tuple[int, ...], Part]  # by their place


class Canvas:
    def __init__(
        self,
        surface: Surface,
        settings: Settings,
        hover: Hover = NO_HOVER,
        *,
        interactive: bool = True,
        last_parts: Parts | None = None,
    ) -> None:
        self._last_parts = last_parts or {}
        self.parts: Parts = {}
        self.interactive = interactive  # false for a picture that is saved
        self.offers_lines = False  # whether the code's panel has the button for them
        self.surface = surface
        self.settings = settings
        self.theme = THEMES[settings.theme]
        self.scale = scale_for(surface.get_size(), settings.text_size, settings.density)
        self.text_scale = max(self.scale, 0.88 * settings.density)  # text shrinks less
        self.tiniest = self.points(_TINIEST_TEXT)  # that can be read at all
        self.hover = hover
        self.progress = 1.0  # of the motion into this picture, eased
        self.hotspots: list[Hotspot] = []
        self.smallest = max(self.tiniest, round(_TINIEST_TEXT * self.scale))

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def points(self, length: float) -> int:
        """A length that the eye needs, whatever the window's size."""
        return round(length * self.settings.density)

    def font(self, size: float, face: str = "sans") -> Font:
        return Font(face, max(self.tiniest, round(size * self.text_scale)))

    def say(self, text: Text) -> str:
        return say(text, self.settings.lang)

    def width(self, text: Text, font: Font) -> int:
        return fonts.width_of(self.say(text), font)

    def text(
        self, text: Text, font: Font, colour: Colour, most: int | None = None, **anchor: Point
    ) -> Rect:
        """Draw one line, at most `most` wide, placed by a Rect attribute such as `midleft`."""
        line = self.say(text)
        if most is not None:
            line = fonts.shortened(line, font, most)
        return self.stamp(fonts.render(line, font, colour), **anchor)

    def wrap(self, text: Text, font: Font, width: int) -> tuple[str, ...]:
        whole = "\n".join(map(say, text.split("\n"))) if isinstance(text, str) else self.say(text)
        return fonts.wrapped(whole, font, width)

    def fitting(self, text: Text, font: Font, area: Rect) -> Font:
        """`font`, or the largest smaller one at which `text` fits `area`."""
        while (
            font.size > self.smallest and len(self.wrap(text, font, area.w)) * font.height > area.h
        ):
            font = Font(font.face, font.size - 1)
        return font

    def paragraph(self, text: Text, font: Font, colour: Colour, area: Rect) -> int:
        """Draw wrapped text, cut short with an ellipsis if need be. Returns the height used."""
        lines = list(self.wrap(text, font, area.w))
        room = max(1, area.h // font.height)
        if len(lines) > room:
            lines[room - 1 :] = [lines[room - 1] + " …"]
        for index, line in enumerate(lines):
            self.text(line, font, colour, area.w, topleft=(area.x, area.y + index * font.height))
        return len(lines) * font.height

    def stamp(self, image: Surface, **anchor: Point) -> Rect:
        rect = image.get_rect(**anchor)
        self.surface.blit(image, rect)
        return rect

    def fill(self, rect: Rect, colour: Colour) -> None:
        shapes.fill_rect(self.surface, colour, rect)

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        border: Colour | None = None,
        radius: float = 8,
        width: float = 1,
    ) -> None:
        shapes.draw_box(self.surface, rect, self.px(radius), fill, border, max(1, self.px(width)))

    def card(self, rect: Rect, padding: float = 15) -> Rect:
        """Draw a panel's background, and return the area inside it."""
        self.box(rect, self.theme.card, self.theme.edge, 11)
        return rect.inflate(-2 * self.px(padding), -2 * self.px(padding - 3))

    def pressable(
        self, rect: Rect, command: Command, fill: Colour, border: Colour | None = None
    ) -> None:
        hovered = self.hover.button == rect
        self.box(rect, mix(fill, self.theme.ink, 0.07) if hovered else fill, border)
        self.hotspots.append(Button(rect.clip(self.surface.get_clip()), command))

    def button_width(self, label: Text, hint: str = "") -> int:
        hint_width = self.width(hint, self.font(13, "mono")) + self.px(9) if hint else 0
        return self.width(label, self.font(15)) + hint_width + self.px(24)

    def button(
        self, rect: Rect, label: Text, command: Command, hint: str = "", *, chosen: bool = False
    ) -> None:
        theme = self.theme
        fill, ink = (theme.accent, theme.on_accent) if chosen else (theme.card, theme.ink)
        self.pressable(rect, command, fill, None if chosen else theme.edge)
        inner = rect.inflate(-self.px(24), 0)
        if hint:
            faint = ink if chosen else theme.muted
            inner.w -= self.text(hint, self.font(13, "mono"), faint, midright=inner.midright).w
            self.text(label, self.font(15), ink, inner.w, midleft=inner.midleft)
        else:
            self.text(label, self.font(15), ink, rect.w - self.px(6), center=rect.center)

    def veil(self) -> None:
        """Dim what is drawn so far. A click there now only closes the overlay."""
        shade = Surface(self.surface.get_size())
        shade.set_alpha(110)
        self.surface.blit(shade, (0, 0))
        self.shield()

    def shield(self) -> None:
        """As `veil`, without the dimming."""
        self.hotspots = [Button(self.surface.get_rect(), Do.LEAVE)]

    def sheet(self, rect: Rect, padding: float = 24) -> Rect:
        """An overlay's card, which swallows clicks that miss its buttons."""
        self.hotspots.append(GestureArea(rect, OnSheet))
        return self.card(rect, padding)

    def reuse(self, rect: Rect, shows: object, draw: Callable[[], object]) -> None:
        """Draw a part that seldom changes. It is drawn again when `shows` or the look changes.

        `draw` stays inside `rect`, on a background that is the same in every frame.
        """
        rect, button = rect.clip(self.surface.get_clip()), self.hover.button
        look = self.scale, self.settings.theme, self.settings.lang
        key = shows, look, button if button and rect.colliderect(button) else None
        kept = self._last_parts.get(tuple(rect))
        if kept and kept.key == key:
            self.surface.blit(kept.image, rect)
            self.hotspots += kept.hotspots
        else:
            first = len(self.hotspots)
            draw()
            kept = Part(key, self.surface.subsurface(rect).copy(), self.hotspots[first:])
        self.parts[tuple(rect)] = kept

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(rect.clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)
