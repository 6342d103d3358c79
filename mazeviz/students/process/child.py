"""The child process, run as a module in a scratch folder that holds its job."""

import os
import pickle
import shutil
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path

from mazeviz.students.grading.checking import check
from mazeviz.students.process.jobs import ANSWER, JOB, CheckJob, Refusal, WatchJob
from mazeviz.students.process.parent import kill_marked
from mazeviz.students.running.journal import Journal
from mazeviz.students.running.runner import Runner
from mazeviz.students.window_run import watch
from mazeviz.wording import InputError, Message

_SECONDS_TO_CHECK = 8.5  # of processor time
_STACK_BYTES = 128 * 2**20  # for recursion as deep as a large maze needs


def answer_to(job: CheckJob | WatchJob, folder: Path) -> object:
    try:
        runner = Runner(job.script.program(), Journal(folder))
        if isinstance(job, CheckJob):
            return check(runner, job.script, job.contract)
        runner.keeps_lines = job.lines
        return watch(runner, job.script, job.maze, job.steps, job.handover)
    except InputError as error:
        return Refusal(error.cause, error.line)
    except Exception as error:  # a program can upset the means by which it is watched
        return Refusal(Message("unchecked.our-fault", error=repr(error)[:200]), None)


def work(folder: Path) -> None:
    job = pickle.loads((folder / JOB).read_bytes())
    if isinstance(job, CheckJob):
        threading.Thread(target=give_up_in_time, args=(folder,), daemon=True).start()
    hand_in(answer_to(job, folder), folder)


def give_up_in_time(folder: Path) -> None:
    """Each stage of a check has its share, but a run or our own reading of it may overshoot."""
    while time.process_time() < _SECONDS_TO_CHECK:
        threading.Event().wait(0.1)  # `sleep` does nothing in this process
    hand_in(Refusal(Message("unchecked.no-time"), None), folder)


def hand_in(answer: object, folder: Path) -> None:
    draft = folder / f"{ANSWER}.{threading.get_ident()}"
    draft.write_bytes(pickle.dumps(answer))
    draft.replace(folder / ANSWER)


def main() -> None:
    """The parent kills us once it has the answer. If it goes first, we clear up after ourselves."""
    folder, began, lifeline = Path.cwd(), time.time(), os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    for name in ("SIGINT", "SIGHUP", "SIGTERM"):  # a terminal sends these to us as well
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=work, args=(folder,), daemon=True).start()
    with suppress(OSError):
        os.read(lifeline, 1)
    kill_marked(folder.name, began)
    os.chdir(folder.parent)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)  # without waiting for any thread that the student's code started


if __name__ == "__main__":
    main()
