"""The sentence under the panels, led by chips that name the event and the outcome."""

from collections.abc import Sequence
from typing import Literal

from pygame import Rect

from mazeviz.model.events import EventName, event_name
from mazeviz.teaching.lines.guide import LineState
from mazeviz.teaching.narration import narrate
from mazeviz.trace.ending import Ending, Outcome
from mazeviz.trace.state import State
from mazeviz.ui.commands import Command, Read
from mazeviz.ui.keys import hint_for
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import Button
from mazeviz.ui.toolkit.layout import take_left, take_right
from mazeviz.ui.toolkit.theme import Colour, Theme
from mazeviz.wording import Message, Text

Chip = Literal[
    EventName,
    Outcome,
    "call",
    "return",
    "line",
    "ready",
    "expand",
    "differs",
    "end",
    "choose",
    "question",
    "right",
    "wrong",
    "shown",
]
_AS_CALLS: dict[Chip, Chip] = {"push": "call", "pop": "return"}


def draw_step_narration(canvas: Canvas, area: Rect, state: State) -> None:
    sentence = state.sentence if isinstance(state, LineState) else None
    chips: list[Chip] = [event_name(state.event)] if state.event else []
    if isinstance(state, LineState) and not state.is_step:
        chips = ["line"]
    elif state.search.traits.calls:
        chips = [_AS_CALLS.get(chip, chip) for chip in chips]
    if state.ending:
        chips.append(ending_chip(state.ending))
    draw_narration(canvas, area, chips or ["ready"], sentence or narrate(state))


def take_button(
    canvas: Canvas, area: Rect, label: Text, command: Command, *, chosen: bool = False
) -> None:
    """At the right of the sentence, whose `area` shrinks. A saved picture has none."""
    if canvas.interactive:
        hint = hint_for(command)
        slot = take_right(area, canvas.button_width(label, hint), canvas.px(8))
        canvas.button(slot.inflate(0, canvas.px(36) - slot.h), label, command, hint, chosen=chosen)


def ending_chip(ending: Ending) -> Chip:
    """Of someone else's program that gave no route, we say only that it ended."""
    return "end" if ending.said and ending.route is None else ending.outcome


def draw_narration(canvas: Canvas, area: Rect, chips: Sequence[Chip], sentence: Text) -> None:
    area, font = area.copy(), canvas.font(14, "sans-bold")
    for chip in chips:
        label = Message(f"chip.{chip}")
        width = max(canvas.px(76), canvas.width(label, font) + canvas.px(22))
        rect = take_left(area, width, canvas.px(8)).inflate(0, font.height + canvas.px(11) - area.h)
        fill, border, ink = _chip_colours(canvas.theme, chip)
        canvas.box(rect, fill, border)
        canvas.text(label, font, ink, center=rect.center)
    take_left(area, canvas.px(5))
    clear_of_the_panels = area.inflate(0, -canvas.px(6))
    font = canvas.fitting(sentence, canvas.font(19), clear_of_the_panels)
    height = len(canvas.wrap(sentence, font, area.w)) * font.height
    if height > area.h:
        canvas.hotspots.append(Button(area, Read(Message(f"chip.{chips[-1]}"), sentence)))
    text_area = Rect(area.left, area.top + max(0, area.h - height) // 2, area.w, area.h)
    canvas.paragraph(sentence, font, canvas.theme.ink, text_area)


def _chip_colours(theme: Theme, chip: Chip) -> tuple[Colour, Colour | None, Colour]:
    match chip:
        case "push" | "call":
            return theme.waiting, theme.waiting_edge, theme.ink
        case "pop" | "return" | "question" | "choose":
            return theme.accent, None, theme.on_accent
        case "found" | "right":
            return theme.route, None, theme.on_accent
        case "no-route" | "stopped" | "crashed" | "wrong" | "differs":
            return theme.alarm, None, theme.on_accent
        case "skip" | "unmark":
            return theme.dead_end, None, theme.ink
        case _:
            return theme.card, theme.muted, theme.ink
