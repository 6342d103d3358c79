"""Which channel holds a program's answer, judged by all its runs together."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazeviz.model.cells import touches
from mazeviz.students.answers.channels import Channel, Form, Origin, Saying, Sayings
from mazeviz.students.answers.routes import Route, first_fault
from mazeviz.students.following.tracer import Phase
from mazeviz.students.reading.names import Topic
from mazeviz.students.running.run import Run

CONTRACTS = {"route": Form.ROUTE, "moves": Form.COUNT, "cells": Form.COUNT, "bool": Form.VERDICT}
_EXTRAS = {"moves": (0,), "cells": (1,)}  # what a count has over the number of moves
_ANY_EXTRA = (0, 1, -1, 2)
_FEW = 4  # mazes, on which chance could bear a reading out


class Trial(NamedTuple):
    """A run that ended, with the truth about its maze."""

    run: Run
    sayings: Sayings
    fewest: frozenset[int]  # moves, by each fair reading of the rules; empty if there is no route
    diagonal: bool = False


@dataclass(frozen=True)
class Answer:
    channel: Channel
    extra: int = 0  # of a count
    price: float = 1  # of a move, where the count is a cost
    yes: object = None  # of a verdict: how it says "found", if always alike
    no: object = None  # and how a verdict or a count says "no route"

    def route(self, sayings: Sayings) -> Route | None:
        route = _value(sayings, self.channel)
        return route if isinstance(route, Route) else None

    def moves(self, sayings: Sayings) -> float | None:
        count = _value(sayings, self.channel)
        if not isinstance(count, float) or not 0 < count < 10**6 or count == self.no:
            return None
        return round(count / self.price, 3) - self.extra

    def says_found(self, sayings: Sayings) -> bool:
        if self.channel.form is Form.VERDICT:
            value = _value(sayings, self.channel)
            return bool(value == self.yes if self.no is None else value != self.no)
        return bool(self.route(sayings)) or self.moves(sayings) is not None

    def is_right(self, trial: Trial) -> bool:
        """A route need only be legal here. Whether it must be shortest is for the grader."""
        if not trial.fewest and (self.moves(trial.sayings) or 0) >= trial.run.maze.cost.sum():
            return True  # no route is that long, so the number stands for infinity
        if self.channel.form is Form.VERDICT or not trial.fewest:
            return self.says_found(trial.sayings) == bool(trial.fewest)
        if route := self.route(trial.sayings):
            return not first_fault(route.cells, trial.run.maze, diagonal=trial.diagonal)
        # Its number for no route may also be this maze's true count.
        return replace(self, no=None).moves(trial.sayings) in trial.fewest


class Evidence:
    """What the trials say of one possible answer."""

    def __init__(
        self,
        answer: Answer,
        trials: Sequence[Trial],
        *,
        counts_must_be_least: bool,
        is_asked_for: bool,
    ) -> None:
        self.answer, self.form = answer, answer.channel.form
        self.is_asked_for = is_asked_for  # by --returns
        self.counts_must_be_least = counts_must_be_least or is_asked_for
        judged = [each for each in trials if each.fewest or self.form is Form.VERDICT]
        wrong = [each for each in judged if not answer.is_right(each)]
        self.right = 1 - len(wrong) / len(judged)
        said = [each.sayings[answer.channel] for each in judged if answer.channel in each.sayings]
        self.present = len(said) / len(judged)
        self.label = " ".join(each.label for each in said[:3])
        self.is_alone = bool(said) and all(each.is_alone for each in said)
        self.lists_visits = bool(wrong) and all(_lists_visits(answer, each) for each in wrong)
        self.varies = len({str(each.value) for each in said}) > 2
        self.is_returned = answer.channel.origin is Origin.RETURNED
        is_top_level = trials[0].run.setup.target.function is None
        self.may_be_scratch = is_top_level and answer.channel.origin is Origin.KEPT
        self._trials = trials

    @property
    def shortest_routes(self) -> int:
        """How many of those that it gives out are. It may yield every route, and print the best."""
        routes = ((self.answer.route(each.sayings), each.fewest) for each in self._trials)
        is_given = self.answer.channel.origin <= Origin.PRINTED
        return sum(is_given and len(route.cells) - 1 in fewest for route, fewest in routes if route)

    @property
    def earns_each_yes(self) -> bool:
        """Whether it says yes on several mazes, and only ever once it has come to the goal."""
        found = [each for each in self._trials if self.answer.says_found(each.sayings)]
        return len(found) > _FEW and all(each.fewest and each.run.came_to_goal for each in found)

    @property
    def gives_up_early(self) -> bool:
        """Whether each yes is earned, and most wrong noes come from runs that ended far off."""
        if self.form is not Form.VERDICT or not self.earns_each_yes:
            return False
        missed = [each.run for each in self._trials if not self.answer.is_right(each)]
        early = sum(bool(run.cells) and not run.came_to_goal for run in missed)
        return 2 * early > len(missed)

    @property
    def is_another_quantity(self) -> bool:
        """Whether it is a score that the length fixes, or is mostly too small for any route's.

        A slip in counting moves, such as counting every pop, gives neither.
        """
        if self.form is not Form.COUNT or self.is_asked_for or self.right >= 0.6:
            return False
        channel, solvable = self.answer.channel, [each for each in self._trials if each.fewest]
        said = [(_value(each.sayings, channel), min(each.fewest)) for each in solvable]
        lengths = {fewest for _, fewest in said}
        is_a_score = len(set(said)) == len(lengths) < len(said) - _FEW
        small = [count for count, fewest in said if isinstance(count, float) and count < fewest - 1]
        is_small = len(small) > len(said) / 2 and all(each.run.came_to_goal for each in solvable)
        return is_a_score or is_small

    def _is_the_next_move(self) -> bool:
        """As a game's player is asked for."""
        routes = [(self.answer.route(each.sayings), each.run.maze) for each in self._trials]
        return self.form is Form.ROUTE and all(
            route.cells[0] == maze.start and len(route.cells) == 2 and touches(*route.cells)
            for route, maze in routes
            if route
        )

    @property
    def is_claimed(self) -> bool:
        """Whether the program itself presents it as the answer, so that being wrong is a fault."""
        # Between fixed endpoints, a route that has lost all but its last cell never varies.
        may_be_one = self.varies or (self.form is Form.ROUTE and self.is_returned)
        if self.present < 0.5 or not may_be_one or self.answer.channel.origin > Origin.PRINTED:
            return False
        if Topic.VISITS.fits(self.label) or self._is_the_next_move():
            return False
        return self.is_alone or (self.form is Form.ROUTE and Topic.ROUTE.fits(self.label))


