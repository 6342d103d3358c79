"""A maze that is pasted with its program, whose code may tell what the array does not."""

import pytest

from mazeviz.wording import InputError
from tests.support import assumed, read

RAT = "int maze[3][4] = {{1, 0, 0, 0},\n {1, 1, 1, 0},\n {0, 0, 1, 1}};\n"
ZERO_IS_WALL = [[1, 0, 0, 0], [1, 1, 1, 0], [0, 0, 1, 1]]
ONE_IS_WALL = [[1 - cell for cell in row] for row in ZERO_IS_WALL]


@pytest.mark.parametrize(
    "code",
    [
        "return x >= 0 && x < N && maze[x][y] == 1;",
        "return x >= 0 && y >= 0 && m[x][y] !== 0;",
        "if (x < 0 || maze[x][y] == 0)\n{\n    return false;\n}",
        "if (maze[nx][ny] != 1) continue;",
        "if maze[r, c] == 0:\n    return",
        "if (maze[y + 1][x] == 1) {\n    System.out.println(down);",
        "if (maze[x + dx[i]][y + dy[i]] == 1) push(x, y);",
        "if (maze[r][c] === 1) {\n    console.log(`at ${r}`);\n    maze[r][c] = 9;",
        "if (grid[row][column] == 1)\n    result = true;",
        "if (seen[x][y] == 0 && maze[x][y] == 1) go(x, y);",
    ],
)
def test_the_wall_is_what_its_search_will_not_step_on(code):
    maze = read(f"{RAT}{code}\n")
    assert maze.cost.tolist() == ZERO_IS_WALL
    assert "0 is a wall, going by the test on line 4" in assumed(maze)


@pytest.mark.parametrize(
    "code",
    [
        "",
        "if (x >= 0 && maze[x][y] == 0) go(x, y);",
        "if (maze[x][y] == 1) return false;",
        'if (i > 0 && maze[i][j] == 1) printf("#");',
        "if (maze[i][j] == 1) count++;",
        "if (maze[i + 1][j] == 1) walls.add(i, j);",
        "if (!(x >= 0 && maze[x][y] == 0)) return false;",
        "boolean isWall(int x, int y) { return x < N && maze[x][y] == 1; }",
        "if (visited[x][y] == 0) continue;",
        "if (maze[x][y] == 0) continue;\nif (maze[x][y + 1] == 0) go(x, y + 1);",
        "// 1 is a wall\nif (maze[x][y] == 0) continue;",
    ],
)
def test_code_that_agrees_or_tells_nothing_changes_nothing(code):
    assert read(f"{RAT}{code}\n").cost.tolist() == ONE_IS_WALL


def test_a_flag_outranks_the_code():
    maze = read(f"{RAT}if (maze[x][y] == 0) continue;\n", wall="1")
    assert maze.cost.tolist() == ONE_IS_WALL


ROOM = "maze = [[0, 0, 0, 1],\n [0, 1, 0, 0],\n [0, 0, 0, 0]]\n"


@pytest.mark.parametrize(
    "line",
    [
        "start, goal = (0, 1), (2, 0)",
        "goal, start = (2, 0), (0, 1)",
        "self.start, self.end = [0, 1], [2, 0]",
        "steps, start, goal = 0, (0, 1), (2, 0)",
        "start_row, start_col, end_row, end_col = (0, 1, 2, 0)",
        "local start, goal = {0, 1}, {2, 0}",
        "sr,sc,er,ec=(0,1,2,0)",
        "var sr, sc, er, ec = 0, 1, 2, 0",
        "if demo: start, goal = (0, 1), (2, 0)",
        "solve(\n    maze, start=(0, 1), goal=(2, 0)\n)",
        "start = (0, 1)\nsolve(\n    maze, goal=(2, 0)\n)",
    ],
)
def test_endpoints_that_are_set_together_each_get_their_own_value(line):
    maze = read(f"{ROOM}{line}\n")
    assert (maze.start, maze.goals) == ((0, 1), ((2, 0),))


