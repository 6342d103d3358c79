"""What a projector and a colour-blind viewer need, measured on drawn pixels."""

from itertools import combinations

import numpy as np
import pytest

from mazeviz.trace.flags import EXPANDED, MARKED, WAITING
from mazeviz.ui.commands import OnGrid
from mazeviz.ui.grid.cell_colours import cell_colour
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.theme import THEMES
from mazeviz.wording import languages
from tests.screen import Screen, pygame

LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
# On linear RGB. The last two are Machado, Oliveira and Fernandes (2009), at full severity.
VISION = {
    "grey": np.tile(LUMINANCE, (3, 1)),
    "protanopia": np.array(
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]
    ),
    "deuteranopia": np.array(
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]
    ),
}
TOURS = {
    "dead-end": ["space", "down down down down down down down down", "end", "?", "escape o"],
    "an-out-of-date-entry": ["down " * 11, "space", "end", "n", "escape c x", "end"],
    "no-route": ["3 down down down down", "end"],
}


def linear(colours):
    shares = np.asarray(colours, float) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def lightness(pixels, vision):
    """CIE L*, from 0 to 100. Hue is left out on purpose: lightness and shape must be enough."""
    luminance = np.clip(linear(pixels) @ VISION[vision].T, 0, 1) @ LUMINANCE
    return np.where(luminance > 0.008856, 116 * np.cbrt(luminance) - 16, 903.3 * luminance)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("lesson", TOURS)
def test_all_text_has_a_contrast_of_4_5(theme, lesson, monkeypatch):
    draw, checked = Canvas.text, []

    def measured(canvas, text, font, colour, most=None, **anchor):
        before = canvas.surface.copy()
        rect = draw(canvas, text, font, colour, most, **anchor).clip(canvas.surface.get_clip())
        if rect and canvas.say(text).strip():
            pixels = pygame.surfarray.array3d(before.subsurface(rect)).reshape(-1, 3)
            dark, light = sorted(linear([np.median(pixels, axis=0), colour]) @ LUMINANCE)
            checked.append(((light + 0.05) / (dark + 0.05), canvas.say(text)))
        return rect

    screen = Screen(lesson, (1024, 640), theme=theme)
    for keys in TOURS[lesson]:
        screen.press(keys)
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", measured)
            screen.settle()
    assert len(checked) > 100
    assert [each for each in checked if each[0] < 4.5] == []


def test_a_dot_of_the_route_holds_its_two_digits_on_small_cells(write, monkeypatch):
    draw, on_dots = Canvas.text, []

    def measured(canvas, text, font, colour, most=None, **anchor):
        before = canvas.surface.copy()
        rect = draw(canvas, text, font, colour, most, **anchor)
        if text in ("15", "16") and colour == canvas.theme.on_accent:
            ends = (rect.left, rect.centery - 4), (rect.right - 1, rect.centery + 4)
            on_dots.extend(before.get_at(end)[:3] == canvas.theme.route for end in ends)
        return rect

    maze = write("S" + "." * 17 + "G\n" + ("#" * 19 + "\n") * 14)
    screen = Screen(maze, (1024, 640)).press("end")
    monkeypatch.setattr(Canvas, "text", measured)
    screen.drawn()
    assert on_dots == [True] * 4


def drawn_cell(theme, cost=1, flags=0, shapes=(), route=False, size=40):
    surface = pygame.Surface((size, size), depth=32)
    surface.fill(cell_colour(theme, cost, flags, route=route, plain=False))
    for shape in shapes:
        image = token(shape, size, theme)
        surface.blit(image, image.get_rect(center=(size // 2, size // 2)))
    return pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("vision", VISION)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_state_stays_distinct(theme, vision):
    seen = MARKED | EXPANDED
    large = {
        "wall": drawn_cell(theme, 0),
        "floor": drawn_cell(theme),
        "expanded": drawn_cell(theme, flags=seen),
        "dead end": drawn_cell(theme, flags=seen, shapes=["dead-end"], route=True),
        **{shape: drawn_cell(theme, shapes=[shape]) for shape in ("waiting", "marking", "goal")},
        **{
            shape: drawn_cell(theme, flags=seen, shapes=[shape])
            for shape in ("current", "route", "skipped")
        },
    }
    for (first, a), (second, b) in combinations(large.items(), 2):
        differing = np.abs(lightness(a, vision) - lightness(b, vision)) >= 7
        assert differing.mean() >= 0.1, (first, second)
    small = [
        theme.wall,
        theme.floor,
        theme.route,
        cell_colour(theme, 1, WAITING, route=False, plain=True),
    ]
    small += [cell_colour(theme, 1, seen, route=route, plain=True) for route in (False, True)]
    assert np.diff(np.sort(lightness(small, vision))).min() >= 7


@pytest.mark.parametrize("lang", languages())
def test_text_size_and_hiding_the_panels(lang):
    screen = Screen("open-room", lang=lang)

    def smallest():
        return min(font.size for _, font, _ in screen.drawn())

    assert smallest() == 13
    screen.press("ctrl++ ctrl++")
    assert smallest() == 16
    before = screen.press("ctrl+0").spots(OnGrid)[0].rect.w
    assert screen.press("h").spots(OnGrid)[0].rect.w > 1.4 * before
    assert "bfs.py" not in screen.words()


def test_the_language_switches_in_the_window():
    words = Screen("corridor").press("space space l").words()
    assert all(term in words for term in ("佇列", "廣度優先搜尋", "一條走廊", "唯一已知的格子"))
