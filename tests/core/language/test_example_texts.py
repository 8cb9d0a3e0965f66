"""Each example text is put on a card and played. All are invented, and model-labelled.

Where a text has several readings, `meant` is the one that its positions are for.
"""

import csv
import json
from pathlib import Path

import pytest

from fudaba.core.contract.state import position_of
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from tests.core.language.places import readings
from tests.games.support import arranged

pytestmark = pytest.mark.slow

FILES = [
    Path(__file__).parents[2] / "examples" / "texts.jsonl",
    Path(__file__).with_name("invented_texts.jsonl"),
]
LINES = [line for file in FILES for line in file.read_text("utf-8").splitlines()]
CARDS = {
    "dk": """number,name,type,power,hand,speed,mark,damage,tags,effect
1,はやてのサル,character,3,5,5
2,岩山のゴリラ,character,5,3,1
3,のろまのカメ,character,1,3,1
4,力持ちのサイ,character,6,5,4
11,ジャブ,technique,,,,rock,2
13,足ばらい,technique,,,,scissors,2
16,背負い投げ,technique,,,,paper,3
22,ころがりよけ,guard
32,火薬ダル,support,,,,,,barrel,damage 2""",
    "musha": """number,name,attribute,soul,battle_effect,special_effect
1,影の足軽,闇,400
2,暁の旗手,光,500
3,暁の槍兵,剣,600
4,影の弓兵,闇,300
5,影の大将,闇,700
6,疾風の物見,知,200,soul +200
7,雷の軍師,知,300,,soul +100""",
}
CARD = {"dk": {"type": "support"}, "musha": {"attribute": "剣", "soul": 500}}
SEATS = {
    "dk": [
        {"characters": [1], "deck": [90, 11, 13, 16, 22] + [11] * 10},
        {"characters": [2], "deck": [16, 22, 32] + [11] * 10},
    ],
    "musha": [
        {"sortie": [90], "hand": [2, 2], "deck": [2] * 5},
        {"sortie": [3], "hand": [2, 2], "deck": [2] * 5},
    ],
}


def outcome(setup, play, seed):
    own = play.get("seats", [{}, {}])
    seats = [usual | it for usual, it in zip(SEATS[setup.game.name], own, strict=True)]
    state = arranged(setup, *seats, play["moves"], seed).state
    report, options = setup.referee.report(position_of(state)), [*map(str, state.options())]
    players = report["players"]
    return {
        **{zone: [len(it.get(zone, [])) for it in players] for zone in ("deck", "hand", "discard")},
        "wins": [it.get("wins") for it in players],
        "totals": report.get("last_totals"),
        "offered": [move for move in play.get("offered", []) if move in options],
        "barred": [move for move in play.get("barred", []) if move not in options],
    }


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_it_plays_as_printed(line):
    case = json.loads(line)
    name, game = case["game"], find_game(case["game"])
    card = {"number": 90, "name": "試しの札"} | CARD[name] | case["card"]
    for column, meant in case.get("meant", {}).items():
        asked = readings(card.get("type", "battle"), card[column])
        assert len(asked) > 1
        assert meant in asked
        card[column] = meant
    sheet = read_stored_rows(game, [*csv.DictReader(CARDS[name].splitlines()), card])
    assert bool(sheet.problems) == (not case["plays"])
    for play in case["plays"]:
        setup = Setup(game, game.referee(sheet.rows, {}))
        ends = [outcome(setup, play, seed) for seed in range(10 if "decks" in play else 1)]
        found = ends[0] | {"decks": sorted(map(list, {tuple(it["deck"]) for it in ends}))}
        wanted = {key: it for key, it in play.items() if key not in ("moves", "seats")}
        assert {key: found[key] for key in wanted} == wanted
