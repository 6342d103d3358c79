"""Steps of a run as one PNG, numbered PNGs or a GIF."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from pathlib import Path

from PIL import Image

from mazeviz.export.gif import choose_palette, write_gif
from mazeviz.files.writing import make_folder, replacing
from mazeviz.ui.snapshot import Film

_PALETTE_SAMPLES = 4


def thinned(steps: Sequence[int], most: int) -> Sequence[int]:
    """At most `most` of `steps`, evenly spread, with both ends."""
    if len(steps) <= most:
        return steps
    return [steps[round(index * (len(steps) - 1) / (most - 1))] for index in range(most)]


def save_png(film: Film, step: int, file: Path) -> None:
    with replacing(file) as stream:
        _image(film, step).save(stream, "PNG")


def frame_file(film: Film, step: int, folder: Path) -> Path:
    return folder / f"step-{step:0{max(4, len(str(film.last_step)))}}.png"


def frames_in(folder: Path) -> list[Path]:
    return [file for file in folder.glob("step-*.png") if re.fullmatch(r"step-\d{4,}", file.stem)]


def save_series(film: Film, steps: Iterable[int], folder: Path) -> None:
    """An earlier series goes first, so that stopping half way cannot leave a mixture."""
    make_folder(folder)
    for file in frames_in(folder):
        file.unlink()
    for step in steps:
        save_png(film, step, frame_file(film, step, folder))


def save_gif(
    film: Film, steps: Sequence[int], progress: Iterable[int], file: Path, speed: float
) -> None:
    """`progress` yields `steps` again, so that a bar can follow the frames as they are drawn."""
    with replacing(file) as stream:
        samples = [_image(film, step) for step in thinned(steps, _PALETTE_SAMPLES)]
        palette = choose_palette(samples, astuple(film.theme))
        del samples
        write_gif(stream, (_image(film, step) for step in progress), len(steps), palette, speed)


def _image(film: Film, step: int) -> Image.Image:
    return Image.frombytes("RGB", film.size, film.frame(step))
