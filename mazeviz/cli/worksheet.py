"""`mazeviz worksheet`: a PDF for each student, and one answer key."""

from argparse import Namespace
from collections import Counter
from pathlib import Path

from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress
from mazeviz.cli.searching import remark
from mazeviz.cli.values import whole
from mazeviz.export.page import missing_glyphs
from mazeviz.export.worksheets import save_sheets
from mazeviz.files.names import safe_name
from mazeviz.files.writing import make_folder
from mazeviz.teaching.roster import MOST_STUDENTS, read_roster
from mazeviz.teaching.worksheet import Sheet, make_sheet
from mazeviz.wording import InputError, Message, say

ANSWER_KEY = "answer-key.pdf"


def add_arguments(parser: Parser) -> None:
    who = parser.either(required=True)
    parser.option("--count", convert=whole(1), metavar="N", group=who)
    parser.option("--roster", metavar="FILE", group=who)
    parser.option("-o", "--output", required=True, metavar="DIR", about="worksheet-output")
    parser.option("--seed", convert=whole(0), default=0, metavar="N")


def run(args: Namespace) -> int:
    names, folder = _names(args), Path(args.output)
    make_folder(folder)
    sheets: list[Sheet] = []
    seen: Counter[str] = Counter()
    taken = {ANSWER_KEY}  # folded, since Windows and macOS ignore case
    for name in progress(names, len(names)):
        sheet = make_sheet(name, args.seed, seen[name])
        seen[name] += 1
        if args.count:
            sheet = sheet._replace(name=say(Message("sheet.unnamed", number=name), args.lang))
        stem = f"sheet-{name:0>{len(names[-1])}}" if args.count else name
        file = safe_name(stem, ".pdf", lambda each: each.casefold() in taken)
        taken.add(file.casefold())
        save_sheets([sheet], folder / file, args.lang, args.seed, answers=False)
        sheets.append(sheet)
    save_sheets(
        progress(sheets, len(sheets)), folder / ANSWER_KEY, args.lang, args.seed, answers=True
    )
    print(say(Message("text.sheets", count=len(sheets), key=str(folder / ANSWER_KEY)), args.lang))
    return 0


def _names(args: Namespace) -> list[str]:
    if args.count:
        if args.count > MOST_STUDENTS:
            raise InputError("error.too-many-students", count=args.count, limit=MOST_STUDENTS)
        return [str(number) for number in range(1, args.count + 1)]
    names, assumed = read_roster(Path(args.roster))
    for assumption in assumed:
        remark(Message("text.assumed", what=assumption), args.lang)
    for name in names:
        if missing := missing_glyphs(name):
            remark(Message("text.no-glyph", name=name, characters=missing), args.lang)
    return names
