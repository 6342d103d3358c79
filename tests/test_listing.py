import pytest

import mazeviz
from mazeviz.model.events import event_name
from mazeviz.solvers.table import SOLVERS
from mazeviz.teaching.listing import listing
from mazeviz.teaching.narration import narrate
from tests.support import maze_of, random_maze

STATEMENTS = {
    "push": ("append(", "push(", "stack = [", "queue = deque(", " visit("),
    "pop": (".pop()", ".popleft()", "return None"),
    "mark": (
        "marked.add(",
        "marked = {",
        "came_from = {",
        "came_from[near] =",
        "moves = {",
        "moves[near] =",
        "links[side][cell] =",
        "ours[near] =",
    ),
    "unmark": ("marked.remove(", "moves.popitem("),
    "skip": ("in marked:",),
}


@pytest.mark.parametrize("algo", SOLVERS)
def test_the_lit_line_is_the_statement_that_the_event_reports(algo):
    for seed in range(8):
        maze = random_maze(seed, costs=True, diagonal=True)
        trace = mazeviz.record(maze, algo, max_steps=300)
        code = listing(trace.search.source(), whole_file=False)
        for state in map(trace.at, range(1, len(trace) + 1)):
            lit = code.lines[code.lit(state.line)].text
            assert any(part in lit for part in STATEMENTS[event_name(state.event)]), lit
            assert state.ending or str(state.event.cell) in str(narrate(state))


def test_yields_docstring_and_annotations_are_folded():
    source = mazeviz.record(maze_of("SG")).search.source()
    lines = [line.text for line in listing(source, whole_file=False).lines]
    assert lines[:4] == [
        "def bfs(maze):",
        "  came_from = {maze.start: None}",
        "  queue = deque([maze.start])",
        "  while queue:",
    ]
    assert len(lines) == 12
