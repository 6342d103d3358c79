"""`mazeviz trace`: every event of a search."""

import csv
import heapq
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from mazeviz.cli import searching
from mazeviz.cli.columns import padded, width
from mazeviz.cli.output import add_output_arguments, printing_to
from mazeviz.cli.parser import Parser
from mazeviz.model.events import Push, event_name
from mazeviz.teaching.lines.guide import limit_of_lines
from mazeviz.teaching.narration import narrate
from mazeviz.teaching.trace_table import Row, cell_text, table_rows
from mazeviz.trace.trace import Trace
from mazeviz.wording import InputError, Message, say

FORMATS = ("table", "markdown", "csv", "jsonl")


def add_arguments(parser: Parser) -> None:
    parser.option("path", nargs="?", metavar="PATH")
    parser.choice("--format", FORMATS, default="table")
    parser.option("--lines", action="store_true", about="trace-lines")
    add_output_arguments(parser)
    searching.add_search_arguments(parser)


def run(args: Namespace) -> int:
    if args.lines and args.format != "jsonl":
        raise InputError("usage.lines-jsonl")
    with printing_to(args, searching.inputs(args)):
        return _print_trace(searching.search(args, lines=args.lines), args)


def _print_trace(trace: Trace, args: Namespace) -> int:
    if args.lines and (limit := limit_of_lines(trace)):
        searching.remark(limit, args.lang)
    searching.remark_on_assumptions(trace, args.lang)
    searching.remark_on_idle_options(args, trace)
    if args.format == "jsonl":
        steps = (_record(trace, step) for step in range(1, len(trace) + 1))
        for record in heapq.merge(steps, _line_records(trace), key=lambda each: each["step"]):
            print(json.dumps(record))
    elif args.format == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(Row._fields)
        writer.writerows(map(Row.texts, table_rows(trace)))
    else:
        _print_table(trace, args.lang, markdown=args.format == "markdown")
    if trace.outcome != "found":
        searching.remark(narrate(trace.last), args.lang)
    return searching.exit_status(trace)


def _print_table(trace: Trace, lang: str, *, markdown: bool) -> None:
    order = Message(f"{trace.search.frontier.name}.order")
    heads = [say(Message(f"table.{name}", order=order), lang) for name in Row._fields]
    widest = [str(len(trace)), "unmark", cell_text((trace.maze.rows - 1, trace.maze.cols - 1)), ""]
    widths = [max(width(head), len(text)) for head, text in zip(heads, widest, strict=True)]

    def show(fields: list[str]) -> None:
        cells = [padded(text, size) for text, size in zip(fields, widths, strict=True)]
        print(f"| {' | '.join(cells)} |" if markdown else "  ".join(cells).rstrip())

    show(heads)
    if markdown:
        show(["-" * size for size in widths])
    for row in table_rows(trace):
        show(row.texts())


def _record(trace: Trace, step: int) -> dict[str, Any]:
    event = trace.event(step)
    record: dict[str, Any] = {"step": step, "event": event_name(event), "cell": event.cell}
    if isinstance(event, Push):
        record["parent"] = event.parent
        if event.priority is not None:
            record["priority"] = event.priority
        if trace.search.traits.has_rounds:
            record["limit"] = trace.at(step).limit
        if trace.search.frontier.has_sides and (entry := trace.at(step).pushed_entry):
            record["side"] = "goal" if entry.side else "start"
    if not trace.search.built_in:
        record["line"] = trace.at(step).line
    return record


def _line_records(trace: Trace) -> Iterator[dict[str, Any]]:
    """One for each time that a line ran. Its `step` is the one before it."""
    for stop in trace.stops.found if trace.stops else ():
        if stop.step <= len(trace) and not (stop.is_resumed and not stop.printed):
            record: dict[str, Any] = {"step": stop.step, "event": "line", "line": stop.line}
            record["vars"] = {name: value.text for name, value in stop.variables.items()}
            if stop.printed:
                record["printed"] = stop.printed
            if stop.returned:
                record["returned"] = stop.returned.text
            yield record
