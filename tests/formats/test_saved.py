import copy
import json
from pathlib import Path

import pytest

from fudaba import InputError
from fudaba.bots import make_bot
from fudaba.core.contract.state import position_of
from fudaba.core.text.messages import Text
from fudaba.formats.saved_games.game_file import (
    dump_cards,
    dump_game,
    dump_start,
    load_game,
    load_record,
    load_setup,
    read_game,
    write_parts,
)
from fudaba.formats.scenarios import read_scenario
from fudaba.play.record import Record
from fudaba.play.saved import Player
from fudaba.storage import lookup

# Written by earlier releases, and never to be changed: add new ones beside them.
SAMPLES = Path(__file__).parent / "saved-games"


@pytest.fixture(scope="module")
def record(musha, examples):
    deck = lookup.find_deck(musha, str(examples / "musha-deck.txt"), examples).whole_deck()
    record, bot = Record(musha, b"seed", decks=[deck, deck]), make_bot("random", musha.referee, 1)
    while record.state.to_move is not None:
        record.play(bot.choose(record.state.view(record.state.to_move)))
    return record


@pytest.fixture
def values(record):
    return json.loads(dump_game(record))


def test_a_finished_game_loads_as_it_was(record):
    saved = load_game(dump_game(record))
    assert (saved.moves, saved.result) == (record.moves, record.state.result)
    assert dump_game(saved.record) == dump_game(record)


def test_an_unfinished_scenario_loads_at_the_same_decision(examples):
    scenario = read_scenario(examples / "dk-chain.toml", lookup.load_setup)
    record = Record(scenario.setup, b"0", layouts=scenario.layouts)
    for move in scenario.moves:
        record.play(move)
    saved = load_game(dump_game(record))
    assert saved.result is None
    assert sorted(map(str, saved.record.state.options())) == ["guard 21", "take"]


def test_a_game_under_other_rules_is_shown_from_its_events(record, values):
    values |= {"rules_version": 99, "rules": {"since_removed": 1}, "entries": [{"move": "fly"}]}
    saved = load_game(json.dumps(values))
    assert (saved.record, saved.moves, saved.result) == (None, ["fly"], record.state.result)
    played = position_of(record.state).events
    assert [event.to_json() for event in saved.events] == [event.to_json() for event in played]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "not a saved game"),
        ({"format_version": 2, "game": "new"}, "saved by a newer Fudaba"),
        ({"format_version": "1"}, "damaged: “format_version”"),
        ({"rules_version": 99, "events": []}, "another version of the rules.*events are missing"),
        ({"seed": "xyz"}, "damaged: it does not have two decks and a seed"),
        ({"entries": [{"move": "draw 1"}]}, "damaged: entry 1 is not a legal move"),
        ({"entries": []}, "damaged: its moves do not lead to its events"),
        ({"cards": []}, "damaged: cards"),
        ({"game": "chess"}, "^There is no game “chess”"),
        ({"entries": [{"take_back": 0}]}, "entry 1 .* no move to take back"),
        ({"entries": [{"concede": 0}, {"concede": 1}]}, "entry 2 .* game is over"),
        ({"entries": [{"adjust": {"do": "win"}, "seat": 0}]}, "entry 1 .* no such kind"),
        ({"seats": [{}]}, "must have two players"),
        ({"seats": [{"name": "x" * 201}, {}]}, r"seats\[0\].name” is longer .* 200 char"),
        ({"entries": [{"move": "x" * 201}]}, "longer than the limit of 200"),
        ({"seed": "00" * 5001}, "longer than the limit of 10,000"),
        ({"entries": [0] * 500_001}, "at most 500,000 “entries”"),
        ({"events": [0] * 250_001}, "at most 250,000 “events”"),
        ({"cards": [{}] * 20_001}, "at most 20,000 “cards”"),
        ({"game": "x" * 10_001}, "“game” is longer than the limit of 10,000"),
        ({"rules": {"x" * 10_001: 1}}, "“rules” is longer than the limit of 10,000"),
        ({"format_version": 2, "picture": "x" * 10_001}, "saved by a newer Fudaba"),
        ({"start": {"players": [{"hand": ["1" * 9999] * 60}]}}, "“start” is longer"),
        ({"other": [[]] * 1_000_001}, "far more values"),
    ],
)
def test_a_game_that_cannot_be_shown_says_why(values, change, message):
    with pytest.raises(InputError, match=message):
        load_game(json.dumps(values | change))


