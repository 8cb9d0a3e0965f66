"""The answers that cards keep as bits hold for values beyond the stand-ins'."""

import pytest

from fudaba.core.contract.state import position_of
from fudaba.games.dk.rules.adjusting import ADJUSTER
from tests.games.general import played, setup_with

HEADS = "number,name,type,power,hand,speed,mark,damage,needs"
LEAST = [1, 12, 13, 14, 15, 90]


@pytest.mark.parametrize("stat", ["power", "speed"])
def test_a_card_is_offered_from_exactly_the_value_that_it_needs(stat):
    values = [0, 1, 11, 12, 13, 14, 15, 89, 90]
    cards = [{"number": 1, "name": "Slow", "type": "character", "power": 0, "hand": 0, "speed": 0}]
    for value in values:
        cards.append(cards[0] | {"number": 100 + value, "name": f"C{value}", stat: value})
    for least in LEAST:
        technique = {"type": "technique", "mark": "rock", "damage": 1}
        cards.append(
            technique | {"number": 200 + least, "name": f"T{least}", "needs": f"{stat} >= {least}"}
        )
    setup = setup_with("dk", HEADS, cards)
    for value in values:
        player = {"characters": [100 + value], "hand": [200 + it for it in LEAST]}
        offered = played(setup, player, player, "").state.options()
        expected = [f"attack {200 + it}" for it in LEAST if it <= value]
        assert [str(it) for it in offered] == [*expected, "pass"]


def test_taking_a_played_card_by_hand_leaves_other_games_alone():
    setup = setup_with(
        "dk",
        f"{HEADS}\n1,Quick,character,3,0,5\n2,Slow,character,3,0,1\n3,Jab,technique,,,,rock,2",
        [],
    )
    own, other = {"characters": [1], "hand": [3]}, {"characters": [2], "deck": [3] * 5}
    one, two = (position_of(played(setup, own, other, "attack 3").state) for _ in range(2))
    ADJUSTER.take(one, 0, "played", 0)
    assert [len(it.players[0].played) for it in (one, two)] == [0, 1]
