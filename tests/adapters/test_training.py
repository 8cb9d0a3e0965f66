"""Training and using a policy: the vector environment, the encoder, opponents and resets."""

import copy
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import fudaba
from fudaba.adapters import gymnasium, openspiel, pettingzoo
from fudaba.core.ai.episodes import encode_view
from fudaba.core.ai.features import Features
from fudaba.core.contract.state import position_of
from fudaba.games import find_game
from tests.games.support import GAMES, moments, rule_sets
from tools.bench_pettingzoo import random_actions

ROOT = Path(__file__).parents[2]
each_game = pytest.mark.parametrize("name", GAMES)
ONE_CARD = {"rules": {"min_deck": 3}, "decks": [["3 No.1"], "3 No.1\n"]}


def steps(envs, count, info):
    chance = np.random.default_rng(0)
    for _ in range(count):
        *step, info = envs.step(random_actions(info["action_mask"], chance))
        yield *step, info


def run(envs, count=10, **arguments):
    return [it[0].tobytes() for it in steps(envs, count, envs.reset(**arguments)[1])]


def encoded(game, view, places):
    out = Features(places, 0, {})
    encode_view(game.encode, view, out)
    return out.floats


@each_game
def test_the_quick_view_encodes_as_the_seats_own(name):
    for record in moments(name, 7):
        game, referee = record.setup.game, record.setup.referee
        places = {card.number: card.place for card in referee.cards}
        for seat in (0, 1):
            quick = referee.view_to_encode(position_of(record.state), seat)
            assert encoded(game, quick, places) == encoded(game, record.state.view(seat), places)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize(("opponent", "rules"), [("random", 0), ("random", -1), ("greedy", 0)])
def test_each_row_is_its_seats_view_and_each_reward_its_result(name, opponent, rules):
    rules = rule_sets(name)[rules]
    envs = gymnasium.vector(name, 3, rules=rules, opponent=opponent)
    encoder, seats, was_over = gymnasium.encoder(name, rules=rules), set(), [False] * 3
    assert isinstance(envs, gym.vector.VectorEnv)
    for seen, rewards, over, cut, info in steps(envs, 120, envs.reset(seed=0)[1]):
        assert seen in envs.observation_space
        assert not (cut | (over & was_over)).any()
        for at, episodes in enumerate(envs._batch):
            state, seat = episodes.state.copy(), episodes.seat
            observation, mask = encoder.encode(state.view(seat))
            assert np.array_equal(seen[at], observation)
            assert over[at] == (state.result is not None)
            if over[at]:
                mask[0] = 1
                assert rewards[at] == {seat: 1, None: 0, 1 - seat: -1}[state.result.winner]
                assert info["reason"][at] == state.result.reason in find_game(name).endings
                seats.add(seat)
            else:
                assert rewards[at] == 0
            assert np.array_equal(info["action_mask"][at], mask)
        was_over = over
    assert seats


def test_a_vectors_seed_decides_its_games():
    envs = gymnasium.vector("musha", np.int64(2), opponent="random")
    first, second = run(envs, seed=3), run(envs)
    assert [run(envs, seed=np.array([3, 4])), run(envs)] == [first, second]
    assert run(envs, seed=np.int64(3)) == first != second
    assert not np.array_equal(*envs.reset(seed=0)[0])
    assert {it.seat for seed in range(4) if envs.reset(seed=seed) for it in envs._batch} == {0, 1}
    for twin in (copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))):
        assert run(twin) == run(copy.deepcopy(envs))


def test_misuse_of_a_vector_moves_no_game_and_an_illegal_action_forfeits_one():
    envs = gymnasium.vector("musha", 2, opponent="random")
    with pytest.raises(RuntimeError, match="reset"):
        envs.step([0, 0])
    legal = envs.reset(seed=0)[1]["action_mask"][0].argmax()
    history = envs._batch[0].state.history
    for actions, error in [([legal, -1], ValueError), ([legal], ValueError), ([1.0, 1], TypeError)]:
        with pytest.raises(error, match="action"):
            envs.step(actions)
    assert envs._batch[0].state.history == history
    _, rewards, over, _, info = envs.step([legal, envs.moves.index("draw 9")])
    assert (rewards.tolist(), over.tolist()) == ([0, -1], [False, True])
    assert info["reason"].tolist() == [None, "illegal-action"]


def test_gymnasiums_wrappers_count_a_vectors_episodes():
    envs = gym.wrappers.vector.RecordEpisodeStatistics(gymnasium.vector("musha", 2))
    ends = [it for it in steps(envs, 40, envs.reset(seed=0)[1]) if it[2].any()]
    assert ends
    assert all(np.array_equal(info["episode"]["r"], rewards) for _, rewards, *_, info in ends)


