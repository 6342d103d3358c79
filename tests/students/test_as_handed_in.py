"""Programs of every shape, run unchanged."""

import json
import re
import textwrap
from pathlib import Path

import numpy as np
import pytest

from mazeviz.students.answers.channels import sayings_of
from mazeviz.students.following.lens import Axes
from mazeviz.students.reading.program import Program
from mazeviz.students.reading.searches import Target, has_a_search, likenesses
from mazeviz.students.running.run import Printed, Run, Setup
from mazeviz.students.swapping.guessing.spellings import compared_symbols
from mazeviz.students.swapping.mazes import battery, distances, floor_of, has_few_routes
from mazeviz.students.swapping.task import INNER_CORNERS, Task
from tests.students.test_broken_solvers import SOUND, check
from tests.support import CORPUS, maze_of

PROGRAMS = Path(__file__).with_name("programs")
CASES = CORPUS.parent / "cases"
EXPECTED = CASES / "solvers" / "expected.json"
CALL = "bfs(grid, start, goal)"
SHARED = json.loads(EXPECTED.read_text(encoding="utf-8")) if EXPECTED.exists() else {}


def solve(cli, *words):
    return json.loads(cli("solve", *words, "--format=json").out)


def codes(report):
    return [finding["code"] for finding in report["findings"]]


@pytest.mark.parametrize("file", sorted(PROGRAMS.glob("*.py")), ids=lambda file: file.stem)
def test_a_sound_program_of_any_shape_passes(cli, file):
    report = check(cli, file, "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")


