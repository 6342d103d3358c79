"""The solver's own source, with the line that the event reports lit."""

from functools import lru_cache
from itertools import groupby

from pygame import Rect

from mazeviz.teaching.listing import Line, Listing, listing
from mazeviz.teaching.narration import search_name
from mazeviz.trace.search_info import SearchInfo, Source
from mazeviz.trace.state import State
from mazeviz.ui.toolkit import fonts
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.layout import take_top
from mazeviz.ui.toolkit.theme import Colour, Theme
from mazeviz.wording import Message, printable

_HEADING, _PADDING = 34, 24


@lru_cache(maxsize=8)
def _source(search: SearchInfo) -> tuple[Source, Listing]:
    source = search.source()
    return source, listing(source, whole_file=not search.built_in)


def code_height(canvas: Canvas, column: Rect, state: State) -> int:
    """The height at which every line shows."""
    lines = max(3, len(_source(state.search)[1].lines))
    return canvas.px(_HEADING + _PADDING) + lines * round(canvas.font(15).size * 1.5)


def draw_code(canvas: Canvas, rect: Rect, state: State) -> None:
    theme, search = canvas.theme, state.search
    source, code = _source(search)
    area = canvas.card(rect)
    head = take_top(area, canvas.font(18).height, canvas.px(_HEADING) - canvas.font(18).height)
    file = canvas.text(
        source.file, canvas.font(13, "mono"), theme.muted, head.w // 2, midright=head.midright
    )
    name = search_name(search, "long") if search.built_in else source.function
    room = head.w - file.w - canvas.px(8)
    canvas.text(name, canvas.font(18, "sans-bold"), theme.ink, room, midleft=head.midleft)
    if not code.lines:
        canvas.paragraph(Message("panel.no-source"), canvas.font(15), theme.muted, area)
        return
    failed_at = state.ending.line if state.ending else None
    failed = failed_at is not None
    lit = code.lit(failed_at if failed else state.line)
    font = _font(canvas, code, area)
    numbered = not search.built_in
    gutter = canvas.width(f"{code.lines[-1].number} ", font) if numbered else 0
    # A student's file is long enough to need the scroll bar, so its lines keep clear of that.
    width = area.w - gutter if numbered else area.w + canvas.px(8)
    rows = _rows(code, width * 100 // canvas.width("m" * 100, font))
    pitch = max(round(font.size * 1.22), min(round(font.size * 1.55), area.h // len(rows)))
    room = max(1, area.h // pitch)
    first = _first_row(rows, code, source, lit, room)
    for offset, (index, line) in enumerate(rows[first : first + room]):
        row = Rect(rect.left + 1, area.top + offset * pitch, rect.w - 2, pitch)
        if index == lit:
            canvas.fill(row, theme.alarm_tint if failed else theme.lit_line)
            bar = theme.alarm if failed else theme.waiting_edge
            canvas.fill(Rect(row.topleft, (canvas.px(5), pitch)), bar)
        if numbered and line.number:
            right = area.left + gutter - canvas.width(" ", font)
            canvas.text(str(line.number), font, theme.muted, midright=(right, row.centery))
        with canvas.clipped(row):
            _draw_line(canvas, line, font, area.left + gutter, row.centery)
    if len(rows) > room:
        top, height = (area.h * count // len(rows) for count in (first, room))
        thumb = Rect(rect.right - canvas.px(7), area.top + top, canvas.px(4), max(8, height))
        canvas.box(thumb, theme.edge, radius=2)


def _font(canvas: Canvas, code: Listing, area: Rect) -> Font:
    longest = max(len(line.text) for line in code.lines)
    fits = min((area.w + canvas.px(8)) / (longest * 0.61), area.h / (len(code.lines) * 1.22))
    return Font("mono", max(canvas.smallest, min(canvas.font(15).size, int(fits))))


@lru_cache(maxsize=8)
def _rows(code: Listing, columns: int) -> list[tuple[int, Line]]:
    """Each line's index with its text, continued on further rows where it is too long."""
    rows = []
    columns = max(16, columns)
    for index, (number, text, roles) in enumerate(
        (each.number, each.text, each.roles) for each in code.lines
    ):
        hang = min(len(text) - len(text.lstrip()) + 2, columns // 2)
        while len(text) > columns:
            cut = text.rfind(" ", hang + 4, columns) + 1 or columns
            rows.append((index, Line(number, text[:cut], roles[:cut])))
            number, text, roles = 0, " " * hang + text[cut:], "p" * hang + roles[cut:]
        rows.append((index, Line(number, text, roles)))
    return rows


def _first_row(
    rows: list[tuple[int, Line]], code: Listing, source: Source, lit: int | None, room: int
) -> int:
    """Scroll by half pages from the function's first line, so that the text mostly holds still."""
    heading = f"def {source.function}("
    top = next((at for at, (_, line) in enumerate(rows) if heading in line.text), 0)
    if lit is not None:
        last = max(at for at, (index, _) in enumerate(rows) if index == lit)
        if not top <= last < top + room:
            half = max(1, room // 2)
            top += (last - top - room // 4) // half * half
    return max(0, min(top, len(rows) - room))


def _draw_line(canvas: Canvas, line: Line, font: Font, left: int, middle: int) -> None:
    for indent, text, face, colour in _coloured_runs(line, font, canvas.theme):
        canvas.stamp(fonts.render(text, face, colour), midleft=(left + indent, middle))


@lru_cache(maxsize=256)
def _coloured_runs(line: Line, font: Font, theme: Theme) -> list[tuple[int, str, Font, Colour]]:
    looks = {"p": (font, theme.ink), "c": (font, theme.muted)}
    looks["k"] = Font("mono-bold", font.size), theme.keyword
    runs, start, text = [], 0, printable(line.text)
    for role, run in groupby(line.roles):
        end = start + len(list(run))
        if words := text[start:end].strip():
            indent = fonts.width_of(text[: text.index(words, start)], font)
            runs.append((indent, words, *looks[role]))
        start = end
    return runs
