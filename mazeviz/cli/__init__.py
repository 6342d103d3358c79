"""The command line: one file per subcommand, each with `add_arguments` and `run`."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mazeviz.cli.parser import Parser, split_language
from mazeviz.cli.progress import stoppable
from mazeviz.wording import InputError, Message, reason, say, system_language

COMMANDS = ("solve", "trace", "export", "generate", "worksheet", "check", "tally")
BAD_INPUT, INTERRUPTED = 2, 130


class _Closed(io.StringIO):
    def write(self, text: str) -> int:
        raise InputError("error.closed-output")


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    lang = system_language()
    try:
        typed = list(sys.argv[1:] if argv is None else argv)
        lang, words = split_language(typed)
        status = _run(words, lang, is_lang_given=words != typed)
        sys.stdout.flush()
        return status
    except InputError as error:
        problem = error.message
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename is None:
            # Python flushes standard output again on exit, and would report the same failure.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows calls a closed pipe EINVAL
                return 0
        problem = Message("place.file", file=error.filename or "<stdout>", cause=reason(error))
    print(f"mazeviz: {say(problem, lang)}", file=sys.stderr)
    return BAD_INPUT


def _run(words: list[str], lang: str, *, is_lang_given: bool) -> int:
    name = words.pop(0) if words and words[0] in COMMANDS else "window"
    command = import_module(f"mazeviz.cli.{name}")
    parser = Parser(name, lang, COMMANDS)
    command.add_arguments(parser)
    args = parser.parse(words)
    if args is None:
        return 0
    args.lang, args.is_lang_given = lang, is_lang_given
    # The window takes SIGTERM as a request to close, and asks first about unsaved edits.
    with stoppable(
        ("SIGHUP", "SIGBREAK") if name == "window" else ("SIGHUP", "SIGBREAK", "SIGTERM")
    ):
        return int(command.run(args))


def _prepare_streams() -> None:
    """Files and pipes get UTF-8; a terminal keeps its encoding, and never fails on a character."""
    # Python gives None for a stream that is closed. Output to it must fail, and remarks may vanish.
    sys.stdout = sys.stdout or _Closed()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
