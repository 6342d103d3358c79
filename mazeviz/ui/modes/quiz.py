"""Quiz: the search stops before each decision, and the student predicts it."""

from typing import Literal

from mazeviz.model.cells import Cell
from mazeviz.teaching.narration import narrate
from mazeviz.teaching.quiz import Question, count_questions, next_question
from mazeviz.teaching.results import Answer, Score
from mazeviz.trace.state import State
from mazeviz.ui.app.session import Mode, Session, Status
from mazeviz.ui.commands import Accept, Command, Cycle, Do, Move, OnEntry, OnGrid
from mazeviz.ui.grid.picture import highlight
from mazeviz.ui.modes.quiz_result import QuizResult
from mazeviz.ui.modes.watch import RECORDING_SECONDS
from mazeviz.ui.panels.arrangement import arrange
from mazeviz.ui.panels.banner import draw_search_page
from mazeviz.ui.panels.code import draw_code
from mazeviz.ui.panels.frontier.panel import draw_frontier
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import Chip, draw_narration, take_button
from mazeviz.ui.panels.score import draw_progress, question_number
from mazeviz.ui.panels.transport import draw_action_bar
from mazeviz.ui.toolkit.canvas import Canvas, Hover
from mazeviz.ui.toolkit.layout import take_bottom, take_right
from mazeviz.wording import Message

Verdict = Literal["right", "shown"]

_ANSWER_SECONDS, _DOUBLE_CLICK_SECONDS = 2.5, 0.4
_LOOK_AHEAD = 32  # steps that must be recorded past a question, to judge an answer to it


