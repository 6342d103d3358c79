"""A student's program as a run, which the window treats like any other."""

import time
from contextlib import suppress
from dataclasses import replace

from mazeviz.model.maze import Maze
from mazeviz.students.process.jobs import Remains, WatchJob
from mazeviz.students.process.parent import Child
from mazeviz.students.reading.joined import how_it_is_joined
from mazeviz.students.reading.source import read_source
from mazeviz.students.script import Script
from mazeviz.students.swapping.fitting import fitted, unfitted
from mazeviz.students.swapping.handover import Handover
from mazeviz.students.window_run import Final, WindowRun, step_limit
from mazeviz.trace.ending import Halted
from mazeviz.trace.event_log import EventLog
from mazeviz.trace.recorder import Recorder, step_budget
from mazeviz.trace.search_info import Source
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message


def own_maze(script: Script) -> Maze | None:
    """The maze that it searches when it is run as it is, if it has one."""
    child = Child(WatchJob(script, None, 0))
    try:
        while child.running():
            time.sleep(0.005)
        with suppress(InputError):  # a run on some other maze will report it
            answer = child.answer()
            return answer.own_maze if isinstance(answer, WindowRun) else None
        return None
    finally:
        child.close()


class ScriptRecording:
    """Its trace is empty while the child runs, and is then filled a slice at a time."""

    def __init__(
        self,
        maze: Maze,
        script: Script,
        max_steps: int | None,
        *,
        as_it_is: bool = False,
        lines: bool = False,
    ) -> None:
        """`as_it_is`: `maze` is the program's own. If that is edited, the trace has the new."""
        self._maze, self._script = maze, script
        self._steps = None if max_steps is None else step_budget(maze, max_steps)
        self._text, self._file, self._joined = "", script.name, list[Message]()
        with suppress(InputError):  # the child reports it
            self._text = read_source(script.path)  # to be shown even if it cannot be parsed
            program = script.program()
            self._text, self._joined = program.text, how_it_is_joined(program)
            self._file = program.module.path.name if program.module else script.name
        self._job = WatchJob(script, None if as_it_is else maze, self._steps, lines=lines)
        self._child: Child | None = Child(self._job)
        self._recorder = self._recorder_for(WindowRun())
        self._refusal: InputError | None = None

    @property
    def trace(self) -> Trace:
        return self._recorder.trace

    @property
    def done(self) -> bool:
        return self._recorder.done

    def work(self, seconds: float) -> None:
        if self._child and not self._child.running():
            self._collect(self._child)
        if not self._child:
            self._recorder.work(seconds)

    def finish(self) -> Trace:
        """Wait for the whole run. A file that could not be run at all is bad input."""
        try:
            while self._child:
                time.sleep(0.005)
                self.work(0)
        except BaseException:
            self.close()
            raise
        if self._refusal:
            raise self._refusal.in_file(self._script.path)
        return self._recorder.finish()

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = None

    def _collect(self, child: Child) -> None:
        try:
            answer = child.answer()
        except InputError as error:
            self._refusal = error
            answer = WindowRun(EventLog(halt=Halted("stopped", error.cause, error.line)))
        self.close()
        if isinstance(answer, Remains):
            if isinstance(answer.purpose, Handover) and self._job.maze and not self._job.handover:
                self._job = replace(self._job, handover=answer.purpose)  # a probe killed it
                self._child = Child(self._job)
                return
            answer = WindowRun(self._what_survives(answer))
        elif answer.own_maze:
            self._maze = self._maze if answer.own_maze == self._maze else answer.own_maze
        elif self._job.maze is None and not self._refusal:
            answer.log.halt = Halted("stopped", Message("student.no-own-maze"), None)
        self._recorder = self._recorder_for(answer)

    def _what_survives(self, remains: Remains) -> EventLog:
        if isinstance(remains.purpose, Final) and (
            placed := fitted(self._maze, remains.purpose.handover)
        ):
            return unfitted(remains.log, placed, self._maze, remains.purpose.handover)
        return EventLog(halt=remains.log.halt)

    def _recorder_for(self, shown: WindowRun) -> Recorder:
        source = Source(self._file, self._text, shown.function)
        assumed = (*self._joined, *shown.assumed)
        stream = shown.log.stream(self._script.name, lambda: source, assumed, shown.verdict)
        return Recorder(self._maze, stream, step_limit(self._maze, self._steps))