def test_any_object_that_chooses_is_an_opponent():
    class Watched:
        def __init__(self):
            self.views = []

        def choose(self, view):
            self.views.append(view)
            return str(view.options()[0])

    one, many = Watched(), Watched()
    env = gymnasium.env("musha", opponent=one)
    info = env.reset(seed=0)[1]
    while not one.views:
        info = env.step(info["action_mask"].argmax())[4]
    assert one.views[0].seat == 1 - env._seat
    run(gymnasium.vector("musha", 2, opponent=many), seed=0)
    assert many.views
    assert all(view.seat == view.to_move and view.events for view in many.views)
    with pytest.raises(TypeError, match="not a class"):
        gymnasium.env("musha", opponent=Watched)


def test_a_bot_of_another_load_plays_as_one_of_the_same():
    game, other = fudaba.load("dk"), fudaba.load("dk", rules={"deck_size": 30})
    state = game.start(game.deck("starter-1"), game.deck("starter-2"), 0)
    bots = [fudaba.bot("normal:8", it, 0) for it in (game, other)]
    for _ in range(6):
        ours, theirs = (bot.choose(state.view(state.to_move)) for bot in bots)
        assert (ours, bots[0].moves_searched) == (theirs, bots[1].moves_searched)
        state.play(ours)


@each_game
def test_the_encoder_gives_what_an_environment_does(name):
    env, encoder, game = pettingzoo.env(name), gymnasium.encoder(name), fudaba.load(name)
    state, chance = game.start(game.deck("starter-1"), game.deck("starter-2"), 2), random.Random(0)
    env.reset(seed=np.int64(2))
    while state.result is None:
        given, (observation, mask) = env.last()[0], encoder.encode(state.view(state.to_move))
        assert np.array_equal(given["observation"], observation)
        assert np.array_equal(given["action_mask"], mask)
        env.step(action := chance.choice(np.flatnonzero(mask)))
        state.play(encoder.moves[action])


def test_the_encoder_refuses_a_view_that_it_would_misread():
    def view(name, deck, **arguments):
        game = fudaba.load(name, **arguments)
        state = game.start(game.deck(deck), game.deck(deck), 0)
        return state.view(state.to_move)

    encoder, examples = gymnasium.encoder("musha"), ROOT / "tests" / "examples"
    for other, cause in [
        (view("dk", "starter-1"), "another game"),
        (
            view("musha", examples / "musha-deck.txt", cards=examples / "musha-cards.csv"),
            "card set",
        ),
        (view("musha", ["3 No.1@mine"], rules={"min_deck": 3}), "no action for the card 1@mine"),
    ]:
        with pytest.raises(fudaba.InputError, match=cause):
            encoder.encode(other)


def first_hands(env, **arguments):
    given = env.reset(**arguments)
    rows = env.observe("player_0")["observation"] if given is None else given[0]
    return set(np.nonzero(rows[..., env.features["own.hand"]])[-1])


@pytest.mark.parametrize(
    "make", [pettingzoo.env, gymnasium.env, lambda game, **it: gymnasium.vector(game, 4, **it)]
)
def test_a_reset_takes_decks_until_the_next_one_and_no_other_option(make):
    env = make("musha", **ONE_CARD)
    for seed in np.arange(4):
        assert first_hands(env, seed=seed, options={"decks": [["3 No.2"], ["3 No.3"]]}) == {1}
    assert first_hands(env, options={}) == {0}
    for options, cause in [
        ({"deck": "starter-1"}, "no option “deck”"),
        ({"decks": "starter-1"}, "two decks"),
        ({"decks": [["No.1"], ["No.1"]]}, "rule M"),
        ({"decks": [["3 No.1@mine"], ["3 No.1"]]}, "no action for the card 1@mine"),
    ]:
        with pytest.raises(fudaba.InputError, match=cause):
            env.reset(options=options)


def test_openspiel_takes_lines_and_numpys_integers():
    game = openspiel.game("musha", **ONE_CARD)
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(np.int64(1))
    action = openspiel.bot("random", game, np.int64(1)).step(pickle.loads(pickle.dumps(state)))
    assert action in state.legal_actions()
    assert game.moves[max(state.legal_actions())].endswith(" 1")


@pytest.mark.slow
def test_the_self_play_example_trains_a_bot_that_beats_random(tmp_path):
    """In a process of its own, since the example must set NumPy's threads before importing it."""
    script = """
from self_play import DECKS, Trained, fudaba, np, train
np.savez("policy-dk.npz", **train("dk", 8))
print(fudaba.match(fudaba.load("dk"), *DECKS, (Trained, "random"), 60)["interval"][0])
"""
    folders = [ROOT / "examples", Path(fudaba.__file__).parents[1]]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    low = subprocess.check_output(
        [sys.executable, "-B", "-c", script], cwd=tmp_path, env=environment
    )
    assert float(low) > 0.5
