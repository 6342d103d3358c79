"""The rules of docs/architecture.md that import-linter and mypy cannot hold."""

import ast
import doctest
import subprocess
import sys
from collections import Counter

from mazeviz.model import frontiers
from mazeviz.solvers.table import SOLVERS
from tests.support import source_trees


def test_only_solvers_knows_a_search_by_name():
    naming = {
        file.parts[0]
        for file, tree in source_trees().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in SOLVERS
    }
    assert naming == {"solvers", "students"}  # whose "bfs" and "dfs" are values of --expect


def test_no_folder_is_a_heap():
    sizes = Counter(file.parent for file in source_trees() if file.stem != "__init__")
    assert [folder for folder, size in sizes.items() if size > 16] == []


def test_a_built_in_search_loads_nothing_that_runs_students_code():
    code = "import sys, mazeviz as m; m.record(m.load('corridor')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "mazeviz.runs" in loaded
    assert "mazeviz.students.running" not in loaded


def test_the_example_of_a_frontiers_order():
    failed, attempted = doctest.testmod(frontiers)
    assert (failed, attempted) == (0, 2)
