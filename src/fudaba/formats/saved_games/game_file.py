"""Saved games. A file holds the game's inputs, its cards included, so it stands alone."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from fudaba.core.cards.card import Json
from fudaba.core.cards.columns import Row
from fudaba.core.contract.events import Event
from fudaba.core.contract.game import Game
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.contract.state import State
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import InputError, Problem, bad_input
from fudaba.formats.disk import MEGABYTE, encoded, read_text
from fudaba.formats.fields import Fields
from fudaba.formats.saved_games import parts
from fudaba.formats.saved_games.parts import FORMAT
from fudaba.games import find_game
from fudaba.play.entries import Entry
from fudaba.play.record import Record, Setup, events_of
from fudaba.play.saved import Player, SavedGame, saved_game

FORMAT_VERSION = 1
MOST_MEGABYTES = 50
WRITTEN_MEGABYTES = 20  # what the page can send to the server
_MOST_CAUSES = 10

_DAMAGED = tr("The saved game is damaged: {cause}")
_CANNOT_SHOW = tr(
    "This game was played under another version of the rules, and cannot be shown: {cause}"
)
_CANNOT_GO_ON = tr("This game was begun under another version of the rules, and cannot go on")
_TOO_LARGE = tr(
    "This game is too large to save: a saved game holds {entries:,} entries and {size} MB"
)
_NO_EVENTS = tr("its events are missing")
_ILLEGAL = tr("entry {number} is not a legal move: {why}")
_DIFFERS = tr("its moves do not lead to its events")


def dump_game(record: Record, seats: Sequence[Player] = (), note: Text | None = None) -> str:
    """It holds the seed and both hands: never give it to a player before the game is over."""
    start, cards, events = dump_start(record), dump_cards(record.setup), dump_events(record.state)
    return write_parts(start, cards, record.entries, events=events, seats=seats, note=note)


def dump_cards(setup: Setup) -> list[Row]:
    """The card set, which many games can share."""
    return [card.row for card in setup.referee.cards]


def dump_start(record: Record) -> Json:
    """All that comes before the first entry, but for the card set. It holds the seed."""
    game = record.setup.game
    decks = [
        {"name": _cut(deck.name.to_json(), parts.LONGEST_NOTE), "cards": deck.sections}
        for deck in record.decks
    ]
    players = [{**layout.zones, **layout.counts} for layout in record.layouts]
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": game.name,
        "rules_version": game.rules_version,
        "rules": record.setup.referee.settings,
        "start": {"decks": decks} if decks else {"players": players},
        "seed": record.seed.hex(),
    }


def dump_events(state: State, first: int = 0) -> list[Json]:
    """Keep these with a game, so that it can be watched after its rules change."""
    return [_dump_event(event) for event in events_of(state)[first:]]


def write_parts(
    start: Json,
    cards: list[Row],
    entries: list[Entry],
    *,
    events: list[Json] | None = None,
    seats: Sequence[Player] = (),
    note: Text | None = None,
) -> str:
    """A saved game's text, from parts that were kept apart.

    Both `replay` and the page open it. Raises InputError if no such text can hold the game.
    """
    # The heading of a column of the user's own may be of any length.
    cards = [{name[: parts.LONGEST_TEXT]: cell for name, cell in row.items()} for row in cards]
    rest = {
        "seats": [_cut(seat.to_json(), parts.LONGEST_NAME) for seat in seats],
        "note": note and _cut(note.to_json(), parts.LONGEST_NOTE),
        "cards": cards,
    }
    bare = {**start, **{key: it for key, it in rest.items() if it}, "entries": entries}
    whole = {**bare, "events": events} if events else bare
    # The entries give the events again, so a very long game can do without them.
    if text := _if_it_fits(whole) or _if_it_fits(bare):
        return text
    if events and (text := _if_it_fits({**whole, "cards": _cards_dealt(start, cards)})):
        with contextlib.suppress(InputError):
            load_game(text)  # its events show that the other cards made no difference
            return text
    raise parts.fault(_TOO_LARGE.fill(entries=parts.MOST_ITEMS["entries"], size=WRITTEN_MEGABYTES))


def _cut(texts: Mapping[str, Any], most: int) -> Json:
    return {key: text[:most] for key, text in texts.items()}


def _if_it_fits(saved: Json) -> str | None:
    text = json.dumps(saved, ensure_ascii=False, separators=(",", ":")) + "\n"
    small = len(encoded(text)) <= WRITTEN_MEGABYTES * MEGABYTE
    return text if small and parts.within_limits(saved, text) else None


def _cards_dealt(start: dict[str, Any], cards: list[Row]) -> list[Row]:
    begun = start["start"]
    sides = begun.get("players") or [deck["cards"] for deck in begun["decks"]]
    piles = [pile for side in sides for pile in side.values() if isinstance(pile, list)]
    numbers = {str(reference).partition("@")[0] for pile in piles for reference in pile}
    return [row for row in cards if row["number"] in numbers]


def load_setup(start: Json, cards: list[Row]) -> Setup:
    """It is slow, so share it among games with the same cards and `rules`. Raises InputError."""
    fields = Fields({**start, "cards": cards})
    _require_known_format(fields)
    game, same_rules = _game_of(fields)
    if not same_rules:
        raise parts.fault(_CANNOT_GO_ON)
    with _reported_as(_DAMAGED):
        return parts.setup(game, fields, fields.table("rules").values)


def load_record(setup: Setup, start: Json, entries: Sequence[Entry]) -> Record:
    """The game after these entries. Raises InputError."""
    with _reported_as(_DAMAGED):
        return _play_again(setup, Fields(start), entries)


def _dump_event(event: Event) -> Json:
    return {**event.to_json(), "audience": event.audience}


def read_game(path: Path) -> SavedGame:
    """Raises InputError."""
    return load_game(read_text(path, MOST_MEGABYTES))


def load_game(text: str) -> SavedGame:
    """Raises InputError."""
    values = parts.parse(text)
    if not isinstance(values, dict) or values.get("format") != FORMAT:
        raise bad_input("This is not a saved game of Fudaba's, or it is cut short")
    _require_known_format(Fields(values))  # first: a newer format may allow more
    fields = parts.bounded(values)
    game, same_rules = _game_of(fields)
    with _reported_as(_DAMAGED if same_rules else _CANNOT_SHOW):
        return _replay(game, fields) if same_rules else _as_stored(game, fields, text)


def _require_known_format(fields: Fields) -> None:
    with _reported_as(_DAMAGED):
        newer = fields.count("format_version") > FORMAT_VERSION
    if newer:
        raise bad_input("This game was saved by a newer Fudaba. Update Fudaba to open it")


def _game_of(fields: Fields) -> tuple[Game, bool]:
    """The game, and whether it was played under today's rules."""
    with _reported_as(_DAMAGED):
        name, version = fields.text("game"), fields.count("rules_version")
    game = find_game(name)
    return game, version == game.rules_version


