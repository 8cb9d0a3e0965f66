"""A card set's saved decks and starters, and the versions by which a change to one is noticed."""

import hashlib
from pathlib import Path

from fudaba.app.decks.messages import DeckListing, ListedDeck, PoolSource
from fudaba.app.decks.pool import CardPool, pool_for
from fudaba.formats.disk import read_bytes
from fudaba.games import find_game
from fudaba.storage.decks.saved import DECK_MEGABYTES, deck_file, saved_decks, set_of
from fudaba.storage.lookup import named_deck, starter_decks
from fudaba.storage.sets.cardsets import all_sets, sets_folder


def list_decks(source: PoolSource, data: Path) -> DeckListing:
    """The built-in set stands in for one that is gone. Raises InputError."""
    game = find_game(source.game)
    opened, damaged = all_sets(game, data)
    sets = {it.id: it.name for it in opened if not it.deleted}
    card_set = source.card_set if source.card_set in sets else ""
    pool, built_in = (pool_for(source.game, it, source.rules, data) for it in (card_set, ""))
    homes = {name: set_of(path) for name, path in saved_decks(game, data).items()}
    files = {path.stem for path in sets_folder(game, data).glob("*.json")}
    not_gone = {"", *sets, *(files - {it.id for it in opened})}

    # Reading a starter against a large set that lacks all its cards would be slow, and in vain.
    stand_ins = {card.name.en for card in built_in.builder.cards}
    related = any(card.name.en in stand_ins for card in pool.builder.cards)
    starters = [_describe(pool, name, data) for name in starter_decks(game) if related]
    return {
        "card_set": card_set,
        "sets": [{"id": key, "name": name} for key, name in sets.items()],
        "starters": [it for it in starters if it["readable"]],
        "saved": [_describe(pool, name, data) for name, home in homes.items() if home == card_set],
        "strays": [
            {"id": name, "version": version_of(pool, name, data)}
            for name, home in homes.items()
            if home not in not_gone
        ],
        "problems": [it.in_full().to_json() for error in damaged for it in error.problems],
    }


def _describe(pool: CardPool, name: str, data: Path) -> ListedDeck:
    found = named_deck(pool.setup, name, data)
    deck = pool.keys.opened(found)
    return {
        "id": name,
        "name": found.deck.name.to_json(),
        "cards": sum(map(len, deck.sections.values())),
        "absent": sum(line.copies for line in found.absent.values()),
        "version": pool.keys.version(deck),
        "readable": not found.problems,
        "legal": not found.problems and not pool.setup.referee.deck_problems(found.deck),
    }


def version_of(pool: CardPool, name: str, data: Path) -> str:
    """Raises InputError."""
    path = deck_file(pool.setup.game, data, name)
    if set_of(path) == pool.keys.known.card_set:
        return pool.keys.version(pool.keys.opened(named_deck(pool.setup, name, data)))
    return hashlib.sha256(read_bytes(path, DECK_MEGABYTES)).hexdigest()
