"""Every string a user reads, by language. Code passes keys and values; `say` makes the text."""

from mazeviz.wording.catalog import ENGLISH, catalog, languages
from mazeviz.wording.message import InputError, Message, Text, printable, reason, say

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
]
