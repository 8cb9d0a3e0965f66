"""What the page can offer before a game: titles, card sets, decks, levels and rule options."""

import functools
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from fudaba.app.decks.builder import bench_for
from fudaba.bots import LEVELS, SIMPLE
from fudaba.core.cards.card import Json
from fudaba.core.text.problems import bad_input
from fudaba.formats.game_data.lessons import has_lesson
from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.games import find_game
from fudaba.play.record import Record, Setup, secret_seed
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.lookup import load_setup, named_deck, starter_decks
from fudaba.storage.sets.cardsets import all_sets


class Order(BaseModel):
    """A game to deal at once. A seat's bot is None where a person plays."""

    game: str
    card_set: str = ""
    decks: tuple[str, str]
    bots: tuple[str | None, str | None]
    rules: dict[str, str] = Field(default_factory=dict)
    names: tuple[str, str] = ("", "")


@functools.cache  # anyone may ask
def describe_game(name: str) -> Json:
    setup = load_setup(name, None, {})
    book = read_rulebook(setup.game)
    return book | {
        "name": name,
        "title": setup.game.title.to_json(),
        "words": {key: word.to_json() for key, word in setup.game.words.items()},
        "lesson": has_lesson(setup.game),
        "adjustable": setup.game.adjuster is not None,
        "cover": [setup.referee.card(reference).face() for reference in book["cover"]],
        "decks": _describe_decks(setup, list(starter_decks(setup.game)), None),
    }


def describe_offer(game: str, card_set: str, data: Path) -> Json:
    """The sets to choose from, and the decks of this one. Raises InputError."""
    title = find_game(game)
    sets = {it.id: it for it in all_sets(title, data)[0] if not it.deleted}
    card_set = card_set if card_set in sets else ""  # a page may remember one that is gone
    setup = bench_for(game, card_set, {}, data).setup
    starters = [it for it in starter_decks(title) if not named_deck(setup, it, None).problems]
    saved = saved_decks(title, data, card_set)
    return {
        "sets": [{"id": it.id, "name": it.name} for it in sets.values()],
        "card_set": card_set,
        "tally": sets[card_set].tally() if card_set else None,
        "decks": _describe_decks(setup, [*starters, *saved], data),
    }


def describe_saved_decks(setup: Setup, card_set: str, data: Path) -> list[Json]:
    return _describe_decks(setup, list(saved_decks(setup.game, data, card_set)), data)


def _describe_decks(setup: Setup, names: list[str], data: Path | None) -> list[Json]:
    lists = {name: named_deck(setup, name, data) for name in names}
    return [
        {"id": name, "name": found.deck.name.to_json(), "about": found.about.to_json()}
        for name, found in lists.items()
    ]


def list_deck(order: Order, seat: int, data: Path) -> list[Json]:
    """The cards of a deck that the owner is choosing, by section. Raises InputError."""
    setup = bench_for(order.game, order.card_set, order.rules, data).setup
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


def prepare(order: Order, data: Path, own_bots: Sequence[str]) -> Record:
    """Deal the game that the owner asked for. Raises InputError."""
    if not set(order.bots) <= {None, *LEVELS, *SIMPLE, *own_bots}:
        raise bad_input("The table has no such level")
    setup = bench_for(order.game, order.card_set, order.rules, data).setup
    decks = [named_deck(setup, name, data).whole_deck() for name in order.decks]
    return Record(setup, secret_seed(), decks=decks)
