"""Right and wrong ways through the built-in puzzles."""

from fudaba.formats.game_data.puzzles import read_puzzle
from fudaba.games import find_game
from fudaba.play.puzzles.solving import play_puzzle


def winning_line(game, number):
    record, moves = read_puzzle(find_game(game), number), []
    while move := play_puzzle(record, moves, shown=True)["marked"]:
        moves.append(move)
    return moves


def wrong_move(game, number):
    options = read_puzzle(find_game(game), number).state.options()
    answer = winning_line(game, number)[0]
    return next(it.text for it in options if it.text != answer)