def test_a_notebook_is_its_code_cells(cli, write):
    code = ["%matplotlib inline", "x = 1", "from __future__ import annotations", SOUND]
    cells = [("markdown", "# Week 3"), *(("code", text) for text in code)]
    book = {"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells]}
    assert check(cli, write(json.dumps(book), "hw.ipynb"), "--expect=bfs")["status"] == "passed"


def test_with_no_maze_it_runs_on_its_own(cli):
    result = solve(cli, "--solver", PROGRAMS / "grid_in_an_object.py")
    assert (result["rows"], result["cols"], result["goals"]) == (5, 9, [[3, 7]])
    assert (result["outcome"], result["moves"]) == ("found", 10)


def test_given_a_maze_it_searches_that(cli):
    result = solve(cli, "open-room", "--solver", PROGRAMS / "grid_in_an_object.py")
    assert result["path"] == solve(cli, "open-room")["path"]


def test_a_sample_of_input_is_its_own_maze(cli, write):
    sample = write("4 5\n11111\n10101\n10111\n11101\n")
    result = solve(cli, "--solver", PROGRAMS / "top_level_input.py", "--input", sample)
    assert (result["outcome"], result["path"]) == ("found", None)
    assert result["answer"] == "It printed: 8"


def test_a_solver_that_cannot_take_the_maze_is_said_to_be_so(cli):
    result = solve(cli, "open-room", "--solver", PROGRAMS / "online_judge.py")
    assert (result["outcome"], result["steps"]) == ("stopped", 0)
    assert "it cannot take this maze: it is only known to search from the top" in result["problem"]


def test_with_no_goal_test_there_is_no_route_and_no_pass(cli, write):
    file = write(SOUND.replace("        if cell == goal:\n            return path\n", ""), "a.py")
    result = solve(cli, "open-room", "--solver", file)
    assert (result["outcome"], result["path"]) == ("no-route", None)
    assert result["answer"] == "It returned None."
    assert codes(check(cli, file, "--expect=bfs")) == ["wrong-answer"]


def test_the_starter_needs_no_assumption_and_finds_nothing(cli, write):
    result = solve(cli, "open-room", "--solver", write(cli("check", "--starter").out, "mine.py"))
    assert (result["outcome"], result["assumed"]) == ("crashed", [])


@pytest.mark.parametrize(
    ("answer", "returns", "expected"),
    [
        ("len(path) - 1", "moves", []),
        ("len(path)", "cells", []),
        ("len(path)", "moves", ["wrong-answer"]),
        ("True", "bool", []),
        ("True", "route", ["wrong-answer"]),
        ("path[::-1]", "route", ["wrong-answer"]),
    ],
)
def test_the_answer_is_held_to_the_contract(cli, write, answer, returns, expected):
    file = write(SOUND.replace("return path", f"return {answer}"), "a.py")
    assert codes(check(cli, file, "--expect=bfs", "--returns", returns)) == expected


def test_a_route_that_the_caller_uses_up_is_still_read(cli, write):
    demo = "way = bfs([[0, 0, 0], [1, 1, 0], [0, 0, 0]], (0, 0), (2, 0))\nwhile way: way.pop()\n"
    assert solve(cli, "--solver", write(SOUND + demo, "a.py"))["moves"] == 6


def test_a_star_that_closes_on_push_is_caught(cli, write):
    source = "import heapq\n" + SOUND.replace(
        "deque([(start, [start])])", "[(0, 0, start, [start])]"
    )
    source = source.replace("cell, path = queue.popleft()", "*_, cell, path = heapq.heappop(queue)")
    priority = "len(path) + abs(r - goal[0]) + abs(c - goal[1]), len(seen)"
    source = source.replace("queue.append((", f"heapq.heappush(queue, ({priority}, ")
    assert codes(check(cli, write(source, "a.py"), "--expect=best-first")) == ["not-shortest"]


def test_a_goal_may_be_written_the_other_way_round(cli, write):
    source = SOUND.replace("cell == goal", "cell[::-1] == goal")
    source += "grid = [[0, 0, 0, 0, 0], [0, 1, 1, 0, 1], [0, 0, 0, 0, 0], [0, 1, 0, 0, 0]]\n"
    source += "goal = (3, 1)\nprint(bfs(grid, (0, 0), goal))\n"
    file = write(source, "a.py")
    assert solve(cli, "--solver", file)["goals"] == [[1, 3]]
    assert check(cli, file, "--expect=bfs")["status"] == "passed"


def test_the_demo_does_not_run_under_a_call_of_ours(cli, write):
    demo = "way = bfs([[0] * 3] * 3, divmod(0, 3), divmod(8, 3))\n"
    result = solve(cli, "open-room", "--solver", write(SOUND + demo, "a.py"), "--call", CALL)
    assert result["path"] == solve(cli, "open-room")["path"]


def test_a_route_that_it_draws_is_the_one_that_is_shown(cli):
    result = solve(cli, "--solver", PROGRAMS / "behind_a_button.py")
    assert (result["outcome"], result["moves"]) == ("found", 14)


def test_a_star_with_costs_of_its_own_need_not_take_the_fewest_moves(cli, write):
    source = "import heapq\nweights = {(1, 1): 9, (1, 2): 9, (2, 1): 9, (2, 2): 9}\n" + SOUND
    source = source.replace("deque([(start, [start])])", "[(0, start, [start])]")
    source = source.replace("cell, path = queue.popleft()", "g, cell, path = heapq.heappop(queue)")
    source = source.replace("queue.append((", "heapq.heappush(queue, (g + weights.get((r, c), 1), ")
    report = check(cli, write(source, "a.py"), "--expect=best-first")
    assert (report["status"], report["kind"]) == ("passed", "best-first")
    assert any("fewest moves" in note for note in report["notes"])


def test_the_walls_symbol_may_be_in_a_module_beside_it(cli, write):
    write("def is_free(maze, r, c):\n    return maze[r][c] != '*'\n", "rules.py")
    source = "from rules import is_free\n" + SOUND.replace("maze[r][c] == 0", "is_free(maze, r, c)")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_a_search_that_never_looks_at_the_maze_misses_the_route(cli, write):
    source = SOUND.replace("        for dr", "        return [cell]\n        for dr")
    assert codes(check(cli, write(source, "a.py"), "--expect=bfs")) == ["missed-route"]


def test_corners_that_are_written_out_stay_the_endpoints(cli, write):
    source = (PROGRAMS / "online_judge.py").read_text(encoding="utf-8")
    name = re.search(r"def (\w+)", source)[1]
    source += f"print(Solution().{name}([[0, 0, 0], [1, 1, 0], [1, 1, 0]]))\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert report["status"] == "passed"
    assert any("top left corner" in each for each in report["assumed"])


def test_pyamaze_may_be_asked_for_its_size(cli, write):
    source = (PROGRAMS / "with_pyamaze.py").read_text(encoding="utf-8")
    source = re.sub(
        r"maze\(\d+, \d+\)", 'maze(int(input("Rows? ")), int(input("Columns? ")))', source
    )
    result = solve(cli, "--solver", write(source, "a.py"))
    assert (result["rows"], result["cols"], result["outcome"]) == (9, 9, "found")


def test_bounds_that_only_the_drawing_checks_do_not_open_the_outer_wall(cli, write):
    source = SOUND.replace("0 <= r < len(maze) and 0 <= c < len(maze[0]) and ", "")
    source += "def is_on_screen(x, width):\n    return 0 <= x < width\n"
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_a_symbol_that_is_named_the_wall_is_tried_as_one(cli, write):
    source = 'WALL = "O"\n' + SOUND.replace("== 0", "!= WALL")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_a_size_that_is_written_down_follows_the_maze(cli, write):
    source = "h, w = 51, 51\n" + SOUND.replace("len(maze[0])", "w").replace("len(maze)", "h")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


@pytest.mark.parametrize(("expect", "kind"), [("bfs", "breadth-first"), ("dfs", "depth-first")])
def test_of_two_searches_with_no_telling_name_the_expected_one_is_graded(cli, write, expect, kind):
    source = SOUND.replace("bfs", "one") + SOUND.replace("bfs", "two").replace("popleft", "pop")
    report = check(cli, write(source, "a.py"), "--expect", expect)
    assert (report["status"], report["kind"]) == ("passed", kind)


def test_walls_that_it_adds_to_a_blank_grid_do_not_land_in_our_maze(cli, write):
    source = "maze = [[0] * 9 for _ in range(9)]\nfor row in maze[1:]: row[-3] = 1\n"
    source += SOUND.replace("bfs(maze, ", "bfs(")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_a_corner_that_it_measures_is_left_to_it(cli, write):
    source = f"sample = {[[0, 1, 0, 0, 0, 0]] * 9}\n" + SOUND.replace(", goal)", ")").replace(
        "cell == goal", "cell[0] == len(maze) - 1 and cell[1] == len(maze[0]) - 1"
    )
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert report["status"] == "passed"
    assert not any("kept at 9 by 6" in each for each in report["assumed"])


@pytest.mark.parametrize(("test", "flags"), [("in", []), ("not in", ["--grid-as=form=walls"])])
def test_a_maze_may_be_a_collection_of_cells(cli, write, test, flags):
    source = re.sub("if 0 <= r.*", f"if (r, c) {test} maze:", SOUND)
    assert check(cli, write(source, "a.py"), "--expect=bfs", *flags)["status"] == "passed"


def test_a_file_that_only_imports_a_search_names_the_file_that_holds_it(cli, write):
    write(SOUND, "searching.py")
    report = check(cli, write("import searching\n", "a.py"))
    assert report["status"] == "unchecked" and "searching.py" in report["reason"]
    assert " check " in report["try"] and "searching.py" in report["try"]


def test_a_table_of_distances_is_an_answer_only_if_it_is_shown(cli, write):
    wave = (PROGRAMS / "prints_a_wave.py").read_text(encoding="utf-8")
    assert "table of distances" in " ".join(check(cli, PROGRAMS / "prints_a_wave.py")["notes"])
    unshown = wave.replace("for line in field:\n    print(line)", "print('done')")
    assert check(cli, write(unshown, "a.py"), "--expect=bfs")["status"] == "unchecked"


def test_endpoints_may_be_written_before_a_border_is_added(cli):
    result = solve(cli, "--solver", PROGRAMS / "adds_a_border.py")
    assert (result["start"], result["goals"], result["outcome"]) == ([3, 1], [[3, 4]], "found")


def test_a_game_may_have_to_make_its_maze_first(cli, write):
    source = (PROGRAMS / "makes_its_own_maze.py").read_text(encoding="utf-8")
    source = source.replace("__init__(self, size):", "generate(self):\n        size = 9")
    head, search = source.split("def bfs(field):")
    source = head + textwrap.indent("def bfs(self):" + search.replace("field", "self"), "    ")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_recursion_may_take_the_column_first(cli, write):
    source = """
        def ways(grid, x=0, y=0):
            if x == len(grid[0]) or y == len(grid) or grid[y][x]:
                return 0
            if (x, y) == (len(grid[0]) - 1, len(grid) - 1):
                return 1
            return ways(grid, x + 1, y) + ways(grid, x, y + 1)
        print(ways([[0, 0, 0], [1, 0, 1], [0, 0, 0]]))
    """
    report = check(cli, write(textwrap.dedent(source), "a.py"), "--expect=dfs")
    assert (report["status"], report["kind"]) == ("passed", "depth-first")


def test_what_used_up_the_time_before_the_battery_does_not_pass(cli, write):
    # It spends processor time by the clock, so the outcome is the same on any machine.
    source = "import time\n" + SOUND.replace(
        "    while queue:",
        "    until = time.process_time() + 1.1\n"
        "    while time.process_time() < until: sum(range(10**5))\n    while queue:",
    )
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert report["status"] == "unchecked" and "too few to pass" in report["reason"]


LOST = """\
n, m = map(int, input().split())
far = [list(map(int, input())) for _ in range(n)]
waiting = [(0, 0)]
while waiting:
    r, c = waiting.pop(0)
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and far[y][x] == 1:
            far[y][x] = far[r][c] + 1
print(far[n - 1][m - 1])
"""


def test_a_contest_program_that_cannot_cross_an_empty_room_fails_and_can_be_watched(cli, write):
    (finding,) = check(cli, write(LOST, "a.py"), "--expect=bfs")["findings"]
    assert finding["code"] == "missed-route"
    assert solve(cli, write(finding["maze"]), "--solver", write(LOST, "a.py"))["steps"] == 2


def test_a_contest_program_that_crashes_in_an_empty_room_is_said_to_crash(cli, write):
    source = LOST.replace("< n and", "<= n and").replace("< m and", "<= m and")
    source = source.replace("[r][c] + 1\n", "[r][c] + 1\n            waiting.append((y, x))\n")
    (finding,) = check(cli, write(source, "a.py"), "--expect=bfs")["findings"]
    assert (finding["code"], finding["line"]) == ("crashed", 7)
    assert "IndexError" in finding["message"]


def test_a_search_that_its_definitions_start_is_not_taken_for_our_call(cli, write):
    demo = "way = eval('bfs')([[0] * 3] * 3, divmod(0, 3), divmod(8, 3))\n"
    result = solve(cli, "open-room", "--solver", write(SOUND + demo, "a.py"), "--call", CALL)
    assert result["path"] == solve(cli, "open-room")["path"]


def test_a_yes_or_no_can_pass_though_its_frontier_cannot_be_followed(cli, write):
    source = """
        height, width = map(int, input().split())
        flat = list("".join(input() for _ in range(height)))
        waiting = [str(flat.index("s"))]
        while waiting:
            at = int(waiting.pop())
            for near in at - 1, at + 1, at - width, at + width:
                if flat[near] == "g":
                    print("Yes")
                    exit()
                if flat[near] != "#":
                    flat[near] = "#"
                    waiting.append(str(near))
        print("No")
    """
    report = check(cli, write(textwrap.dedent(source), "a.py"))
    assert (report["status"], report["kind"]) == ("passed", "unknown")


def test_an_unused_attempt_does_not_change_the_task(cli, write):
    source = (PROGRAMS / "online_judge.py").read_text(encoding="utf-8")
    source += "def earlier(grid):\n    while len(grid[0]):\n        pass\n"
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_giving_up_early_shows_even_if_the_answer_is_only_drawn(cli, write):
    source = SOUND.replace("return path", "__import__('turtle').done(); return")
    source = source.replace("while queue:", "while queue and len(seen) < 16:")
    assert codes(check(cli, write(source, "a.py"), "--expect=bfs")) == ["missed-route"]


def test_what_gives_no_answer_to_read_is_unchecked_with_a_line_to_try(cli, write):
    file = write(SOUND.replace("return path", "__import__('turtle').done(); return"), "a.py")
    report, text = check(cli, file), cli("check", file).out
    assert (report["status"], report["passed"], report["findings"]) == ("unchecked", False, [])
    assert report["reason"] in text and report["try"] in text
    assert "failed" not in text and "passed" not in text


def test_pixels_become_the_cells_of_the_maze_in_view(cli):
    result = solve(cli, "open-room", "--solver", PROGRAMS / "in_pixels.py")
    assert result["path"] == solve(cli, "open-room")["path"]
    assert "its numbers are pixels, 20 to a cell" in result["assumed"]


def test_a_call_may_end_in_where_the_answer_is(cli, write):
    source = SOUND.replace("return path", "maze[0].append('!'); return")
    file, call = write(source, "a.py"), f"{CALL}, '!' in grid[0]"
    assert check(cli, file, "--call", CALL)["status"] == "unchecked"
    assert check(cli, file, "--call", call)["status"] == "passed"


def test_the_function_that_reads_the_route_back_is_not_the_search(cli, write):
    source = """
        def show_path(taken):
            route, entry = [], taken[-1]
            while entry:
                route.append(entry[0][:1] + entry[0][1:])
                entry = entry[1]
            print(route[::-1])

        def find_path(maze, start, goal):
            waiting, taken, seen = [(start, None)], [], {start}
            while waiting:
                taken.append(entry := waiting.pop())
                if entry[0] == goal:
                    return show_path(taken)
                for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
                    r, c = near = entry[0][0] + dr, entry[0][1] + dc
                    if 0 <= r < 5 and 0 <= c < 5 and maze[r][c] == 0 and near not in seen:
                        seen.add(near)
                        waiting.append((near, entry))

        maze = [[0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]
        find_path(maze, (0, 0), (4, 4))
    """
    report = check(cli, write(textwrap.dedent(source), "a.py"), "--expect=bfs")
    assert (report["kind"], codes(report)[0]) == ("depth-first", "wrong-kind")


@pytest.mark.parametrize("name", SHARED)
def test_the_shared_cases(cli, name):
    case = SHARED[name]
    report = check(cli, EXPECTED.with_name(name), "--expect", case["expect"], *case.get("args", []))
    if case.get("unchecked"):
        assert report["status"] == "unchecked"
    else:
        assert report["passed"] == case["passed"]
        assert report["kind"] == (case["kind"] or "unknown")  # it crashes before a kind can show
        assert case["passed"] or set(codes(report)) & set(case["codes"])


RECURSIVE = """\
def laufen(zeile, spalte, hoehe, breite, lab):
    if zeile == -1 or spalte == -1 or zeile == hoehe or spalte == breite:
        return False
    if lab[zeile][spalte] == "E":
        return True
    if lab[zeile][spalte] in "#+":
        return False
    lab[zeile][spalte] = "+"
    return weiter(zeile, spalte, hoehe, breite, lab)

def weiter(a, b, c, d, e):
    around = (a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1)
    return any(laufen(*near, c, d, e) for near in around)
"""


def test_recursion_through_a_helper_with_names_in_any_language(cli, write):
    report = check(cli, write(RECURSIVE, "a.py"), "--expect=dfs")
    assert (report["status"], report["kind"]) == ("passed", "depth-first")
    assert "calls laufen(start[0], start[1], rows, cols, grid)" in report["assumed"]


def test_recursion_that_marks_nothing_is_depth_first_and_does_not_stop(cli, write):
    endless = """\
def walk(maze, row, col, goal):
    if (row, col) == goal:
        return True
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
            if walk(maze, r, c, goal):
                return True
"""
    report = check(cli, write(endless, "a.py"), "--expect=dfs")
    assert (report["kind"], codes(report)) == ("depth-first", ["did-not-stop"])


def test_a_size_may_be_one_pair(cli, write):
    code = SOUND.replace("start, goal)", "start, goal, size)", 1)
    code = code.replace("len(maze[0])", "size[1]").replace("len(maze)", "size[0]")
    assert check(cli, write(code, "a.py"), "--expect=bfs")["status"] == "passed"


def test_a_dict_of_parents_is_not_a_route_that_runs_backwards(cli, write):
    code = SOUND.replace("return path", "return dict(zip(path[1:], path))")
    report = check(cli, write(code, "a.py"), "--expect=bfs")
    assert report["status"] == "passed" and "from the goal" not in " ".join(report["notes"])
    [finding] = check(cli, write(code, "a.py"), "--expect=bfs", "--returns=route")["findings"]
    assert "not the route that was asked for" in finding["message"]


def test_the_users_own_call_is_not_called_a_guess(cli, write):
    file = write(SOUND, "a.py")
    report = check(cli, file, "--call=bfs(grid)", "--grid-as=wall=1,floor=0")
    assert report["status"] == "unchecked" and "guess" not in report["reason"]
    assert "spelling was a guess" in check(cli, file, "--call=bfs(grid)")["reason"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("maze[r][c] == 0", "maze[r][c] < 5", "it went through the walls"),
        ("for dr, dc in", "for dr, dc in () if len(path) > 1 else", "it ended after coming to"),
        (
            "cell == goal:\n            return path",
            "cell == [goal]:\n            return path",
            "goal that it is given",
        ),
    ],
)
def test_an_unchecked_files_reason_says_what_it_was_seen_to_do(cli, write, old, new, reason):
    code = SOUND.replace("in (-1, 0), (0, 1), (1, 0), (0, -1)", "in MOVES").replace(old, new)
    file = write(code + "MOVES = (-1, 0), (0, 1), (1, 0), (0, -1)\n", "a.py")
    report = check(cli, file, "--expect=bfs")
    assert report["status"] == "unchecked" and reason in report["reason"]


