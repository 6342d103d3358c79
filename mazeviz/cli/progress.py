"""Long work: a progress bar on a terminal, and a tidy end when it is told to stop."""

import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Item = TypeVar("Item")


def progress(items: Iterable[Item], total: int) -> Iterator[Item]:
    from tqdm import tqdm

    shape = "{l_bar}{bar}| {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"
    yield from tqdm(items, total=total, disable=None, leave=False, bar_format=shape)


@contextmanager
def stoppable() -> Iterator[None]:
    """Treat a request to terminate like Ctrl+C, so that half-written files are removed."""
    before = None
    with suppress(ValueError):  # only the main thread may set a handler
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        if before is not None:
            signal.signal(signal.SIGTERM, before)
