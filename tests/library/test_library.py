"""The public Python interface."""

import random
from pathlib import Path

import pytest

import fudaba

EXAMPLES = Path(__file__).parents[1] / "examples"


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def start(name="dk", seed=7):
    game = fudaba.load(name, cards=EXAMPLES / f"{name}-cards.csv")
    deck = game.deck(EXAMPLES / f"{name}-deck.txt")
    return game, game.start(deck, deck, seed=seed)


def play_out(state):
    chance, moves = random.Random(1), []
    while state.result is None:
        moves.append(str(chance.choice(state.options())))
        state.play(moves[-1])
    return moves


def test_the_public_names():
    game, state = start()
    assert isinstance(game, fudaba.Game)
    assert public(game) == {"name", "rules", "card", "deck", "start"}
    assert public(state) == {
        "to_move",
        "result",
        "options",
        "play",
        "view",
        "copy",
        "history",
        "save",
    }
    assert public(fudaba.bot("easy", game)) >= {"choose"}


def test_a_card_is_a_copy_of_its_row():
    game = fudaba.load("musha", cards=EXAMPLES / "musha-cards.csv")
    soul = game.card("1")["soul"]
    game.card("1")["soul"] = None
    assert game.card("01@dark")["soul"] == game.card(1)["soul"] == soul > 0
    with pytest.raises(fudaba.InputError, match="no card No"):
        game.card("999")


def test_rules_are_chosen_and_read_back():
    game = fudaba.load("musha", rules={"wins_needed": 1, "max_stickers": None})
    assert (game.name, game.rules["wins_needed"], game.rules["deploy"]) == ("musha", 1, "alternate")


@pytest.mark.parametrize("name", ["dk", "musha"])
def test_the_seed_decides_the_game(name):
    first, again, other = (play_out(start(name, seed)[1]) for seed in (7, 7, 8))
    assert first == again != other


def test_a_copy_is_independent_and_a_finished_game_has_no_moves():
    _, state = start()
    twin = state.copy()
    moves = play_out(twin)
    assert (twin.to_move, twin.options(), state.result) == (None, [], None)
    assert play_out(state) == moves
    with pytest.raises(fudaba.IllegalMove, match="The game is over"):
        state.play("pass")


@pytest.mark.parametrize(
    ("move", "why"), [("take", "no technique"), ("fly", "not a move"), ("attack 99", "No.99")]
)
def test_an_illegal_move_says_why_and_changes_nothing(move, why):
    _, state = start()
    with pytest.raises(fudaba.IllegalMove, match=why):
        state.play(move)
    assert play_out(state) == play_out(start()[1])


@pytest.mark.parametrize("name", ["random", "greedy", "easy", "normal:10", "hard:10"])
def test_a_bot_picks_a_legal_move_from_a_view(name):
    game, state = start("musha")
    assert fudaba.bot(name, game, seed=1).choose(state.view(state.to_move)) in state.options()


def test_bad_input_raises_input_error(tmp_path):
    game, _ = start()
    (tmp_path / "small.txt").write_text("Jab")
    small, foreign = game.deck(tmp_path / "small.txt"), fudaba.load("musha").deck("starter-1")
    for attempt, why in [
        (lambda: fudaba.load("chess"), "no game “chess”"),
        (lambda: fudaba.load("dk", cards=tmp_path / "none.csv"), "There is no file"),
        (lambda: fudaba.load("dk", rules={"defeat": "never"}), "“never” is not one of"),
        (lambda: fudaba.bot("genius", game), "no bot “genius”"),
        (lambda: game.deck("starter-9"), "no file or deck “starter-9”"),
        (lambda: game.deck("starter-1"), "made of the built-in cards"),
        (lambda: game.start(small, small), "rule D1"),
        (lambda: game.start(foreign, foreign), "for another game"),
    ]:
        with pytest.raises(fudaba.InputError, match=why):
            attempt()
    with pytest.raises(TypeError, match="takes decks"):
        game.start("starter-1", "starter-2")
