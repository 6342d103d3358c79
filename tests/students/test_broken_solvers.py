import ast
import csv
import io
import json
import shlex
import sys
import textwrap

import pytest

from mazeviz.students.script import Script
from tests.screen import Screen
from tests.students.test_correct_solvers import SOLVERS
from tests.support import CORPUS, read
from tests.window.test_opening import wait

SOUND = """\
from collections import deque
def bfs(maze, start, goal):
    queue, seen = deque([(start, [start])]), {start}
    while queue:
        cell, path = queue.popleft()
        if cell == goal:
            return path
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            r, c = cell[0] + dr, cell[1] + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
                if (r, c) not in seen:
                    seen.add((r, c))
                    queue.append(((r, c), path + [(r, c)]))
"""
GOAL_TEST = "        if cell == goal:"


def searching_twice():
    head, body = SOUND.split("goal):\n", 1)
    body = textwrap.indent(body.replace("return path", "break"), "    ")
    ending = "    return path if cell == goal else None\n"
    return f"{head}goal):\n    for attempt in range(2):\n{body}{ending}"


def on_third_move(statement):
    return SOUND.replace(
        GOAL_TEST, f"        if len(path) == 3:\n            {statement}\n{GOAL_TEST}"
    )


SPIN = "while True:\n                try: x = 1\n                except: pass"
BROKEN = {
    "pop-for-popleft": (SOUND.replace("popleft", "pop"), {"wrong-kind", "not-shortest"}),
    "no-marks": (SOUND.replace("seen.add((r, c))", "pass"), {"repeats-cells", "did-not-stop"}),
    "marks-on-pop-unchecked": (
        SOUND.replace("seen.add((r, c))", "seen.add(cell)"),
        {"repeats-cells"},
    ),
    "swapped-bounds": (
        SOUND.replace(
            "r < len(maze) and 0 <= c < len(maze[0])", "c < len(maze) and 0 <= r < len(maze[0])"
        ),
        {"missed-route", "crashed"},
    ),
    "index-wraps": (SOUND.replace("0 <= ", "-2 < "), {"off-grid"}),
    "missing-direction": (SOUND.replace(", (0, -1):", ":"), {"missed-route"}),
    "no-wall-test": (SOUND.replace(" and maze[r][c] == 0", ""), {"illegal-path"}),
    "jumps": (SOUND.replace("return path", "return path[::2] + path[-1:]"), {"illegal-path"}),
    "spin-under-bare-except": (on_third_move(SPIN), {"did-not-stop"}),
    "typo": (on_third_move("pritn(cell)"), {"crashed"}),
}


def check(cli, path, *flags):
    (report,) = json.loads(cli("check", path, "--format=json", *flags).out)
    return report


@pytest.mark.parametrize("name", BROKEN)
def test_each_mistake_is_named_with_a_small_maze(cli, write, name):
    source, codes = BROKEN[name]
    report = check(cli, write(source, "mine.py"), "--expect=bfs")
    assert {finding["code"] for finding in report["findings"]} == codes
    for finding in report["findings"]:
        assert 2 <= finding["line"] <= source.count("\n")
        assert finding["step"] > 0
    assert read(report["findings"][0]["maze"]).cost.size <= 42


def test_swapped_axes_show_in_an_assumption(cli, write):
    source = SOUND.replace(
        "0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c]", "maze[c][r]"
    )
    assert "cells are (x, y), with the column first" in check(cli, write(source, "a.py"))["assumed"]


@pytest.mark.skipif(sys.platform == "win32", reason="splits the command as a POSIX shell does")
def test_a_findings_command_opens_on_the_very_step(cli, write):
    path = write(BROKEN["pop-for-popleft"][0], "my solver.py")
    finding = check(cli, path, "--expect=bfs")["findings"][0]
    _, *words, _, step = shlex.split(finding["command"])
    event = json.loads(cli("trace", *words, "--format=jsonl").out.splitlines()[int(step) - 1])
    assert (event["event"], event["line"]) == ("pop", 5) == ("pop", finding["line"])
    assert f"took the newest cell, {tuple(event['cell'])}" in finding["message"]


