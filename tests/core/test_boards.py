"""States and views print as a board."""

import html
import pickle
import random
from pathlib import Path

import pytest

import fudaba
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.state import State, position_of
from fudaba.games import game_names

each_game = pytest.mark.parametrize("name", game_names())


def start(name, seed=1):
    game = fudaba.load(name)
    return game.start(game.deck("starter-1"), game.deck("starter-2"), seed)


def hand(state, seat):
    return {card.name.en for card in position_of(state).players[seat].hand}


@each_game
def test_a_view_shows_its_own_hand_and_a_state_shows_both(name):
    state = start(name)
    own, other = hand(state, 0), hand(state, 1)
    assert other - own
    assert all(card in str(state) for card in own | other)
    assert {card for card in own | other if card in str(state.view(0))} == own
    assert not any(card in str(state.view(None)) for card in own | other)
    assert all(f"Seat {seat}: " in str(state.view(None)) for seat in range(2))


@each_game
def test_the_last_line_is_the_decision_or_the_result(name):
    state, chance = start(name), random.Random(1)
    while options := state.options():
        turn = f"Seat {state.to_move} to move"
        assert str(state).splitlines()[-1] == f"{turn}: {', '.join(map(str, options))}"
        assert str(state.view(1 - state.to_move)).splitlines()[-1] == turn
        if question := state.view(0).question:
            assert question["text"]["en"] in str(state)
        state.play(chance.choice(options))
    verdict = "Drawn" if state.result.winner is None else f"Seat {state.result.winner} won"
    assert str(state).endswith(f"{verdict} ({state.result.reason})")


@each_game
def test_pickled_and_imagined_games_print_too(name):
    state = start(name)
    view = state.view(0)
    assert [str(it) for it in pickle.loads(pickle.dumps([state, view]))] == [str(state), str(view)]
    imagined = State(state._referee, state._referee.sampler(view).deal(quick_chance(1)))
    assert str(imagined.view(0)) == str(view)


def test_a_game_with_no_description_lists_its_values():
    state = start("musha")
    state._referee.title = None
    assert 'phase: "deploy"' in str(state.view(0)).splitlines()
    assert "last_totals: null" in str(state).splitlines()


def test_a_name_stays_text_in_a_terminal_and_in_a_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "<script>&武者\u202e丸"
    rows = "".join(f"{number},{name}{number},刀,500\n" for number in range(1, 6))
    Path("cards.csv").write_text(f"number,name,attribute,soul\n{rows}", "utf-8")
    Path("deck.txt").write_text("".join(f"No.{number}\n" for number in range(1, 6)), "utf-8")
    game = fudaba.load("musha", cards="cards.csv")
    state = game.start(game.deck("deck.txt"), game.deck("deck.txt"), 1)
    for shown in (state, state.view(0)):
        assert "<script>&武者" in str(shown)
        assert "\u202e" not in str(shown)
        inside = shown._repr_html_().partition(">")[2].removesuffix("</pre>")
        assert "<" not in inside
        assert html.unescape(inside) == str(shown)
