"""`mazeviz [PATH]`: the window."""

from argparse import Namespace

from mazeviz.bundled import LESSONS
from mazeviz.cli import searching, solve
from mazeviz.cli.parser import Parser, number, whole
from mazeviz.formats.finding import resolve
from mazeviz.formats.loading import STANDARD_INPUT, load_maze
from mazeviz.solvers.table import checked_algo
from mazeviz.ui.app.desk import Desk
from mazeviz.ui.app.playback import DEFAULT_SPEED, SPEEDS
from mazeviz.ui.toolkit.settings import Opening, Settings
from mazeviz.wording import InputError, Message


def add_arguments(parser: Parser) -> None:
    parser.option("path", nargs="?", metavar="PATH", about="window-path")
    parser.option("--step", convert=whole(0), default=0, metavar="N")
    parser.option("--play", action="store_true")
    parser.option("--quiz", action="store_true")
    add_look_arguments(parser)
    searching.add_search_arguments(parser)


def add_look_arguments(parser: Parser) -> None:
    """What the window and its exported pictures both take."""
    speed = number(SPEEDS[0], SPEEDS[-1])
    parser.option("--speed", convert=speed, default=DEFAULT_SPEED, metavar="N")
    parser.choice("--theme", ("light", "dark"), default="light")
    parser.option("--vs", convert=checked_algo, metavar="ALGO")


def run(args: Namespace) -> int:
    from mazeviz.ui.window import NoScreen, run_window

    if args.quiz and args.vs:
        raise InputError("usage.not-both", names=["--quiz", "--vs"])
    desk = open_desk(args)
    if args.vs:
        desk.compare_with(args.vs)
    try:
        run_window(
            desk,
            Settings(args.lang, args.theme),
            Opening(args.step, args.play, args.speed, args.quiz),
        )
    except NoScreen:
        desk.close()
        if desk.maze is None:
            raise desk.problem or InputError("error.no-maze") from None
        searching.remark(Message("text.no-screen"), args.lang)
        args.format = "text"
        return solve.report(searching.search(args, desk.maze), args)
    return 0


def open_desk(args: Namespace) -> Desk:
    """A file that was named must be good. In a folder, a bad one only shows its message."""
    desk = Desk(searching.chosen_algo(args), searching.overrides(args), args.max_steps)
    if args.path == STANDARD_INPUT:
        desk.open_maze(load_maze(STANDARD_INPUT, desk.overrides), "stdin")
        return desk
    path = LESSONS if args.path is None else resolve(args.path)
    desk.open_path(path)
    if desk.problem and desk.path == path:
        raise desk.problem
    return desk