@pytest.mark.parametrize(
    ("statement", "outcome", "cause"),
    [
        ("1 / 0", "crashed", "on line 7: it raised ZeroDivisionError"),
        ("name = input()", "crashed", "on line 7: it called input()"),
        ("raise SystemExit", "crashed", "on line 7: it called exit()"),
        ("__import__('os')._exit(1)", "crashed", "ended without warning"),
        ("__import__('queue').Queue().get()", "stopped", "on line 7: it waited on an empty queue"),
        (SPIN, "stopped", "without changing its frontier"),
        ("x = [b'x' * 10**7 + bytes(at) for at in range(10**4)]", "stopped", "MB of memory"),
    ],
)
def test_whatever_goes_wrong_the_run_so_far_stays(cli, write, statement, outcome, cause):
    file = write(on_third_move(statement), "mine.py")
    # Each probe would fill the memory again, and on a busy machine the time to guess runs out.
    told = ["--call=bfs(grid, start, goal)", "--grid-as=wall=1,floor=0"] if "MB" in cause else []
    status, out, _ = cli("solve", "open-room", "--solver", file, "--format=json", *told)
    result = json.loads(out)
    assert (status, result["outcome"], result["expanded"]) == (1, outcome, 6)
    assert cause in result["problem"]


def test_in_a_class_a_hang_costs_only_its_own_row_and_names_stay_text(cli, write, tmp_path):
    write(SOUND, "=SUM(A1).py")
    write(on_third_move("sum(range(10**15))"), "hangs.py")
    write("def f(:\n", "語法.py")
    status, out, err = cli("check", tmp_path, "--expect=bfs", "--format=csv")
    rows = [(row["file"], row["passed"], row["codes"]) for row in csv.DictReader(io.StringIO(out))]
    assert rows == [
        ("'=SUM(A1).py", "true", ""),
        ("hangs.py", "false", "did-not-stop"),
        ("語法.py", "false", "could-not-run"),
    ]
    assert (status, "1 of 3 passed, 1 failed, 1 unchecked" in err, "1  did-not-stop" in err) == (
        1,
        True,
        True,
    )


def test_with_thin_evidence_the_kind_is_unknown(cli, write):
    source = SOUND.replace("deque([(start, [start])])", "[(start, [start])]")
    report = check(
        cli, write(source.replace("popleft()", "pop(len(queue) // 2)"), "a.py"), "--expect=dfs"
    )
    assert (report["kind"], report["passed"]) == ("unknown", True)


def test_the_starter_runs_and_gives_no_solution_away(cli, write):
    report = check(cli, write(cli("check", "--starter").out, "mine.py"))
    assert [finding["code"] for finding in report["findings"]] == ["crashed"]
    assert "replace this line" in report["findings"][0]["message"]


def test_the_python_tutorials_listing_as_it_stands(cli, write):
    post = CORPUS.parent / "tutorials" / "python_findpath.md"
    if not post.exists():
        pytest.skip("the tutorial is not beside the checkout")
    listing = post.read_text(encoding="utf-8").split("## 完整程式碼")[1].split("## 總結")[0]
    report = check(cli, write(listing, "post.py"), "--expect=bfs")
    assert report["kind"] == "depth-first"
    codes = [finding["code"] for finding in report["findings"]]
    assert codes == ["wrong-kind", "illegal-path", "not-shortest", "did-not-stop"]


def test_the_window_shows_their_source_and_reruns_when_it_is_saved(write):
    file = write(BROKEN["pop-for-popleft"][0], "mine.py")
    screen = Screen("open-room", algo=Script(file))
    assert "This is depth-first: at step" in screen.words()
    assert "queue.pop()" in screen.words()
    assert "but BFS takes (2, 2)" in screen.press("c x").words()
    screen.press("escape")
    write("def bfs(:\n", "mine.py")
    assert "on line 1: this is not valid Python 3" in wait(screen).words()
    write((SOLVERS / "bfs_deque.py").read_bytes(), "mine.py")
    assert "This is breadth-first" in wait(screen).words()


def test_the_chinese_starter_is_the_same_program(cli):
    def program(*flags):
        tree = ast.parse(cli("check", "--starter", *flags).out)
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = ""
        return ast.dump(tree)

    assert program("--lang=zh-TW") == program()
    assert "取出（pop）" in cli("check", "--starter", "--lang=zh-TW").out


def test_a_program_that_prints_does_not_pass_by_hanging_on_a_late_maze(cli, write):
    hang = "    while len(maze) == len(maze[0]) == 5:\n        print(sum(range(10**5)))\n"
    source = SOUND.replace("    while queue:", f"{hang}    while queue:")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert (report["status"], "ran out of time" in report["reason"]) == ("unchecked", True)


def test_a_yes_for_any_goal_with_floor_beside_it_does_not_pass(cli, write):
    beside = "[(goal[0] + dr, goal[1] + dc) for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1))]"
    floor = "0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0"
    source = SOUND.replace("return path", "return True")
    source += f"    return any({floor} for r, c in {beside})\n"
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert [finding["code"] for finding in report["findings"]] == ["wrong-answer"]


