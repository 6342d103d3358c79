"""How large a maze may be. Each check comes before the memory it guards is taken."""

from mazeviz.wording import InputError

MAX_CELLS = 5_000_000
MAX_MEGABYTES = 128
MAX_BYTES = MAX_MEGABYTES * 2**20


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MAX_CELLS:
        raise InputError("error.too-many-cells", rows=rows, cols=cols, limit=MAX_CELLS)


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise InputError("error.too-many-bytes", limit=MAX_MEGABYTES)
