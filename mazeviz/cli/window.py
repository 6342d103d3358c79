"""`mazeviz [PATH]`: the window."""

from argparse import Namespace

from mazeviz.bundled import LESSONS
from mazeviz.cli import searching, solve
from mazeviz.cli.parser import Parser
from mazeviz.cli.values import number, whole
from mazeviz.formats.finding import resolve
from mazeviz.formats.loading import STANDARD_INPUT
from mazeviz.runs import own_maze_of
from mazeviz.ui.app.open_maze import OpenMaze
from mazeviz.ui.app.playback import DEFAULT_SPEED, SPEEDS, Opening
from mazeviz.ui.app.runs import Runs
from mazeviz.ui.app.session import Session
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.wording import InputError, Message


def add_arguments(parser: Parser) -> None:
    parser.option("path", nargs="?", metavar="PATH", about="window-path")
    parser.option("--step", convert=whole(0), default=0, metavar="N")
    parser.option("--play", action="store_true")
    parser.option("--quiz", action="store_true")
    parser.option("--lines", action="store_true")
    add_look_arguments(parser)
    searching.add_search_arguments(parser)


def add_look_arguments(parser: Parser) -> None:
    """What the window and its exported pictures both take."""
    speed = number(SPEEDS[0], SPEEDS[-1])
    parser.option("--speed", convert=speed, default=DEFAULT_SPEED, metavar="N")
    parser.choice("--theme", ("light", "dark"))
    parser.option("--tree", action="store_true")
    parser.choice("--numbers", ("g", "h", "f"))
    searching.add_rival_arguments(parser)


def take_look(session: Session, args: Namespace) -> None:
    session.settings.tree, session.settings.numbers = args.tree, args.numbers
    session.runs.rival_options.update(searching.rival_options(args))
    if args.vs:
        session.runs.compare_with(args.vs)


def run(args: Namespace) -> int:
    from mazeviz.ui.display import NoScreen
    from mazeviz.ui.window import run_window

    if args.quiz and args.vs:
        raise InputError("usage.not-both", names=["--quiz", "--vs"])
    session = open_session(args)
    session.runs.set_lines(args.lines)
    given = {"theme": args.theme, "lang": args.is_lang_given}
    take_look(session, args)
    try:
        run_window(
            session,
            Opening(args.step, args.play, args.speed, args.quiz),
            [name for name, value in given.items() if value],
        )
    except NoScreen:
        if session.opened.maze is None:
            raise session.opened.problem or InputError("error.no-maze") from None
        searching.remark(Message("text.no-screen"), args.lang)
        args.format = "text"
        session.runs.start_on(session.opened.maze)
        assert session.runs.main
        return solve.report(session.runs.main.finish(), args)
    return 0


def open_session(args: Namespace) -> Session:
    """A file that was named must be good, or lack only its legend. In a folder, any may be bad."""
    if args.path == STANDARD_INPUT or args.events is not None:
        return session_on_one_maze(args)
    runs, settings = (
        Runs(searching.chosen_search(args), args.max_steps),
        Settings(args.lang, args.theme or "light"),
    )
    if args.path is None and (own := own_maze_of(runs.own_search)):
        runs.own_maze = own
        return Session(OpenMaze(runs.name, own), runs, settings, searching.overrides(args))
    path = LESSONS if args.path is None else resolve(args.path)
    session = Session(path, runs, settings, searching.overrides(args))
    opened = session.opened
    if opened.problem and opened.file == path and not opened.needs_legend:
        raise opened.problem
    return session


def session_on_one_maze(args: Namespace) -> Session:
    """With no folder to page through, and no file to watch."""
    search = searching.chosen_search(args)
    maze, is_own = searching.maze_for(args, search)
    runs = Runs(search, args.max_steps)
    runs.own_maze = maze if is_own else None
    if args.path is None:
        label = runs.name
    else:
        label = "stdin" if args.path == STANDARD_INPUT else resolve(args.path).stem
    return Session(
        OpenMaze(label, maze),
        runs,
        Settings(args.lang, args.theme or "light"),
        searching.overrides(args),
    )
