"""The quiz as homework, from the student's clicks to the teacher's tally."""

import csv
import io
import json

import pytest

import mazeviz
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.commands import Review, Save
from tests.screen import Screen
from tests.support import ROOT, read


def quiz(step=0, lesson="open-room", **settings):
    return Screen(lesson, opening=Opening(step, quiz=True), **settings)


def answer(screen, *cells):
    for cell in cells:
        screen.drag(screen.place_of(cell))
    return screen


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda screen, name: screen.click(Save()).type(name).press("enter enter")


@pytest.mark.parametrize("algo", ["bfs", "dfs"])
@pytest.mark.parametrize("step", [0, 9])
def test_it_asks_as_many_as_it_says_and_takes_answers_back_to_back(algo, step):
    screen, asked = quiz(step, "dead-end", algo=algo), 0
    total, trace = screen.mode.score.total, screen.session.runs.main.trace
    assert f"Question 1 of {total}" in screen.words()
    for at in trace.decisions()[-total:].tolist():
        answer(screen, trace.event(at).cell)
        asked += 1
    assert f"{asked} of {asked} right" in screen.press("enter").words()
    assert "No mistakes" in screen.press("enter enter").words()
    assert "Question 1" in screen.press("r").words() and screen.mode.score.total == total


def test_a_double_click_is_one_answer():
    assert [each.is_right for each in answer(quiz(), (2, 2), (2, 2)).mode.score.answers] == [True]


def test_a_quiz_that_was_left_or_shown_is_no_success():
    words = answer(quiz(), (2, 2)).press("escape").words()
    assert "1 of 46 right" in words and "45 not answered" in words and "unfinished" in words
    screen = quiz(lesson="corridor").press("a space " * 6)
    assert "0 of 6 right" in screen.words() and "6 shown" in screen.words()
    assert "No mistakes" not in words + screen.words()


def test_a_mistake_is_a_click_from_its_step():
    screen = answer(quiz(11), (3, 1), (2, 2), (1, 2), (5, 5)).press("escape")
    assert [spot.command.index for spot in screen.spots(Review)] == [0, 2, 0, 2]
    assert "(3, 1) is the newest entry" in answer(screen, (3, 1)).words()
    assert screen.mode.state.step == 11
    assert screen.click(Review(2)).mode.state.step == 14
    assert screen.press("escape").mode.finished


def test_the_result_file(hand_in, tmp_path):
    screen = answer(quiz(11), (3, 1), (4, 2), (2, 2)).press("space a escape")
    assert "Type your name" in screen.click(Save()).press("enter").words()
    assert "Saved" in hand_in(screen.press("escape"), "學生/甲").words()
    hand_in(screen, "學生/甲")
    first, second = tmp_path.iterdir()
    saved = json.loads(first.read_bytes())
    assert first.read_bytes() == second.read_bytes()
    assert read(saved.pop("maze")) == mazeviz.load("open-room")
    frozen = json.loads((ROOT / "tests/saved/quiz/one.quiz.json").read_bytes())
    assert saved == {key: value for key, value in frozen.items() if key != "maze"}


def test_the_tally(cli, hand_in, tmp_path):
    hand_in(answer(quiz(11), (3, 1)).press("escape"), "=B")
    hand_in(answer(quiz(11), (3, 1), (2, 2), (5, 5)).press("escape"), "A")
    good = (ROOT / "tests/saved/quiz/one.quiz.json").read_text(encoding="utf-8")
    (tmp_path / "kept.json").write_text(good, encoding="utf-16")
    damaged = {
        "cut": good[:90],
        "other": "[1]",
        "newer": good.replace('"version": 1', '"version": 2'),
        "odd": good.replace('"newest-from-queue"', "[7]"),
        "empty": "",
    }
    for name, text in damaged.items():
        (tmp_path / f"{name}.json").write_text(text, encoding="utf-8")
    status, out, err = cli("tally", tmp_path, "--format=csv")
    rows = list(csv.DictReader(io.StringIO(out)))
    figures = [[row[key] for key in ("name", "right", "wrong", "shown", "total")] for row in rows]
    assert (status, figures[:3]) == (
        0,
        [
            ["'=B", "0", "1", "0", "42"],
            ["A", "0", "2", "0", "42"],
            ["學生/甲", "0", "1", "1", "42"],
        ],
    )
    assert [row["file"] for row in rows if row["problem"]] == sorted(f"{n}.json" for n in damaged)
    assert "took the newest from a queue: 3 students, 3 times\n  not adjacent: 1 student" in err
    text = cli("tally", tmp_path).out
    assert "self-reported" in text and "cut.json, line" in text
    assert cli("tally", tmp_path / "nowhere").status == 2
