"""What a child is asked to do, and what can be saved from one that died."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mazeviz.model.maze import Maze
from mazeviz.students.following.containers import Op
from mazeviz.students.following.frontier_detection import choose_lens
from mazeviz.students.following.lens import events_of
from mazeviz.students.following.meter import Cause
from mazeviz.students.running.journal import Header, read_journal, stuck_line
from mazeviz.students.script import Script
from mazeviz.students.swapping.handover import Handover
from mazeviz.trace.ending import Halted
from mazeviz.trace.event_log import EventLog
from mazeviz.wording import Message

JOB, ANSWER = "job", "answer"  # files in the child's scratch folder
MARK = "MAZEVIZ_JOB"  # an environment variable, which whatever the child starts will inherit


@dataclass(frozen=True)
class CheckJob:
    script: Script
    contract: str | None


@dataclass(frozen=True)
class WatchJob:
    script: Script
    maze: Maze | None  # None for its own
    steps: int | None
    handover: Handover | None = None
    lines: bool = False


class Refusal(NamedTuple):
    cause: Message
    line: int | None


class Remains(NamedTuple):
    """The run that a child was in the middle of."""

    log: EventLog
    maze: Maze | None = None
    purpose: object = None


def remains_in(folder: Path, script: Path, killed_for: Cause | None) -> Remains:
    line = stuck_line(folder, script)
    cause = killed_for or (Cause.DIED if line is None else Cause.SLOW)
    header, *records = list(read_journal(folder)) or [Header(None, None, None)]
    ops, log = [record for record in records if isinstance(record, Op)], EventLog()
    if header.maze and (lens := header.lens or choose_lens(ops, header.maze)):
        log = events_of(ops, lens, header.maze)
    for record in () if ops else records:
        log.add(*record)
    line = line or next(reversed(log.lines), None)
    log.halt = Halted("crashed" if cause is Cause.DIED else "stopped", cause.message, line)
    return Remains(log, header.maze, header.purpose)
