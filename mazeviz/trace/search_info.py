"""What a trace is a trace of."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from mazeviz.model.frontiers import FrontierKind
from mazeviz.model.traits import Traits
from mazeviz.wording import Message


@dataclass(frozen=True)
class Source:
    """The file that a search was written in."""

    file: str
    text: str
    function: str


@dataclass(frozen=True)
class SearchInfo:
    name: str
    frontier: FrontierKind
    source: Callable[[], Source]  # read only when someone looks
    traits: Traits = field(default_factory=Traits)
    built_in: bool = False
    assumed: tuple[Message, ...] = ()
    verdict: Message | None = None  # what kind of search a student's solver is, and why
    options: tuple[tuple[str, object], ...] = ()  # those that it heeds, if not at their defaults
    cautions: tuple[Message, ...] = ()
    is_too_steep: bool = False  # its estimate is, so a marked cell's cost need not be final

    @property
    def value_names(self) -> tuple[str, ...]:
        """What to show beside an entry: those that the traits name, or the one it sorts by."""
        sorted_by = () if self.frontier.has_sides else self.frontier.lowest_first[:1]
        return self.traits.values or sorted_by

    def on_grid(self, wanted: str | None) -> str | None:
        """The value that is written on the cells; None for their depth."""
        return wanted if wanted in self.traits.values else self.traits.on_grid

    @property
    def reports_values(self) -> bool:
        return bool(self.traits.values or self.frontier.lowest_first or self.traits.has_rounds)


def source_of(function: Callable[..., object]) -> Source:
    name = getattr(function, "__name__", "search")
    try:
        lines, _ = inspect.findsource(function)
        return Source(Path(inspect.getfile(function)).name, "".join(lines), name)
    except (OSError, TypeError):  # typed at a prompt, so there is no file to show
        return Source("", "", name)
