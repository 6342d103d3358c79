"""A student's answers to one quiz, and the file in which they are handed in."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, get_args

from mazeviz.model.cells import Cell
from mazeviz.model.events import event_name
from mazeviz.teaching.quiz import Mistake, Question
from mazeviz.wording import InputError

SUFFIX = ".quiz.json"
_FORMAT, _VERSION = "mazeviz-quiz", 1
T = TypeVar("T")


class Answer(NamedTuple):
    step: int
    event: str
    expected: Cell
    given: Cell | None  # the first; None if the student asked to be shown
    mistake: Mistake | None

    @classmethod
    def to(cls, question: Question, given: Cell | None) -> "Answer":
        event, mistake = question.event, question.mistake(given) if given else None
        return cls(question.step, event_name(event), event.cell, given, mistake)

    @property
    def is_right(self) -> bool:
        return self.given == self.expected


@dataclass
class Score:
    from_step: int = 0
    total: int | None = None  # questions from that step on; None until the search is recorded
    answers: list[Answer] = field(default_factory=list)

    @property
    def asked(self) -> int:
        return len(self.answers)

    @property
    def right(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    @property
    def shown(self) -> int:
        return sum(answer.given is None for answer in self.answers)

    @property
    def mistakes(self) -> Counter[Mistake]:
        return Counter(answer.mistake for answer in self.answers if answer.mistake)

    @property
    def is_finished(self) -> bool:
        return self.asked == self.total


class Result(NamedTuple):
    name: str
    title: str
    maze: str  # in our own format, with the options that it was searched under
    search: str
    score: Score

    def as_bytes(self) -> bytes:
        score = self.score
        saved = {"format": _FORMAT, "version": _VERSION, **self._asdict()}
        del saved["score"]
        saved |= {"from_step": score.from_step, "total": score.total, "finished": score.is_finished}
        saved["questions"] = [answer._asdict() for answer in score.answers]
        return json.dumps(saved, ensure_ascii=False, indent=1).encode("utf-8", "replace")


def read_result(data: bytes) -> Result:
    try:
        saved = json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError("result.damaged").at(error.lineno, error.colno) from None
    except (ValueError, RecursionError):
        raise InputError("result.damaged") from None
    if not isinstance(saved, dict) or saved.get("format") != _FORMAT:
        raise InputError("result.not-one")
    if _field(saved, "version", int) > _VERSION:
        raise InputError("result.newer", version=saved["version"])
    total = None if saved.get("total", 0) is None else _field(saved, "total", int)
    answers = list(map(_answer, _field(saved, "questions", list)))
    if total is not None and total < len(answers):
        raise InputError("result.field", name="total")
    name, title, maze, search = (_field(saved, each, str) for each in Result._fields[:-1])
    return Result(name, title, maze, search, Score(_field(saved, "from_step", int), total, answers))


def _answer(saved: Any) -> Answer:
    step, event = _field(saved, "step", int), _field(saved, "event", str)
    given = None if saved.get("given", 0) is None else _cell(saved, "given")
    if saved.get("mistake") not in (None, *get_args(Mistake)):
        raise InputError("result.field", name="mistake")
    return Answer(step, event, _cell(saved, "expected"), given, saved.get("mistake"))


def _cell(saved: Any, name: str) -> Cell:
    match _field(saved, name, list):
        case [int(row), int(col)]:
            return row, col
    raise InputError("result.field", name=name)


def _field(saved: Any, name: str, kind: type[T]) -> T:
    if not isinstance(saved, dict) or not isinstance(value := saved.get(name), kind):
        raise InputError("result.field", name=name)
    return value
