"""argparse, made to speak the user's language and to fail with one plain message."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from mazeviz.solvers.table import SOLVERS
from mazeviz.wording import InputError, Message, languages, say, system_language

_ARGPARSE_ERRORS = {
    r"unrecognized arguments: (.*)": "usage.unknown",
    r"the following arguments are required: (.*)": "usage.required",
    r"one of the arguments (.*) is required": "usage.one-of",
    r"argument (\S+): expected one argument": "usage.no-value",
    r"argument (\S+): not allowed with argument (\S+)": "usage.not-both",
}

Convert = Callable[[str], Any]


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, lang: str, commands: Sequence[str]) -> None:
        self.lang = lang
        summaries = [f"  {name:<10} {self.words(f'command.{name}')}" for name in commands]
        is_window = command == "window"
        super().__init__(
            prog="mazeviz" if is_window else f"mazeviz {command}",
            description=self.words(f"command.{command}"),
            epilog="\n".join([self.words("command.others"), *summaries]) if is_window else None,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # an abbreviation would break when a new flag shares its start
            add_help=False,
        )
        self._flags = self.add_argument_group(self.words("command.arguments"))
        self.option("-h", "--help", action="help")
        self.option("--lang", metavar="|".join(languages()))

    def format_help(self) -> str:
        return super().format_help().replace("usage:", self.words("command.usage"), 1)

    def words(self, key: str) -> str:
        return say(Message(key, searches=list(SOLVERS)), self.lang)

    def option(self, *names: str, convert: Convert | None = None, **settings: Any) -> None:
        """Add an argument. Its help is `flag.NAME`, and what `convert` raises names the flag."""
        key = settings.pop("about", names[-1].lstrip("-"))
        if convert:
            settings["type"] = _naming(names[-1], convert)
        holder = settings.pop("group", self._flags)
        holder.add_argument(*names, help=self.words(f"flag.{key}").replace("%", "%%"), **settings)

    def either(self, *, required: bool = False) -> Any:
        """A `group` for options that exclude each other."""
        return self._flags.add_mutually_exclusive_group(required=required)

    def choice(self, name: str, choices: Sequence[str], **settings: Any) -> None:
        self.option(name, convert=one_of(choices), metavar="|".join(choices), **settings)

    def parse_args(self, args: Any = None, namespace: Any = None) -> Any:
        # argparse takes "-1,0" for a flag; joined to its own flag it gets a true message.
        words: list[str] = []
        for word in args:
            if words and re.fullmatch(r"--[a-z-]+", words[-1]) and re.match(r"-\d", word):
                words[-1] += f"={word}"
            else:
                words.append(word)
        try:
            return super().parse_args(words, namespace)
        except _BadValue as bad:
            raise bad.error from None

    def error(self, message: str) -> NoReturn:
        for pattern, key in _ARGPARSE_ERRORS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                raise InputError(key, names=list(found.groups()), program=self.prog)
        raise InputError("usage.other", detail=message, program=self.prog)


class _BadValue(Exception):
    """Carries an InputError past argparse, which rewords any ValueError it sees."""

    def __init__(self, error: InputError) -> None:
        self.error = error


def _naming(flag: str, convert: Convert) -> Convert:
    def converted(text: str) -> Any:
        try:
            return convert(text)
        except InputError as error:
            raise _BadValue(error.in_file(flag)) from None

    return converted


def split_language(words: list[str]) -> tuple[str, list[str]]:
    """The language, and the other words. It is needed before anything else can be reported."""
    rest: list[str] = []
    chosen, remaining = None, iter(words)
    for word in remaining:
        if word == "--lang" or word.startswith("--lang="):
            chosen = word.partition("=")[2] or next(remaining, "")
        else:
            rest.append(word)
    if chosen is None:
        return system_language(), rest
    try:
        return one_of(languages())(chosen.replace("_", "-")), rest
    except InputError as error:
        raise error.in_file("--lang") from None


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def convert(text: str) -> str:
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        raise InputError("usage.choice", value=text, choices=list(choices))

    return convert


def whole(least: int) -> Convert:
    def convert(text: str) -> int:
        if (
            not re.fullmatch(r"-?\d{1,30}", text.replace("_", ""))
            or int(text.replace("_", "")) < least
        ):
            raise InputError("usage.whole", value=text, least=least)
        return int(text.replace("_", ""))

    return convert


def number(least: float, most: float) -> Convert:
    def convert(text: str) -> float:
        try:
            if least <= float(text) <= most:
                return float(text)
        except ValueError:
            pass
        raise InputError("usage.number", value=text, least=least, most=most)

    return convert
