"""A stored game never turns into another because its files were edited."""

import pickle
import random
import shutil
from pathlib import Path

import pyspiel
import pytest

from fudaba import InputError
from fudaba.adapters import gymnasium, openspiel, pettingzoo

EXAMPLES = Path(__file__).parents[1] / "examples"
DECKS = ["dk-deck.txt"] * 2


@pytest.fixture(autouse=True)
def _among_the_examples(tmp_path, monkeypatch):
    for name in ("dk-cards.csv", "dk-deck.txt"):
        shutil.copy(EXAMPLES / name, tmp_path)
    monkeypatch.chdir(tmp_path)


def edit_the_sheet():
    sheet = Path("dk-cards.csv")
    assert b",rock,2," in sheet.read_bytes()
    sheet.write_bytes(sheet.read_bytes().replace(b",rock,2,", b",rock,9,"))


def finished(game):
    state, chance = game.new_initial_state(), random.Random(0)
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))
    return state


def test_openspiel_refuses_a_state_or_game_once_its_sheet_is_edited():
    game = openspiel.game("dk", "dk-cards.csv", decks=DECKS)
    state = finished(game)
    pickled, text = pickle.dumps(state), pyspiel.serialize_game_and_state(game, state)
    readers = [
        lambda: pickle.loads(pickled),
        lambda: pyspiel.deserialize_game_and_state(text)[1],
        lambda: pyspiel.load_game(str(game)).deserialize_state(state.serialize()),
    ]
    assert [str(read()) for read in readers] == [str(state)] * 3
    edit_the_sheet()
    for read in [*readers, lambda: pickle.loads(pickle.dumps(game))]:
        with pytest.raises(InputError, match="other cards, decks or rules"):
            read()


@pytest.mark.parametrize("other", [{"decks": ["starter-3"] * 2}, {"rules": {"defeat": "emptied"}}])
def test_openspiel_refuses_another_games_state(other):
    text = openspiel.game("dk").new_initial_state().serialize()
    with pytest.raises(InputError, match="other cards, decks or rules"):
        openspiel.game("dk", **other).deserialize_state(text)


def test_a_state_from_the_first_release_opens_only_if_it_names_no_file():
    text = (
        "history=\nmove_number=0\n__dict__=gASVPAAAAAAAAAB9lIwHX2NvdXJzZZSMGWZ1ZGFiYS5hZGFwdGVycy5v"
        "cGVuc3BpZWyUjAdfQ291cnNllJOUXZSFlFKUcy4="
    )
    assert openspiel.game("dk").deserialize_state(text).is_chance_node()
    with pytest.raises(InputError, match="earlier Fudaba"):
        openspiel.game("dk", "dk-cards.csv", decks=DECKS).deserialize_state(text)


def pettingzoo_game(env):
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, reward, over, *_ = env.last()
        yield seen["observation"].tobytes(), reward
        env.step(None if over else seen["action_mask"].nonzero()[0][-1])


def gymnasium_game(env):
    env.reset(seed=1)
    over = False
    while not over:
        seen, reward, over, *_ = env.step(env.unwrapped.action_masks().nonzero()[0][-1])
        yield seen.tobytes(), reward


@pytest.mark.parametrize(
    ("adapter", "play"), [(pettingzoo, pettingzoo_game), (gymnasium, gymnasium_game)]
)
def test_a_pickled_environment_carries_its_cards(adapter, play):
    env = adapter.env("dk", cards="dk-cards.csv", decks=DECKS)
    pickled, before = pickle.dumps(env), list(play(env))
    edit_the_sheet()
    assert list(play(pickle.loads(pickled))) == before
    assert list(play(adapter.env("dk", cards="dk-cards.csv", decks=DECKS))) != before
