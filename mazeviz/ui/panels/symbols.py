"""A grid of symbols and the list of them, each coloured by what it is taken to mean."""

from collections.abc import Mapping

import numpy as np
import pygame
from pygame import Rect

from mazeviz.formats.symbols.grid import Symbols
from mazeviz.formats.symbols.legend import FLOOR, GOAL, START, WALL, Legend, meaning_of, spelt
from mazeviz.formats.symbols.painting import MOST_SYMBOLS
from mazeviz.model.cells import Cell
from mazeviz.ui.commands import ChooseSymbol, Command, Gesture, OnGrid
from mazeviz.ui.grid.camera import Camera, Viewport
from mazeviz.ui.grid.picture import highlight
from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.hotspots import GestureArea
from mazeviz.ui.toolkit.layout import take_left, take_top
from mazeviz.ui.toolkit.theme import Colour, Theme, mix
from mazeviz.wording import Message, Text

_LEGIBLE = 17  # pixels a cell


def draw_symbol_grid(
    canvas: Canvas,
    rect: Rect,
    symbols: Symbols,
    legend: Legend,
    cells: Mapping[str, Cell],
    camera: Camera,
) -> None:
    """`cells` are the endpoints that were placed by hand."""
    area, theme = canvas.card(rect), canvas.theme
    rows, cols = symbols.codes.shape
    view = camera.view(area, (rows, cols), canvas.scale, None)
    shown = symbols.codes[view.window]
    fills = np.full((max(symbols.code_of.values()) + 1, 3), theme.page, np.uint8)
    for name, code in symbols.code_of.items():
        fills[code] = _fill(theme, legend.get(name), _tint(theme, symbols, name))
    stride = max(1, int(1 / view.size))
    image = pygame.surfarray.make_surface(fills[shown[::stride, ::stride].T])
    corner, end = (
        view.corner(view.rows[0], view.cols[0]),
        view.corner(view.rows.stop, view.cols.stop),
    )
    size = max(1, end[0] - corner[0]), max(1, end[1] - corner[1])
    canvas.fill(view.frame.inflate(2, 2), theme.edge)
    with canvas.clipped(view.frame):
        canvas.stamp(pygame.transform.scale(image, size), topleft=corner)
        for row, col in np.argwhere(shown).tolist() if view.size >= _LEGIBLE else ():
            name = symbols.name_of(int(shown[row, col]))
            place = _square(view, (view.rows[row], view.cols[col]))
            _draw_symbol(canvas, place, symbols, name, legend.get(name))
    for role, letter in ((START, "S"), (GOAL, "G")):
        marked = [symbols.first(name) for name in meaning_of(legend, role)[:1]]
        for cell in [cells[role]] if role in cells else marked if view.size < _LEGIBLE else []:
            if view.frame.collidepoint(view.centre(cell)):
                _draw_endpoint(
                    canvas, view, cell, letter, theme.start if role == START else theme.goal
                )
    if canvas.hover.cell:
        highlight(canvas, view, canvas.hover.cell, "pointed")

    def on_grid(gesture: Gesture) -> Command:
        return OnGrid(gesture, view.cell_at(gesture.position))

    canvas.hotspots.append(GestureArea(area, on_grid, view.cell_at, lights_up=False))


def draw_symbol_list(canvas: Canvas, rect: Rect, symbols: Symbols, legend: Legend) -> None:
    area, theme, font = canvas.card(rect), canvas.theme, canvas.font(15)
    head = take_top(area, canvas.px(34), canvas.px(4))
    title = Message("symbols.title")
    canvas.text(title, canvas.font(18, "sans-bold"), theme.ink, head.w, midleft=head.midleft)
    listed = list(symbols.counts.items())[:MOST_SYMBOLS]
    pitch = max(font.height, min(canvas.px(46), area.h // len(listed)))
    for name, count in listed[: area.h // pitch]:
        row, meaning = take_top(area, pitch), legend.get(name)
        canvas.pressable(row.copy(), ChooseSymbol(name), theme.card)
        row.inflate_ip(-canvas.px(8), -min(canvas.px(10), pitch - font.height))
        swatch = take_left(row, row.h, canvas.px(12))
        canvas.box(swatch, _fill(theme, meaning, _tint(theme, symbols, name)), theme.edge, 5)
        _draw_symbol(canvas, swatch, symbols, name, meaning)
        colour = theme.ink if meaning else theme.alarm
        bold = canvas.font(15, "sans-bold")
        row.w -= canvas.text(
            _words_for(meaning), bold, colour, midright=row.midright
        ).w + canvas.px(8)
        entry = Message("symbols.entry", symbol=_called(name), count=count)
        canvas.text(entry, font, theme.muted, row.w, midleft=row.midleft)


def _square(view: Viewport, cell: Cell) -> Rect:
    return Rect(view.corner(*cell), (int(view.size), int(view.size)))


def _draw_endpoint(canvas: Canvas, view: Viewport, cell: Cell, letter: str, fill: Colour) -> None:
    size = max(canvas.px(22), int(view.size * 0.8))
    centre = canvas.stamp(shapes.disc(size, fill), center=view.centre(cell)).center
    canvas.text(
        letter,
        Font("sans-bold", max(canvas.tiniest, size // 2)),
        canvas.theme.on_accent,
        center=centre,
    )


def _draw_symbol(
    canvas: Canvas, rect: Rect, symbols: Symbols, name: str, meaning: str | None
) -> None:
    """What our fonts cannot draw, or what is too long, is a dot of a colour of its own."""
    theme = canvas.theme
    ink = theme.on_accent if meaning in (START, GOAL) else theme.ink
    if meaning == WALL:
        ink = (255, 255, 255)
    if len(name) <= 2 and _has_glyph(name):
        font = Font(
            "mono-bold",
            max(canvas.tiniest, min(canvas.points(30), rect.h // (2 if len(name) == 1 else 3) + 3)),
        )
        canvas.text(name, font, ink, center=rect.center)
    else:
        dot = shapes.disc(rect.h * 2 // 5, _tint(theme, symbols, name), theme.card, 1)
        canvas.stamp(dot, center=rect.center)


def _has_glyph(name: str) -> bool:
    return name.isascii() or (name.isalnum() and max(name) < "\uffff")


def _called(name: str) -> Text:
    if name == " ":
        return Message("symbols.space")
    return name if _has_glyph(name) else spelt(name)


def _tint(theme: Theme, symbols: Symbols, name: str) -> Colour:
    tints = theme.link, theme.waiting_plain, theme.pointer, theme.route, theme.muted, theme.alarm
    return tints[symbols.ranks[name] % len(tints)]


def _fill(theme: Theme, meaning: str | None, tint: Colour) -> Colour:
    if meaning is None:
        return mix(theme.floor, tint, 0.3)
    known = {WALL: theme.wall, FLOOR: theme.floor, START: theme.start, GOAL: theme.goal}
    return known.get(meaning, theme.costly)


def _words_for(meaning: str | None) -> Message:
    if meaning and meaning.isdigit():
        return Message("edit.cost", cost=meaning)
    return Message(f"meaning.{meaning}") if meaning else Message("symbols.unknown")
