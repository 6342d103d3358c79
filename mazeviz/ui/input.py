"""pygame events to commands."""

from pathlib import Path

import pygame
from pygame.event import Event

from mazeviz.ui import keys
from mazeviz.ui.commands import (
    LEFT_BUTTON,
    RIGHT_BUTTON,
    Command,
    Compose,
    Do,
    Gesture,
    OpenPath,
    Paste,
    Point,
    TypeText,
)
from mazeviz.ui.toolkit.canvas import NO_HOVER, Hover
from mazeviz.ui.toolkit.hotspots import Button, GestureArea, Hotspot

_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05

# With text input off, as an input method needs it, events carry no characters: name the key itself.
_NAMES = {
    pygame.K_SPACE: "space", pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter",
    pygame.K_BACKSPACE: "backspace", pygame.K_ESCAPE: "escape", pygame.K_TAB: "tab",
    pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home", pygame.K_END: "end",
    pygame.K_DELETE: "delete",
    pygame.K_EQUALS: "+", pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-", pygame.K_SLASH: "?",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
}  # fmt: skip
# A Zhuyin or Cyrillic layout reports its own letters, so those go by place on the keyboard.
_BY_SCANCODE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_SLASH: "?",
}


def key_name(event: Event, section: keys.Section) -> str:
    name = _NAMES.get(event.key) or (chr(event.key) if 32 < event.key < 127 else "")
    name = name or _BY_SCANCODE.get(getattr(event, "scancode", 0), "")
    modifiers = getattr(event, "mod", 0)
    if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # AltGr+8 is a German's [, and no 8
        return ""
    if name.isdigit() and event.key < 127 and _is_azerty():
        name, modifiers = _on_azerty(name, modifiers, section)
    if modifiers & pygame.KMOD_SHIFT:
        name = f"shift+{name}"
    return f"ctrl+{name}" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) else name


def _is_azerty() -> bool:
    """Whether A is where Q usually is. Only the table of pressed keys looks a key's place up."""
    if not pygame.display.get_init():
        return False
    is_q = [place == pygame.KSCAN_Q for place in range(512)]
    return bool(type(pygame.key.get_pressed())(is_q)[pygame.K_a])


def _on_azerty(digit: str, modifiers: int, section: keys.Section) -> tuple[str, int]:
    """SDL names these keys for their digits, which are typed with Shift. Bare, the 6 types -."""
    if not modifiers & pygame.KMOD_SHIFT:
        return "-" if digit == "6" else digit, modifiers
    return digit, modifiers if section == "compare" else modifiers & ~pygame.KMOD_SHIFT


class Input:
    def __init__(self) -> None:
        self.hotspots: list[Hotspot] = []
        self.pointer: Point | None = None
        self.held_key: int | None = None
        self._repeat: Command | None = None
        self._repeat_in = 0.0
        self._dragged: tuple[GestureArea, int] | None = None

    def translate(self, event: Event, section: keys.Section) -> Command | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Do.QUIT
            case pygame.KEYDOWN:
                return self._key(event, section)
            case pygame.KEYUP if event.key == self.held_key:
                self.held_key = None
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button <= RIGHT_BUTTON:
                self.pointer = event.pos
                return (
                    self._press(event)
                    if event.type == pygame.MOUSEBUTTONDOWN
                    else self._release(event)
                )
            case pygame.MOUSEMOTION:
                return self._move(event.pos)
            case pygame.MOUSEWHEEL if self.pointer and event.y:
                return self._turn_wheel(self.pointer, event.y)
            case pygame.TEXTINPUT if section == "typing":
                return TypeText(event.text)
            case pygame.TEXTEDITING if section == "typing":
                return Compose(event.text)
            case pygame.DROPFILE:
                return OpenPath(Path(event.file))
            case pygame.DROPTEXT if event.text.strip().count("\n"):
                return Paste(event.text)
            case pygame.WINDOWLEAVE if not self._dragged:
                self.pointer = None
        return None

    def forget_hotspots(self) -> None:
        self.hotspots, self._dragged = [], None

    def repeat(self, seconds: float) -> Command | None:
        """The held key's command, when it is due again."""
        if self.held_key is None:
            return None
        self._repeat_in -= min(seconds, _REPEAT_EVERY)  # one slow frame is no long press
        if self._repeat_in > 0:
            return None
        self._repeat_in = _REPEAT_EVERY
        return self._repeat

    @property
    def hover(self) -> Hover:
        if self.pointer is None or (spot := self._under(self.pointer)) is None:
            return NO_HOVER
        if isinstance(spot, Button):
            return Hover(spot.rect)
        cell = spot.cell_at(self.pointer) if spot.cell_at else None
        entry = spot.entry_at(self.pointer) if spot.entry_at else None
        return Hover(spot.rect if spot.lights_up else None, entry.cell if entry else cell, entry)

    def _key(self, event: Event, section: keys.Section) -> Command | None:
        found = keys.lookup(section, key_name(event, section))
        self.held_key = event.key if found and found[0].repeats else None
        if found is None:
            return None
        self._repeat, self._repeat_in = found[1], _REPEAT_AFTER
        return self._repeat

    def _press(self, event: Event) -> Command | None:
        spot = self._under(event.pos)
        if isinstance(spot, GestureArea):
            self._dragged = spot, event.button
            return spot.command_for(Gesture("press", event.pos, button=event.button))
        return spot.command if spot and event.button == LEFT_BUTTON else None

    def _move(self, position: Point) -> Command | None:
        before, self.pointer = self.pointer or position, position
        if self._dragged is None:
            return None
        spot, button = self._dragged
        moved = position[0] - before[0], position[1] - before[1]
        return spot.command_for(Gesture("drag", position, moved, button))

    def _release(self, event: Event) -> Command | None:
        if self._dragged is None:
            return None
        (spot, button), self._dragged = self._dragged, None
        return spot.command_for(Gesture("release", event.pos, button=button))

    def _turn_wheel(self, point: Point, notches: int) -> Command | None:
        """The wheel goes through any button to the area under it."""
        for spot in reversed(self.hotspots):
            if isinstance(spot, GestureArea) and spot.rect.collidepoint(point):
                return spot.command_for(Gesture("wheel", point, (0, notches)))
        return None

    def _under(self, point: Point) -> Hotspot | None:
        spots = (spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(point))
        return next(spots, None)
