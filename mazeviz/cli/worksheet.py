"""`mazeviz worksheet`: a PDF for each student, and one answer key."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress
from mazeviz.cli.searching import remark
from mazeviz.cli.values import whole
from mazeviz.export.page import missing_glyphs
from mazeviz.export.worksheets import sheets_pdf
from mazeviz.files.names import check_name, safe_name
from mazeviz.files.reading import read_file
from mazeviz.files.writing import make_folder, replacing
from mazeviz.teaching.roster import MOST_STUDENTS, Student, labels, read_roster
from mazeviz.teaching.worksheet import Sheet, make_sheet
from mazeviz.wording import InputError, Message, say

ANSWER_KEY = "answer-key.pdf"


def add_arguments(parser: Parser) -> None:
    who = parser.either(required=True)
    parser.option("--count", convert=whole(1), metavar="N", group=who)
    parser.option("--roster", metavar="FILE", group=who)
    parser.option("-o", "--output", required=True, metavar="DIR", about="worksheet-output")
    parser.option("--seed", convert=whole(0), default=0, metavar="N")
    parser.option("--column", metavar="HEADING|N")
    parser.option("--force", action="store_true", about="worksheet-force")


def run(args: Namespace) -> int:
    if args.column and args.count:
        raise InputError("usage.not-both", names=["--column", "--count"])
    students, folder = _students(args), Path(args.output)
    sheets: dict[Path, Sheet] = {}
    seen: Counter[str] = Counter()
    taken = {ANSWER_KEY}  # folded, since Windows and macOS ignore case
    for (name, _), label in zip(students, labels(students), strict=True):
        if args.count:
            label = say(Message("sheet.unnamed", number=name), args.lang)
        stem = f"sheet-{name:0>{len(str(args.count))}}" if args.count else name
        file = folder / safe_name(stem, ".pdf", lambda each: each.casefold() in taken)
        check_name(file)
        taken.add(file.name.casefold())
        sheets[file] = make_sheet(name, args.seed, seen[name])._replace(name=label)
        seen[name] += 1
    key = sheets_pdf(progress(sheets.values(), len(sheets)), args.lang, args.seed, answers=True)
    if not args.force:
        _spare_other_class(folder, key, sheets)
    make_folder(folder)
    _write(folder / ANSWER_KEY, key)  # first, so that a run that is stopped can be run again
    for file, sheet in progress(sheets.items(), len(sheets)):
        _write(file, sheets_pdf([sheet], args.lang, args.seed, answers=False))
    print(say(Message("text.sheets", count=len(sheets), key=str(folder / ANSWER_KEY)), args.lang))
    return 0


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
    if args.count:
        if args.count > MOST_STUDENTS:
            raise InputError("error.too-many-students", count=args.count, limit=MOST_STUDENTS)
        return [Student(str(number)) for number in range(1, args.count + 1)]
    students, assumed = read_roster(Path(args.roster), args.column)
    for assumption in assumed:
        remark(Message("text.assumed", what=assumption), args.lang)
    for name, _ in students:
        if missing := missing_glyphs(name):
            remark(Message("text.no-glyph", name=name, characters=missing), args.lang)
    return students