@pytest.mark.parametrize(
    "head", ["from tools.cells import is_free", "from tools import cells\nis_free = cells.is_free"]
)
def test_a_package_beside_its_folder_can_be_imported(cli, tmp_path, head):
    for folder in ("searches", "tools"):
        (tmp_path / folder).mkdir()
    helper = "def is_free(maze, r, c):\n    return maze[r][c] == 0\n"
    (tmp_path / "tools" / "cells.py").write_text(helper, encoding="utf-8")
    code = f"{head}\n" + SOUND.replace("maze[r][c] == 0", "is_free(maze, r, c)")
    (tmp_path / "searches" / "a.py").write_text(code, encoding="utf-8")
    assert check(cli, tmp_path / "searches" / "a.py", "--expect=bfs")["status"] == "passed"


def test_a_search_by_levels_is_not_said_to_take_the_oldest_cell(cli):
    report = check(cli, PROGRAMS / "a_level_at_a_time.py", "--expect=dfs")
    assert "a whole level of cells at once" in report["findings"][0]["message"]


WEIGHTED = """\
import heapq
land = [[0, 0, 0, 0, 0, 0, 0, 0],
        [0, 1, 5, 5, 1, 1, 1, 0],
        [0, 1, 0, 0, 2, 0, 1, 0],
        [0, 2, 1, 1, 1, 0, 1, 0],
        [0, 1, 0, 1, 3, 1, 1, 0],
        [0, 0, 0, 0, 0, 0, 0, 0]]
def cheapest(start, goal):
    waiting, done = [(0, start, [start])], set()
    while waiting:
        spent, (r, c), path = heapq.heappop(waiting)
        if (r, c) == goal:
            return path
        if (r, c) not in done:
            done.add((r, c))
            for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if land[y][x] != 0 and (y, x) not in done:
                    heapq.heappush(waiting, (spent + land[y][x], (y, x), [*path, (y, x)]))
print(cheapest((1, 1), (1, 6)))
"""