class Quiz(Mode):
    keys = "quiz"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.restart()

    def restart(self, from_step: int = 0) -> None:
        self.score = Score(from_step)
        self.question: Question | None = None
        self.reached = from_step  # the step of the last event that was shown
        self.wrong: list[Cell] = []  # answers already given to this question
        self.verdict: Verdict | None = None  # while the answer is on screen
        self.shown_for = 0.0
        self.cursor: Cell | None = None
        self.result: QuizResult | None = None
        self._entered: int | None = None  # the step that was in view

    def opened(self) -> None:
        """It starts from the step in view, unless nothing is left to ask after that."""
        run, playback = self.session.runs.main, self.session.playback
        if run and run.trace.search.built_in and next_question(run.trace, playback.position):
            self.restart(playback.position)
        self._entered, playback.playing = playback.position, False
        self._advance()

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def state(self) -> State | None:
        run = self.session.runs.main
        if self.result and self.result.reviewing:
            return self.result.reviewing.before
        if self.question and not self.verdict:
            return self.question.before
        return run.trace.at(self.reached) if run else None

    def handle(self, command: Command) -> bool:
        if self.result and self.result.handle(command):
            return True
        match command:
            case Do.QUIZ:
                self.close()
            case Do.AGAIN if self.result:
                self.restart(self.score.from_step)
            case _ if self.result:
                return False
            case Do.LEAVE if self.score.asked:
                self._finish()
            case Move(down, right):
                self._dismiss()
                self._move_cursor((down, right))
            case Cycle(direction):
                self._dismiss()
                self._cycle_cursor(direction)
            case Accept() if self.verdict:
                self._dismiss()
            case Accept():
                self._answer(self.cursor)
                self._move_cursor((0, 0))
            case OnGrid(gesture, cell) | OnEntry(gesture, cell) if gesture.is_click:
                self._click(cell)
            case Do.REVEAL if self.question and not self.verdict:
                self._answer(None, is_shown=True)
            case _:
                return False
        self._advance()
        return True

    def closed(self) -> None:
        state = self.state
        step = state.step if state else 0
        self.session.playback.seek(
            step if self.score.asked or self._entered is None else self._entered
        )

    def tick(self, seconds: float) -> bool:
        run, question, facts = (
            self.session.runs.main,
            self.question,
            (self.finished, self.score.total),
        )
        if run and not run.trace.search.built_in:
            self.session.tell(Message("quiz.built-in-only"))
            self.close()
            return True
        if run:
            run.work(RECORDING_SECONDS)
        self.shown_for += seconds
        if self.verdict == "right" and self.shown_for > _ANSWER_SECONDS:
            self._dismiss()
        self._advance()
        return question is not self.question or facts != (self.finished, self.score.total)

    def _advance(self) -> None:
        run = self.session.runs.main
        if run and run.done and self.score.total is None:
            self.score.total = count_questions(run.trace, self.score.from_step)
        if run and self.question is None and not self.finished:
            question = next_question(run.trace, self.reached)
            if question and (run.done or question.step + _LOOK_AHEAD < len(run.trace)):
                self.question, self.wrong = question, []
            elif run.done:
                self.reached = len(run.trace)
                self._finish()

    def _finish(self) -> None:
        if run := self.session.runs.main:
            self.result = QuizResult(self.session, run.trace, self.score)

    def _dismiss(self) -> None:
        if self.verdict:
            self.question = self.verdict = None
            self._advance()

    def _click(self, cell: Cell | None) -> None:
        """A click during the feedback answers the next question, unless it is a double click's."""
        answered = self.question.event.cell if self.question and self.verdict else None
        is_repeat = cell == answered and self.shown_for < _DOUBLE_CLICK_SECONDS
        self.cursor = None
        self._dismiss()
        if self.question and not (is_repeat and cell != self.question.event.cell):
            self._answer(cell)

    def _answer(self, cell: Cell | None, *, is_shown: bool = False) -> None:
        question = self.question
        if question is None or not (cell or is_shown):
            return
        if not self.wrong:
            self.score.answers.append(Answer.to(question, cell))
        if cell and question.mistake(cell):
            self.wrong.append(cell)
        else:
            self.verdict = "shown" if is_shown else "right"
            self.reached, self.shown_for = question.step, 0.0

    def _move_cursor(self, offset: Cell) -> None:
        if state := self.state:
            row, col = self.cursor or state.current or state.maze.start
            moved = row + offset[0], col + offset[1]
            self.cursor = moved if state.maze.contains(moved) else (row, col)

    def _cycle_cursor(self, direction: int) -> None:
        """Through the frontier in reading order, which says nothing of who leaves next."""
        cells = sorted(set(self.state.frontier)) if self.state else []
        if cells:
            index = cells.index(self.cursor) + direction if self.cursor in cells else 0
            self.cursor = cells[index % len(cells)]

    def draw(self, canvas: Canvas) -> None:
        session, state = self.session, self.state
        places = draw_search_page(canvas, session, Do.QUIZ)
        if state is None:
            return
        if self.result:
            self.result.draw(canvas, places, state)
            return
        canvas.hover = Hover(cell=self.cursor) if self.cursor else canvas.hover
        grid, frontier, side, _ = arrange(canvas, places.body, state)
        draw_frontier(canvas, canvas.card(frontier), state, ordered=False)
        number = self.score.asked + (0 if self.verdict or self.wrong else 1)
        if side:  # without the lesson's note, which tells what will happen
            if side.w > 3 * side.h // 2:
                score = take_right(side, side.w // 2, places.gap)
            else:
                score = take_bottom(side, side.h // 3, places.gap)
            draw_progress(canvas, canvas.card(score), self.score, number)
            draw_code(canvas, side, state)
        view = draw_grid_panel(canvas, grid, state.maze, state, session.camera)
        for cell in () if self.verdict else self.wrong:
            highlight(canvas, view, cell, "wrong")
        sentence = places.narration.copy()
        if not side:
            take_button(canvas, sentence, Message("button.panels"), Do.PANELS)
        draw_narration(canvas, sentence, *self._sentence(state))
        first = ("button.next", Accept()) if self.verdict else ("button.reveal", Do.REVEAL)
        actions = [first, ("button.finish", Do.LEAVE)]
        hint = Message("quiz.how") if side else question_number(self.score, number)
        draw_action_bar(canvas, places.transport, hint, actions)

    def _sentence(self, state: State) -> tuple[list[Chip], Message]:
        if self.question is None:
            return ["ready"], Message("transport.recording")
        if self.verdict:
            return [self.verdict], narrate(state)
        if self.wrong:
            why = self.question.explain(self.wrong[-1])
            return ["wrong"], Message("quiz.again", why=why, prompt=self.question.prompt)
        return ["question"], self.question.prompt

    def status(self) -> Status:
        state = self.state
        step, total = (state.step, state.steps_recorded) if state else (0, 0)
        return Status(self.session.runs.name, step, total)
