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


def gaps(path):
    """Between frames on the screen, over the first three seconds of playing."""
    import pygame

    window, controller = opened(path)
    playback, flip, times = controller.session.playback, pygame.display.flip, []
    playback.speed, playback.playing = controller.session.opened.maze.cost.size / 20, True

    def noted():
        flip()
        times.append(time.perf_counter())
        if times[-1] - times[0] > 3:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    pygame.display.flip = noted
    window.run(controller)
    return {"seconds": float(np.percentile(np.diff(times), 95))}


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
