"""The language files beside this one: `TAG.ini`, where `section.key` names a template."""

from configparser import ConfigParser
from functools import cache
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.ini"))


@cache
def catalog(lang: str) -> dict[str, str]:
    parser = ConfigParser(interpolation=None, delimiters=("=",), comment_prefixes=(";",))
    parser.read_string((FOLDER / f"{lang}.ini").read_text(encoding="utf-8-sig"))
    # A long template continues on indented lines; languages without spaces join with nothing.
    joiner = " " if parser.getboolean("language", "spaces") else ""
    return {
        f"{section}.{key}": template.replace("\n", joiner).strip()
        for section in parser.sections()
        for key, template in parser.items(section)
    }
