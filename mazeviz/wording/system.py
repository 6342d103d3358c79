"""Choosing a language from the system's settings."""

import locale
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from mazeviz.wording.catalog import ENGLISH, catalog, languages


def system_language() -> str:
    for name in _preferred_locales():
        parts = re.split(r"[.@]", name)[0].replace("-", "_").lower()
        if parts.partition("_")[0] in ("c", "posix", ENGLISH):
            break
        for lang in languages():
            served = catalog(lang)["language.locales"].lower().split()
            if any(f"{parts}_".startswith(f"{each}_") for each in served):
                return lang
    return ENGLISH


def _preferred_locales() -> list[str]:
    """LANGUAGE is set on purpose. LANG may be a terminal's doing, so the desktop outranks it."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    desktop = _desktop_languages()
    is_plain = chosen in ("C", "POSIX") and not desktop  # then gettext ignores LANGUAGE
    listed = [] if is_plain else os.environ.get("LANGUAGE", "").split(":")
    return [name for name in (*listed, *(desktop or [chosen])) if name]


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        file = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        with suppress(OSError, ValueError, KeyError):
            return list(plistlib.loads(file.read_bytes())["AppleLanguages"])
    return []
