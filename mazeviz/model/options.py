"""The options of a search. Each is a field of Maze, a flag, a header key and a row of one menu."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from mazeviz.model.estimates import HEURISTICS
from mazeviz.wording import InputError

TIES = ("oldest", "newest", "nearest")
SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_HEAVIEST = 1000

Options = Mapping[str, Any]  # by name


class Option(NamedTuple):
    name: str
    default: Any
    checked: Callable[[Any], Any]  # takes a value or its text, and raises InputError
    offered: tuple[Any, ...]  # in the menu

    @property
    def key(self) -> str:
        """As a flag or a header spells it."""
        return self.name.replace("_", "-")


def _one_of(choices: Iterable[str]) -> Callable[[Any], str]:
    def checked(value: Any) -> str:
        if str(value).lower() not in choices:
            raise InputError("usage.choice", value=value, choices=list(choices))
        return str(value).lower()

    return checked


def _checked_weight(value: Any) -> float:
    with suppress(TypeError, ValueError):
        if 0 <= (weight := float(value)) <= _HEAVIEST:
            return int(weight) if weight.is_integer() else weight
    raise InputError("usage.number", value=value, least=0, most=_HEAVIEST)


def _checked_switch(value: Any) -> bool:
    return SWITCH[_one_of(SWITCH)(value)] if isinstance(value, str) else bool(value)


OPTIONS = {
    option.name: option
    for option in (
        Option("heuristic", None, _one_of(HEURISTICS), tuple(HEURISTICS)),
        Option("weight", 1, _checked_weight, (1, 1.5, 2, 3, 5)),
        Option("ties", TIES[0], _one_of(TIES), TIES),
        Option("cut_corners", False, _checked_switch, (False, True)),
    )
}


def options_in(header: Mapping[str, str], prefix: str = "") -> dict[str, Any]:
    """A key whose value is none of ours is not one: an older file may use it for anything."""
    found = {}
    for option in OPTIONS.values():
        with suppress(KeyError, InputError):
            found[option.name] = option.checked(header[prefix + option.key].strip(" ,;"))
    return found


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
