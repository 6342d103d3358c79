"""`python -m tests.benchmarks [WORD...]`: every speed and memory target, measured side by side.

Each measurement runs in a fresh process. Words choose the rows whose names contain them.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from functools import cache
from operator import itemgetter
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.mazes import maze_file, over_limit_file, picture_file
from tests.x_server import x_server

FOLDER = Path(tempfile.gettempdir()) / "mazeviz-benchmark"
SOLVER = Path(__file__).parents[1] / "students" / "solvers" / "bfs_deque.py"
KINDS = ("perfect", "25% walls")
TRACED = ("bfs", "dfs", "astar")


def probe(name, *arguments, **variables):
    words = [sys.executable, "-m", "tests.benchmarks.probes", name, *map(str, arguments)]
    return json.loads(subprocess.check_output(words, env=os.environ | variables))


@cache
def side_by_side(*calls):
    """Probes take turns three times, and each keeps its quickest: noise only ever adds time."""
    rounds = [[probe(*call) for call in calls] for _ in range(3)]
    return [min(runs, key=itemgetter("seconds")) for runs in zip(*rounds, strict=True)]


def best(*call):
    return side_by_side(call)[0]


def until_they_print(*commands):
    def once(words):
        began = time.perf_counter()
        with subprocess.Popen([sys.executable, *words], stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            return time.perf_counter() - began

    rounds = [[once(words) for words in commands] for _ in range(7)]
    return [median(runs) for runs in zip(*rounds, strict=True)]


def first_frame(path):
    return "-m", "tests.benchmarks.first_frame", str(path)


def ratio(ours, theirs):
    return ours / theirs, f"{ours * 1000:,.1f} / {theirs * 1000:,.1f} ms"


def rows_for(kind):
    def file(side):
        return maze_file(FOLDER, kind, side)

    def against(algo, rival):
        names = ("record", "pathfinding", "networkx")[: 3 if algo == "bfs" else 2]
        runs = side_by_side(*((name, file(1001), algo) for name in names))
        ours, theirs = runs[0], runs[names.index(rival)]
        assert ours["moves"] == theirs["moves"]
        return ratio(ours["seconds"], theirs["seconds"])

    def large_against_small(name):
        return ratio(
            *(run["seconds"] for run in side_by_side((name, file(2001)), (name, file(101))))
        )

    def opening():
        return ratio(*until_they_print(first_frame(file(2001)), first_frame(file(101))))

    def recordings():
        return side_by_side(("record", file(2001), "bfs"), ("record", file(633), "bfs"))

    def tenfold(key):
        large, small = (run[key] for run in recordings())
        return large / small, f"{large:,.2f} / {small:,.2f} {key}"

    def frame():
        result = probe("frame", file(501))
        return ratio(result["rectangles"], result["seconds"])

    def goals():
        runs = side_by_side(*(("many_goals", file(501), algo) for algo in ("astar", "dijkstra")))
        assert runs[0]["cost"] == runs[1]["cost"]
        return ratio(*(run["seconds"] for run in runs))

    def stall(what):
        runs = [probe("stall", file(101), file(2001), what) for _ in range(3)]
        return max(ratio(run["seconds"], run["usual"]) for run in runs)

    def trace_bytes():
        sizes = {algo: probe("trace_bytes", file(501), algo)["bytes"] for algo in TRACED}
        return max(sizes.values()), ", ".join(f"{algo} {size:.1f}" for algo, size in sizes.items())

    def seconds(*call):
        return best(*call)["seconds"], ""

    yield "BFS against python-pathfinding", "<=", 0.5, lambda: against("bfs", "pathfinding")
    yield "BFS against networkx", "<=", 1.0, lambda: against("bfs", "networkx")
    yield "A* against python-pathfinding", "<=", 0.65, lambda: against("astar", "pathfinding")
    yield "A* against Dijkstra, with 45,000 goals", "<=", 2, goals
    yield "longest gap on opening, against the usual", "<=", 8, lambda: stall("opening")
    yield "longest gap on abandoning, against the usual", "<=", 8, lambda: stall("abandoning")
    yield "a frame, times as fast as draw.rect", ">=", 25, frame
    yield "frame gap, 2001 against 101", "<=", 2, lambda: large_against_small("gaps")
    yield "seek and redraw, 2001 against 101", "<=", 5, lambda: large_against_small("seek")
    yield "first frame, 2001 against 101", "<=", 3, opening
    yield "bytes a step of a finished trace", "<=", 24, trace_bytes
    yield "peak MB, BFS at 2001", "<=", 1000, lambda: (recordings()[0]["peak"], "")
    yield "time at ten times the cells", "<=", 13, lambda: tenfold("seconds")
    yield "memory at ten times the cells", "<=", 13, lambda: tenfold("megabytes")
    yield "seconds to load 2001 as text", "<=", 1, lambda: seconds("load", file(2001))
    yield "seconds to load 2001 as PNG", "<=", 1, lambda: seconds("load", picture_file(file(2001)))
    yield "seconds to trace a student's BFS", "<=", 1, lambda: seconds("student", file(41), SOLVER)


def other_rows():
    def lesson():
        imports = "-c", "import pygame, numpy; print(flush=True)"
        return ratio(*until_they_print(first_frame("corridor"), imports))

    def refusal(key):
        return best("load", over_limit_file(FOLDER))[key], ""

    def checking(file):
        return best("command", "check", file, "--expect=bfs")["seconds"], ""

    def broken(old, new):
        file = FOLDER / "broken.py"
        file.write_text(SOLVER.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        return checking(file)

    def growth():
        result = probe("soak", 20_000, PYTHONMALLOC="malloc")  # so that glibc sees Python's too
        middle, end = result["middle"], result["end"]
        return end - middle, f"{middle:.0f} then {end:.0f} MB, {result['resident']:.0f} resident"

    def generating():
        words = "--size=21x10001", "--seed=1"
        runs = side_by_side(
            *(("command", "generate", kind, *words) for kind in ("wilson", "kruskal"))
        )
        return ratio(*(run["seconds"] for run in runs))

    yield "wilson against kruskal at 21x10001", "", None, generating  # slow by nature, and says so
    yield "a frame in motion, against a plain one", "<=", 2, in_motion
    yield "first frame of a lesson, against the imports", "<=", 2, lesson
    yield "per cent of a core while paused", "<=", 2, paused
    yield "seconds to refuse 121 million cells", "<=", 2, lambda: refusal("seconds")
    yield "peak MB to refuse 121 million cells", "<=", 500, lambda: refusal("peak")
    yield "seconds to check a sound file", "<=", 3, lambda: checking(SOLVER)
    yield (
        "seconds to check a file with no marks",
        "<=",
        10,
        lambda: broken("not in parent", "!= cell"),
    )
    yield (
        "seconds to check a file that hangs",
        "<=",
        10,
        lambda: broken("not in parent", "!= sum(range(10**15))"),
    )
    yield (
        "peak MB for a 300-frame GIF",
        "<=",
        200,
        lambda: (probe("command", "export", "a-large-maze", "-o", FOLDER / "run.gif")["peak"], ""),
    )
    yield "MB gained in the second half of a soak", "<=", 5, growth


def in_motion():
    """In a real window: on the screen in use, or else on one that Xvfb makes."""
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        result = probe("motion")
    else:
        with x_server("1920x1080x24") as name:
            result = probe("motion", DISPLAY=name, SDL_VIDEODRIVER="x11")
    return ratio(result["seconds"], result["plain"])


def paused():
    with subprocess.Popen([sys.executable, "-m", "mazeviz"]) as window:
        time.sleep(2)
        share = psutil.Process(window.pid).cpu_percent(8)
        window.kill()
    return share, ""


def verdict(value, sign, target):
    if target is None:
        return ""
    return "met" if (value <= target if sign == "<=" else value >= target) else "MISSED"


def main(words):
    FOLDER.mkdir(exist_ok=True)
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    driver, python = os.environ.get("SDL_VIDEODRIVER", "default"), platform.python_version()
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {python}, {driver} video")
    groups = [(kind, rows_for(kind)) for kind in KINDS] + [("", other_rows())]
    missed = 0
    for kind, rows in groups:
        for name, sign, target, measure in rows:
            if not words or any(word in name for word in words):
                value, detail = measure()
                word = verdict(value, sign, target)
                missed += word == "MISSED"
                figures = f"{value:8.2f} {sign:2} {target or '':<5}{detail}"
                print(f"{word:7}{name:46}{kind:10}{figures}", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