def test_a_grid_of_costs_is_read_as_one_and_given_costs(cli, write):
    file = write(WEIGHTED, "a.py")
    assert check(cli, file, "--expect=best-first")["status"] == "passed"
    assert solve(cli, "--solver", file)["cost"] == 11
    result = solve(cli, write("#####\n#S9G#\n#...#\n#####\n"), "--solver", file)
    assert result["moves"] == 4 and "not told the costs" not in " ".join(result["assumed"])


def test_a_count_of_cases_is_part_of_the_layout_that_is_assumed(cli):
    assumed = check(cli, PROGRAMS / "counts_its_cases.py", "--expect=bfs")["assumed"]
    assert assumed[0].startswith("it reads standard input: a line with 1, rows")


def test_points_of_the_compass_are_no_sizes(cli, write):
    code = "N, S, E, W = 0, 1, 2, 3\n" + SOUND
    report = check(cli, write(code, "a.py"), "--expect=bfs", f"--call={CALL}")
    assert (report["status"], report["assumed"]) == ("passed", [])


def test_a_level_may_be_a_deque_and_then_a_list(cli, write):
    code = """\
from collections import deque
def bfs(grid, start, goal):
    level, moves = deque([start]), 0
    while level:
        later = []
        for r, c in level:
            if (r, c) == goal:
                return moves
            for v, u in ((r + down, c + right) for down in (-1, 0, 1) for right in (-1, 0, 1)):
                if 0 <= v < len(grid) and 0 <= u < len(grid[0]) and grid[v][u] == 0:
                    grid[v][u] = 2
                    later.append((v, u))
        level, moves = later, moves + 1
    return -1
"""
    report = check(cli, write(code, "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")


@pytest.mark.parametrize("name", ["shortest_path", "fastestRoute", "move_agent"])
def test_a_word_inside_another_does_not_hide_a_search(write, name):
    assert has_a_search(Program(write(SOUND.replace("def bfs", f"def {name}"), "a.py")))


def test_a_long_number_is_read_as_one():
    run = Run(Setup(Target(None), maze=maze_of("S.G")), None, printed=[Printed(1, f"{10**9}\n", 0)])
    sayings = sayings_of(run, Axes(), set()).values()
    assert [each.value for each in sayings if each.is_alone] == [10**9]


@pytest.mark.parametrize(("otherwise", "status"), [("No", "passed"), ("Yes", "unchecked")])
def test_exiting_at_the_goal_is_no_answer_beside_one_that_is_printed(cli, write, otherwise, status):
    source = (PROGRAMS / "top_level_input.py").read_text(encoding="utf-8").rpartition("print")[0]
    stop = "    if (y, x) == (height - 1, width - 1):\n        print('Yes')\n        exit()\n"
    source = source.replace("    for v, u", f"{stop}    for v, u") + f"print('{otherwise}')\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert report["status"] == status
    assert ("promise a route" in " ".join(report["notes"])) == (status == "unchecked")


def test_between_fixed_corners_the_battery_has_routes_that_turn_back():
    mazes = battery(Task(*INNER_CORNERS, (10, 10), walled=True))
    lengths = [distances(floor_of(each), each.start).get(each.goals[0]) for each in mazes]
    assert sum(length > 14 for length in lengths if length) >= 3


def test_the_size_of_a_window_is_not_the_size_of_the_maze(cli):
    [call] = check(cli, PROGRAMS / "filled_in_by_a_menu.py")["assumed"]
    assert call == "calls holder(Game(), board=grid, start=start, end=goal).spread()"


@pytest.mark.parametrize("test", ["maze[r][c].is_open", "not maze[r][c].wall"])
def test_cells_may_be_objects_that_the_file_does_not_define(cli, write, test):
    file = write(SOUND.replace("maze[r][c] == 0", test), "a.py")
    assert check(cli, file, "--expect=bfs")["status"] == "passed"


def test_an_import_that_fails_is_the_reason_given(cli, write):
    code = "from typing import later\n" + SOUND.replace("def bfs", "@later\ndef bfs")
    assert "cannot import name 'later'" in check(cli, write(code, "a.py"))["reason"]


def test_a_distance_for_not_reached_is_no_symbol(write):
    code = "if far[r][c] == 9999 or maze[r][c] == 3:\n    pass\n"
    assert compared_symbols(Program(write(code, "a.py"))) == [3]


def test_a_search_of_every_route_meets_a_maze_on_which_it_can_say_no():
    mazes = battery(Task(shape=(16, 16), walled=True))
    closed = next(
        each for each in mazes if each.goals[0] not in distances(floor_of(each), each.start)
    )
    assert has_few_routes(closed, 200)


def test_row_and_col_may_be_how_many_there_are(cli, write):
    code = SOUND.replace("bfs(maze,", "bfs(row, col, maze,")
    code = code.replace("    while queue", "    _ = range(row), range(col)\n    while queue")
    [call] = check(cli, write(code, "a.py"))["assumed"]
    assert call == "calls bfs(rows, cols, grid, start, goal)"


def test_a_marked_goal_may_move_though_the_start_is_written_in(cli, write):
    code = """\
maze = ["######", "e...##", "#.#..#", "#..#.x", "##...#", "######"]
def bfs():
    waiting, met = [(1, 0)], {(1, 0)}
    while waiting:
        r, c = waiting.pop(0)
        if maze[r][c] == "x":
            return True
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]):
                if maze[y][x] in ".x" and (y, x) not in met:
                    met.add((y, x))
                    waiting.append((y, x))
    return False
print(bfs())
"""
    report = check(cli, write(code, "a.py"), "--expect=bfs")
    assert report["status"] == "passed"
    assert [each for each in report["assumed"] if "kept" in each] == ["its start is kept at (1, 0)"]


def test_a_crash_says_if_the_maze_had_no_route(cli, write):
    [finding] = check(cli, write(SOUND.replace("while queue", "while True"), "a.py"))["findings"]
    assert finding["message"].startswith("With no route, after")


def test_a_question_gets_the_reply_that_leads_to_the_search(cli, write):
    demo = "grid = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\nreply = input('Go on? ')\n"
    demo += "if reply == 'oui':\n    print(bfs(grid, (0, 0), (2, 2)))\n"
    assert solve(cli, "--solver", write(SOUND + demo, "a.py"))["path"][-1] == [2, 2]


def test_a_module_beside_it_may_name_the_wall_and_need_a_missing_library(cli, write):
    write(
        "import not_installed\nWALL = 'Q'\ndef is_open(cell):\n    return cell != WALL\n",
        "tiles.py",
    )
    code = "from tiles import is_open\n" + SOUND.replace("maze[r][c] == 0", "is_open(maze[r][c])")
    assert check(cli, write(code, "a.py"), "--expect=bfs")["status"] == "passed"


def test_a_method_that_prints_is_no_recursion(write):
    code = "class Maze:\n    def print(self):\n        print(self.rows)\n"
    assert not likenesses(Program(write(code, "a.py")))


def test_a_number_that_is_no_length_leaves_its_yes_or_no_to_try(cli, write):
    source = (PROGRAMS / "top_level_input.py").read_text(encoding="utf-8").rpartition("print")[0]
    source += "cells = far.get((height - 1, width - 1))\n"
    source += "spare = ''.join(field).count('1') - cells if cells else -1\nprint(spare)\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["try"].split()[-2:]) == ("unchecked", ["--returns", "bool"])


@pytest.mark.parametrize(
    ("rows", "is_said"), [("S..\n...\n..G", True), ("####\n#SG#\n####", False)]
)
def test_a_solver_with_no_bounds_test_is_said_to_count_on_an_outer_wall(cli, write, rows, is_said):
    code = SOUND.replace("0 <= r < len(maze) and 0 <= c < len(maze[0]) and ", "")
    result = solve(cli, write(rows), "--solver", write(code, "a.py"))
    assert ("may count on an outer wall" in " ".join(result["assumed"])) == is_said


def test_what_it_prints_is_read_though_it_is_sent_to_a_file(cli, write):
    source = (PROGRAMS / "top_level_input.py").read_text(encoding="utf-8")
    source = f"import sys\nsys.stdout = open('out.txt', 'w')\n{source}sys.stdout.close()\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs", "--returns=cells")
    assert report["status"] == "passed"


