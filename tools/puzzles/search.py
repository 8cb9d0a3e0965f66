"""python -m tools.puzzles.search GAME GAMES: every puzzle met in self-play, as lines of JSON."""

import argparse
import dataclasses
import json

from fudaba.formats.game_data.puzzles import puzzle_setup
from tools.puzzles.candidates import candidates_in
from tools.puzzles.self_play import TITLES

RULES = {"open_lists": True}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    setup = puzzle_setup(asked.game, RULES)
    for number in range(asked.games):
        for candidate in candidates_in(setup, f"{asked.seed}/{number}"):
            print(json.dumps(dataclasses.asdict(candidate)), flush=True)


if __name__ == "__main__":
    main()
