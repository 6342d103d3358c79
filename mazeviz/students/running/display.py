"""What a program shows, by printing or through a stand-in, and the buttons that it offers."""

import inspect
import re
import sys
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import partial
from pathlib import Path
from types import FrameType, FunctionType, MethodType
from typing import Any

import numpy as np

from mazeviz.students.following.tracer import Phase, Tracer
from mazeviz.students.reading.lines import Lines
from mazeviz.students.running.run import Setup, Showing

_UNDOING = re.compile(r"reset|clear|quit|exit|stop|close|destroy", re.IGNORECASE)
_MOST_FRAMES = 8
_MOST_LATE_LOOKS = 100  # at one line after the search, where a game draws for ever


class Display:
    def __init__(self, path: Path, lines: Lines, setup: Setup, tracer: Tracer) -> None:
        self._lines, self._setup, self._tracer = lines, setup, tracer
        self._file = str(path)
        self.was_drawn_on = False
        self.shown: dict[Showing, Any] = {}
        self._originals: dict[Showing, Any] = {}
        self._caller: FrameType | None = None
        self._callers_lines: set[int] = set()
        self._late_looks: Counter[int] = Counter()
        self._callbacks: deque[Callable[[], object]] = deque()

    def note_stand_in(self, arguments: tuple[Any, ...], named: dict[str, Any]) -> None:
        self.was_drawn_on = True
        self.note_output(sys._getframe(2))  # noqa: SLF001
        if not self._setup.approach.presses_buttons:
            return
        # A callback's own arguments follow it, as in `after(200, step, cell)`.
        offered = [(each, arguments[at + 1 :]) for at, each in enumerate(arguments)]
        offered += [(each, ()) for each in named.values()]
        self._callbacks += [
            partial(each, *rest) for each, rest in offered if self._is_button(each, rest)
        ]
        if any(each.f_lineno in self._lines.event_loops for each in self._own_frames(1)):
            self._press_buttons()

    def note_output(self, caller: FrameType) -> None:
        """A grid is shown a cell at a time, and one look for each line of each call will do."""
        if caller is not self._caller:
            self._caller, self._callers_lines = caller, set()
        if caller.f_lineno not in self._callers_lines and self._tracer.phase is not Phase.BEFORE:
            # Its callers have stood still since the first look.
            self._keep_what_is_in_use(self._own_frames(1 if self._callers_lines else _MOST_FRAMES))
            self._callers_lines.add(caller.f_lineno)

    def _keep_what_is_in_use(self, frames: list[FrameType]) -> None:
        """Keep each container that the lines now running name, however they go on to draw it."""
        if frames and self._tracer.phase is Phase.AFTER:
            self._late_looks[frames[0].f_lineno] += 1
            frames = frames if self._late_looks[frames[0].f_lineno] <= _MOST_LATE_LOOKS else []
        for frame in frames:
            variables = frame.f_locals  # slow to ask for, so once a frame
            homes = variables, getattr(variables.get("self"), "__dict__", {}), frame.f_globals
            for name in self._lines.names_in_use.get(frame.f_lineno, ()):
                value = next((home[name] for home in homes if name in home), None)
                if isinstance(value, list | deque | dict) or _is_numpy_grid(value):
                    self._keep(Showing(name, frames[0].f_lineno), value)

    def _keep(self, key: Showing, value: Any) -> None:
        """An animation may use up the route, so a copy is replaced only by a longer one."""
        if (
            key not in self.shown
            or self._originals[key] is not value
            or len(value) > len(self.shown[key])
        ):
            self._originals[key], self.shown[key] = value, copy(value)

    def _own_frames(self, most: int) -> list[FrameType]:
        """Innermost first."""
        frames: list[FrameType] = []
        frame: FrameType | None = sys._getframe(2)  # noqa: SLF001
        while frame and len(frames) < most:
            if frame.f_code.co_filename == self._file:
                frames.append(frame)
            frame = frame.f_back
        return frames

    def _is_button(self, value: Any, arguments: tuple[Any, ...]) -> bool:
        """A handler that wants an event is none: a made-up click could move a wall."""
        if not isinstance(value, FunctionType | MethodType) or not hasattr(value, "__code__"):
            return False
        code = value.__code__
        names = code.co_names if code.co_name == "<lambda>" else (code.co_name,)
        if code.co_filename != self._file or any(map(_UNDOING.search, names)):
            return False
        with suppress(TypeError):
            inspect.signature(value).bind(*arguments)
            return self._setup.target.rivals.isdisjoint(names)
        return False

    def _press_buttons(self) -> None:
        """In the order in which they were made, each with its timers, until one has searched."""
        buttons, self._callbacks = self._callbacks, deque()
        while buttons and self._tracer.phase is not Phase.AFTER:
            self._callbacks.append(buttons.popleft())
            while self._callbacks:
                try:
                    self._callbacks.popleft()()
                except Exception:
                    if self._tracer.phase is not Phase.BEFORE:
                        raise


def _is_numpy_grid(value: object) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 2
