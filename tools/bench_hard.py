"""`hard` against an earlier release's, on the starters and on a set that it was not tuned on.

python -m tools.bench_hard --release DIR [--game G] [--cards starters|redrawn] [--deals N]

DIR is where that release's compiled wheel was installed, with `pip install --no-deps --target DIR`.
Without it, both of `--bots` are this version's.
"""

import argparse
import csv
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import fudaba
from fudaba.bots import make_bot
from fudaba.core.cards.card import Deck
from fudaba.core.cards.columns import AmountColumn, Row
from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.game import Game
from fudaba.core.contract.state import State, deal, require_legal
from fudaba.core.decks.drafting import Approach
from fudaba.formats.decklists.lists import read_deck_list, write_deck_list
from fudaba.games import game_names
from fudaba.lab.studies.estimates import WIN, Estimate, share
from fudaba.play.record import Setup
from fudaba.storage.lookup import load_setup, named_deck

STARTERS = [f"starter-{number}" for number in (1, 2, 3, 4)]
PLANS = (5, 6, 7, 8)  # the rivals who draft a redrawn set's decks
APPROACH = Approach(loyalty=100, carelessness=120)
LISTS = {"open": [True], "hidden": [False], "both": [True, False]}


class Player:
    """A bot of this version, and the CPU time that it has taken."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.decisions = 0  # with more than one option
        self.seconds = 0.0

    def begin(self, setup: Setup, decks: list[Deck], seed: str) -> None:
        self._bot = make_bot(self.name, setup.referee, f"bot {seed}")

    def choose(self, state: State) -> str:
        view, start = state.view(state.to_move), time.process_time()
        move = self._bot.choose(view)
        self.seconds += time.process_time() - start
        return str(move)

    def see(self, move: str) -> None:
        """Either seat has made the move."""


class ReleasedPlayer(Player):
    """It plays the same game alongside, which a seed deals alike in every version."""

    def __init__(self, name: str, process: "subprocess.Popen[str]", folder: Path) -> None:
        super().__init__(name)
        self._process = process
        self._folder = folder

    def begin(self, setup: Setup, decks: list[Deck], seed: str) -> None:
        rows, sheet = [card.row for card in setup.referee.cards], self._folder / "cards.csv"
        with sheet.open("w", encoding="utf-8", newline="") as file:
            names = [it.name for it in setup.game.columns if it.name != "image"]
            writer = csv.DictWriter(file, names, extrasaction="ignore")
            writer.writeheader()
            writer.writerows([{key: _cell(it) for key, it in row.items()} for row in rows])
        lists = [self._folder / f"{seat}.txt" for seat in range(2)]
        for path, deck in zip(lists, decks, strict=True):
            path.write_text(write_deck_list(setup, deck, "en"), encoding="utf-8")
        game = {"game": setup.game.name, "open_lists": setup.referee.settings["open_lists"]}
        files = {"cards": str(sheet), "decks": list(map(str, lists))}
        self._send({**game, **files, "seed": seed, "bot": self.name, "bot_seed": f"bot {seed}"})

    def choose(self, state: State) -> str:
        self._send(None)
        move, seconds = _answer(self._process)
        self.seconds += seconds
        return str(move)

    def see(self, move: str) -> None:
        self._send(move)

    def _send(self, request: object) -> None:
        print(json.dumps(request), file=self._process.stdin, flush=True)


def _cell(value: object) -> object:
    return ("yes" if value else "") if isinstance(value, bool) else value


def _answer(process: "subprocess.Popen[str]") -> Any:
    assert process.stdout is not None
    return json.loads(process.stdout.readline() or sys.exit("The release's process has failed"))


def redrawn(game: Game, rows: list[Row], seed: int) -> list[Row]:
    """Another set: each value, condition and effect goes to some other card of the same type."""
    chance, rows = quick_chance(f"set {seed}"), [dict(row) for row in rows]
    columns = [it.name for it in game.columns if isinstance(it, AmountColumn | PhrasesColumn)]
    for kind, column in itertools.product(dict.fromkeys(it.get("type") for it in rows), columns):
        alike = [row for row in rows if row.get("type") == kind]
        cells = [row[column] for row in alike]
        chance.shuffle(cells)
        for row, cell in zip(alike, cells, strict=True):
            row[column] = cell
    return rows


def table(name: str, set_seed: int | None, *, open_lists: bool) -> tuple[Setup, list[Deck]]:
    """The starters, or with a seed a redrawn set and four decks drafted from it."""
    rules = {"open_lists": open_lists}
    setup = load_setup(name, None, rules)
    if set_seed is None:
        return setup, [named_deck(setup, it, None).whole_deck() for it in STARTERS]
    game = setup.game
    referee = game.referee(redrawn(game, [it.row for it in setup.referee.cards], set_seed), rules)
    drafter, chance = game.drafter(referee), quick_chance(f"decks {set_seed}")
    setup = Setup(game, referee)
    # Through their lists, so that the cards are in the order that a release reads them in.
    lists = [write_deck_list(setup, drafter.draft(it, APPROACH, chance), "en") for it in PLANS]
    decks = [read_deck_list(setup, text, "").deck for text in lists]
    require_legal(referee, decks)
    return setup, decks


def play_deal(setup: Setup, decks: list[Deck], seed: str, players: list[Player]) -> int:
    """The first player's points from two games, in which the players get each other's cards."""
    points = 0
    for own in (0, 1):
        state = deal(setup.referee, decks, seed)
        for player in players:
            player.begin(setup, decks, seed)
        while (seat := state.to_move) is not None:
            players[seat != own].decisions += len(state.options()) > 1
            move = players[seat != own].choose(state)
            state.play(move)
            for player in players:
                player.see(move)
        assert state.result is not None
        points += {own: WIN, None: WIN // 2}.get(state.result.winner, 0)
    return points


def score(points: Iterable[int]) -> Estimate:
    each = list(points)
    return share((len(each), sum(each), sum(it * it for it in each)))


def measure(name: str, cards: str, players: list[Player], chosen: argparse.Namespace) -> None:
    """Deals take turns with open and hidden lists, and go through every pairing of the starters.

    A drafted deck plays itself, since between two of them the decks would decide most games.
    """
    set_seed = None if cards == "starters" else chosen.set
    tables = [table(name, set_seed, open_lists=it) for it in LISTS[chosen.lists]]
    pairings = [(deck, deck) for deck in range(len(PLANS))]
    if set_seed is None:
        pairings = [(one, other) for one, other in itertools.permutations(range(len(STARTERS)), 2)]
    points = []
    for number in range(chosen.deals):
        setup, decks = tables[number % len(tables)]
        seated = [decks[it] for it in pairings[number // len(tables) % len(pairings)]]
        points.append(play_deal(setup, seated, f"{chosen.seed}/{number}", players))
    parts = {chosen.lists: points}
    if chosen.lists == "both":
        parts |= {"open": points[::2], "hidden": points[1::2]}
    times = " and ".join(f"{1000 * it.seconds / it.decisions:.1f}" for it in players)
    print(f"{name}, {cards}: {times} ms a decision")
    for lists, each in parts.items():
        mean, low, high = score(each)
        print(f"  {lists}: {mean:.1%} ({low:.1%} to {high:.1%}) of {2 * len(each)}", flush=True)


def measure_release(name: str, cards: str, chosen: argparse.Namespace) -> None:
    own, other = chosen.bots.split(",")
    command = [sys.executable, "-P", str(Path(__file__).with_name("released_bot.py"))]
    variables, pipe = os.environ | {"PYTHONPATH": str(chosen.release)}, subprocess.PIPE
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, env=variables, stdin=pipe, stdout=pipe, text=True) as process,
    ):
        if _answer(process) != fudaba.COMPILED:
            sys.exit("Only one of the two versions is compiled")
        measure(name, cards, [Player(own), ReleasedPlayer(other, process, Path(folder))], chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, help="whose bot is the second")
    parser.add_argument("--game", choices=game_names())
    parser.add_argument("--cards", choices=["starters", "redrawn"])
    parser.add_argument("--set", type=int, default=1, help="the redraw's seed; tune from 100 up")
    parser.add_argument("--lists", choices=LISTS, default="both")
    parser.add_argument("--bots", default="hard,hard")
    parser.add_argument("--deals", type=int, default=72, help="each is played twice")
    parser.add_argument("--seed", type=int, default=1, help="of the deals; tune from 100 up")
    chosen = parser.parse_args()
    if chosen.release and not (chosen.release / "fudaba").is_dir():
        parser.error(f"no Fudaba is installed in {chosen.release}")
    print("compiled engine" if fudaba.COMPILED else "plain Python")
    for name in [chosen.game] if chosen.game else game_names():
        for cards in [chosen.cards] if chosen.cards else ["starters", "redrawn"]:
            if chosen.release:
                measure_release(name, cards, chosen)
            else:
                measure(name, cards, list(map(Player, chosen.bots.split(","))), chosen)


if __name__ == "__main__":
    main()
