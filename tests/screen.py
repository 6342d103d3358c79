"""The window's controller, driven by real pygame events and drawn on a plain surface."""

from mazeviz.bundled import LESSONS
from mazeviz.formats.finding import resolve
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.app.runs import Runs
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Gesture, OnEntry, OnGrid
from mazeviz.ui.controller import Controller
from mazeviz.ui.modes.loading import Loading
from mazeviz.ui.toolkit import fonts
from mazeviz.ui.toolkit.hotspots import Button
from mazeviz.ui.toolkit.settings import Settings

import pygame  # isort: skip - after mazeviz.ui, which silences its greeting

KEYS = {"enter": "RETURN", "[": "LEFTBRACKET", "]": "RIGHTBRACKET", "+": "EQUALS", "-": "MINUS"}
KEYS |= {"?": "SLASH"}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "cmd": pygame.KMOD_LMETA}


class Screen:
    def __init__(self, path=LESSONS, size=(1280, 800), algo=None, opening=None, **settings):
        self.session = Session(resolve(str(path)), Runs(algo), Settings(**settings))
        self.controller = Controller(self.session, opening or Opening())
        self.surface = pygame.Surface(size, depth=32)
        self.settle()

    @property
    def step(self):
        return self.session.playback.position

    @property
    def mode(self):
        return self.session.modes.top

    @property
    def title(self):
        return self.controller.title

    def settle(self):
        """Finish loading, recording and any motion, and draw."""
        while self.controller.running and isinstance(self.mode, Loading):
            self.mode._opened.result()
            self.controller.tick(0)
        while (
            self.controller.running and self.session.runs.main and not self.session.runs.main.done
        ):
            self.session.runs.main.work(0.05)
        self.controller.tick(0)
        self.session.playback.moved_from = None
        if self.controller.running:
            self.controller.draw(self.surface)
        return self

    def send(self, kind, **details):
        self.controller.feed(pygame.event.Event(kind, details))

    def key(self, chord):
        modifiers = [name for name in MODIFIERS if f"{name}+" in chord]
        name = chord[sum(len(each) + 1 for each in modifiers) :]
        code = getattr(pygame, f"K_{KEYS.get(name, name if len(name) == 1 else name.upper())}")
        self.send(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[each] for each in modifiers))
        self.send(pygame.KEYUP, key=code)

    def press(self, chords):
        for chord in chords.split():
            self.key(chord)
            self.settle()
        return self

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        return self.settle()

    def point(self, position):
        self.send(pygame.MOUSEMOTION, pos=position)
        return self.settle()

    def drag(self, *positions, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=positions[0], button=button)
        for position in positions[1:]:
            self.send(pygame.MOUSEMOTION, pos=position)
        self.send(pygame.MOUSEBUTTONUP, pos=positions[-1], button=button)
        return self.settle()

    def spots(self, wanted):
        """The hotspots that give a command, or any command of a class."""
        found = []
        for spot in self.controller.input.hotspots:
            press = Gesture("press", spot.rect.center)
            command = spot.command if isinstance(spot, Button) else spot.command_for(press)
            if wanted in (command, type(command)):
                found.append(spot)
        return found

    def click(self, command):
        return self.drag(self.spots(command)[0].rect.center)

    def place_of(self, cell, grid=0):
        return self.spots(OnGrid)[grid].cell_at.__self__.centre(cell)

    def entries(self):
        """The cells in the frontier's panel as drawn: the last one popped, then the next out."""
        return [spot.cell_at(spot.rect.center) for spot in self.settle().spots(OnEntry)]

    def pixels(self):
        return pygame.image.tobytes(self.surface, "RGB")

    def drawn(self):
        """Each piece of text in a fresh frame, with its font and colour."""
        calls, render = [], fonts.render
        self.controller.parts.clear()
        fonts.render = lambda *call: calls.append(call) or render(*call)
        try:
            self.controller.draw(self.surface)
        finally:
            fonts.render = render
        return calls

    def words(self):
        return " ".join(text for text, _, _ in self.drawn())
