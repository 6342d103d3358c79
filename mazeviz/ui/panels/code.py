"""The solver's own source, with the line that the event reports lit."""

import math
from functools import lru_cache
from itertools import groupby

from pygame import Rect

from mazeviz.teaching.lines.guide import LineState
from mazeviz.teaching.listing import Line, Listing, differences, listing
from mazeviz.teaching.narration import search_name
from mazeviz.trace.search_info import SearchInfo, Source
from mazeviz.trace.state import State
from mazeviz.ui.commands import Do
from mazeviz.ui.keys import hint_for
from mazeviz.ui.toolkit import fonts
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.layout import scale_for, take_right, take_top
from mazeviz.ui.toolkit.theme import Colour, Theme
from mazeviz.wording import Message, printable

_HEADING, _PADDING = 34, 24
_MOST_COLUMNS = 66


@lru_cache(maxsize=8)
def _source(search: SearchInfo) -> tuple[Source, Listing]:
    source = search.source()
    return source, listing(source, whole_file=not search.built_in)


def code_height(canvas: Canvas, column: Rect, state: State) -> int:
    """The height at which every line shows."""
    lines = max(3, len(_source(state.search)[1].lines))
    return canvas.px(_HEADING + _PADDING) + lines * round(_full_size(canvas) * 1.5)


def code_width(canvas: Canvas, state: State) -> int:
    """Room for all of our own lines, and for nearly all of someone else's with their numbers."""
    usual = round(392 * canvas.text_scale)
    lengths = sorted(len(line.text) for line in _source(state.search)[1].lines)
    if not lengths:
        return usual
    columns = lengths[-1] if state.search.built_in else lengths[len(lengths) * 19 // 20] + 4
    columns = min(_MOST_COLUMNS, columns)
    return max(usual, canvas.width("m" * columns, Font("mono", canvas.smallest)) + canvas.px(34))


def draw_code(canvas: Canvas, rect: Rect, state: State) -> None:
    theme, search = canvas.theme, state.search
    source, area = _source(search)[0], canvas.card(rect)
    head = take_top(area, canvas.font(18).height, canvas.px(_HEADING) - canvas.font(18).height)
    if canvas.offers_lines and source.text:
        label, hint = Message("line.button"), hint_for(Do.LINES)
        slot = take_right(head, canvas.button_width(label, hint), canvas.px(10))
        chosen = isinstance(state, LineState)
        canvas.button(slot.inflate(0, canvas.px(4)), label, Do.LINES, hint, chosen=chosen)
    name = search_name(search, "long") if search.built_in else source.function
    bold, small = canvas.font(18, "sans-bold"), canvas.font(13, "mono")
    bold = canvas.fitting(name, bold, head)
    room = head.w - canvas.text(name, bold, theme.ink, head.w, midleft=head.midleft).w
    if room > canvas.width(source.file, small) + canvas.px(6):
        canvas.text(source.file, small, theme.muted, midright=head.midright)
    draw_listing(canvas, area, state)


def draw_listing(canvas: Canvas, area: Rect, state: State, rival: SearchInfo | None = None) -> None:
    """It lights the line that is running or, beside a `rival`, the lines that differ from its."""
    theme, search = canvas.theme, state.search
    source, code = _source(search)
    if not code.lines:
        canvas.paragraph(Message("panel.no-source"), canvas.font(15), theme.muted, area)
        return
    failed_at = state.ending.line if state.ending else None
    differing = differences(code, _source(rival)[1]) if rival else {}
    lit = min(differing, default=None) if rival else code.lit(failed_at or state.line)
    font, numbered = _font(canvas, code, area), not search.built_in
    gutter = canvas.width(f"{code.lines[-1].number} ", font) if numbered else 0
    # A student's file is long enough to need the scroll bar, so its lines keep clear of that.
    width = area.w - gutter if numbered else area.w + canvas.px(8)
    rows = _rows(code, width * 100 // canvas.width("m" * 100, font))
    pitch = max(round(font.size * 1.22), min(round(font.size * 1.55), area.h // len(rows)))
    room, band = max(1, area.h // pitch), area.inflate(2 * canvas.px(15) - 2, 0)
    first = _first_row(rows, code, source, lit, room)
    for offset, (index, line) in enumerate(rows[first : first + room]):
        row = Rect(band.left, area.top + offset * pitch, band.w, pitch)
        if index in differing or (index == lit and not rival):
            canvas.fill(row, theme.alarm_tint if failed_at else theme.lit_line)
            bar = theme.alarm if failed_at else theme.waiting_edge
            canvas.fill(Rect(row.topleft, (canvas.px(5), pitch)), bar)
        for start, end in differing.get(index, ()) if line.number else ():
            left, right = (canvas.width(line.text[:at], font) for at in (start, end))
            word = Rect(area.left + gutter + left, row.top, right - left, pitch).inflate(4, 0)
            canvas.box(word, theme.waiting, theme.waiting_edge, 4)
        if numbered and line.number:
            right = area.left + gutter - canvas.width(" ", font)
            canvas.text(str(line.number), font, theme.muted, midright=(right, row.centery))
        with canvas.clipped(row):
            _draw_line(canvas, line, font, area.left + gutter, row.centery)
    if len(rows) > room:
        top, height = (area.h * count // len(rows) for count in (first, room))
        thumb = Rect(band.right - canvas.px(6), area.top + top, canvas.px(4), max(8, height))
        canvas.box(thumb, theme.edge, radius=2)


def _full_size(canvas: Canvas) -> int:
    """Each larger text size gives a larger font, in a window of any size."""
    usual = max(canvas.tiniest, round(15 * scale_for(canvas.surface.get_size())))
    return max(canvas.tiniest, math.ceil(usual * canvas.settings.text_size))


def _font(canvas: Canvas, code: Listing, area: Rect) -> Font:
    """At the usual text size it shrinks to fit. Asked for larger, it wraps and scrolls instead."""
    if canvas.settings.text_size > 1:
        return Font("mono", _full_size(canvas))
    longest = max(len(line.text) for line in code.lines)
    fits = min((area.w + canvas.px(8)) / (longest * 0.61), area.h / (len(code.lines) * 1.22))
    return Font("mono", min(_full_size(canvas), max(canvas.smallest, int(fits))))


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
