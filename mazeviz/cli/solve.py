"""`mazeviz solve`: the result of a search, without a window."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeviz.cli import searching
from mazeviz.cli.columns import table_lines
from mazeviz.cli.parser import Parser
from mazeviz.formats.text.header import translated
from mazeviz.formats.writer import solved_lines
from mazeviz.model.maze import Grid
from mazeviz.runs import start_run
from mazeviz.teaching.comparison import Comparison, rival_maze
from mazeviz.teaching.narration import narrate, options_in_words
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message, say

FORMATS = ("text", "json", "route-map", "visited-map")
COMPARED = ("moves", "cost", "expanded", "max_frontier")


def add_arguments(parser: Parser) -> None:
    parser.option("path", nargs="?", metavar="PATH")
    parser.choice("--format", FORMATS, default="text")
    searching.add_rival_arguments(parser)
    searching.add_search_arguments(parser)


def run(args: Namespace) -> int:
    if args.vs and args.format.endswith("-map"):
        raise InputError("usage.not-both", names=["--vs", f"--format {args.format}"])
    return report(searching.search(args), args)


def report(trace: Trace, args: Namespace) -> int:
    options = searching.rival_options(args)
    if args.vs:
        maze = rival_maze(trace.maze, trace.search.name, args.vs, options)
        rival = start_run(maze, args.vs, args.max_steps).finish()
        searching.remark_on_idle_options(args, trace, rival)
        if args.format == "json":
            print(json.dumps(_summary(trace, args.lang) | {"vs": _summary(rival, args.lang)}))
        else:
            print(*_versus(Comparison(trace, rival), args.lang), sep="\n")
        return max(map(searching.exit_status, (trace, rival)))
    searching.remark_on_idle_options(args, trace)
    if args.format == "text":
        print(*_text(trace, args.lang), sep="\n")
    elif args.format == "json":
        print(json.dumps(_summary(trace, args.lang)))
    else:
        searching.remark_on_assumptions(trace, args.lang)
        for row in _route_map(trace) if args.format == "route-map" else _visited_map(trace):
            print(" ".join((row + ord("0")).tobytes().decode("ascii")))
        if trace.outcome != "found":
            searching.remark(narrate(trace.last), args.lang)
    return searching.exit_status(trace)


def _text(trace: Trace, lang: str) -> Iterator[str]:
    if title := translated(trace.maze, "title", lang):
        yield say(title)
    yield from solved_lines(trace.maze, trace.path or [])
    yield ""
    yield f"{say(trace.search.name)}: {say(narrate(trace.last), lang)}"
    if trace.search.verdict:
        yield say(trace.search.verdict, lang)
    counts = {"expanded": trace.expanded, "largest": trace.max_frontier, "steps": len(trace)}
    key = "text.counters" if trace.search.frontier.was_seen else "text.uncounted"
    yield say(Message(key, **counts), lang)
    yield from _assumed(trace, lang)
    yield from (say(caution, lang) for caution in trace.search.cautions)


def _versus(comparison: Comparison, lang: str) -> Iterator[str]:
    def figure(value: float | None, trace: Trace) -> str:
        is_known = value or (value == 0 and trace.search.frontier.was_seen)
        return say(Message("counter.value", value=value)) if is_known else "-"

    rows = [["", *(say(trace.search.name) for trace in comparison)]]
    if any(trace.search.options for trace in comparison):
        options = [say(options_in_words(trace.search) or "-", lang) for trace in comparison]
        rows.append([say(Message("versus.options"), lang), *options])
    rows.append(
        [
            say(Message("versus.outcome"), lang),
            *(say(Message(f"versus.{trace.outcome}"), lang) for trace in comparison),
        ]
    )
    for name in COMPARED:
        rows.append(
            [
                say(Message(f"versus.{name}"), lang),
                *(figure(getattr(trace, name), trace) for trace in comparison),
            ]
        )
    yield from table_lines(rows)
    position = comparison.first_difference()
    yield ""
    yield say(comparison.sentence(position) if position else comparison.no_difference(), lang)
    yield from _assumed(comparison.left, lang)
    yield from (say(caution, lang) for caution in comparison.cautions())


def _assumed(trace: Trace, lang: str) -> Iterator[str]:
    return (say(Message("text.assumed", what=each), lang) for each in searching.assumptions(trace))


def _summary(trace: Trace, lang: str) -> dict[str, Any]:
    maze = trace.maze
    summary = {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": maze.start,
        "goals": maze.goals,
        "algo": trace.search.name,
        "outcome": trace.outcome,
        "path": trace.path,
        "moves": trace.moves,
        "cost": trace.cost,
        "expanded": trace.expanded,
        "max_frontier": trace.max_frontier,
        "steps": len(trace),
        "assumed": [say(assumption, lang) for assumption in searching.assumptions(trace)],
    }
    if not trace.search.frontier.was_seen:
        summary["counted"] = False
    if trace.search.cautions:
        summary["cautions"] = [say(caution, lang) for caution in trace.search.cautions]
    if trace.ending and trace.ending.cheapest is not None:
        summary["cheapest"] = trace.ending.cheapest
    if trace.search.verdict:
        summary["verdict"] = say(trace.search.verdict, lang)
    if trace.ending and trace.ending.said:
        summary["answer"] = say(trace.ending.said, lang)
    if trace.ending and trace.ending.problem:
        summary["problem"] = say(narrate(trace.last), lang)
    return summary


def _route_map(trace: Trace) -> Grid:
    grid = np.zeros_like(trace.maze.cost)
    for cell in filter(trace.maze.contains, trace.path or []):
        grid[cell] = 1
    return grid


def _visited_map(trace: Trace) -> Grid:
    grid: Grid = (trace.maze.cost == 0).astype(np.uint8)
    grid[trace.ever_marked()] = 2
    for goal in filter(trace.maze.contains, (trace.path or [])[-1:]):
        grid[goal] = 5
    return grid
