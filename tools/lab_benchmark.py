"""The lab's benchmarks: python -m tools.lab_benchmark [speed | memory | optimize] [GAME...]"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import fudaba
from fudaba.core.cards.card import Card, Deck
from fudaba.core.text.messages import same
from fudaba.formats.decklists.lists import write_deck_list
from fudaba.games import game_names
from fudaba.play.record import Setup
from fudaba.storage.lookup import load_setup

STARTERS = ["starter-1", "starter-2"]
QUICK = ["--bots", "greedy"]
_ROUNDS = 2
_SECONDS = 14  # of one worker's time for each match, beside which its start-up is small
_SAMPLE = 500  # games, from which to judge how many that is
_BARE_SHARE = 5  # the bare loop has no start-up, so one game in so many is enough


class Run(NamedTuple):
    report: dict[str, Any]
    seconds: float
    megabytes: float  # of its largest process, where the system tells


def run(*arguments: object) -> Run:
    """The whole command, its start included."""
    command = [sys.executable, "-m", "fudaba", *map(str, arguments), "--json"]
    began, megabytes = time.perf_counter(), float("nan")
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = process.stdout.read() if process.stdout else b""
        if sys.platform == "linux":
            megabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
    return Run(json.loads(printed), time.perf_counter() - began, megabytes)


def bare_seconds(name: str, games: int) -> float:
    """The manual's own loop, with no start-up and no counting."""
    game = fudaba.load(name, rules={"open_lists": True})
    decks, began = [game.deck(it) for it in STARTERS], time.perf_counter()
    bots = [fudaba.bot("greedy", game, seed=seat) for seat in (0, 1)]
    for seed in range(games):
        state = game.start(decks[seed % 2], decks[1 - seed % 2], seed=seed)
        while (seat := state.to_move) is not None:
            state.play(bots[seat].choose(state.view(seat)))
    return time.perf_counter() - began


def speed(name: str) -> None:
    games = round(_SECONDS * _SAMPLE / bare_seconds(name, _SAMPLE))
    match = ["match", name, *STARTERS, *QUICK, "--games", games, "--jobs"]
    rounds = [
        (
            bare_seconds(name, games // _BARE_SHARE) * _BARE_SHARE,
            run(*match, 1).seconds,
            run(*match, 2).seconds,
        )
        for _ in range(_ROUNDS)
    ]
    bare, one, two = (games / statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{name}: {games:,} greedy games; a second: {bare:,.0f} bare, ", end="")
    print(f"{one:,.0f} with one worker, {two:,.0f} with two")
    print(f"  one worker / bare engine: {one / bare:.0%} (target: 60%)")
    print(f"  two workers / one: {two / one:.2f} (target: 1.7)")


def memory(name: str) -> None:
    match = ["match", name, *STARTERS, "--bots", "random", "--jobs", 2, "--games"]
    few, many = (run(*match, games).megabytes for games in (10_000, 1_000_000))
    print(f"{name}: the largest process took {few:.1f} MB for 10,000 random games, ", end="")
    print(f"and {many:.1f} MB for 1,000,000: {many / few:.2f} (target: 1.2)")


def poor_deck(setup: Setup) -> Deck:
    """Filled with the cards whose printed values add up to least, at a starter's size."""

    def worth(card: Card) -> float:
        # A card with no values is all effect, which may well be strong.
        return sum(value for value in card.row.values() if isinstance(value, int)) or float("inf")

    builder = setup.game.builder(setup.referee)
    starter = fudaba.load(setup.game.name).deck(STARTERS[0])
    deck = Deck(same("Poor"), {section: [] for section in starter.sections})
    for section, listed in deck.sections.items():
        for card in sorted(builder.cards, key=worth):
            while len(listed) < len(starter.sections[section]):
                if not builder.has_room(deck, section, card):
                    break
                listed.append(card.reference)
    return deck


def optimize(name: str) -> None:
    setup = load_setup(name, None, {})
    with tempfile.TemporaryDirectory() as folder:
        poor = Path(folder) / "poor.txt"
        poor.write_text(write_deck_list(setup, poor_deck(setup), "en"), encoding="utf-8")
        report, seconds, _ = run("optimize", name, poor, *QUICK, "--against", STARTERS[0])
    print(f"{name}: {report['games']:,} games in {seconds:.0f} s (target: +15 points in 120 s)")
    print(f"  {report['findings'][0]}")


def main() -> None:
    benchmarks: dict[str, Callable[[str], None]] = {
        it.__name__: it for it in (speed, memory, optimize)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", nargs="?", choices=benchmarks, default="speed")
    parser.add_argument("games", nargs="*", metavar="GAME", default=game_names())
    chosen = parser.parse_args()
    print(f"Compiled: {fudaba.COMPILED}")
    for name in chosen.games:
        benchmarks[chosen.benchmark](name)


if __name__ == "__main__":
    main()
