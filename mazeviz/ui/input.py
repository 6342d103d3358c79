"""pygame events to commands."""

import pygame
from pygame.event import Event

from mazeviz.ui import keys
from mazeviz.ui.commands import Command, Gesture, Hotspot, Point
from mazeviz.ui.toolkit.canvas import NO_HOVER, Hover

_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05

# With text input off, as an input method needs it, events carry no characters: name the key itself.
_NAMES = {
    pygame.K_SPACE: "space", pygame.K_RETURN: "enter", pygame.K_KP_ENTER: "enter",
    pygame.K_BACKSPACE: "backspace", pygame.K_ESCAPE: "escape", pygame.K_TAB: "tab",
    pygame.K_LEFT: "left", pygame.K_RIGHT: "right", pygame.K_UP: "up", pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup", pygame.K_PAGEDOWN: "pagedown",
    pygame.K_HOME: "home", pygame.K_END: "end", pygame.K_F1: "f1", pygame.K_F11: "f11",
    pygame.K_F12: "f12",
    pygame.K_EQUALS: "+", pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-", pygame.K_SLASH: "?",
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}  # fmt: skip
# A Zhuyin or Cyrillic layout reports its own letters, so those go by place on the keyboard.
_BY_SCANCODE = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)) | {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_SLASH: "?",
}


def key_name(event: Event) -> str:
    name = _NAMES.get(event.key) or (chr(event.key) if 32 < event.key < 127 else "")
    name = name or _BY_SCANCODE.get(getattr(event, "scancode", 0), "")
    modifiers = getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_LALT:
        return ""
    control = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META))
    return "ctrl+" * control + "shift+" * bool(modifiers & pygame.KMOD_SHIFT) + name


class Input:
    def __init__(self) -> None:
        self.hotspots: list[Hotspot] = []
        self.pointer: Point | None = None
        self.held_key: int | None = None
        self._repeat, self._repeat_in = Command(""), 0.0
        self._dragged: tuple[Hotspot, int] | None = None

    def translate(self, event: Event, section: str) -> Command | None:
        match event.type:
            case pygame.QUIT:
                return Command("quit")
            case pygame.KEYDOWN:
                return self._key(event, section)
            case pygame.KEYUP if event.key == self.held_key:
                self.held_key = None
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button <= 3:
                self.pointer = event.pos
                return (
                    self._press(event)
                    if event.type == pygame.MOUSEBUTTONDOWN
                    else self._release(event)
                )
            case pygame.MOUSEMOTION:
                return self._move(event.pos)
            case pygame.MOUSEWHEEL if self.pointer and event.y:
                spot = self._under(self.pointer, gestures_only=True)
                turn = Gesture("wheel", self.pointer, None, (0, event.y))
                return _gesture(spot, turn) if spot else None
            case pygame.TEXTINPUT | pygame.TEXTEDITING if section == "typing":
                return Command("type" if event.type == pygame.TEXTINPUT else "compose", event.text)
            case pygame.DROPFILE:
                return Command("open-path", event.file)
            case pygame.DROPTEXT if event.text.strip().count("\n"):
                return Command("paste", event.text)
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
        spot = self.pointer and self._under(self.pointer)
        if not spot or not self.pointer:
            return NO_HOVER
        cell = spot.locate(self.pointer) if spot.locate and spot.holds_cells else None
        return Hover(None if spot.command.action == "grid" else spot.rect, cell)

    def _key(self, event: Event, section: str) -> Command | None:
        found = keys.lookup(section, key_name(event))
        self.held_key = event.key if found and found[0].repeats else None
        if found is None:
            return None
        self._repeat, self._repeat_in = found[1], _REPEAT_AFTER
        return self._repeat

    def _press(self, event: Event) -> Command | None:
        spot = self._under(event.pos)
        if spot is None or spot.locate is None:
            return spot.command if spot and event.button == 1 else None
        self._dragged = spot, event.button
        return _gesture(spot, Gesture("press", event.pos, None, button=event.button))

    def _move(self, position: Point) -> Command | None:
        before, self.pointer = self.pointer or position, position
        if self._dragged is None:
            return None
        spot, button = self._dragged
        moved = position[0] - before[0], position[1] - before[1]
        return _gesture(spot, Gesture("drag", position, None, moved, button))

    def _release(self, event: Event) -> Command | None:
        dragged, self._dragged = self._dragged, None
        return dragged and _gesture(
            dragged[0], Gesture("release", event.pos, None, button=dragged[1])
        )

    def _under(self, point: Point, *, gestures_only: bool = False) -> Hotspot | None:
        spots = (spot for spot in reversed(self.hotspots) if spot.locate or not gestures_only)
        return next((spot for spot in spots if spot.rect.collidepoint(point)), None)


def _gesture(spot: Hotspot, gesture: Gesture) -> Command:
    target = spot.locate(gesture.position) if spot.locate else None
    return Command(spot.command.action, gesture._replace(target=target))
