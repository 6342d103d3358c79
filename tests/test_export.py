import numpy as np
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader

from mazeviz.ui.app.playback import Opening
from mazeviz.ui.commands import Do
from mazeviz.ui.snapshot import Film
from mazeviz.ui.toolkit import fonts
from mazeviz.ui.toolkit.canvas import Canvas
from tests.screen import Screen


def pixels(image):
    return np.asarray(image.convert("RGB")).astype(int)


def test_a_png_is_the_windows_own_picture(cli, tmp_path):
    file = tmp_path / "step.png"
    assert (
        cli("export", "open-room", "-o", file, "--step=9", "--theme=dark", "--lang=zh-TW").status
        == 0
    )
    screen = Screen("open-room", opening=Opening(9), theme="dark", lang="zh-TW")
    window = pixels(Image.frombytes("RGB", (1280, 800), screen.pixels()))
    differs = (pixels(Image.open(file)) != window).any(axis=2)
    # The window also shows its place in the folder, and two buttons.
    button = screen.spots(Do.LINES)[0].rect
    differs[:60] = differs[button.top : button.bottom, button.left - 80 :] = False
    differs[screen.spots(Do.TREE)[0].rect.top :, screen.spots(Do.TREE)[0].rect.left :] = False
    assert not differs.any()


@pytest.mark.parametrize("extra", [[], ["--grid-only"], ["--vs=dfs"], ["--vs=dfs", "--grid-only"]])
def test_a_gif_shows_the_same_frames_as_numbered_pngs(cli, tmp_path, extra):
    for output in (tmp_path / "run.gif", f"{tmp_path}/frames/"):
        assert (
            cli("export", "dead-end", "-o", output, "--steps=0:5", "--size=640x400", *extra).status
            == 0
        )
    files = sorted((tmp_path / "frames").iterdir())
    assert [file.name for file in files] == [f"step-000{step}.png" for step in range(6)]
    with Image.open(tmp_path / "run.gif") as gif:
        assert (gif.size, gif.n_frames, gif.info["loop"]) == ((640, 400), 6, 0)
        for frame, file in zip(ImageSequence.Iterator(gif), files, strict=True):
            error = np.abs(pixels(frame) - pixels(Image.open(file)))
            assert error.mean() < 0.5
            assert (error > 40).mean() < 0.001


def test_a_long_run_is_thinned_and_says_so(cli, tmp_path):
    err = cli("export", "corridor", "-o", tmp_path, "--max-frames=4", "--size=200x100").err
    assert "22 steps are thinned to 4 frames" in err
    assert sorted(int(file.stem[5:]) for file in tmp_path.iterdir()) == [0, 7, 14, 21]


def test_an_interrupted_export_leaves_the_old_file_alone(cli, write, tmp_path, monkeypatch):
    file, draw = write(b"old", "run.gif"), Film.frame

    def interrupted(film, step):
        if step == 5:
            raise KeyboardInterrupt
        return draw(film, step)

    monkeypatch.setattr(Film, "frame", interrupted)
    assert cli("export", "corridor", "-o", file).status == 130
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"old")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("a.jpg", "must end in .png"),
        ("a.png --step 22", "at most 21"),
        ("a.gif --steps 5:2", "must run forwards"),
        ("a.png --steps 1:2", "one step"),
        ("a.gif --step 1 --steps 1:2", "only one of"),
        ("a.png --size 9x9", "from 100 to 4096"),
    ],
)
def test_bad_requests_write_nothing(cli, tmp_path, monkeypatch, words, expected):
    monkeypatch.chdir(tmp_path)
    status, _, err = cli("export", "corridor", "-o", *words.split())
    assert (status, expected in err, list(tmp_path.iterdir())) == (2, True, [])


def test_a_key_saves_the_frame_without_overwriting(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = Screen().press("space")
    shown = screen.pixels()
    screen.press("f12 f12")
    first, second = tmp_path.iterdir()
    assert Image.open(first).convert("RGB").tobytes() == Image.open(second).tobytes() == shown


@pytest.mark.parametrize("flags", [[], ["--vs=dfs"], ["--tree"]])
def test_a_slide_has_large_words_and_no_buttons(cli, tmp_path, monkeypatch, flags):
    drawn, render = [], fonts.render
    monkeypatch.setattr(fonts, "render", lambda *call: drawn.append(call) or render(*call))
    monkeypatch.setattr(Canvas, "pressable", lambda *_: pytest.fail("a slide has a button"))
    assert (
        cli("export", "open-room", "--slide", "--step=7", "-o", tmp_path / "a.png", *flags).status
        == 0
    )
    assert Image.open(tmp_path / "a.png").size == (1920, 1080)
    sentence = "BFS takes" if "--vs=dfs" in flags else "(3, 3) joins the back"
    assert next(font.size for text, font, _ in drawn if text.startswith(sentence)) >= 28
    assert "Queue" in [text for text, _, _ in drawn]


def test_a_deck_has_a_page_a_step_and_spares_other_pdfs(cli, tmp_path):
    deck, words = tmp_path / "deck.pdf", ["export", "corridor", "--slide", "--size=1280x720"]
    assert [cli(*words, "--steps=3:6", "-o", deck).status for _ in range(2)] == [0, 0]
    cli(*words, "--step=5", "-o", tmp_path / "five.png")
    pages = PdfReader(deck).pages
    assert len(pages) == 4
    assert pages[2].images[0].image.tobytes() == Image.open(tmp_path / "five.png").tobytes()
    deck.write_bytes(b"%PDF-1.4 lecture notes")
    assert (cli(*words, "-o", deck).status, deck.read_bytes()[-5:]) == (2, b"notes")