def test_a_goal_that_is_worked_out_does_not_take_the_value_of_the_start():
    maze = read(f"{ROOM}start, goal = (0, 1), (len(maze) - 1, len(maze[0]) - 1)\n")
    assert (maze.start, maze.goals) == ((0, 1), ((2, 3),))
    assert "line 4 may give the goal" in assumed(maze)


@pytest.mark.parametrize(
    ("call", "is_noted"),
    [("solver.traverse(2, 0)", True), ("p = Position(0, 2)", True), ("up = Point(0, 1)", False)],
)
def test_a_call_on_two_numbers_is_not_passed_over_in_silence(call, is_noted):
    assert ("line 4 may give the start" in assumed(read(f"{ROOM}{call}\n"))) == is_noted


@pytest.mark.parametrize("row", ["[{}]", "{{{}}},"])
def test_rows_may_be_lists_under_a_size(row):
    rows = "".join(row.format(each) + "\n" for each in ("2, 1, 0", "0, 0, 0", "1, 1, 3"))
    maze = read(f"(3,3)\n{rows}")
    assert (maze.cost.tolist(), maze.goals) == ([[1, 0, 1], [1, 1, 1], [0, 0, 1]], ((2, 2),))


MARKED = "maze = [[3, 0, 0, 1],\n [0, 1, 0, 0],\n [0, 0, 0, 2]]\n"


@pytest.mark.parametrize(
    ("code", "goal"),
    [
        ("", (0, 0)),
        ("if maze[r][c] == 2:\n    return True", (2, 3)),
        ('if (maze[y + 1][x] == 2) {\n    puts("You won!");\n    return;\n}', (2, 3)),
        ("if maze[r][c] == 2:\n    return r, c", (0, 0)),
        ("if maze[r][c] == 0 or maze[r][c] == 2:\n    return True", (0, 0)),
        ("if maze[r][c] == 2:\n    draw(r, c)\nif done:\n    return True", (0, 0)),
    ],
)
def test_the_goal_is_the_symbol_at_which_its_search_succeeds(code, goal):
    assert read(f"{MARKED}{code}\n").goals == (goal,)


def test_of_several_mazes_the_one_that_the_program_uses_is_read():
    mazes = ROOM.replace("maze", "grid1") + "grid2 = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]\n"
    assert [read(f"{mazes}solve({name})\n").cols for name in ("grid1", "grid2")] == [4, 3]


def test_a_type_is_no_maze():
    head = "def solve(maze: Grid) -> Optional[List[Tuple[int, int]]]:\n    pass\n"
    assert read(head + ROOM.replace("maze", "cave")).cost.shape == (3, 4)


def test_a_goal_in_a_door_stays_the_goal_when_the_wall_is_told_too():
    rows = "maze = [[0, 0, 0, 0],\n [1, 1, 0, 0],\n [0, 1, 1, 2],\n [0, 0, 0, 0]]\n"
    code = "if maze[r][c] == 2:\n    return True\nif maze[r][c] == 0:\n    return False\n"
    maze = read(rows + code)
    assert (maze.start, maze.goals) == ((1, 0), ((2, 3),))


JOINED = {
    "C": ("char maze[] = ", "\n    "),
    "Java": ("String maze = ", " +\n    "),
    "a leading plus": ("return ", "\n    + "),
    "backslashes": ("maze = ", " \\\n    "),
    "a bare tuple": ("maze = ", ", \\\n    "),
    "added on": ('maze = ""\nmaze += ', "\nmaze += "),
    "C++": ("cout << ", "\n    << "),
}


