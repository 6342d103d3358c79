"""Following a student's code line by line, under budgets, and noting what its containers do."""

import dis
import queue
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple

import numpy as np
import psutil

from mazeviz.model.maze import Maze
from mazeviz.students.following.container_diff import GridWatch, SequenceWatch, Watch, watch_for
from mazeviz.students.following.entries import Readings, readings
from mazeviz.students.reading.program import Program
from mazeviz.wording import Message

MEGABYTES = 512
_CONTAINERS = (list, deque, set, dict, np.ndarray)
_PLAIN = frozenset({int, float, str, bool, tuple, type(None), type, type(readings)})
_RETURNS = {code for name, code in dis.opmap.items() if name.startswith(("RETURN_", "YIELD_"))}
_LOOK_EVERY = 0.01  # seconds between looks at the clock's deadline and at memory


class Op(NamedTuple):
    """A gain or a loss of one entry. A loss has the gain's `ticket`, and no readings."""

    slot: str  # "function/variable"; "function()" for its calls; a grid's ends in "[][]"
    ticket: int
    readings: Readings | None
    line: int


class Budget(NamedTuple):
    gains: int  # of any one container
    idle_lines: int  # lines run with no container changing
    seconds: float


class Stop(BaseException):
    def __init__(self, why: Message, line: int) -> None:
        self.why, self.line = why, line


@dataclass
class _Slot:
    name: str
    watch: Watch
    owner: object  # the frame or the object in which the container was first seen
    tickets: dict[Any, list[int]] = field(default_factory=dict)


