"""Saved games. A file holds the game's inputs, its cards included, so it stands alone."""

import contextlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from fudaba.core.cards import Deck, Json
from fudaba.core.columns import Row
from fudaba.core.events import EVERYONE, NOBODY, Event
from fudaba.core.game import Game
from fudaba.core.moves import IllegalMove
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.text import Text
from fudaba.files.disk import read_text
from fudaba.files.fields import Fields
from fudaba.files.scenarios import read_layouts, unknown_cards
from fudaba.files.sheets import read_stored_rows
from fudaba.games import find_game
from fudaba.play.entries import Entry
from fudaba.play.narrate import can_narrate
from fudaba.play.record import Record, Setup, events_of
from fudaba.play.saved import Player, SavedGame, saved_game

FORMAT = "fudaba-game"
FORMAT_VERSION = 1
MOST_MEGABYTES = 50

_DAMAGED = Text("The saved game is damaged: {cause}", "対戦の記録が壊れています: {cause}")
_CANNOT_SHOW = Text(
    "This game was played under another version of the rules, and cannot be shown: {cause}",
    "別のバージョンのルールで行われた対戦で、表示できません: {cause}",
)
_CANNOT_GO_ON = Text(
    "This game was begun under another version of the rules, and cannot go on",
    "別のバージョンのルールで始めた対戦なので、続きはできません",
)
_UNFINISHED = Text("it was not finished", "途中で終わっています")
_NO_ENTRIES = Text("its moves are missing", "手の記録がありません")
_ILLEGAL = Text("entry {number} is not a legal move: {why}", "{number}番目の手が不正です: {why}")
_DIFFERS = Text("its moves do not lead to its events", "記録された手と出来事が一致しません")
_STRANGE_EVENT = Text(
    "{name} is not an event of this game", "{name} はこのゲームの出来事ではありません"
)
_BAD_START = Text("it does not have two decks and a seed", "2つのデッキとシードがそろっていません")


def dump_game(record: Record, seats: Sequence[Player] = (), note: Text | None = None) -> str:
    """It holds the seed and both hands: never give it to a player before the game is over."""
    stored = dump_events(record) if record.state.result is not None else None
    parts = dump_start(record), dump_cards(record.setup), record.entries
    return write_parts(*parts, events=stored, seats=seats, note=note)


def dump_cards(setup: Setup) -> list[Row]:
    """The card set, which many games can share."""
    return [card.row for card in setup.referee.cards]


def dump_start(record: Record) -> Json:
    """All that comes before the first entry, but for the card set. It holds the seed."""
    game = record.setup.game
    decks = [{"name": deck.name.to_json(), "cards": deck.sections} for deck in record.decks]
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


def dump_events(record: Record) -> list[Json]:
    """Keep these with a finished game, so that it can be watched after its rules change."""
    return [_dump_event(event) for event in events_of(record.state)]


def write_parts(
    start: Json,
    cards: list[Row],
    entries: list[Entry],
    *,
    events: list[Json] | None = None,
    seats: Sequence[Player] = (),
    note: Text | None = None,
) -> str:
    """A saved game's text, from parts that were kept apart. Nothing is replayed."""
    rest = {
        "seats": [seat.to_json() for seat in seats],
        "note": note and note.to_json(),
        "cards": cards,
    }
    saved = {**start, **{key: it for key, it in rest.items() if it}, "entries": entries}
    if events:
        saved["events"] = events
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":")) + "\n"


def load_setup(start: Json, cards: list[Row]) -> Setup:
    """It is slow, so share it among games with the same cards and `rules`. Raises InputError."""
    fields = Fields({**start, "cards": cards})
    game = _game_of(fields)
    with _reported_as(_DAMAGED):
        same_rules = fields.count("rules_version") == game.rules_version
        if same_rules:
            return _load_setup(game, fields, fields.table("rules").values)
    raise _fault(_CANNOT_GO_ON)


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
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict) or values.get("format") != FORMAT:
        raise bad_input(
            "This is not a saved game of Fudaba's, or it is cut short",
            "Fudaba の対戦記録ではないか、途中で切れています",
        )
    fields = Fields(values)
    game = _game_of(fields)
    with _reported_as(_DAMAGED):
        if fields.count("rules_version") == game.rules_version:
            return _replay(game, fields)
    with _reported_as(_CANNOT_SHOW):
        return _as_stored(game, fields)


