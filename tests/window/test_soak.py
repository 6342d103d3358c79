import pytest

from tests.window.soak import fill_folder, soak


@pytest.mark.parametrize("seed", range(2))
def test_thousands_of_random_actions_through_every_mode(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mazeviz.ui.modes.edit.randrange", lambda _: seed)
    fill_folder(tmp_path)
    *_, seen = soak(tmp_path, seed, 2000)
    assert set(seen) == {
        "Watch",
        "Compare",
        "Quiz",
        "Edit",
        "Browse",
        "Help",
        "Menu",
        "Dialog",
        "Prompt",
    }
