"""The libraries' own checks, as they come. Their warnings count as failures."""

from pathlib import Path

import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from fudaba.adapters import gymnasium, openspiel, pettingzoo
from fudaba.formats.game_data.built_in import built_in
from fudaba.games import find_game
from tests.games.support import GAMES, rule_sets

EXAMPLES = Path(__file__).parents[1] / "examples"


def arguments(name, kind):
    if kind == "own cards":
        cards, deck = EXAMPLES / f"{name}-cards.csv", EXAMPLES / f"{name}-deck.txt"
        if not cards.exists():
            data = built_in(find_game(name))
            cards, deck = data / "cards.csv", data / "decks" / "starter-3.txt"
        return {"cards": cards, "decks": [deck, deck]}
    if kind == "other rules":
        return {"rules": rule_sets(name)[-1], "decks": ["starter-4", "starter-3"]}
    return {}


pytestmark = [
    pytest.mark.filterwarnings("error"),
    pytest.mark.parametrize("name", GAMES),
    pytest.mark.parametrize("kind", ["defaults", "other rules", "own cards"]),
]


def test_pettingzoo(name, kind):
    api_test(pettingzoo.env(name, **arguments(name, kind)))
    seed_test(lambda: pettingzoo.env(name, **arguments(name, kind)))


def test_gymnasium(name, kind):
    check_env(gymnasium.env(name, **arguments(name, kind)))


@pytest.mark.slow
def test_openspiel(name, kind):
    game = openspiel.game(name, **arguments(name, kind))
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
