"""A program that was not told our goal may have other ways out, such as any cell at the edge."""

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


def ends_wherever_it_gives_up(trials: Sequence[Trial], answer: Answer) -> bool:
    """Its routes end at our goal if they can, and otherwise at any cell. Those are no exits."""
    stray_ends = []
    for trial in trials:
        route, maze = answer.route(trial.sayings), trial.run.maze
        if trial.fewest:
            if not route or route.cells[-1] != maze.goals[0]:
                return False
        elif route:
            stray_ends.append(route.cells[-1])
        elif len(trial.run.cells) > 1:
            return False
    return len(set(stray_ends)) > 1


def _left_floor(run: Run) -> bool:
    return not distances(floor_of(run.maze), run.maze.start).keys() <= run.cells | {run.maze.start}
