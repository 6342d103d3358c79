"""`mazeviz tally`: a row for each quiz result in a folder, and the class's misconceptions."""

import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mazeviz.cli.columns import table_lines
from mazeviz.cli.output import add_output_arguments, printing_to, write_csv
from mazeviz.cli.parser import Parser
from mazeviz.cli.searching import remark
from mazeviz.files.listing import list_files, natural_key
from mazeviz.files.reading import read_file
from mazeviz.teaching.quiz import Mistake
from mazeviz.teaching.results import Result, read_result
from mazeviz.wording import InputError, Message, printable, say

COLUMNS = ("name", "maze", "search", "from_step", "right", "wrong", "shown", "total", "finished")
_HIDDEN = re.compile(r"\..*|__macosx", re.IGNORECASE)
_COMMONEST = 5


def add_arguments(parser: Parser) -> None:
    parser.option("folder", metavar="FOLDER", about="tally-folder")
    parser.choice("--format", ("text", "csv"), default="text")
    add_output_arguments(parser)


def run(args: Namespace) -> int:
    folder, is_csv = Path(args.folder), args.format == "csv"
    everything = list_files(folder, _HIDDEN)
    files = [file for file in everything if ".json" in file.name.lower()]
    if not files:
        raise InputError("result.none").in_file(folder)
    results: dict[str, Result] = {}
    problems: dict[str, Message] = {}
    for file in files:
        name = printable(file.relative_to(folder).as_posix())
        try:
            results[name] = read_result(read_file(file))
        except InputError as error:
            error.file = name
            problems[name] = error.message
    results = dict(sorted(results.items(), key=lambda each: natural_key(each[1].name)))
    with printing_to(args, files):
        (_write_csv if is_csv else _print_table)(results, problems, args.lang)
        summary = _summary(list(results.values()), args.lang)
        print("", *summary, sep="\n", file=sys.stderr if is_csv else sys.stdout)
    if others := [file.name for file in everything if file not in files]:
        remark(Message("result.others", count=len(others), names=others[:3]), args.lang)
    return 0


def _figures(result: Result) -> list[str]:
    score = result.score
    counts = score.from_step, score.right, score.asked - score.right - score.shown, score.shown
    texts = result.name, result.title, result.search
    return [
        *map(printable, texts),
        *map(str, counts),
        "" if score.total is None else str(score.total),
    ]


def _write_csv(results: dict[str, Result], problems: dict[str, Message], lang: str) -> None:
    rows = [[*COLUMNS, "mistakes", "file", "problem"]]
    for file, result in results.items():
        mistakes = " ".join(
            f"{kind}:{count}" for kind, count in result.score.mistakes.most_common()
        )
        rows.append([*_figures(result), str(result.score.is_finished).lower(), mistakes, file, ""])
    blank = [""] * (len(COLUMNS) + 1)
    write_csv([*rows, *([*blank, file, say(problem, lang)] for file, problem in problems.items())])


def _print_table(results: dict[str, Result], problems: dict[str, Message], lang: str) -> None:
    rows = [[say(Message(f"tally.{name}"), lang) for name in COLUMNS]]
    for result in results.values():
        finished = Message("option.yes" if result.score.is_finished else "option.no")
        rows.append([*_figures(result), say(finished, lang)])
    print(*table_lines(rows), *(say(problem, lang) for problem in problems.values()), sep="\n")


def _summary(results: list[Result], lang: str) -> Iterator[str]:
    """The commonest is the one that most students made, however often each made it."""
    times: Counter[Mistake] = Counter()
    students: dict[Mistake, set[str]] = {}
    for result in results:
        times.update(result.score.mistakes)
        for kind in result.score.mistakes:
            students.setdefault(kind, set()).add(result.name)
    yield say(
        Message("tally.commonest" if times else "tally.no-mistakes", count=len(results)), lang
    )
    for kind in sorted(times, key=lambda kind: (-len(students[kind]), -times[kind]))[:_COMMONEST]:
        counts = {"students": len(students[kind]), "times": times[kind]}
        yield "  " + say(
            Message("tally.mistake", kind=Message(f"mistake-kind.{kind}"), **counts), lang
        )
