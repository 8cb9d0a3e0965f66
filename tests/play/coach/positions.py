"""Small games on the lessons' cards, which stay as they are when the stand-ins change."""

from fudaba.formats.game_data.built_in import built_in
from fudaba.games import find_game
from tests.games.support import arranged, setup_of


def lesson_setup(name, **rules):
    return setup_of(name, rules, built_in(find_game(name)) / "lessons" / "cards.csv")


def missed_win(*moves):
    """The barrel or a punch wins at once. After a pass the opponent, all barrels, does."""
    first = {"characters": [1], "deck": [18, 14, 14, 14, 14]}
    second = {"characters": [3], "deck": [18] * 4}
    return arranged(lesson_setup("dk", open_lists=True), first, second, moves)


def wrong_way_round():
    """A lost game: the Vanguard had to go east, at seat 0's second decision."""
    moves = ["done", "done", "move 1", "move 7", "move 2", "move 8", *["pass"] * 4]
    first, second = {"sortie": [1, 2], "wins": 2}, {"sortie": [7, 8], "wins": 2}
    return arranged(lesson_setup("musha"), first, second, moves)
