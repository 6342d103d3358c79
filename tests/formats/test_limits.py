import contextlib
import io
import tracemalloc

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

import mazeviz
from mazeviz.wording import InputError
from tests.formats.spellings import block_maze, thin_maze
from tests.formats.test_families import BLOCK, THIN
from tests.support import read


def blank_png(side):
    stream = io.BytesIO()
    Image.new("1", (side, side), 1).save(stream, "PNG")
    return stream.getvalue()


TOO_LARGE = {
    "just-over": lambda: (b"." * 2300 + b"\n") * 2300,
    "far-over": lambda: (b"0,1," * 3000 + b"\n") * 3000,
    "padded": lambda: b"# " + b" #" * 50_000 + b"#\n" + b"#\n" * 50_000,
    "narrow": lambda: b"[0,1],\n" * 2_600_000,
    "lines": lambda: b"\n" * 30_000_000,
    "size-line": lambda: b"90000 90000\n...\n",
    "map-header": lambda: b"type octile\nheight 90000\nwidth 90000\nmap\n.\n",
    "far-record": lambda: b'"(1, 1)",0,0,0,0\n"(90000, 90000)",0,0,0,0\n',
    "nesting": lambda: b"m = " + b"[" * 100_000,
    "cells-in-a-picture": lambda: blank_png(2300),
    "pixels": lambda: blank_png(20_000),
}


@pytest.mark.parametrize("case", TOO_LARGE)
def test_past_a_limit_nothing_large_is_allocated(case):
    data = TOO_LARGE[case]()
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="the limit of"):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 60e6
    finally:
        tracemalloc.stop()


def test_a_file_past_128_mb_is_not_read(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as stream:
        stream.truncate(128 * 2**20 + 1)
    with pytest.raises(InputError, match="limit of 128 MB"):
        mazeviz.load(path)


@pytest.mark.parametrize("between", [b"", b", "])
def test_the_largest_maze_loads(between):
    assert read((between.join([b"0"] * 2500) + b"\n") * 2000).cost.size == 5_000_000


SAMPLES = [spell(block_maze(0)) for spell in BLOCK.values()]
SAMPLES += [spell(thin_maze(0)) for spell in THIN.values()]
SAMPLES = [each if isinstance(each, bytes) else each.encode() for each in SAMPLES]
SCRAPS = [
    *"#.01 23SG%P+-|o,;\t\n\n\n[]{}()\"'=\\/:█５²",
    "start",
    "map\n",
    "m[0] = ",
    '"""',
    "3 3\n",
]
NOISE = st.lists(st.sampled_from(SCRAPS), max_size=40).map(lambda parts: "".join(parts).encode())


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        patch = draw(NOISE | st.binary(max_size=3))[: draw(st.integers(0, 6))]
        data = data[:at] + patch + data[at + draw(st.sampled_from([0, 1, 2, 30, 9999])) :]
    return data


@settings(max_examples=2500)
@example(b"1\n0\n\n###\n#S#\n#G#")  # a size of no columns
@given(st.binary() | NOISE | damaged())
def test_any_bytes_give_a_maze_or_our_own_error(data):
    with contextlib.suppress(InputError):
        maze = read(data)
        assert all(map(maze.is_open, [maze.start, *maze.goals]))
        assert all(map(str, maze.assumed))
