"""The end of a quiz: the score, each mistake a click from its step, and saving it to hand in."""

from pathlib import Path

from mazeviz.teaching.narration import narrate
from mazeviz.teaching.quiz import Question, next_question
from mazeviz.teaching.results import Score
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Accept, Command, Cycle, Do, Move, OnSheet, Review, Save
from mazeviz.ui.grid.picture import highlight
from mazeviz.ui.modes.hand_in import hand_in
from mazeviz.ui.panels.frontier.panel import draw_frontier
from mazeviz.ui.panels.frontier.plan import column_width
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import draw_narration
from mazeviz.ui.panels.score import draw_result, mark_mistakes, missed
from mazeviz.ui.panels.transport import draw_action_bar
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import Layout, take_right
from mazeviz.wording import Message

_ACTIONS: tuple[tuple[str, Command], ...] = (
    ("button.hand-in", Save()),
    ("button.again", Do.AGAIN),
    ("button.done", Do.QUIZ),
)


class QuizResult:
    def __init__(self, session: Session, trace: Trace, score: Score) -> None:
        self.session, self.trace, self.score = session, trace, score
        self.chosen: int | None = None  # a place among the missed answers
        self.file: Path | None = None

    @property
    def reviewing(self) -> Question | None:
        if self.chosen is None:
            return None
        return next_question(
            self.trace, self.score.answers[missed(self.score)[self.chosen]].step - 1
        )

    def handle(self, command: Command) -> bool:
        match command:
            case Review(index):
                self.chosen = missed(self.score).index(index)
            case Move(down, right):
                self._go(down + right)
            case Cycle(direction):
                self._go(direction)
            case OnSheet(gesture) if gesture.phase == "wheel":
                self._go(-gesture.moved[1])
            case Do.LEAVE if self.chosen is not None:
                self.chosen = None
            case Save():
                hand_in(self.session, self.trace, self.score, self._saved)
            case Accept():
                pass  # it may be one press too many, from the last question
            case _:
                return False
        return True

    def _go(self, places: int) -> None:
        if count := len(missed(self.score)):
            self.chosen = 0 if self.chosen is None else max(0, min(count - 1, self.chosen + places))

    def _saved(self, file: Path) -> None:
        self.file = file

    def draw(self, canvas: Canvas, places: Layout, state: State) -> None:
        grid, question = places.body.copy(), self.reviewing
        draw_result(canvas, take_right(grid, grid.w * 2 // 5, places.gap), self.score, self.chosen)
        if question:
            column = take_right(grid, column_width(canvas, state.search), places.gap)
            draw_frontier(canvas, canvas.card(column), state)
        view = draw_grid_panel(canvas, grid, state.maze, state, self.session.camera)
        if question:
            given = next(each.given for each in self.score.answers if each.step == question.step)
            highlight(canvas, view, question.event.cell, "trying")
            happened = narrate(self.trace.at(question.step))
            if given:
                highlight(canvas, view, given, "wrong")
                happened = Message("quiz.again", why=question.explain(given), prompt=happened)
            draw_narration(canvas, places.narration, ["wrong" if given else "shown"], happened)
        else:
            mark_mistakes(canvas, view, self.score)
            draw_narration(canvas, places.narration, ["end"], self._summary())
        saved = Message("notice.saved", file=str(self.file)) if self.file else ""
        draw_action_bar(canvas, places.transport, saved, _ACTIONS)

    def _summary(self) -> Message:
        if not self.score.total and self.score.is_finished:
            return Message("quiz.nothing-to-ask")
        ended = Message("quiz.finished" if self.score.is_finished else "quiz.unfinished")
        return (
            Message("quiz.again", why=ended, prompt=Message("quiz.review"))
            if missed(self.score)
            else ended
        )
