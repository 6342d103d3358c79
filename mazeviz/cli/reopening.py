"""The commands that a report offers: to see a finding, or to try a file again."""

import os
import tempfile
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from mazeviz.cli.shell import command_line
from mazeviz.files.writing import make_folder
from mazeviz.formats.saving import save_maze
from mazeviz.formats.writer import maze_text
from mazeviz.model.maze import Maze
from mazeviz.students.grading.report import Report
from mazeviz.students.reading.names import claims_of
from mazeviz.students.script import Script


def window_command(maze: Maze, script: Script, step: int) -> str:
    """The maze is saved under the system's temporary folder, to leave the user's own untouched."""
    user = os.getuid() if hasattr(os, "getuid") else ""
    folder = Path(tempfile.gettempdir()) / f"mazeviz-findings{user}"
    file = folder / f"{sha256(maze_text(maze).encode()).hexdigest()[:10]}.txt"
    make_folder(folder)
    save_maze(maze, file)
    solver = _path(script)
    if script.function and not script.call:
        solver += f":{script.function}"
    return command_line(
        [str(file), "--solver", solver, "--step", str(step), *_calling_flags(script)]
    )


def command_to_try(script: Script, report: Report) -> str:
    """For a file that is unchecked: check again as the report says, or else watch what it does."""
    if report.file_to_try:
        script = replace(script, path=script.path.with_name(report.file_to_try))
    elif not report.flags_to_try:
        return command_line(
            ["--solver", _path(script), *_calling_flags(replace(script, function=None))]
        )
    expect = ["--expect", script.expect] if script.expect else []
    return command_line(["check", _path(script), *expect, *report.flags_to_try])


def _path(script: Script) -> str:
    return str(script.path.resolve() if str(script.path).startswith("-") else script.path)


def _calling_flags(script: Script) -> list[str]:
    """`--expect` may choose the search, unless the function is named for it."""
    flags = {
        "--expect": None if script.expect in claims_of(script.function or "") else script.expect,
        "--call": script.call,
        "--grid-as": script.spelling,
        "--input": script.sample,
    }
    return [word for flag, value in flags.items() if value for word in (flag, str(value))]
