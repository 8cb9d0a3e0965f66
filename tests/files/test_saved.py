import copy
import json

import pytest

from fudaba import InputError
from fudaba.bots import make_bot
from fudaba.core.state import position_of
from fudaba.files.library import find_deck
from fudaba.files.saved import dump_game, load_game
from fudaba.files.scenarios import read_scenario
from fudaba.play.record import Record


@pytest.fixture(scope="module")
def record(musha, examples):
    deck = find_deck(musha, str(examples / "musha-deck.txt"), examples).whole_deck()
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
    scenario = read_scenario(examples / "dk-chain.toml")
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
        ({"rules_version": 99, "events": []}, "another version of the rules.*not finished"),
        ({"seed": "xyz"}, "damaged: it does not have two decks and a seed"),
        ({"entries": [{"move": "draw 1"}]}, "damaged: entry 1 is not a legal move"),
        ({"entries": []}, "damaged: its moves do not lead to its events"),
        ({"cards": []}, "damaged: cards"),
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
