"""Moving AI benchmark maps. Recognised by `height` and `width` lines, then a line saying `map`."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.decoding import decode
from mazeviz.files.reading import read_file
from mazeviz.formats.limits import check_size
from mazeviz.formats.reading import FoundGrid, Given, Request
from mazeviz.formats.symbols.grid import Place
from mazeviz.formats.symbols.legend import FLOOR, WALL
from mazeviz.formats.text.document import FILLER, Block, Document
from mazeviz.formats.text.fields import Rows
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

_FIELD = re.compile(r"\s*(?:type\s+\w+|(height|width)\s+(\d{1,12})|(map))\s*", re.IGNORECASE)
_SCENARIO = re.compile(r"\s*\d+\s+\S.*?" + r"\s(\d{1,9})" * 6 + r"\s(\d+\.?\d*(?:e[-+]?\d+)?)\s*")
_LEGEND = dict.fromkeys(".GS", FLOOR) | dict.fromkeys("@OTW", WALL)
_AFLOAT = dict.fromkeys(_LEGEND, WALL) | {"W": FLOOR}  # water can be entered only from water


class Scenario(NamedTuple):
    number: int
    start: Cell
    goal: Cell
    cost: float


def read(document: Document, request: Request) -> FoundGrid | None:
    size: dict[str, int] = {}
    filled = ((at, line) for at, line in enumerate(document.lines, 1) if line.strip(FILLER))
    for number, line in islice(filled, 12):
        found = _FIELD.fullmatch(line)
        if found and found[1]:
            size[found[1].lower()] = int(found[2])
        elif found and found[3] and len(size) == 2:
            return _read_map(document, number, (size["height"], size["width"]), request)
    return None


def _read_map(
    document: Document, after: int, shape: tuple[int, int], request: Request
) -> FoundGrid:
    check_size(*shape)
    block = Block([], [])
    for number, line in enumerate(document.lines[after:], after + 1):
        if line.strip(FILLER):
            block.rows.append(line.strip(FILLER))
            block.numbers.append(number)
        elif len(block.rows) >= shape[0]:
            break
    for number, row in zip(block.numbers, block.rows, strict=True):
        if len(row) != shape[1]:
            raise InputError("error.header-width", said=shape[1], found=len(row)).at(number)
    if len(block.rows) != shape[0] or not block.rows:
        raise InputError("error.header-height", said=shape[0], found=len(block.rows)).at(after)

    def place(cell: Cell) -> Place:
        return block.numbers[cell[0]], cell[1] + 1

    grid = Rows(block.rows, place).grid()
    grid.legend, grid.has_scenarios = _LEGEND, True
    overrides = request.overrides
    if not (overrides.start and overrides.goals):
        _apply_scenario(grid, request)
    start = overrides.start or next((each.pair for each in grid.given), None)
    if start and 0 <= start[0] < shape[0] and block.rows[start[0]][start[1] :][:1] == "W":
        grid.legend = _AFLOAT
        grid.assumed.append(Message("assumed.afloat"))
    return grid


def _apply_scenario(grid: FoundGrid, request: Request) -> None:
    path, wanted = request.path, request.overrides.scenario
    beside = [Path(f"{path}.scen"), path.with_suffix(".scen")] if path else []
    file = next((each for each in beside if each.is_file()), None)
    if file is None:
        if wanted:
            raise InputError(
                "error.no-scenarios", name=beside[0].name if beside else "NAME.map.scen"
            )
        return
    try:
        scenarios = _scenarios(decode(read_file(file)), grid.symbols.codes.shape)
        if wanted and wanted > len(scenarios):
            raise InputError("error.scenario-range", wanted=wanted, count=len(scenarios))
    except InputError as error:
        raise error.in_file(file) from None
    chosen = scenarios[wanted - 1] if wanted else max(scenarios, key=lambda each: each.cost)
    grid.given = [
        Given("start", chosen.start, 0, "row-col"),
        Given("goal", chosen.goal, 0, "row-col"),
    ]
    grid.diagonal = not (request.overrides.start or request.overrides.goals)
    if not wanted:
        grid.assumed.append(Message("assumed.scenario", number=chosen.number, file=file.name))


def _scenarios(text: str, shape: tuple[int, ...]) -> list[Scenario]:
    scenarios: list[Scenario] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lower().lstrip().startswith("version"):
            continue
        found = _SCENARIO.fullmatch(" ".join(line[:1000].split()))
        if not found:
            raise InputError("error.scenario-line").at(number)
        _, _, start_col, start_row, goal_col, goal_row = map(int, found.groups()[:6])
        if max(start_row, goal_row) >= shape[0] or max(start_col, goal_col) >= shape[1]:
            raise InputError("error.scenario-map").at(number)
        ends = (start_row, start_col), (goal_row, goal_col)
        scenarios.append(Scenario(len(scenarios) + 1, *ends, float(found[7])))
    if not scenarios:
        raise InputError("error.scenario-line").at(1)
    return scenarios