# In order. The first rule that any channel meets gives the answer, right or wrong.
RULES: dict[str, Callable[[Evidence], bool]] = {
    "a route that is always legal": lambda e: e.form is Form.ROUTE and e.right == 1,
    "a route that is mostly legal": lambda e: (
        e.form is Form.ROUTE
        and e.right >= 0.5
        and not e.lists_visits
        and (e.is_returned or e.present > e.right)
        and (e.answer.channel.origin is not Origin.TRACED or Topic.ROUTE.fits(e.label))
        and not e.may_be_scratch
    ),
    "a route that is legal whenever it is returned": lambda e: (
        e.form is Form.ROUTE and e.is_returned and e.varies and e.right >= 0.9 * e.present
    ),
    "a list that is called the route": lambda e: e.form is Form.ROUTE and e.is_claimed,
    "a route that was asked for, is named so and is sometimes legal": lambda e: (
        e.form is Form.ROUTE
        and e.is_asked_for
        and e.right > 0
        and e.present >= 0.9
        and e.answer.channel.origin <= Origin.TRACED
        and Topic.ROUTE.fits(e.label)
    ),
    "a count that is always least": lambda e: e.form is Form.COUNT and e.right == 1,
    "a count that should be least": lambda e: (
        e.form is Form.COUNT
        and e.counts_must_be_least
        and (e.is_claimed or (e.right >= 0.6 and e.varies and not Topic.VISITS.fits(e.label)))
    ),
    "a count that was asked for, and is mostly least": lambda e: (
        e.form is Form.COUNT and e.is_asked_for and e.right >= 0.6
    ),
    "a verdict that is always right": lambda e: e.form is Form.VERDICT and e.right == 1,
    "a verdict that is mostly right": lambda e: (
        e.form is Form.VERDICT
        and e.right >= 0.6
        and e.answer.yes is not None
        and e.answer.no is not None
        and e.answer.channel.origin is not Origin.RAISED
        and not isinstance(e.answer.channel.part, str)  # most mazes have a route, so any field fits
    ),
    "a True that is never wrong, though it is often missed": lambda e: (
        e.is_returned and e.answer.yes is True and e.answer.no is False and e.earns_each_yes
    ),
    "a yes that is never wrong, from a search that often gives up": lambda e: (
        e.gives_up_early and e.answer.channel.origin <= Origin.PRINTED and e.answer.no is not None
    ),
    "a table of distances that is always right": lambda e: e.form is Form.TABLE and e.right == 1,
}