def test_numpys_random_is_seeded_from_the_first_run(cli, write):
    demo = f"import numpy as np\nassert np.random.rand() == {np.random.RandomState(0).rand()}\n"
    demo += "print(bfs([[0, 0, 0], [0, 1, 0], [0, 0, 0]], (0, 0), (2, 2)))\n"
    assert solve(cli, "--solver", write(SOUND + demo, "a.py"))["goals"] == [[2, 2]]


def test_a_search_that_an_option_chooses_gets_the_call_of_the_default_one(cli, write):
    source = SOUND + SOUND.replace("bfs", "dfs").replace("popleft", "pop")
    arguments = "grid, (0, 0), (2, 2)"
    source += "import sys\ngrid = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\n"
    source += f"print(dfs({arguments}) if '--deep' in sys.argv else bfs({arguments}))\n"
    report = check(cli, write(source, "a.py"), "--expect=dfs")
    assert (report["status"], report["kind"]) == ("passed", "depth-first")
    assert "its demo calls another search, so that call is sent to dfs" in report["assumed"]


def test_cells_that_are_single_numbers_are_followed_and_so_is_their_route(cli, write):
    file = PROGRAMS / "cells_as_numbers.py"
    assert solve(cli, "--solver", file)["moves"] == 13
    result = solve(cli, "open-room", "--solver", file)
    assert result["path"] == solve(cli, "open-room")["path"]
    assert "a cell is one number, row * cols + col" in result["assumed"]
    with_a_stack = write(file.read_text(encoding="utf-8").replace("popleft", "pop"), "a.py")
    assert codes(check(cli, with_a_stack, "--expect=bfs")) == ["wrong-kind", "not-shortest"]


