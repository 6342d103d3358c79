import sys

import networkx as nx
import pytest

import mazeviz
from mazeviz.generators.table import KINDS, generate
from tests.support import graph_of, read

SIZES = [(3, 5), (5, 3), (4, 6), (5, 5), (6, 6), (9, 14), (12, 7), (21, 31)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_size_asked_for_always_with_a_route(kind):
    for rows, cols in SIZES:
        for seed in range(12):
            maze = generate(kind, rows, cols, seed)
            assert maze.cost.shape == (rows, cols)
            assert mazeviz.record(maze).moves > 0
            assert kind == "scatter" or nx.is_tree(graph_of(maze).to_undirected())


@pytest.mark.parametrize("kind", KINDS)
def test_the_same_seed_gives_the_same_maze(kind):
    assert generate(kind, 15, 15, 1) == generate(kind, 15, 15, 1) != generate(kind, 15, 15, 2)


def test_loops_open_that_share_of_the_inner_walls():
    def cycles(loops):
        return len(nx.cycle_basis(graph_of(generate("prim", 13, 11, 0, loops)).to_undirected()))

    assert [cycles(loops) for loops in (0, 0.5, 1)] == [0, 10, 20]


def test_wilson_says_why_it_is_slow_on_a_strip_and_shows_a_bar_on_a_terminal(cli, monkeypatch):
    assert not cli("generate", "wilson", "--size", "21x21").err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    said = cli("generate", "wilson", "--size", "3x2003", "--seed", "1").err
    assert "random walks must wander" in said
    assert "0%|" in said


def test_the_command_prints_or_writes_and_its_title_makes_it_again(cli, tmp_path):
    printed = cli("generate", "wilson", "--size", "8x12", "--loops", "0.2").out
    assert read(printed).cost.shape == (8, 12)
    file = tmp_path / "new" / "maze.txt"
    assert cli("generate", *read(printed).header["title"].split(), "-o", file) == (0, "", "")
    assert file.read_text(encoding="utf-8") == printed


@pytest.mark.parametrize(
    ("words", "expected"),
    [("--size 2x9", "too small"), ("--size 9000x9000", "limit"), ("--loops 2", "from 0 to 1")],
)
def test_bad_requests(cli, words, expected):
    status, out, err = cli("generate", "prim", *words.split())
    assert (status, out, expected in err) == (2, "", True)
