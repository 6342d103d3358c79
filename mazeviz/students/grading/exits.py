"""A program that was not told our goal may take any cell at the edge for the way out."""

from collections.abc import Sequence

from mazeviz.students.answers.answer import Answer, Trial
from mazeviz.students.running.run import Run
from mazeviz.students.swapping.mazes import distances, floor_of


class EdgeExits:
    def __init__(self, trials: Sequence[Trial], answer: Answer | None) -> None:
        """With no `answer`, there are taken to be none."""
        self._answer = answer
        self._pops_goals = any(each.run.maze.goals[0] in each.run.popped for each in trials)
        # A search that has nowhere left to go may end at the edge by chance.
        self.exist = any(self._ends_at_one(each) and _left_floor(each.run) for each in trials)

    def explain(self, trial: Trial) -> bool:
        return self.exist and self._ends_at_one(trial)

    def _ends_at_one(self, trial: Trial) -> bool:
        run, maze, popped = trial.run, trial.run.maze, trial.run.popped
        if not (self._answer and self._answer.says_found(trial.sayings) and popped):
            return False
        if maze.goals[0] in popped if self._pops_goals else run.stopped_at_goal:
            return False
        row, col = run.pushed[-1] if run.log.calls else popped[-1]
        return row in (0, maze.rows - 1) or col in (0, maze.cols - 1)


def _left_floor(run: Run) -> bool:
    return not distances(floor_of(run.maze), run.maze.start).keys() <= run.cells | {run.maze.start}
