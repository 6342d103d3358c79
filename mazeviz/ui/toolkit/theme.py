"""Colours by role. The states differ in lightness as well as hue, so they survive greyscale."""

from dataclasses import dataclass, replace
from functools import cache

Colour = tuple[int, int, int]


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Theme:
    page: Colour
    card: Colour
    edge: Colour
    ink: Colour
    muted: Colour
    keyword: Colour
    accent: Colour  # the current cell, and whatever is selected
    on_accent: Colour  # text on accent, start, goal, route and alarm
    alarm: Colour
    alarm_tint: Colour
    wall: Colour
    floor: Colour
    costly: Colour
    expanded: Colour
    dead_end: Colour
    waiting: Colour
    waiting_edge: Colour
    waiting_plain: Colour  # for cells too small to carry an outline
    lit_line: Colour
    link: Colour
    start: Colour
    goal: Colour
    route: Colour
    pointer: Colour
    far_waiting: Colour  # these three are for the goal's side of a search from both ends
    far_edge: Colour
    far_expanded: Colour


@cache
def of_side(theme: Theme, side: int) -> Theme:
    if not side:
        return theme
    edge, expanded = theme.far_edge, theme.far_expanded
    waiting = {"waiting": theme.far_waiting, "waiting_edge": edge, "waiting_plain": edge}
    return replace(theme, **waiting, expanded=expanded, link=mix(edge, expanded, 0.4))


LIGHT = Theme(
    page=_rgb(0xF3F4F6),
    card=_rgb(0xFFFFFF),
    edge=_rgb(0xD9DDE4),
    ink=_rgb(0x171D2B),
    muted=_rgb(0x555E72),
    keyword=_rgb(0x6B3FA0),
    accent=_rgb(0x004F9E),
    on_accent=_rgb(0xFFFFFF),
    alarm=_rgb(0xB3261E),
    alarm_tint=_rgb(0xFDECEA),
    wall=_rgb(0x272F3F),
    floor=_rgb(0xFFFFFF),
    costly=_rgb(0xC9AE8C),
    expanded=_rgb(0xC0E0F7),
    dead_end=_rgb(0xB9BCC4),
    waiting=_rgb(0xFFE0A0),
    waiting_edge=_rgb(0xB87800),
    waiting_plain=_rgb(0xDB8B00),
    lit_line=_rgb(0xFFF0CE),
    link=_rgb(0x5E9BCE),
    start=_rgb(0x00704F),
    goal=_rgb(0xB34700),
    route=_rgb(0x00825C),
    pointer=_rgb(0x9B1FB0),
    far_waiting=_rgb(0xFFC9D9),
    far_edge=_rgb(0xB8325A),
    far_expanded=_rgb(0xF9D9CB),
)

DARK = Theme(
    page=_rgb(0x12161E),
    card=_rgb(0x1C222D),
    edge=_rgb(0x394252),
    ink=_rgb(0xF1F4F9),
    muted=_rgb(0xB0B9C9),
    keyword=_rgb(0xD3B3FF),
    accent=_rgb(0xB5DAFF),
    on_accent=_rgb(0x0B1220),
    alarm=_rgb(0xFF9C92),
    alarm_tint=_rgb(0x47201E),
    wall=_rgb(0x06080C),
    floor=_rgb(0x303848),
    costly=_rgb(0x7D5A26),
    expanded=_rgb(0x17507F),
    dead_end=_rgb(0x656870),
    waiting=_rgb(0x745208),
    waiting_edge=_rgb(0xFFBE45),
    waiting_plain=_rgb(0xC47F00),
    lit_line=_rgb(0x433512),
    link=_rgb(0x6FB0E8),
    start=_rgb(0x4FD9A6),
    goal=_rgb(0xFF9F5A),
    route=_rgb(0x4FD9A6),
    pointer=_rgb(0xF59BFF),
    far_waiting=_rgb(0x8A2F4D),
    far_edge=_rgb(0xFF9DBA),
    far_expanded=_rgb(0x6E3F2E),
)

THEMES = {"light": LIGHT, "dark": DARK}
