import pytest

from fudaba.bots import make_bot
from fudaba.games import game_names
from fudaba.play.record import Record
from fudaba.server.catalogue import Order, prepare
from fudaba.server.parcels import pack, unpack


@pytest.mark.parametrize("game", game_names())
def test_a_bot_chooses_the_same_from_a_parcel_all_game_long(game):
    dealt, _ = prepare(
        Order(game=game, decks=("starter-3", "starter-4"), bots=(None, "easy")), None
    )
    record, referee = Record(dealt.setup, b"seed", dealt.decks), dealt.setup.referee
    while (seat := record.state.to_move) is not None:
        view = record.state.view(seat)
        far_referee, far_view = unpack(pack(referee, view))
        cards = [move.card for move in far_view.options() if move.card]
        assert all(card is far_referee.card(card.reference) for card in cards)
        move = make_bot("hard:5", referee, b"bot").choose(view)
        assert str(make_bot("hard:5", far_referee, b"bot").choose(far_view)) == str(move)
        record.play(move)
