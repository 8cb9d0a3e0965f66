"""Users' decks and copies of the stand-in set rest on the cards as first released.

Those are kept in `released_cards/`. Since then, only values and effects may have been tuned.
"""

from pathlib import Path

import pytest

from tests.games.support import setup_of, starters

RELEASED = Path(__file__).with_name("released_cards")
TUNED = {
    "dk": {"power", "hand", "speed", "damage", "needs", "effect"},
    "musha": {"soul", "battle_effect", "special_effect"},
}

pytestmark = pytest.mark.parametrize("name", TUNED)


def test_every_card_is_still_the_same_card(name):
    def lasting(setup):
        rows = [card.row for card in setup.referee.cards]
        return [{key: row[key] for key in row.keys() - TUNED[name]} for row in rows]

    assert lasting(setup_of(name)) == lasting(setup_of(name, sheet=RELEASED / f"{name}.csv"))


def test_the_starters_fit_a_copy_of_the_released_set(name):
    copy = setup_of(name, sheet=RELEASED / f"{name}.csv")
    for old, new in zip(starters(copy), starters(setup_of(name)), strict=True):
        assert old.sections == new.sections
        assert copy.referee.deck_problems(old) == []
