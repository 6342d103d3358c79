"""A trace's line stops as places to stand: how many follow each step, and what each one shows."""

from bisect import bisect_left
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from mazeviz.model.cells import Cell, direction_between
from mazeviz.model.events import Push
from mazeviz.teaching.lines.cell_variables import find_cell_variables
from mazeviz.teaching.lines.looks import Look, beside, passed_over, shut, tell
from mazeviz.teaching.lines.statements import statements_of
from mazeviz.teaching.listing import listing_of
from mazeviz.trace.lines.stops import MOST_STOPS, Stop
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message

_LONGEST_TURN = 400  # stops that are looked back over, for the neighbours tried so far


class Variable(NamedTuple):
    name: str
    text: str
    is_changed: bool
    cell: Cell | None


class LineState(State):
    """A step's state at one of the lines that follow it, or at the line that made the step."""

    stop: Stop | None
    is_step: bool
    variables: list[Variable]
    most_variables: int  # at any stop, so that a panel can keep its size
    looks: list[Look]
    output: str | None  # all that has been printed so far; None if the run prints nothing
    sentence: Message | None  # None where the step's own is better

    @property
    def line(self) -> int | None:
        return super().line if self.is_step or self.stop is None else self.stop.line


def limit_of_lines(trace: Trace) -> Message | None:
    """Why a run that was asked for its lines does not have them all."""
    if trace.stops is None:
        return Message("line.none")
    if trace.stops.is_cut_short:
        return Message("line.cut-short", most=MOST_STOPS, step=trace.stops.found[-1].step)
    return None


