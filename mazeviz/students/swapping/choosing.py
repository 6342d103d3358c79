"""Finding out how to call a solver: guesses from the evidence, confirmed on a probe maze."""

import ast
import re
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, product

from mazeviz.model.events import Pop, Push
from mazeviz.model.maze import Maze
from mazeviz.students.answers.routes import first_fault
from mazeviz.students.following.tracer import Budget
from mazeviz.students.reading.program import Function, Program, called_names
from mazeviz.students.reading.sites import built_in_roles
from mazeviz.students.running.runner import Binding, Run, Runner
from mazeviz.students.script import Script
from mazeviz.students.swapping.calls import calls_of, flipped, ranked_functions
from mazeviz.students.swapping.mazes import BEYOND_PROBE_GOAL, probe, squared
from mazeviz.students.swapping.parameters import global_roles
from mazeviz.students.swapping.spellings import encodings_of
from mazeviz.trace.inference import infer_frontier, with_parents
from mazeviz.wording import InputError, Message

_PROBE_BUDGET = Budget(250, 15_000, 2.0)
_MOST_FUNCTIONS, _MOST_GUESSES, _SECONDS = 5, 80, 6.0
_CONFIRMED, _PLAUSIBLE = 100, 3
_NOT_A_ROUTE = re.compile(
    r"\(?(True, )?(list\()?(self\.)?_?(visited|explored|seen|closed|order|traversal)\w*\)?"
    r"(, True)?\)?"
)


def bind(
    runner: Runner, script: Script, expect: str | None, *, to_show: bool = False
) -> tuple[Binding, Run]:
    """The binding that does best on the probe, and that run. To show a run takes less proof."""
    deadline = time.perf_counter() + _SECONDS
    best: tuple[float, Binding, Run] | None = None
    for binding in _guesses(runner.program, script, expect):
        run = runner.run(binding, probe_for(binding), _PROBE_BUDGET)
        score = _score(binding, run, runner.program)
        # Another function must do better than merely well, to displace the likeliest one.
        if best is None or score > best[0] + 30 * (
            binding.function != best[1].function and best[0] >= _PLAUSIBLE
        ):
            best = score, binding, run
        if score >= _CONFIRMED or time.perf_counter() > deadline:
            break
        if binding.function != best[1].function and best[0] >= 10 and expect:
            break  # a faulty search is still the answer, even beside a sound one
    if best is None and ranked_functions(runner.program, script.function, expect):
        raise InputError("student.no-grid")
    if best is None:
        raise InputError(
            "student.no-function" if script.function else "student.no-search", name=script.function
        )
    score, binding, run = best
    halt = run.log.halt
    # These errors are as likely to come from a wrong guess of ours as from the student.
    ours = halt and re.search("(Type|Attribute|Key|Value|Index)Error", str(halt.problem))
    has_run = run.last_line and (script.call or (halt and not ours) or (to_show and run.lens))
    if binding.encoding and not has_run and score < _PLAUSIBLE * (2 if ours else 1):
        why = halt.problem if halt else Message("student.no-progress")
        error = InputError(
            "student.unbound", call=binding.call, grid=str(binding.encoding), why=why
        )
        raise error.at(halt.line if halt else None)
    learnt = replace(
        binding, lens=run.lens, answers=not run.refused, diagonal=_moves_diagonally(run)
    )
    return learnt, run


def probe_for(binding: Binding) -> Maze:
    return fitted(probe(corners=binding.corners, inset=binding.inset), binding)


def fitted(maze: Maze, binding: Binding) -> Maze:
    return squared(maze, corners=binding.corners) if binding.square else maze


def assumptions(binding: Binding, runner: Runner) -> list[Message]:
    found = [Message("student.calls", call=binding.call)]
    if encoding := binding.encoding:
        wall = encoding.wall if isinstance(encoding.wall, int) else repr(encoding.wall)
        found.append(Message("student.wall", wall=str(wall), grid=str(encoding)))
        named = binding.lens and binding.lens.frontier.way.endswith((":y", ":row", ":r", ":i"))
        is_xy = "[::-1]" in binding.call or (binding.swapped and not named)
        found.append(Message("student.xy" if is_xy else "student.row-col"))
    if names := [f"{name} = {value}" for name, value in binding.replaced if name[0] != "<"]:
        found.append(Message("student.globals", names=names))
    if values := [value for name, value in binding.replaced if name[0] == "<"]:
        found.append(Message("student.literals", values=values))
    found += [
        Message(f"student.{habit}")
        for habit in ("corners", "inset", "square", "diagonal")
        if getattr(binding, habit)
    ]
    if runner.loader.missing:
        found.append(Message("student.missing", names=sorted(set(runner.loader.missing))))
    return found


