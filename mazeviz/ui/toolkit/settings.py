"""The viewer's choices."""

from dataclasses import dataclass

from mazeviz.wording import ENGLISH, Message, languages, say

TEXT_SIZES = (0.8, 1.0, 1.1, 1.25, 1.4, 1.6)


@dataclass
class Settings:
    lang: str = ENGLISH
    theme: str = "light"
    text_size: float = 1.0
    motion: bool = True
    side_panels: bool = True
    tree: bool = False
    numbers: str | None = None  # the value to write on the grid, where the search has it
    full_screen: bool = False
    density: float = 1.0  # the screen's pixels for each point: 2 on a Retina display

    @property
    def next_language(self) -> str:
        known = languages()
        return known[(known.index(self.lang) + 1) % len(known)]

    @property
    def next_language_name(self) -> str:
        return say(Message("language.name"), self.next_language)

    def change_text_size(self, direction: int) -> None:
        """One size up or down; 0 goes back to the usual size."""
        index = TEXT_SIZES.index(self.text_size) + direction
        self.text_size = TEXT_SIZES[max(0, min(len(TEXT_SIZES) - 1, index))] if direction else 1.0