@contextlib.contextmanager
def _reported_as(frame: Text) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        causes = [frame.fill(cause=it.in_full()) for it in error.problems[:_MOST_CAUSES]]
        raise InputError([Problem(cause) for cause in causes]) from None


def _as_stored(game: Game, fields: Fields, text: str) -> SavedGame:
    setup = parts.setup(game, fields, {})  # its rule options may be gone, and no event needs them
    events = parts.events(setup, fields)
    if not events:
        raise parts.fault(_NO_EVENTS)
    entries = parts.entries(fields)
    return SavedGame(setup, entries, events, None, parts.seats(fields), parts.note(fields), text)


def _replay(game: Game, fields: Fields) -> SavedGame:
    setup = parts.setup(game, fields, fields.table("rules").values)
    record = _play_again(setup, fields, parts.entries(fields))
    stored = fields.values.get("events")
    if stored and stored != dump_events(record.state):
        raise parts.fault(_DIFFERS)
    return saved_game(record, parts.seats(fields), parts.note(fields))


def _play_again(setup: Setup, fields: Fields, entries: Sequence[Entry]) -> Record:
    record = parts.start(setup, fields)
    for number, entry in enumerate(entries, 1):
        try:
            record.apply(entry)
        except IllegalMove as error:
            raise parts.fault(_ILLEGAL.fill(number=number, why=error.refusal.in_full())) from None
    return record
