"""What makes a maze a lesson: its title, its note, and the searches that it opens with."""

from mazeviz.formats.text.header import STALE_NOTE, key_shown
from mazeviz.model.maze import Maze
from mazeviz.model.options import OPTIONS, as_text
from mazeviz.solvers.table import DEFAULT_SEARCH
from mazeviz.ui.app.runs import Runs


def with_text(maze: Maze, name: str, text: str, lang: str, *, keeps_translations: bool) -> Maze:
    """With another title or note, in the language in view if the maze has one for it."""
    key = key_shown(maze, name, lang) if keeps_translations else name
    dropped = {key, STALE_NOTE} if name == "note" else {key}
    if not keeps_translations:
        dropped |= set(versions_of(maze, name))
    lines = "\n".join(line.strip() for line in text.split("\n"))
    header = {each: value for each, value in maze.header.items() if each not in dropped}
    return maze.replace(header=header | {key: lines} if text else header)


def versions_of(maze: Maze, name: str) -> list[str]:
    return [key for key in maze.header if key.partition(".")[0] == name]


def comparison_in_view(runs: Runs) -> dict[str, str]:
    """As header keys."""
    if not (runs.rival and runs.main and runs.rival_run):
        return {}
    ours, theirs = (run.trace.maze for run in runs.both)
    values = {
        option.key: getattr(theirs, name)
        for name, option in OPTIONS.items()
        if getattr(theirs, name) != getattr(ours, name)
    }
    if "heuristic" in values:
        values["heuristic"] = theirs.heuristic_in_use
    return {"vs": runs.rival} | {f"vs-{key}": as_text(value) for key, value in values.items()}


def with_searches(maze: Maze, runs: Runs, comparison: dict[str, str]) -> Maze:
    """A bare grid that is searched in the usual way stays bare."""
    header = dict(maze.header)
    if comparison:
        rivals = {f"vs-{option.key}" for option in OPTIONS.values()}
        header = {key: value for key, value in header.items() if key not in rivals} | comparison
    is_lesson = not header.keys().isdisjoint(["algo", "title", "note", "vs"])
    if isinstance(runs.search, str) and (is_lesson or runs.search != DEFAULT_SEARCH):
        header["algo"] = runs.search
    return maze.replace(header=header)


def has_outgrown_note(maze: Maze, described: Maze) -> bool:
    """Whether `maze` is searched otherwise than the one that its note was written for."""
    if not versions_of(maze, "note"):
        return False
    algo = described.header.get("algo", maze.header.get("algo"))
    is_same = maze.replace(header={}) == described.replace(header={})
    return STALE_NOTE in maze.header or not is_same or algo != maze.header.get("algo")
