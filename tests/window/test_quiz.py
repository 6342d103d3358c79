import numpy as np
import pytest

import mazeviz
from mazeviz import Mark, Pop, Push
from mazeviz.solvers.table import SOLVERS
from mazeviz.teaching.quiz import next_question
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.commands import OnEntry, OnTimeline
from mazeviz.wording import catalog
from tests.screen import Screen
from tests.support import maze_of, random_maze

ROOM = ("#...G", ".S...", "....#")


def questions(trace):
    question = next_question(trace, 0)
    while question:
        yield question
        question = next_question(trace, question.step)


@pytest.mark.parametrize(
    ("algo", "kind", "nth", "answer", "mistake"),
    [
        ("bfs", Push, 0, (0, 0), "wall"),
        ("bfs", Push, 0, (2, 3), "not-adjacent"),
        ("bfs", Push, 0, (2, 1), "not-yet"),
        ("bfs", Push, 1, (0, 1), "marked"),
        ("bfs", Pop, 0, (1, 0), "newest-from-queue"),
        ("bfs", Pop, 0, (1, 2), "not-oldest"),
        ("bfs", Pop, 0, (1, 1), "not-waiting"),
        ("stack-swap", Pop, 0, (0, 1), "oldest-from-stack"),
        ("stack-swap", Pop, 0, (1, 2), "not-newest"),
        ("dfs-stack", Push, 0, (0, 1), "reversed"),
        ("dfs-stack", Push, 1, (1, 0), "tried"),
        ("astar", Pop, 0, (1, 0), "not-lowest"),
        ("astar", Pop, 0, (1, 2), "tie"),
        ("dijkstra", Push, 5, (0, 2), "no-cheaper"),
    ],
)
def test_a_wrong_answer_is_told_its_misconception(algo, kind, nth, answer, mistake):
    asked = [
        each
        for each in questions(mazeviz.record(maze_of(*ROOM), algo))
        if isinstance(each.event, kind)
    ]
    assert asked[nth].mistake(answer) == mistake


@pytest.mark.parametrize("algo", SOLVERS)
def test_one_answer_is_right_and_it_is_not_yet_on_the_grid(algo):
    for seed in range(6):
        maze = random_maze(seed, costs=True, largest=5, diagonal=seed % 2)
        for question in questions(mazeviz.record(maze, algo, max_steps=150)):
            verdicts = {cell: question.mistake(cell) for cell in np.ndindex(maze.cost.shape)}
            assert [cell for cell in verdicts if not verdicts[cell]] == [question.event.cell]
            assert all(f"mistake.{kind}" in catalog("en") for kind in verdicts.values() if kind)
            cell = question.event.cell
            assert isinstance(question.event, Pop) or question.before.event != Mark(cell)


@pytest.mark.parametrize("algo", SOLVERS)
def test_a_whole_quiz_by_clicking(algo):
    screen, asked = Screen("dead-end", algo=algo).press("q"), 0
    while not screen.mode.finished:
        screen.drag(screen.place_of(screen.mode.question.event.cell)).press("space")
        asked += 1
    assert asked >= 6
    assert f"{asked} of {asked} right" in screen.words()


def test_the_keyboard_alone_and_the_score_by_kind():
    screen = Screen("open-room", opening=Opening(step=11, quiz=True))
    assert "A stack takes the newest" in screen.press("left enter").words()
    assert "RIGHT" in screen.press("shift+tab enter").words()
    screen.controller.tick(3)
    assert "Which cell is pushed" in screen.words()
    words = screen.press("a escape").words()
    assert "0 of 42 right" in words
    assert "(3, 1): took the newest from a queue" in words
    assert screen.press("escape").mode.keys == "watch"


def test_nothing_on_screen_gives_the_answer_away():
    screen = Screen("an-out-of-date-entry", opening=Opening(step=9, quiz=True))
    state, words = screen.mode.state, screen.words()
    shown = [spot.cell_at(None) for spot in screen.spots(OnEntry)[1:]]
    assert shown == [entry.cell for entry in sorted(state.entries)]
    assert not any(hint in words for hint in ("NEXT OUT", "lowest", "What to watch", "step 9"))
    assert not screen.spots(OnTimeline)
    assert screen.press("end pagedown p").mode.state.step == state.step
