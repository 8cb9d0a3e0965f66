"""Saved games. A file holds the game's inputs, its cards included, so it stands alone."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fudaba.core.cards import Deck, Json
from fudaba.core.events import EVERYONE, NOBODY, Event
from fudaba.core.game import Game
from fudaba.core.moves import IllegalMove, Result
from fudaba.core.problems import InputError, Problem, bad_input
from fudaba.core.state import position_of
from fudaba.core.text import Text
from fudaba.files.disk import read_text
from fudaba.files.fields import Fields
from fudaba.files.scenarios import read_layouts, unknown_cards
from fudaba.files.sheets import read_stored_rows
from fudaba.games import find_game
from fudaba.play.narrate import can_narrate
from fudaba.play.record import Record, Setup

FORMAT = "fudaba-game"
FORMAT_VERSION = 1
MOST_MEGABYTES = 50

_DAMAGED = Text("The saved game is damaged: {cause}", "対戦の記録が壊れています: {cause}")
_CANNOT_SHOW = Text(
    "This game was played under another version of the rules, and cannot be shown: {cause}",
    "別のバージョンのルールで行われた対戦で、表示できません: {cause}",
)
_UNFINISHED = Text("it was not finished", "途中で終わっています")
_NO_ENTRIES = Text("its moves are missing", "手の記録がありません")
_ILLEGAL = Text("entry {number} is not a legal move: {why}", "{number}番目の手が不正です: {why}")
_DIFFERS = Text("its moves do not lead to its events", "記録された手と出来事が一致しません")
_STRANGE_EVENT = Text(
    "{name} is not an event of this game", "{name} はこのゲームの出来事ではありません"
)
_BAD_START = Text("it does not have two decks and a seed", "2つのデッキとシードがそろっていません")


@dataclass(frozen=True)
class SavedGame:
    """`record` is None when the rules have changed since, and only the events can be shown."""

    setup: Setup
    moves: list[str]
    events: list[Event]
    result: Result | None
    record: Record | None


def dump_game(record: Record) -> str:
    """It holds the seed and both hands: never give it to a player before the game is over."""
    game, referee, position = record.setup.game, record.setup.referee, position_of(record.state)
    decks = [{"name": deck.name.to_json(), "cards": deck.sections} for deck in record.decks]
    players = [{**layout.zones, **layout.counts} for layout in record.layouts]
    saved: Json = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": game.name,
        "rules_version": game.rules_version,
        "rules": referee.settings,
        "cards": [card.row for card in referee.cards],
        "start": {"decks": decks} if decks else {"players": players},
        "seed": record.seed.hex(),
        "entries": [{"move": move} for move in record.moves],
    }
    if position.result is not None:
        saved["events"] = [_dump_event(event) for event in position.events or []]
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":")) + "\n"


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
    with _reported_as(_DAMAGED):
        newer = fields.count("format_version") > FORMAT_VERSION
    if newer:
        raise bad_input(
            "This game was saved by a newer Fudaba. Update Fudaba to open it",
            "新しいバージョンの Fudaba で保存された記録です。Fudaba を更新してください",
        )
    with _reported_as(_DAMAGED):
        game = find_game(fields.text("game"))
        if fields.count("rules_version") == game.rules_version:
            return _replay(game, fields)
    with _reported_as(_CANNOT_SHOW):
        return _as_stored(game, fields)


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


def _load_moves(fields: Fields) -> list[str]:
    if "entries" not in fields.values:
        raise _fault(_NO_ENTRIES)
    return [entry.text("move") for entry in fields.tables("entries")]


def _as_stored(game: Game, fields: Fields) -> SavedGame:
    setup = _load_setup(game, fields, {})  # its rule options may be gone, and no event needs them
    events = [_load_event(setup, event) for event in fields.tables("events")]
    if not events or events[-1].kind != "end":
        raise _fault(_UNFINISHED)
    return SavedGame(setup, _load_moves(fields), events, events[-1].as_result(), None)


def _replay(game: Game, fields: Fields) -> SavedGame:
    setup, moves = _load_setup(game, fields, fields.table("rules").values), _load_moves(fields)
    stored = [_load_event(setup, event) for event in fields.tables("events")]
    record = _start(setup, fields)
    for number, move in enumerate(moves, 1):
        try:
            record.play(move)
        except IllegalMove as error:
            raise _fault(_ILLEGAL.fill(number=number, why=error.refusal.in_full())) from None
    events = position_of(record.state).events or []
    if stored and list(map(_dump_event, stored)) != list(map(_dump_event, events)):
        raise _fault(_DIFFERS)
    return SavedGame(setup, moves, events, record.state.result, record)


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
