"""Checks on what the other device sends, beyond its shape. Each raises UnreadableError."""

import functools
import importlib
import math
import zlib
from typing import Any

import msgspec

from fudaba.app.friends.messages import MOST_ENTRIES, UnreadableError, require
from fudaba.app.tables.adjustable import unpack_menu
from fudaba.app.tables.limits import LONGEST_NAME
from fudaba.app.tables.seating import ChosenDeck, as_text
from fudaba.app.tables.shown import Shown, ShownGame, values_in
from fudaba.app.tables.table_cards import TableCards
from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import Text
from fudaba.core.text.problems import InputError
from fudaba.formats.decklists.lists import MOST_CARDS
from fudaba.formats.disk import MEGABYTE

_LONGEST_TEXT = 20_000
_LONGEST_DECK_NAME = 200
_LARGEST_NUMBER = 10**12
_MOST_EVENTS = 30_000  # in a log
_MOST_VALUES = 20_000  # in a view, its events aside
_MOST_KEPT = 50 * MEGABYTE  # of one game's views


def sound_name(name: str) -> str:
    require(len(name) <= LONGEST_NAME and name == as_text(name))
    return name


def sound_deck(cards: TableCards, deck: ChosenDeck) -> ChosenDeck:
    """A legal one, with a name that is plain text."""
    setup, listed = cards.setup, deck.sections
    require(listed.keys() == {section.name for section in setup.game.sections})
    require(sum(map(len, listed.values())) <= MOST_CARDS)
    name = Text(deck.name.en[:_LONGEST_DECK_NAME], deck.name.ja[:_LONGEST_DECK_NAME])
    try:
        require(not setup.referee.deck_problems(Deck(name, listed)))
    except InputError:
        raise UnreadableError from None
    return ChosenDeck.of(Deck(name, listed))


def require_drawable(cards: TableCards, before: ShownGame, shown: Shown, size: int) -> None:
    """Whether it is true is known only at the end. It must be something that a page can draw."""
    update, view, last = shown.update, shown.update.view, before.latest
    require((update.game, update.kind) == (cards.setup.game.name, "friend"))
    require(update.rules == cards.rules and update.seats == (1,) and view["seat"] == 1)
    require((last.update.step if last else 0) <= update.step <= MOST_ENTRIES)
    require(len(update.players) == len(update.lineup["decks"]) == 2)
    require(not (update.stuck or update.invite or update.reinvited))
    require(not any(player["bot"] for player in update.players))
    require(0 <= view["first_event"] <= len(before.log) and before.size + size <= _MOST_KEPT)
    require(view["first_event"] + len(view["events"]) <= _MOST_EVENTS)
    require((view["to_move"] is None) == (view["result"] is not None))
    if last and last.update.view["result"]:
        require(update.step == last.update.step and view["result"])
    try:
        msgspec.convert(view["board"], _board_of(update.game))
        unpack_menu(shown.menu)
    except (ValueError, RecursionError, zlib.error):
        raise UnreadableError from None
    require_bounded([{**view, "events": []}, update.request, update.answer])
    require_bounded([update.lineup, update.take_back, view["events"]], math.inf)


def require_bounded(part: object, most: float = _MOST_VALUES) -> None:
    for count, (key, value) in enumerate(values_in(part)):
        if isinstance(value, str):
            require(len(value) <= _LONGEST_TEXT)
        elif type(value) is int:
            seat = key in ("seat", "to_move", "winner", "turn_player")
            pile = key.endswith("_size")  # a page draws each card's back
            highest = 1 if seat else 2 * MOST_CARDS if pile else _LARGEST_NUMBER
            require((0 if seat or pile else -highest) <= value <= highest)
        require(count < most)


@functools.cache
def _board_of(game: str) -> Any:
    """The shape from which the page's type is generated too."""
    shapes = vars(importlib.import_module(f"fudaba.games.{game}.presentation.messages"))
    return next(shape for name, shape in shapes.items() if name.endswith("Board"))
