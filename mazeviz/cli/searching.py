"""The flags that every command shares when it searches a maze."""

import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.parser import Parser
from mazeviz.cli.values import whole
from mazeviz.files.reading import read_file
from mazeviz.formats.loading import STANDARD_INPUT, load_maze
from mazeviz.formats.reading import Overrides
from mazeviz.formats.symbols.legend import parse_legend
from mazeviz.formats.text.coordinates import parse_cell
from mazeviz.model.maze import Maze, checked_order
from mazeviz.model.options import OPTIONS, Options
from mazeviz.runs import AnySearch, own_maze_of, start_run
from mazeviz.solvers.table import DEFAULT_SEARCH, checked_algo
from mazeviz.students.reading.names import CLAIMS
from mazeviz.students.script import Script, checked_call, split_script
from mazeviz.students.spelling import parse_spelling
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message, say


def add_search_arguments(parser: Parser) -> None:
    which = parser.either()
    parser.option("--algo", convert=checked_algo, metavar="NAME", group=which)
    parser.option("--solver", metavar="FILE.py[:NAME]", group=which)
    parser.option("--events", metavar="FILE|-", group=which)
    parser.option("--source", metavar="FILE")
    add_calling_arguments(parser)
    add_maze_arguments(parser)
    parser.option("--max-steps", convert=whole(0), metavar="N")


def add_maze_arguments(parser: Parser) -> None:
    parser.option("--order", convert=checked_order, metavar="NESW")
    parser.option("--diagonal", action="store_const", const=True)
    _add_options(parser)
    parser.option("--start", convert=parse_cell, metavar="R,C")
    parser.option("--goal", convert=parse_cell, metavar="R,C", action="append", default=[])
    parser.option("--wall", metavar="CHARS")
    parser.option("--legend", convert=parse_legend, metavar="SPEC", default={})
    parser.option("--scenario", convert=whole(1), metavar="N")


def add_rival_arguments(parser: Parser) -> None:
    parser.option("--vs", convert=checked_algo, metavar="ALGO")
    _add_options(parser, "vs-")


def _add_options(parser: Parser, prefix: str = "") -> None:
    for option in OPTIONS.values():
        flag, about = f"--{prefix}{option.key}", "vs-option" if prefix else option.key
        if option.default is False:
            parser.option(flag, about=about, action="store_const", const=True)
        else:
            metavar = "W" if option.default == 1 else "|".join(option.offered)
            parser.option(flag, about=about, convert=option.checked, metavar=metavar)


def _options(args: Namespace, prefix: str = "") -> Options:
    values = {name: getattr(args, prefix + name) for name in OPTIONS}
    return {name: value for name, value in values.items() if value is not None}


def rival_options(args: Namespace) -> Options:
    options = _options(args, "vs_")
    if options and not args.vs:
        raise InputError("usage.required", names=["--vs"], program=args.program)
    return options


def add_calling_arguments(parser: Parser) -> None:
    parser.choice("--expect", tuple(CLAIMS))
    parser.option("--call", convert=checked_call, metavar="EXPR")
    parser.option("--grid-as", convert=parse_spelling, metavar="SPEC")
    parser.option("--input", metavar="FILE")


def overrides(args: Namespace) -> Overrides:
    goals, rules = tuple(args.goal), (args.order, args.diagonal)
    return Overrides(
        args.start, goals, args.wall, args.scenario, *rules, args.legend, _options(args)
    )


def inputs(args: Namespace) -> list[str | None]:
    solver = args.solver and str(split_script(args.solver)[0])
    return [args.path, solver, args.events, args.source, args.input]


def script_for(path: Path, function: str | None, args: Namespace) -> Script:
    sample = None if args.input is None else Path(args.input)
    if sample:
        read_file(sample)
    return Script(path, function, args.call, args.grid_as, sample, args.expect)


def chosen_search(args: Namespace) -> AnySearch | None:
    """Ask once: with --events, this reads the stream."""
    if args.source and args.events is None:
        raise InputError("events.needs-events")
    if args.solver is not None:
        return script_for(*split_script(args.solver), args)
    if args.call or args.grid_as or args.input or args.expect:
        raise InputError("student.needs-solver")
    if args.events is None:
        return args.algo or None
    if args.events == args.path == STANDARD_INPUT:
        raise InputError("events.one-stdin")
    from mazeviz.students.event_lines import read_events

    source = Path(args.source) if args.source else None
    return read_events(args.events, args.path, overrides(args), source, args.max_steps)


def maze_for(args: Namespace, search: AnySearch | None) -> tuple[Maze, bool]:
    """The maze named, or else the search's own; and whether it is that."""
    if args.path is not None and args.events is None:
        return load_maze(args.path, overrides(args)), False
    if search is None or isinstance(search, str):
        raise InputError("usage.required", names=["PATH"], program=args.program)
    own = own_maze_of(search)
    if own is None:
        raise InputError("student.needs-maze").in_file(args.solver)
    return own, True


def search(args: Namespace, *, lines: bool = False) -> Trace:
    chosen = chosen_search(args)
    maze, is_own = maze_for(args, chosen)
    chosen = chosen or maze.header.get("algo", DEFAULT_SEARCH)
    return start_run(maze, chosen, args.max_steps, as_it_is=is_own, lines=lines).finish()


def assumptions(trace: Trace) -> tuple[Message, ...]:
    return trace.maze.assumed + trace.search.assumed


def remark(message: Message, lang: str) -> None:
    """Say something that is no part of the result."""
    print(f"mazeviz: {say(message, lang)}", file=sys.stderr)


def remark_on_assumptions(trace: Trace, lang: str) -> None:
    for assumption in assumptions(trace):
        remark(Message("text.assumed", what=assumption), lang)
    for caution in trace.search.cautions:
        remark(caution, lang)


def remark_on_idle_options(args: Namespace, *traces: Trace) -> None:
    """A flag that changed nothing must not look as if it had."""
    heeded = {name for trace in traces for name, _ in trace.search.options}
    for name, value in _options(args).items():
        is_built_in = all(trace.search.built_in for trace in traces)
        if is_built_in and name not in heeded and value != OPTIONS[name].default:
            key = "text.needs-diagonal" if name == "cut_corners" else "text.idle-option"
            names = [trace.search.name for trace in traces]
            remark(Message(key, flag=f"--{OPTIONS[name].key}", searches=names), args.lang)


def exit_status(trace: Trace) -> int:
    return 0 if trace.outcome == "found" else 1
