"""A record holds a game's inputs, and they alone give the game."""

import pytest

from fudaba import IllegalMove
from fudaba.play.record import Record, secret_seed
from tests.games.support import GAMES, snapshot, tables, walk

each_game = pytest.mark.parametrize("name", GAMES)


@each_game
def test_the_recorded_moves_replay_the_game(name):
    setup, decks = tables(name)[0]
    *_, record = walk(setup, decks, 3)
    again = Record(setup, record.seed, decks=decks)
    for move in record.moves:
        again.play(move)
    assert snapshot(setup, again.state) == snapshot(setup, record.state)


@each_game
def test_a_move_is_recorded_in_its_usual_spelling(name):
    setup, decks = tables(name)[0]
    record = next(r for r in walk(setup, decks, 0) if r.state.options()[0].card)
    move = record.state.options()[0]
    record.play(f" {move.verb.word.upper()}\u300000{move.card.reference} ")
    assert record.moves[-1] == str(move)


@each_game
def test_a_refused_move_is_not_recorded(name):
    setup, decks = tables(name)[0]
    record = Record(setup, b"", decks=decks)
    with pytest.raises(IllegalMove):
        record.play("dance")
    assert record.moves == []


def test_a_table_seed_is_fresh_and_has_128_bits():
    seeds = {secret_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert all(len(seed) >= 16 for seed in seeds)