def test_an_online_judge_supplies_what_is_imported_inside_the_class(cli, write):
    head, body = SOUND.replace("(maze, start", "(self, maze, start").split("\n", 1)
    source = "class Solution:\n" + textwrap.indent(f"{head}\n{body}", "    ")
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


def test_options_that_were_made_up_are_said(cli):
    report = check(cli, PROGRAMS / "takes_options.py", "--expect=dfs")
    assert report["kind"] == "depth-first"
    assert "it is run with the arguments --method dfs -i maze.txt" in report["assumed"]


@pytest.mark.parametrize("test", ['!= "wall"', '== "open"'])
def test_a_cell_may_be_a_word(cli, write, test):
    file = write(SOUND.replace("maze[r][c] == 0", f"maze[r][c] {test}"), "a.py")
    assert check(cli, file, "--expect=bfs")["status"] == "passed"


def test_a_bare_number_among_its_entries_does_not_hide_the_frontier(cli, write):
    source = SOUND.replace("deque([(start", "deque([0, (start")
    source = source.replace(
        "        cell, path =", "        queue[0] or queue.popleft()\n        cell, path ="
    )
    assert check(cli, write(source, "a.py"), "--expect=bfs")["kind"] == "breadth-first"


def test_a_file_that_it_splits_at_line_breaks_has_no_empty_last_row(cli, write):
    source = SOUND.replace("== 0", "== '0'") + "rows = open('maze.txt').read().split('\\n')\n"
    source += "print(bfs(rows, (0, 0), (len(rows) - 1, len(rows[-1]) - 1)))\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], report["assumed"][0]) == (
        "passed",
        "the file that it opens holds: grid",
    )


