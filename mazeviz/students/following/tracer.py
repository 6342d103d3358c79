"""Following a program line by line. Only the first run of the target search is watched."""

import copy
import dis
from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from pathlib import Path
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NamedTuple

from mazeviz.students.following.containers import Containers
from mazeviz.students.following.meter import Meter
from mazeviz.students.reading.lines import Lines
from mazeviz.students.reading.names import claims_of
from mazeviz.students.reading.program import Program
from mazeviz.students.reading.searches import Target
from mazeviz.trace.lines.watcher import RETURNS, LineWatcher

_YIELDS = {code for name, code in dis.opmap.items() if name.startswith(("YIELD_", "RESUME"))}


class Phase(Enum):
    BEFORE = auto()
    SEARCHING = auto()
    AFTER = auto()


class Returned(NamedTuple):
    function: str
    value: Any
    variables: dict[str, Any]  # the function's own, as it returned
    is_yielded: bool = False


class Tracer:
    def __init__(
        self,
        program: Program,
        lines: Lines,
        target: Target,
        meter: Meter,
        containers: Containers | None,
        on_entry: Callable[[FrameType], None],
    ) -> None:
        """With no `containers` only the budgets apply, which is many times quicker."""
        self._file, self._folder = str(program.path), str(program.path.parent)
        self._rival_files = program.module.rivals if program.module else frozenset()
        self._changing_lines, self._walked_queues = lines.changing, lines.walked_queues
        self._onlooking_lines = lines.onlooking
        self._target, self._meter = target, meter
        self._containers, self._on_entry = containers, on_entry
        self._loop_ahead = target.loop_line  # until it is reached
        self.is_armed = True  # until it is, a call of the target is none of our business
        self.phase = Phase.BEFORE
        self.is_called_again = False  # after the call that was watched
        self.met_another_search = False  # that or a rival, at which we ended the run
        # Whether a loop that calls it again must still be about the same maze.
        self.has_only_one_maze: Callable[[], bool] = lambda: False
        self._calling_line, self._searches_on = 0, False
        self._passed_over: list[FrameType] = []
        self.returns: list[Returned] = []  # by the search, and then by each function that called it
        self.search_frame: FrameType | None = None
        self.line_watcher: LineWatcher | None = None
        self._callers: list[FrameType] = []

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        if not frame.f_code.co_filename.startswith(self._folder):
            return None  # most calls, since each use of a stand-in is several
        follow, watcher = self._follower(frame), self.line_watcher
        if watcher is None or frame.f_code.co_filename != self._file:
            return follow

        def follow_and_note(frame: FrameType, event: str, arg: Any) -> Any:
            has_begun = self.phase is not Phase.BEFORE
            if event != "call":
                follow(frame, event, arg)
            if has_begun:
                watcher.see(frame, event, arg)
            return follow_and_note

        return follow_and_note(frame, event, arg)

    def _follower(self, frame: FrameType) -> Any:
        code = frame.f_code
        is_own = code.co_filename == self._file
        if not is_own and not self._is_sibling(code):
            return None
        is_target = is_own and self.is_armed and self._is_target(frame)
        if self.phase is Phase.SEARCHING and self._containers:
            self._containers.give(frame)
        if not is_own:
            if self.phase is Phase.AFTER and code.co_filename in self._rival_files:
                self._end_at_another_search()
            return self._count_elsewhere
        if is_target and self._target.span:
            return self._watch_its_span
        if self.phase is Phase.BEFORE and is_target and not self._passes_over(frame):
            self._begin(frame)
        elif self.phase is Phase.AFTER and (is_target or code.co_name in self._target.rivals):
            self._searches_on |= self._meter.line == self._calling_line and self.has_only_one_maze()
            if not (is_target and self._searches_on):
                self.is_called_again = is_target
                self._end_at_another_search()
        is_expression = code.co_name.startswith("<") and frame is not self.search_frame
        if self.phase is not Phase.SEARCHING or self._containers is None:
            return self._count
        if is_expression:
            return self._count_elsewhere
        self._containers.enter(frame)
        return self._watch

    def _end_at_another_search(self) -> None:
        """Whatever is printed from here on would be about that one."""
        self.met_another_search = True
        self._meter.halt(None)

    def _is_sibling(self, code: CodeType) -> bool:
        return _folder_of(code.co_filename) == self._folder

    def _is_target(self, frame: FrameType) -> bool:
        code, function, expect = frame.f_code, self._target.function, self._target.expect
        if function is None:
            return code.co_name == "<module>" and frame.f_globals["__name__"] == "__main__"
        is_it = code.co_name == function.name and (
            function.node.lineno - len(function.node.decorator_list) == code.co_firstlineno
        )
        if not is_it or self.phase is Phase.SEARCHING or self._target.setting:
            return is_it
        # One function may be every search, as in `solve(maze, "dfs")`.
        words = [value for value in frame.f_locals.values() if isinstance(value, str)]
        claims = claims_of(" ".join(word for word in words if len(word) < 20))
        return not expect or not claims or expect in claims

    def _passes_over(self, frame: FrameType) -> bool:
        """A call from within one that was passed over is a part of it."""
        if not self._target.calls_passed_over:
            return False
        if any(each in self._passed_over for each, _ in walk_stack(frame)):
            return True
        self._passed_over.append(frame)
        return len(self._passed_over) <= self._target.calls_passed_over

    def _watch_its_span(self, frame: FrameType, event: str, arg: Any) -> Any:
        span, line = self._target.span, frame.f_lineno
        assert span
        if line == span.next_search:
            self._end_at_another_search()
        if line == span.first and self.phase is Phase.BEFORE:
            self._begin(frame)
        is_watched = self.phase is Phase.SEARCHING and self._containers
        (self._watch if is_watched else self._count)(frame, event, arg)
        if line > span.last and self.phase is Phase.SEARCHING:
            self.phase = Phase.AFTER
        return self._watch_its_span

    def _begin(self, frame: FrameType) -> None:
        self.phase, self.search_frame = Phase.SEARCHING, frame
        self._calling_line = self._meter.line = self._meter.line or frame.f_code.co_firstlineno
        self._meter.made_progress()
        caller = frame.f_back
        while caller:
            self._callers.append(caller)
            caller = caller.f_back
        if self._target.function:
            self._on_entry(frame)

    def _count_elsewhere(self, frame: FrameType, event: str, arg: Any) -> Any:
        self._meter.spend()
        if event == "return" and self.phase is Phase.SEARCHING and self._containers:
            self._containers.take(frame, arg)
        return self._count_elsewhere

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line":
            self._meter.line = frame.f_lineno
            self._meter.spend()
            if frame.f_lineno == self._loop_ahead:
                self._loop_ahead = None
                self._on_entry(frame)
        elif event == "return" and (frame is self.search_frame or frame in self._callers):
            self._note_return(frame, arg)
        return self._count

    def _watch(self, frame: FrameType, event: str, arg: Any) -> Any:
        assert self._containers
        if event != "exception":
            may_differ = event == "return" or self._meter.line in self._changing_lines
            looks_on = frame.f_lineno in self._onlooking_lines and frame is not self.search_frame
            if may_differ and not looks_on:
                self._containers.look(frame)
            self._count(frame, event, arg)
        self._meter.lines_searching.add(frame.f_lineno)
        if event == "line" and (names := self._walked_queues.get(frame.f_lineno)):
            self._containers.look(frame)
            queue, head = (frame.f_locals.get(name, frame.f_globals.get(name)) for name in names)
            self._containers.advance(queue, head, frame.f_lineno)
        if event == "return" and _instruction(frame) in RETURNS:
            self._containers.take(frame, arg)
            self._containers.leave(frame, arg)
            if (
                frame.f_back
                and frame.f_back.f_code.co_filename == self._file
                and self.phase is Phase.SEARCHING
            ):
                self._meter.line = frame.f_back.f_lineno
        return self._watch

    def _note_return(self, frame: FrameType, value: Any) -> None:
        """Python reports a yield as a return too, and so it does an exception on its way out."""
        instruction, name = _instruction(frame), frame.f_code.co_name
        if instruction not in RETURNS and (instruction not in _YIELDS or value is None):
            return
        if value is not None or not self.returns or self.returns[-1].function != name:
            earlier = [each for each in self.returns if each.function != name]
            # A caller may use up the route, as it animates it.
            kept = copy.copy(value) if isinstance(value, list | deque) else value
            variables = {
                key: kept if held is value else held for key, held in frame.f_locals.items()
            }
            self.returns = [*earlier, Returned(name, kept, variables, instruction not in RETURNS)]
        if instruction in RETURNS and self.phase is not Phase.AFTER:
            self._meter.shorten()
            self.phase = Phase.AFTER


@cache
def _folder_of(file: str) -> str:
    return str(Path(file).parent)


def _instruction(frame: FrameType) -> int:
    return frame.f_code.co_code[frame.f_lasti]
