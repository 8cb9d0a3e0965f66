"""How many of a player's taps are saved when a move that is the only option plays itself.

Run it as `python -m tools.taps_saved`. A button takes one tap, and a card takes two.
"""

import itertools
from collections import Counter

import fudaba
from fudaba.games import game_names

STARTERS = [f"starter-{number}" for number in range(1, 5)]
GAMES = 96


def count(name: str) -> Counter[str]:
    """Over both seats of games between `normal` players, with each pair of starters in turn."""
    game, counts = fudaba.load(name), Counter[str]()
    pairs = itertools.cycle(itertools.product(map(game.deck, STARTERS), repeat=2))
    for seed, (first, second) in enumerate(itertools.islice(pairs, GAMES)):
        state, bot = game.start(first, second, seed), fudaba.bot("normal", game, seed)
        while state.to_move is not None:
            move, only = bot.choose(state.view(state.to_move)), len(state.options()) == 1
            taps = 2 if move.card else 1
            counts.update(moves=1, taps=taps, only=only, saved=only * taps)
            state.play(move)
    return counts


if __name__ == "__main__":
    for title in game_names():
        it = count(title)
        print(
            f"{title}: {it['only'] / it['moves']:.0%} of {it['moves']} moves are the only option, "
            f"which saves {it['saved'] / it['taps']:.0%} of taps"
        )
