"""Random keys, clicks, drags, drops and resizes, for the soak test and for the benchmark."""

import shutil
from collections import Counter
from random import Random

from mazeviz.bundled import LESSONS
from mazeviz.formats.writer import maze_text
from mazeviz.generators.table import generate
from mazeviz.ui.keys import rows_for
from mazeviz.ui.modes.browse import Browse
from mazeviz.ui.modes.loading import Loading
from mazeviz.ui.snapshot import draw_fitted
from tests.screen import Screen, pygame

SIZES = [(1024, 640), (1280, 800), (1100, 1000), (1700, 660), (500, 300)]
# Ways into what chance alone seldom reaches.
DETOURS = [
    "1 home q a escape",
    "1 home q a escape down",
    "8 g",
    "k",
    "e n",
    "c shift+8 shift+g",
    "y i",
]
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
    extra["large"] = maze_text(generate("scatter", 90, 700, 0))
    extra["wide"] = "\n".join(map(", ".join, extra["large"].split()))  # so it loads on a thread
    for name, text in extra.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")


def soak(folder, seed, actions):
    """Yield, after each action, how often each mode and key has come up. Saves go in `folder`."""
    random, screen, seen = Random(seed), Screen(folder), Counter()
    screen.session.runs.max_steps = 20_000
    own_folders = folder.resolve(), LESSONS
    for _ in range(actions):
        act(screen, random, folder, seen)
        if isinstance(screen.mode, Browse) and screen.mode.folder.resolve() not in own_folders:
            screen.key("escape")  # or it could edit and save any maze on the machine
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


def act(screen, random, folder, seen):
    def somewhere():
        spots = screen.controller.input.hotspots
        area = random.choice(spots[-1:] * 4 + spots).rect if spots else screen.surface.get_rect()
        return random.randint(area.left - 2, area.right + 2), random.randint(
            area.top - 2, area.bottom + 2
        )

    roll = random.random()
    if roll < 0.55:
        rows = rows_for(screen.mode.keys)
        row = random.choice([row for row in rows if not seen[row.name]] or rows)
        chord = random.choice(list(row.commands))
        seen[row.name] += 1
        if chord != "escape" or len(screen.session.modes) > 1:
            screen.key(chord)
    elif roll < 0.58:
        if screen.mode.keys == "watch":
            for chord in random.choice(DETOURS).split():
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
    elif roll < 0.975:
        screen.send(
            pygame.DROPFILE,
            file=str(
                random.choice(
                    [
                        folder,
                        *[folder / "wide.txt", folder / "unclear.txt"] * 4,
                        *sorted(folder.glob("*.txt")),
                    ]
                )
            ),
        )
    else:
        screen.surface = pygame.Surface(random.choice(SIZES), depth=32)
