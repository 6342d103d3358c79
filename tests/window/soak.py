"""Random keys, clicks, drags, drops and resizes, for the soak test and for the benchmark."""

import shutil
from collections import Counter
from random import Random

from mazeviz.bundled import LESSONS
from mazeviz.formats.writer import maze_text
from mazeviz.generators.table import generate
from mazeviz.ui.keys import rows_for
from mazeviz.ui.modes.loading import Loading
from mazeviz.ui.snapshot import draw_fitted
from tests.screen import Screen, pygame

SIZES = [(1024, 640), (1280, 800), (1100, 1000), (1700, 660), (500, 300)]
TEXTS = ["7x9", "30x40", "a", "迷宮", "", "0x0", "🙂"]


def fill_folder(folder):
    for lesson in LESSONS.iterdir():
        if "explodes" not in lesson.name:
            shutil.copy(lesson, folder)
    extra = {
        "bad": "S?G",
        "digits": "000\n110",
        "unclear": "~~=~\n=~~⬛\n~=~=",
        "dot": "start: 0,0\n\nG",
        "strip": "S" + "." * 3000 + "G",
    }
    extra["large"] = maze_text(generate("scatter", 90, 1700, 0))
    for name, text in extra.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def soak(folder, seed, actions):
    """Yield, after each action, how often each mode has been on top. Saves go in `folder`."""
    random, screen, seen = Random(seed), Screen(folder), Counter()
    screen.session.runs.max_steps = 20_000
    for _ in range(actions):
        act(screen, random, folder)
        if isinstance(screen.mode, Loading):
            draw_fitted(screen.surface, screen.controller.draw)
            screen.mode._opened.result()  # so that the run does not depend on the thread
            seen["Loading"] += 1
        screen.controller.tick(random.choice([0, 0.02, 0.5]))
        if random.random() < 0.6:  # several events may arrive between two frames
            draw_fitted(screen.surface, screen.controller.draw)
            if random.random() < 0.3 and not screen.controller.needs_drawing:
                reused = screen.pixels()
                screen.controller.parts.clear()
                draw_fitted(screen.surface, screen.controller.draw)
                assert (reused == screen.pixels()) is True, "a reused part was out of date"
        assert screen.title.startswith("mazeviz · ")
        seen[type(screen.mode).__name__] += 1
        result = getattr(screen.mode, "result", None)
        seen.update(["QuizResult"] if result else [])
        seen.update(["Review"] if result and result.reviewing else [])
        yield seen


def act(screen, random, folder):
    def somewhere():
        spots = screen.controller.input.hotspots
        area = random.choice(spots[-1:] * 4 + spots).rect if spots else screen.surface.get_rect()
        return random.randint(area.left - 2, area.right + 2), random.randint(
            area.top - 2, area.bottom + 2
        )

    roll = random.random()
    if roll < 0.55:
        chord = random.choice(list(random.choice(rows_for(screen.mode.keys)).commands))
        if chord != "escape" or len(screen.session.modes) > 1:
            screen.key(chord)
    elif roll < 0.85:
        button = random.choice([1, 1, 1, 2, 3])
        screen.send(pygame.MOUSEBUTTONDOWN, pos=somewhere(), button=button)
        for _ in range(random.choice([0, 0, 3])):
            screen.send(pygame.MOUSEMOTION, pos=somewhere())
        if random.random() < 0.9:  # or else the button is still down when a key is pressed
            screen.send(pygame.MOUSEBUTTONUP, pos=somewhere(), button=button)
    elif roll < 0.93:
        screen.send(pygame.MOUSEMOTION, pos=somewhere())
        screen.send(pygame.MOUSEWHEEL, y=random.randint(-3, 6))
    elif roll < 0.96:
        screen.send(pygame.TEXTINPUT, text=random.choice(TEXTS))
    elif roll < 0.97:
        screen.send(
            pygame.DROPFILE, file=str(random.choice([folder, *sorted(folder.glob("*.txt"))]))
        )
    else:
        screen.surface = pygame.Surface(random.choice(SIZES), depth=32)
