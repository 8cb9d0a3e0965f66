"""A shuffle that neither player can steer: the host commits itself before the guest's share."""

import hashlib
import json
from collections.abc import Sequence

from fudaba.app.tables.seating import ChosenDeck
from fudaba.app.tables.table_cards import TableCards
from fudaba.play.record import Record

_SEED_BYTES = 16


def commitment(cards: TableCards, decks: Sequence[ChosenDeck], host_chance: str) -> str:
    """Each list keeps its order, since another order would be dealt differently."""
    game, lists = cards.setup.game, [deck.sections for deck in decks]
    agreed = [host_chance, game.name, game.rules_version, cards.digest, cards.rules, lists]
    return hashlib.sha256(json.dumps(agreed, sort_keys=True).encode()).hexdigest()


def deal(
    cards: TableCards, decks: Sequence[ChosenDeck], host_chance: str, guest_chance: str
) -> Record:
    """Raises InputError."""
    seed = hashlib.sha256(bytes.fromhex(host_chance + guest_chance)).digest()[:_SEED_BYTES]
    return Record(cards.setup, seed, [deck.deck() for deck in decks])
