"""Users' decks and copies of the stand-in set rest on the cards as first released.

Those are kept in `released_cards/`. Since then, only values and effects may have been tuned.
"""

import pytest

from tests.games.support import released_setup, setup_of, starters

TUNED = {
    "dk": {"power", "hand", "speed", "damage", "needs", "effect"},
    "musha": {"soul", "battle_effect", "special_effect"},
}

pytestmark = pytest.mark.parametrize("name", TUNED)


def test_every_card_is_still_the_same_card(name):
    def lasting(setup):
        rows = [card.row for card in setup.referee.cards]
        return [{key: row[key] for key in row.keys() - TUNED[name]} for row in rows]

    assert lasting(setup_of(name)) == lasting(released_setup(name))


def test_the_starters_fit_a_copy_of_the_released_set(name):
    copy = released_setup(name)
    for old, new in zip(starters(copy), starters(setup_of(name)), strict=True):
        assert old.sections == new.sections
        assert copy.referee.deck_problems(old) == []
