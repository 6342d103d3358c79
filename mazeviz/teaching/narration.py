"""One sentence for each step: what happened, and why."""

from typing import Any

from mazeviz.model.events import Mark, Pop, Push, event_name
from mazeviz.trace.state import State
from mazeviz.trace.trace import SearchInfo, Trace
from mazeviz.wording import ENGLISH, Message, Text, catalog


def narrate(state: State) -> Message:
    if state.is_end:
        return ending(state.trace)
    search, event = state.trace.search, state.event
    if event is None and not len(state.trace):
        return Message("narrate.running")
    if event is None:
        return Message("narrate.ready", cell=state.trace.maze.start)
    name = event_name(event)
    if isinstance(event, Push | Mark) and state.pushes == isinstance(event, Push):
        name += "-first"
    elif isinstance(event, Pop) and state.expanded == state.trace.at(state.step - 1).expanded:
        name += "" if state.trace.follows_route else "-stale"
    elif isinstance(event, Push) and f"{search.name}.push-again" in catalog(ENGLISH):
        name += "-again" * _was_waiting(state)
    # A built-in speaks in its own terms. Of anyone else's we know what happened, but not why.
    voices = (search.name, "narrate") if search.built_in else ()
    keys = [f"{voice}.{name}" for voice in voices] + [f"observed.{event_name(event)}"]
    return Message(next(key for key in keys if key in catalog(ENGLISH)), **_facts(state))


def ending(trace: Trace) -> Message:
    """What became of a finished search."""
    if trace.problem:
        key = "end.halted" if trace.outcome == "stopped" else "end.problem"
        key += "-at" * bool(trace.problem_line)
        return Message(key, problem=trace.problem, line=trace.problem_line, steps=len(trace))
    if trace.route is not None:
        key = "end.found" if trace.cost == trace.moves else "end.found-cost"
        goal = tuple(trace.route[-1].tolist())
        if goal not in trace.maze.goals:
            key = "end.returned"
        return Message(key, cell=goal, moves=trace.moves, cost=trace.cost)
    if trace.outcome == "stopped":
        return Message("end.stopped", steps=len(trace))
    key = "end.no-route" if trace.search.built_in else "end.none-returned"
    return Message(key, frontier=frontier_noun(trace.search))


def frontier_noun(search: SearchInfo) -> Message:
    return Message(f"{search.frontier.value}.noun")


def search_name(search: SearchInfo, form: str = "short") -> Text:
    """The `short` or `long` name of a search."""
    return Message(f"{search.name}.{form}") if search.built_in else search.name


def priority_parts(state: State, entry: int) -> dict[str, float]:
    """An entry's priority, and the cost so far (g), estimate (h) and sum (f) that it shows."""
    priority = state.columns.priorities[entry]
    shows = state.trace.search.shows
    if "f" not in shows:
        return {shows[0] if shows else "priority": priority}
    estimate = state.trace.maze.estimate(state.columns.entry_cell(entry))
    return {"g": priority - estimate, "h": estimate, "f": priority}


def _was_waiting(state: State) -> bool:
    index = state.columns.cells[state.step - 1]
    return int((state.columns.entry_indices(state.entries) == index).sum()) > 1


def _facts(state: State) -> dict[str, Any]:
    event = state.event
    facts: dict[str, Any] = {
        "cell": event and event.cell,
        "current": state.current,
        "frontier": frontier_noun(state.trace.search),
        "line": state.line,
    }
    entry = state.pushes - 1 if isinstance(event, Push) else state.popped_entry
    if isinstance(event, Push):
        facts["parent"] = event.parent
    if entry is not None:
        facts["moves"] = state.columns.depths[entry]
        facts |= priority_parts(state, entry) if state.columns.priorities else {}
    return facts
