"""A card set with rule options, made ready once for all the tables that use it."""

import asyncio
import collections
import functools
import hashlib
import json
import weakref
from collections.abc import Mapping

from fudaba.app.decks.pool import CardPool
from fudaba.app.games.offers import DeckOnOffer
from fudaba.app.ports import Ports
from fudaba.core.cards.card import TEXT_ONLY
from fudaba.core.cards.columns import Row
from fudaba.core.contract.options import setting_text
from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from fudaba.storage.decks.lines import KnownCards
from fudaba.storage.games import queries
from fudaba.storage.lookup import named_deck, starter_decks
from fudaba.storage.sets.cardsets import SourcedSetup
from fudaba.storage.sets.identities import KEY

_KEPT = 4  # with no table at them


class TableCards:
    """`digest` is the hash of `stored`, the cards as the database holds them."""

    def __init__(self, game: str, cards: str, rules: Mapping[str, str]) -> None:
        title = find_game(game)
        stored = json.loads(cards)
        identities = [row.pop(KEY, "") for row in stored]
        sheet = read_stored_rows(title, stored)
        rows = sheet.playable_rows("cards")
        # The host's decks follow their set, which may have been renumbered since the invitation.
        readings = zip(identities, sheet.readings.values(), strict=False)
        known = {identity: reading.cells for identity, reading in readings if identity}
        self.stored = cards
        self.digest = _hash(cards)
        self.setup = SourcedSetup(title, title.referee(rows, rules), None, built_in(title), known)
        self.rules = rules_of(self.setup)
        self.count, self.text_only = len(rows), sum(TEXT_ONLY in row for row in rows)

    @functools.cached_property
    def builder(self) -> CardPool:
        return CardPool(self.setup, None)

    @functools.cached_property
    def starters(self) -> list[DeckOnOffer]:
        """Those that the set has the cards for. It is slow the first time."""
        lists = {it: named_deck(self.setup, it, None) for it in starter_decks(self.setup.game)}
        return [
            {"id": name, "name": found.deck.name.to_json(), "about": found.about.to_json()}
            for name, found in lists.items()
            if not found.problems
        ]


def rules_of(setup: Setup) -> dict[str, str]:
    return {name: setting_text(setting) for name, setting in setup.referee.settings.items()}


def stored_rows(cards: str) -> list[Row]:
    """For a saved game, which has no use for identities."""
    return [{name: row[name] for name in row if name != KEY} for row in json.loads(cards)]


def _hash(cards: str) -> str:
    return hashlib.sha256(cards.encode()).hexdigest()


@functools.lru_cache(_KEPT)
def _as_stored(setup: Setup) -> tuple[str, str]:
    """Without the owner's own columns, such as prices, since a guest may download the game."""
    known = {TEXT_ONLY, *(column.name for column in setup.game.columns)}
    rows = [{key: it.row[key] for key in it.row if key in known} for it in setup.referee.cards]
    identity_of = KnownCards.of(setup).identity_of
    for row, card in zip(rows, setup.referee.cards, strict=True):
        if identity := identity_of(card.number):
            row[KEY] = identity
    cards = queries.to_text(rows)
    return _hash(cards), cards


class TableCardsCache:
    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._known: weakref.WeakValueDictionary[object, TableCards] = weakref.WeakValueDictionary()
        self._latest: collections.deque[TableCards] = collections.deque(maxlen=_KEPT)
        self._making = asyncio.Lock()

    async def like(self, setup: Setup) -> TableCards:
        """Made from what will be stored, so that a table is the same after a restart."""
        card_set, cards = await self._ports.work.blocking(_as_stored, setup)
        return await self.find(setup.game.name, card_set, rules_of(setup), cards)

    async def find(
        self, game: str, card_set: str, rules: Mapping[str, str], cards: str | None = None
    ) -> TableCards:
        """Raises ValueError if the stored cards are damaged."""
        key = game, card_set, frozenset(rules.items())
        if (found := self._known.get(key)) is not None:
            return found
        async with self._making:
            if (found := self._known.get(key)) is None:
                cards = cards or await self._ports.storage.read(
                    lambda it: queries.read_cards(it, card_set)
                )
                if _hash(cards) != card_set:
                    raise ValueError("the cards are not those that were stored")
                found = self._known[key] = await self._ports.work.blocking(
                    TableCards, game, cards, rules
                )
                self._latest.append(found)
            return found
