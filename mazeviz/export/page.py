"""An A4 page in black and white, measured in millimetres from its top left."""

from functools import cache
from typing import Any, BinaryIO

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from mazeviz.bundled import FONTS
from mazeviz.wording import Text, say
from mazeviz.wording.scripts import script_runs, wrap_lines

WIDTH, HEIGHT = A4[0] / mm, A4[1] / mm


@cache
def _font(face: str) -> Any:
    font = TTFont(face, str(FONTS / f"{face}.ttf"))
    pdfmetrics.registerFont(font)
    return font


def missing_glyphs(text: str) -> str:
    runs = script_runs(text, "sans-bold")
    return "".join(
        each for run, face in runs for each in run if ord(each) not in _font(face).face.charToGlyph
    )


class Page:
    def __init__(self, stream: BinaryIO, title: Text, lang: str) -> None:
        self.lang = lang
        # Invariant: no date or random id, so the same sheet is the same bytes.
        self._pdf = Canvas(stream, A4, invariant=True, initialFontName=_font("sans").fontName)
        self._pdf.setTitle(say(title, lang))

    def width(self, text: Text, size: float, face: str = "sans") -> float:
        runs = script_runs(say(text, self.lang), face)
        return float(sum(_font(used).stringWidth(run, size) for run, used in runs) / mm)

    def text(
        self,
        text: Text,
        x: float,
        y: float,
        size: float,
        face: str = "sans",
        *,
        align: float = 0,
        most: float = WIDTH,
    ) -> None:
        """`y` is the middle of the line; `align` is 0 for left, 0.5 for centre, 1 for right."""
        size *= min(1, most / max(1e-9, self.width(text, size, face)))
        line = self._pdf.beginText(
            (x - align * self.width(text, size, face)) * mm, (HEIGHT - y) * mm - size * 0.36
        )
        line.setFillGray(0)
        for run, used in script_runs(say(text, self.lang), face):
            line.setFont(_font(used).fontName, size)
            line.textOut(run)
        self._pdf.drawText(line)

    def wrap(self, text: Text, size: float, width: float) -> list[str]:
        return list(wrap_lines(say(text, self.lang), lambda line: self.width(line, size) <= width))

    def paragraph(self, text: Text, x: float, y: float, size: float, width: float) -> float:
        """Returns the `y` of the line that would come next."""
        for line in self.wrap(text, size, width):
            self.text(line, x, y, size)
            y += size * 0.47
        return y

    def box(
        self, x: float, y: float, width: float, height: float, grey: float = 1, line: float = 0.4
    ) -> None:
        self._pdf.setLineWidth(line)
        self._pdf.setFillGray(grey)
        self._pdf.rect(x * mm, (HEIGHT - y - height) * mm, width * mm, height * mm, fill=grey < 1)

    def turn(self) -> None:
        self._pdf.showPage()

    def finish(self) -> None:
        self._pdf.save()
