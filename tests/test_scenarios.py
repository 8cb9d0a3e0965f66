"""Plays each file of `tests/scenarios/<game>/` and compares it with its `.expected.json`.

An expected file holds only the keys that matter, in the shape of `fudaba scenario --json`.
Write it from the rulebook, never from the output. Three things are implied:

- without `refused`, every move must be accepted;
- with `view`, the scenario runs with that view's `seat`;
- a refusal's `reason` and a problem's `message` need only contain the expected words.
"""

import json
from pathlib import Path

import pytest
import typer

from fudaba.cli import app

FOLDER = Path(__file__).parent / "scenarios"
SCENARIOS = sorted(FOLDER.glob("*/*.toml"))
ORDERED = {"deck", "battle", "characters", "under_deck", "last_totals", "players", "problems"}
COMMAND = typer.main.get_command(app)


def differences(expected, actual, path=()):
    key = path[-1] if path else ""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return [
            found
            for name, value in expected.items()
            for found in differences(value, actual.get(name, "(missing)"), (*path, name))
        ]
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        if key in ORDERED:
            return [
                found
                for place, value in enumerate(expected)
                for found in differences(value, actual[place], (*path, place))
            ]
        agree = sorted(expected) == sorted(actual)
    elif path == ("refused", "reason") or key == "message":
        agree = expected in actual
    else:
        agree = type(expected) is type(actual) and expected == actual
    return [] if agree else [f"{'.'.join(map(str, path))}: {actual!r}, expected {expected!r}"]


def check(path, seed, capsys):
    expected = json.loads(path.with_suffix(".expected.json").read_text(encoding="utf-8"))
    assert expected, "an empty expectation checks nothing"
    seat = ["--seat", str(expected["view"]["seat"])] if "view" in expected else []
    arguments = ["scenario", str(path), "--json", "--seed", str(seed), *seat]
    status = COMMAND.main(arguments, standalone_mode=False) or 0
    report = json.loads(capsys.readouterr().out)
    assert differences(expected, report) == [], path.name
    assert status == (1 if "refused" in expected or "problems" in expected else 0), report


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_scenario(path, capsys):
    check(path, 0, capsys)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_no_expected_result_rests_on_luck(seed, capsys):
    for path in SCENARIOS:
        check(path, seed, capsys)


def test_every_scenario_says_what_it_shows_and_has_its_own_cards():
    for path in SCENARIOS:
        text = path.read_text(encoding="utf-8")
        assert text.startswith("# "), path.name
        assert '\ncards = "' in text, f"{path.name} would change with the stand-in cards"


def test_no_expected_file_is_left_without_its_scenario():
    expected = {path.with_suffix(".expected.json") for path in SCENARIOS}
    assert set(FOLDER.glob("*/*.json")) == expected


@pytest.mark.parametrize(
    ("expected", "actual", "agree"),
    [
        ({"hand": ["1", "2"]}, {"hand": ["2", "1"], "deck": []}, True),
        ({"hand": ["1", "1", "2"]}, {"hand": ["1", "2", "2"]}, False),
        ({"deck": ["1", "2"]}, {"deck": ["2", "1"]}, False),
        ({"deck": []}, {"deck": ["1"]}, False),
        ({"result": None}, {}, False),
        ({"result": {"winner": 0}}, {"result": None}, False),
        ({"to_move": 0}, {"to_move": False}, False),
        ({"players": [{}, {"wins": 1}]}, {"players": [{"wins": 1}, {"wins": 0}]}, False),
        ({"refused": {"reason": "full"}}, {"refused": {"reason": "Slots are full"}}, True),
        ({"result": {"reason": "out"}}, {"result": {"reason": "deck-out"}}, False),
    ],
)
def test_the_comparison_itself(expected, actual, agree):
    assert (differences(expected, actual) == []) is agree
