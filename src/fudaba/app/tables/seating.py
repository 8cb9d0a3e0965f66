"""Who sits at a table and what they have agreed: all that is stored beside the game itself."""

import re
import secrets
from typing import Any, Literal, Self

import msgspec

from fudaba.app.tables.limits import LONGEST_NAME
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import bad_input
from fudaba.play.saved import Player
from fudaba.storage.games.queries import Links, Role
from fudaba.storage.progress.facts import Name, Rating, Unmeasured

Kind = Literal["computer", "friend", "device", "watch"]
RequestKind = Literal["take-back", "adjust", "rematch"]

WORD_TRIES = 5

_TOKEN_BYTES = 16
# Control codes and direction overrides would let a name rewrite the words around it.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def new_token() -> str:
    """Hexadecimal, since chat apps take - and _ for punctuation or markup."""
    return secrets.token_hex(_TOKEN_BYTES)


def as_text(typed: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", typed).split())


def read_name(typed: str) -> str:
    """Raises InputError."""
    if len(name := as_text(typed)) > LONGEST_NAME:
        raise bad_input("A name has at most {longest_name} characters", longest_name=LONGEST_NAME)
    return name


class Stored(msgspec.Struct, frozen=True):
    """Never changed in place, so that a change which cannot be saved leaves no trace."""

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Raises ValueError."""
        return msgspec.json.decode(text, type=cls)

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()


class StoredText(Stored, frozen=True):
    en: str
    ja: str

    @classmethod
    def of(cls, text: Text) -> Self:
        return cls(en=as_text(text.en), ja=as_text(text.ja))

    def text(self) -> Text:
        return Text(self.en, self.ja)


class ChosenDeck(Stored, frozen=True):
    id: str
    name: StoredText
    sections: dict[str, list[str]]

    @classmethod
    def of(cls, deck: Deck, known_as: str = "") -> Self:
        return cls(id=as_text(known_as), name=StoredText.of(deck.name), sections=deck.sections)

    def deck(self) -> Deck:
        return Deck(self.name.text(), self.sections)


class Seat(Stored, frozen=True):
    """`version` counts its decks, so that a stale page cannot confirm one that it never showed."""

    name: str = ""
    bot: str | None = None
    deck: ChosenDeck | None = None
    version: int = 0
    ready: bool = False


class Request(Stored, frozen=True):
    """It waits for the other player, and lapses once the game leaves `step`."""

    id: int
    step: int
    seat: int
    kind: RequestKind
    adjustment: dict[str, Any] | None = None
    new_decks: bool = False
    showed_card: bool = False
    action: str = ""  # the id that the page gave it, by which a repeat is known
    outcome: Literal["accepted", "declined", "withdrawn", "lapsed"] | None = None


class Check(Stored, frozen=True):
    """What a guest's device found when it replayed the host's record."""

    verdict: Literal["checked", "altered", "unchecked"]
    why: StoredText


class Counted(Stored, frozen=True):
    """How a game stands in the record. `id` names it there, in every copy that a backup makes."""

    id: Name = ""
    opponent_rating: Rating | None = None
    unmeasured: tuple[Unmeasured, ...] = ()


class Seating(Stored, frozen=True):
    rules: dict[str, str]
    seats: tuple[Seat, Seat]
    by_invite: bool = False
    card_set: str = ""  # the owner's set that the cards were copied from
    set_name: str = ""
    claim: str = ""  # the friend's, once the seat is taken
    freed: int = 0  # times that the host has freed that seat before the deal
    word: str = ""  # the hash of the friend's, if they chose one
    wrong_words: int = 0  # it never goes down, and a rematch takes it over
    asked_back: bool = False  # the invite takes the word
    reinvited: int = 0  # times since the deal that the host has invited that seat again
    request: Request | None = None
    earlier: tuple[Request, ...] = ()  # the latest that have ended, each with its outcome
    requests: int = 0
    rematch: Links | None = None
    rematches: int = 0  # that led to this table
    note: StoredText | None = None  # why a user's bot gave up
    relayed: Literal["host", "guest"] | None = None  # whose device this is, if each has their own
    revision: int = 0  # counts the changes that the other device must be told of
    check: Check | None = None  # a guest's device has it once the game is over
    counted: Counted | None = None
    temporary: bool = False  # it is neither listed nor restored, and later ones push it out

    @property
    def kind(self) -> Kind:
        if self.by_invite:
            return "friend"
        kinds: tuple[Kind, ...] = ("device", "computer", "watch")
        return kinds[sum(seat.bot is not None for seat in self.seats)]

    @property
    def word_tries(self) -> int | None:
        """Those that are left, or None with no word."""
        return WORD_TRIES - self.wrong_words if self.word else None

    def seats_of(self, role: Role) -> tuple[int, ...]:
        if role == "friend" or (role == "host" and self.relayed == "guest"):
            return (1,)  # the "host" link is that of the device's owner
        if role != "host":
            return ()
        people = tuple(place for place, seat in enumerate(self.seats) if seat.bot is None)
        return people[:1] if self.by_invite else people

    def role_at(self, seat: int) -> Role:
        return "friend" if self.by_invite and seat == 1 else "host"

    def players(self) -> list[Player]:
        return [Player(seat.name, seat.bot or "") for seat in self.seats]

    def with_seat(self, place: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[place] = seats[place].but(**changes)
        return self.but(seats=tuple(seats))

    def known_decks(
        self, role: Role, *, finished: bool, dealt: bool = True
    ) -> list[ChosenDeck | None]:
        """A starter's name is as good as its list."""
        lists_open = dealt and role != "watch" and self.rules.get("open_lists") == "true"
        all_known = finished or lists_open or (role == "host" and not self.by_invite)
        own = self.seats_of(role)
        return [it.deck if all_known or at in own else None for at, it in enumerate(self.seats)]