def _game_of(fields: Fields) -> Game:
    with _reported_as(_DAMAGED):
        if fields.count("format_version") <= FORMAT_VERSION:
            return find_game(fields.text("game"))
    raise bad_input(
        "This game was saved by a newer Fudaba. Update Fudaba to open it",
        "新しいバージョンの Fudaba で保存された記録です。Fudaba を更新してください",
    )


@contextlib.contextmanager
def _reported_as(frame: Text) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        causes = [frame.fill(cause=problem.in_full()) for problem in error.problems]
        raise InputError([Problem(cause) for cause in causes]) from None


def _load_setup(game: Game, fields: Fields, rules: Json) -> Setup:
    sheet = read_stored_rows(game, [row.values for row in fields.tables("cards")])
    return Setup(game, game.referee(sheet.playable_rows("cards"), rules))


def _load_entries(fields: Fields) -> list[Entry]:
    if "entries" not in fields.values:
        raise _fault(_NO_ENTRIES)
    return [entry.values for entry in fields.tables("entries")]


def _load_seats(fields: Fields) -> list[Player]:
    return [Player(it.text("name", ""), it.text("bot", "")) for it in fields.tables("seats")]


def _load_note(fields: Fields) -> Text | None:
    note = fields.table("note")
    return Text(note.text("en"), note.text("ja")) if note.values else None


def _as_stored(game: Game, fields: Fields) -> SavedGame:
    setup = _load_setup(game, fields, {})  # its rule options may be gone, and no event needs them
    events = [_load_event(setup, event) for event in fields.tables("events")]
    if not events or events[-1].kind != "end":
        raise _fault(_UNFINISHED)
    entries = _load_entries(fields)
    return SavedGame(setup, entries, events, None, _load_seats(fields), _load_note(fields))


def _replay(game: Game, fields: Fields) -> SavedGame:
    setup = _load_setup(game, fields, fields.table("rules").values)
    stored = [_load_event(setup, event) for event in fields.tables("events")]
    record = _play_again(setup, fields, _load_entries(fields))
    if stored and list(map(_dump_event, stored)) != dump_events(record):
        raise _fault(_DIFFERS)
    return saved_game(record, _load_seats(fields), _load_note(fields))


def _play_again(setup: Setup, fields: Fields, entries: Sequence[Entry]) -> Record:
    record = _start(setup, fields)
    for number, entry in enumerate(entries, 1):
        try:
            record.apply(entry)
        except IllegalMove as error:
            raise _fault(_ILLEGAL.fill(number=number, why=error.refusal.in_full())) from None
    return record


def _start(setup: Setup, fields: Fields) -> Record:
    start = fields.table("start")
    try:
        seed = bytes.fromhex(fields.text("seed"))
    except ValueError:
        raise _fault(_BAD_START) from None
    if "players" in start.values:
        return Record(setup, seed, layouts=read_layouts(setup, start.tables("players")))
    decks = [_load_deck(setup, deck) for deck in start.tables("decks")]
    if len(decks) != 2:
        raise _fault(_BAD_START)
    return Record(setup, seed, decks=decks)


def _load_deck(setup: Setup, fields: Fields) -> Deck:
    name, cards = fields.table("name"), fields.table("cards")
    sections = {section.name: cards.texts(section.name) for section in setup.game.sections}
    problems = [problem for listed in sections.values() for problem in unknown_cards(setup, listed)]
    if problems:
        raise InputError(problems)
    return Deck(Text(name.text("en"), name.text("ja")), sections)


def _load_event(setup: Setup, fields: Fields) -> Event:
    seat, number = fields.values.get("seat"), fields.values.get("number")
    if seat in (0, 1, None) and type(number) is int and abs(number) < 1 << 62:
        event = Event(
            fields.text("kind"),
            NOBODY if seat is None else int(seat),
            tuple(setup.referee.pile(fields.texts("cards"))),
            number,
            fields.text("word"),
            fields.count("audience") & EVERYONE,
        )
        if can_narrate(setup.game, event):
            return event
    raise _fault(_STRANGE_EVENT.fill(name=fields.name_of("kind")))


def _fault(text: Text) -> InputError:
    return InputError([Problem(text)])
