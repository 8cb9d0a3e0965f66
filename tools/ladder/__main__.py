"""Plays what is missing, prints each game's table, and fails if the ladder misses its targets."""

import argparse
import asyncio
import contextlib
import json
import sys
from itertools import pairwise

from fudaba.bots import RIVALS
from fudaba.formats.game_data.rival_ratings import ratings_file
from fudaba.games import game_names
from fudaba.lab.execution.process_workers import Processes
from fudaba.lab.execution.processes import cores
from fudaba.lab.execution.workers import Workers
from fudaba.storage.lookup import load_setup
from tools.ladder.matches import NEWCOMERS, PAIRINGS, STEPS, YARDSTICKS, Matches, Pairing
from tools.ladder.players import FIXED, NEWCOMER
from tools.ladder.ratings import Result, fit_ratings
from tools.sources import ROOT

SEED = 1  # and the nine after it, so tune on seeds from 100
ANCHOR = 1500  # the fixed player's rating
LEAST_STEP, MOST_STEP = 0.55, 0.72
_BY_NAME = {f"{it.first}:{it.second}": it for it in PAIRINGS}


def cell(matches: Matches, pairing: Pairing) -> str:
    mean, low, high = (100 * it for it in matches.score(pairing))
    return f"{mean:.1f}% ({low:.0f} to {high:.0f}) of {matches.played(pairing):,}"


def misses(matches: Matches) -> list[str]:
    found = [
        f"{it.first} scores outside {LEAST_STEP:.0%} to {MOST_STEP:.0%} against {it.second}"
        for it in STEPS
        if not LEAST_STEP <= matches.score(it).mean <= MOST_STEP
    ]
    found += [
        f"{rival.first} is no harder than {before.first} for the fixed player"
        for before, rival in pairwise(YARDSTICKS)
        if matches.score(rival).mean <= matches.score(before).mean
    ]
    if matches.score(NEWCOMERS[0]).side_of(0.5) < 1:
        found.append(f"the newcomer does not clearly beat {RIVALS[0]}")
    return found


def ratings_of(matches: Matches) -> dict[str, int]:
    results = [Result(*it[:2], matches.played(it), matches.score(it).mean) for it in PAIRINGS]
    return fit_ratings(results, FIXED, ANCHOR)


def print_table(matches: Matches, ratings: dict[str, int]) -> None:
    game = matches.setup.game.name
    print(f"\n| `{game}` | Against the one before | Against the fixed player | Rating |")
    print("|---|---|---|---|")
    for rival, step, yardstick in zip(RIVALS, [None, *STEPS], YARDSTICKS, strict=True):
        before = cell(matches, step) if step else ""
        print(f"| `{rival}` | {before} | {cell(matches, yardstick)} | {ratings[rival]} |")
    print(f"\nThe newcomer's rating is {ratings[NEWCOMER]}.")
    for pairing in NEWCOMERS:
        print(f"{pairing.first} against {pairing.second}: {cell(matches, pairing)}")


def write_ratings(matches: Matches, ratings: dict[str, int]) -> None:
    """Into this checkout, wherever the package that played is installed."""
    game = matches.setup.game
    path = ROOT / "src/fudaba/games" / game.name / "data" / ratings_file(game).name
    measured = {
        "ratings": [ratings[rival] for rival in RIVALS],
        "fingerprints": {rival: matches.fingerprint(rival) for rival in RIVALS},
    }
    path.write_text(json.dumps(measured, indent=2) + "\n", "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.ladder", description=__doc__)
    parser.add_argument("--game", choices=game_names(), help="only this game")
    parser.add_argument(
        "--only",
        nargs="+",
        choices=_BY_NAME,
        metavar="MATCH",
        help="play these and no table, such as rival-8:rival-7, rival-8:fixed or newcomer:rival-1",
    )
    parser.add_argument("--seed", type=int, default=SEED, help="another seed writes no ratings")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes to play in")
    asked, missed = parser.parse_args(), False
    with contextlib.closing(Processes(asked.jobs) if asked.jobs > 1 else Workers()) as workers:
        for name in [asked.game] if asked.game else game_names():
            matches = Matches(load_setup(name, None, {}), asked.seed, ROOT / ".envs" / "ladder")
            for it in asked.only or _BY_NAME:
                asyncio.run(matches.play(_BY_NAME[it], workers))
                print(name, it, cell(matches, _BY_NAME[it]), file=sys.stderr, flush=True)
            if asked.only:
                continue
            ratings = ratings_of(matches)
            print_table(matches, ratings)
            if asked.seed == SEED:
                write_ratings(matches, ratings)
            for miss in misses(matches):
                print(f"Missed: {miss}.")
                missed = True
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