class Tracer:
    def __init__(
        self,
        program: Program,
        maze: Maze,
        budget: Budget,
        note: Callable[[Op], None],
        only: frozenset[str] | None,
    ) -> None:
        """`only` names the slots to follow, once they are known."""
        self._file, self._folder = str(program.path), str(program.path.parent)
        self._storing = program.storing_lines
        self._maze, self._budget, self._note, self._only = maze, budget, note, only
        self._names = only and {slot.partition("/")[2].removesuffix("[][]") for slot in only}
        self.watching = False  # while the module loads, only the budgets apply
        self.line = 0
        self._stop: Stop | None = None
        self._slots: dict[object, dict[str, _Slot | None]] = {}  # by frame, or by object's id
        self._by_container: dict[int, _Slot] = {}
        self._holders: list[object] = []  # kept alive, so that no id is used twice
        self._dead: set[str] = set()
        self._calls: dict[FrameType, int] = {}
        self._gains: dict[str, int] = {}
        self._tickets = self._idle = 0
        self._process = psutil.Process()
        self._most_bytes = self._process.memory_info().rss + MEGABYTES * 2**20
        self._next_look = time.perf_counter()
        self._deadline = self._next_look + budget.seconds

    def check(self) -> None:
        if self._stop:
            raise self._stop

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self._file:
            is_sibling = (
                code.co_filename.startswith(self._folder)
                and "site-packages" not in code.co_filename
            )
            return self._count if is_sibling and not frame.f_globals.get("__package__") else None
        if not self.watching or code.co_name.startswith("<"):
            return self._count
        slot = f"{code.co_name}()"
        if (
            self._wanted(slot) and not code.co_flags & 0x20
        ):  # a generator is "called" at each resume
            values = frame.f_locals
            arguments = tuple(values.get(name) for name in code.co_varnames[: code.co_argcount])
            self._calls[frame] = self._gain(
                slot, _small(arguments), self.line or code.co_firstlineno
            )
        return self._on_line

    def _count(self, frame: FrameType, event: str, arg: Any) -> Any:
        if frame.f_code.co_filename == self._file and not self.watching:
            self.line = frame.f_lineno
        self._spend()
        return self._count

    def _on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "exception":
            return self._on_line
        self._look(frame)
        if event == "line":
            self.line = frame.f_lineno
            self._spend()
            return self._on_line
        for slot in self._slots.pop(frame, {}).values():
            if slot and slot.owner is frame and slot.watch.container is not arg:
                self._by_container.pop(id(slot.watch.container), None)
        by_exception = arg is None and frame.f_code.co_code[frame.f_lasti] not in _RETURNS
        if frame in self._calls and not by_exception:
            self._note(
                Op(f"{frame.f_code.co_name}()", self._calls.pop(frame), None, frame.f_lineno)
            )
        if frame.f_back and frame.f_back.f_code.co_filename == self._file and not by_exception:
            self.line = frame.f_back.f_lineno
        return self._on_line

    def _spend(self) -> None:
        self._idle += 1
        if self._idle > self._budget.idle_lines:
            self._halt("student.idle")
        if (now := time.perf_counter()) > self._next_look:
            self._next_look = now + _LOOK_EVERY
            if self._process.memory_info().rss > self._most_bytes:
                self._halt("student.memory")
            if now > self._deadline:
                self._halt("student.slow")

    def _halt(self, why: str) -> None:
        self._stop = Stop(Message(why, megabytes=MEGABYTES), self.line)
        raise self._stop

    def made_progress(self) -> None:
        self._idle = 0

    def _wanted(self, slot: str) -> bool:
        return slot not in self._dead and (self._only is None or slot in self._only)

    def _look(self, frame: FrameType) -> None:
        values, module = frame.f_locals, frame.f_globals
        self._look_in(frame, frame.f_code.co_name, values.items(), values, 2)
        shared = [(name, module[name]) for name in frame.f_code.co_names if name in module]
        self._look_in("", "", shared, values, 2)

    def _look_in(self, owner: object, prefix: str, items: Any, values: Any, depth: int) -> None:
        names, known = self._names, self._by_container
        for name, value in [each for each in items if type(each[1]) not in _PLAIN]:
            kind = type(value)
            if kind not in _CONTAINERS and isinstance(value, queue.Queue):
                value = value.queue
            if isinstance(value, _CONTAINERS):
                if names is None or name in names or id(value) in known:
                    self._follow(owner, f"{prefix}/{name}", value, values)
            elif depth and hasattr(value, "__dict__") and self._is_students(kind):
                if id(value) not in self._slots:
                    self._holders.append(value)
                    self._slots[id(value)] = {}
                self._look_in(id(value), kind.__name__, vars(value).items(), values, depth - 1)

    @staticmethod
    def _is_students(kind: type) -> bool:
        return "." not in kind.__module__ and kind.__module__ not in (
            "builtins",
            "itertools",
            "random",
        )

    def _follow(self, owner: object, name: str, container: Any, values: Any) -> None:
        slots = self._slots.setdefault(owner, {})
        slot = slots.get(name)
        if slot and slot.watch.container is not container:
            is_own = slot.owner == owner and slot.name == name and name not in self._dead
            slot = slots[name] = self._rebind(slot, container, values) if is_own else None
        if slot is None:
            slot = slots[name] = self._by_container.get(id(container)) or self._open(
                owner, name, container
            )
        if slot is None or slot.name in self._dead:
            return
        if isinstance(slot.watch, GridWatch) and self.line not in self._storing:
            return
        if change := slot.watch.change(values.values()):
            self._record(slot, *change)

    def _open(self, owner: object, name: str, container: Any) -> _Slot | None:
        if not self._wanted(name) and not (self._only and f"{name}[][]" in self._only):
            return None
        watch = watch_for(container, (self._maze.rows, self._maze.cols))
        if watch is None:
            return None
        name += "[][]" * isinstance(watch, GridWatch)
        slot = self._by_container[id(container)] = _Slot(name, watch, owner)
        return slot

    def _rebind(self, slot: _Slot, container: Any, values: Any) -> _Slot | None:
        """Follow a variable to a new container: `q = q[1:]` is still the same queue."""
        old = slot.watch.container
        if self._by_container.get(id(old)) is slot:
            del self._by_container[id(old)]
        if type(old) is not type(container):
            return None
        before, after = set(map(id, old)), set(map(id, container))
        is_alias = sum(value is container for value in values.values()) > 1
        is_next_level = is_alias and before.isdisjoint(after)
        is_same = len(before - after) <= (0 if after - before else 1)
        if not (is_same or is_next_level or self._only is not None):
            self._dead.add(slot.name)
            self._note(Op(slot.name, -1, None, self.line))
            return None
        slot.watch.container = container
        self._by_container.setdefault(id(container), slot)
        return slot

    def _record(self, slot: _Slot, left: list[Any], came: list[Any]) -> None:
        key: Callable[[Any], Any] = (
            id if isinstance(slot.watch, SequenceWatch) else lambda item: item
        )
        for item in left:
            tickets = slot.tickets[key(item)]
            self._note(Op(slot.name, tickets.pop(0), None, self.line))
            if not tickets:
                del slot.tickets[key(item)]
        for item in came:
            slot.tickets.setdefault(key(item), []).append(self._gain(slot.name, item, self.line))

    def _gain(self, slot: str, entry: Any, line: int) -> int:
        self._tickets += 1
        found = readings(entry, self._maze.start)
        if any(way[0] != "#" for way in found):
            self._idle = 0
            self._note(Op(slot, self._tickets, found, line))
        self._gains[slot] = self._gains.get(slot, 0) + 1
        # Until the frontier is known, a helper's calls and scratch lists get more room.
        if self._gains[slot] > self._budget.gains * (1 if self._only else 4):
            self._halt("student.steps")
        return self._tickets


def _small(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """A call's arguments, less the grids and sets that say nothing of where it is."""
    return tuple(
        None if isinstance(each, list | np.ndarray) and len(each) != 2 else each
        for each in arguments[:8]
    )
