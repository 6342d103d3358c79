import pytest

from mazeviz.ui.app.playback import Opening, Playback
from mazeviz.ui.commands import (
    Accept,
    ChangeSpeed,
    ChooseSearch,
    Do,
    OnEntry,
    OnTimeline,
    Step,
    StepCell,
    StepMaze,
)
from mazeviz.ui.panels.frontier.plan import shown_positions
from tests.screen import Screen, pygame


def test_it_opens_paused_on_the_first_lesson():
    screen = Screen()
    screen.controller.tick(5)
    assert screen.title == "mazeviz · A fork and a loop · bfs · step 0/72"


@pytest.mark.parametrize(
    ("keys", "step"),
    [
        ("space right pagedown", 3),
        ("end left backspace pageup", 18),
        ("left", 0),
        ("end space", 21),
        ("down down", 6),
        ("down down space up up", 3),
        ("end home", 0),
        ("end r", 0),
    ],
)
def test_keys_move_the_cursor(keys, step):
    assert Screen("corridor").press(keys).step == step


def test_buttons_do_what_the_keys_do():
    screen = Screen("corridor").click(Do.LAST).click(Step(-1)).click(StepCell(-1))
    assert screen.step == 18
    assert (
        screen.click(StepMaze(1))
        .click(ChooseSearch("backtrack"))
        .title.endswith("track · step 0/30")
    )
    assert screen.click(ChangeSpeed(1)).click(Do.PLAY).session.playback.playing
    assert screen.session.playback.speed == 8


def test_one_event_shows_in_the_frontier_the_sentence_and_the_counters():
    words = Screen("open-room", opening=Opening(step=7)).words()
    assert "LAST POPPED FRONT · NEXT OUT BACK (3, 2) (2, 2) (3, 3)" in words
    assert "PUSH (3, 3) joins the back of the queue" in words
    assert "1 expanded 3 marked 2 longest queue" in words
    backtracking = Screen("java-tutorial", opening=Opening(step=4))
    assert "TOP · CURRENT BOTTOM none yet → (1, 2) ↓ (1, 1)" in backtracking.words()


@pytest.mark.parametrize("lesson", ["dead-end", "open-room", "thin-walls"])
def test_going_back_gives_the_identical_picture(lesson):
    screen = Screen(lesson)
    pictures = [screen.pixels()] + [screen.press("space").pixels() for _ in range(25)]
    assert len(set(pictures)) == len(pictures)
    screen.press("space")
    assert [screen.press("left").pixels() for _ in pictures] == pictures[::-1]


@pytest.mark.parametrize("frames", [3, 60, 256])
@pytest.mark.parametrize("speed", [1, 4, 1_000_000])
def test_speed_does_not_depend_on_the_frame_rate(frames, speed):
    playback = Playback(speed, playing=True, length=10**8, complete=True)
    for _ in range(3 * frames):
        playback.tick(1 / frames)
    assert 3 * speed - 1 <= playback.position <= 3 * speed


def test_play_stops_at_the_end_and_space_pauses():
    screen = Screen("corridor").press("enter")
    screen.controller.tick(1)
    assert screen.press("space").step == 5
    assert not screen.session.playback.playing
    screen.press("p").controller.tick(60)
    assert (screen.step, screen.session.playback.playing) == (21, False)


def test_a_held_key_repeats_until_it_is_let_go():
    screen = Screen("corridor")
    screen.send(pygame.KEYDOWN, key=pygame.K_SPACE)
    for _ in range(12):
        screen.controller.tick(0.05)
    screen.send(pygame.KEYUP, key=pygame.K_SPACE)
    held = screen.step
    screen.controller.tick(1)
    assert 3 < held == screen.step


def test_a_zhuyin_layouts_keys_go_by_their_place():
    screen = Screen("corridor")
    screen.send(pygame.KEYDOWN, key=ord("ㄣ"), scancode=pygame.KSCAN_P)
    assert screen.session.playback.playing


