"""One sentence for each step: what happened, and why."""

from collections.abc import Iterator
from typing import Any, Literal

from mazeviz.model.events import Event, Mark, Pop, Push, event_name
from mazeviz.model.options import as_text
from mazeviz.trace.ending import Ending
from mazeviz.trace.flags import EXPANDED
from mazeviz.trace.search_info import SearchInfo
from mazeviz.trace.state import State
from mazeviz.wording import ENGLISH, Message, Text, catalog


def narrate(state: State) -> Message:
    if state.ending:
        return _narrate_ending(state, state.ending)
    if state.event is None and not state.steps_recorded:
        return Message("narrate.running")
    if state.event is None:
        return Message("narrate.ready", cell=state.maze.start)
    facts, name = _facts(state, state.event), event_name(state.event)
    # A built-in speaks in its own terms. Of anyone else's we know what happened, but not why.
    reason = _special_reason(state, facts) if state.search.built_in else None
    reason = _call_or_return(state, facts) or reason or own_words(state.search, name, **facts)
    return reason or Message(f"observed.{name}", **facts)


def own_words(search: SearchInfo, about: str, **facts: Any) -> Message | None:
    """What a built-in search's section of the language file says, if it says anything."""
    key = f"{search.name}.{about}"
    return Message(key, **facts) if search.built_in and key in catalog(ENGLISH) else None


def frontier_noun(search: SearchInfo) -> Message:
    return Message(f"{search.frontier.name}.noun")


def search_name(search: SearchInfo, form: Literal["short", "long"] = "short") -> Text:
    return own_words(search, form) or search.name


def options_in_words(search: SearchInfo) -> Message | None:
    words = [option_in_words(name, value) for name, value in search.options]
    return Message("option.list", options=words) if words else None


def option_in_words(name: str, value: object) -> Message:
    return Message(f"option.{name}-is", value=value_in_words(value))


def value_in_words(value: object) -> Text:
    text = as_text(value)
    return Message(f"option.{text}") if text.isalpha() else text


def name_with_options(search: SearchInfo) -> Text:
    """So that one search can be told from itself under other options."""
    name, options = search_name(search), options_in_words(search)
    return Message("option.named", name=name, options=options) if options else name


def _call_or_return(state: State, facts: dict[str, Any]) -> Message | None:
    function, event = state.search.traits.calls, state.event
    if not function or not isinstance(event, Push | Pop):
        return None
    facts = facts | {"function": function, "depth": len(state.entries)}
    if isinstance(event, Push):
        return Message("calls.call" if state.pushes > 1 else "calls.first-call", **facts)
    if not state.entries:
        return Message("calls.last-return", **facts)
    return own_words(state.search, "return", **facts) or Message("calls.return", **facts)


def _special_reason(state: State, facts: dict[str, Any]) -> Message | None:
    if reason := next(
        filter(None, (own_words(state.search, case, **facts) for case in _cases(state))), None
    ):
        return reason
    if isinstance(state.event, Mark) and state.pushes == 0:
        return Message("narrate.mark-first", **facts)
    if isinstance(state.event, Push) and state.pushes == 1:
        return Message("narrate.push-first", **facts)
    return Message("narrate.pop-stale", **facts) if state.is_stale_pop else None


def _cases(state: State) -> Iterator[str]:
    """What is special about an event. A search may have a sentence of its own for each."""
    match state.event:
        case Push(parent=None):
            yield "push-root"
        case Push(cell) if len(state.entries.positions_of(cell)) > 1:
            yield "push-again"
        case Mark() if state.current is None and state.pushes:
            yield "mark-root"
        case Mark() if state.search.is_too_steep:
            yield "mark-unsure"
        case Mark(cell) if state.flags[cell] & EXPANDED:
            yield "mark-again"
        case Pop() if state.popped_entry and state.popped_entry.is_at_limit:
            yield "pop-at-limit"


def _facts(state: State, event: Event) -> dict[str, Any]:
    """What a sentence may mention: the event, and the entry that it concerns."""
    facts: dict[str, Any] = {"cell": event.cell, "current": state.current}
    facts["frontier"] = frontier_noun(state.search)
    weight = state.maze.weight
    facts["times"] = "" if weight == 1 else Message("option.times", weight=weight)
    if entry := state.pushed_entry or state.popped_entry:
        facts["end"] = Message("word.goal" if entry.side else "word.start")
        return {**facts, "parent": entry.parent, "moves": entry.depth, **entry.values}
    return facts


def _narrate_ending(state: State, ending: Ending) -> Message:
    if ending.problem:
        if ending.outcome == "stopped" and not state.step and not ending.line:
            key = "end.not-run"
        elif ending.outcome == "stopped":
            key = "end.halted-at" if ending.line else "end.halted"
        else:
            key = "end.problem-at" if ending.line else "end.problem"
        return Message(key, problem=ending.problem, line=ending.line, steps=state.step)
    if ending.said and ending.moves is None:
        return ending.said
    if ending.said:
        return Message("end.said-route", moves=ending.moves, said=ending.said)
    if ending.route is not None:
        key = "end.found" if ending.cost == ending.moves else "end.found-cost"
        goal = tuple(ending.route[-1].tolist())
        if goal not in state.maze.goals:
            key = "end.returned"
        found = Message(key, cell=goal, moves=ending.moves, cost=ending.cost)
        if state.meeting:
            return Message(
                "end.met", cell=state.meeting[0], near=state.meeting[1], moves=ending.moves
            )
        if ending.cheapest is None:
            return found
        key = "end.missed" if ending.excess else "end.not-missed"
        return Message(key, found=found, excess=ending.excess, cheapest=ending.cheapest)
    if ending.outcome == "stopped":
        return Message("end.stopped", steps=state.step)
    key = "end.no-route" if state.search.built_in else "end.none-returned"
    usual = Message(key, frontier=frontier_noun(state.search))
    return own_words(state.search, "no-route", limit=state.limit) or usual
