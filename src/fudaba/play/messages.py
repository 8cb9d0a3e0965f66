"""What a page is sent of a game. Cards are named by reference, and their faces go beside."""

from typing import Any, TypedDict

from fudaba.core.text.messages import Translated


class Face(TypedDict):
    """What every card shows. Each game adds its own values."""

    reference: str
    number: str
    name: Translated
    text: str
    text_only: bool
    image: str
    invented: bool


class MoveOption(TypedDict):
    move: str
    card: str | None
    label: Translated


class RuleRefusal(TypedDict):
    rule: str
    text: Translated


class Touch(MoveOption):
    """What touching a card would do, or why it cannot."""

    refusal: RuleRefusal | None


class GameEvent(TypedDict):
    kind: str
    seat: int | None
    cards: list[str]
    number: int
    word: str
    text: Translated


class GameResult(TypedDict):
    winner: int | None
    reason: str
    rule: str
    text: Translated


class EffectQuestion(TypedDict):
    """What a card's effect is asking, and how many cards are still to be picked for it."""

    card: str
    text: Translated | None
    picks: int


class SeatView(TypedDict):
    """All that a seat may know, or with no `seat` a spectator. `board` is the game's own."""

    seat: int | None
    to_move: int | None
    result: GameResult | None
    question: EffectQuestion | None
    options: list[MoveOption]
    touches: dict[str, list[Touch]]
    board: Any
    first_event: int
    events: list[GameEvent]


class Snapshot(TypedDict):
    """A view with the faces of all the cards that it names."""

    view: SeatView
    faces: dict[str, Face]
