"""Every bot, in every game."""

import itertools
from collections import Counter

import pytest

from fudaba import InputError
from fudaba.bots import LEVELS, make_bot, read_bot_name
from fudaba.core.contract.chance import seed_bytes
from fudaba.play.record import Record
from tests.games.support import (
    GAMES,
    arranged,
    choice_of,
    facts_of,
    moments,
    play_out,
    scenario_setup,
    snapshot,
    tables,
    walk,
)

each_game = pytest.mark.parametrize("name", GAMES)
PUZZLES = [(name, puzzle) for name in GAMES for puzzle in facts_of(name).PUZZLES]


def a_real_choice(name):
    setup, decks = tables(name)[0]
    return next(record for record in walk(setup, decks, 0) if len(record.state.options()) > 2)


@each_game
@pytest.mark.parametrize(("bot", "every"), [("random", 9), ("greedy", 9), ("easy:3", 47)])
def test_a_bot_picks_a_legal_move_and_touches_nothing(name, bot, every):
    for record in moments(name, every):
        setup, state = record.setup, record.state
        if state.result is None:
            view = state.view(state.to_move)
            before = view.board()
            assert make_bot(bot, setup.referee, 0).choose(view) in state.options()
            assert view.board() == before == state.view(state.to_move).board()


@each_game
@pytest.mark.parametrize("bot", ["random", "greedy", "hard:3"])
def test_the_same_seed_gives_the_same_game(name, bot):
    setup, decks = tables(name)[0]

    def game():
        bots = [make_bot(bot, setup.referee, 5), make_bot("random", setup.referee, 6)]
        return play_out(Record(setup, b"deal", decks=decks), bots)

    one, other = game(), game()
    assert one.moves == other.moves
    assert snapshot(setup, one.state) == snapshot(setup, other.state)


@each_game
def test_random_spreads_over_the_options(name):
    record = a_real_choice(name)
    options = list(map(str, record.state.options()))
    seeds = range(100 * len(options))
    picked = Counter(choice_of("random", record.setup, record.state, seed) for seed in seeds)
    assert all(60 < picked[option] < 140 for option in options)


@pytest.mark.parametrize("bot", ["greedy", "hard:200"])
@pytest.mark.parametrize(("name", "puzzle"), PUZZLES)
def test_a_bot_takes_a_forced_win_and_avoids_a_plain_loss(name, puzzle, bot):
    first, second, moves, right = facts_of(name).PUZZLES[puzzle]
    record = arranged(scenario_setup(name, open_lists=True), first, second, moves)
    assert set(map(str, record.state.options())) > right
    for seed in range(3):
        assert choice_of(bot, record.setup, record.state, seed) in right


@each_game
@pytest.mark.parametrize(
    ("bot", "games"), [("greedy", 20), pytest.param("hard:60", 12, marks=pytest.mark.slow)]
)
def test_a_thinking_bot_beats_random(name, bot, games):
    (setup, decks), wins = tables(name)[0], 0
    for seed in range(games):
        seat = seed % 2
        bots = {seat: bot, 1 - seat: "random"}
        bots = {seat: make_bot(bot, setup.referee, seed) for seat, bot in bots.items()}
        record = play_out(Record(setup, seed_bytes(seed), decks=decks), bots)
        wins += record.state.result.winner == seat
    assert wins >= 0.75 * games


@each_game
@pytest.mark.parametrize("bot", ["random", "greedy", "easy"])
def test_a_bot_refuses_a_view_with_no_move_to_make(name, bot):
    record = a_real_choice(name)
    for viewer in (1 - record.state.to_move, None):
        with pytest.raises(ValueError, match="no move"):
            make_bot(bot, record.setup.referee, 0).choose(record.state.view(viewer))


@each_game
def test_a_search_stops_when_told_that_time_is_up(name):
    record, asked = a_real_choice(name), itertools.count()
    bot = make_bot("hard:2000", record.setup.referee, 0, lambda: next(asked) >= 0)
    assert bot.choose(record.state.view(record.state.to_move)) in record.state.options()
    assert next(asked) == 1
    assert bot.cut_short


def test_levels_search_more_as_they_go_up():
    assert 0 < LEVELS["easy"] < LEVELS["normal"] < LEVELS["hard"]


def test_a_level_may_name_its_iterations():
    assert read_bot_name("hard:2000") == ("hard", 2000)
    assert read_bot_name("Ｅａｓｙ：７") == ("easy", 7)


@pytest.mark.parametrize("name", ["", "expert", "greedy:5", "hard:", "hard:0", "hard:-1", "hard:x"])
def test_other_names_are_refused(name):
    with pytest.raises(InputError):
        read_bot_name(name)
