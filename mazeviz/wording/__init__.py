"""Every string a user reads, by language. Code passes keys and values; `say` makes the text."""

from mazeviz.wording.catalog import ENGLISH, catalog, languages
from mazeviz.wording.message import InputError, Message, Text, printable, reason, say
from mazeviz.wording.system import system_language

__all__ = [
    "ENGLISH",
    "InputError",
    "Message",
    "Text",
    "catalog",
    "languages",
    "printable",
    "reason",
    "say",
    "system_language",
]
