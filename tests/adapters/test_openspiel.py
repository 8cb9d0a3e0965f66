"""Information states, resampling and serialisation."""

import copy
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots

import fudaba
from fudaba.adapters import openspiel
from tests.games.support import GAMES, rule_sets

each_game = pytest.mark.parametrize("name", GAMES)
EXAMPLES = Path(__file__).parents[1] / "examples"


def onward(state, chance):
    """The state at each decision from here, and at the end."""
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state.apply_action(chance.choice(state.legal_actions()))
    yield state


def states(name, games):
    for seed in range(games):
        decks = [f"starter-{(seed + seat) % 4 + 1}" for seat in (0, 1)]
        game = openspiel.game(name, rules=rule_sets(name)[-seed], decks=decks)
        yield from onward(game.new_initial_state(), random.Random(seed))


def known_to(state, seat):
    texts = state.information_state_string(seat), state.observation_string(seat)
    return *texts, state.observation_tensor(seat), state.legal_actions(seat)


@each_game
def test_a_seat_recalls_all_its_information_states_and_actions(name):
    for seed in range(5):
        state = openspiel.game(name, rules=rule_sets(name)[-seed]).new_initial_state()
        past = [[], []]
        for _ in onward(state, random.Random(seed)):
            if state.move_number() > state.get_game().max_chance_nodes_in_history():
                last = state.full_history()[-1]
                past[last.player][-1] += f"\n> {state.action_to_string(last.player, last.action)}"
            for seat in (0, 1):
                # Asked of a clone, so that the state itself writes its whole past at once.
                now = state.clone().information_state_string(seat)
                assert all(f"{now}\n".startswith(f"{it}\n") and now != it for it in past[seat])
                past[seat] = [*past[seat][-2:], now]


@each_game
def test_a_resampled_state_is_the_same_to_its_seat_and_can_be_played_on(name):
    chance, differed = random.Random(0), []
    for step, state in enumerate(states(name, 6)):
        if step % 3 and not state.is_terminal():
            continue
        seat, before = step % 2, known_to(state, 1 - step % 2)
        sample = state.resample_from_infostate(seat, chance.random)
        assert known_to(sample, seat) == known_to(state, seat)
        assert sample.current_player() == state.current_player()
        differed.append(sample.observation_string(1 - seat) != state.observation_string(1 - seat))
        if step % 45 == 0:
            *_, end = onward(sample, chance)
            assert sorted(end.returns()) in ([-1, 1], [0, 0])
            known = state.information_state_string(seat)
            assert end.information_state_string(seat).startswith(known)
        assert known_to(state, 1 - seat) == before
    assert np.mean(differed) > 0.5


@each_game
def test_resampling_uses_nothing_that_the_seat_cannot_know(name):
    """Two states that the seat cannot tell apart give the same sample."""
    chance = random.Random(0)
    for step, state in enumerate(states(name, 3)):
        if step % 5 == 0:
            seat = step % 2
            pair = [state, state.resample_from_infostate(seat, chance.random)]
            one, other = (it.resample_from_infostate(seat, lambda: 0.25) for it in pair)
            assert known_to(one, 1 - seat) == known_to(other, 1 - seat)


@each_game
def test_an_information_state_decides_the_legal_actions_across_samples(name):
    chance, actions = random.Random(0), {}
    root = next(onward(openspiel.game(name).new_initial_state(), chance))
    for _ in range(100):
        sample = root.resample_from_infostate(root.current_player(), chance.random)
        for _, state in zip(range(4), onward(sample, chance), strict=False):
            legal = state.legal_actions()
            if legal:
                assert actions.setdefault(state.information_state_string(), legal) == legal


def read_back(state):
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    return pyspiel.deserialize_game_and_state(text)[1]


@each_game
@pytest.mark.parametrize(
    "twin_of", [read_back, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_resampled_state_can_be_stored(name, twin_of):
    chance = random.Random(0)
    state = next(onward(openspiel.game(name).new_initial_state(), chance))
    state = state.resample_from_infostate(0, chance.random)
    state.apply_action(state.legal_actions()[0])
    twin = twin_of(state)
    for it in (state, twin):
        *_, _ = onward(it, random.Random(1))
    assert [known_to(twin, seat) for seat in (0, 1)] == [known_to(state, seat) for seat in (0, 1)]
    assert twin.history() == state.history()


def test_a_games_string_holds_any_cards_decks_and_rules(tmp_path, monkeypatch):
    folder = shutil.copytree(EXAMPLES, tmp_path / "札 (1),a=100%|")
    monkeypatch.chdir(folder)
    shutil.copy("musha-deck.txt", "12")
    listed = fudaba.load("musha", "musha-cards.csv").deck("12")
    game = openspiel.game("musha", "musha-cards.csv", {"wins_needed": 1}, decks=["12", listed])
    monkeypatch.chdir(tmp_path)
    again = pyspiel.load_game(str(game))
    assert again.get_parameters() == game.get_parameters()
    ends = [[*onward(it.new_initial_state(), random.Random(0))][-1] for it in (game, again)]
    assert known_to(ends[0], 1) == known_to(ends[1], 1)


def test_it_loads_by_name_with_rule_options_as_parameters():
    game = pyspiel.load_game("fudaba_musha_v1(wins_needed=1,open_lists=True,deck1=starter-3)")
    chosen = {"wins_needed": 1, "open_lists": True}
    assert str(game) == str(openspiel.game("musha", rules=chosen, decks=["starter-1", "starter-3"]))
    assert game._arena.setup.referee.settings == fudaba.load("musha", rules=chosen).rules


@pytest.mark.slow
def test_a_pickled_state_opens_in_a_fresh_process_which_ends_cleanly():
    state = next(onward(openspiel.game("dk").new_initial_state(), random.Random(0)))
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_actions())"
    said = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(state))
    assert said.decode().strip() == str(state.legal_actions())


def test_an_illegal_action_says_why_and_changes_nothing():
    game = openspiel.game("dk")
    state = next(onward(game.new_initial_state(), random.Random(0)))
    before = state.serialize()
    with pytest.raises(fudaba.IllegalMove, match="no technique"):
        state.apply_action(game.moves.index("take"))
    assert state.serialize() == before


@each_game
def test_openspiels_ismcts_plays_a_built_in_bot(name):
    game, chance = openspiel.game(name), np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, chance)
    theirs = ismcts.ISMCTSBot(game, rollouts, 2, 6, random_state=chance)
    theirs.set_resampler(lambda state, seat: state.resample_from_infostate(seat, chance.random))
    bots = [theirs, openspiel.bot("greedy", game, seed=0)]
    state = next(onward(game.new_initial_state(), random.Random(0)))
    while not state.is_terminal():
        state.apply_action(bots[state.current_player()].step(state))
    assert sorted(state.returns()) in ([-1, 1], [0, 0])


@each_game
def test_built_in_bots_play_in_openspiels_own_loop(name):
    game, chance = openspiel.game(name, decks=["starter-1"] * 2), np.random.RandomState(0)
    bots = [openspiel.bot("greedy", game, seed=0), openspiel.bot("random", game, seed=0)]
    assert sum(evaluate_bots(game.new_initial_state(), bots, chance)[0] for _ in range(30)) > 0
