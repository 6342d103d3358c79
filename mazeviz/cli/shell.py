"""A command line that works when it is pasted into the shell from which we were started."""

import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

import psutil

from mazeviz.files.writing import is_same_file
from mazeviz.wording import printable

Shell = Literal["posix", "powershell", "cmd"]

_SHELLS: dict[str, Shell] = {"pwsh": "powershell", "powershell": "powershell", "cmd": "cmd"}
_SHELLS |= dict.fromkeys(("bash", "zsh", "sh", "dash", "fish"), "posix")
_PLAIN = re.compile(r"[\w./\\:-]+")


def command_line(words: list[str]) -> str:
    return printable(quoted([*launcher(), *words], current_shell()))


def launcher() -> list[str]:
    """The README runs us from a virtual environment that is not on the path."""
    script = shutil.which("mazeviz", path=sysconfig.get_path("scripts"))
    if script is None:
        return [sys.executable, "-m", "mazeviz"]
    on_path = shutil.which("mazeviz")
    return ["mazeviz"] if on_path and is_same_file(Path(on_path), Path(script)) else [script]


def quoted(words: list[str], shell: Shell) -> str:
    if shell == "posix":
        return shlex.join(words)
    quote = _for_powershell if shell == "powershell" else _for_cmd
    line = " ".join(word if _PLAIN.fullmatch(word) else quote(word) for word in words)
    return f"& {line}" if line.startswith("'") else line  # or PowerShell would only print the name


def _for_powershell(word: str) -> str:
    return "'" + re.sub("['‘’]", r"\g<0>\g<0>", word) + "'"


def _for_cmd(word: str) -> str:
    """The library quotes only a word with a space in it, and cmd also splits at & and brackets."""
    return '"' + subprocess.list2cmdline([f" {word}"])[2:]


@cache
def current_shell() -> Shell:
    with suppress(psutil.Error, OSError):
        for process in psutil.Process().parents():
            if shell := _SHELLS.get(Path(process.name().lower()).stem):
                return shell
    return "cmd" if sys.platform == "win32" else "posix"
