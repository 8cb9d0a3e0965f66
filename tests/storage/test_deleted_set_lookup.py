"""A command that is given a deleted set's name says where the set went."""

from dataclasses import replace

import pytest

from fudaba.core.text.problems import InputError
from fudaba.games import find_game
from fudaba.storage.sets.cardsets import new_set, save_set, set_asked_for


def test_a_deleted_set_is_not_taken_for_a_missing_file(tmp_path):
    game = find_game("musha")
    save_set(replace(new_set(game, "靴箱", []), deleted=True), tmp_path)
    with pytest.raises(InputError) as raised:
        set_asked_for(game, "靴箱", tmp_path)
    assert "can be brought back" in raised.value.problems[0].text.en
    assert set_asked_for(game, "other", tmp_path) is None
    save_set(again := new_set(game, "靴箱", []), tmp_path)
    assert set_asked_for(game, "靴箱", tmp_path) == again.id
