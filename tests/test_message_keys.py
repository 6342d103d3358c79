"""Every key that the source can ask for has a template, whether it is spelt out or built."""

import ast
import errno
import re
from typing import get_args

import pytest

from mazeviz.cli import COMMANDS
from mazeviz.cli.solve import COMPARED
from mazeviz.cli.tally import COLUMNS
from mazeviz.formats.symbols.conventions import COLOURS
from mazeviz.formats.symbols.legend import MEANINGS
from mazeviz.generators.table import BLANKS, KINDS
from mazeviz.model import frontiers
from mazeviz.model.cells import OFFSETS
from mazeviz.model.estimates import HEURISTICS
from mazeviz.model.events import EventName
from mazeviz.model.frontiers import FrontierKind
from mazeviz.model.maze import Role
from mazeviz.model.options import OPTIONS, TIES
from mazeviz.solvers.table import SOLVERS
from mazeviz.students.answers.answer import CONTRACTS
from mazeviz.students.answers.channels import Form
from mazeviz.students.answers.routes import FaultKind
from mazeviz.students.grading import kinds
from mazeviz.students.grading.report import Status
from mazeviz.teaching.lines.looks import Finding
from mazeviz.teaching.quiz import Mistake
from mazeviz.teaching.trace_table import Row
from mazeviz.trace.ending import Outcome
from mazeviz.ui.commands import Tool
from mazeviz.ui.keys import TABLE
from mazeviz.ui.panels.legend import PICTURED
from mazeviz.ui.panels.narration import Chip
from mazeviz.ui.panels.transport import Unit
from mazeviz.wording import catalog
from mazeviz.wording.message import EXPLAINED_ERRORS
from tests.support import source_trees

KEYS = set(catalog("en"))
SECTIONS = {key.partition(".")[0] for key in KEYS}
FRONTIERS = {each.name for each in vars(frontiers).values() if isinstance(each, FrontierKind)}
FRONTIERS |= {each.name for each in frontiers.BY_TIES.values()}
FRONTIER_PARTS = ("title", "noun", "rule", "first", "last", "order", "takes")
SEARCH_KINDS = [*kinds.EXPECTED.values(), kinds.UNKNOWN]

# Each f-string that builds a key, with all that can fill it, taken from the source's own tables.
BUILT = {
    **{f"{{}}.{part}": FRONTIERS for part in FRONTIER_PARTS},
    "{}.short": SOLVERS,
    "{}.long": SOLVERS,
    "chip.{}": get_args(Chip),
    "colour.{}": COLOURS,
    "command.{}": [*COMMANDS, "window"],
    "compare.{}": get_args(Outcome),
    "edit.{}": [*get_args(Tool), "title", "note"],
    "edit.{}-hint": get_args(Tool),
    "generator.{}": BLANKS + KINDS,
    "key.{}": [row.name for row in TABLE],
    "language.{}": ["comma", "semicolon", "gap"],
    "legend.{}": [
        *PICTURED,
        "moves",
        "moves-each",
        *(name for each in SOLVERS.values() for name in each.traits.values),
    ],
    "option.{}": [*OPTIONS, "numbers", *HEURISTICS, *TIES, "yes", "no"],
    "option.{}-is": OPTIONS,
    "ties.{}": TIES,
    "look.{}": get_args(Finding),
    "way.{}": [way.lower() for way in OFFSETS],
    "meaning.{}": MEANINGS[:4],
    "symbols.ask-{}": MEANINGS[:4],
    "mistake.{}": get_args(Mistake),
    "mistake-kind.{}": get_args(Mistake),
    "note.{}": [form.name.lower() for form in Form if form is not Form.ROUTE],
    "observed.{}": get_args(EventName),
    "system.{}": [errno.errorcode[code].lower() for code in EXPLAINED_ERRORS],
    "table.{}": [*Row._fields, "count", "expanded"],
    "tally.{}": COLUMNS,
    "count.{}": ["right", "wrong", "shown", "left"],
    "edit.{}-body": ["title", "note"],
    "transport.{}": get_args(Unit),
    "versus.{}": [*get_args(Outcome), *COMPARED],
    "word.{}": get_args(Role),
    "kind.{}": SEARCH_KINDS,
    "kind.{}-elsewhere": SEARCH_KINDS,
    "kind.{}-not-{}": [
        (kinds.DEPTH, "queue"),
        (kinds.BREADTH, "stack"),
        (kinds.BEST, "queue"),
        (kinds.BEST, "stack"),
    ],
    "finding.not-{}": CONTRACTS,
    "finding.route-{}": get_args(FaultKind),
    "report.{}": get_args(Status),
}
FLAG_HELP = "flag.{}"  # looked up as each command is built, so asking for its help tries them all


def shapes_in_source():
    """Each string, with {} for whatever an f-string puts in."""
    for tree in source_trees().values():
        pieces = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr):
                pieces.update(node.values)
                yield (
                    node,
                    "".join(
                        part.value if isinstance(part, ast.Constant) else "{}"
                        for part in node.values
                    ),
                )
            elif (
                isinstance(node, ast.Constant)
                and isinstance(node.value, str)
                and node not in pieces
            ):
                yield node, node.value


def keys_in_source():
    asked = {
        part
        for tree in source_trees().values()
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Message", "InputError")
        for part in ast.walk(call.args[0])
    }
    return {
        shape
        for node, shape in shapes_in_source()
        if re.fullmatch(r"[a-z{}-]+\.[a-z{}_-]+", shape)
        and (node in asked or shape.partition(".")[0] in SECTIONS or shape in BUILT)
    }


def test_every_key_that_is_spelt_out_has_a_template():
    spelt = {key for key in keys_in_source() if "{" not in key}
    assert len(spelt) > 250
    assert spelt - KEYS == set()


def test_every_way_of_building_a_key_is_listed_here():
    assert {key for key in keys_in_source() if "{" in key} == {*BUILT, FLAG_HELP}


@pytest.mark.parametrize("shape", BUILT)
def test_every_key_that_is_built_has_a_template(shape):
    fillings = [each if isinstance(each, tuple) else (each,) for each in BUILT[shape]]
    assert fillings
    assert {shape.format(*filling) for filling in fillings} - KEYS == set()


@pytest.mark.parametrize("words", [[], *zip(COMMANDS)])
def test_every_flag_has_its_help(cli, words):
    status, out, _ = cli(*words, "--help")
    assert (status, "--lang" in out) == (0, True)
