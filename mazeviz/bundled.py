"""Where the lessons and fonts are: under `_data` in a wheel, beside the package in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "assets" / "fonts"
LESSONS = _ROOT / "mazes"


def starter(lang: str) -> Path:
    translated = _ROOT / "assets" / f"starter.{lang}.py"
    return translated if translated.exists() else _ROOT / "assets" / "starter.py"
