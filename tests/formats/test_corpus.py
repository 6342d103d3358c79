"""Public files from courses and contests, run when they are beside the checkout."""

import json
import re

import pytest

import mazeviz
from mazeviz.formats.loading import load_file
from mazeviz.formats.reading import Overrides
from tests.support import CORPUS

FOLDERS = [each for each in (CORPUS, CORPUS.parent / "cases" / "mazes") if each.exists()]
ENTRIES = [
    entry | {"path": folder / entry["file"]}
    for folder in FOLDERS
    for entry in json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
]
FIELDS = ("rows", "cols", "start", "goals", "moves")


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry["file"])
def test_a_file_behaves_as_its_manifest_says(cli, entry):
    status, out, err = cli("solve", entry["path"], "--format=json", *entry.get("args", []))
    if entry["expect"] == "refuse":
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert ", line " in err or "no grid" in err
        return
    assert out, err
    result = json.loads(out)
    explained = any(re.search(entry.get("explained_by", "--"), each) for each in result["assumed"])
    if entry["expect"] != "solve-or-explain" or not explained:
        assert {key: result[key] for key in FIELDS} == {key: entry[key] for key in FIELDS}


COURSES = {
    "cs50/maze2.txt": {"bfs NSWE": (77, 30), "stack-swap NSWE": (194, 30)},
    "cs50/maze3.txt": {"bfs NSWE": (6, 4), "stack-swap NSWE": (17, 16)},
    **{
        f"berkeley_lay/{name}Maze.lay": dict(
            zip(("bfs NSEW", "dfs WESN", "astar NSEW"), figures, strict=True)
        )
        for name, figures in {
            "tiny": [(16, 8), (16, 10), (15, 8)],
            "medium": [(270, 68), (147, 130), (222, 68)],
            "big": [(621, 210), (391, 210), (550, 210)],
            "open": [(683, 54), (577, 298), (536, 54)],
        }.items()
    },
}
needs_corpus = pytest.mark.skipif(not ENTRIES, reason="the corpus is not beside the checkout")


@needs_corpus
@pytest.mark.parametrize("file", COURSES)
def test_the_figures_that_courses_publish(file):
    for search, expected in COURSES[file].items():
        algo, order = search.split()
        trace = mazeviz.record(mazeviz.load(CORPUS / file), algo, order=order)
        assert (trace.expanded, trace.moves) == expected, search


@needs_corpus
@pytest.mark.parametrize("algo", ["astar", "dijkstra"])
@pytest.mark.parametrize(
    ("name", "every"), [("arena", 1), ("Berlin_0_256", 150), ("maze512-32-9", 3000)]
)
def test_the_optimal_cost_of_benchmark_scenarios(algo, name, every):
    path = CORPUS / "movingai" / f"{name}.map"
    lines = path.with_suffix(".map.scen").read_text(encoding="ascii").splitlines()
    for number in range(1, len(lines), every):
        maze = load_file(path, Overrides(scenario=number)).maze
        optimal = float(lines[number].split()[-1])
        assert mazeviz.record(maze, algo).cost == pytest.approx(optimal, abs=1e-4)
