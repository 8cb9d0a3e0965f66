import pytest

from fudaba.bots import make_bot
from fudaba.games import game_names
from fudaba.hosts.view_pickling import pack, unpack
from fudaba.play.record import Record
from fudaba.storage.lookup import load_setup, named_deck


@pytest.mark.parametrize("game", game_names())
def test_a_bot_chooses_the_same_from_a_pickled_view_all_game_long(game):
    setup = load_setup(game, None, {})
    referee = setup.referee
    pack(referee, referee.cards[0])  # another table was first, before any sticker came into use
    decks = [named_deck(setup, name, None).deck for name in ("starter-3", "starter-4")]
    record = Record(setup, b"seed", decks)
    while (seat := record.state.to_move) is not None:
        view = record.state.view(seat)
        far_referee, far_view = unpack(pack(referee, view))
        cards = [move.card for move in far_view.options() if move.card]
        assert all(card is far_referee.card(card.reference) for card in cards)
        move = make_bot("hard:5", referee, b"bot").choose(view)
        assert str(make_bot("hard:5", far_referee, b"bot").choose(far_view)) == str(move)
        record.play(move)
