import pytest
from pypdf import PdfReader

import mazeviz
from mazeviz.formats.writer import maze_text
from mazeviz.solvers.table import SOLVERS
from mazeviz.teaching.roster import read_roster
from mazeviz.teaching.trace_table import table_rows
from mazeviz.teaching.worksheet import TABLE_ROWS, Task, make_sheet
from mazeviz.wording import catalog
from tests.formats.spellings import workbook
from tests.support import maze_of


def pages(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def test_each_maze_parts_bfs_from_dfs_and_fits_its_tables():
    sheets = [make_sheet(str(number), 0) for number in range(12)]
    assert len({sheet.traces[0].maze for sheet in sheets}) == 12
    for _, (bfs, dfs) in sheets:
        assert bfs.outcome == dfs.outcome == "found"
        assert bfs.path != dfs.path
        assert max(len(bfs), len(dfs)) <= TABLE_ROWS
    assert make_sheet("0", 1).traces[0].maze != sheets[0].traces[0].maze


def test_sheets_are_a4_and_blank_and_the_key_has_the_answers(cli, write, tmp_path):
    assert cli("worksheet", "--roster", write("學生甲\nB\n"), "-o", tmp_path / "out").status == 0
    (page,) = PdfReader(tmp_path / "out" / "學生甲.pdf").pages
    assert [round(side) for side in page.mediabox[2:]] == [595, 842]
    key = pages(tmp_path / "out" / "answer-key.pdf")
    assert len(key) == 2
    assert all("學生甲" in text for text in (page.extract_text(), key[0]))
    for row in table_rows(make_sheet("學生甲", 0).traces[1]):
        assert row.frontier in key[0]
        assert not row.frontier or row.frontier not in page.extract_text()


def test_the_same_name_and_seed_give_the_same_file_in_any_roster(cli, write, tmp_path):
    for folder, roster in (("a", "A\nB\n"), ("b", "B\n")):
        cli("worksheet", "--roster", write(roster), "-o", tmp_path / folder, "--seed=3")
    assert (tmp_path / "a" / "B.pdf").read_bytes() == (tmp_path / "b" / "B.pdf").read_bytes()


def test_a_name_is_never_a_path_and_never_takes_anothers_file(cli, write, tmp_path):
    names = [
        "../up",
        "/root",
        "a\\b",
        "..",
        "CON",
        "Answer-Key",
        "All-Sheets",
        "same",
        "SAME",
        "same",
        "長" * 300,
    ]
    roster = write("\n".join(names))
    assert cli("worksheet", "--roster", roster, "-o", tmp_path / "out").status == 0
    files = [file for file in tmp_path.rglob("*") if file.is_file() and file != roster]
    assert {file.parent for file in files} == {tmp_path / "out"}
    assert len({file.name.lower() for file in files}) == len(names) + 2
    assert len(pages(tmp_path / "out" / "answer-key.pdf")) == len(names)


def test_count(cli, tmp_path):
    cli("worksheet", "--count=2", "-o", tmp_path)
    assert sorted(file.stem for file in tmp_path.iterdir()) == [
        "all-sheets",
        "answer-key",
        "sheet-1",
        "sheet-2",
    ]
    everyone = pages(tmp_path / "all-sheets.pdf")
    assert everyone == pages(tmp_path / "sheet-1.pdf") + pages(tmp_path / "sheet-2.pdf")
    assert all("Name: ____" in page for page in everyone)


@pytest.mark.parametrize("compact", [False, True])
def test_the_usual_sheets_keep_their_mazes(compact):
    maze = make_sheet("1", 0, task=Task(compact=compact)).traces[0].maze
    assert maze_text(maze).split() == [".....", "##G.#", "##...", "#.#S."]


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("algo", SOLVERS)
def test_every_search_has_a_sheet_with_its_rule(cli, tmp_path, algo, compact):
    flags = ["--compact"] if compact else []
    assert cli("worksheet", "--count=1", "--algo", algo, "-o", tmp_path, *flags).status == 0
    (key,), (sheet,) = (pages(tmp_path / name) for name in ("answer-key.pdf", "sheet-1.pdf"))
    task = Task([algo], compact)
    (trace,) = make_sheet("1", 0, task=task).traces
    assert len(task.rows(trace)) == (trace.expanded if compact else len(trace)) <= TABLE_ROWS
    assert all(row.frontier in key for row in task.rows(trace))
    assert catalog("en")[f"{algo}.sheet"][:20] in sheet


def test_a_compact_table():
    maze = maze_of("S.#", ".#G", "...")
    bfs, dfs = (
        [row.texts()[2:] for row in Task(compact=True).rows(mazeviz.record(maze, algo))]
        for algo in ("bfs", "dfs")
    )
    assert bfs[:3] == [["(0,0)", "(0,1) (1,0)"], ["(0,1)", "(1,0)"], ["(1,0)", "(2,0)"]]
    assert dfs[:3] == [["(0,0)", "(0,0)"], ["(0,1)", "(0,1) (0,0)"], ["(1,0)", "(1,0) (0,0)"]]


def test_the_teachers_own_maze_brings_its_searches_and_rules(cli, write, tmp_path):
    maze = write(
        "algo: astar\norder: WSEN\nties: newest\n\n+-+-+-+\n|S 4 G|\n+ +-+ +\n|     |\n+-+-+-+"
    )
    assert cli("worksheet", "--maze", maze, "-o", tmp_path / "a").status == 0
    key = " ".join(pages(tmp_path / "a" / "answer-key.pdf")[0].split())
    assert all(each in key for each in ("west, south, east, north", "the newest leaves", "Cost: 4"))
    three = ["--algo=bfs", "--algo=dfs", "--algo=greedy", "--count=2"]
    cli("worksheet", "--maze", maze, *three, "-o", tmp_path / "b")
    assert len(pages(tmp_path / "b" / "all-sheets.pdf")) == 4


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--maze a-large-maze", "is 37 by 47, and a sheet has room for"),
        ("--maze open-room", "bfs needs 74 rows on this maze, and a table has 34; with --compact"),
        ("--maze thin-walls --algo dfs --compact", "holds 23 entries"),
        ("--maze backtracking-explodes", "backtrack"),
        ("--count 1 --wall 0", "--maze must be given"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_reason(cli, tmp_path, flags, reason):
    status, _, err = cli("worksheet", *flags.split(), "-o", tmp_path / "out")
    assert (status, reason in err, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "學生甲\r\n\r\n  B,  Two \r\n"),
        ("a.txt", "學生甲\nB, Two".encode("cp950")),
        ("a.csv", '學生甲,1\n"B, Two",2\n,,\n'.encode("utf-8-sig")),
        ("a.csv", "Class 1;;\nName;ID;\n學生甲;1;\nB, Two;2;\n"),
        ("a.txt", "姓名\t學號\n學生甲\t1\nB, Two\t2\n".encode("utf-16")),
        ("a.txt", "```text\n學生甲\nB, Two\n```\n"),
        ("a.csv", ',Name,Mark\n,學生甲,1\n,"B, Two",2\n,Total,3\n'),
        ("a.txt", 'name,id\n學生甲,1\n"B, Two",2\n'),
    ],
)
def test_rosters_as_people_save_them(write, name, content):
    assert [each.name for each in read_roster(write(content, name)).students] == [
        "學生甲",
        "B, Two",
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("\n", "no names"),
        ("A,1\n,2\n", "line 2: this row has no name"),
        ("Name,Group\n,1\n", "line 2: this row has no name"),
        ('"A,1\nB,2', "quotation"),
        ("PK\3\4", "as CSV"),
        ("{\\rtf1 A\\par B}", "as CSV"),
    ],
)
def test_a_bad_roster(cli, write, tmp_path, content, expected):
    status, _, err = cli("worksheet", "--roster", write(content, "a.csv"), "-o", tmp_path / "out")
    assert (status, expected in err, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("content", "column", "expected"),
    [
        ("Student ID,Name\n7,A\n8,B", None, "A 7, B 8"),
        ("三年一班\n班級,座號,姓名\n301,1,甲\n301,2,乙", None, "甲 301-1, 乙 301-2"),
        ("學號,座號,學生姓名\nB01,1,甲", None, "甲 B01"),
        ("Last name,First name,Email\nA,Pupil,x", None, "Pupil A "),
        ("Student,Group\nA,1", None, "A "),
        ("A,Student\nB,Student", None, "A , B "),
        ("A,Student\nB,Tutor", None, "A , B "),
        ("Student,A\nStudent,B", None, "A , B "),
        ("101,A\n102,B", None, "A 101, B 102"),
        ("Name,Nickname\nA,B", "nickname", "B "),
        ("x,A\ny,B", "2", "A , B "),
        (workbook([["No.", "Name"], [7, "A"], [8.0, "B"]]), None, "A 7, B 8"),
    ],
)
def test_names_and_numbers_come_from_their_own_columns(write, content, column, expected):
    students = read_roster(write(content, "a.csv"), column).students
    assert ", ".join(map(" ".join, students)) == expected


@pytest.mark.parametrize(
    ("roster", "heads"), [("ID,Name\n17,Q\n28,Q", ["17 Q", "28 Q"]), ("Q\nQ", ["Q (1)", "Q (2)"])]
)
def test_namesakes_can_be_told_apart(cli, write, tmp_path, roster, heads):
    cli("worksheet", "--roster", write(roster), "-o", tmp_path)
    key = pages(tmp_path / "answer-key.pdf")
    for head, page, file in zip(heads, key, ("Q.pdf", "Q-2.pdf"), strict=True):
        assert all(head in " ".join(text.split()) for text in (page, *pages(tmp_path / file)))


def test_a_column_that_is_not_there(cli, write, tmp_path):
    err = cli("worksheet", "--roster", write("ID,Name\n1,A"), "--column=Nom", "-o", tmp_path).err
    assert 'no column "Nom"; choose from ID, Name' in err