def _guesses(program: Program, script: Script, expect: str | None) -> Iterator[Binding]:
    functions = ranked_functions(program, script.function, expect)[:_MOST_FUNCTIONS]
    if script.call:
        named = called_names(ast.parse(script.call))
        functions = [each for each in (*functions, *program.functions) if each.name in named][:1]
        if not functions:
            yield from _spellings(
                program, script, Binding(script.call.partition("(")[0], script.call)
            )
    sizes = {role.split()[0] for role in built_in_roles(program).values()} & {"rows", "cols"}
    square = program.expects_square or sizes == {"rows"}
    for function in functions:
        if _yields_events(function):
            yield Binding(function.name, script.call or f"{function.name}(maze)")
            return
        returns_route = not _returns_visits(function)
        for call in (
            [script.call] if script.call else dict.fromkeys(calls_of(program, function, expect))
        ):
            base = Binding(function.name, call, square=square, returns_route=returns_route)
            likely = islice(_spellings(program, script, base), _MOST_GUESSES)
            # Corner to corner comes last: it also suits a solver whose marks we have mistaken.
            yield from sorted(likely, key=lambda binding: binding.corners)


def _spellings(program: Program, script: Script, base: Binding) -> Iterator[Binding]:
    replaced = tuple(global_roles(program).items())
    passed = " ".join([base.call, *(value for _, value in replaced)])
    replaced += tuple(
        (f"<{role}>", role)
        for role in sorted(set(built_in_roles(program).values()))
        if role not in passed or role.startswith(("rows", "cols"))
    )
    passed = " ".join([base.call, *(value for _, value in replaced)])
    if not re.search("grid|file|text", passed):
        return  # it would search some maze of its own, and be blamed for ignoring ours
    has_ends = "start" in passed and "goal" in passed
    encodings = (
        [script.encoding] if script.encoding else encodings_of(program, needs_marks=not has_ends)
    )
    as_given = replace(base, replaced=replaced)
    as_xy = replace(
        base,
        call=script.call or flipped(base.call),
        replaced=tuple((name, flipped(value)) for name, value in replaced),
    )
    for encoding, binding in product(encodings, dict.fromkeys([as_given, as_xy])):
        told_goal = "goal" in passed or encoding.goal is not None
        told_start = "start" in passed or encoding.start is not None
        yield replace(binding, encoding=encoding, corners=not (told_goal and told_start))
        if not (told_goal and told_start):
            yield replace(binding, encoding=encoding, corners=True, inset=True, square=False)


def _returns_visits(function: Function) -> bool:
    """Whether it hands back its visited cells and no route, as `visited` or `True, visited`."""
    returns = (node.value for node in ast.walk(function.node) if isinstance(node, ast.Return))
    return any(_NOT_A_ROUTE.fullmatch(ast.unparse(value)) for value in returns if value)


def _yields_events(function: Function) -> bool:
    yields = (node for node in ast.walk(function.node) if isinstance(node, ast.Yield))
    return any(called_names(node) & {"Push", "Pop", "Mark"} for node in yields)


def _score(binding: Binding, run: Run, program: Program) -> float:
    """How well a run shows that the solver understood the maze."""
    maze, route = run.maze, run.log.path
    if binding.encoding is None or (route and not first_fault(route, maze.replace(diagonal=True))):
        return _CONFIRMED
    popped = {event.cell for event in run.log.events if isinstance(event, Pop)}
    floor = sum(map(maze.is_open, run.cells))
    events = with_parents(run.log.events, infer_frontier(run.log.events))
    sources = {event.parent for event in events if isinstance(event, Push)}
    trespasses = sum(not maze.is_open(source) for source in sources if source)
    score = min(floor, 20) - min(10, 2 * trespasses) - 2 * (maze.start not in run.cells)
    if not run.reached or run.log.halt or not popped:
        return score + 10 * run.reached
    # Floor beyond the goal was reached only if the goal went unnoticed, or it floods on purpose.
    overshot = not binding.corners and BEYOND_PROBE_GOAL in run.cells
    silent = not re.search(r"\breturn [^N]", program.text)
    if not trespasses and not route and (not run.refused or silent) and not overshot:
        return _CONFIRMED
    return score + 20 + 10 * (not overshot) + 5 * (not run.refused) - 9 * binding.corners


def _moves_diagonally(run: Run) -> bool:
    steps = list(pairwise(run.log.path or []))
    current = None
    for event in run.log.events if not steps else ():
        if isinstance(event, Pop):
            current = event.cell
        elif isinstance(event, Push) and current and not run.log.path:
            steps.append((current, event.cell))
    slanted = sum(abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1 for a, b in steps)
    jumps = sum(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 1 for a, b in steps)
    return slanted > 0 and not jumps and (bool(run.log.path) or slanted > len(steps) / 6)
