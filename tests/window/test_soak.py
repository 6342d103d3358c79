import pytest

from mazeviz.ui.keys import TABLE
from tests.window.soak import fill_folder, soak

MODES = {
    "Watch",
    "Compare",
    "Quiz",
    "Edit",
    "PutInOrder",
    "NameSymbols",
    "Browse",
    "Help",
    "Menu",
    "Dialog",
    "Prompt",
    "ChooseOptions",
    "Loading",
    "QuizResult",
    "Review",
}


@pytest.mark.parametrize("seed", range(2))
def test_thousands_of_random_actions_through_every_mode_and_key(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mazeviz.ui.editor.mode.randrange", lambda _: seed)
    monkeypatch.setattr("mazeviz.ui.actions.clipboard_text", lambda: "S.\n#G")
    monkeypatch.setattr("mazeviz.trace.recorder.Recorder.work", lambda run, _: run.advance(3000))
    monkeypatch.setattr("mazeviz.ui.modes.prompt.clipboard_text", lambda: "貼上")
    monkeypatch.setattr("mazeviz.ui.modes.prompt.copy_text", lambda text: True)
    fill_folder(tmp_path)
    counts = soak(tmp_path, seed, 10_000)
    wanted = MODES | {row.name for row in TABLE}
    assert any(done >= 1500 and set(seen) == wanted for done, seen in enumerate(counts))
