"""A seat's view as JSON, with the words and reasons that let a page hold no rules."""

from typing import Any, cast

from fudaba.core.cards.card import Card
from fudaba.core.contract.events import Event
from fudaba.core.contract.game import Game
from fudaba.core.contract.moves import Move, Refusal, Result
from fudaba.core.contract.narrate import ending_of, narrate, seat_names, why_it_ended
from fudaba.core.contract.state import GAME_OVER, State, position_of
from fudaba.core.text.messages import Text, tr
from fudaba.play.messages import (
    EffectQuestion,
    Face,
    GameEvent,
    GameResult,
    MoveOption,
    RuleRefusal,
    SeatView,
    Snapshot,
    Touch,
)
from fudaba.play.record import Setup

NOT_YOUR_MOVE = Refusal("", tr("It is not your move"))


def present(
    setup: Setup,
    state: State,
    seat: int | None,
    first_event: int = 0,
    names: list[Text] | None = None,
) -> SeatView:
    """All that the seat may know. A page that has the earlier events can skip them."""
    view, names = state.view(seat), names or seat_names(seat)
    return {
        "seat": seat,
        "to_move": view.to_move,
        "result": _ending(setup, view.result, names) if view.result else None,
        "question": cast("EffectQuestion | None", view.question),
        "options": [_move(move) for move in view.options()],
        "touches": {} if seat is None else _touches(setup, state, seat),
        "board": view.board(),
        "first_event": first_event,
        "events": present_events(setup.game, view.told[first_event:], names),
    }


def snapshot(setup: Setup, state: State, seat: int) -> Snapshot:
    view = present(setup, state, seat)
    return {"view": view, "faces": faces_in(setup, view, set())}


def present_events(game: Game, events: list[Event], names: list[Text]) -> list[GameEvent]:
    return [
        cast("GameEvent", {**it.to_json(), "text": narrate(game, it, names).to_json()})
        for it in events
    ]


def present_refusal(refusal: Refusal) -> RuleRefusal:
    return {"rule": refusal.rule, "text": refusal.text.to_json()}


def face_of(card: Card) -> Face:
    return cast("Face", card.face())


def _ending(setup: Setup, result: Result, names: list[Text]) -> GameResult:
    return {
        "winner": result.winner,
        "reason": result.reason,
        "rule": ending_of(setup.game, result).rule,
        "text": why_it_ended(setup.game, result, names).to_json(),
    }


def _move(move: Move) -> MoveOption:
    card = move.card.reference if move.card else None
    return {"move": str(move), "card": card, "label": move.label().to_json()}


def _touches(setup: Setup, state: State, seat: int) -> dict[str, list[Touch]]:
    position = position_of(state)

    def touch(move: Move) -> Touch:
        refusal: Refusal | None = GAME_OVER if state.result else NOT_YOUR_MOVE
        if state.to_move == seat:
            refusal = setup.referee.refusal(position, move)
        return {**_move(move), "refusal": present_refusal(refusal) if refusal else None}

    zones = setup.referee.touches(position, seat)
    return {zone: [touch(move) for move in moves] for zone, moves in zones.items()}


def faces_in(setup: Setup, presented: object, known: set[str]) -> dict[str, Face]:
    """The faces of the cards that a presented view names, other than those already known.

    They are found in the view itself, so that a face can never give away a hidden card.
    """
    named: set[str] = set()
    _gather(presented, named)
    cards = [setup.referee.card_in_use(reference) for reference in sorted(named - known)]
    return {card.reference: face_of(card) for card in cards if card is not None}


def _gather(value: Any, strings: set[str]) -> None:
    """Every string but sentences. It runs for each update, so it avoids calls where it can."""
    if type(value) is dict:
        if "en" in value:
            return
        value = value.values()
    for item in value:
        kind = type(item)
        if kind is str:
            strings.add(item)
        elif (kind is list or kind is dict) and item:
            _gather(item, strings)
