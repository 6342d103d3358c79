"""Text being typed: its caret and selection, and the box in which it wraps."""

from bisect import bisect_right
from dataclasses import dataclass, field

from pygame import Rect

from mazeviz.ui.commands import CaretMove, OnText, Point
from mazeviz.ui.toolkit import fonts
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.hotspots import GestureArea
from mazeviz.wording import printable

_LONGEST = 2000


@dataclass
class TextField:
    """A single row begins selected, so that the first key replaces a suggestion."""

    text: str
    rows: int = 1  # that are in view; with more than one, it may hold line breaks
    composing: str = ""  # an input method's unfinished characters
    caret_rect: Rect = field(default_factory=lambda: Rect(0, 0, 0, 0))  # as last drawn

    def __post_init__(self) -> None:
        self.caret = len(self.text)
        self.anchor = (
            self.caret if self.rows > 1 else 0
        )  # the selection runs from here to the caret
        self._area, self._font, self._top = Rect(0, 0, 10**6, 1), Font("sans", 17), 0

    @property
    def selected(self) -> str:
        return self.text[min(self.anchor, self.caret) : max(self.anchor, self.caret)]

    def insert(self, typed: str) -> None:
        start, end = sorted((self.anchor, self.caret))
        lines = typed.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        typed = ("\n" if self.rows > 1 else " ").join(map(printable, lines))
        typed = typed[: max(0, _LONGEST - len(self.text) + end - start)]
        self.text, self.composing = self.text[:start] + typed + self.text[end:], ""
        self.anchor = self.caret = start + len(typed)

    def erase(self, direction: CaretMove) -> None:
        if not self.selected:
            self.move(direction, selecting=True)
        self.insert("")

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move(self, way: CaretMove, *, selecting: bool) -> None:
        lines = self._lines(self.text)
        row = _row_of(lines, self.caret)
        x = self._area.left + self._width(self.text[lines[row].start : self.caret])
        collapses = self.selected and not selecting
        places = {
            "left": min(self.anchor, self.caret) if collapses else max(0, self.caret - 1),
            "right": max(self.anchor, self.caret)
            if collapses
            else min(len(self.text), self.caret + 1),
            "up": self._index_at(lines[row - 1], x) if row else 0,
            "down": self._index_at(lines[row + 1], x) if row + 1 < len(lines) else len(self.text),
            "home": lines[row].start if self.rows > 1 else 0,
            "end": lines[row].stop if self.rows > 1 else len(self.text),
        }
        self._place(places[way], selecting=selecting)

    def point(self, position: Point, *, selecting: bool) -> None:
        lines = self._lines(self.text)
        row = self._top + (position[1] - self._area.top) // self._font.height
        line = lines[max(0, min(len(lines) - 1, row))]
        self._place(self._index_at(line, position[0]), selecting=selecting)

    def height(self, canvas: Canvas) -> int:
        return self.rows * canvas.font(17).height + canvas.px(16)

    def draw(self, canvas: Canvas, box: Rect) -> None:
        theme, font = canvas.theme, canvas.font(17)
        area = box.inflate(-canvas.px(24), -canvas.px(16))
        self._area, self._font = area, font
        canvas.box(box, theme.page, theme.accent, width=2)
        canvas.hotspots.append(GestureArea(box, OnText, lights_up=False))
        text, caret = self.text, self.caret
        start, end = sorted((self.anchor, caret))
        if self.composing:  # it stands where it will go, as if selected
            text = text[:start] + printable(self.composing) + text[end:]
            caret = end = start + len(self.composing)
        lines = self._lines(text)
        row = _row_of(lines, caret)
        self._top = max(row - self.rows + 1, min(self._top, row))
        for at, line in enumerate(lines[self._top :][: self.rows]):
            top = area.top + at * font.height
            left, right, middle = (
                area.left + self._width(text[line.start : max(line.start, min(line.stop, index))])
                for index in (start, end, caret)
            )
            canvas.fill(Rect(left, top, right - left, font.height), theme.expanded)
            canvas.text(text[line], font, theme.ink, topleft=(area.left, top))
            if self._top + at == row:
                self.caret_rect = Rect(middle, top, max(2, canvas.px(2)), font.height)
                canvas.fill(self.caret_rect, theme.accent)

    def _place(self, index: int, *, selecting: bool) -> None:
        self.caret, self.anchor = index, self.anchor if selecting else index

    def _width(self, text: str) -> int:
        return fonts.width_of(text, self._font)

    def _fitting(self, text: str, width: int) -> int:
        """How many of its characters fit."""
        return bisect_right(range(1, len(text) + 1), width, key=lambda n: self._width(text[:n]))

    def _index_at(self, line: slice, x: int) -> int:
        text, x = self.text[line], x - self._area.left
        before = self._fitting(text, x)
        nearest = min(
            before, min(len(text), before + 1), key=lambda n: abs(self._width(text[:n]) - x)
        )
        return int(line.start) + nearest

    def _lines(self, text: str) -> list[slice]:
        """A line is broken after its last space, or else wherever it is full."""
        lines, start = [], 0
        for paragraph in text.split("\n"):
            end = start + len(paragraph)
            while (
                stop := start + max(1, self._fitting(text[start:end][:200], self._area.w))
            ) < end:
                space = text.rfind(" ", start + 1, stop + 1)
                lines.append(slice(start, stop if space < 0 else space))
                start = stop if space < 0 else space + 1
            lines.append(slice(start, end))
            start = end + 1
        return lines


def _row_of(lines: list[slice], index: int) -> int:
    return bisect_right([line.start for line in lines], index) - 1
