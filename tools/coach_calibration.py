"""Are the coach's chances true? python -m tools.coach_calibration [GAME...]

Equal bots play every pairing of the starters and the decks in coach_decks/, with hidden lists.
Deck N there came from `fudaba optimize GAME starter-N --bots greedy --seed N --games 40000`.
"""

import argparse
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, cast

import fudaba
from fudaba.bots import make_bot
from fudaba.core.cards.card import Deck
from fudaba.core.contract.game import Game
from fudaba.core.contract.state import State, deal
from fudaba.games import game_names
from fudaba.play.coach.hints import hint
from fudaba.play.coach.review import judge
from fudaba.play.record import Setup
from fudaba.storage.lookup import find_deck, load_setup, starter_decks

DECKS = Path(__file__).parent / "coach_decks"
SOURCES = ["hint", "review"]
FULL_TENTH = 300  # games
# Of decisions. A fixed number from each game would favour short games, which is hindsight.
_ASKED = 1 / 40
_CLOSER_LOOK = 9  # one game in so many also has its first chances and its margins checked
_USUAL_OPTIONS = 5  # between which a hint shares its games


@dataclass
class Played:
    """What the coach said in one game. `stated` has each chance with that seat's score."""

    decks: tuple[int, int]
    stated: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    first: dict[str, list[float]] = field(default_factory=dict)
    covered: list[bool] = field(default_factory=list)


def decks_for(setup: Setup) -> list[Deck]:
    paths = [*starter_decks(setup.game).values(), *sorted(DECKS.glob(f"{setup.game.name}-*.txt"))]
    return [find_deck(setup, str(path), DECKS).whole_deck() for path in paths]


def measure(name: str, games: int, bot: str, effort: int, seed: int) -> Iterator[Played]:
    decks = decks_for(load_setup(name, None, {}))
    # A bare Game gives no reasons, which take time and change no chance.
    hidden, shown = (
        Setup(Game(), load_setup(name, None, {"open_lists": it}).referee) for it in (False, True)
    )
    for number in range(games):
        pair = number % len(decks), number // len(decks) % len(decks)
        dealt, luck = [decks[it] for it in pair], f"{seed} {number}"
        moves, scores = _play(hidden, dealt, bot, luck)
        picking = random.Random(luck)
        picked = [step for step in range(len(moves)) if picking.random() < _ASKED]
        states, played = _states(hidden, dealt, luck, moves), Played(pair)
        said = [_chances(hidden, states[it], moves[it], luck, effort) for it in picked]
        ends = [scores[moves[it][0]] for it in picked]
        for source in SOURCES:
            played.stated[source] = list(zip([it[source] for it in said], ends, strict=True))
        if number % _CLOSER_LOOK == 0:
            steps = [[it[0] for it in moves].index(seat) for seat in (0, 1)]
            first = [_chances(hidden, states[it], moves[it], luck, effort) for it in steps]
            played.first = {source: [it[source] for it in first] for source in SOURCES}
            knowing = _states(shown, dealt, luck, moves)
            for step, told in zip(picked, said, strict=True):
                known = _suggested(shown, knowing[step], moves[step][0], luck, effort)
                played.covered.append(abs(known["chance"] - told["hint"]) <= told["margin"])
        yield played


def _play(
    setup: Setup, decks: list[Deck], bot: str, seed: str
) -> tuple[list[tuple[int, str]], list[float]]:
    """Each move with its seat, and each seat's score."""
    state, moves = deal(setup.referee, decks, seed), []
    bots = [make_bot(bot, setup.referee, f"{seed} {seat}") for seat in (0, 1)]
    while (seat := state.to_move) is not None:
        move = bots[seat].choose(state.view(seat))
        moves.append((seat, move.text))
        state.play(move)
    winner = state.result.winner if state.result else None
    return moves, [0.5 if winner is None else float(winner == seat) for seat in (0, 1)]


def _states(
    setup: Setup, decks: list[Deck], seed: str, moves: list[tuple[int, str]]
) -> list[State]:
    state, before = deal(setup.referee, decks, seed), []
    for _, move in moves:
        before.append(state.copy())
        state.play(next(it for it in state.options() if it.text == move))
    return before


def _suggested(setup: Setup, state: State, seat: int, seed: str, effort: int) -> dict[str, Any]:
    found = hint(setup, state.view(seat), seed, effort * _USUAL_OPTIONS)
    return cast("list[dict[str, Any]]", found["options"])[0]


def _chances(
    setup: Setup, state: State, made: tuple[int, str], seed: str, effort: int
) -> dict[str, float]:
    """A hint's chance for the move that it suggests, and a review's for the move that was made."""
    seat, move = made
    best = _suggested(setup, state, seat, seed, effort)
    reviewed = judge(setup, state.view(seat), move, seed, effort).played
    return {"hint": best["chance"], "margin": 2 * best["error"], "review": reviewed.chance}


def tenths(games: Iterable[Played], source: str) -> list[list[tuple[float, float]]]:
    """For each tenth, every chance stated in it, with that seat's score."""
    found: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for game in games:
        for chance, score in game.stated[source]:
            found[min(int(chance * 10), 9)].append((chance, score))
    return found


def report(name: str, games: list[Played]) -> None:
    print(f"{name}: {len(games):,} games")
    for source in SOURCES:
        print(f"  {source}: tenth, chances, mean stated, share won")
        gaps = []
        for tenth, told in enumerate(tenths(games, source)):
            if told:
                stated, won = (fmean(column) for column in zip(*told, strict=True))
                print(f"    {tenth * 10:2}% {len(told):5} {stated:6.1%} {won:6.1%}")
                gaps += [abs(stated - won)] if len(told) >= FULL_TENTH else []
        if gaps:
            print(f"    widest gap in a tenth of {FULL_TENTH}: {max(gaps):.1%} (target: 7%)")
        looked = [it for it in games if it.first]
        both = fmean(sum(it.first[source]) for it in looked)
        mirrors = fmean(sum(it.first[source]) for it in looked if it.decks[0] == it.decks[1])
        print(f"    first chances add up to {both:.0%}, in mirrors {mirrors:.0%}", end=" ")
        print("(target: 90% to 110%)")
    covered = fmean(it for game in games for it in game.covered)
    print(f"  a hint's margin holds the chance that open lists give: {covered:.0%}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=game_names())
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--bot", default="greedy", help="plays both seats")
    parser.add_argument("--effort", type=int, default=50, help="imagined games for each option")
    parser.add_argument("--seed", type=int, default=2)
    chosen = parser.parse_args()
    print(f"Compiled: {fudaba.COMPILED}")
    for name in chosen.names:
        report(name, list(measure(name, chosen.games, chosen.bot, chosen.effort, chosen.seed)))


if __name__ == "__main__":
    main()
