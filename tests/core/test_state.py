"""What a state puts off, or remembers, never shows."""

import pickle
import random

import pytest

import fudaba
from fudaba.core.contract.state import deal, position_of
from fudaba.games import game_names

pytestmark = pytest.mark.parametrize("name", game_names())


def everything(state):
    position = position_of(state)
    return [event.to_json() for event in position.events], state._referee.report(position)


@pytest.mark.parametrize("unseen_moves", [0, 1, 20, 10_000])
def test_a_game_that_nobody_looked_at_has_the_same_events(name, unseen_moves):
    game, chance = fudaba.load(name), random.Random(unseen_moves)
    watched, unseen = (game.start(*map(game.deck, ["starter-1", "starter-2"]), 5) for _ in "ab")
    for _ in range(unseen_moves):
        if watched.view(None).result is None:
            move = chance.choice(unseen.options())
            unseen.copy().play(unseen.options()[-1])  # which must leave no trace
            unseen.play(move)
            watched.play(str(move))
    twins = [unseen.copy(), unseen.copy(), pickle.loads(pickle.dumps(unseen.copy())), unseen]
    assert all(everything(twin) == everything(watched) for twin in twins)
    while watched.result is None:
        move = str(chance.choice(watched.options()))
        for state in [watched, *twins]:
            state.play(move)
    assert all(everything(twin) == everything(watched) for twin in twins)


def test_a_deck_is_dealt_as_it_now_is_and_from_the_referees_own_cards(name):
    game, other = fudaba.load(name), fudaba.load(name)
    deck = game.deck("starter-1")

    def dealt(loaded):
        player = position_of(deal(loaded._setup.referee, [deck, deck], 1)).players[0]
        return player.deck + player.hand

    assert not set(dealt(game)) & set(dealt(other))
    listed = deck.sections["deck"]
    listed[:] = [listed[0]] * len(listed)
    assert [card.reference for card in dealt(other)] == listed
    assert pickle.loads(pickle.dumps(deck)).found == {}
