"""What an import asks at a terminal."""

import sys
from collections.abc import Callable
from dataclasses import replace

from fudaba.cli.output.terminal import printable, say
from fudaba.core.text.folding import fold
from fudaba.core.text.messages import Text, same, tr
from fudaba.storage.sets.consequences import outline_of
from fudaba.storage.sets.imports import Choices, Plan
from fudaba.storage.sets.matching import NEW, Question

_YES = ["y", "yes", "はい"]
_WHICH = tr("Which card is row {row}? {card}")
_NEW = tr("a new card")
_NUMBER = tr("Type a number, or Enter to stop: ")


def _reply(prompt: Text) -> str:
    try:
        return fold(input(printable(prompt))) if sys.stdin.isatty() else ""
    except EOFError:
        return ""


def agrees(question: Text) -> bool:
    return _reply(question) in _YES


def settled(planning: Callable[[Choices], Plan], choices: Choices) -> Plan:
    """The plan once its questions are answered, or as far as they are."""
    while True:
        plan = planning(choices)
        question = next((it for it in plan.questions if it.answer is None), None)
        if plan.problems or question is None or (answer := _which_card(plan, question)) is None:
            return plan
        choices = replace(choices, answers={**choices.answers, question.row: answer})


def _which_card(plan: Plan, question: Question) -> str | None:
    if not sys.stdin.isatty():
        return None
    game, answers = plan.before.game, [*question.candidates, NEW]
    options = {str(place): answer for place, answer in enumerate(answers, 1)}
    say(_WHICH.fill(row=question.row, card=outline_of(game, question.cells)))
    for key, answer in options.items():
        card = outline_of(game, plan.before.cards[answer]) if answer else _NEW
        say(same("  {key}) {card}").fill(key=key, card=card))
    while reply := _reply(_NUMBER):
        if reply in options:
            return options[reply]
    return None
