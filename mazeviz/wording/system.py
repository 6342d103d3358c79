"""Choosing a language from the system's locale."""

import locale
import os
import re
import sys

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
    """As gettext ranks them: LANGUAGE's list first, unless the locale is plain C."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not chosen and sys.platform == "win32":
        import ctypes

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    listed = [] if chosen in ("C", "POSIX") else os.environ.get("LANGUAGE", "").split(":")
    return [name for name in (*listed, chosen) if name]
