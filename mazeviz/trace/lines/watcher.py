"""Noting each line of one file as it runs. Built-in searches and students' programs both use it."""

import dis
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from types import FrameType
from typing import Any

from mazeviz.model.cells import Cell
from mazeviz.model.events import Search
from mazeviz.trace.lines.stops import Stop, Stops, Value
from mazeviz.trace.lines.values import is_worth_showing, value_of

# Such a line only reports what another did, so no listing shows it.
REPORTING = re.compile(r"\s*yield (?:\w+\.)?(?:Push|Pop|Mark|Unmark|Skip)\([^;]*$")
RETURNS = {code for name, code in dis.opmap.items() if name.startswith("RETURN_")}
_MOST_VARIABLES = 24


@dataclass
class _Call:
    number: int
    line: int | None = None  # that is running
    began_at: int = 0  # the clock, as that line began or resumed
    has_called: bool = False


class LineWatcher:
    def __init__(self, text: str, stops: Stops, clock: Callable[[], int]) -> None:
        """`clock` says how many steps there have been."""
        self._stops, self._clock = stops, clock
        self._hidden = {at for at, line in enumerate(text.split("\n"), 1) if REPORTING.match(line)}
        self._calls: dict[FrameType, _Call] = {}
        self._numbers = count()
        self._printed = ""

    def note_print(self, text: str) -> None:
        self._printed = (self._printed + text)[-2000:]

    def see(self, frame: FrameType, event: str, arg: Any) -> None:
        """Take one event of `sys.settrace`, from a frame of the file."""
        if self._stops.is_cut_short or frame.f_code.co_name.endswith(("comp>", "expr>", "lambda>")):
            return
        call = self._calls.get(frame) or self._calls.setdefault(frame, _Call(next(self._numbers)))
        if event == "call":
            caller = self._calls.get(frame.f_back) if frame.f_back else None
            if frame.f_back and caller and caller.line and not caller.has_called:
                self._stop(frame.f_back, caller, calls=frame.f_code.co_name)
                caller.has_called = True
        elif event == "line":
            # A line of events belongs to the statement above it, so a test then went that way.
            self._finish(frame, call, next_line=frame.f_lineno)
            call.line = None if frame.f_lineno in self._hidden else frame.f_lineno
            call.began_at = self._clock()
        elif event == "return" and frame.f_code.co_code[frame.f_lasti] in RETURNS:
            is_module = frame.f_code.co_name == "<module>"
            self._finish(frame, call, returned=None if is_module else value_of(arg))
            del self._calls[frame]
        elif event == "return" and not call.has_called:  # a yield, or an error on its way out
            self._finish(frame, call)
        if event == "return" and frame.f_back and (caller := self._calls.get(frame.f_back)):
            caller.began_at = self._clock()

    def close(self) -> None:
        """A run that was stopped ends in the middle of a line."""
        for frame, call in list(self._calls.items())[-1:]:
            if not call.has_called and not self._stops.is_cut_short:
                self._finish(frame, call)
        self._calls.clear()
        self._stops.is_complete = True

    def _finish(self, frame: FrameType, call: _Call, **facts: Any) -> None:
        if call.line:
            self._stop(frame, call, is_resumed=call.has_called, **facts)
        call.line, call.has_called = None, False

    def _stop(self, frame: FrameType, call: _Call, **facts: Any) -> None:
        found = self._stops.found
        step = max(call.began_at, found[-1].step if found else 0)
        variables = _variables(frame)
        found.append(
            Stop(step, call.line or 0, call.number, variables, printed=self._printed, **facts)
        )
        self._printed = ""


def _variables(frame: FrameType) -> dict[str, Value]:
    values, code = frame.f_locals, frame.f_code
    names = code.co_names if values is frame.f_globals else values
    shown = [name for name in names if name in values and is_worth_showing(name, values[name])]
    return {name: value_of(values[name]) for name in shown[-_MOST_VARIABLES:]}


def with_stops(search: Search, text: str, stops: Stops) -> Search:
    """The same events. Tracing is on only while the search itself runs."""
    steps, file = 0, getattr(getattr(search, "gi_code", None), "co_filename", None)
    watcher = LineWatcher(text, stops, lambda: steps)

    def trace(frame: FrameType, event: str, arg: Any) -> Any:
        if frame.f_code.co_filename != file:
            return None
        watcher.see(frame, event, arg)
        return trace

    try:
        while not stops.is_cut_short:
            debugger = sys.gettrace()
            sys.settrace(trace)
            try:
                event = next(search)
            finally:
                sys.settrace(debugger)
            steps += 1
            yield event
    except StopIteration as end:
        route: list[Cell] | None = end.value
        return route
    finally:
        watcher.close()
    return (yield from search)
