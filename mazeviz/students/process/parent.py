"""Starting a child on a job, and minding it. It bounds accidents; it is no security sandbox."""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import psutil

from mazeviz.students.following.meter import MEGABYTES, Cause
from mazeviz.students.process.jobs import ANSWER, JOB, MARK, CheckJob, Refusal, WatchJob, remains_in
from mazeviz.wording import InputError

_SECONDS = 60
_SECONDS_BETWEEN_LOOKS = 0.05  # each reads the whole table of processes
_MOST_BYTES = 2 * MEGABYTES * 2**20  # the child stops itself well before this, when it can


class Child:
    def __init__(self, job: CheckJob | WatchJob) -> None:
        sample = job.script.sample
        self._script = replace(
            job.script, path=job.script.path.resolve(), sample=sample and sample.resolve()
        )
        self._folder = Path(tempfile.mkdtemp(prefix="mazeviz-"))
        self._began = self._next_look = time.time()
        self._killed_for: Cause | None = None
        home = str(Path(__file__).resolve().parents[3])
        settings = {
            "PYTHONPATH": os.pathsep.join(filter(None, [home, os.environ.get("PYTHONPATH")])),
            "PYTHONHASHSEED": "0",  # so that a set's order, and with it a step's number, repeats
            "PYTHONUTF8": "1",
            "OPENBLAS_NUM_THREADS": "1",
            MARK: self._folder.name,
        }
        try:
            (self._folder / JOB).write_bytes(pickle.dumps(replace(job, script=self._script)))
            self._process = subprocess.Popen(
                [sys.executable, "-m", "mazeviz.students.process.child"],
                cwd=self._folder,
                env=os.environ | settings,
                stdin=subprocess.PIPE,  # only so that the child can tell when we have gone
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        except BaseException:
            shutil.rmtree(self._folder, ignore_errors=True)
            raise

    def running(self) -> bool:
        if self._process.poll() is not None or (self._folder / ANSWER).exists():
            return False
        if time.time() < self._next_look:
            return True
        self._next_look = time.time() + _SECONDS_BETWEEN_LOOKS
        with suppress(psutil.Error):
            # On Windows a virtual environment's python.exe only launches the real one.
            process = psutil.Process(self._process.pid)
            family = [process, *process.children(recursive=True)]
            if sum(each.memory_info().rss for each in family) > _MOST_BYTES:
                self._killed_for = Cause.MEMORY
        if time.time() - self._began > _SECONDS:
            self._killed_for = Cause.SLOW
        if self._killed_for:
            self._kill()
        return not self._killed_for

    def answer(self) -> Any:
        """What the job came to, or the child's Remains. A file that cannot be run raises."""
        try:
            answer = pickle.loads((self._folder / ANSWER).read_bytes())
        except OSError:
            return remains_in(self._folder, self._script.path, self._killed_for)
        if isinstance(answer, Refusal):
            raise InputError(answer.cause.key, **answer.cause.values).at(answer.line)
        return answer

    def close(self) -> None:
        self._kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _kill(self) -> None:
        kill_marked(self._folder.name, self._began)
        self._process.kill()
        self._process.communicate()


def kill_marked(mark: str, since: float) -> None:
    """End every other process that descends from one job, even if its own parent has gone."""
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            is_recent = process.create_time() > since - _SECONDS and process.pid != os.getpid()
            if is_recent and process.environ().get(MARK) == mark:
                process.kill()
