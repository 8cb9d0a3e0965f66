"""The adjustments that a player may ask for. It rests only on what that player knows."""

import functools
from typing import TypedDict

from fudaba.core.contract.adjusting import Number
from fudaba.core.contract.game import Game
from fudaba.core.contract.narrate import word_for
from fudaba.core.contract.state import State
from fudaba.core.text.messages import Text, Translated, tr
from fudaba.play.adjusting import moving
from fudaba.play.adjusting.adjust import FROM_THE_TOP, adjustable, most_cards

_FACE_DOWN = tr("Hidden card {n}")
_NAMED = Text("{place}: {name}", "{place}: {name}")


class Labelled(TypedDict):
    key: str
    label: Translated


class CardChoice(TypedDict):
    """`card` is None where the asker cannot tell which it is."""

    at: int
    card: str | None
    label: Translated


class CardSource(Labelled):
    cards: list[CardChoice]
    targets: list[Labelled]


class AdjustableNumber(Labelled):
    low: int
    high: int
    step: int
    lasts: list[Labelled]


class PlayerAdjustments(TypedDict):
    """What may be done to one player. `draw` and `look` are the most cards."""

    sources: list[CardSource]
    draw: int
    look: int
    numbers: list[AdjustableNumber]


def menu(game: Game, state: State, asker: int) -> list[PlayerAdjustments]:
    """For each player, all that the asker may ask for. Raises IllegalMove."""
    adjuster, position = adjustable(game, state)

    def labelled(key: str, word: str = "") -> Labelled:
        return {"key": key, "label": word_for(game, word or key).to_json()}

    def number(it: Number) -> AdjustableNumber:
        lasts = [labelled(key, adjuster.duration(position, key)) for key in it.durations]
        return {**labelled(it.key), "low": it.low, "high": it.high, "step": it.step, "lasts": lasts}

    def offers(seat: int) -> PlayerAdjustments:
        own, most = seat == asker, most_cards(adjuster, position, seat)
        return {
            "sources": [
                {
                    **labelled(source),
                    "cards": _choices(source, cards, own=own),
                    "targets": [*map(labelled, moving.targets(adjuster, position, seat, source))],
                }
                for source, cards in moving.sources(adjuster, position, seat, own=own).items()
                if cards
            ],
            "draw": most["draw"],
            "look": most["look"] if own else 0,
            "numbers": [number(it) for it in adjuster.numbers(position, seat)],
        }

    return [offers(0), offers(1)]


def _choices(source: str, cards: list[moving.PlacedCard], *, own: bool) -> list[CardChoice]:
    """Only in a deck does it matter which of two copies is taken."""
    choices: dict[int | tuple[str, str], CardChoice] = {}
    in_deck = source == moving.DECK
    for at, placed in enumerate(cards):
        if card := placed.seen(by_owner=own):
            label = _NAMED.fill(place=_place(at), name=card.name) if in_deck else card.name
            choice: CardChoice = {"at": at, "card": card.reference, "label": label.to_json()}
            choices.setdefault((label.en, card.reference), choice)
        else:
            choices[at] = {"at": at, "card": None, "label": _unseen(at, in_deck=in_deck).copy()}
    return list(choices.values())


@functools.cache
def _unseen(at: int, *, in_deck: bool) -> Translated:
    return (_place(at) if in_deck else _FACE_DOWN.fill(n=at + 1)).to_json()


@functools.cache
def _place(at: int) -> Text:
    place = FROM_THE_TOP.fill(n=at + 1)
    return Text(place.en.capitalize(), place.ja)
