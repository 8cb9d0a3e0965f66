"""What the page can offer before a game: titles, rules, card sets and decks."""

import functools
from collections import Counter
from pathlib import Path
from typing import TypedDict

import msgspec

from fudaba.app.access import FREE, LIGHT, Caller, allow
from fudaba.app.decks.pool import pool_for
from fudaba.app.games.rulebook import Rulebook
from fudaba.app.ladder.rivals import Rival, describe_rivals
from fudaba.core.text.messages import Translated
from fudaba.formats.game_data.lessons import has_lesson
from fudaba.formats.game_data.puzzles import has_puzzles
from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.games import find_game, game_names
from fudaba.play.messages import Face
from fudaba.play.present import face_of
from fudaba.play.record import Setup
from fudaba.storage.decks.saved import saved_decks
from fudaba.storage.lookup import load_setup, named_deck, starter_decks
from fudaba.storage.sets.cardsets import SetTally, all_sets


class DeckOnOffer(TypedDict):
    id: str
    name: Translated
    about: Translated


class GameInfo(Rulebook):
    """`adjustable` is whether its games can be changed by hand. `decks` are the starters."""

    name: str
    title: Translated
    words: dict[str, Translated]
    lesson: bool
    puzzles: bool
    adjustable: bool
    cover: list[Face]
    decks: list[DeckOnOffer]
    rivals: list[Rival]


class SetOnOffer(TypedDict):
    id: str
    name: str


class NewGameOffer(TypedDict):
    """The sets to choose from, and the decks of `card_set`, which is "" for the built-in one."""

    sets: list[SetOnOffer]
    card_set: str
    tally: SetTally | None
    decks: list[DeckOnOffer]


class CardCopies(TypedDict):
    face: Face
    copies: int


class Pile(TypedDict):
    title: Translated
    cards: list[CardCopies]


class Games:
    def __init__(self, data: Path) -> None:
        self._data = data

    @allow("anyone", limits=FREE)
    def titles(self) -> list[GameInfo]:
        return [_describe_game(name) for name in game_names()]

    @allow("anyone", limits=FREE)
    async def is_owner(self, caller: Caller) -> bool:
        return caller.is_owner

    @allow("owner", limits=LIGHT)
    def offer(self, game: str, card_set: str = "") -> NewGameOffer:
        title = find_game(game)
        sets = {it.id: it for it in all_sets(title, self._data)[0] if not it.deleted}
        card_set = card_set if card_set in sets else ""  # a page may remember one that is gone
        setup = pool_for(game, card_set, {}, self._data).setup
        starters = [it for it in starter_decks(title) if not named_deck(setup, it, None).problems]
        saved = saved_decks(title, self._data, card_set)
        return {
            "sets": [{"id": it.id, "name": it.name} for it in sets.values()],
            "card_set": card_set,
            "tally": sets[card_set].tally() if card_set else None,
            "decks": _describe_decks(setup, [*starters, *saved], self._data),
        }

    @allow("owner", limits=LIGHT)
    def deck(self, game: str, card_set: str, rules: dict[str, str], deck: str) -> list[Pile]:
        """The cards of a deck on offer, by section."""
        setup = pool_for(game, card_set, rules, self._data).setup
        sections = named_deck(setup, deck, self._data).whole_deck().sections
        return [
            {
                "title": section.heading.label.to_json(),
                "cards": [
                    {"face": face_of(setup.referee.card(reference)), "copies": copies}
                    for reference, copies in Counter(sections[section.name]).items()
                ],
            }
            for section in setup.game.sections
        ]


def describe_saved_decks(setup: Setup, card_set: str, data: Path) -> list[DeckOnOffer]:
    return _describe_decks(setup, list(saved_decks(setup.game, data, card_set)), data)


@functools.cache  # anyone may ask, at no cost
def _describe_game(name: str) -> GameInfo:
    setup = load_setup(name, None, {})
    book = read_rulebook(setup.game)
    return {
        **msgspec.convert(book, Rulebook),
        "name": name,
        "title": setup.game.title.to_json(),
        "words": {key: word.to_json() for key, word in setup.game.words.items()},
        "lesson": has_lesson(setup.game),
        "puzzles": has_puzzles(setup.game),
        "adjustable": setup.game.adjuster is not None,
        "cover": [face_of(setup.referee.card(reference)) for reference in book["cover"]],
        "decks": _describe_decks(setup, list(starter_decks(setup.game)), None),
        "rivals": describe_rivals(setup),
    }


def _describe_decks(setup: Setup, names: list[str], data: Path | None) -> list[DeckOnOffer]:
    lists = {name: named_deck(setup, name, data) for name in names}
    return [
        {"id": name, "name": found.deck.name.to_json(), "about": found.about.to_json()}
        for name, found in lists.items()
    ]
