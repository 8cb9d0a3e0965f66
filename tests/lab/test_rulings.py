import pytest

from fudaba import InputError
from fudaba.core.contract.options import NumberOption, settle
from fudaba.games import find_game, game_names
from fudaba.lab.studies.rulings import Rulings, read_rulings
from fudaba.storage.lookup import load_setup, named_deck
from tests.lab.small import MIXED, STRONG, numbers, report_of


def read(name, *typed):
    game = find_game(name)
    return read_rulings(game, list(typed), settle(game.options, {}))


def test_a_ruling_that_matters_is_told_from_one_that_cannot():
    rulings = [("wins_needed", 2), ("min_deck", 4)]
    report = numbers(Rulings, [MIXED, STRONG], "random", 120, rulings=rulings)
    usual, longer, idle = report["rulings"]
    gain = longer["length"]["value"] - usual["length"]["value"]
    assert longer["length"]["change"] == pytest.approx(gain)
    assert longer["length"]["interval"][0] > 5
    assert f"(wins_needed=2): {gain:+.1f} moves a game" in report["findings"][1]
    assert sum(deck["value"] for deck in longer["decks"]) == pytest.approx(1)
    assert usual["decks"][0]["value"] < 0.5

    assert idle["games_changed"] == 0
    assert [idle[it]["change"] for it in ("length", "draws", "first_player")] == [0, 0, 0]
    assert report["findings"][2].endswith("(min_deck=4): no game went differently.")


@pytest.mark.parametrize("name", game_names())
def test_every_value_of_every_option_is_compared(name):
    setup, rulings = load_setup(name, None, {}), read(name)
    for option in setup.game.options:
        values = [value for it, value in rulings if it == option.name]
        assert values if isinstance(option, NumberOption) else values == option.values[1:]
    deck = named_deck(setup, "starter-3", None).deck
    report = report_of(Rulings(setup, [deck], ["random"], 1, 0, rulings))
    assert len(report.findings) - 1 == len(report.tables[0].rows) == 1 + len(rulings)
    assert "may be off by up to 97.5 points" in report.findings[-1].en  # of a single game
    unfit = any(load_setup(name, None, dict([it])).referee.deck_problems(deck) for it in rulings)
    assert any("adjusted to be legal" in note.en for note in report.notes) == unfit


def test_values_are_read_as_people_type_them():
    typed = ["ＤＥＣＫ-size＝40、45,50", "recycle"]
    assert read("dk", *typed) == [("deck_size", 40), ("deck_size", 50), ("recycle", "shuffle")]
    for wrong, cause in [
        ("size", "no such rule"),
        ("defeat=no", "not one of"),
        ("deck_size=45", "other"),
    ]:
        with pytest.raises(InputError, match=cause):
            read("dk", wrong)
