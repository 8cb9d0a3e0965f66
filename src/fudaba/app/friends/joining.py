"""Reading an invitation's offer, and making the guest's own copy of its table."""

import hashlib
from pathlib import Path
from typing import Annotated

import msgspec

from fudaba.app.errors import Refused
from fudaba.app.friends.messages import PROTOCOL, Offer, Taken, UnreadableError, unpack
from fudaba.app.friends.untrusted import sound_name
from fudaba.app.tables.registry import Tables
from fudaba.app.tables.seating import Seat, Seating, as_text, new_token, read_name
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError
from fudaba.formats.saved_games.parts import LONGEST_TEXT
from fudaba.formats.spreadsheets.grids import MOST_ROWS
from fudaba.games import find_game, game_names
from fudaba.storage.sets.cardsets import all_sets

_Cell = Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]
_CARDS = msgspec.json.Decoder(
    Annotated[list[dict[_Cell, _Cell | int | None]], msgspec.Meta(max_length=MOST_ROWS)]
)
_PUBLISHED = msgspec.json.Decoder(Offer | Taken)
_NO_SET = "none"  # the id of no set, so no saved deck is offered

_DAMAGED = tr("This invitation is damaged. Ask your friend for a new one")
_OTHER_VERSION = tr(
    "This invitation comes from another version of Fudaba. Both of you should update, and then "
    "your friend can make a new one"
)


async def read_published(tables: Tables, body: bytes) -> tuple[Offer, TableCards] | Taken:
    """Raises InputError."""
    try:
        sent: Offer | Taken = unpack(body, _PUBLISHED)
        if isinstance(sent, Taken):
            return sent
        known = sent.protocol == PROTOCOL and sent.game in game_names()
        if not known or sent.rules_version != find_game(sent.game).rules_version:
            raise Refused(_OTHER_VERSION)
        sound_name(sent.host)
        _CARDS.decode(sent.cards)
        digest = hashlib.sha256(sent.cards.encode()).hexdigest()
        return sent, await tables.cards.find(sent.game, digest, sent.rules, sent.cards or "[]")
    except Refused:
        raise
    except InputError:  # such as an effect or a rule option that only a later version knows
        raise Refused(_OTHER_VERSION) from None
    except (UnreadableError, ValueError, TypeError):
        raise Refused(_DAMAGED) from None


def seating_for(offer: Offer, cards: TableCards, name: str, data: Path) -> Seating:
    """Raises InputError."""
    set_name = as_text(offer.set_name)
    return Seating(
        rules=cards.rules,
        seats=(Seat(name=offer.host), Seat(name=read_name(name))),
        by_invite=True,
        card_set=set_name and _own_copy(cards.setup.game, set_name, data),
        set_name=set_name,
        claim=new_token(),
        relayed="guest",
    )


def _own_copy(game: Game, name: str, data: Path) -> str:
    """The guest's set of the same name, whose saved decks are worth offering."""
    sets = all_sets(game, data)[0]
    return next((it.id for it in sets if as_text(it.name) == name and not it.deleted), _NO_SET)
