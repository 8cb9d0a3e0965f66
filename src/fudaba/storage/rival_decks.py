"""Each rival's deck: its own list where that fits the cards, or else one that it builds."""

import functools

from fudaba.bots import RIVALS
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.game_data.built_in import built_in
from fudaba.play.record import Setup
from fudaba.play.rival_drafts import RivalDrafts
from fudaba.storage.decks.reading import StoredDeck, read_stored_deck, unread_deck

_NAME = tr("Rival {n}'s deck")
_BUILT = tr("The rival built this deck from this card set")
_FITTED = tr("This rival's deck was adjusted to fit the rule options")

_drafts = functools.lru_cache(2)(RivalDrafts)


def rival_deck(setup: Setup, rival: int) -> StoredDeck:
    """The rival counts from 1. It has problems if the set cannot make a deck."""
    return _listed(setup, RIVALS[rival - 1]) or _built(setup, rival)


def _listed(setup: Setup, name: str) -> StoredDeck | None:
    path = built_in(setup.game) / "decks" / f"{name}.txt"
    if not path.exists():
        return None
    found = read_stored_deck(setup, path.read_text("utf-8"), name, None)
    if found.problems:
        return None
    fitted = setup.referee.fit(found.deck)
    if fitted.sections != found.deck.sections:
        found.deck = fitted
        found.warnings.append(Problem(_FITTED))
    return None if setup.referee.deck_problems(fitted) else found


def _built(setup: Setup, rival: int) -> StoredDeck:
    try:
        drafted = _drafts(setup).deck(rival)
    except InputError as error:
        return unread_deck(setup, RIVALS[rival - 1], error.problems)
    sections = {name: cards.copy() for name, cards in drafted.sections.items()}
    return StoredDeck(Deck(_NAME.fill(n=rival), sections), warnings=[Problem(_BUILT)])
