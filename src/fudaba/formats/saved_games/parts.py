"""Reading each part of a saved game, which anyone may have edited. All raise InputError."""

import json
import re
from typing import Any

from fudaba.core.cards.card import Deck, Json
from fudaba.core.contract.events import EVERYONE, NOBODY, Event
from fudaba.core.contract.game import Game
from fudaba.core.contract.narrate import can_narrate
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.formats.fields import Fields
from fudaba.formats.scenarios import read_layouts, unknown_cards
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.formats.spreadsheets.grids import MOST_ROWS
from fudaba.play.entries import Entry
from fudaba.play.record import Record, Setup
from fudaba.play.saved import Player

FORMAT = "fudaba-game"
MOST_ITEMS = {"cards": MOST_ROWS, "entries": 500_000, "events": 250_000}
LONGEST_NAME = 200
LONGEST_NOTE = 2000
# Parsing takes about 20 times a file's size in memory if it is nothing but brackets or commas.
_MOST_BRACKETS = 1_000_000
_MOST_COMMAS = 3_000_000
_LONGEST_START = 500_000
_LONGEST_MOVE = 200
LONGEST_TEXT = 10_000
_MOST_RULES = 100
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")

_BROKEN = tr(
    "The saved game is cut short or damaged: it is not JSON from line {line}, character {at}"
)
_TOO_INTRICATE = tr("This file holds far more values than a saved game can")
_TOO_MANY = tr("A saved game holds at most {most:,} “{key}”")
_TOO_LONG = tr("“{name}” is longer than the limit of {most:,} characters")
_NO_ENTRIES = tr("its moves are missing")
_STRANGE_EVENT = tr("{name} is not an event of this game")
_BAD_START = tr("it does not have two decks and a seed")
_BAD_SEATS = tr("“seats” must have two players")


def fault(text: Text) -> InputError:
    return InputError([Problem(text)])


def within_limits(values: dict[str, Any], text: str) -> bool:
    """Whether `parse` and `bounded` take so many values."""
    counted = all(len(values.get(key, ())) <= most for key, most in MOST_ITEMS.items())
    return counted and not _too_intricate(text)


def _too_intricate(text: str) -> bool:
    return text.count("[") + text.count("{") > _MOST_BRACKETS or text.count(",") > _MOST_COMMAS


def parse(text: str) -> object:
    """None for another kind of file. NaN, which no page would take, becomes text."""
    if _too_intricate(text):
        raise fault(_TOO_INTRICATE)
    try:
        return json.loads(text, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        if f'"{FORMAT}"' in text:
            raise fault(_BROKEN.fill(line=error.lineno, at=error.colno)) from None
    except (ValueError, RecursionError):
        pass
    return None


def bounded(values: dict[str, Any]) -> Fields:
    """The same, once no part is so large that reading it would be slow."""
    for key, most in {**MOST_ITEMS, "rules": _MOST_RULES}.items():
        if isinstance(items := values.get(key), list | dict) and len(items) > most:
            raise fault(_TOO_MANY.fill(key=key, most=most))
    try:
        return Fields({key: _mended(value, key) for key, value in values.items()})
    except RecursionError:
        raise fault(_TOO_INTRICATE) from None


def _mended(value: object, part: str) -> object:
    if isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            name = _HALF_A_CHARACTER.sub("\ufffd", excerpt(part))
            raise fault(_TOO_LONG.fill(name=name, most=LONGEST_TEXT))
        return value if value.isascii() else _HALF_A_CHARACTER.sub("\ufffd", value)
    if isinstance(value, list):
        return [_mended(item, part) for item in value]
    if isinstance(value, dict):
        return {_mended(key, part): _mended(item, part) for key, item in value.items()}
    return value


def _unknown_cards(setup: Setup, references: list[str]) -> list[Problem]:
    if any(len(it) > LONGEST_NAME for it in references):
        return [Problem(_TOO_LONG.fill(name="cards", most=LONGEST_NAME))]
    return unknown_cards(setup, references)


def _short(fields: Fields, key: str, most: int, default: str | None = None) -> str:
    text = fields.text(key, default)
    if len(text) > most:
        raise fault(_TOO_LONG.fill(name=fields.name_of(key), most=most))
    return text


def _words(fields: Fields, most: int) -> Text:
    return Text(_short(fields, "en", most), _short(fields, "ja", most))


def setup(game: Game, fields: Fields, rules: Json) -> Setup:
    sheet = read_stored_rows(game, [row.values for row in fields.tables("cards")])
    return Setup(game, game.referee(sheet.playable_rows("cards"), rules))


def entries(fields: Fields) -> list[Entry]:
    if "entries" not in fields.values:
        raise fault(_NO_ENTRIES)
    found = fields.tables("entries")
    for entry in found:
        _short(entry, "move", _LONGEST_MOVE, "")
    return [entry.values for entry in found]


def seats(fields: Fields) -> list[Player]:
    found = fields.tables("seats")
    if len(found) not in (0, 2):
        raise fault(_BAD_SEATS)
    return [Player(*(_short(it, key, LONGEST_NAME, "") for key in ("name", "bot"))) for it in found]


def note(fields: Fields) -> Text | None:
    words = fields.table("note")
    return _words(words, LONGEST_NOTE) if words.values else None


def start(setup: Setup, fields: Fields) -> Record:
    begun, written = fields.table("start"), fields.text("seed")
    try:
        seed = bytes.fromhex(written)
    except ValueError:
        raise fault(_BAD_START) from None
    if len(str(begun.values)) > _LONGEST_START:
        raise fault(_TOO_LONG.fill(name="start", most=_LONGEST_START))
    if "players" in begun.values:
        return Record(setup, seed, layouts=read_layouts(setup, begun.tables("players")))
    decks = begun.tables("decks")
    if len(decks) != 2:
        raise fault(_BAD_START)
    return Record(setup, seed, decks=[_deck(setup, deck) for deck in decks])


def _deck(setup: Setup, fields: Fields) -> Deck:
    cards = fields.table("cards")
    sections = {section.name: cards.texts(section.name) for section in setup.game.sections}
    problems = [
        problem for listed in sections.values() for problem in _unknown_cards(setup, listed)
    ]
    if problems:
        raise InputError(problems)
    return Deck(_words(fields.table("name"), LONGEST_NOTE), sections)


def events(setup: Setup, fields: Fields) -> list[Event]:
    found = fields.tables("events")
    named = [reference for event in found for reference in event.texts("cards")]
    # Two decks' worth, since each new sticker makes a card.
    kinds = list(dict.fromkeys(named))
    half = len(kinds) // 2
    if problems := _unknown_cards(setup, kinds[:half]) + _unknown_cards(setup, kinds[half:]):
        raise InputError(problems)
    cards = dict(zip(kinds, setup.referee.pile(kinds), strict=True))

    def event(fields: Fields) -> Event:
        seat, number = fields.values.get("seat"), fields.values.get("number")
        if seat in (0, 1, None) and type(number) is int and abs(number) < 1 << 62:
            read = Event(
                fields.text("kind"),
                NOBODY if seat is None else int(seat),
                tuple(cards[reference] for reference in fields.texts("cards")),
                number,
                _short(fields, "word", LONGEST_NAME),
                fields.count("audience") & EVERYONE,
            )
            if can_narrate(setup.game, read):
                return read
        raise fault(_STRANGE_EVENT.fill(name=fields.name_of("kind")))

    return [event(it) for it in found]
