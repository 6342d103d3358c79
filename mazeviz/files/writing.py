"""Writing a file so that it is either wholly new or wholly as it was."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mazeviz.files.names import check_name
from mazeviz.wording import InputError, reason


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose bytes take the place of `path` only if the block ends well."""
    check_name(path)
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            with path.open("wb") as stream:
                yield stream
        else:
            with _by_draft(path.resolve()) as stream:
                yield stream
    except OSError as error:
        raise InputError("error.unwritable", why=reason(error)).in_file(path) from None


@contextmanager
def _by_draft(target: Path) -> Iterator[BinaryIO]:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def is_same_file(one: Path, other: Path) -> bool:
    """Also through a link, or in another case where the system ignores case."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def make_folder(folder: Path) -> None:
    check_name(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("error.unwritable", why=reason(error)).in_file(folder) from None
