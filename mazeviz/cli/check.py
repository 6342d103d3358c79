"""`mazeviz check`: what a student's solver really does, for one file or a whole class."""

import csv
import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazeviz.bundled import STARTER
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress, stoppable
from mazeviz.cli.reopening import window_command
from mazeviz.cli.searching import add_calling_arguments
from mazeviz.formats.finding import list_mazes
from mazeviz.formats.writer import maze_text
from mazeviz.students.classroom import grade
from mazeviz.students.grading.judge import Report
from mazeviz.students.grading.kinds import EXPECTED
from mazeviz.students.script import Script, named_script
from mazeviz.wording import InputError, Message, printable, say

_COLUMNS = ("file", "kind", "passed", "codes", "findings", "assumed", "notes", "command")


def add_arguments(parser: Parser) -> None:
    what = parser.either(required=True)
    parser.option("path", nargs="?", metavar="FILE|FOLDER", about="check-path", group=what)
    parser.option("--starter", action="store_true", group=what)
    parser.choice("--expect", tuple(EXPECTED))
    parser.choice("--format", ("text", "json", "csv"), default="text")
    add_calling_arguments(parser)


def run(args: Namespace) -> int:
    if args.starter:
        print(STARTER.read_text(encoding="utf-8"), end="")
        return 0
    scripts = _scripts(args)
    with stoppable():
        reports = dict(progress(grade(list(scripts.values()), args.expect), len(scripts)))
    rows = [_row(name, script, reports[script], args.lang) for name, script in scripts.items()]
    if args.format == "json":
        print(json.dumps(rows))
    elif args.format == "csv":
        _write_csv(rows)
    else:
        print("\n\n".join("\n".join(_text(row, args.lang)) for row in rows))
    if len(rows) > 1:
        print(
            "",
            *_tally(rows, args.lang),
            sep="\n",
            file=sys.stdout if args.format == "text" else sys.stderr,
        )
    return 0 if all(row["passed"] for row in rows) else 1


def _scripts(args: Namespace) -> dict[str, Script]:
    folder = Path(args.path)
    if not folder.is_dir():
        script = named_script(args.path, args.call, args.grid_as)
        return {script.path.name: script}
    files = [
        file
        for file in list_mazes(folder)
        if file.suffix.lower() == ".py" and file.stem != "__init__"
    ]
    if not files:
        raise InputError("student.no-files").in_file(folder)
    return {
        file.relative_to(folder).as_posix(): Script(file, None, args.call, args.grid_as)
        for file in files
    }


def _row(name: str, script: Script, report: Report, lang: str) -> dict[str, Any]:
    script = replace(script, function=report.function)
    findings = [
        {
            "code": finding.code,
            "message": say(finding.message, lang),
            "line": finding.line,
            "step": finding.step,
            "maze": finding.maze and maze_text(finding.maze),
            "command": finding.maze and window_command(finding.maze, script, finding.step or 0),
        }
        for finding in report.findings
    ]
    return {
        "file": printable(name),
        "kind": report.kind,
        "passed": report.passed,
        "assumed": [say(each, lang) for each in report.assumed],
        "findings": findings,
        "notes": [say(each, lang) for each in report.notes],
    }


def _text(row: dict[str, Any], lang: str) -> Iterator[str]:
    key = "report.passed" if row["passed"] else "report.failed"
    yield say(Message(key, file=row["file"], kind=Message(f"kind.{row['kind']}")), lang)
    yield from ("  " + say(Message("text.assumed", what=each), lang) for each in row["assumed"])
    yield from ("  " + say(Message("report.note", note=each), lang) for each in row["notes"])
    for finding in row["findings"]:
        if not finding["line"]:
            key = "report.code"
        else:
            key = "report.line" if finding["step"] is None else "report.step"
        yield ""
        yield "  " + say(Message(key, **finding), lang)
        if finding["maze"]:
            yield from (f"      {line}" for line in finding["maze"].splitlines())
            yield "    " + say(Message("report.see", command=finding["command"]), lang)


def _write_csv(rows: list[dict[str, Any]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for row in rows:
        findings = row["findings"]
        cells = [row["file"], row["kind"], str(row["passed"]).lower()]
        cells += [
            " ".join(each["code"] for each in findings),
            " | ".join(each["message"] for each in findings),
        ]
        cells += [" | ".join(row["assumed"]), " | ".join(row["notes"])]
        cells.append(next((each["command"] for each in findings if each["command"]), ""))
        writer.writerow(map(_as_text, cells))


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts with one of these. An apostrophe keeps it text."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell


def _tally(rows: list[dict[str, Any]], lang: str) -> Iterator[str]:
    yield say(
        Message("report.tally", passed=sum(row["passed"] for row in rows), count=len(rows)), lang
    )
    mistakes = Counter(finding["code"] for row in rows for finding in row["findings"])
    yield from (f"{count:5}  {code}" for code, count in mistakes.most_common())
