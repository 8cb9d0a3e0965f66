"""PettingZoo's and Gymnasium's environments, beyond those libraries' own checks."""

import copy
import pickle
import random

import gymnasium as gym
import numpy as np
import pytest

import fudaba
from fudaba.adapters import gymnasium, pettingzoo
from fudaba.games import find_game
from tests.games.support import GAMES, rule_sets

each_game = pytest.mark.parametrize("name", GAMES)


def legal(mask, chance):
    return chance.choice(np.flatnonzero(mask))


def episode(env, seed=None, mask=None):
    """The rewards of a Gymnasium episode of random moves, and its last info."""
    chance, rewards, over = random.Random(seed), [], False
    mask = env.reset(seed=seed)[1]["action_mask"] if mask is None else mask
    while not over:
        _, reward, over, _, info = env.step(legal(mask, chance))
        mask = info["action_mask"]
        rewards.append(reward)
    return rewards, info


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_a_seeded_reset_plays_the_librarys_game_with_its_rules(name, seed):
    rules, chance = rule_sets(name)[-seed], random.Random(seed)
    env, game = pettingzoo.env(name, rules=rules), fudaba.load(name, rules=rules)
    state = game.start(game.deck("starter-1"), game.deck("starter-2"), seed)
    env.reset(seed=seed)
    while state.result is None:
        observation, reward, over, _, _ = env.last()
        assert (env.agent_selection, reward, over) == (f"player_{state.to_move}", 0, False)
        assert not env.observe(f"player_{1 - state.to_move}")["action_mask"].any()
        action = legal(observation["action_mask"], chance)
        env.step(action)
        state.play(env.moves[action])
    told = {}
    for agent in env.agent_iter():
        _, told[agent], _, _, info = env.last()
        assert info == {"reason": state.result.reason}
        env.step(None)
    first = {0: 1, 1: -1, None: 0}[state.result.winner]
    assert told == {"player_0": first, "player_1": -first}


def test_resets_after_a_seeded_one_differ_and_repeat():
    env = pettingzoo.env("dk")

    def deals():
        for seed in (3, None, None):
            env.reset(seed=seed)
            yield env.observe("player_0")["observation"].tobytes()

    assert list(deals()) == list(deals())
    assert len(set(deals())) == 3


def test_an_action_outside_the_mask_forfeits():
    env = pettingzoo.env("dk")
    env.reset(seed=0)
    cheat = env.agent_selection
    env.step(env.moves.index("take"))
    assert sorted(env.rewards.values()) == [-1, 1]
    assert (env.rewards[cheat], env.infos[cheat]) == (-1, {"reason": "illegal-action"})
    assert not env.observe(cheat)["action_mask"].any()

    env = gymnasium.env("musha")
    env.reset(seed=0)
    _, reward, over, _, info = env.step(env.moves.index("draw 9"))
    assert (reward, over, info["reason"]) == (-1, True, "illegal-action")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


@pytest.mark.parametrize("make", [pettingzoo.env, gymnasium.env])
def test_misuse_is_an_error_and_no_forfeit(make):
    env = make("dk")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    env.reset(seed=0)
    for action in (-1, len(env.moves)):
        with pytest.raises(ValueError, match="an action is from 0 to"):
            env.step(action)
    with pytest.raises(TypeError):
        env.step(1.5)
    with pytest.raises(fudaba.InputError, match="no render mode “rgb_array”"):
        make("dk", render_mode="rgb_array")


@pytest.mark.parametrize("make", [pettingzoo.env, gymnasium.env])
def test_a_board_is_rendered_as_text(make, capsys):
    quiet, loud = make("dk", render_mode="ansi"), make("dk", render_mode="human")
    quiet.reset(seed=0)
    loud.reset(seed=0)
    assert "Round 1" in quiet.render()
    assert capsys.readouterr().out == quiet.render() + "\n"


@each_game
def test_the_reward_is_the_agents_and_the_opponent_is_the_one_chosen(name):
    totals = {}
    for opponent in ("random", "greedy"):
        env = gymnasium.env(name, opponent=opponent, decks=["starter-1"] * 2)
        games = [episode(env, seed) for seed in range(60)]
        assert not any(reward for rewards, _ in games for reward in rewards[:-1])
        assert {info["reason"] for _, info in games} <= set(find_game(name).endings)
        totals[opponent] = sum(rewards[-1] for rewards, _ in games)
    assert totals["greedy"] < min(totals["random"], 0)


def test_the_agent_holds_the_first_deck_in_either_seat(tmp_path):
    for number in (1, 2):
        (tmp_path / f"{number}.txt").write_text(f"3 No.{number}", encoding="utf-8")
    decks = [tmp_path / "1.txt", tmp_path / "2.txt"]
    env, seats = gymnasium.env("musha", rules={"min_deck": 3}, decks=decks), set()
    for seed in range(8):
        hand = env.reset(seed=seed)[0][env.features["own.hand"]]
        assert list(np.flatnonzero(hand)) == [0]
        seats.add(env._seat)
    assert seats == {0, 1}


def test_a_game_lost_before_the_first_move_is_reported_by_the_first_step(tmp_path):
    sheet = ["number,name,type,power,hand,speed,effect"]
    sheet += [f"{n},c{n},character,1,5,{n}," for n in range(1, 11)]
    sheet += [f"{n},s{n},support,,,,damage 99" for n in range(11, 21)]
    (tmp_path / "cards.csv").write_text("\n".join(sheet), encoding="utf-8")
    rest = ["[deck]", *[f"No.{n}" for n in range(11, 21)], "[side]"]
    rest += [f"No.{n}" for n in [*range(1, 6), *range(11, 21)]]
    for name, first in [("slow", 1), ("quick", 6)]:
        lines = ["[characters]", *[f"No.{first + n}" for n in range(5)], *rest]
        (tmp_path / f"{name}.txt").write_text("\n".join(lines), encoding="utf-8")
    decks = [tmp_path / "slow.txt", tmp_path / "quick.txt"]
    env = gymnasium.env("dk", tmp_path / "cards.csv", {"deck_size": 10}, decks=decks)
    rewards, info = episode(env, 0)
    assert (rewards, info["reason"]) == ([-1], "deck-exhausted")


def test_an_opponents_name_is_a_built_in_bots():
    with pytest.raises(fudaba.InputError, match="no bot"):
        gymnasium.env("dk", opponent="mine:Bot")


def test_gymnasium_makes_and_vectorises_it_by_its_versioned_id():
    many = gym.make_vec("fudaba.adapters.gymnasium:fudaba/musha-v1", 2, opponent="random")
    observations, info = many.reset(seed=0)
    assert not np.array_equal(*observations)
    assert many.step(info["action_mask"].argmax(axis=1))[1].tolist() == [0, 0]
    assert gymnasium.env("musha_v1").spec.id == "fudaba/musha-v1"
    assert str(pettingzoo.env("musha")) == "musha_v1"


@each_game
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_an_environment_has_the_same_future(name, twin_of):
    env = gymnasium.env(name)
    mask = env.reset(seed=1)[1]["action_mask"]
    twin = twin_of(env)
    assert episode(twin, 1, mask)[0] == episode(env, 1, mask)[0]
    assert np.array_equal(twin.reset()[0], env.reset()[0])
