"""Moves, the reasons for refusing one, and how a game ended."""

from typing import TypeVar

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards.card import Card, Json
from fudaba.core.contract.pickling import made_and_filled
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import with_rule

T = TypeVar("T")  # where Move would only cost a type check for each option


@mypyc_attr(serializable=True)
class Verb:
    """A kind of move. `takes` is "card", "number" or "", and `label` may use `{card}` or `{n}`."""

    def __init__(self, code: int, word: str, takes: str, label: Text) -> None:
        self.code = code
        self.word = word
        self.takes = takes
        self.label = label


class Move:
    """One decision. `str(move)` is its text, and moves with the same text are equal."""

    def __init__(
        self, verb: Verb, card: Card | None = None, number: int = 0, words: Text | None = None
    ) -> None:
        self.verb = verb
        self._words = words
        self.code: i64 = verb.code
        self.card = card
        self.number: i64 = number
        # Moves with different bits are quickly seen to differ.
        self.bit: i64 = 1 if card is None else 1 << int(card.serial) % 61
        if card is not None:
            self.text = f"{verb.word} {card.reference}"
        elif verb.takes == "number":
            self.text = f"{verb.word} {number}"
        else:
            self.text = verb.word

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, self.verb)

    def label(self) -> Text:
        card = "" if self.card is None else self.card.name
        return self._words or self.verb.label.fill(card=card, n=self.number)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


def offer(options: list[T], move: T) -> None:
    """Copies of a card make one option."""
    for option in options:
        if option is move:
            return
    options.append(move)


@mypyc_attr(serializable=True)
class Refusal:
    """Why a move cannot be made, and the rule or the rulebook's note that says so, if any."""

    def __init__(self, rule: str, text: Text) -> None:
        self.rule = rule
        self.text = text

    def in_full(self) -> Text:
        return with_rule(self.text, self.rule if self.rule[-1:].isdigit() else "")

    def to_json(self) -> Json:
        return {"rule": self.rule, "text": self.text.to_json()}


@mypyc_attr(native_class=False)
class IllegalMove(ValueError):  # noqa: N818 - the name is fixed
    """The move was refused and nothing changed. The message says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.refusal.in_full().en


@mypyc_attr(serializable=True)
class Result:
    """`winner` is 0, 1, or None for a draw. `reason` is a short fixed word."""

    def __init__(self, winner: int | None, reason: str) -> None:
        self.winner = winner
        self.reason = reason

    def to_json(self) -> Json:
        return {"winner": self.winner, "reason": self.reason}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash((self.winner, self.reason))

    def __repr__(self) -> str:
        return f"Result(winner={self.winner}, reason={self.reason!r})"
