"""`mazeviz worksheet`: a PDF for each student, and one answer key."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress
from mazeviz.cli.searching import add_maze_arguments, overrides, remark, remark_on_assumptions
from mazeviz.cli.values import whole
from mazeviz.export.page import missing_glyphs
from mazeviz.export.worksheets import sheets_pdf
from mazeviz.files.names import check_name, safe_name
from mazeviz.files.reading import read_file
from mazeviz.files.writing import make_folder, replacing
from mazeviz.formats.loading import NO_OVERRIDES, load_maze
from mazeviz.solvers.table import FIRST_PAIR, checked_algo
from mazeviz.teaching.roster import MOST_STUDENTS, Student, labels, read_roster
from mazeviz.teaching.worksheet import Sheet, Task, make_sheet, traces_on
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message, say

ANSWER_KEY, ALL_SHEETS = "answer-key.pdf", "all-sheets.pdf"


def add_arguments(parser: Parser) -> None:
    who = parser.either()
    parser.option("--count", convert=whole(1), metavar="N", group=who)
    parser.option("--roster", metavar="FILE", group=who)
    parser.option("-o", "--output", required=True, metavar="DIR", about="worksheet-output")
    parser.option("--seed", convert=whole(0), default=0, metavar="N")
    parser.option("--column", metavar="HEADING|N")
    parser.option(
        "--algo", convert=checked_algo, metavar="NAME", action="append", about="worksheet-algo"
    )
    parser.option("--compact", action="store_true")
    parser.option("--maze", metavar="PATH")
    parser.option("--force", action="store_true", about="worksheet-force")
    add_maze_arguments(parser)


def run(args: Namespace) -> int:
    if not (args.count or args.roster or args.maze):
        raise InputError("usage.one-of", names=["--count --roster --maze"], program=args.program)
    if args.column and not args.roster:
        raise InputError("usage.not-both", names=["--column", "--count"])
    task, own = _task(args)
    students, folder = _students(args), Path(args.output)
    sheets: dict[Path, Sheet] = {}
    seen: Counter[str] = Counter()
    taken = {ANSWER_KEY, ALL_SHEETS}  # folded, since Windows and macOS ignore case
    for (name, _), label in progress(zip(students, labels(students), strict=True), len(students)):
        stem = name if args.roster else f"sheet-{name:0>{len(str(len(students)))}}"
        if not args.roster:
            label = say(Message("sheet.unnamed", number=name), args.lang)
        file = folder / safe_name(stem, ".pdf", lambda each: each.casefold() in taken)
        check_name(file)
        taken.add(file.name.casefold())
        sheets[file] = Sheet(label, own or make_sheet(name, args.seed, seen[name], task).traces)
        seen[name] += 1
    pdf = partial(sheets_pdf, task=task, lang=args.lang, seed=None if own else args.seed)
    key = pdf(progress(sheets.values(), len(sheets)), answers=True)
    if not args.force:
        _spare_other_class(folder, key, [*sheets, folder / ALL_SHEETS])
    make_folder(folder)
    _write(folder / ANSWER_KEY, key)  # first, so that a run that is stopped can be run again
    _write(folder / ALL_SHEETS, pdf(progress(sheets.values(), len(sheets)), answers=False))
    for file, sheet in progress(sheets.items(), len(sheets)):
        _write(file, pdf([sheet], answers=False))
    files = {"key": str(folder / ANSWER_KEY), "all": str(folder / ALL_SHEETS)}
    print(say(Message("text.sheets", count=len(sheets), **files), args.lang))
    return 0


def _task(args: Namespace) -> tuple[Task, list[Trace]]:
    """With the traces on the teacher's own maze, if there is one."""
    flags, searches = overrides(args), tuple(dict.fromkeys(args.algo or ()))
    if args.maze is None:
        if replace(flags, order=None, diagonal=None, options={}) != NO_OVERRIDES:
            raise InputError("usage.required", names=["--maze"], program=args.program)
        rules = {"order": flags.order, "diagonal": flags.diagonal, **flags.options}
        given = {name: value for name, value in rules.items() if value is not None}
        return Task(searches or FIRST_PAIR, args.compact, given), []
    maze = load_maze(args.maze, flags)
    named = dict.fromkeys(maze.header[key] for key in ("algo", "vs") if key in maze.header)
    task = Task(searches or (tuple(named) if "algo" in maze.header else FIRST_PAIR), args.compact)
    try:
        traces = traces_on(maze, task)
    except InputError as error:
        raise error.in_file(args.maze) from None
    remark_on_assumptions(traces[0], args.lang)
    return task, traces


def _spare_other_class(folder: Path, key: bytes, files: Iterable[Path]) -> None:
    """The same class and seed give the same bytes, so running it again loses nothing."""
    old_key = folder / ANSWER_KEY
    if old_key.exists():
        if read_file(old_key) != key:
            raise InputError("error.has-key").in_file(old_key)
    elif taken := next((file for file in files if file.exists()), None):
        raise InputError("error.in-the-way").in_file(taken)


def _write(file: Path, pdf: bytes) -> None:
    with replacing(file) as stream:
        stream.write(pdf)


def _students(args: Namespace) -> list[Student]:
    if not args.roster:
        if (args.count or 1) > MOST_STUDENTS:
            raise InputError("error.too-many-students", count=args.count, limit=MOST_STUDENTS)
        return [Student(str(number)) for number in range(1, (args.count or 1) + 1)]
    students, assumed = read_roster(Path(args.roster), args.column)
    for assumption in assumed:
        remark(Message("text.assumed", what=assumption), args.lang)
    for name, _ in students:
        if missing := missing_glyphs(name):
            remark(Message("text.no-glyph", name=name, characters=missing), args.lang)
    return students
