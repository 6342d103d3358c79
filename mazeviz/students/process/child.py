"""The child process, run as a module in a scratch folder that holds its job."""

import os
import pickle
import threading
from pathlib import Path

from mazeviz.students.grading.judge import Judge
from mazeviz.students.process.jobs import ANSWER, JOB, CheckJob, WatchJob
from mazeviz.students.reading.program import Program
from mazeviz.students.running.journal import Journal
from mazeviz.students.running.runner import Runner
from mazeviz.students.running.surroundings import make_harmless
from mazeviz.students.window_run import show
from mazeviz.wording import InputError

_STACK_BYTES = 128 * 2**20  # for recursion as deep as a large maze needs


def work(folder: Path) -> None:
    job: CheckJob | WatchJob = pickle.loads((folder / JOB).read_bytes())
    answer: object
    try:
        program = Program(job.script.path)
        runner = Runner(program, Journal(folder))
        make_harmless(program)
        if isinstance(job, CheckJob):
            answer = Judge(runner, job.script, job.expect).report()
        else:
            answer = show(runner, job.script, job.maze, job.steps, job.binding)
    except InputError as error:
        answer = error.cause, error.line
    (folder / ANSWER).write_bytes(pickle.dumps(answer))


if __name__ == "__main__":
    threading.stack_size(_STACK_BYTES)
    worker = threading.Thread(target=work, args=(Path.cwd(),))
    worker.start()
    worker.join()
    os._exit(0)  # without waiting for any thread that the student's code started
