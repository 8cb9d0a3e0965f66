"""An arena as OpenSpiel's game parameters, from which a serialised game is loaded again."""

import functools
import json
import os
import re
from pathlib import Path
from urllib.parse import unquote

from fudaba.adapters._arena import DEFAULT_DECKS, Arena, Cards, Decks, Rules, two_decks
from fudaba.core.cards.card import Deck
from fudaba.core.contract.game import Game
from fudaba.core.contract.options import Setting, settle
from fudaba.core.text.messages import same
from fudaba.library.game import DeckSource, name_or_text
from fudaba.storage.lookup import starter_decks

Parameters = dict[str, str | int | bool]

_NO_LIMIT = -1
_LISTED = "list:"  # before a deck that is given card by card
_SEATS = ("deck0", "deck1")
# What a game string cannot hold, and a start that would have it read as a number or a flag.
_RESERVED = re.compile(r"[%,()=|\n]|^[-+.0-9]|^[tT](?=rue$)|^[fF](?=alse$)")


def parameters(
    game: Game, cards: Cards = None, rules: Rules = None, decks: Decks = None
) -> Parameters:
    """Raises InputError for rule options that cannot be used."""
    sources = ["" if cards is None else _source(cards), *map(_source, two_decks(decks))]
    escaped = [_RESERVED.sub(lambda found: f"%{ord(found[0]):02X}", it) for it in sources]
    settings = settle(game.options, rules or {})
    chosen = {name: _NO_LIMIT if value is None else value for name, value in settings.items()}
    return chosen | dict(zip(["cards", *_SEATS], escaped, strict=True))


def _source(source: DeckSource) -> str:
    if isinstance(source, Deck):
        return _LISTED + json.dumps(source.sections, ensure_ascii=False)
    # In full, so that a process in another folder finds it too.
    given = name_or_text(source)
    is_file = source not in DEFAULT_DECKS and os.path.isfile(given)  # noqa: PTH113 - never raises
    return str(Path(given).absolute()) if is_file else given


def arena_for(game: Game, given: Parameters) -> Arena:
    """OpenSpiel loads a game again for each state that it reads, so built-in ones are kept."""
    cards, *decks = (unquote(str(given[name])) for name in ["cards", *_SEATS])
    values = {option.name: given[option.name] for option in game.options}
    rules = tuple((name, None if it == _NO_LIMIT else it) for name, it in values.items())
    return (_kept_arena if is_built_in(game, given) else _arena)(
        game.name, cards, rules, tuple(decks)
    )


def is_built_in(game: Game, given: Parameters) -> bool:
    """Whether it names no file that could change."""
    return not given["cards"] and {given[seat] for seat in _SEATS} <= set(starter_decks(game))


def _arena(
    game: str, cards: str, rules: tuple[tuple[str, Setting], ...], decks: tuple[str, ...]
) -> Arena:
    given = [
        Deck(same("deck"), json.loads(it.removeprefix(_LISTED))) if it.startswith(_LISTED) else it
        for it in decks
    ]
    return Arena(game, cards or None, dict(rules), given)


_kept_arena = functools.lru_cache(16)(_arena)
