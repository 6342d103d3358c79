import pytest

from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.commands import Do, OnEntry
from mazeviz.ui.panels.frontier import motion
from tests.screen import Screen, pygame


def test_space_stops_at_each_line_both_ways():
    screen = Screen("dead-end", algo="bfs", opening=Opening(step=3)).click(Do.LINES)
    pictures, steps = [screen.pixels()], []
    for _ in range(12):
        pictures.append(screen.press("space").pixels())
        steps.append(screen.step)
    assert steps == [3, 3, 3, 4, 5, 5, 5, 6, 6, 6, 6, 7]
    assert len(set(pictures)) == len(pictures)
    assert [screen.press("left").pixels() for _ in steps] == pictures[-2::-1]
    assert screen.press("i space").step == 4


def test_pointing_at_a_value_lights_its_cell():
    screen = Screen("dead-end", opening=Opening(step=3)).press("i space space")
    near = next(spot for spot in screen.spots(OnEntry) if spot.cell_at(spot.rect.center) == (3, 2))
    around = pygame.Rect(screen.place_of((3, 2)), (0, 0)).inflate(90, 90)
    before = pygame.image.tobytes(screen.surface.subsurface(around), "RGB")
    screen.point(near.rect.center)
    assert pygame.image.tobytes(screen.surface.subsurface(around), "RGB") != before


def test_playing_by_lines_ends_on_the_return():
    screen = Screen("corridor").press("i enter")
    screen.controller.tick(1)
    assert screen.step == 3
    screen.controller.tick(99)
    assert all(text in screen.words() for text in ("route of 6 moves", "return  [(1, 1), (1, 2)"))
    assert not screen.session.playback.playing


def test_recursion_is_drawn_and_told_as_calls():
    screen = Screen("recursion", opening=Opening(step=6))
    assert all(
        text in screen.words()
        for text in ("Call stack", "→ visit(3, 2)", "CALL visit calls itself")
    )
    assert (
        "RETURN (1, 3) has no unmarked neighbour left, so visit returns"
        in screen.press("down down down").words()
    )


@pytest.mark.parametrize("algo", SOLVERS)
@pytest.mark.parametrize("keys", ["", "c"])
def test_a_motion_ends_on_the_picture_of_a_jump(algo, keys):
    screen = Screen("open-room", algo=algo).press(keys)
    for key in ["space"] * 7 + ["left"] * 3 + ["down"]:
        screen.key(key)
        for _ in range(3):
            screen.controller.tick(0.07)
            screen.controller.draw(screen.surface)
        arrived = screen.pixels()
        screen.controller.tick(0.07)
        assert not screen.controller.needs_drawing
        screen.session.playback.seek(screen.step)
        assert (screen.settle().pixels() == arrived) is True


def frames(screen, monkeypatch, key):
    """Where each entry is drawn, early and late in the motion that `key` starts."""
    seen, place = [], motion.moving_slots
    monkeypatch.setattr(
        "mazeviz.ui.panels.frontier.panel.moving_slots",
        lambda *given: seen.append(place(*given)) or seen[-1],
    )
    screen.key(key)
    for seconds in (0, 0.15):
        screen.controller.tick(seconds)
        screen.controller.draw(screen.surface)
    return [{slot.entry.cell: slot.rect for slot in slots} for slots in seen]


def test_a_push_flies_from_its_cell_and_a_pop_makes_the_rest_slide(monkeypatch):
    screen = Screen("open-room", opening=Opening(step=10))
    early, late = frames(screen, monkeypatch, "space")
    assert early[3, 1].collidepoint(screen.place_of((3, 1)))
    assert late[3, 1].left > screen.place_of((3, 7))[0]
    early, late = frames(screen, monkeypatch, "space")
    assert (screen.step, len(early)) == (12, 4)
    assert all(late[cell].top < early[cell].top for cell in early)


@pytest.mark.parametrize(
    ("keys", "moves"), [("enter", True), ("+ enter", False), ("m enter", False)]
)
def test_motion_is_off_at_speed_and_by_the_setting(keys, moves):
    screen = Screen("open-room").press(keys)
    screen.controller.tick(0.26)
    screen.controller.draw(screen.surface)
    screen.controller.tick(0.01)
    assert screen.controller.needs_drawing == moves
