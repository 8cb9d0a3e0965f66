"""python -m tools.puzzles.prove: proves every puzzle again, and fails if any does not hold."""

import csv
import sys

from fudaba.core.contract.game import Game
from fudaba.core.contract.state import position_of
from fudaba.formats.game_data.puzzles import INDEX, folder_of, read_puzzle
from fudaba.games import find_game
from fudaba.play.puzzles.explaining import explain, why_not
from fudaba.play.puzzles.proof import Decision, first_decision
from fudaba.play.puzzles.worlds import Unprovable
from fudaba.play.record import Record
from tools.puzzles.candidates import MOST_WORK
from tools.puzzles.self_play import MOST_UNSEEN, TITLES, unseen_cards

_DEALS = 8


def index_of(game: Game) -> list[dict[str, str]]:
    return list(csv.DictReader((folder_of(game) / INDEX).read_text(encoding="utf-8").splitlines()))


def fault_of(record: Record, answer: str, most_work: int = 2 * MOST_WORK) -> str:
    """Why this is no puzzle with that answer, or "" if it is one."""
    if record.state.to_move is None or not record.setup.referee.settings["open_lists"]:
        return "it needs open lists and a seat to move"
    if unseen_cards(position_of(record.state)) > MOST_UNSEEN:
        return "too many cards are unseen"
    if _hides_more(record):
        return "more is hidden than hands and decks"
    try:
        first = first_decision(record.setup, record.state, most_work=most_work)
        winning = sorted(it.move.text for it in first.winning)
        if winning != [answer]:
            return f"the moves that force the win are {winning}"
        explain(first, record.state.view(record.state.to_move))
        _try_every_move(first)
    except Unprovable as error:
        return str(error)
    return ""


def _hides_more(record: Record) -> bool:
    """Such as the order of some characters, which the prover would take as known."""
    referee, view = record.setup.referee, record.state.view(record.state.to_move)
    dealt = [record.state, *(view.sample(seed) for seed in range(_DEALS))]
    reports = [referee.report(position_of(state))["players"] for state in dealt]
    rest = [[it | {"hand": 0, "deck": 0} for it in players] for players in reports]  # type: ignore[attr-defined]
    return any(it != rest[0] for it in rest)


def _try_every_move(decision: Decision) -> None:
    """All that a player can ask for must be within the search's reach."""
    for move in decision.options:
        attempt = decision.attempt(move)
        if not attempt.forces:
            why_not(decision, move)
        elif attempt.hardest.then is not None:
            _try_every_move(attempt.hardest.then)


def main() -> int:
    failed = 0
    for game in map(find_game, TITLES):
        rows = index_of(game)
        faults = {
            row["number"]: fault
            for row in rows
            if (fault := fault_of(read_puzzle(game, int(row["number"])), row["answer"]))
        }
        for number, fault in faults.items():
            print(f"{game.name} {number}: {fault}")
        print(f"{game.name}: {len(rows) - len(faults)} of {len(rows)} puzzles are proved")
        failed += len(faults)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
