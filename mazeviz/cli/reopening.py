"""The command that opens the window on a finding."""

import os
import shlex
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from mazeviz.files.writing import make_folder
from mazeviz.formats.saving import save_maze
from mazeviz.formats.writer import maze_text
from mazeviz.model.maze import Maze
from mazeviz.students.script import Script
from mazeviz.wording import printable


def window_command(maze: Maze, script: Script, step: int) -> str:
    """The maze is saved under the system's temporary folder, to leave the user's own untouched."""
    user = os.getuid() if hasattr(os, "getuid") else ""
    folder = Path(tempfile.gettempdir()) / f"mazeviz-findings{user}"
    file = folder / f"{sha256(maze_text(maze).encode()).hexdigest()[:10]}.txt"
    make_folder(folder)
    save_maze(maze, file)
    path = script.path.resolve() if str(script.path).startswith("-") else script.path
    solver = f"{path}:{script.function}" if script.function and not script.call else str(path)
    words = ["mazeviz", str(file), "--solver", solver, "--step", str(step)]
    words += ["--call", script.call] if script.call else []
    words += ["--grid-as", str(script.encoding)] if script.encoding else []
    return printable(
        subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    )
