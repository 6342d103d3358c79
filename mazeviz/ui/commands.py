"""What input becomes before any mode sees it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pygame import Rect

Point = tuple[int, int]


class Command(NamedTuple):
    action: str
    value: Any = None


class Gesture(NamedTuple):
    phase: Literal["press", "drag", "release", "wheel"]
    position: Point
    target: Any  # what the hotspot finds under the pointer: a cell, a fraction of the timeline
    moved: Point = (0, 0)  # since the last drag; for the wheel, (0, notches)
    button: int = 1


@dataclass(frozen=True)
class Hotspot:
    """A part of the last frame that answers the pointer.

    Without `locate` it is a button. With it, every gesture arrives as the command's value.
    """

    rect: Rect
    command: Command
    locate: Callable[[Point], Any] | None = None
    holds_cells: bool = False
