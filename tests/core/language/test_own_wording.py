"""Fudaba's own wording reads back as it was written, and a stored text keeps its meaning."""

import dataclasses
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from fudaba.core.effects.parts import Part
from tests.core.language.places import PLACES, column_at, readings
from tests.games.examples import examples
from tests.games.random_texts import random_text

STORED = Path(__file__).with_name("stored_texts.jsonl").read_text("utf-8").splitlines()


def outline(value):
    """Like `repr`, without the fields that have their usual value."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(outline, value))}]"
    if not isinstance(value, Part):
        return repr(value)
    said = [it.name for it in dataclasses.fields(value) if getattr(value, it.name) != it.default]
    fields = ", ".join(f"{name}={outline(getattr(value, name))}" for name in said)
    return f"{type(value).__name__}({fields})"


@pytest.mark.slow
@pytest.mark.parametrize("place", PLACES)
def test_any_text_reads_back_from_all_four_wordings(place):
    column = column_at(place)
    for seed in range(100):
        steps = random_text(random.Random(seed), *PLACES[place])
        for words in (column.write(steps), column.write(steps, in_full=True)):
            assert column.own_steps(words.en) == steps, words.en
            assert column.own_steps(words.ja) == steps, words.ja


def test_stored_texts_keep_their_meaning():
    """Users' sets hold such texts, so no line of the file may change."""
    for place, stored, meaning in map(json.loads, STORED):
        assert outline(column_at(place).own_steps(stored)) == meaning, stored


@pytest.mark.slow
@pytest.mark.parametrize(("game", "place"), [("dk", "technique"), ("musha", "battle")])
def test_the_first_manuals_phrases_are_stored_as_they_were(game, place):
    conditions, effects = examples(game)
    if game == "dk":
        pairs = [("needs", english, japanese) for english, japanese in conditions.items()]
    else:
        pairs = [(place, f"if {en}: draw 1", f"{ja}なら1枚ひく") for en, ja in conditions.items()]
    for where, english, japanese in pairs + [(place, *it) for it in effects.items()]:
        assert readings(where, english) == readings(where, japanese) == [english]


@pytest.mark.slow
def test_stored_cards_are_read_without_the_parser():
    script = """
import sys, fudaba
from fudaba.formats.sheets.cells import as_typed, read_cells
from fudaba.games import find_game
for name in ("dk", "musha"):
    fudaba.load(name)
card = {"number": "1", "name": "A", "type": "support", "effect": "flip a coin; if heads: damage 3"}
assert read_cells(find_game("dk"), card).complete
assert "コイン" in as_typed(find_game("dk"), card, "ja")["effect"]
assert "lark" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
