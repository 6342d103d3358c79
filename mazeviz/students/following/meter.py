"""The budgets that end a run which will not end by itself."""

import time
from enum import Enum
from typing import NamedTuple

import psutil

from mazeviz.wording import Message

MEGABYTES = 512
_LINES_BETWEEN_LOOKS = 16  # at the clock
_SECONDS_BETWEEN_LOOKS = 0.01  # at memory
_THIS_PROCESS = psutil.Process()


class Budget(NamedTuple):
    gains: int  # of any one container
    idle_lines: int  # lines run with no container changing
    seconds: float  # of this process's own time, so that a busy machine accuses nobody
    table_cells: int = 20_000


class Cause(Enum):
    """Why we ended a run. Each value is the key of its message."""

    STEPS = "student.steps"
    IDLE = "student.idle"
    SLOW = "student.slow"
    MEMORY = "student.memory"
    WAITS = "student.waits"
    DIED = "student.died"

    @property
    def message(self) -> Message:
        return Message(self.value, megabytes=MEGABYTES)


class Stop(BaseException):
    def __init__(self, cause: Cause | None) -> None:
        self.cause = cause  # None once the run has nothing more to show


class Meter:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.line = 0  # of the student's file: the one running, or the last to have run
        self.lines_run = 0
        self.lines_searching: set[int] = set()
        self._progress_at = 0
        self._stop: Stop | None = None
        self._most_bytes: int | None = None
        self._deadline = time.process_time() + budget.seconds
        self._next_look = time.perf_counter() + _SECONDS_BETWEEN_LOOKS

    def spend(self) -> None:
        self.lines_run += 1
        if self.lines_run % _LINES_BETWEEN_LOOKS:
            return
        if self.lines_run - self._progress_at > self.budget.idle_lines:
            self.halt(Cause.IDLE)
        if (now := time.perf_counter()) > self._next_look:
            self._next_look, used = now + _SECONDS_BETWEEN_LOOKS, _THIS_PROCESS.memory_info().rss
            self._most_bytes = self._most_bytes or used + MEGABYTES * 2**20
            if used > self._most_bytes:
                self.halt(Cause.MEMORY)
            if time.process_time() > self._deadline:
                self.halt(Cause.SLOW)

    def made_progress(self) -> None:
        self._progress_at = self.lines_run

    def shorten(self) -> None:
        """Once the search is over, there is time to give the answer but not to animate it."""
        self.made_progress()
        self.budget = self.budget._replace(idle_lines=self.budget.idle_lines // 4)

    def halt(self, cause: Cause | None) -> None:
        self._stop = Stop(cause)
        raise self._stop

    def check(self) -> None:
        """Raise the stop again, if the student's code has caught it."""
        if self._stop:
            raise self._stop
