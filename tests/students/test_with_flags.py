"""--input and --returns tell more of the task. Neither may fail a sound program."""

import pytest

from tests.students.test_as_handed_in import codes
from tests.students.test_broken_solvers import SOUND, check

DEMO = """\
maze = [[0, 0, 1, 0, 0], [1, 0, 0, 0, 1], [0, 0, 1, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]
start, goal = (0, 0), (4, 4)
"""
COUNTING = SOUND.replace("return path", "SHOWS\n            return len(path)")
UNREAD_ROUTES = {
    "numbered": (
        "print([[[*path, (r, c)].index((r, c)) for c in range(5)] for r in range(5)])",
        "",
    ),
    "in a file": ("open('out.txt', 'w').write(str(path))", ""),
    "in words": ("print(*('abcdefghijklmnop'[r] * (c + 1) for r, c in path))", ""),
    "by a helper named for another search": (
        "kept.extend(path)",
        "kept = []\ndef dfs(at):\n    if kept[at:]:\n        dfs(at + 1)\n        print(kept[at])\n",
    ),
}


@pytest.mark.parametrize(("shows", "helper"), UNREAD_ROUTES.values(), ids=UNREAD_ROUTES)
def test_a_route_that_cannot_be_read_is_not_said_to_be_missing(cli, write, shows, helper):
    source = helper + COUNTING.replace("SHOWS", shows) + DEMO + "print(bfs(maze, start, goal))\n"
    source += "dfs(0)\n" if helper else ""
    report = check(cli, write(source, "a.py"), "--expect=bfs", "--returns=route")
    assert (report["status"], codes(report)) == ("unchecked", [])
    assert "no route could be read" in report["reason"]


@pytest.mark.parametrize("demo", ["", DEMO + "print('Cells:', bfs(maze, start, goal))"])
def test_a_count_alone_is_not_the_route_that_was_asked_for(cli, write, demo):
    source = COUNTING.replace("SHOWS", "pass") + demo
    (finding,) = check(cli, write(source, "a.py"), "--expect=bfs", "--returns=route")["findings"]
    assert "not the route that was asked for" in finding["message"]