def test_neighbours_put_in_front_of_the_queue_make_it_depth_first(cli, write):
    source = SOUND.replace("queue.append(", "queue.insert(len(queue) - older, ")
    source = source.replace(GOAL_TEST, f"        older = len(queue)\n{GOAL_TEST}")
    file = write(source, "a.py")
    assert check(cli, file, "--expect=bfs")["findings"][0]["code"] == "wrong-kind"
    assert "took one of the deepest cells" in cli("solve", "open-room", "--solver", file).out


def test_a_search_that_was_not_seen_is_not_said_to_be_greedy(cli, write):
    source = SOUND.replace("(start, [start])]", "repr((start, [start]))]")
    source = source.replace("queue.popleft()", "eval(queue.popleft())")
    source = source.replace(
        "append(((r, c), path + [(r, c)]))", "append(repr(((r, c), [*path, (r, c)])))"
    )
    notes = check(cli, write(source, "a.py"), "--expect=best-first")["notes"]
    assert "It may be greedy, so its routes were not required to be shortest." in notes


def test_a_missing_diagonal_shows_once_it_is_known_that_corners_may_be_cut(cli, write):
    def with_moves(moves):
        source = SOUND.replace(", (0, -1):", f", (0, -1), {moves}:")
        return check(cli, write(source, "a.py"), "--expect=bfs")

    sound = with_moves("(1, 1), (1, -1), (-1, 1), (-1, -1)")
    assert (sound["status"], sound["assumed"]) == (
        "passed",
        ["it moves diagonally too, even between two walls"],
    )
    assert with_moves("(1, 1), (1, -1), (-1, -1)")["status"] == "failed"


def test_a_table_of_four_moves_shows_that_its_task_is_not_right_and_down_only(cli, write):
    source = SOUND.replace("0 <= r <", "cell[0] <= r <").replace("0 <= c <", "cell[1] <= c <")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert "missed-route" in [finding["code"] for finding in report["findings"]]


def test_index_minus_one_is_found_though_it_spoils_every_answer(cli, write):
    source = (SOLVERS.with_name("programs") / "top_level_input.py").read_text(encoding="utf-8")
    source = source.replace("0 <= ", "-1 <= ").replace("(v, u) not", "(v % height, u % width) not")
    for pair in ("v, u", "y, x"):  # as a table does
        source = source.replace(f"far[{pair}]", f"far[{pair[0]} % height, {pair[-1]} % width]")
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert [finding["code"] for finding in report["findings"]] == ["off-grid"]
    assert "diagonally" not in " ".join(report["assumed"])


def test_a_route_to_wherever_it_gave_up_is_found_though_the_goal_has_no_name(cli, write):
    source = SOUND.replace("goal):", "spot):").replace("== goal", "== spot.at")
    source += """\
    return path
class Spot:
    def __init__(self, at):
        self.at = at
rows = [[0, 0, 0, 1, 0, 0], [1, 1, 0, 1, 0, 1], [0, 0, 0, 0, 0, 0], [0, 1, 1, 0, 1, 0]]
print(bfs(rows, (0, 0), Spot((3, 5))))
"""
    report = check(cli, write(source, "a.py"), "--expect=bfs")
    assert [each["code"] for each in report["findings"]] == ["illegal-path"]


def test_reading_past_the_edge_is_found_where_only_the_walls_were_changed(cli, write):
    source = """\
seen = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
def dfs(maze, r, c, goal):
    seen[r][c] = 1
    if (r, c) == goal:
        return True
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if not seen[y][x] and maze[y][x] == 1 and dfs(maze, y, x, goal):
            return True
    return False
goal = (3, 3)
print(dfs([[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 0, 0], [1, 1, 1, 1]], 0, 0, goal))
"""
    report = check(cli, write(source, "a.py"), "--expect=dfs")
    assert "crashed" in [each["code"] for each in report["findings"]]


def test_a_priority_that_the_queue_never_gets_is_a_wrong_kind(cli, write):
    source = """\
from queue import PriorityQueue
def search(grid, start, goal):
    waiting, seen = PriorityQueue(), {start}
    waiting.put(start, 0)
    while not waiting.empty():
        r, c = waiting.get()
        if (r, c) == goal:
            return True
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            is_inside = 0 <= y < len(grid) and 0 <= x < len(grid[0])
            if is_inside and grid[y][x] == 0 and (y, x) not in seen:
                seen.add((y, x))
                waiting.put((y, x), abs(y - goal[0]) + abs(x - goal[1]))
    return False
"""
    report = check(cli, write(source, "a.py"), "--expect=best-first")
    assert [each["code"] for each in report["findings"]] == ["wrong-kind"]
    assert "coordinates alone" in report["findings"][0]["message"]
    assert "put((priority, cell))" in report["notes"][0]


