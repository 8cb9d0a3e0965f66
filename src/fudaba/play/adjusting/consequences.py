"""All that a take-back or an adjustment would do, in words for the one who must agree to it.

They name no card that the viewer does not know, and rest on nothing else that is hidden.
"""

from collections import Counter

from fudaba.core.contract.events import EVERYONE, SPECTATOR, Event, seen_by
from fudaba.core.contract.game import Game
from fudaba.core.contract.narrate import narrate, shows_a_card
from fudaba.core.contract.state import State, position_of
from fudaba.core.effects.position import EffectPosition
from fudaba.core.text.messages import Text, count_cards, join, tr
from fudaba.play.adjusting import adjust
from fudaba.play.entries import ADJUST, MOVE, Entry
from fudaba.play.record import Record, events_of

_AND = tr(" and ", context="list")
_UNDOES = tr("It undoes {what}.")
_UNDONE = {
    MOVE: tr("{n} of {whose} moves"),
    ADJUST: tr("{n} of {whose} adjustments"),
}
_DECK = tr("That takes {whose} deck from {before} to {count}.")
_SHOWN = tr("Both players will see {count} that was hidden.")
_SHOWN_MANY = tr("Both players will see {count} that were hidden.")
_SHUFFLED = tr("The deck is shuffled too.")
_ENDS = tr("This ends the game, for good: {how}")


def take_back_undoes(record: Record, seat: int, names: list[Text]) -> Text:
    """Whose moves and adjustments, and how many."""
    counts = Counter(record.undone_by(seat))
    parts = [
        words.fill(n=counts[player, kind], whose=adjust.possessive(names[player]))
        for player in (seat, 1 - seat)
        for kind, words in _UNDONE.items()
        if counts[player, kind]
    ]
    return _UNDOES.fill(what=join(parts, _AND.en, _AND.ja))


def lines_taken_back(
    record: Record, seat: int, viewer: int | None, names: list[Text]
) -> list[Text]:
    """Those that would leave the viewer's log."""
    lost = seen_by(record.events_undone_by(seat), SPECTATOR if viewer is None else viewer)
    return [narrate(record.setup.game, event, names) for event in lost]


def side_effects(game: Game, state: State, entry: Entry, names: list[Text]) -> list[Text]:
    """What a checked adjustment would do besides `adjust.describe`, short of an ending."""
    (after, events), asked = _try(game, state, entry), entry[ADJUST]
    told = []
    before, left = (_deck_size(it, asked["player"]) for it in (state, after))
    if left != before:
        whose = adjust.possessive(names[asked["player"]])
        told.append(_DECK.fill(count=count_cards(left), before=before, whose=whose))
    public = [it for it in events if it.audience == EVERYONE]
    if shown := sum(len(it.cards) for it in public if shows_a_card(game, it)):
        told.append((_SHOWN if shown == 1 else _SHOWN_MANY).fill(count=count_cards(shown)))
    if asked["do"] != "shuffle" and any(it.kind == "shuffle" for it in public):
        told.append(_SHUFFLED)
    return told


def ending(game: Game, state: State, entry: Entry, names: list[Text]) -> Text | None:
    """The warning, if a checked adjustment would end the game."""
    after, events = _try(game, state, entry)
    return _ENDS.fill(how=narrate(game, events[-1], names)) if after.result else None


def ends_the_game(game: Game, state: State, entry: Entry) -> bool:
    return _try(game, state, entry)[0].result is not None


def _try(game: Game, state: State, entry: Entry) -> tuple[State, list[Event]]:
    told, after = len(events_of(state)), state.copy()
    adjust.make(game, after, entry)
    return after, events_of(after)[told:]


def _deck_size(state: State, seat: int) -> int:
    position = position_of(state)
    assert isinstance(position, EffectPosition)
    return len(position.piles(seat).deck)