def find_answer(
    trials: Sequence[Trial], contract: str | None = None, *, counts_must_be_least: bool = True
) -> Evidence | None:
    """`contract` is the value of --returns. With one, only an answer of that form is looked for."""
    if not any(each.fewest for each in trials):
        return None
    channels = sorted(
        {channel for each in trials for channel in each.sayings},
        key=lambda each: (each[:2], str(each)),
    )
    weighed = [
        Evidence(
            answer, trials, counts_must_be_least=counts_must_be_least, is_asked_for=bool(contract)
        )
        for channel in channels
        if contract is None or _may_fulfil(contract, channel, trials)
        for answer in _readings(channel, trials, contract)
    ]
    for rule in RULES.values():
        if fitting := [each for each in weighed if rule(each)]:
            return max(fitting, key=lambda each: (each.right, each.shortest_routes))
    return None


def _may_fulfil(contract: str, channel: Channel, trials: Sequence[Trial]) -> bool:
    """A dict of parents leads to the route, but is not the route."""
    routes = (Answer(channel).route(each.sayings) for each in trials)
    are_parents = any(route and route.is_linked and route.backwards for route in routes)
    return channel.form is CONTRACTS[contract] and not are_parents


def _readings(channel: Channel, trials: Sequence[Trial], contract: str | None) -> list[Answer]:
    if channel.form in (Form.ROUTE, Form.TABLE):
        return [Answer(channel)]
    found, none = (
        Counter(_value(each.sayings, channel) for each in trials if bool(each.fewest) == has_route)
        for has_route in (True, False)
    )
    if none and len(found | none) == 1:
        return []  # it says the same of every maze
    if channel.form is Form.COUNT:
        no = next(iter(none)) if len(none) == 1 < none.total() else None
        no = None if found[no] > found.total() / 2 else no  # it says that of most mazes
        counts = [
            Answer(channel, extra, no=no) for extra in _EXTRAS.get(contract or "", _ANY_EXTRA)
        ]
        return counts if contract else [*counts, *_costs(channel, trials, no)]
    if not none or _is_printed_either_way(channel, trials) or _is_cut_off(channel, trials):
        return []
    if channel.origin is Origin.RAISED and _exits_with_the_same_words(trials):
        return []
    if set(found | none) == {True, False}:
        return [Answer(channel, yes=True, no=False)]
    yes, no = found.most_common(1)[0][0], none.most_common(1)[0][0]
    if len(found | none) == 2:
        if len(none) == 1:  # it may miss most routes
            (yes,) = (found | none).keys() - {no}
        return [Answer(channel, yes=yes, no=no)] if yes != no else []
    # Where one side varies, as a picture does, the other must not.
    if len(none) == 1 and none.total() > 1:
        return [Answer(channel, no=no)]
    return [Answer(channel, yes=yes)] if len(found) == 1 else []


def _is_printed_either_way(channel: Channel, trials: Sequence[Trial]) -> bool:
    """Whether another line prints the same words when this one is silent. No reader could tell."""
    words = {each.sayings[channel].label for each in trials if channel in each.sayings}
    instead = [
        {said.label for key, said in each.sayings.items() if key[:2] == channel[:2]} - {""}
        for each in trials
        if channel not in each.sayings
    ]
    return (
        channel.origin is Origin.PRINTED and bool(instead) and all(words & each for each in instead)
    )


def _is_cut_off(channel: Channel, trials: Sequence[Trial]) -> bool:
    """Whether we ended some runs at a second search. Their silence is then our doing."""
    returned = (
        each.run for each in trials if each.run.phase is Phase.AFTER and not each.run.failure
    )
    return channel.origin is Origin.PRINTED and len({run.searches_again for run in returned}) > 1


def _exits_with_the_same_words(trials: Sequence[Trial]) -> bool:
    """Nobody sees whether a program called exit(), so that cannot outweigh what it printed."""
    failures = {each.run.failure.kind for each in trials if each.run.failure}
    texts = {"".join(words.text for words in each.run.printed) for each in trials}
    return failures == {SystemExit} and len(texts) == 1 and texts != {""}


def _costs(channel: Channel, trials: Sequence[Trial], no: object) -> Iterator[Answer]:
    """A count at a fixed price for each move, if several mazes bear that price out."""
    said = {(_value(each.sayings, channel), min(each.fewest)) for each in trials if each.fewest}
    prices = Counter(
        round(count / moves, 6) for count, moves in said if isinstance(count, float) and moves
    )
    for price, lengths in prices.most_common(1):
        if price > 0 and price != 1 and lengths > max(1, len(said) / 2):
            yield Answer(channel, price=price, no=no)


def _value(sayings: Sayings, channel: Channel) -> object:
    return sayings.get(channel, Saying(False)).value


def _lists_visits(answer: Answer, trial: Trial) -> bool:
    """Whether a wrong route is just the cells in the order that the search met them."""
    route = answer.route(trial.sayings)
    return (
        route is not None
        and first_fault(route.cells, trial.run.maze, diagonal=True) is not None
        and set(route.cells) <= trial.run.cells | {*trial.run.maze.goals}
        and len(set(route.cells)) > max(trial.fewest, default=0)
    )
