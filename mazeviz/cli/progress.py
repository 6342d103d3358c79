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
def stoppable(names: Iterable[str]) -> Iterator[None]:
    """Treat these signals like Ctrl+C, so that no child or half-written file is left."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    taken = [
        each for each in numbers if signal.getsignal(each) is signal.SIG_DFL
    ]  # not under nohup
    with suppress(ValueError):  # only the main thread may set a handler
        for each in taken:
            signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        with suppress(ValueError):
            for each in taken:
                signal.signal(each, signal.SIG_DFL)
