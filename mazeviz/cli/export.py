"""`mazeviz export`: pictures of a run, with no screen."""

import os
from argparse import Namespace
from pathlib import Path

from mazeviz.cli import searching
from mazeviz.cli.output import spare_inputs
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import progress
from mazeviz.cli.values import whole
from mazeviz.cli.window import add_look_arguments, session_on_one_maze, take_look
from mazeviz.export import slides
from mazeviz.export.deck import is_someone_elses, save_deck
from mazeviz.files.names import check_name
from mazeviz.files.writing import make_folder
from mazeviz.formats.text.coordinates import parse_pair
from mazeviz.ui.snapshot import Film
from mazeviz.ui.toolkit.layout import DESIGNED
from mazeviz.wording import InputError, Message

_SIDES = range(100, 4097)
_SLIDE_SIZE = (1920, 1080)


def add_arguments(parser: Parser) -> None:
    parser.option("path", nargs="?", metavar="PATH")
    parser.option(
        "-o",
        "--output",
        required=True,
        metavar="OUT.png|OUT.gif|OUT.pdf|DIR/",
        about="export-output",
    )
    which = parser.either()
    parser.option("--step", convert=whole(0), metavar="N", group=which, about="export-step")
    parser.option(
        "--steps", convert=lambda text: parse_pair(text, ":", "0:20"), metavar="A:B", group=which
    )
    parser.option("--size", convert=_picture_size, metavar="WxH", about="export-size")
    form = parser.either()
    parser.option("--grid-only", action="store_true", group=form)
    parser.option("--slide", action="store_true", group=form)
    parser.option("--max-frames", convert=whole(2), default=300, metavar="N")
    parser.option("--force", action="store_true", about="export-force")
    add_look_arguments(parser)
    searching.add_search_arguments(parser)


def run(args: Namespace) -> int:
    output = Path(args.output)
    is_series = args.output.endswith(("/", os.sep)) or output.is_dir()
    kind = "series" if is_series else output.suffix.lower()
    if kind not in ("series", ".png", ".gif", ".pdf"):
        raise InputError("usage.output").in_file(args.output)
    if kind == ".png" and args.steps and args.steps[0] != args.steps[1]:
        raise InputError("usage.one-step").in_file(args.output)
    check_name(output)
    earlier = slides.frames_in(output) if is_series else []
    spare_inputs(searching.inputs(args), [output, *earlier])
    if kind == ".pdf" and not args.force and is_someone_elses(output):
        raise InputError("error.exists").in_file(output)
    session = session_on_one_maze(args)
    take_look(session, args)
    if args.slide:
        film = Film(session, args.size or _SLIDE_SIZE, "slide")
    else:
        film = Film(session, args.size or DESIGNED, "grid" if args.grid_only else "window")
    if session.runs.main:
        searching.remark_on_assumptions(session.runs.main.trace, args.lang)
    searching.remark_on_idle_options(args, *(run.trace for run in session.runs.both))
    wanted = _steps(args, film.last_step)
    steps = wanted[-1:] if kind == ".png" else slides.thinned(wanted, args.max_frames)
    if kind != ".png" and len(steps) < len(wanted):
        searching.remark(Message("text.thinned", steps=len(wanted), frames=len(steps)), args.lang)
    make_folder(output.parent)
    if kind == ".png":
        slides.save_png(film, steps[0], output)
    elif kind == ".gif":
        slides.save_gif(film, steps, progress(steps, len(steps)), output, args.speed)
    elif kind == ".pdf":
        save_deck(film, progress(steps, len(steps)), output, session.opened.name(args.lang))
    else:
        left = set(earlier) - {slides.frame_file(film, step, output) for step in steps}
        if left and not args.force:
            raise InputError("error.has-frames", count=len(earlier)).in_file(output)
        if earlier:
            searching.remark(Message("text.frames-replaced", count=len(earlier)), args.lang)
        slides.save_series(film, progress(steps, len(steps)), output)
    return 0


def _steps(args: Namespace, last_step: int) -> range:
    first, last = args.steps or ((0, last_step) if args.step is None else (args.step, args.step))
    if not 0 <= first <= last <= last_step:
        raise InputError("usage.steps", last=last_step).in_file(
            "--steps" if args.steps else "--step"
        )
    return range(first, last + 1)


def _picture_size(text: str) -> tuple[int, int]:
    size = parse_pair(text, "xX×", "1280x800")
    if not all(side in _SIDES for side in size):
        raise InputError("usage.picture-size", least=_SIDES[0], most=_SIDES[-1])
    return size
