"""Noticing that a file has changed, by polling: it works on every system and network drive."""

from pathlib import Path

POLL_SECONDS = 0.2

Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watcher:
    """Make it just before reading the file, so that no change falls between the two."""

    def __init__(self, *paths: Path) -> None:
        self._paths = paths
        self._known = self._latest = self._stamps()
        self._waited = 0.0

    def _stamps(self) -> list[Stamp]:
        return list(map(_stamp, self._paths))

    def acknowledge(self) -> bool:
        """Whether the file has changed by now. That change is then not reported again."""
        before, self._known = self._known, self._stamps()
        return before != self._known

    def changed(self, seconds: float) -> bool:
        """True once for each change, when the file has held still between two looks."""
        self._waited += seconds
        if self._waited < POLL_SECONDS:
            return False
        before, self._latest, self._waited = self._latest, self._stamps(), 0.0
        has_settled = before == self._latest
        if has_settled and self._latest != self._known:
            self._known = self._latest
            return True
        return False
