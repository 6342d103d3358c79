"""Run by an installed wheel's Python, away from the checkout: is everything there, and found?"""

import os
import subprocess
import sys
from pathlib import Path

import mazeviz
from mazeviz.ui.app.playback import Opening
from mazeviz.ui.app.runs import Runs
from mazeviz.ui.app.session import Session
from mazeviz.ui.controller import Controller
from mazeviz.ui.toolkit.settings import Settings
from mazeviz.ui.window import Window

checkout, package = Path(sys.argv[1]), Path(mazeviz.__file__).parent
assert checkout not in package.parents, "this is the checkout, not the wheel"
homes = {"mazeviz": package, "mazes": package / "_data/mazes", "assets": package / "_data/assets"}
for folder, home in homes.items():
    for file in (checkout / folder).rglob("*.*"):
        installed = home / file.relative_to(checkout / folder)
        assert file.suffix == ".pyc" or installed.exists(), f"{file} is not in the wheel"

subprocess.run([Path(sys.executable).with_name("mazeviz"), "solve", "corridor"], check=True)
os.environ["SDL_VIDEODRIVER"] = "dummy"
Window().frame(Controller(Session(homes["mazes"], Runs(), Settings()), Opening()))
print("the wheel has its lessons and fonts")
