"""A file is named for the built-in whose pushes and pops it must match, if there is one."""

import json
from itertools import permutations
from pathlib import Path

import pytest

import mazeviz
from mazeviz import Pop, Push
from mazeviz.runs import start_run
from mazeviz.students.script import Script
from tests.support import STEPS, maze_of

SOLVERS = Path(__file__).with_name("solvers")
FILES = [file for file in sorted(SOLVERS.glob("*.py")) if file.stem != "shared_moves"]
MAZE = maze_of(
    "##########", "#...#....#", "#.#...##.#", "#S..#.#..#", "##.##...##", "##....#.G#", "##########"
)
KINDS = {"bfs": "breadth-first", "dfs": "depth-first", "best-first": "best-first"}
EXPECT = dict.fromkeys(["astar", "dijkstra", "ranked"], "best-first") | {
    "bfs": "bfs",
    "other": "bfs",
}
WITHOUT_A_ROUTE = {
    "astar_priority_queue",
    "astar_scanned_list",
    "bfs_contest_input",
    "bfs_dicts_prints",
    "bfs_exits_at_goal",
    "bfs_four_numbers_xy",
    "bfs_from_a_file",
    "bfs_numpy",
    "bfs_own_maze_inside",
    "bfs_points",
    "bfs_sizes_first",
    "bfs_start_in_first_push",
    "dfs_recursive_globals",
    "dfs_recursive_named_constants",
    "dijkstra_heap",
    "stack-swap_flags",
}


def stream(trace):
    events = map(trace.event, range(1, len(trace) + 1))
    return [(type(event), event.cell) for event in events if isinstance(event, Push | Pop)]


@pytest.mark.parametrize(
    "file",
    [file for file in FILES if not file.stem.startswith(("other", "ranked", "deep"))],
    ids=lambda file: file.stem,
)
def test_the_exact_push_and_pop_stream(file):
    theirs = start_run(MAZE, Script(file), None).finish()
    ours = mazeviz.record(MAZE, file.stem.partition("_")[0])
    unwinding = [(Pop, cell) for cell in reversed(ours.path)] if "recursive" in file.stem else []
    assert stream(theirs) == stream(ours) + unwinding
    assert theirs.outcome == "found"
    assert theirs.path == (None if file.stem in WITHOUT_A_ROUTE else ours.path)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_nobody_is_falsely_accused(cli, file):
    expect = EXPECT.get(file.stem.partition("_")[0], "dfs")
    status, out, _ = cli("check", file, "--expect", expect, "--format=json")
    (report,) = json.loads(out)
    assert (report["findings"], report["kind"], status) == ([], KINDS[expect], 0)


def test_a_correct_bfs_passes_in_all_24_orders(cli, write, tmp_path):
    source = (SOLVERS / "bfs_deque.py").read_text(encoding="utf-8")
    usual = str(list(STEPS.values()))
    assert usual in source
    for order in map("".join, permutations("NESW")):
        write(source.replace(usual, str([STEPS[way] for way in order])), f"{order}.py")
    status, out, err = cli("check", tmp_path, "--expect=bfs", "--format=json")
    assert {report["kind"] for report in json.loads(out)} == {"breadth-first"}
    assert (status, err.strip()) == (0, "24 of 24 passed")


@pytest.mark.parametrize("name", ["bfs_deque", "bfs_sibling", "bfs_events"])
def test_a_thin_wall_maze_is_shown_in_its_own_cells(name):
    maze = mazeviz.load("thin-walls")
    assert (
        start_run(maze, Script(SOLVERS / f"{name}.py"), None).finish().path
        == mazeviz.record(maze).path
    )


def test_flags_settle_what_the_evidence_cannot(cli, write):
    source = (SOLVERS / "bfs_deque.py").read_text(encoding="utf-8")
    source = source.replace("bfs(maze, start, goal):", "bfs(job):\n    maze, start, goal = job")
    file = write(source.replace("== 0", "== 3 + 4"), "odd.py")
    (report,) = json.loads(cli("check", file, "--format=json").out)
    assert [finding["code"] for finding in report["findings"]] == ["could-not-run"]
    assert '--call "bfs(grid)" --grid-as "' in report["findings"][0]["message"]
    flags = "--call", "bfs((grid, start, goal))", "--grid-as", "wall=1,floor=7"
    assert cli("check", file, "--expect=bfs", *flags).status == 0


@pytest.mark.parametrize(
    "file", sorted(SOLVERS.with_name("unusual").glob("*.py")), ids=lambda file: file.stem
)
def test_deepening_and_two_way_searches_are_named_and_left_unchecked(cli, file):
    name = "iterative deepening" if file.stem.startswith("rounds") else "a two-way search"
    (report,) = json.loads(cli("check", file, "--expect=bfs", "--format=json").out)
    assert (report["status"], report["findings"], report["kind"]) == ("unchecked", [], "unknown")
    assert name in report["reason"]
    assert name in cli("solve", "open-room", "--solver", file).out
