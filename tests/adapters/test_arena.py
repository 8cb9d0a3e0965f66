"""Actions and observations, which the three adapters share."""

import hashlib
import random
import subprocess
import sys

import numpy as np
import pytest

import fudaba
from fudaba.adapters import gymnasium, openspiel, pettingzoo
from fudaba.adapters._arena import Arena
from tests.games.support import GAMES, SCENARIOS, moments, tables, walk
from tests.games.test_secrecy import disguised

each_game = pytest.mark.parametrize("name", GAMES)
each_adapter = pytest.mark.parametrize("make", [pettingzoo.env, gymnasium.env, openspiel.game])


@each_game
def test_every_option_has_its_own_action_and_every_view_fits_the_bounds(name):
    arena = Arena(name, None, None, None)
    assert len(set(arena.moves)) == len(arena.moves)
    for record in moments(name, 3):
        for seat in (0, 1):
            view = record.state.view(seat)
            offered = [arena.moves[action] for action in np.flatnonzero(arena.mask(view.options()))]
            assert sorted(offered) == sorted(map(str, view.options()))
            assert np.abs(arena.observe(view)).max() < 1


@each_game
def test_hidden_cards_do_not_change_an_observation(name):
    arena, chance = Arena(name, None, None, None), random.Random(0)
    for record in moments(name, 11):
        for seat in (0, 1):
            real, other = record.state.view(seat), disguised(record, seat, chance).view(seat)
            assert np.array_equal(arena.observe(real), arena.observe(other))


@each_game
def test_an_observation_tells_the_decisions_of_a_game_apart(name):
    arena = Arena(name, None, None, None)
    for seed, (setup, decks) in enumerate(tables(name)[:6]):
        states = (record.state for record in walk(setup, decks, seed))
        seen = [arena.observe(it.view(it.to_move)).tobytes() for it in states if not it.result]
        assert len(set(seen)) == len(seen)


@each_game
def test_features_name_the_whole_observation_from_the_seats_side(name):
    arena = Arena(name, None, None, None)
    places = [place for part in arena.features.values() for place in range(arena.size)[part]]
    assert places == list(range(arena.size))
    numbers, state = [card.number for card in arena.setup.referee.cards], arena.start(1)
    for seat in (0, 1):
        view = state.view(seat)
        row, hand = arena.observe(view), view.board()["players"][seat]["hand"]
        copies = np.array([[it.split("@")[0] for it in hand].count(number) for number in numbers])
        assert row[arena.features["own.hand"]] == pytest.approx(copies / (copies + 1))
        assert not row[arena.features["other.hand"]].any()
        assert row[arena.features["to_move"]] == [0.5 * (seat == state.to_move)]


@pytest.mark.parametrize(
    ("name", "digest"), [("dk_v1", "87efe17100b9"), ("musha_v1", "5dfcac231eb7")]
)
def test_a_version_keeps_its_actions_and_features(name, digest):
    """If this fails, raise the game's `encoding_changes`: trained policies would be misled."""
    game = name.partition("_")[0]
    examples = SCENARIOS.parent / "examples"
    arena = Arena(name, examples / f"{game}-cards.csv", None, [examples / f"{game}-deck.txt"] * 2)
    first = [round(float(it), 3) for it in arena.observe(arena.start(0).view(0))]
    layout = repr([arena.moves, arena.features, first])
    assert hashlib.sha256(layout.encode()).hexdigest()[:12] == digest


@each_game
def test_the_spaces_depend_on_neither_decks_nor_rules(name):
    usual = Arena(name, None, None, None)
    other = Arena(name, None, tables(name)[-4][0].referee.settings, ["starter-3", "starter-4"])
    assert (usual.moves, usual.features) == (other.moves, other.features)


def test_a_sticker_of_ones_own_gets_actions_after_all_others(tmp_path):
    (tmp_path / "deck.txt").write_text("3 No.1 @雷\n3 No.2 @dark", encoding="utf-8")
    usual = pettingzoo.env("musha")
    env = pettingzoo.env("musha", decks=[tmp_path / "deck.txt"] * 2)
    assert env.moves == (*usual.moves, "deploy 1@雷", "move 1@雷", "special 1@雷", "choose 1@雷")
    env.reset(seed=0)
    offered = {env.moves[action] for action in np.flatnonzero(env.last()[0]["action_mask"])}
    assert offered == {"deploy 1@雷", "deploy 2@闇", "done"}


@each_adapter
@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("chess", {}, "no game “chess”"),
        ("dk_v0", {}, "has dk_v1, not dk_v0"),
        ("dk", {"rules": {"defeat": "never"}}, "“never” is not one of"),
        ("dk", {"cards": "absent.csv"}, "There is no file"),
        ("dk", {"decks": "starter-1"}, "takes two decks"),
        ("dk", {"decks": ["starter-1"]}, "takes two decks"),
        ("dk", {"decks": ["starter-1", "starter-9"]}, "no file or deck “starter-9”"),
        ("dk", {"decks": [fudaba.load("musha").deck("starter-1")] * 2}, "for another game"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(make, name, arguments, cause):
    with pytest.raises(fudaba.InputError, match=cause):
        make(name, **arguments)


def test_a_missing_library_is_named_with_the_cure():
    script = """
import importlib, sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None, pyspiel=None)
for name in ["pettingzoo", "gymnasium", "openspiel"]:
    try:
        importlib.import_module(f"fudaba.adapters.{name}")
    except ImportError as error:
        print(error)
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert [line.split()[-1] for line in said] == ["pettingzoo", "gymnasium", "open_spiel"]
    assert all("research extra" in line for line in said)
