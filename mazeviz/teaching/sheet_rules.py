"""All that a student must be told, for a table to have one right answer."""

from collections.abc import Iterator, Sequence

from mazeviz.teaching.narration import own_words, search_name, value_in_words
from mazeviz.teaching.worksheet import Task
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message


def title_of(task: Task) -> Message:
    names = [Message(f"{search}.short") for search in task.searches]
    if len(names) == 2:
        return Message("sheet.title-two", first=names[0], second=names[1])
    return Message("sheet.title", names=names)


def rules_for(traces: Sequence[Trace], *, compact: bool) -> list[Message]:
    maze = traces[0].maze
    ways = [Message(f"way.{way.lower()}") for way in maze.directions]
    cells = [Message("sheet.cells" if maze.passages is None else "sheet.thin-cells")]
    cells += [Message("sheet.costs")] if maze.cost.max() > 1 else []
    if maze.diagonal:
        cells.append(Message("sheet.cut-corners" if maze.cut_corners else "sheet.diagonals"))
    return [
        _together(cells),
        Message("sheet.order", ways=ways),
        Message("sheet.compact" if compact else "sheet.events"),
        *(_together(list(_search_rules(trace))) for trace in traces),
    ]


def _search_rules(trace: Trace) -> Iterator[Message]:
    search, maze = trace.search, trace.maze
    takes = Message(f"{search.frontier.name}.takes")
    usual = Message("sheet.any-search", name=search_name(search), takes=takes)
    times = "" if maze.weight == 1 else Message("option.times", weight=maze.weight)
    yield own_words(search, "sheet", times=times) or usual
    if "h" in search.traits.values:
        yield Message("sheet.estimate", name=value_in_words(maze.heuristic_in_use))
    if "ties" in search.traits.options:
        yield Message("sheet.ties", ties=Message(f"ties.{maze.ties}"))


def _together(sentences: list[Message]) -> Message:
    return Message("sheet.sentences", sentences=sentences)
