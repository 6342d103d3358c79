"""Steps of a run as a PDF, with a page for each."""

from collections.abc import Iterable
from pathlib import Path

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from mazeviz.files.writing import replacing
from mazeviz.ui.snapshot import Film

_CREATOR = "mazeviz export"
_PAGE_WIDTH = 960  # points, as a widescreen slide is


def save_deck(film: Film, steps: Iterable[int], file: Path, title: str) -> None:
    rl_config.useA85 = 0  # it would spell each picture in ASCII, slowly
    size = _PAGE_WIDTH, _PAGE_WIDTH * film.size[1] / film.size[0]
    with replacing(file) as stream:
        pdf = Canvas(stream, size, invariant=True)
        pdf.setCreator(_CREATOR)
        pdf.setTitle(title)
        for step in steps:
            pdf.drawImage(
                ImageReader(Image.frombytes("RGB", film.size, film.frame(step))), 0, 0, *size
            )
            pdf.showPage()
        pdf.save()


def is_someone_elses(file: Path) -> bool:
    """Whether it is a file with something in it, and no deck of ours."""
    data = file.read_bytes() if file.is_file() else b""
    return bool(data) and f"/Creator ({_CREATOR})".encode() not in data
