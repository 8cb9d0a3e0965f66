"""A lesson: scenarios that the learner plays through in seat 0, with words for each step.

It keeps no state. The answers so far are played again, and lead to the step that is next.
"""

from dataclasses import dataclass
from typing import Final, TypedDict

from fudaba.core.contract.moves import IllegalMove
from fudaba.core.contract.referee import Layout
from fudaba.core.text.messages import Text, Translated, tr
from fudaba.core.text.problems import bad_input
from fudaba.play.messages import Snapshot
from fudaba.play.present import snapshot
from fudaba.play.record import Record, Setup

LEARNER: Final = 0

_NOT_YET = tr("The rules allow that too, but for now try “{label}”.")


@dataclass(frozen=True)
class Start:
    setup: Setup
    layouts: list[Layout]
    moves: list[str]


@dataclass(frozen=True)
class Step:
    """The learner makes one of `moves`, if there are any, and the opponent makes those of `then`.

    `wrong` has words for other legal moves, by their text or their verb. A `puzzle` does not
    point out its move until the learner has tried another.
    """

    say: Text
    start: Start | None
    moves: list[str]
    then: list[str]
    wrong: dict[str, Text]
    puzzle: bool


class LessonStep(TypedDict):
    """It `asks` for a move, or only to be read. `frames` lead here, and end with its own board."""

    number: int
    steps: int
    say: Translated
    asks: bool
    marked: str | None
    wrong: Translated | None
    new_scene: bool
    frames: list[Snapshot]


def teach(steps: list[Step], answers: list[str]) -> LessonStep:
    """The step that these answers lead to.

    Any answer passes a step without moves. At a wrong one the lesson stops, and `wrong` says why.
    Raises InputError.
    """
    if len(answers) >= len(steps):
        raise bad_input("The lesson has no such step")
    record, number, wrong = _begin(steps[0]), 0, None
    passing: list[Snapshot] = []
    for answer in answers:
        step, passing = steps[number], []
        if wrong := _objection(step, record, answer):
            break
        number += 1
        for place, move in enumerate(([answer] if step.moves else []) + step.then):
            if place and number == len(answers):
                passing.append(snapshot(record.setup, record.state, LEARNER))
            record.play(move)
        if steps[number].start:
            record = _begin(steps[number])
    step, legal = steps[number], _legal(steps[number], record)
    return {
        "number": number,
        "steps": len(steps),
        "say": step.say.to_json(),
        "asks": bool(step.moves),
        "marked": legal[0] if legal and (wrong or not step.puzzle) else None,
        "wrong": wrong.to_json() if wrong else None,
        "new_scene": step.start is not None,
        "frames": [*passing, snapshot(record.setup, record.state, LEARNER)],
    }


def _begin(step: Step) -> Record:
    if step.start is None:
        raise ValueError("a lesson's first step must name a scenario")
    record = Record(step.start.setup, b"lesson", layouts=step.start.layouts)
    for move in step.start.moves:
        record.play(move)
    return record


def _legal(step: Step, record: Record) -> list[str]:
    options = [option.text for option in record.state.options()]
    return [move for move in step.moves if move in options]


def _objection(step: Step, record: Record, answer: str) -> Text | None:
    legal = _legal(step, record)
    if not step.moves or answer in legal:
        return None
    try:
        record.state.copy().play(answer)
    except IllegalMove as error:
        return error.refusal.in_full()
    usual = _NOT_YET.fill(label=record.setup.referee.read_move(legal[0]).label())
    return step.wrong.get(answer) or step.wrong.get(answer.partition(" ")[0], usual)