@pytest.mark.parametrize(("head", "joint"), JOINED.values(), ids=JOINED)
@pytest.mark.parametrize("end", ["", "\\n"])
def test_strings_that_are_joined_lose_no_row(head, joint, end):
    rows = ["#####", "#S..#", "###.#", "#G..#", "#####"]
    maze = read(head + joint.join(f'"{row}{end}"' for row in rows) + ";\n")
    assert maze.cost.tolist() == read("\n".join(rows)).cost.tolist()


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (ROOM + "maze.append([1, 1, 1, 1])", 4),
        (ROOM + "maze.insert(0, [1, 1, 1, 1])", 4),
        (ROOM + "maze += [[1, 1, 1, 1]]", 4),
        (ROOM.rstrip() + " + [[1, 1, 1, 1]]", 3),
    ],
)
def test_a_part_of_an_array_does_not_pass_for_the_whole(source, line):
    with pytest.raises(InputError, match="is never run") as refusal:
        read(source + "\n")
    assert refusal.value.line == line


@pytest.mark.parametrize("blank", [0, -1])
def test_coordinates_that_wait_to_be_filled_in_give_way_to_the_mark(blank):
    maze = read(f'grid = ["#####", "#S.G#", "#####"]\nstart_x = {blank}\nstart_y = {blank}\n')
    assert maze.start == (1, 1)
    assert "line 3 has numbers that are not read" in assumed(maze)


def test_rows_that_are_added_to_a_first_one_make_one_maze():
    maze = read("maze = [[0, 0, 1]]\nmaze.append([1, 0, 1])\nmaze.append([1, 0, 0])\n")
    assert maze.cost.tolist() == [[1, 1, 0], [0, 1, 0], [0, 1, 1]]
    assert "array on line" not in assumed(maze)


@pytest.mark.parametrize("floor", [".", " "])
@pytest.mark.parametrize(
    ("head", "tail"), [('maze = """', '"""'), ('string maze = @"', '";'), ("Maze: ", "")]
)
def test_a_first_row_beside_its_name_is_no_title(head, tail, floor):
    rows = "#####\n#S..#\n###.#\n#G..#\n#####".replace(".", floor)
    assert read(f"{head}{rows}{tail}\n").cost.tolist() == read(rows).cost.tolist()


@pytest.mark.parametrize("title", ["Size: 10 10", "Level 1 0 1", "note: 1 0 1", "Name: maze1"])
def test_a_title_that_ends_like_a_row_stays_a_title(title):
    assert read(f"{title}\n0 0 1\n1 0 1\n1 0 0\n").rows == 3


def test_a_sample_in_strings_keeps_its_size_and_its_endpoints_out_of_the_grid():
    sample = "4 6\n2 2\n3 5\n######\n#..#.#\n#....#\n######\n"
    maze = read("inputs = [\n" + "".join(f"    '{line}',\n" for line in sample.splitlines()) + "]")
    assert (maze.cost.tolist(), maze.start) == (read(sample).cost.tolist(), read(sample).start)


def test_a_program_that_makes_its_maze_holds_none():
    source = "import random\ndef build(maze):\n    for cell in range(9):\n"
    source += "        if random.random():\n"
    source += "            maze.append('O')\n        else:\n            maze.append('X')\n"
    with pytest.raises(InputError, match="no maze was found"):
        read(source)


def test_brackets_that_are_never_closed_do_not_hang_the_reading_of_endpoints():
    assert read(f"{ROOM}start, goal = ({'[]' * 90}\n").start == (0, 0)


def test_a_line_that_credits_a_source_is_not_said_to_give_the_start():
    assert "may give" not in assumed(read("# Source: a textbook\n0,1,0\n0,0,0\n1,1,0\n"))


@pytest.mark.parametrize(
    ("code", "is_told"),
    [
        ("maze[1][2] = 0;", True),
        ("maze[1, 2] = 0", True),
        ("maze = maze.T", True),
        ("maze = np.flipud(maze)", True),
        ("maze.reverse()", True),
        ("maze[x][y] = 2;", False),
        ("seen[0][0] = 1;", False),
        ("done = maze[2][3] == 9;", False),
        ("// maze[1][2] = 0;", False),
    ],
)
def test_a_later_change_to_the_array_is_pointed_out(code, is_told):
    assert ("line 4 changes the array" in assumed(read(RAT + code))) == is_told
