"""One measurement in a fresh process: `python -m tests.benchmarks.probes NAME ARGUMENT...`."""

import contextlib
import ctypes
import gc
import io
import json
import os
import sys
import tempfile
import time
import tracemalloc
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median

import numpy as np
import psutil

import mazeviz


def resident():
    return psutil.Process().memory_info().rss / 1e6


def peak():
    status = Path("/proc/self/status")
    if status.exists():  # getrusage would count the parent's memory at the fork
        return int(status.read_text(encoding="ascii").split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def in_use():
    """What is allocated now, where glibc can say. Resident memory also counts freed holes."""
    report = getattr(ctypes.CDLL(None), "mallinfo2", None) if sys.platform == "linux" else None
    if report is None:
        return resident()
    report.restype = _MallocInfo
    sizes = report().sizes
    return (sizes[4] + sizes[7]) / 1e6  # hblkhd and uordblks


class _MallocInfo(ctypes.Structure):
    _fields_ = (("sizes", ctypes.c_size_t * 10),)


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def load(path):
    def attempt():
        with contextlib.suppress(ValueError):
            mazeviz.load(path)

    return {"seconds": timed(attempt)[0], "peak": peak()}


def record(path, algo):
    before = resident()
    seconds, trace = timed(lambda: mazeviz.record(mazeviz.load(path), algo))
    return {"seconds": seconds, "moves": trace.moves, "peak": peak(), "megabytes": peak() - before}


def pathfinding(path, algo):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    maze = mazeviz.load(path)
    matrix, finder = maze.cost.tolist(), BreadthFirstFinder() if algo == "bfs" else AStarFinder()

    def search():
        grid = Grid(matrix=matrix)
        return finder.find_path(grid.node(*maze.start[::-1]), grid.node(*maze.goals[0][::-1]), grid)

    seconds, (route, _) = timed(search)
    return {"seconds": seconds, "moves": len(route) - 1}


def networkx(path, _):
    import networkx as nx

    maze = mazeviz.load(path)
    floor = set(map(tuple, np.argwhere(maze.cost).tolist()))

    def search():
        graph = nx.Graph(
            ((r, c), near) for r, c in floor for near in ((r + 1, c), (r, c + 1)) if near in floor
        )
        return nx.shortest_path(graph, maze.start, maze.goals[0])

    seconds, route = timed(search)
    return {"seconds": seconds, "moves": len(route) - 1}


def trace_bytes(path, algo):
    """All that the trace holds after a seek to the end, which builds every keyframe, and back."""
    maze = mazeviz.load(path)
    mazeviz.record(maze, algo, max_steps=99)  # the maze's own tables are no part of a trace
    tracemalloc.start()
    trace = mazeviz.record(maze, algo)
    for step in (len(trace), 0):
        state = trace.at(step)
        state.latest_entries(np.s_[:1, :1], state.flags[:1, :1] > 0)
    gc.collect()
    return {"bytes": tracemalloc.get_traced_memory()[0] / len(trace)}


def opened(path):
    from mazeviz.ui.app.playback import Opening
    from mazeviz.ui.app.runs import Runs
    from mazeviz.ui.app.session import Session
    from mazeviz.ui.controller import Controller
    from mazeviz.ui.toolkit.settings import Settings
    from mazeviz.ui.window import Window

    return Window(), Controller(Session(Path(path), Runs(), Settings()), Opening())


def finished(path):
    """A function that seeks and draws a whole 1280x800 frame, and the trace that it shows."""
    import pygame

    _, controller = opened(path)
    trace = controller.session.runs.main.finish()
    controller.tick(0)
    surface = pygame.Surface((1280, 800), depth=32)

    def redraw(step):
        controller.session.playback.seek(step)
        controller.draw(surface)

    return redraw, trace


def seek(path):
    redraw, trace = finished(path)
    steps = Random(0).sample(range(len(trace)), 100)
    return {"seconds": median(timed(redraw, step)[0] for step in steps)}


def frame(path):
    """Frames of steps that follow each other, taking turns with the loop that they replace."""
    import pygame

    redraw, trace = finished(path)
    cells, surface = trace.maze.cost.tolist(), pygame.Surface((1280, 800), depth=32)

    def rectangles():
        for row, costs in enumerate(cells):
            for col, cost in enumerate(costs):
                pygame.draw.rect(surface, (255, 255, 255) if cost else (0, 0, 0), (col, row, 1, 1))

    steps, ours, theirs = count(len(trace) // 2), [], []
    for _ in range(11):
        ours += [timed(redraw, step)[0] for step in islice(steps, 30)]
        theirs.append(timed(rectangles)[0])
    return {"seconds": median(ours), "rectangles": median(theirs)}


def frame_times(window, controller, after_frame):
    """Run the real loop until `after_frame(times)` is true."""
    show, times = window.display.show_frame, []

    def noted():
        show()
        times.append(time.perf_counter())
        if after_frame(times):
            raise StopIteration

    window.display.show_frame = noted
    with contextlib.suppress(StopIteration):
        window.run(controller)
    window.display.show_frame = show
    return np.diff(times)


def play(controller):
    playback = controller.session.playback
    playback.speed, playback.playing = controller.session.opened.maze.cost.size / 20, True


def gaps(path):
    """Between frames on the screen, over the first three seconds of playing."""
    window, controller = opened(path)
    play(controller)
    found = frame_times(window, controller, lambda times: times[-1] - times[0] > 3)
    return {"seconds": float(np.percentile(found, 95))}


def stall(small, large, what):
    """The longest gap in the three seconds after a key, and the usual one while playing."""
    import pygame

    window, controller = opened(small if what == "opening" else large)
    runs = controller.session.runs
    if what == "opening":
        event = pygame.event.Event(pygame.DROPFILE, file=large)
    else:
        event = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_2, mod=0)
        late = 0.9 * len(mazeviz.record(runs.main.trace.maze))
        while len(runs.main.trace) < late:
            runs.main.work(0.008)
        assert not runs.main.done

    def after_frame(times):
        if len(times) == 20:
            pygame.event.post(event)
        play(controller)
        controller.changed = True
        return len(times) > 20 and times[-1] - times[19] > 3

    found = frame_times(window, controller, after_frame)
    assert controller.session.opened.file == Path(large)
    assert what == "opening" or runs.name == "dfs"
    return {"seconds": found[19:].max(), "usual": float(np.median(found))}


def motion():
    """Frames of a push in motion, with the tree and the lines on, and frames of plain steps."""
    from mazeviz.formats.finding import resolve
    from mazeviz.ui.commands import Do, Step

    window, controller = opened(resolve("open-room"))
    playback, settings = controller.session.playback, controller.session.settings
    window.display._window.size = 1920, 1080
    time.sleep(0.3)

    def frames(count, *, moving):
        found = []
        controller.handle(Do.FIRST)
        for _ in range(count):
            controller.handle(Step(1))
            for _ in range(11 if moving else 1):
                controller.tick(1 / 60)
                controller.changed = True
                seconds = timed(window.frame, controller)[0]
                found += [seconds] if (playback.moved_from is not None) == moving else []
        return found

    plain, moving = [], []
    for _ in range(3):
        settings.motion = False
        plain += frames(70, moving=False)
        settings.motion = True
        for command in (Do.TREE, Do.LINES):
            controller.handle(command)
        controller.session.runs.main.finish()
        moving += frames(150, moving=True)
        for command in (Do.TREE, Do.LINES):
            controller.handle(command)
    assert window.display.frame.get_size() == (1920, 1080)
    return {"seconds": median(moving), "plain": median(plain)}


def many_goals(path, algo):
    """The goals are the last 45,000 open cells, so that both searches have far to go."""
    maze = mazeviz.load(path)
    maze = maze.replace(goals=np.argwhere(maze.cost)[-45_000:])
    seconds, trace = timed(mazeviz.record, maze, algo)
    return {"seconds": seconds, "cost": trace.cost}


def student(path, solver):
    from mazeviz.students.recording import ScriptRecording
    from mazeviz.students.script import Script

    maze = mazeviz.load(path)
    seconds, trace = timed(lambda: ScriptRecording(maze, Script(Path(solver)), None).finish())
    assert trace.outcome == "found"
    return {"seconds": seconds}


def command(*words):
    from mazeviz.cli import main

    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        seconds, status = timed(lambda: main(words))
    assert status < 2
    return {"seconds": seconds, "peak": peak()}


def soak(actions):
    from tests.window import soak

    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        soak.fill_folder(Path(folder))
        every_tenth = islice(soak.soak(Path(folder), 7, int(actions)), 0, None, 10)
        sizes = [in_use() for _ in every_tenth]
        os.chdir(Path.home())
    quarter = len(sizes) // 4
    middle, end = median(sizes[quarter : 2 * quarter]), median(sizes[-quarter:])
    return {"middle": middle, "end": end, "resident": resident()}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
