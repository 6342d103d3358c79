"""Quiz: the search stops before each decision, and the student predicts it."""

from typing import Literal

from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.teaching.narration import narrate
from mazeviz.teaching.quiz import Question, Score, next_question
from mazeviz.trace.state import State
from mazeviz.ui.app.session import Mode, Session, Status
from mazeviz.ui.commands import Accept, Command, Cycle, Do, Move, OnEntry, OnGrid
from mazeviz.ui.grid.picture import highlight
from mazeviz.ui.modes.watch import RECORDING_SECONDS
from mazeviz.ui.panels.arrangement import arrange
from mazeviz.ui.panels.banner import draw_search_page
from mazeviz.ui.panels.code import draw_code
from mazeviz.ui.panels.frontier.panel import draw_frontier
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import Chip, draw_narration, take_button
from mazeviz.ui.panels.score import draw_score
from mazeviz.ui.panels.transport import draw_action_bar
from mazeviz.ui.toolkit.canvas import Canvas, Hover
from mazeviz.ui.toolkit.layout import take_bottom, take_right
from mazeviz.wording import Message

Verdict = Literal["right", "shown"]

_ANSWER_SECONDS = 2.5
_LOOK_AHEAD = 32  # steps that must be recorded past a question, to judge an answer to it


class Quiz(Mode):
    keys = "quiz"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.restart()

    def restart(self) -> None:
        self.score = Score()
        self.question: Question | None = None
        self.reached = 0  # the step of the last event that was shown
        self.wrong: list[Cell] = []  # answers already given to this question
        self.verdict: Verdict | None = None  # while the answer is on screen
        self.shown_for = 0.0
        self.cursor: Cell | None = None
        self.finished = False
        self._entered: int | None = None  # the step that was in view

    def opened(self) -> None:
        """It starts from the step in view, unless nothing is left to ask after that."""
        run, playback = self.session.runs.main, self.session.playback
        self._entered, playback.playing = playback.position, False
        if run and run.trace.search.built_in and next_question(run.trace, playback.position):
            self.reached = playback.position
        self._advance()

    @property
    def state(self) -> State | None:
        run = self.session.runs.main
        if self.question and not self.verdict:
            return self.question.before
        return run.trace.at(self.reached) if run else None

    def handle(self, command: Command) -> bool:
        match command:
            case Do.LEAVE if self.score.asked and not self.finished:
                self.finished = True
            case Do.QUIZ:
                self.close()
            case Accept() if self.finished:
                self.restart()
            case Move(down, right):
                self._move_cursor((down, right))
            case Cycle(direction):
                self._cycle_cursor(direction)
            case Accept():
                self._answer(self.cursor)
                self._move_cursor((0, 0))
            case OnGrid(gesture, cell) | OnEntry(gesture, cell) if gesture.is_click:
                self.cursor = None
                self._answer(cell)
            case Do.REVEAL if self.question and not self.verdict and not self.finished:
                self._show(self.question, "shown")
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
        run, before = self.session.runs.main, (self.question, self.finished)
        if run and not run.trace.search.built_in:
            self.session.tell(Message("quiz.built-in-only"))
            self.close()
            return True
        if run:
            run.work(RECORDING_SECONDS)
        self.shown_for += seconds
        if self.verdict == "right" and self.shown_for > _ANSWER_SECONDS:
            self.question = self.verdict = None
        self._advance()
        return before[0] is not self.question or before[1] != self.finished

    def _advance(self) -> None:
        run = self.session.runs.main
        if run and self.question is None and not self.finished:
            question = next_question(run.trace, self.reached)
            if question and (run.done or question.step + _LOOK_AHEAD < len(run.trace)):
                self.question, self.wrong = question, []
            elif run.done:
                self.reached, self.finished = len(run.trace), True

    def _answer(self, cell: Cell | None) -> None:
        if self.verdict:
            self.question = self.verdict = None
        elif self.question and cell and not self.finished:
            if mistake := self.question.mistake(cell):
                if not self.wrong:
                    self.score.asked += 1
                if cell not in self.wrong:
                    self.score.mistakes[mistake] += 1
                self.wrong.append(cell)
            else:
                if not self.wrong:
                    self.score.right += 1
                self._show(self.question, "right")

    def _show(self, question: Question, verdict: Verdict) -> None:
        if not self.wrong:  # or else the first wrong answer has counted it
            self.score.asked += 1
        self.reached, self.verdict, self.shown_for = question.step, verdict, 0.0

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
        if self.finished:
            self._draw_result(
                canvas, places.body.union(places.narration.inflate(0, -canvas.px(28)))
            )
            actions: list[tuple[str, Command]] = [
                ("button.again", Accept()),
                ("button.done", Do.QUIZ),
            ]
            draw_action_bar(canvas, places.transport, "", actions)
            return
        canvas.hover = Hover(cell=self.cursor) if self.cursor else canvas.hover
        grid, frontier, side, _ = arrange(canvas, places.body, state)
        draw_frontier(canvas, canvas.card(frontier), state, ordered=False)
        if side:  # without the lesson's note, which tells what will happen
            if side.w > 3 * side.h // 2:
                score = take_right(side, side.w // 2, places.gap)
            else:
                score = take_bottom(side, side.h // 3, places.gap)
            draw_score(canvas, canvas.card(score), self.score, 15)
            draw_code(canvas, side, state)
        view = draw_grid_panel(canvas, grid, state.maze, state, session.camera)
        for cell in () if self.verdict else self.wrong:
            highlight(canvas, view, cell, "wrong")
        sentence = places.narration.copy()
        if not side:
            take_button(canvas, sentence, Message("button.panels"), Do.PANELS)
        draw_narration(canvas, sentence, *self._sentence(state))
        first = ("button.next", Accept()) if self.verdict else ("button.reveal", Do.REVEAL)
        draw_action_bar(
            canvas,
            places.transport,
            Message("quiz.how"),
            [first, ("button.finish", Do.LEAVE)],
        )

    def _draw_result(self, canvas: Canvas, rect: Rect) -> None:
        area = canvas.card(rect, 40)
        draw_score(canvas, area.inflate(min(0, canvas.px(620) - area.w), 0), self.score, 22)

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
