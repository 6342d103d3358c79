"""`mazeviz solve`: the result of a search, without a window."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeviz.cli import searching
from mazeviz.cli.parser import Parser
from mazeviz.formats.header import translated
from mazeviz.formats.writer import solved_lines
from mazeviz.maze import Grid
from mazeviz.teaching.narration import ending
from mazeviz.trace.columns import MARK, view
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message, say

FORMATS = ("text", "json", "route-map", "visited-map")


def add_arguments(parser: Parser) -> None:
    parser.option("path", metavar="PATH")
    parser.choice("--format", FORMATS, default="text")
    searching.add_search_arguments(parser)


def run(args: Namespace) -> int:
    return report(searching.search(args), args)


def report(trace: Trace, args: Namespace) -> int:
    if args.format == "text":
        print(*_text(trace, args.lang), sep="\n")
    elif args.format == "json":
        print(json.dumps(_summary(trace, args.lang)))
    else:
        searching.remark_on_assumptions(trace, args.lang)
        for row in _route_map(trace) if args.format == "route-map" else _visited_map(trace):
            print(" ".join((row + ord("0")).tobytes().decode("ascii")))
        if trace.outcome != "found":
            searching.remark(ending(trace), args.lang)
    return searching.exit_status(trace)


def _text(trace: Trace, lang: str) -> Iterator[str]:
    if title := translated(trace.maze, "title", lang):
        yield say(title)
    yield from solved_lines(trace.maze, trace.path or [])
    yield ""
    yield f"{say(trace.subject.name)}: {say(ending(trace), lang)}"
    counts = {"expanded": trace.expanded, "largest": trace.max_frontier, "steps": len(trace)}
    yield say(Message("text.counters", **counts), lang)
    for assumption in searching.assumptions(trace):
        yield say(Message("text.assumed", what=assumption), lang)


def _summary(trace: Trace, lang: str) -> dict[str, Any]:
    maze = trace.maze
    summary = {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "goals": maze.goals,
        "algo": trace.subject.name,
        "outcome": trace.outcome,
        "path": trace.path,
        "moves": trace.moves,
        "cost": trace.cost,
        "expanded": trace.expanded,
        "max_frontier": trace.max_frontier,
        "steps": len(trace),
        "assumed": [say(assumption, lang) for assumption in searching.assumptions(trace)],
    }
    return summary | ({"problem": say(ending(trace), lang)} if trace.problem else {})


def _route_map(trace: Trace) -> Grid:
    grid = np.zeros_like(trace.maze.cost)
    for cell in filter(trace.maze.contains, trace.path or []):
        grid[cell] = 1
    return grid


def _visited_map(trace: Trace) -> Grid:
    grid: Grid = (trace.maze.cost == 0).astype(np.uint8)
    marked = view(trace.columns.cells)[view(trace.columns.kinds) == MARK]
    grid.flat[marked[marked < grid.size]] = 2
    for goal in filter(trace.maze.contains, (trace.path or [])[-1:]):
        grid[goal] = 5
    return grid
