"""The settings that last from one run of the window to the next."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from mazeviz.files.writing import make_folder, replacing
from mazeviz.ui.toolkit.settings import TEXT_SIZES, Settings
from mazeviz.ui.toolkit.theme import THEMES
from mazeviz.wording import InputError, languages

VERSION = 1


def settings_file() -> Path:
    return user_config_path("mazeviz", appauthor=False) / "settings.json"


@contextmanager
def remembered(settings: Settings, flagged: Collection[str] = ()) -> Iterator[None]:
    """A setting that is `flagged` on the command line holds for this run, and is not saved."""
    allowed: dict[str, Collection[object]] = {
        "theme": list(THEMES),
        "lang": languages(),
        "text_size": TEXT_SIZES,
        "motion": (True, False),
    }
    for name, value in _read().items():
        if name not in flagged and value in allowed.get(name, ()):
            setattr(settings, name, value)
    began = {name: getattr(settings, name) for name in allowed}
    try:
        yield
    finally:
        now = {name: getattr(settings, name) for name in allowed}
        if changed := {name: value for name, value in now.items() if value != began[name]}:
            _write({"version": VERSION} | _read() | changed)


def _read() -> dict[str, Any]:
    """A file that is missing or damaged leaves the usual settings."""
    with suppress(OSError, ValueError):
        saved = json.loads(settings_file().read_text(encoding="utf-8-sig"))
        return saved if isinstance(saved, dict) else {}
    return {}


def _write(saved: dict[str, Any]) -> None:
    with suppress(InputError):  # a lecture room's computer may let nothing be saved
        make_folder(settings_file().parent)
        with replacing(settings_file()) as stream:
            stream.write(json.dumps(saved, indent=2).encode())
