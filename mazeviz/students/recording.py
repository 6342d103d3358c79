"""A student's solver as a recording, which the window treats like any other."""

import time
from contextlib import suppress
from dataclasses import replace

from mazeviz.model.maze import Maze
from mazeviz.students.process.jobs import Child, Remains, WatchJob
from mazeviz.students.reading.program import read_source
from mazeviz.students.script import Script
from mazeviz.students.window_run import Showing, on_own_maze
from mazeviz.trace.ending import Halted
from mazeviz.trace.event_log import EventLog
from mazeviz.trace.recorder import Recorder, step_budget
from mazeviz.trace.search_info import Source
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError


class ScriptRecording:
    """Its trace is empty while the child runs, and is then filled a slice at a time."""

    def __init__(self, maze: Maze, script: Script, max_steps: int | None) -> None:
        self._maze, self._script = maze, script
        # Tracing is far slower than a built-in search, so a runaway is cut off sooner.
        self._steps = (
            max(5_000, 20 * maze.cost.size) if max_steps is None else step_budget(maze, max_steps)
        )
        self._text = ""
        with suppress(InputError):  # the child reports it
            self._text = read_source(script.path)
        self._job = WatchJob(script, maze, self._steps)
        self._child: Child | None = Child(self._job)
        self._recorder = self._recorder_for(Showing(EventLog()))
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
            answer = Showing(EventLog(halt=Halted("crashed", error.cause, error.line)))
        self.close()
        if isinstance(answer, Remains):
            if answer.binding and not answer.final and not self._job.binding:
                self._job = replace(self._job, binding=answer.binding)
                self._child = Child(self._job)
                return
            ran = (
                answer.run
                and answer.binding
                and on_own_maze(answer.run, answer.binding, self._maze)
            )
            answer = ran or Showing(EventLog(halt=answer.halt))
        self._recorder = self._recorder_for(answer)

    def _recorder_for(self, shown: Showing) -> Recorder:
        source = Source(self._script.path.name, self._text, shown.function)
        stream = shown.log.stream(source.file, lambda: source, shown.assumed, shown.verdict)
        return Recorder(self._maze, stream, self._steps)