def test_the_next_level_may_be_a_copy(cli, write):
    source = (PROGRAMS / "a_level_at_a_time.py").read_text(encoding="utf-8")
    report = check(cli, write(source.replace("= coming,", "= coming[:],"), "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("passed", "breadth-first")


def test_a_search_that_is_never_called_gets_the_call_that_follows_the_input(cli, write):
    source = SOUND + SOUND.replace("bfs", "dfs").replace("popleft", "pop")
    source += "rows, cols = map(int, input().split())\n"
    source += "grid = [list(map(int, input().split())) for _ in range(rows)]\n"
    source += "print(dfs(grid, (0, 0), (rows - 1, cols - 1)))\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert "its demo calls another search, so that call is sent to bfs" in report["assumed"]


@pytest.mark.parametrize(
    "extra", ['CHOICES = ["bfs", "dfs", "astar"]', "def paint(tiles): tiles[0][1].show()"]
)
def test_words_and_tables_of_its_window_are_not_its_maze(cli, write, extra):
    source = SOUND.replace("maze[r][c] == 0", "(r, c) not in walls").replace("maze,", "walls,")
    source = source.replace("0 <= r < len(maze) and 0 <= c < len(maze[0]) and ", "")
    source += extra
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "passed"


@pytest.mark.parametrize(
    ("line", "steps"),
    [("from .moves import STEPS", "STEPS"), ("from . import moves", "moves.STEPS")],
)
def test_a_module_of_a_package_may_import_the_one_beside_it(cli, write, line, steps):
    write("from .signs import UP\nSTEPS = (UP, 0), (0, 1), (1, 0), (0, -1)\n", "moves.py")
    write("UP = -1\n", "signs.py")
    source = SOUND.replace("(-1, 0), (0, 1), (1, 0), (0, -1)", steps)
    assert check(cli, write(f"{line}\n{source}", "a.py"), "--expect=bfs")["status"] == "passed"


def test_endpoints_that_are_listed_with_their_maze_move_with_it(cli, write):
    grid = [[0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0], [1, 1, 0, 1, 0]]
    demo = f"case = {{'maze': {grid}, 'start': (0, 2), 'end': (4, 2)}}\n"
    demo += "print(bfs(case['maze'], case['start'], case['end']))\n"
    report = check(cli, write(SOUND + demo, "a.py"))
    assert report["status"] == "passed"
    assert not any("kept" in each for each in report["assumed"])


LINKED = """\
class Link:
    def __init__(self, x, y):
        self.x, self.y, self.next = x, y, None
class Trail:
    def __init__(self):
        self.first = None
    def insert(self, x, y):
        link = Link(x, y)
        link.next, self.first = self.first, link
    def delete(self):
        self.first = self.first.next
MAZE = [[1] * 7, [1, 0, 0, 0, 1, 0, 1], [1, 0, 1, 0, 0, 0, 1], [1, 0, 1, 0, 1, 0, 1], [1] * 7]
trail = Trail()
trail.insert(1, 1)
while trail.first and (trail.first.x, trail.first.y) != (3, 5):
    x, y = trail.first.x, trail.first.y
    MAZE[x][y] = 2
    for r, c in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if MAZE[r][c] == 0:
            trail.insert(r, c)
            break
    else:
        trail.delete()
print("out" if trail.first else "shut in")
"""


def test_a_linked_list_is_followed_whatever_its_methods_take_and_return(cli, write):
    report = check(cli, write(LINKED, "a.py"), "--expect=dfs")
    assert (report["status"], report["kind"]) == ("passed", "depth-first")


def test_a_walk_that_never_pushes_its_start_begins_at_its_x_and_y(cli, write):
    source = LINKED.replace("trail.insert(1, 1)", "x = 1\ny = 1").replace(
        "trail.first and (trail.first.x, trail.first.y) != (3, 5):\n"
        "    x, y = trail.first.x, trail.first.y",
        "(x, y) != (3, 5):",
    )
    source = source.replace("print(", "    x, y = trail.first.x, trail.first.y\nprint(")
    source = source.replace("(x + 1, y), (x, y - 1), (x, y + 1)", "(x, y + 1), (x + 1, y)")
    assert solve(cli, "--solver", write(source, "a.py"))["start"] == [1, 1]


@pytest.mark.parametrize(
    ("line", "estimate"),
    [
        ("from scipy.spatial.distance import cityblock", "cityblock"),
        ("from scipy.spatial import distance", "distance.euclidean"),
        ("import scipy.spatial.distance as far", "far.chebyshev"),
    ],
)
def test_an_estimate_from_scipy_needs_no_scipy(cli, write, line, estimate):
    least = f"min(queue, key=lambda each: len(each[1]) + {estimate}(each[0], goal))"
    source = SOUND.replace("queue.popleft()", f"{least}; queue.remove((cell, path))")
    source = source.replace("seen.add((r, c))", "pass").replace("def bfs", f"{line}\ndef a_star")
    closing = "if cell in seen and path[1:]: continue\n        seen.add(cell)\n        "
    source = source.replace("for dr", closing + "for dr")
    report = check(cli, write(source, "a.py"), "--expect=best-first")
    assert (report["status"], report["kind"]) == ("passed", "best-first")


def test_waiting_for_enter_is_not_blamed_on_the_layout_of_its_input(cli, write):
    source = (
        "todo = [1]\nwhile todo:\n    if todo.pop() > 1:\n        todo.append(0)\ninput('Bye')\n"
    )
    report = check(cli, write(source, "a.py"))
    assert report["reason"].startswith("its run showed no stack")


def test_a_menu_that_was_answered_is_not_blamed_as_a_layout(cli, write):
    source = """\
import random
side = int(input("Size? "))
def walk(r, c, seen):
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= min(near) and max(near) < side and near not in seen and random.random() < 0.9:
            seen.add(near)
            walk(*near, seen)
walk(0, 0, set())
"""
    assert check(cli, write(source, "a.py"))["reason"].startswith("no grid was found")
