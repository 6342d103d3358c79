"""Which numbers, in a program or in its input, are its maze's size and endpoints."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from mazeviz.model.cells import Cell
from mazeviz.students.following.lens import Axes
from mazeviz.students.reading.names import Meaning
from mazeviz.students.reading.sites import Sites
from mazeviz.students.swapping.guessing.roles import Role, role_by_name
from mazeviz.students.swapping.handover import GOAL, START, Part, Quantity, Template

_NUMBER = re.compile(r"(\d+)")
_SIZES = {Role.ROWS: Quantity.ROWS, Role.COLS: Quantity.COLS}


class Word(NamedTuple):
    """A number in the text that a program reads."""

    index_in_text: int


Place = int | Word  # a site, or a word
Parts = dict[Place, Part]


class Couple(NamedTuple):
    """Two places that may be one cell."""

    first: Place
    second: Place
    name: str = ""
    in_loop: bool = False


def at_sites(parts: Parts) -> tuple[tuple[int, Part], ...]:
    return tuple((place, part) for place, part in parts.items() if not isinstance(place, Word))


@dataclass
class Places:
    values: dict[Place, int] = field(default_factory=dict)
    pairs: list[Couple] = field(default_factory=list)
    named: dict[Place, str] = field(default_factory=dict)
    bounds: list[Place] = field(default_factory=list)
    size_names: frozenset[str] = frozenset()
    pieces: list[str | Word | Part] = field(default_factory=list)  # of the text, if there is one

    @classmethod
    def in_program(cls, sites: Sites, site_values: dict[int, Any]) -> "Places":
        """A site in a branch that this run never took may be taken on another maze."""
        seen = {site: value for site, value in site_values.items() if type(value) is int}
        values: dict[Place, int] = dict((sites.constants | seen).items())
        pairs = [
            Couple(*each) for each in sites.pairs if each.first in values and each.second in values
        ]
        by_role: dict[Role | None, int] = {}
        for site, name in sites.named.items():
            by_role.setdefault(role_by_name(name, set()) if len(name) > 1 else None, site)
        for first, second, name in (
            (Role.START_FIRST, Role.START_SECOND, "start"),
            (Role.GOAL_FIRST, Role.GOAL_SECOND, "goal"),
        ):
            if first in by_role and second in by_role:
                pairs.append(Couple(by_role[first], by_role[second], name))
        # `x = 1` and `y = 1` may be where a walk begins, though nothing calls them the start.
        by_name = {name: site for site, name in reversed(sites.named.items())}
        if {"x", "y"} <= by_name.keys():
            pairs.append(Couple(by_name["x"], by_name["y"]))
        return cls(values, pairs, dict(sites.named.items()), list(sites.bounds), sites.size_names)

    def add_text(self, before: str, grid: Part | None, after: str) -> None:
        """Each number in it is a place, and each two that follow each other may be a cell."""
        for piece in (*_NUMBER.split(before), *([grid] if grid else []), *_NUMBER.split(after)):
            if isinstance(piece, str) and _NUMBER.fullmatch(piece):
                place = Word(len(self.pieces))
                self.values[place], self.named[place] = int(piece), ""
                self.pieces.append(place)
            else:
                self.pieces.append(piece)
        numbers = [each for each in self.pieces if isinstance(each, Word)]
        couples = [Couple(*each) for each in pairwise(numbers) if self._go_together(*each)]
        self.pairs += reversed(couples)

    def _go_together(self, first: Word, second: Word) -> bool:
        """Not the end of one line of numbers and the beginning of the next."""
        between = self.pieces[first.index_in_text + 1 : second.index_in_text]
        return "\n" not in "".join(map(str, between)) or all(map(self._is_alone, (first, second)))

    def _is_alone(self, word: Word) -> bool:
        gaps = (self.pieces[word.index_in_text + side] for side in (-1, 1))
        return not any(gap in (" ", ",", ", ", "\t") for gap in gaps)

    def template(self, parts: Parts) -> Template:
        return tuple(
            parts.get(each, str(self.values[each])) if isinstance(each, Word) else each
            for each in self.pieces
        )

    def cells(self, meaning: Meaning | None = None) -> list[Cell]:
        pairs = (pair for pair in self.pairs if meaning is None or meaning.fits(pair.name))
        return [(self.values[pair.first], self.values[pair.second]) for pair in pairs]

    def cells_counted_from_one(self) -> list[Cell]:
        """As a contest's input gives them."""
        pairs = (pair for pair in self.pairs if isinstance(pair.first, Word))
        return [(self.values[pair.first] - 1, self.values[pair.second] - 1) for pair in pairs]

    def endpoint(
        self,
        cell: Cell,
        which: tuple[Quantity, Quantity],
        taken: Parts,
        axes: Axes,
    ) -> Parts:
        """Every pair that is `cell`, as the program writes it or, in a text, counted from 1."""
        found: Parts = {}
        swapped, base = axes.swapped, axes.origin[0]
        for pair in self.pairs:
            given = self.values[pair.first], self.values[pair.second]
            is_text = isinstance(pair.first, Word)
            if pair.first in taken | found or pair.second in taken | found or (is_text and found):
                continue
            for plus in (base, 1 - base) if is_text else (base, 0) if pair.name else (base,):
                for order in ((1, 0), (0, 1)) if swapped else ((0, 1), (1, 0)):
                    if (
                        given == tuple(cell[axis] + plus for axis in order)
                        and pair.first not in found
                        and (is_text or pair.name or order[0] == swapped)
                    ):
                        found[pair.first], found[pair.second] = (
                            Part(which[axis], plus) for axis in order
                        )
        return found

    def sizes(self, shape: tuple[int, int], taken: Parts) -> Iterator[Parts]:
        """With the named sizes alone, and then with every bound too."""
        named = {
            site: name for site, name in self.named.items() if not name or name in self.size_names
        }
        first = self._sized(named, shape, taken)
        yield first
        paired = [site for pair in self.pairs if pair.in_loop for site in (pair.first, pair.second)]
        if more := self._sized(dict.fromkeys([*self.bounds, *paired], ""), shape, taken | first):
            yield first | more

    def by_name(self, shape: tuple[int, int] | None) -> Parts:
        """With no run to go by: whatever is called a start, a goal or a size."""
        parts: Parts = {}
        for pair in self.pairs:
            role = role_by_name(pair.name, {Role.START})
            is_whole = len(pair.name) > 1 and self.named.get(pair.first) != pair.name
            if shape and role in (Role.START, Role.GOAL) and is_whole:
                parts[pair.first], parts[pair.second] = map(
                    Part, START if role is Role.START else GOAL
                )
        return parts | (list(self.sizes(shape, parts))[-1] if shape else self._named_sides())

    def _named_sides(self) -> Parts:
        """With no grid to measure, the sizes are known by their names alone."""
        roles = {site: role_by_name(name, set()) for site, name in self.named.items()}
        return {
            site: Part(_SIZES[role])
            for site, role in roles.items()
            if role in _SIZES and self.named[site] in self.size_names and self.values[site] > 2
        }

    def _sized(self, names: dict[Place, str], shape: tuple[int, int], taken: Parts) -> Parts:
        parts: Parts = {}
        for site, name in names.items():
            fitting = [
                Part(quantity, plus)
                for plus in (0, -1)
                for quantity, side in zip(_SIZES.values(), shape, strict=True)
                if self.values.get(site) == side + plus > 1
            ]
            if fitting and site not in taken:
                # In a square maze only a name, or else coming second, tells the columns.
                role = role_by_name(name, set())
                usual = Quantity.COLS if len(parts) % 2 else Quantity.ROWS
                wanted = _SIZES.get(role, usual) if role else usual
                parts[site] = next(
                    (each for each in fitting[:2] if each == (wanted, fitting[0].plus)), fitting[0]
                )
        return parts