def test_dragging_the_timeline():
    screen = Screen("open-room")
    track = screen.spots(OnTimeline)[0].rect
    assert screen.drag(track.midleft, track.center).step == 37
    assert screen.drag(track.center, (5000, 0)).step == 74


def test_pointing_at_an_entry_lights_its_cell_and_the_reverse():
    screen = Screen("open-room", opening=Opening(step=11))
    entry = screen.spots(OnEntry)[2]
    cell = entry.cell_at(entry.rect.center)
    regions = entry.rect.inflate(6, 6), pygame.Rect(screen.place_of(cell), (0, 0)).inflate(80, 80)

    def look():
        return [pygame.image.tobytes(screen.surface.subsurface(part), "RGB") for part in regions]

    unlit = look()
    screen.point(entry.rect.center)
    lit = look()
    assert all(before != after for before, after in zip(unlit, lit, strict=True))
    screen.point(screen.place_of(cell))
    assert look() == lit


def test_a_long_frontier_shows_both_ends_and_the_count():
    assert shown_positions(100, 7) == [0, 1, 2, 3, range(4, 98), 98, 99]
    assert shown_positions(100, 7, 50) == [0, 1, range(2, 50), 50, range(51, 98), 98, 99]
    assert "more …" in Screen("java-tutorial").press("end").words()


def test_the_end_says_what_happened():
    assert "route of 6 moves" in Screen("corridor").press("end").words()
    assert "there is no route" in Screen("no-route").press("end").words()
    screen = Screen("corridor")
    screen.session.runs.max_steps = 5
    assert "stopped by the budget after 5 steps" in screen.press("1 end").words()


def test_nothing_is_redrawn_while_idle():
    screen = Screen("corridor")
    screen.controller.tick(1)
    screen.send(pygame.MOUSEMOTION, pos=(3, 400))
    assert not screen.controller.needs_drawing
    screen.controller.handle(Step(1))
    assert screen.controller.needs_drawing


def test_a_bad_file_shows_its_message_and_the_folder_still_works(write, tmp_path):
    for name, text in {"m1": "S?G", "m2": "S.G", "m10": "S..G"}.items():
        write(text, f"{name}.txt")
    screen = Screen(tmp_path)
    assert '"?" is not a wall' in screen.press("space end 2 1").words()
    assert screen.press("]").title == "mazeviz · m2 · bfs · step 0/9"
    assert " m10 " in screen.press("]").title
    assert " m10 " in screen.press("] [").title


def test_the_browser_opens_a_maze_and_escape_leaves_then_quits():
    screen = Screen().press("] o")
    while "A dead end" not in screen.words():
        screen.controller.tick(0)
    assert "A dead end" in screen.press("right enter").title
    assert "An open room" in screen.press("o").click(Accept(8)).title
    assert "one step back" in screen.press("?").words()
    assert screen.press("escape").controller.running
    assert "Press Esc again to quit" in screen.press("escape").words()
    assert screen.press("space escape").controller.running
    screen.controller.tick(10)
    assert screen.press("escape").controller.running
    assert not screen.press("escape").controller.running


@pytest.mark.parametrize("size", [(1024, 640), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_no_lesson_has_text_that_is_tiny_or_cut_short(size, lang):
    screen = Screen(size=size, lang=lang)
    for _ in screen.session.folder.files:
        for text, font, _ in screen.press("down down space space").drawn():
            assert font.size >= 13
            assert not text.endswith("…") or text.startswith("…"), screen.title
        screen.press("]")


def test_a_second_click_before_the_next_frame_does_not_land_on_what_has_closed():
    screen = Screen("corridor").press("?")
    close = screen.spots(Do.LEAVE)[-1].rect.center
    for _ in range(2):
        screen.send(pygame.MOUSEBUTTONDOWN, pos=close, button=1)
    assert [type(mode).__name__ for mode in screen.session.modes] == ["Watch"]
