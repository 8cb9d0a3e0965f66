"""What one page is told of a table. Each message is built by adding what its link may know."""

import json

from fudaba.app.games.offers import DeckOnOffer
from fudaba.app.tables.inviting.lobby import open_invite
from fudaba.app.tables.playing import requests, to_page
from fudaba.app.tables.seating import Seating
from fudaba.app.tables.table import Table
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.contract.narrate import seat_names
from fudaba.core.text.messages import Text, same
from fudaba.play.adjusting.consequences import take_back_undoes
from fudaba.play.entries import MOVE
from fudaba.play.present import faces_in, present
from fudaba.play.record import Record
from fudaba.storage.games.queries import Role
from fudaba.storage.lookup import count_text_only


def terms_of(cards: TableCards, set_name: str, decks: list[DeckOnOffer]) -> to_page.Terms:
    return {
        "game": cards.setup.game.name,
        "card_set": {
            "name": set_name,
            "cards": cards.count,
            "text_only": cards.text_only,
        },
        "rules": cards.rules,
        "starters": decks,
    }


def names_for(seating: Seating, own: int | None) -> list[Text]:
    """As the board names them. `own` is the link's only seat: on one device nobody is "you"."""
    usual, seats = seat_names(own), enumerate(seating.seats)
    return [same(it.name) if it.name and at != own else usual[at] for at, it in seats]


def story_of(record: Record, viewer: int | None, names: list[Text]) -> str:
    return json.dumps([viewer, record.take_backs, *(it.en for it in names)], ensure_ascii=False)


class Updates:
    """It remembers what the page has, and sends only events and faces that are new to it."""

    def __init__(self, table: Table, role: Role, *, with_faces: bool = True) -> None:
        self.seats = table.seating.seats_of(role)
        self.viewer = self.seats[0] if len(self.seats) == 1 else None
        self.decks: list[DeckOnOffer] = []
        self.story = ""  # names the page's log, which only grows while this stays the same
        self._table = table
        self._role = role
        self._with_faces = with_faces
        self._events_sent = 0
        self._faces_sent: set[str] = set()
        self._lineup: tuple[bool, to_page.DecksShown] | None = None

    def next(self) -> to_page.Lobby | to_page.Update:
        return self._update(record) if (record := self._table.record) else self._lobby()

    def resume(self, story: str, events: int) -> None:
        """For a page that says how much of which log it has."""
        self.story, self._events_sent = story, events

    def _invite(self) -> str | None:
        return open_invite(self._table) if self._role == "host" else None

    def _players(self) -> list[to_page.TablePlayer]:
        seating, here = self._table.seating, {page.role for page in self._table.pages}
        mailbox = self._table.mailbox
        if seating.relayed:  # nothing tells whether the other device is awake, once it has spoken
            unheard = seating.relayed == "guest" and mailbox and not mailbox.heard
            here = {"friend"} if unheard else {"host", "friend"}
        return [
            {"name": it.name, "bot": it.bot, "present": bool(it.bot) or seating.role_at(at) in here}
            for at, it in enumerate(seating.seats)
        ]

    def _lobby(self) -> to_page.Lobby:
        table, seating = self._table, self._table.seating
        own = None if self.viewer is None else seating.seats[self.viewer]
        return to_page.Lobby(
            seat=self.viewer,
            terms=terms_of(table.cards, seating.set_name, self.decks),
            players=[
                {
                    **player,
                    "seated": at == 0 or bool(seating.claim),
                    "has_deck": bool(seating.seats[at].deck),
                    "ready": seating.seats[at].ready,
                }
                for at, player in enumerate(self._players())
            ],
            deck=own.deck if own else None,
            version=own.version if own else 0,
            freed=seating.freed,
            invite=self._invite(),
            watch=table.links["watch"],
            spectators=len(table.pages_of("watch")),
            relayed=bool(seating.relayed),
        )

    def _update(self, record: Record) -> to_page.Update:
        table, seating, viewer = self._table, self._table.seating, self.viewer
        names = names_for(seating, self.seats[0] if len(self.seats) == 1 else None)
        if (story := story_of(record, viewer, names)) != self.story:
            self.story, self._events_sent = story, 0
        view = present(record.setup, record.state, viewer, self._events_sent, names)
        faces = faces_in(record.setup, view, self._faces_sent) if self._with_faces else {}
        self._events_sent += len(view["events"])
        self._faces_sent.update(faces)
        stuck = seating.note.text() if seating.note else table.stuck
        request = table.request
        return to_page.Update(
            step=table.step,
            game=record.setup.game.name,
            kind=seating.kind,
            rules=table.cards.rules,
            seats=self.seats,
            players=self._players(),
            reinvited=seating.reinvited,
            word_tries=seating.word_tries,
            lineup=self._decks(record),
            stuck={"text": stuck.to_json(), "replay": table.finished} if stuck else None,
            cut_short=table.cut_short,
            take_back=self._take_back(record, names),
            request=requests.describe(record, request, viewer, names) if request else None,
            answer=None if viewer is None else requests.answer_for(table, viewer, names),
            rematch=seating.rematch[self._role] if seating.rematch else None,
            view=view,
            faces=faces,
            automatic=len(view["options"]) == 1 and self._may_skip_asking(record),
            invite=self._invite(),
            watch=table.links["watch"],
            spectators=len(table.pages_of("watch")),
            relayed=bool(seating.relayed),
        )

    def _may_skip_asking(self, record: Record) -> bool:
        """Between people, a move that came by itself would tell that there was no other.

        Whoever has just taken back or adjusted may want to do so again. So may anyone with
        text-only cards in the game, before the move that settles a hit or a battle.
        """
        return (
            self._table.seating.kind == "computer"
            and self._table.request is None
            and (not record.entries or MOVE in record.entries[-1])
            and self._decks(record)["text_only"] == 0
        )

    def _take_back(self, record: Record, names: list[Text]) -> to_page.TakeBack | None:
        seat = self.viewer
        if seat is None or (showed := self._table.take_back_shows(seat)) is None:
            return None
        return {
            "showed_card": showed,
            "theirs_too": any(player != seat for player, _ in record.undone_by(seat)),
            "text": take_back_undoes(record, seat, names).to_json(),
        }

    def _decks(self, record: Record) -> to_page.DecksShown:
        finished = self._table.finished
        if self._lineup is None or self._lineup[0] != finished:
            decks = self._table.seating.known_decks(self._role, finished=finished)
            names = [it.name.text().to_json() if it else None for it in decks]
            text_only = count_text_only(record.setup, [it.deck() for it in decks if it])
            self._lineup = finished, {"decks": names, "text_only": text_only}
        return self._lineup[1]
