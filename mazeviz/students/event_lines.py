"""A run in any language, from the `@push 1 2` lines that the program printed."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from mazeviz.files.decoding import decode
from mazeviz.files.reading import read_file
from mazeviz.formats.loading import STANDARD_INPUT, load_maze, parse
from mazeviz.formats.reading import Overrides, Request
from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push, Skip, Unmark
from mazeviz.model.maze import Maze
from mazeviz.students.answers.routes import first_fault
from mazeviz.students.grading import kinds
from mazeviz.trace.ending import Halted, Said
from mazeviz.trace.event_log import EventLog, as_cell, checked_event
from mazeviz.trace.recorder import LEAST_BUDGET, Recorder
from mazeviz.trace.search_info import Source
from mazeviz.wording import InputError, Message, reason

_EVENTS = {"push": Push, "pop": Pop, "mark": Mark, "unmark": Unmark}
_WORD = re.compile(r"\s*@(\w*) ?(.*)")
_NUMBERS = re.compile(r"(\s*-?[0-9]{1,9}(?!\S))*\s*")
_LONGEST_LINE = 2**24
_MOST_OTHER_LINES = 2_000_000  # in a row: it prints for ever, but has no more events


@dataclass(frozen=True, eq=False)
class Replay:
    """A run that has already happened."""

    name: str
    maze: Maze
    log: EventLog
    source: Source

    def recorder(self, maze: Maze) -> Recorder:
        log, verdict = self.log, None
        if maze == self.maze:
            seen = kinds.Seen(log, maze)
            # Only one run is to be had, and a wrong guess accuses nobody.
            kind = next(
                iter(kinds.supported_kinds([seen], sorts=False, is_told=True)), kinds.UNKNOWN
            )
            verdict = kinds.verdict(seen, kind)
        else:
            log = EventLog(halt=Halted("stopped", Message("events.other-maze"), None))
        return Recorder(
            maze, log.stream(self.name, lambda: self.source, verdict=verdict), len(log.events) + 1
        )


@dataclass
class _Reading:
    log: EventLog = field(default_factory=EventLog)
    rows: dict[int, str] = field(default_factory=dict)  # by line number
    start: Cell | None = None
    goals: list[Cell] = field(default_factory=list)
    last_output: str = ""


def read_events(
    name: str,
    maze_name: str | None,
    overrides: Overrides,
    source: Path | None,
    max_steps: int | None,
) -> Replay:
    place = "<stdin>" if name == STANDARD_INPUT else name
    text = (
        Source(source.name, decode(read_file(source)), "main")
        if source
        else Source("", "", Path(place).name)
    )
    try:
        reading = _read(_lines(name), LEAST_BUDGET if max_steps is None else max_steps)
        overrides = replace(
            overrides,
            start=overrides.start or reading.start,
            goals=overrides.goals or tuple(reading.goals),
        )
        maze = load_maze(maze_name, overrides) if maze_name else _maze_of(reading.rows, overrides)
    except InputError as error:
        raise error.in_file(place) from None
    reading.log.said = _said(reading, maze)
    return Replay(text.file or Path(place).name, maze, reading.log, text)


def _lines(name: str) -> Iterator[str]:
    """A pipe is read a line at a time, since it may never end."""
    path = Path(name)
    if name != STANDARD_INPUT and (path.is_file() or path.is_dir()):
        yield from decode(read_file(path)).split("\n")
        return
    try:
        with nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else path.open("rb") as stream:
            for line in iter(partial(stream.readline, _LONGEST_LINE), b""):
                yield line.decode("utf-8-sig", "replace").rstrip("\r\n")
    except OSError as error:
        raise InputError("error.unreadable", why=reason(error)) from None


def _read(lines: Iterator[str], budget: int) -> _Reading:
    reading, last_useful = _Reading(), 0
    for number, line in enumerate(lines, 1):
        steps = len(reading.log.events)
        try:
            if found := _WORD.fullmatch(line):
                _take(reading, found[1], found[2], number)
            elif line.startswith('{"step":'):
                _take_json(reading.log, line)
            elif line.strip():
                reading.last_output = line.strip()
        except InputError as error:
            raise error.at(number) from None
        last_useful = number if len(reading.log.events) > steps else last_useful
        if len(reading.log.events) > budget or number - last_useful > _MOST_OTHER_LINES:
            del reading.log.events[budget:], reading.log.lines[budget:]
            reading.log.halt = Halted(
                "stopped", None if last_useful == number else Message("student.idle"), None
            )
            break
    if not reading.log.events and not reading.log.halt:
        raise InputError("events.none")
    return reading


def _take(reading: _Reading, word: str, rest: str, line: int) -> None:
    if word == "row":
        reading.rows[line] = rest
        return
    if word not in (*_EVENTS, "start", "goal", "route"):
        raise InputError("events.unknown", word=word[:20])
    numbers = list(map(int, rest.split())) if _NUMBERS.fullmatch(rest) else [0]
    cells = list(zip(numbers[::2], numbers[1::2], strict=False))
    if word in _EVENTS and len(numbers) in (2, 3) and min(numbers[2:], default=0) >= 0:
        reading.log.add(_EVENTS[word](cells[0]), sum(numbers[2:]))
    elif word == "route" and len(numbers) % 2 == 0:
        reading.log.path = cells
    elif word == "start" and len(numbers) == 2:
        reading.start = cells[0]
    elif word == "goal" and len(numbers) == 2:
        reading.goals.append(cells[0])
    else:
        example = "@route 1 1 1 2 2 2" if word == "route" else f"@{word} 1 2"
        raise InputError("events.numbers", word=word, example=example)


def _take_json(log: EventLog, line: str) -> None:
    """A line of `trace --format jsonl`."""
    try:
        row: dict[str, Any] = json.loads(line)
        if row["event"] == "line":  # of `trace --lines`, and no step
            return
        kind, cell = (_EVENTS | {"skip": Skip})[row["event"]], as_cell(row["cell"])
        event = Push(cell, row.get("parent"), row.get("priority")) if kind is Push else kind(cell)
        log.add(checked_event(event), max(0, int(row.get("line") or 0)))
    except (ValueError, LookupError, TypeError, Halted):
        raise InputError("events.json") from None


def _maze_of(rows: dict[int, str], overrides: Overrides) -> Maze:
    if not rows:
        raise InputError("events.no-maze")
    try:
        return parse("\n".join(rows.values()).encode(), Request(overrides)).maze
    except InputError as error:
        line = error.line and list(rows)[error.line - 1]
        raise error.at(line, error.column and error.column + len("@row ")) from None


def _said(reading: _Reading, maze: Maze) -> Said:
    route = reading.log.path
    if not route:
        key = "said.no-route-line-but" if reading.last_output else "said.no-route-line"
        return Said(False, Message(key, text=reading.last_output[:120]))
    fault = first_fault(route, maze, diagonal=True)
    return Said(
        True,
        Message(f"finding.route-{fault.kind}", cell=fault.cell)
        if fault
        else Message("said.route-line"),
    )
