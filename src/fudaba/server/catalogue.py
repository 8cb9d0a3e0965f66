"""What the page can offer before a game: titles, decks, levels and rule options."""

from collections import Counter
from pathlib import Path

from pydantic import BaseModel, Field

from fudaba.bots import LEVELS, SIMPLE
from fudaba.core.cards import Json
from fudaba.core.problems import bad_input
from fudaba.files.library import load_setup, named_deck, saved_decks, starter_decks
from fudaba.files.rulebooks import read_rulebook
from fudaba.play.record import Record, Setup, secret_seed
from fudaba.server.table import Seating


class Order(BaseModel):
    """What a visitor asks for. The first seat's bot is None when they play it themselves."""

    game: str
    decks: tuple[str, str]
    bots: tuple[str | None, str]
    rules: dict[str, str] = Field(default_factory=dict)


def describe_game(name: str, data: Path) -> Json:
    setup = load_setup(name, None, {})
    book = read_rulebook(setup.game)
    decks = {**starter_decks(setup.game), **saved_decks(setup.game, data)}
    return book | {
        "name": name,
        "title": setup.game.title.to_json(),
        "words": {key: word.to_json() for key, word in setup.game.words.items()},
        "cover": [setup.referee.card(reference).face() for reference in book["cover"]],
        "decks": [_describe_deck(setup, deck, data) for deck in decks],
    }


def _describe_deck(setup: Setup, name: str, data: Path) -> Json:
    found = named_deck(setup, name, data)
    return {"id": name, "name": found.deck.name.to_json(), "about": found.about.to_json()}


def list_deck(order: Order, seat: int, data: Path) -> list[Json]:
    """The cards of a deck that a visitor is choosing, by section. Raises InputError."""
    setup = load_setup(order.game, None, order.rules)
    deck = named_deck(setup, order.decks[seat], data).whole_deck()
    return [
        {
            "title": section.heading.label.to_json(),
            "cards": [
                {"face": setup.referee.card(reference).face(), "copies": copies}
                for reference, copies in Counter(deck.sections[section.name]).items()
            ],
        }
        for section in setup.game.sections
    ]


def prepare(order: Order, data: Path) -> tuple[Record, Seating]:
    """Deal the game that was asked for. Raises InputError."""
    if not set(order.bots) <= {None, *LEVELS, *SIMPLE}:
        raise bad_input("The table has no such level", "そのような強さは選べません")
    setup = load_setup(order.game, None, order.rules)
    decks = [named_deck(setup, name, data).whole_deck() for name in order.decks]
    return Record(setup, secret_seed(), decks=decks), Seating(list(order.bots))