def test_a_file_cut_short(record):
    with pytest.raises(InputError, match="cut short"):
        load_game(dump_game(record)[:-20])


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(1, len(value))):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


@pytest.mark.parametrize("junk", [None, -1, "{x}", [[]]], ids=repr)
def test_damage_anywhere_is_reported_or_leaves_the_result_alone(record, values, junk):
    outcomes = set()
    for *parents, key in paths(values):
        damaged = place = copy.deepcopy(values)
        for parent in parents:
            place = place[parent]
        place[key] = junk
        try:
            outcomes.add(load_game(json.dumps(damaged)).result)
        except InputError:
            outcomes.add("reported")
    assert outcomes == {record.state.result, "reported"}


@pytest.mark.parametrize(
    ("name", "entries", "moves", "events", "result", "seats"),
    [
        ("1-dk-conceded", 71, 42, 142, (0, "conceded"), [Player("葵"), Player("Ren")]),
        ("1-musha-conceded", 71, 39, 126, (0, "conceded"), [Player("葵"), Player("Ren")]),
        ("1-musha-won", 47, 47, 91, (0, "wins"), [Player(), Player(bot="hard")]),
    ],
)
def test_a_finished_sample_opens(name, entries, moves, events, result, seats):
    text = (SAMPLES / f"{name}.json").read_text("utf-8")
    saved = load_game(text)
    # It must open after the rules change too, which a version that never was stands in for.
    later = load_game(json.dumps(json.loads(text) | {"rules_version": 0}))
    for each in (saved, later):
        assert (len(each.entries), len(each.events), each.seats) == (entries, events, seats)
        assert (each.result.winner, each.result.reason) == result
    if json.loads(text)["rules_version"] == saved.setup.game.rules_version:
        assert len(saved.record.moves) == moves


@pytest.mark.parametrize("name", ["1-dk-conceded", "1-musha-conceded"])
def test_the_samples_have_every_kind_of_entry(name):
    entries = read_game(SAMPLES / f"{name}.json").entries
    kinds = {entry["adjust"]["do"] if "adjust" in entry else next(iter(entry)) for entry in entries}
    assert kinds == {"move", "take_back", "concede", "draw", "look", "shuffle", "change"}


def test_an_unfinished_sample_keeps_its_note():
    values = json.loads((SAMPLES / "1-dk-stopped.json").read_bytes())
    for each in (values, values | {"rules_version": 0}):
        saved = load_game(json.dumps(each))
        assert (saved.result, len(saved.moves), saved.seats[0].bot) == (None, 12, "mine:Bot")
        assert len(saved.events) == len(values["events"]) > 12
        assert saved.note.en == "The bot chose a move that is not legal."


def test_an_unfinished_game_is_saved_with_its_events_seats_and_note(record):
    begun, seats, note = record.after(9), [Player("葵"), Player(bot="a:B")], Text("Why", "理由")
    values = json.loads(dump_game(begun, seats, note))
    for each in (values, values | {"rules_version": 0}):
        saved = load_game(json.dumps(each))
        assert (saved.note, saved.seats, saved.entries) == (note, seats, begun.entries)
        assert len(saved.events) == len(position_of(begun.state).events)


def test_a_game_kept_in_parts_is_the_same_game(record):
    start, cards = json.loads(json.dumps([dump_start(record), dump_cards(record.setup)]))
    again = load_record(load_setup(start, cards), start, record.entries)
    assert dump_game(again) == dump_game(record)
    assert load_game(write_parts(start, cards, record.entries[:3])).moves == record.moves[:3]
    with pytest.raises(InputError, match="cannot go on"):
        load_setup(start | {"rules_version": 0}, cards)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_saved_again_by_an_editor_opens_and_is_left_alone(tmp_path, encoding):
    values = json.loads((SAMPLES / "1-musha-conceded.json").read_bytes())
    data = json.dumps(values, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    (tmp_path / "対戦.json").write_bytes(data)
    assert read_game(tmp_path / "対戦.json").seats[0].name == "葵"
    assert (tmp_path / "対戦.json").read_bytes() == data


def test_half_a_character_in_a_name_is_replaced(values):
    values["seats"] = [{"name": "a\ud83d"}, {"name": "🐵 \\ud83d"}]
    assert [seat.name for seat in load_game(json.dumps(values)).seats] == ["a\ufffd", "🐵 \\ud83d"]
