"""The viewer's choices, and how the window starts."""

from dataclasses import dataclass

from mazeviz.ui.playback import DEFAULT_SPEED
from mazeviz.wording import ENGLISH


@dataclass
class Settings:
    lang: str = ENGLISH
    theme: str = "light"
    text_size: float = 1.0
    side_panels: bool = True
    full_screen: bool = False


@dataclass(frozen=True)
class Opening:
    step: int = 0
    play: bool = False
    speed: float = DEFAULT_SPEED
