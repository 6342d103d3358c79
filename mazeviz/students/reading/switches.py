"""Switches: what one search consults to be any of several, as `mode` in `if mode == "dfs"`."""

import ast
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mazeviz.students.reading.names import Topic, claims_of
from mazeviz.students.reading.program import Function, Program, assignments, called_names, name_of

_NORMALISERS = ("lower", "upper", "strip")


class Setting(NamedTuple):
    """A value to be read in place of a switch."""

    name: str
    value: str  # as source text
    sites: frozenset[int]
    claims: frozenset[str] = frozenset()  # the searches that the program's word for it names

    def bears_on(self, program: Program, search: Function | None) -> bool:
        reached = set(program.reached_from(search))
        return any(program.nodes[site] in reached for site in self.sites)


class _Test(NamedTuple):
    subject: ast.expr
    options: list[ast.expr]
    arms: list[ast.AST]  # the code that it chooses between


class Switches:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._reads: dict[str, list[int]] = {}
        patterns = (each for each in program.nodes if isinstance(each, ast.pattern))
        in_patterns = {inner for each in patterns for inner in ast.walk(each)}  # cannot be wrapped
        for number, node in enumerate(program.nodes):
            if isinstance(getattr(node, "ctx", None), ast.Load) and node not in in_patterns:
                self._reads.setdefault(name_of(node), []).append(number)
        self._settings = [*self._of_variables(), *self._of_classes(), *self._of_namesakes()]
        self.sites = {site for each in self._settings for site in each.sites}

    def settings_for(self, expect: str | None) -> list[Setting]:
        """The one that the program names so, or else each that may turn out to be that search."""
        named = [each for each in self._settings if expect in each.claims]
        if not named:
            return [each for each in self._settings if not each.claims]
        plainest = min(named, key=lambda each: len(each.value))  # "dfs", and not "iddfs"
        # The word may be passed along under several names.
        sites = (site for each in named if each.value == plainest.value for site in each.sites)
        return [plainest._replace(sites=frozenset(sites))]

    def value_of(self, name: str, expect: str | None) -> str | None:
        """For a parameter, if it is a switch."""
        own = [each for each in self._settings if each.name == name]
        fitting = sorted((each.value for each in own if expect in each.claims), key=len)
        return next(iter([*fitting, *(each.value for each in own)]), None)

    def _of_variables(self) -> Iterator[Setting]:
        tests: dict[str, list[_Test]] = {}
        for node in self._program.nodes:
            test = self._test(node)
            if test and self._is_steady(test.subject):
                tests.setdefault(name_of(test.subject), []).append(test)
        for name, own in tests.items():
            options = [option for test in own for option in test.options]
            values = list(
                dict.fromkeys(each for one in options for each in self._with_its_kin(one))
            )
            arms = [arm for test in own for arm in test.arms]
            if any(map(claims_of, values)) or (len(values) < 6 and _handle_a_frontier(arms)):
                sites = self._reads_of(name)
                yield from (
                    Setting(name, each, sites, frozenset(claims_of(each))) for each in values
                )
                is_text = isinstance(self._program.literal(options[0]), str)
                yield Setting(name, "''" if is_text else "None", sites)  # for the `else`

    def _with_its_kin(self, option: ast.expr) -> list[str]:
        """The member of an Enum that is left to the `else` is an option too."""
        owner = self._program.classes.get(name_of(getattr(option, "value", option)))
        members = (name for each in (owner.body if owner else ()) for name, _ in assignments(each))
        return [ast.unparse(option), *(f"{owner.name}.{name}" for name in members if owner)]

    def _test(self, node: ast.AST) -> _Test | None:
        match node:
            case ast.If(test) | ast.IfExp(test):
                arms = [each for each in ast.iter_child_nodes(node) if each is not test]
                return self._condition(test, arms)
            case ast.Match(subject, cases):
                patterns = (each for case in cases for each in ast.walk(case.pattern))
                values = (each.value for each in patterns if hasattr(each, "value"))
                options = [v if isinstance(v, ast.expr) else ast.Constant(v) for v in values]
                return _Test(_bare(subject), options, list(cases)) if options else None
            case ast.Subscript(table, key):
                held = self._program.first_values.get(name_of(table)) if name_of(table) else table
                if isinstance(held, ast.Dict) and held.keys and all(held.keys):
                    calls: list[ast.AST] = [ast.Call(each, [], []) for each in held.values]
                    return _Test(_bare(key), list(filter(None, held.keys)), calls)
        return None

    def _condition(self, test: ast.expr, arms: list[ast.AST]) -> _Test | None:
        match test:
            case ast.BoolOp(ast.Or(), parts):
                found = list(filter(None, (self._condition(each, arms) for each in parts)))
                options = [option for each in found for option in each.options]
                return _Test(found[0].subject, options, arms) if found else None
            case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.Is() | ast.In()], [right]):
                options = getattr(right, "elts", [right])
                if options and all(self._program.literal(each) is not None for each in options):
                    return _Test(_bare(left), options, arms)
            case ast.Name() | ast.Attribute() if self._is_a_flag(name_of(test)):
                return _Test(test, [ast.Constant(True), ast.Constant(False)], arms)
        return None

    def _is_a_flag(self, name: str) -> bool:
        """A container is tested too, but then it is also taken from."""
        holders = (self._program.parent[self._program.nodes[at]] for at in self._reads_of(name))
        return not any(isinstance(each, ast.Attribute | ast.Subscript) for each in holders)

    def _is_steady(self, subject: ast.expr) -> bool:
        """Whether it is a variable that keeps its value while the loop around it runs."""
        around = self._program.ancestors(subject)
        loop = next((each for each in around if isinstance(each, ast.While)), None)
        inside = ast.walk(loop) if loop else ()
        stored = {name_of(n) for n in inside if isinstance(getattr(n, "ctx", None), ast.Store)}
        names = set(map(name_of, ast.walk(subject))) - {""}
        return bool(name_of(subject)) and stored.isdisjoint(names)

    def _reads_of(self, name: str) -> frozenset[int]:
        return frozenset(self._reads.get(name, ()))

    def _of_classes(self) -> Iterator[Setting]:
        """As in `solve(maze, Stack())`, where the file has a `Queue` too."""
        frontiers = list(filter(Topic.FRONTIER.fits, self._program.classes_in_reach))
        for name in frontiers:
            reads = self._reads_of(name.rpartition(".")[2])
            sites = frozenset(at for at in reads if self._is_handed_on(self._program.nodes[at]))
            others = (each for each in frontiers if each != name and sites)
            yield from (Setting(name, each, sites) for each in others)

    def _of_namesakes(self) -> Iterator[Setting]:
        """As in `Dfs().solve()` or `solve(maze, dfs)`, where there is a `Bfs` or a `bfs` too."""
        program = self._program
        made = (name for name, value in program.first_values.items() if _makes_a_function(value))
        # Fellows have something in common: a base class, their parameters, or how they were made.
        functions = {
            each.name: {str(each.parameters)} for each in program.functions if not each.owner
        }
        functions |= {name: {"made"} for name in made}
        classes = {
            name: set(map(name_of, node.bases)) & program.classes.keys()
            for name, node in program.classes.items()
        }
        for traits in (classes, functions):
            names = [each for each in traits if not Topic.NO_SEARCH.fits(each)]
            for name in filter(claims_of, names):
                fellows = (each for each in names if claims_of(each) or traits[each] & traits[name])
                others = [each for each in fellows if claims_of(each) != claims_of(name)]
                reads = (at for each in others for at in self._reads_of(each))
                sites = frozenset(at for at in reads if self._is_in_the_demo(program.nodes[at]))
                if sites:
                    first = name_of(program.nodes[min(sites)])
                    yield Setting(first, name, sites, frozenset(claims_of(name)))

    def _is_in_the_demo(self, node: ast.AST) -> bool:
        around = list(self._program.ancestors(node))
        functions = (each.name for each in around if isinstance(each, ast.FunctionDef))
        is_in_a_class = any(isinstance(each, ast.ClassDef) for each in around)
        return not is_in_a_class and not any(map(Topic.SEARCH.fits, functions))

    def _is_handed_on(self, node: ast.AST) -> bool:
        """A search that makes its own frontier has made its choice, and answers for it."""
        holder = self._program.parent[node]
        if getattr(holder, "func", None) is not node:
            return isinstance(holder, ast.Call | ast.keyword | ast.arguments | ast.Assign)
        return isinstance(self._program.parent[holder], ast.Call | ast.keyword)


@cache
def switches_of(program: Program) -> Switches:
    return Switches(program)


def _makes_a_function(value: ast.expr) -> bool:
    return isinstance(value, ast.Lambda) or name_of(getattr(value, "func", value)) == "partial"


def _bare(subject: ast.expr) -> ast.expr:
    match subject:
        case ast.Call(ast.Attribute(inner, method), []) if method in _NORMALISERS:
            return _bare(inner)
    return subject


def _handle_a_frontier(arms: list[ast.AST]) -> bool:
    """Whether two or more of them call something, and one makes or takes from a frontier."""
    calls = [" ".join(called) for called in map(called_names, arms) if called]
    return len(calls) > 1 and any(map(Topic.FRONTIER.fits, calls))
