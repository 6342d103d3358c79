"""The bottom bar: step and play buttons, the timeline, the position and the speed."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Literal
from weakref import WeakMethod

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from mazeviz.ui.app.playback import Playback
from mazeviz.ui.commands import ChangeSpeed, Command, Do, Gesture, OnTimeline, Step, StepCell
from mazeviz.ui.grid.cell_colours import indexed
from mazeviz.ui.keys import hint_for
from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import GestureArea
from mazeviz.ui.toolkit.layout import take_left, take_right
from mazeviz.ui.toolkit.theme import Colour, Theme, mix
from mazeviz.wording import Message, Text

# A trace's method, from positions to the frontier's length at each.
Sizes = Callable[[NDArray[Any]], NDArray[Any]]
Unit = Literal["step", "cell"]  # what a position counts

_BUTTONS: tuple[tuple[str, Command], ...] = (
    ("first", Do.FIRST),
    ("previous-cell", StepCell(-1)),
    ("previous", Step(-1)),
    ("play", Do.PLAY),
    ("next", Step(1)),
    ("next-cell", StepCell(1)),
    ("last", Do.LAST),
)
_SHADES = 16


def _bar(canvas: Canvas, rect: Rect) -> Rect:
    """Draw the bottom bar's background, and return the area inside it."""
    canvas.fill(rect, canvas.theme.card)
    canvas.fill(Rect(rect.topleft, (rect.w, 1)), canvas.theme.edge)
    return rect.inflate(-canvas.px(32), 0)


def draw_transport(
    canvas: Canvas,
    rect: Rect,
    playback: Playback,
    caption: Text,
    sizes: Sizes | None,
    progress: float,
    unit: Unit = "step",
) -> None:
    area, theme = _bar(canvas, rect), canvas.theme
    buttons = take_left(area, sum(_button_width(canvas, command) for _, command in _BUTTONS))
    playing, speed = playback.playing, playback.speed
    canvas.reuse(buttons, playing, lambda: _draw_buttons(canvas, buttons.copy(), playing=playing))
    dial = take_right(area, canvas.px(142), canvas.px(14))
    canvas.reuse(dial, speed, lambda: _draw_speed(canvas, dial, speed))
    bold, small = canvas.font(17, "sans-bold"), canvas.font(13)
    # Measured with the widest digit throughout, so that the timeline keeps its length.
    widest = int("4" * len(str(playback.length)))
    hint = Message(
        "transport.hint" if playback.complete else "transport.progress", percent=int(100 * progress)
    )
    width = canvas.width(Message(f"transport.{unit}", at=widest, total=widest), bold)
    words = take_right(
        area, max(width, canvas.width(Message("transport.hint"), small)), canvas.px(22)
    )
    position = Message(f"transport.{unit}", at=playback.position, total=playback.length)
    canvas.text(position, bold, theme.ink, bottomleft=(words.left, words.centery + canvas.px(3)))
    canvas.text(
        hint, small, theme.muted, words.w, topleft=(words.left, words.centery + canvas.px(3))
    )
    take_left(area, canvas.px(18))
    if area.w > canvas.px(30):
        canvas.text(
            caption, small, theme.muted, area.w, topleft=(area.left, area.top + canvas.px(6))
        )
        _draw_timeline(canvas, area, playback, sizes)


def draw_action_bar(
    canvas: Canvas, rect: Rect, hint: Text, actions: Sequence[tuple[str, Command]]
) -> None:
    """The bottom bar of a mode with no timeline: a hint, and buttons by the key of their label."""
    area = _bar(canvas, rect)
    for key, command in reversed(actions):
        label, keys = Message(key), hint_for(command)
        slot = take_right(area, canvas.button_width(label, keys), canvas.px(8))
        canvas.button(slot.inflate(0, canvas.px(38) - slot.h), label, command, keys)
    font = canvas.fitting(hint, canvas.font(15), area)
    height = len(canvas.wrap(hint, font, area.w)) * font.height
    canvas.paragraph(hint, font, canvas.theme.muted, area.inflate(0, min(0, height - area.h)))


