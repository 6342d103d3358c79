"""argparse, made to speak the user's language and to fail with one plain message."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mazeviz.cli.columns import width
from mazeviz.cli.values import Convert, one_of
from mazeviz.solvers.table import SOLVERS
from mazeviz.wording import InputError, Message, languages, say, system_language


@dataclass
class Either:
    """Arguments that exclude each other."""

    required: bool
    shown: Any  # the same group, in the parser that writes the help
    members: list[argparse.Action] = field(default_factory=list)


class Parser:
    """Each argument goes to two of argparse's parsers: one writes the help, and one reads.

    argparse reports a fault as an English sentence. So the reader is told none of the rules, such
    as what is required, and they are checked here instead.
    """

    def __init__(self, command: str, lang: str, commands: Sequence[str]) -> None:
        self.lang = lang
        summaries = [f"  {name:<10} {self._words(f'command.{name}')}" for name in commands]
        is_window = command == "window"
        self._help = argparse.ArgumentParser(
            prog="mazeviz" if is_window else f"mazeviz {command}",
            description=self._words(f"command.{command}"),
            epilog="\n".join([self._words("command.others"), *summaries]) if is_window else None,
            formatter_class=partial(_Formatter, usage=self._words("command.usage")),
            add_help=False,
        )
        self._shown = self._help.add_argument_group(self._words("command.arguments"))
        # An abbreviation would break when a new flag shares its start.
        self._reader = argparse.ArgumentParser(
            add_help=False, allow_abbrev=False, exit_on_error=False
        )
        self._arguments: list[argparse.Action] = []
        self._groups: list[Either] = []
        self.option("-h", "--help", action="store_true")
        self.option("--lang", metavar="|".join(languages()))

    def option(
        self,
        *names: str,
        convert: Convert | None = None,
        about: str | None = None,
        group: Either | None = None,
        **settings: Any,
    ) -> None:
        """Add an argument. Its help is `flag.ABOUT`, and what `convert` raises names the flag."""
        words = self._words(f"flag.{about or names[-1].lstrip('-')}").replace("%", "%%")
        shown = (group.shown if group else self._shown).add_argument(*names, help=words, **settings)
        self._arguments.append(shown)
        if group:
            group.members.append(shown)
        read = self._reader.add_argument(*names, **settings)
        read.required, read.default = False, argparse.SUPPRESS
        if convert:
            read.type = _naming(names[-1], convert)

    def either(self, *, required: bool = False) -> Either:
        shown = self._shown.add_mutually_exclusive_group(required=required)
        self._groups.append(Either(required, shown))
        return self._groups[-1]

    def choice(self, name: str, choices: Sequence[str], **settings: Any) -> None:
        self.option(name, convert=one_of(choices), metavar="|".join(choices), **settings)

    def parse(self, words: Sequence[str]) -> argparse.Namespace | None:
        """The arguments, or None if the help was asked for, and has been printed."""
        try:
            given, unknown = self._reader.parse_known_args(_negatives_joined(words))
        except _BadValue as bad:
            raise bad.error from None
        except argparse.ArgumentError as error:
            argument = next(each for each in self._arguments if _name(each) == error.argument_name)
            key = "usage.no-value-wanted" if argument.nargs == 0 else "usage.no-value"
            raise self._fault(key, [_name(argument)]) from None
        if "help" in given:
            self._help.print_help()
            return None
        self._check_rules(list(vars(given)))
        for each in self._arguments:  # an empty path would mean the working folder
            if str(each.metavar).startswith("FILE") and getattr(given, each.dest, None) == "":
                raise self._fault("usage.no-value", [_name(each)])
        if unknown:
            raise self._fault("usage.unknown", [" ".join(unknown)])
        defaults = {each.dest: each.default for each in self._arguments}
        return argparse.Namespace(**(defaults | vars(given)), program=self._help.prog)

    def _check_rules(self, given: list[str]) -> None:
        missing = [each for each in self._arguments if each.required and each.dest not in given]
        if missing:
            raise self._fault("usage.required", list(map(_name, missing)))
        for group in self._groups:
            names = {each.dest: _name(each) for each in group.members}
            chosen = [names[dest] for dest in reversed(given) if dest in names]
            if len(chosen) > 1:
                raise self._fault("usage.not-both", chosen)
            if group.required and not chosen:
                raise self._fault("usage.one-of", [" ".join(names.values())])

    def _fault(self, key: str, names: list[str]) -> InputError:
        return InputError(key, names=names, program=self._help.prog)

    def _words(self, key: str) -> str:
        return say(Message(key, searches=list(SOLVERS)), self.lang)


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str, usage: str) -> None:
        super().__init__(prog)
        self._usage = usage

    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        # argparse lines the usage up by counting characters, and a Chinese one takes two columns.
        filler = "\0" * (width(self._usage) - len(self._usage))
        super().add_usage(usage, actions, groups, f"{self._usage}{filler} ")

    def format_help(self) -> str:
        return super().format_help().replace("\0", "")


def _name(argument: argparse.Action) -> str:
    return "/".join(argument.option_strings) or str(argument.metavar)


def _negatives_joined(words: Sequence[str]) -> list[str]:
    """argparse takes "-1,0" for a flag. Joined to its own flag, it gets a true message."""
    joined: list[str] = []
    for word in words:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-\d", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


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
