"""The program itself, in a real window under Xvfb, driven by xdotool."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from mazeviz.ui.commands import ChooseSearch
from tests.screen import Screen
from tests.support import require
from tests.x_server import x_server


@pytest.fixture
def display():
    require(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
    with x_server("1600x1000x24") as name:
        yield os.environ | {
            "SDL_VIDEODRIVER": "x11",
            "SDL_RENDER_DRIVER": "software",
            "DISPLAY": name,
        }


class Window:
    def __init__(self, env, *words):
        self.env = env
        self.process = subprocess.Popen([sys.executable, *words], env=env, stderr=subprocess.PIPE)

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *words], env=self.env, capture_output=True, timeout=60)
        return done.stdout.decode().strip()

    def on_window(self, command, *words):
        found = self.xdotool("search", "--onlyvisible", "--pid", str(self.process.pid)).split()
        option = ["--window"] if command == "mousemove" else []
        return self.xdotool(command, *option, found[0], *words) if found else ""

    def shows(self, text, query="getwindowname"):
        deadline = time.monotonic() + 20
        while text not in (found := self.on_window(query)):
            assert self.process.poll() is None, self.process.stderr.read()
            assert time.monotonic() < deadline, found
            time.sleep(0.05)
        return self

    def press(self, keys):
        self.on_window("windowfocus")
        self.xdotool("key", *keys.split())
        return self

    def quit(self):
        self.press("Escape Escape")
        assert (self.process.communicate(timeout=60)[1], self.process.returncode) == (b"", 0)


@pytest.fixture
def launch(display):
    windows = []

    def launch(*words):
        windows.append(Window(display, *words))
        return windows[-1]

    yield launch
    for window in windows:
        window.process.kill()
        window.process.communicate()


def test_a_lecture(launch):
    window = launch("-m", "mazeviz").shows("mazeviz · A fork and a loop · bfs · step 0/72")
    window.press("bracketright").shows("A corridor · bfs · step 0/21")
    window.press("space space Right Left").shows("step 2/21")
    window.press("2 End").shows("dfs · step 14/14")
    window.press("bracketright plus plus plus Return").shows("A dead end · dfs · step 26/26")
    window.press("question Escape o Right Right Return").shows("Two ways round")
    window.on_window("windowsize", "1024", "640")
    window.shows("1024x640", "getwindowgeometry").press("space").shows("step 1/")
    window.on_window("mousemove", "702", "620", "click", "1")
    window.shows("step 53/53").press("F11 Home").shows("step 0/").quit()


@pytest.mark.skipif(not shutil.which("openbox"), reason="full screen needs a window manager")
def test_full_screen_and_the_close_button(launch, display):
    with subprocess.Popen(["openbox"], env=display, stderr=subprocess.DEVNULL) as manager:
        try:
            window = launch("-m", "mazeviz").shows("A fork")
            window.press("F11").shows("1600x1000", "getwindowgeometry")
            window.press("F11").shows("1280x800", "getwindowgeometry").press("alt+F4")
            assert window.process.wait(60) == 0
        finally:
            manager.terminate()


def test_show_can_be_called_twice(launch):
    code = "import mazeviz as m\nfor a in 'bfs', 'dfs': m.show(m.load('corridor'), a)"
    window = launch("-c", code).shows("bfs · step 0/21").press("Escape Escape")
    window.shows("dfs · step 0/14").quit()


def test_pasting_from_the_real_clipboard(launch, display):
    require(shutil.which("xclip"), "needs xclip")
    window = launch("-m", "mazeviz").shows("A fork")
    words = ["xclip", "-quiet", "-selection", "clipboard"]
    with subprocess.Popen(
        words, env=display, stdin=subprocess.PIPE, stderr=subprocess.PIPE
    ) as owner:
        owner.stdin.write("title: 貼上\n\nS.G".encode())
        owner.stdin.close()
        owner.stderr.readline()  # it now owns the clipboard
        try:
            window.press("ctrl+v").shows("貼上 · bfs · step 0/9").quit()
        finally:
            owner.terminate()


def test_cutting_and_pasting_in_a_text_field(launch):
    window = launch("-m", "mazeviz", "corridor").shows("A corridor").press("e r")
    window.xdotool("sleep", "0.5", "type", "ab cd")
    window.press("shift+Left shift+Left ctrl+x Home ctrl+v Return").shows("· cdab ·")


def test_the_pointer_at_a_scale_of_2(launch):
    code = "from mazeviz.ui.display import Display; Display.forced_density = 2\n"
    window = launch("-c", code + "from mazeviz.cli import main; main([])").shows("A fork")
    x, y = Screen().spots(ChooseSearch("backtrack"))[0].rect.center
    window.on_window("mousemove", str(x), str(y), "click", "1")
    window.shows("· backtrack ·").quit()


# Keys by their place on the keyboard, as X numbers them. 50 is Shift, and 108 AltGr.
@pytest.mark.parametrize(
    ("layout", "keys", "title"),
    [
        ("de", "108+17 108+18 50+16", "A fork and a loop · bfs"),  # [ ] and /
        ("de", "69 11", "A corridor · dfs"),  # F3 2
        ("fr", "15", "A fork and a loop · bfs"),  # -
        ("fr", "50+15", "A fork and a loop · dijkstra"),  # 6
        ("fr", "11 54", "dfs vs bfs"),  # the 2 with no Shift, and C
        ("ru", "50+16", "A fork and a loop · bfs"),  # ?
        ("ru", "35 54", "A corridor · bfs vs dfs"),  # the places of ] and C
    ],
)
def test_other_keyboards(launch, display, layout, keys, title):
    subprocess.run(["setxkbmap", layout], env=display, check=True)
    window = launch("-m", "mazeviz").shows("A fork").press(f"{keys} 65")
    window.shows(f"{title} · step 1/")