class LineGuide:
    def __init__(self, trace: Trace) -> None:
        assert trace.stops
        self.trace = trace
        self._stops = [stop for stop in trace.stops.found if stop.step <= len(trace)]
        self.last_step = self._stops[-1].step if self._stops else 0
        steps = [stop.step for stop in self._stops]
        self._first_after = [bisect_left(steps, step) for step in range(self.last_step + 2)]
        self._code = listing_of(trace.search)
        self._statements = statements_of(trace.search.source().text)
        self._cells = find_cell_variables(trace, self._stops, self._first_after)

    def count(self, step: int) -> int:
        """The places to stop after `step`, and before the next."""
        return len(self._between(step))

    def at(self, step: int, place: int) -> LineState:
        """Place 0 is the step itself."""
        between = self._between(step)
        place = min(place, len(between))
        state = self.trace.at_as(step, LineState)
        state.ending = state.ending if place == len(between) else None
        index = between[place - 1] if place else self._first(step) - 1
        is_known = index >= 0 and step <= self.last_step + 1
        state.stop, state.is_step = self._stops[index] if is_known else None, not place
        state.variables = self._variables(index, state) if is_known else []
        state.most_variables = self._most_variables
        state.looks = self._looks(index, state) if is_known and not state.ending else []
        state.output = self._output[0][: self._output[1][index + 1]] if self._output[0] else None
        state.sentence = self._sentence(index, state) if place and not state.ending else None
        return state

    def _first(self, step: int) -> int:
        return self._first_after[min(step, self.last_step + 1)]

    def _between(self, step: int) -> range:
        """A line that makes a step is shown once, as that step."""
        first, end = self._first(step), self._first(step + 1)
        if first < end and step < len(self.trace) and self._reports(step + 1, end - 1, ahead=False):
            end -= 1
        if first < end and step and self._reports(step, first, ahead=True):
            first += 1
        return range(first, end)

    def _reports(self, step: int, index: int, *, ahead: bool) -> bool:
        line = self.trace.at(step).line
        lit = self._code.lit(line)
        is_same = lit is not None and self._code.lines[lit].number == self._stops[index].line
        return is_same and (line in self._code.ahead) == ahead

    @cached_property
    def _output(self) -> tuple[str, list[int]]:
        """All of it, and its length before each stop."""
        texts = [stop.printed for stop in self._stops]
        return "".join(texts), [0, *accumulate(map(len, texts))]

    @cached_property
    def _most_variables(self) -> int:
        return max((len(stop.variables) + bool(stop.returned) for stop in self._stops), default=0)

    @cached_property
    def _changes(self) -> list[set[str]]:
        """For each stop, the variables that it changed or bound. A call's arguments are new."""
        latest: dict[int, Stop] = {}
        changes = []
        for stop in self._stops:
            before = latest[stop.call].variables if stop.call in latest else {}
            statement = self._statements.get(stop.line)
            changed = {name for name, value in stop.variables.items() if before.get(name) != value}
            changes.append(changed | (statement.assigns(stop) if statement else set()))
            latest[stop.call] = stop
        return changes

    def _variables(self, index: int, state: State) -> list[Variable]:
        stop, cells, maze = self._stops[index], self._cells, state.maze
        places: dict[str, Cell | None] = {
            name: cell
            for name in stop.variables
            if (cell := cells.cell((name,), stop.variables)) in (maze.start, *maze.goals[:9])
            or (cell and state.search.built_in)
        }
        for names in (cells.neighbour, cells.current):
            places |= dict.fromkeys(names or (), cells.cell(names, stop.variables))
        # Single values first: the containers are on the screen already.
        ordered = sorted(stop.variables.items(), key=lambda each: each[1].size is not None)
        found = [
            Variable(name, value.text, name in self._changes[index], places.get(name))
            for name, value in ordered
        ]
        return (
            [Variable("return", stop.returned.text, True, None), *found] if stop.returned else found
        )

    def _tried(self, index: int, current: Cell) -> str | None:
        """The direction that this stop turns to, if it turns to one."""
        stop, changed, names = self._stops[index], self._changes[index], self._cells.neighbour or ()
        if self.trace.search.built_in:  # one may name the direction before it has a cell
            ways = (
                stop.variables[name].text.strip("'") for name in changed & stop.variables.keys()
            )
            if way := next((each for each in ways if each in self.trace.maze.directions), None):
                return way
        following = self._changes[index + 1] if index + 1 < len(self._stops) else set()
        is_half_set = len(changed & {*names}) == 1 < len(names) and following & {*names} - changed
        near = self._cells.cell(names, stop.variables)
        is_new = near and changed & {*names} and not is_half_set
        return direction_between(current, near) if near and is_new else None

    def _looks(self, index: int, state: LineState) -> list[Look]:
        current, trace = state.current, self.trace
        if current is None or not trace.maze.contains(current):
            return []
        began = trace.previous_current(state.step + 1)
        turn = range(max(self._first(began), index - _LONGEST_TURN), index + 1)
        ways = list(dict.fromkeys(filter(None, (self._tried(at, current) for at in turn))))
        is_over = bool(turn) and self._ends_the_loop(index)
        if trace.search.built_in and (ways or is_over):
            # `maze.neighbors` has been through the directions before this one, in their order.
            order = trace.maze.directions[:: -1 if trace.search.traits.pushes_in_reverse else 1]
            ways = list(order if is_over else order[: order.index(ways[-1]) + 1])
        events = map(trace.event, range(max(began, state.step - 40) + 1, state.step + 1))
        pushed = {event.cell for event in events if isinstance(event, Push)}
        looks = []
        for way in ways:
            near = beside(current, way)
            if near in pushed:
                looks.append(Look(way, near, "taken"))
            elif way == ways[-1] and not is_over and not self._moves_on(index, state):
                looks.append(Look(way, near, shut(state, current, way) or "trying"))
            else:
                looks.append(Look(way, near, passed_over(state, current, way)))
        return looks

    def _ends_the_loop(self, index: int) -> bool:
        """Whether the loop over the neighbours has just run out."""
        stop = self._stops[index]
        statement = self._statements.get(stop.line)
        is_over = statement and statement.is_loop and statement.enters_body(stop) is False
        return bool(is_over and self.trace.search.built_in)

    def _moves_on(self, index: int, state: LineState) -> bool:
        """Whether this line leaves the neighbour, by going back round a loop or by returning."""
        stop = self._stops[index]
        goes_back = stop.next_line is not None and stop.next_line < stop.line
        has_neighbour = self._cells.neighbour and self._cells.neighbour[0] in stop.variables
        return bool(not state.is_step and has_neighbour and (goes_back or stop.returned))

    def _sentence(self, index: int, state: LineState) -> Message:
        stop, changed = self._stops[index], [each for each in state.variables if each.is_changed]
        statement = self._statements.get(stop.line)
        held = statement.enters_body(stop) if statement else None
        turns = state.current and self._tried(index, state.current)
        is_passed = (
            self._moves_on(index, state) and state.looks and state.looks[-1].finding != "taken"
        )
        if stop.printed.strip():
            return Message("line.prints", text=" ".join(stop.printed.split())[-120:])
        is_passed = is_passed and not (statement and statement.is_loop)
        if state.looks and (turns or is_passed or self._ends_the_loop(index)):
            return tell(state.looks)
        if stop.calls:
            return Message("line.calls", function=stop.calls)
        if statement and statement.test and held is not None:
            if statement.test in stop.variables and stop.variables[statement.test].size is not None:
                return Message("line.filled" if held else "line.empty", name=statement.test)
            return Message("line.true" if held else "line.false", test=statement.test[:120])
        if stop.returned:
            return Message("line.returns", value=stop.returned.text)
        if statement and statement.is_loop and held is False:
            return Message("line.loop-ends")
        if statement and (bound := statement.assigns(stop)):
            changed = [each for each in changed if each.name in bound]
        if changed:
            facts = [Message("line.is", name=each.name, value=each.text) for each in changed[:3]]
            return Message("line.now", facts=facts)
        return Message("line.runs")