def _button_width(canvas: Canvas, command: Command) -> int:
    return canvas.px(50 if command is Do.PLAY else 34)


def _draw_buttons(canvas: Canvas, area: Rect, *, playing: bool) -> None:
    for name, command in _BUTTONS:
        _draw_button(canvas, area, "pause" if name == "play" and playing else name, command)


def _draw_button(canvas: Canvas, area: Rect, name: str, command: Command) -> None:
    theme, main = canvas.theme, command is Do.PLAY
    slot = take_left(area, _button_width(canvas, command))
    rect = slot.inflate(0, canvas.px(42) - slot.h)
    canvas.pressable(rect, command, theme.card)
    if main:
        canvas.stamp(shapes.disc(canvas.px(42), theme.accent), center=rect.center)
    colour = theme.on_accent if main else theme.ink
    canvas.stamp(shapes.icon(name, canvas.px(17), colour), center=rect.center)


def _speed_text(speed: float) -> str:
    if speed >= 1e6:
        return f"{speed / 1e6:g}M"
    return f"{speed / 1e3:.3g}k" if speed >= 1e3 else f"{speed:.3g}"


def _draw_speed(canvas: Canvas, slot: Rect, speed: float) -> None:
    theme, rect = canvas.theme, slot.inflate(0, canvas.px(36) - slot.h)
    canvas.box(rect, theme.page, theme.edge)
    rect.inflate_ip(-4, -4)
    for sign, direction, take in (("−", -1, take_left), ("+", 1, take_right)):
        button = take(rect, canvas.px(30))
        canvas.pressable(button, ChangeSpeed(direction), theme.page)
        canvas.text(sign, canvas.font(17), theme.ink, center=button.center)
    canvas.text(
        Message("transport.speed", speed=_speed_text(speed)),
        canvas.font(15),
        theme.ink,
        center=rect.center,
    )


@cache
def _palette(theme: Theme) -> list[Colour]:
    return [
        mix(theme.card, colour, shade / (_SHADES - 1))
        for colour in (theme.waiting, mix(theme.card, theme.edge, 0.6))
        for shade in range(_SHADES)
    ]


def _draw_timeline(canvas: Canvas, area: Rect, playback: Playback, sizes: Sizes | None) -> None:
    theme = canvas.theme
    top = area.bottom - canvas.px(20) if sizes else area.centery - canvas.px(2)
    track = Rect(area.left, top, area.w, max(3, canvas.px(4)))
    played = round(track.w * playback.position / max(1, playback.length))
    if sizes:
        graph = Rect(track.left, track.top - canvas.px(26), track.w, canvas.px(26))
        shows = WeakMethod(sizes), playback.length, played  # weak, so an old run is freed at once
        canvas.reuse(graph, shows, lambda: _draw_lengths(canvas, graph, played, playback, sizes))
    canvas.box(track, theme.edge, radius=2)
    canvas.box(Rect(track.topleft, (played, track.h)), theme.accent, radius=2)
    knob = shapes.disc(canvas.px(17), theme.card, theme.accent, 2.5 * canvas.scale)
    canvas.stamp(knob, center=(track.left + played, track.centery))

    def on_timeline(gesture: Gesture) -> Command:
        share = (gesture.position[0] - track.left) / track.w
        return OnTimeline(gesture, min(1.0, max(0.0, share)))

    canvas.hotspots.append(GestureArea(area.inflate(canvas.px(18), 0), on_timeline))


def _draw_lengths(
    canvas: Canvas, graph: Rect, played: int, playback: Playback, sizes: Sizes
) -> None:
    width, height = graph.size
    samples = np.linspace(0, playback.length, min(width, playback.length + 1)).round()
    lengths = np.interp(np.linspace(0, playback.length, width), samples, sizes(samples))
    heights = lengths * height / max(1.0, lengths.max())
    covered = np.clip(heights - np.arange(height)[::-1, None], 0, 1)
    shades = (covered * (_SHADES - 1)).astype(np.uint8)
    shades[:, played:] += _SHADES
    canvas.stamp(indexed(shades, _palette(canvas.theme)), topleft=graph.topleft)
