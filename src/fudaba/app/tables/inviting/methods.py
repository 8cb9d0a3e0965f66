"""Inviting a friend, and what the two may do before the deal."""

from typing import Annotated, TypedDict

from msgspec import Meta

from fudaba.app.access import FREE, LIGHT, allow
from fudaba.app.decks.pool import pool_for
from fudaba.app.errors import NO_SUCH_TABLE, Refused
from fudaba.app.messages import NewLink
from fudaba.app.ports import Ports
from fudaba.app.tables.inviting import lobby, rejoining
from fudaba.app.tables.links import Link
from fudaba.app.tables.playing.to_page import Terms
from fudaba.app.tables.playing.updates import terms_of
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import ChosenDeck, Seat, Seating, as_text, read_name
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Translated
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import open_set


class Invitation(TypedDict):
    host: str
    taken: bool
    shut: Translated | None  # why that seat's player cannot be invited again, during the game
    terms: Terms | None  # None for one who came too late
    again: str | None  # if it leads back to a game in progress, that seat's name


async def seat_the_host(
    ports: Ports,
    tables: Tables,
    game: str,
    card_set: str,
    rules: dict[str, str] | None,
    name: str,
    deck: str,
) -> tuple[TableCards, Seating]:
    """For a new table with a friend. Raises InputError."""
    data, blocking = ports.storage.folder, ports.work.blocking
    setup = (await blocking(pool_for, game, card_set, rules or {}, data)).setup
    cards = await tables.cards.like(setup)

    def seated() -> Seating:
        whole = named_deck(setup, deck, data).whole_deck() if deck else None
        chosen = lobby.legal_deck(cards, whole, deck) if whole else None
        return Seating(
            rules=cards.rules,
            seats=(Seat(name=read_name(name), deck=chosen), Seat()),
            by_invite=True,
            card_set=card_set,
            set_name=card_set and as_text(open_set(setup.game, card_set, data).name),
        )

    return cards, await blocking(seated)


class Invites:
    def __init__(self, ports: Ports, tables: Tables) -> None:
        self._ports, self._tables = ports, tables

    @allow("owner", limits=FREE)
    async def create(
        self,
        game: str,
        card_set: str = "",
        rules: dict[str, str] | None = None,
        name: str = "",
        deck: str = "",
    ) -> NewLink:
        """The host's `deck` may be chosen later."""
        cards, seating = await seat_the_host(
            self._ports, self._tables, game, card_set, rules, name, deck
        )
        return {"token": await self._tables.add(cards, seating, None)}

    @allow("invite", "host", "friend", limits=LIGHT)
    async def look(self, link: Link) -> Invitation:
        """Chat apps fetch a link to preview it, so this changes nothing."""
        table, terms = link.invited_table, None
        if not link.too_late:
            starters = await link.build(lambda: table.cards.starters)
            terms = terms_of(table.cards, table.seating.set_name, starters)
        host, friend = (seat.name for seat in table.seating.seats)
        why = None if lobby.open_invite(table) else lobby.why_taken(table)
        return {
            "host": host,
            "taken": why is not None,
            "shut": why.to_json() if why and why is not lobby.TAKEN else None,
            "terms": terms,
            "again": friend if rejoining.is_open(table) else None,
        }

    @allow("invite", limits=LIGHT)
    async def take_seat(
        self,
        link: Link,
        claim: Annotated[str, Meta(min_length=16, max_length=64)],
        name: str = "",
        word: str = "",
    ) -> NewLink:
        """`claim` is random, and gets that seat again. After the deal, `word` opens the seat."""
        return {"token": await lobby.take_seat(link.invited_table, link.token, name, word, claim)}

    @allow("host", limits=LIGHT)
    async def again(self, link: Link) -> None:
        """During the game, opens the way back for a friend who has lost their link."""
        async with link.invited_table.changing():
            await rejoining.invite_again(link.table)

    @allow("host", "friend", limits=LIGHT)
    async def choose_deck(
        self,
        link: Link,
        deck: str = "",
        name: str = "",
        sections: dict[str, list[str]] | None = None,
        version: int | None = None,
    ) -> None:
        """A starter or one of the host's saved decks, or else cards. It replaces that `version`."""
        table = link.table
        data = self._ports.storage.folder if link.role == "host" else None

        def read() -> ChosenDeck:
            if deck:
                whole = named_deck(table.cards.setup, deck, data).whole_deck()
                return lobby.legal_deck(table.cards, whole, deck)
            built = link.builder.whole_deck(excerpt(as_text(name)), sections or {})
            return lobby.legal_deck(table.cards, built, "")

        chosen = await link.build(read)
        async with table.changing():
            if table.links.get(link.role) != link.token:
                raise Refused(NO_SUCH_TABLE, 404)
            await lobby.choose_deck(table, link.seats[0], chosen, version)
