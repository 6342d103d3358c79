"""The modes that are open, one above another. Only this class changes them."""

from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    overlay: bool

    def opened(self) -> None: ...
    def closed(self) -> None: ...


M = TypeVar("M", bound=Stackable)


class ModeStack(Generic[M]):
    """From the bottom: the main view, perhaps one mode in its place, and then any overlays."""

    def __init__(self) -> None:
        self._modes: list[M] = []

    def __len__(self) -> int:
        return len(self._modes)

    def __iter__(self) -> Iterator[M]:
        return iter(self._modes)

    @property
    def top(self) -> M:
        """The mode that gets the commands."""
        return self._modes[-1]

    @property
    def main(self) -> M:
        """The mode that fills the window."""
        return next(mode for mode in reversed(self._modes) if not mode.overlay)

    @property
    def visible(self) -> list[M]:
        return self._modes[self._modes.index(self.main) :]

    def open(self, mode: M) -> None:
        """An overlay goes on top. Any other mode replaces all but the main view."""
        while len(self._modes) > 1 and not mode.overlay:
            self.close(self.top)
        self._modes.append(mode)
        mode.opened()

    def close(self, mode: M) -> None:
        self._modes.remove(mode)
        mode.closed()

    def close_overlays(self) -> None:
        while self.top.overlay:
            self.close(self.top)

    def quit(self) -> None:
        """With no mode left, the window ends."""
        self._modes.clear()
