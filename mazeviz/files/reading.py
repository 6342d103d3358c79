"""Reading a user's file within the size limit, and turning away documents that are not text."""

from pathlib import Path
from typing import BinaryIO

from mazeviz.files.names import check_name
from mazeviz.wording import InputError, reason

MAX_MEGABYTES = 128
MAX_BYTES = MAX_MEGABYTES * 2**20
DOCUMENTS = {
    b"%PDF": "error.pdf",
    b"PK\x03\x04": "error.office",
    b"\xd0\xcf\x11\xe0": "error.office",
    b"{\\rtf": "error.rich-text",
}


def read_file(path: Path) -> bytes:
    check_name(path)
    try:
        if path.is_dir():
            raise InputError("error.is-folder")
        check_bytes(path.stat().st_size)
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise InputError("error.unreadable", why=reason(error)).in_file(path) from None
    except InputError as error:
        raise error.in_file(path) from None


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_BYTES + 1)  # a pipe has no size to check beforehand
    check_bytes(len(data))
    return data


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise InputError("error.too-many-bytes", limit=MAX_MEGABYTES)


def refuse_documents(data: bytes) -> None:
    for signature, key in DOCUMENTS.items():
        if data.startswith(signature):
            raise InputError(key)
