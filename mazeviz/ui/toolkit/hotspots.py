"""The parts of the last frame that answer the pointer. Panels leave them as they draw."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.trace.search_info import SearchInfo
from mazeviz.ui.commands import Command, Gesture, Point


class Pointed(NamedTuple):
    """One entry of one search. Its cell may have others, which are not lit."""

    search: SearchInfo
    number: int
    cell: Cell


@dataclass(frozen=True)
class Button:
    rect: Rect
    command: Command


@dataclass(frozen=True)
class GestureArea:
    """It hears of every press, drag, release and turn of the wheel."""

    rect: Rect
    command_for: Callable[[Gesture], Command]
    cell_at: Callable[[Point], Cell | None] | None = None  # the cell that pointing here lights
    lights_up: bool = True
    entry_at: Callable[[Point], Pointed | None] | None = None  # and the entry, with its cell


Hotspot = Button | GestureArea
