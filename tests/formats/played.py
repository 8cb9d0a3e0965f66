"""Saved games made under today's rules."""

import pytest

from fudaba.bots import make_bot
from fudaba.formats.saved_games.game_file import dump_game
from fudaba.play.record import Record
from fudaba.play.saved import Player
from fudaba.storage.lookup import load_setup, named_deck


def conceded(game, moves):
    """A saved game that Ren gives up after so many moves. A kept sample's rules would get old."""
    setup = load_setup(game, None, {})
    decks = [named_deck(setup, f"starter-{n}", None).whole_deck() for n in (1, 2)]
    for seed in range(100):
        record, bot = Record(setup, bytes([seed]), decks), make_bot("random", setup.referee, seed)
        while (seat := record.state.to_move) is not None:
            if len(record.entries) == moves:
                record.apply({"concede": 1})
                return dump_game(record, [Player("葵"), Player("Ren")])
            record.play(bot.choose(record.state.view(seat)))
    pytest.fail(f"no game lasted {moves} moves")