def test_no_outer_wall_is_assumed_where_its_own_maze_has_none(cli, write):
    source = SOUND.replace("0 <= r < len(maze) and 0 <= c < len(maze[0]) and ", "")
    source += """\
rows = [[0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]]
"""
    assert check(cli, write(source, "a.py"), "--expect=bfs")["status"] == "failed"


def test_a_search_that_says_no_on_most_mazes_has_missed_their_routes(cli, write):
    source = """\
def dfs(grid, start, goal):
    stack, seen = [start], {start}
    while stack:
        r, c = stack[-1]
        if (r, c) == goal:
            return True
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            is_inside = 0 <= y < len(grid) and 0 <= x < len(grid[0])
            if is_inside and grid[y][x] == 0 and (y, x) not in seen:
                seen.add((y, x))
                stack.append((y, x))
                break
        if stack[-1][0] < r or stack[-1] == (r, c):
            stack.pop()
    return False
"""
    report = check(cli, write(source, "a.py"), "--expect=dfs")
    assert [each["code"] for each in report["findings"]] == ["missed-route"]


@pytest.mark.parametrize(
    ("demo", "found"), [("print(dfs(0, 0))", [("wrong-answer", 9)]), ("dfs(0, 0)", [])]
)
def test_recursion_that_drops_the_answer_that_is_printed_is_found(cli, write, demo, found):
    source = """\
maze = [[0, 0, 1, 0, 0], [1, 0, 1, 0, 1], [0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 3]]
def dfs(r, c):
    if maze[r][c] == 3:
        print("here")
        return True
    maze[r][c] = 1
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < 5 and 0 <= x < 5 and maze[y][x] != 1:
            dfs(y, x)
"""
    report = check(cli, write(source + demo, "a.py"), "--expect=dfs")
    assert [(each["code"], each["line"]) for each in report["findings"]] == found


@pytest.mark.parametrize(("name", "found"), [("a_star", ["not-shortest"]), ("greedy", [])])
def test_a_greedy_search_is_held_to_the_shortest_route_if_it_claims_one(cli, write, name, found):
    nearest = "min(queue, key=lambda e: abs(e[0][0] - goal[0]) + abs(e[0][1] - goal[1]))"
    source = SOUND.replace("queue.popleft()", f"best = {nearest}; queue.remove(best)")
    report = check(cli, write(source.replace("bfs", name), "a.py"), "--expect=best-first")
    assert [each["code"] for each in report["findings"]] == found


def test_a_count_of_pops_is_no_length(cli, write):
    source = SOUND.replace("return path", "return len(seen) - len(queue)")
    [finding] = check(cli, write(source, "a.py"), "--expect=bfs")["findings"]
    assert finding["code"] == "wrong-answer"


def test_a_route_of_the_goal_alone_does_not_pass_as_a_yes(cli, write):
    ends = "maze):\n    start, goal = (0, 0), (len(maze) - 1, len(maze[0]) - 1)"
    source = SOUND.replace("maze, start, goal):", ends).replace("path + [(r, c)]", "[(r, c)]")
    [finding] = check(cli, write(source, "a.py"), "--expect=bfs")["findings"]
    assert finding["code"] == "illegal-path"


NEVER_TURNS_BACK = """\
rows = ["#########", "#S..#...#", "###.#.#.#", "###...#.#", "#######.#", "#G......#", "#########"]
seen = set()
def walk(r, c):
    if rows[r][c] == "G":
        print("There is a way out")
        return
    seen.add((r, c))
    for y, x in (r - 1, c), (r, c + 1), (r, c - 1), (r + 1, c):
        if rows[y][x] != "#" and (y, x) not in seen:
            return walk(y, x)
walk(1, 1)
"""


def test_a_search_that_solves_little_but_corridors_has_missed_the_other_routes(cli, write):
    report = check(cli, write(NEVER_TURNS_BACK, "a.py"), "--expect=dfs")
    assert [finding["code"] for finding in report["findings"]] == ["missed-route"]


@pytest.mark.parametrize(
    "demo", ["print(bfs(maze, (0, 0), end))", "print(bfs([[0]], (0, 0), (0, 0)), ms)"]
)
def test_a_sound_search_does_not_pass_in_a_file_that_cannot_run(cli, write, demo):
    report = check(cli, write(f"{SOUND}{demo}\n", "a.py"), "--expect=bfs")
    assert (report["status"], report["kind"]) == ("failed", "breadth-first")
    assert [(each["code"], each["line"]) for each in report["findings"]] == [("crashed", 14)]
