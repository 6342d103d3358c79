"""Starting a child on a job, and minding it. It bounds accidents; it is no security sandbox."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from mazeviz.model.maze import Maze
from mazeviz.students.following.frontier_detection import choose_lens, events_of
from mazeviz.students.following.tracer import MEGABYTES, Op
from mazeviz.students.running.journal import read_journal, stuck_line
from mazeviz.students.running.runner import Binding, Run
from mazeviz.students.script import Script
from mazeviz.trace.ending import Halted
from mazeviz.wording import InputError, Message

JOB, ANSWER = "job", "answer"
_SECONDS = 60
_MOST_BYTES = 2 * MEGABYTES * 2**20  # the child stops itself well before this, when it can


@dataclass(frozen=True)
class CheckJob:
    script: Script
    expect: str | None


@dataclass(frozen=True)
class WatchJob:
    script: Script
    maze: Maze
    steps: int
    binding: Binding | None = None


class Remains(NamedTuple):
    """What a child that died had got to."""

    halt: Halted
    binding: Binding | None = None
    run: Run | None = None
    final: bool = False


class Child:
    def __init__(self, job: CheckJob | WatchJob) -> None:
        self._script = replace(job.script, path=job.script.path.resolve())
        self._folder = Path(tempfile.mkdtemp(prefix="mazeviz-"))
        (self._folder / JOB).write_bytes(pickle.dumps(replace(job, script=self._script)))
        home = str(Path(__file__).resolve().parents[3])
        settings = {
            "PYTHONPATH": os.pathsep.join(filter(None, [home, os.environ.get("PYTHONPATH")])),
            "PYTHONHASHSEED": "0",  # so that a set's order, and with it a step's number, repeats
            "PYTHONUTF8": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        self._process = subprocess.Popen(
            [sys.executable, "-m", "mazeviz.students.process.child"],
            cwd=self._folder,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._deadline = time.monotonic() + _SECONDS
        self._killed_for: str | None = None

    def running(self) -> bool:
        if self._process.poll() is not None:
            return False
        with suppress(psutil.Error):
            if sum(each.memory_info().rss for each in self._family()) > _MOST_BYTES:
                self._killed_for = "student.memory"
        if time.monotonic() > self._deadline:
            self._killed_for = "student.slow"
        if self._killed_for:
            self._kill()
        return not self._killed_for

    def answer(self) -> Any:
        """What the job came to, or the child's Remains. A file that cannot be run raises."""
        try:
            answer = pickle.loads((self._folder / ANSWER).read_bytes())
        except (OSError, EOFError, pickle.UnpicklingError):
            return self._remains()
        if isinstance(answer, tuple):
            raise InputError(answer[0].key, **answer[0].values).at(answer[1])
        return answer

    def close(self) -> None:
        self._kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _family(self) -> list[psutil.Process]:
        # On Windows a virtual environment's python.exe only launches the real one.
        process = psutil.Process(self._process.pid)
        return [*process.children(recursive=True), process]

    def _kill(self) -> None:
        if self._process.poll() is None:
            with suppress(psutil.Error):
                for each in self._family():
                    each.kill()
            self._process.kill()
        self._process.wait()

    def _remains(self) -> Remains:
        line = stuck_line(self._folder, self._script.path)
        why = self._killed_for or ("student.died" if line is None else "student.slow")
        halt = Halted(
            "crashed" if why == "student.died" else "stopped",
            Message(why, megabytes=MEGABYTES),
            line or None,
        )
        header, *records = list(read_journal(self._folder)) or [None]
        if header is None:
            return Remains(halt)
        binding, maze, final = header
        run, ops = Run(maze), [record for record in records if isinstance(record, Op)]
        run.lens = binding.lens or choose_lens(ops, maze, sorts=False)
        if run.lens:
            run.log = events_of(ops, run.lens, maze)
        for record in () if ops else records:
            run.log.add(*record)
        halt.line = halt.line or next(reversed(run.log.lines), None)
        run.log.halt = halt
        return Remains(halt, binding, run, final)
