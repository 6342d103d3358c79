"""The flags that every command shares when it searches a maze."""

import sys
from argparse import Namespace

from mazeviz.cli.parser import Parser
from mazeviz.cli.values import whole
from mazeviz.formats.loading import load_maze
from mazeviz.formats.reading import Overrides
from mazeviz.formats.text.coordinates import parse_cell
from mazeviz.model.maze import Maze, checked_order
from mazeviz.runs import AnySearch, start_run
from mazeviz.solvers.table import DEFAULT_SEARCH, checked_algo
from mazeviz.students.script import checked_call, named_script, parse_encoding
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message, say


def add_search_arguments(parser: Parser) -> None:
    which = parser.either()
    parser.option("--algo", convert=checked_algo, metavar="NAME", group=which)
    parser.option("--solver", metavar="FILE.py[:NAME]", group=which)
    add_calling_arguments(parser)
    parser.option("--order", convert=checked_order, metavar="NESW")
    parser.option("--diagonal", action="store_const", const=True)
    parser.option("--start", convert=parse_cell, metavar="R,C")
    parser.option("--goal", convert=parse_cell, metavar="R,C", action="append", default=[])
    parser.option("--wall", metavar="CHARS")
    parser.option("--scenario", convert=whole(1), metavar="N")
    parser.option("--max-steps", convert=whole(0), metavar="N")


def add_calling_arguments(parser: Parser) -> None:
    parser.option("--call", convert=checked_call, metavar="EXPR")
    parser.option("--grid-as", convert=parse_encoding, metavar="SPEC")


def overrides(args: Namespace) -> Overrides:
    goals = tuple(args.goal)
    return Overrides(args.start, goals, args.wall, args.scenario, args.order, args.diagonal)


def chosen_algo(args: Namespace) -> AnySearch | None:
    if args.solver:
        return named_script(args.solver, args.call, args.grid_as)
    if args.call or args.grid_as:
        raise InputError("student.needs-solver")
    return args.algo or None


def search(args: Namespace, maze: Maze | None = None) -> Trace:
    maze = maze or load_maze(args.path, overrides(args))
    algo = chosen_algo(args) or maze.header.get("algo", DEFAULT_SEARCH)
    return start_run(maze, algo, args.max_steps).finish()


def assumptions(trace: Trace) -> tuple[Message, ...]:
    return trace.maze.assumed + trace.search.assumed


def remark(message: Message, lang: str) -> None:
    """Say something that is no part of the result."""
    print(f"mazeviz: {say(message, lang)}", file=sys.stderr)


def remark_on_assumptions(trace: Trace, lang: str) -> None:
    for assumption in assumptions(trace):
        remark(Message("text.assumed", what=assumption), lang)


def exit_status(trace: Trace) -> int:
    return 0 if trace.outcome == "found" else 1
