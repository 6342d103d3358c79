"""Two searches side by side, under one timeline that counts expanded cells."""

from mazeviz.teaching.comparison import Comparison
from mazeviz.trace.state import State
from mazeviz.ui.app.session import Mode, Status
from mazeviz.ui.commands import ChooseRival, Command, Do, StepCell
from mazeviz.ui.modes.watch import RECORDING_SECONDS, begin_motion, follow, steer
from mazeviz.ui.panels.banner import draw_search_page
from mazeviz.ui.panels.halves import code_fits, draw_halves
from mazeviz.ui.panels.narration import Chip, draw_narration, take_button
from mazeviz.ui.panels.transport import draw_transport
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.wording import Message


class Compare(Mode):
    keys = "compare"
    _wants_code: bool | None = None  # until the viewer says, the listings show where they fit
    _shows_code = False  # in the last frame
    _entered: tuple[int, int] | None = None  # the step, and the position that stands for it

    @property
    def comparison(self) -> Comparison | None:
        run, rival = self.session.runs.main, self.session.runs.rival_run
        return Comparison(run.trace, rival.trace) if run and rival else None

    @property
    def states(self) -> tuple[State, ...]:
        return self.comparison.states(self.session.playback.position) if self.comparison else ()

    def opened(self) -> None:
        runs, playback = self.session.runs, self.session.playback
        if runs.rival is None:
            runs.compare_with(runs.usual_rival())
        if runs.main:
            step = min(playback.position, len(runs.main.trace))
            self._entered = step, runs.main.trace.at(step).expanded
            playback.rewind()
            playback.seek(self._entered[1])
            self.tick(0)

    def restart(self) -> None:
        self._entered = None

    def closed(self) -> None:
        runs, playback = self.session.runs, self.session.playback
        step = runs.main.trace.after_expanding(playback.position).step if runs.main else 0
        if self._entered and self._entered[1] == playback.wanted:
            step = self._entered[0]
        runs.compare_with(None)
        playback.rewind()
        playback.seek(step)
        if runs.main:
            playback.follow(len(runs.main.trace), 0, complete=runs.main.done)

    def handle(self, command: Command) -> bool:
        session, comparison = self.session, self.comparison
        match command:
            case Do.COMPARE | Do.LEAVE:
                self.close()
            case Do.PANELS:
                self._wants_code = self._shows_code = not self._shows_code
            case ChooseRival(algo):
                session.runs.compare_with(algo)
                self.tick(0)
            case Do.DIFFERENCE if comparison:
                if position := comparison.first_difference():
                    session.playback.seek(position)
                else:
                    session.tell(comparison.no_difference())
            case StepCell(direction):
                session.playback.step(direction)
            case _:
                return steer(session.playback, command)
        return True

    def tick(self, seconds: float) -> bool:
        for run in self.session.runs.both:
            run.work(RECORDING_SECONDS / 2)
        comparison = self.comparison
        if comparison is None:
            return False
        return follow(self.session, comparison.length, seconds, complete=comparison.complete)

    def draw(self, canvas: Canvas) -> None:
        session, comparison = self.session, self.comparison
        places = draw_search_page(canvas, session, Do.COMPARE)
        if comparison is None:
            return
        states, moved_from = self.states, begin_motion(canvas, session)
        fits = session.settings.side_panels and code_fits(canvas, places.body, states)
        self._shows_code = fits if self._wants_code is None else self._wants_code
        before = None if moved_from is None else comparison.states(moved_from)
        trees = [trace.tree for trace in comparison] if session.settings.tree else []
        draw_halves(
            canvas, places.body, states, before, trees, session.camera, code=self._shows_code
        )
        sentence = places.narration.copy()
        take_button(canvas, sentence, Message("button.tree"), Do.TREE, chosen=bool(trees))
        take_button(canvas, sentence, Message("button.code"), Do.PANELS, chosen=self._shows_code)
        take_button(canvas, sentence, Message("button.difference"), Do.DIFFERENCE)
        draw_narration(canvas, sentence, *sentence_at(comparison, session.playback.position))
        progress = min(trace.progress for trace in comparison)
        draw_transport(canvas, places.transport, session.playback, "", None, progress, "cell")

    def status(self) -> Status:
        runs = self.session.runs
        return super().status()._replace(searches=f"{runs.name} vs {runs.rival}")


def sentence_at(comparison: Comparison, position: int) -> tuple[list[Chip], Message]:
    if position and position == comparison.first_difference():
        return ["differs"], comparison.sentence(position)
    if comparison.complete and position == comparison.length:
        return ["end"], comparison.verdict()
    return ["expand" if position else "ready"], comparison.sentence(position)
