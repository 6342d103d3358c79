import gc
import weakref

import numpy as np
import pytest

from mazeviz.formats.writer import maze_text
from mazeviz.generators.table import generate
from mazeviz.ui.commands import Do, OnGrid, OpenPath
from mazeviz.ui.toolkit.theme import LIGHT
from tests.screen import Screen, pygame


@pytest.fixture
def screen(write):
    return Screen(write(maze_text(generate("scatter", 201, 201, 1))))


def view_of(screen):
    return screen.spots(OnGrid)[0].cell_at.__self__


def wheel(screen, notches):
    screen.send(pygame.MOUSEWHEEL, y=notches)
    return screen.settle()


def count(screen, colour):
    pixels = pygame.surfarray.array3d(screen.surface.subsurface(view_of(screen).frame))
    return int((np.abs(pixels.astype(int) - colour).max(axis=2) < 4).sum())


def test_zoom_keeps_the_cell_under_the_pointer_and_a_key_fits_again(screen):
    fitted, point = view_of(screen), screen.place_of((60, 130))
    screen.point(point)
    for _ in range(10):
        assert np.abs(np.subtract(view_of(wheel(screen, 1)).cell_at(point), (60, 130))).max() <= 1
    assert view_of(screen).size > 10 * fitted.size
    assert view_of(screen.press("f")) == fitted


def test_dragging_pans_and_following_keeps_the_current_cell_in_the_middle(screen):
    middle = view_of(screen.press("z " * 8)).frame.center
    before = view_of(screen).origin
    assert view_of(screen.drag(middle, np.add(middle, (30, -20)).tolist())).origin == (
        before[0] + 30,
        before[1] - 20,
    )
    screen.session.playback.seek(40_000)
    assert view_of(screen.press("v")).cell_at(middle) == screen.mode.state.current


def test_detail_fades_as_cells_shrink(screen):
    screen.session.playback.seek(3000)
    number = str(screen.mode.state.current_entry.depth)
    shown = []
    for keys in ("v", "shift+z shift+z", "shift+z shift+z shift+z"):
        screen.press(keys)
        labels = [text for text, font, _ in screen.drawn() if font.face.startswith("sans")]
        shown.append((number in labels, count(screen, LIGHT.link) > 100))
    assert shown == [(True, True), (False, True), (False, False)]


def test_far_out_the_route_and_the_endpoints_still_show(write):
    screen = Screen(
        write("S" + "." * 1499 + "\n" + ("#" * 1499 + ".\n") * 1498 + "#" * 1499 + "G")
    ).press("end")
    assert view_of(screen).size < 0.5
    assert count(screen, LIGHT.route) > 1500
    assert min(count(screen, LIGHT.start), count(screen, LIGHT.goal)) > 5


def test_keys_answer_while_recording_and_switching_frees_the_old_run(write, monkeypatch):
    monkeypatch.setattr("mazeviz.ui.modes.watch.RECORDING_SECONDS", 0)
    screen = Screen()
    screen.controller.handle(OpenPath(write(maze_text(generate("blank", 300, 300, 0)))))
    screen.key("space")
    assert (screen.step, screen.session.runs.main.done) == (1, False)
    assert "recording… 1%" in screen.words()
    old = weakref.ref(screen.session.runs.main.trace._columns)
    gc.disable()
    try:
        screen.key("2")
        assert old() is None
    finally:
        gc.enable()


def test_another_maze_opens_whole_and_the_editor_pans_by_key(screen):
    fitted = view_of(screen)
    left, top = view_of(screen.press("e z z z z")).origin
    assert view_of(screen.press("right")).origin == (left - 60, top)
    assert view_of(screen.press("escape ]")) == fitted


def test_g_and_h_give_way_to_f_when_the_numbers_are_too_long(write):
    def names(length):
        screen = Screen(write("S" + "." * length + "G"), (1024, 640), "astar").press("space")
        return set(screen.words().partition("NEXT OUT")[2].split()[:8]) & {"g", "h", "f"}

    assert names(90) == {"g", "h", "f"}
    assert names(9000) == {"f"}


def test_the_editor_holds_the_view_still(screen):
    assert screen.press("v").spots(Do.FOLLOW)
    assert not screen.press("e").spots(Do.FOLLOW) and not screen.session.camera.following


def test_a_column_number_gives_way_to_an_endpoint_drawn_over_it(write):
    rows = ["." * 200 + "S" + "." * 199, *["." * 400] * 98, "." * 399 + "G"]
    labels = [
        text for text, font, _ in Screen(write("\n".join(rows))).drawn() if font.face == "mono"
    ]
    assert "300" in labels and "200" not in labels


@pytest.mark.parametrize(
    ("side", "listed"), [(9, ["came from", "numbers"]), (31, ["came from"]), (201, [])]
)
def test_the_legend_lists_only_what_cells_of_that_size_show(write, side, listed):
    words = Screen(write("\n".join(["." * side] * side))).press("end").words()
    assert [each for each in ("came from", "numbers") if each in words] == listed
