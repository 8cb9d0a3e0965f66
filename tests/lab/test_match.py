from pathlib import Path

import pytest

from fudaba import InputError
from fudaba.files.decklists import read_deck_list
from fudaba.files.library import load_setup
from fudaba.lab.match import Tally, play_match

CARDS = Path(__file__).parents[1] / "examples" / "musha-cards.csv"
STRONG, WEAK = "3 No.1\n3 No.2\n3 No.3", "3 No.5\n3 No.7"


def match(first, second, bots, games=20, seed=0, **more):
    setup = load_setup("musha", CARDS, {"wins_needed": 1})
    decks = [read_deck_list(setup, text, "test").whole_deck() for text in (first, second)]
    return play_match(setup.referee, decks, bots, games, seed, **more)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (50, 100, (0.4038, 0.5962)),
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (1, 29, (0.0061, 0.1718)),
        (0, 20, (0, 0.1611)),
        (10, 10, (0.7225, 1)),
    ],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Tally([wins, games - wins]).interval == pytest.approx(interval, abs=5e-5)


def test_a_draw_counts_half():
    tally = Tally([5, 1], draws=4)
    assert (tally.games, tally.score, tally.interval) == (10, 0.7, Tally([7, 3]).interval)


def test_wins_go_to_the_deck_whichever_seat_it_has():
    assert match(STRONG, WEAK, ["greedy", "greedy"]) == Tally([20, 0])
    assert match(WEAK, STRONG, ["greedy", "greedy"]) == Tally([0, 20])


def test_a_bot_stays_with_its_deck():
    assert match(STRONG, STRONG, ["greedy", "random"], 40).score > 0.75
    assert match(STRONG, STRONG, ["random", "greedy"], 40).score < 0.25


def test_the_seed_decides_the_games():
    tallies = [match(STRONG, STRONG, ["random", "random"], seed=seed) for seed in (1, 1, 2, 3, 4)]
    assert tallies[0] == tallies[1]
    assert any(tally != tallies[0] for tally in tallies)


def test_progress_is_told_once_a_game():
    told = []
    match(STRONG, WEAK, ["random", "random"], 3, after_each=lambda: told.append(1))
    assert len(told) == 3


def test_an_illegal_deck_is_refused():
    with pytest.raises(InputError, match="rule M1"):
        match(STRONG, "No.1", ["random", "random"])
