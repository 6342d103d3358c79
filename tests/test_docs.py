"""The manual's commands and examples, run as a reader would run them: a page at a time."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import mazeviz
from mazeviz.bundled import LESSONS
from mazeviz.cli import COMMANDS
from mazeviz.formats.finding import resolve
from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.keys import TABLE
from mazeviz.ui.window import Window
from tests.support import ROOT

PAGES = {page.name: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
TEXTS = {name: page.read_text(encoding="utf-8") for name, page in PAGES.items()}
RUNNABLE = re.compile(r"^```(sh|console|python|csv|json|maze) ?(.*)\n((?s:.*?))^```", re.MULTILINE)
# These install things or take minutes. CI runs the README's test command itself.
NOT_RUN = ("README.md", "performance.md")


def run(cli, command):
    program, *words = shlex.split(command, comments=True)
    status, out, err = cli(*words)
    assert program == "mazeviz"
    assert status == (1 if re.search("--expect|--max-steps", command) else 0), (command, err)
    return out


@pytest.mark.parametrize(
    "name", [name for name, text in TEXTS.items() if RUNNABLE.search(text) and name not in NOT_RUN]
)
def test_a_page_does_what_it_says(name, cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Window, "run", Window.frame)
    for kind, file, body in RUNNABLE.findall(TEXTS[name]):
        if file:
            write(body, file)
        elif kind == "maze":
            assert mazeviz.record(mazeviz.load(write(body))).outcome == "found", body
        elif kind == "python":
            exec(body, {})
        elif kind == "sh":
            for command in body.splitlines():
                run(cli, command)
        else:
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, shown = example.split("\n", 1)
                out = run(cli, command)
                assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), out


def test_the_keys_are_those_of_the_key_table():
    section = TEXTS["window.md"].partition("## Keys")[2].partition("\n## ")[0]
    listed = set(re.findall(r"^\| (.+) \| (.+) \|$", section, re.MULTILINE)) - {("key", "action")}
    assert listed == {(row.label, str(row.meaning)) for row in TABLE if row.label != "Enter"}


def test_the_flags_are_those_of_the_commands(cli):
    helps = "".join(cli(*words, "--help").out for words in ([], *zip(COMMANDS)))
    assert set(re.findall(r"--[a-z][a-z-]+", TEXTS["command-line.md"])) == set(
        re.findall(r"--[a-z][a-z-]+", helps)
    )


def test_every_search_and_lesson_is_listed_in_order():
    searches = re.findall(r"^\| (?:\d+ )?\| `([\w-]+)`", TEXTS["searches.md"], re.MULTILINE)
    assert searches == list(SOLVERS)
    section = TEXTS["teaching.md"].partition("## Quiz")[0]
    lessons = re.findall(r"^\| `([\w-]+)`", section, re.MULTILINE)
    assert list(map(resolve, lessons)) == sorted(LESSONS.iterdir())


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere_and_the_readme_to_every_page(name):
    assert name == "README.md" or f"(docs/{name})" in TEXTS["README.md"]
    for target, heading in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", TEXTS[name]):
        assert (PAGES[name].parent / target).exists()
        if heading:
            assert f"# {heading.replace('-', ' ')}\n" in TEXTS[Path(target).name].lower()


def test_the_readme_opens_with_a_gif_under_a_megabyte():
    first = re.search(r"!\[.*\]\((.*)\)", TEXTS["README.md"])[1]
    assert first.endswith(".gif") and (ROOT / first).stat().st_size < 1_000_000
