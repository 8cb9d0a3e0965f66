"""What a table sends to a page."""

from typing import TypedDict

from msgspec import Struct

from fudaba.app.games.offers import DeckOnOffer
from fudaba.app.tables.playing.from_page import ToReferee
from fudaba.app.tables.seating import Check, ChosenDeck, Kind, RequestKind
from fudaba.core.text.messages import Translated
from fudaba.play.messages import Face, SeatView


class TableCardSet(TypedDict):
    name: str  # "" for the built-in one
    cards: int
    text_only: int


class Terms(TypedDict):
    """What is to be played."""

    game: str
    card_set: TableCardSet
    rules: dict[str, str]
    starters: list[DeckOnOffer]  # in the host's lobby, the saved decks of this set follow


class TablePlayer(TypedDict):
    name: str
    bot: str | None
    present: bool  # whether a page of theirs is connected. The computer always is


class LobbyPlayer(TablePlayer):
    seated: bool
    has_deck: bool
    ready: bool


class _AtTable(Struct):
    invite: str | None  # its token, for the host while it leads to the friend's seat
    watch: str  # the spectators' token
    spectators: int
    relayed: bool  # each player has their own device, and the page must carry its messages


class Lobby(_AtTable, tag="lobby"):
    """A friend's table before the deal. Updates follow once both are ready."""

    seat: int | None
    terms: Terms
    players: list[LobbyPlayer]
    deck: ChosenDeck | None  # this seat's own
    version: int  # of that deck, which "ready" names
    freed: int  # times that the friend's seat has been, which "unseat" names


class DecksShown(TypedDict):
    decks: list[Translated | None]  # None where this viewer may not know it
    text_only: int  # cards, in the known decks


class Stuck(TypedDict):
    """Why the computer cannot move. With `replay`, a faulty bot has conceded."""

    text: Translated
    replay: bool


class TakeBack(TypedDict):
    """What this seat's take-back would undo."""

    text: Translated
    theirs_too: bool
    showed_card: bool


class OpenRequest(TypedDict):
    """It waits for the other player. A move, or any other entry, ends it."""

    id: int
    kind: RequestKind
    seat: int  # who asks
    text: Translated
    undone: list[Translated]  # the lines that a take-back would take out of this viewer's log
    ending: Translated | None  # the warning that an adjustment would end the game
    showed_card: bool


class RequestOutcome(TypedDict):
    request: int
    text: Translated


class Update(_AtTable, tag="update"):
    step: int  # counts entries, and never goes down
    game: str
    kind: Kind
    rules: dict[str, str]
    seats: tuple[int, ...]  # that this link plays
    players: list[TablePlayer]
    reinvited: int
    word_tries: int | None
    lineup: DecksShown
    stuck: Stuck | None
    cut_short: bool  # the time cap ended the computer's latest search
    take_back: TakeBack | None
    request: OpenRequest | None
    answer: RequestOutcome | None
    rematch: str | None  # this link's token there
    view: SeatView  # after a take-back or a "look", its `first_event` goes back
    faces: dict[str, Face]  # those that are new to this page
    automatic: bool = False  # the view's one option may be played without asking
    check: Check | None = None
    sending: tuple[ToReferee, ...] = ()  # a guest's actions that the host has yet to answer


class Done(Struct, tag="done"):
    """That action has happened, now or before. It follows the update that shows it."""

    id: str


class NotDone(Struct, tag="refused", omit_defaults=True):
    """The action was illegal or late, or the disk is full. With no `id`, a limit was met."""

    rule: str
    text: Translated
    id: str = ""


class Closed(Struct, tag="closed"):
    """The connection ends for good. With `replay`, the game can still be watched."""

    text: Translated
    replay: bool


class Pong(Struct, tag="pong"):
    pass


ToPage = Lobby | Update | Done | NotDone | Closed | Pong
