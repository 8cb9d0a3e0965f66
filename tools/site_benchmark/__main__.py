"""Prints each measure beside its target, and fails if one is missed. It runs on Linux."""

import argparse
import functools
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from tools.site_benchmark import measures
from tools.site_benchmark.memory import REST_EVERY, REST_SECONDS, memory_by_game

_GAMES = 20


class Figure(NamedTuple):
    name: str
    value: float
    target: float
    at_least: bool = False

    @property
    def holds(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


def sizes(site: Path, _: int) -> Iterator[Figure]:
    yield Figure(
        "KB before the home page", measures.bytes_before(site, "", "fudaba:home") / 1e3, 200
    )
    before_hand = measures.bytes_before(site, "?play=dk", "fudaba:table")
    yield Figure("MB before the first hand", before_hand / 1e6, 8)


def start(site: Path, rounds: int) -> Iterator[Figure]:
    times = measures.start_times(site, rounds)
    bare = times.pop("bare")
    for game, time in times.items():
        yield Figure(
            f"{game}: first hand / bare Pyodide ({time:.0f} / {bare:.0f} ms)", time / bare, 1.5
        )


def search(site: Path, rounds: int) -> Iterator[Figure]:
    for game, speed in measures.search_speeds(site, rounds).items():
        yield Figure(f"{game}: hard's speed / native, same moves", speed, 0.45, at_least=True)


def memory(site: Path, _: int, *, pauses: bool = True) -> Iterator[Figure]:
    sizes = memory_by_game(site, _GAMES, pauses=pauses)
    at_once, rested = ([size / 1e6 for size in it] for it in sizes)
    print("MB as each game ends, garbage included:", *(f"{it:.0f}" for it in at_once))
    print(
        f"MB after each {REST_EVERY} games and {REST_SECONDS} s:", *(f"{it:.0f}" for it in rested)
    )
    yield Figure(f"MB after {_GAMES} games and a rest", rested[-1], 250)
    yield Figure(
        f"memory after {_GAMES} games / after {2 * REST_EVERY}", rested[-1] / rested[1], 1.1
    )


def main() -> int:
    usual = {it.__name__: it for it in (sizes, start, search, memory)}
    parts: dict[str, Callable[[Path, int], Iterator[Figure]]] = {
        **usual,
        "memory-without-pauses": functools.partial(memory, pauses=False),
    }
    parser = argparse.ArgumentParser("python -m tools.site_benchmark", description=__doc__)
    parser.add_argument("site", metavar="DIR", type=Path, help="what ./make-site wrote")
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--rounds", type=int, default=5, help="of each timing")
    arguments = parser.parse_args()
    missed = False
    for name in arguments.only or usual:
        for figure in parts[name](arguments.site, arguments.rounds):
            verdict = "holds" if figure.holds else "MISSED"
            print(
                f"{figure.name:60}{figure.value:8.2f}  target {figure.target:<5}{verdict}",
                flush=True,
            )
            missed |= not figure.holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
