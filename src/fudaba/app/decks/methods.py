"""The deck builder. It keeps no state: each call names its cards, rules and deck.

Through a table's link, the cards and rules are the table's whatever the `source`, and nothing of
the owner's is in reach: no saved deck, owned count or column of their own.
"""

from pathlib import Path

from fudaba.app.access import BUILDING, LIGHT, allow
from fudaba.app.decks.listing import list_decks, version_of
from fudaba.app.decks.messages import (
    DeckDraft,
    DeckListing,
    DeckSaved,
    DeckVerdict,
    KeyedCards,
    OpenedDeck,
    PoolOutline,
    PoolPage,
    PoolSearch,
    PoolSource,
    ReadDeck,
)
from fudaba.app.decks.pool import CardPool, describe_keys, describe_list, pool_for, within_limit
from fudaba.app.errors import Refused
from fudaba.app.messages import Language
from fudaba.app.tables.links import Link
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import same, tr
from fudaba.formats.decklists.lists import write_deck_list
from fudaba.storage.decks.keys import KeyedDeck, Sections, from_before_identities
from fudaba.storage.decks.reading import read_stored_deck, unread_deck
from fudaba.storage.decks.saved import delete_deck, rename_deck, save_deck, saved_decks
from fudaba.storage.lookup import moved_deck, named_deck
from fudaba.storage.sets.cardsets import open_set

_CHANGED = tr(
    "“{name}” was changed in another window, so nothing was done. If you still want to, press "
    "the button again"
)

_allow_builders = allow("owner", "host", "friend", "invite", limits=BUILDING)


class Decks:
    def __init__(self, data: Path) -> None:
        self._data = data

    @_allow_builders
    def outline(self, link: Link | None, source: PoolSource) -> PoolOutline:
        return self._pool(source, link).outline()

    @_allow_builders
    def search(self, link: Link | None, source: PoolSource, search: PoolSearch) -> PoolPage:
        return self._pool(source, link).browse(search)

    @_allow_builders
    def judge(self, link: Link | None, source: PoolSource, deck: DeckDraft) -> DeckVerdict:
        return self._pool(source, link).judge(deck.sections, deck.labels)

    @_allow_builders
    def fill(
        self, link: Link | None, source: PoolSource, deck: DeckDraft, section: str
    ) -> Sections:
        pool = self._pool(source, link)
        filled = pool.fill(pool.whole_deck(deck.name, deck.sections, deck.labels), section)
        return pool.keys.keyed(filled.sections).sections

    @_allow_builders
    def open(
        self,
        link: Link | None,
        source: PoolSource,
        name: str = "",
        moving: bool = False,
        kept: Sections | None = None,
    ) -> OpenedDeck:
        """With no name, an empty deck. Cards that are gone stay in it, for `judge` to name.

        `moving` opens another set's deck. `kept` is a browser's draft from before cards had
        identities, which is answered with its keys.
        """
        pool, data = self._pool(source, link), None if link else self._data
        if not name:
            found = unread_deck(pool.setup, "", [])
        elif moving and data:
            found = moved_deck(pool.setup, name, data)
        else:
            found = named_deck(pool.setup, name, data)
        found.problems = [it for it in found.problems if it.row not in found.absent]
        keyed: KeyedCards | None = None
        if kept and source.card_set and data:
            card_set = open_set(pool.setup.game, source.card_set, data)
            keyed = describe_keys(from_before_identities(card_set, kept))
        deck = pool.keys.opened(found)
        return {**describe_list(found, deck), "version": pool.keys.version(deck), "kept": keyed}

    @_allow_builders
    def read(self, link: Link | None, source: PoolSource, text: str) -> ReadDeck:
        """A pasted list."""
        pool = self._pool(source, link)
        found = read_stored_deck(pool.setup, text, "", None if link else self._data)
        return describe_list(found, pool.keys.keyed(found.deck.sections))

    @_allow_builders
    def write(
        self,
        link: Link | None,
        source: PoolSource,
        deck: DeckDraft,
        language: Language = "ja",
    ) -> str:
        """The deck as a list to paste elsewhere."""
        pool = self._pool(source, link)
        whole = pool.whole_deck(deck.name, deck.sections, deck.labels)
        return write_deck_list(pool.setup, whole, language)

    @allow("owner", limits=LIGHT)
    def listing(self, source: PoolSource) -> DeckListing:
        return list_decks(source, self._data)

    @allow("owner", limits=LIGHT, writes=True)
    def save(
        self, source: PoolSource, deck: DeckDraft, replacing: str = "", version: str = ""
    ) -> DeckSaved:
        """`version` is that of the saved deck that it is `replacing`."""
        pool, data, sections = self._pool(source), self._data, within_limit(deck.sections)
        setup, keys = pool.setup, pool.keys
        cards = {it.name: sections.get(it.name, []) for it in setup.game.sections}
        name = replacing if replacing in saved_decks(setup.game, data, source.card_set) else ""
        if name:
            found = named_deck(setup, name, data)
            saved = keys.opened(found)
            theirs, mine = keys.version(saved), keys.version(KeyedDeck(cards))
            if theirs not in (version, mine):
                return DeckSaved(
                    name=name, version=theirs, conflict={**describe_keys(saved), "version": theirs}
                )
            if (theirs, name) == (mine, deck.name) and not found.problems:
                # A list that was typed by hand stays as it is.
                return {"name": name, "version": theirs, "conflict": None}
        whole = Deck(same(deck.name), cards)
        name = save_deck(setup, source.card_set, whole, data, name, deck.labels)
        return {"name": name, "version": version_of(pool, name, data), "conflict": None}

    @allow("owner", limits=LIGHT, writes=True)
    def rename(
        self, source: PoolSource, name: str, version: str, new_name: str, copy: bool = False
    ) -> str:
        """Gives the name that it got."""
        pool = self._unchanged(source, name, version)
        return rename_deck(pool.setup.game, self._data, name, new_name, copy=copy)

    @allow("owner", limits=LIGHT, writes=True)
    def delete(self, source: PoolSource, name: str, version: str) -> None:
        delete_deck(self._unchanged(source, name, version).setup.game, self._data, name)

    def _pool(self, source: PoolSource, link: Link | None = None) -> CardPool:
        if link:
            return link.builder
        return pool_for(source.game, source.card_set, source.rules, self._data)

    def _unchanged(self, source: PoolSource, name: str, version: str) -> CardPool:
        if version_of(pool := self._pool(source), name, self._data) != version:
            raise Refused(_CHANGED.fill(name=name))
        return pool
