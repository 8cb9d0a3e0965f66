"""python -m tools.puzzles.choose GAME FILE: writes the best of what the search found as puzzles."""

import argparse
import json
from collections import Counter
from pathlib import Path

from fudaba.core.contract.game import Game
from fudaba.formats.fields import Fields
from fudaba.formats.game_data import puzzles
from fudaba.formats.scenarios import Scenario, read_layouts
from fudaba.games import find_game
from fudaba.play.puzzles.proof import DECISIONS, first_decision
from fudaba.play.puzzles.worlds import Unprovable
from fudaba.play.record import Record
from tools.puzzles.candidates import MOST_WORK, Candidate
from tools.puzzles.prove import fault_of
from tools.puzzles.search import RULES
from tools.puzzles.self_play import TITLES

WEEK = [1, 1, 2, 2, 2, 1, 1]  # the daily puzzles' levels, from a Wednesday
LEVELS = WEEK * 52 + [3] * 86
LEAST_DIFFICULTY = {2: 4.0, 3: 5.0}


def level_of(difficulty: float) -> int:
    return 1 + sum(difficulty >= least for least in LEAST_DIFFICULTY.values())


def worth(it: Candidate) -> float:
    """A puzzle should go on after its first move, mislead, and leave the opponent some choice."""
    depth = 4 * (it.needs > 1)
    choice = 0.4 * min(len(it.options), 6) + (it.replies > 1)
    return depth + choice + 2 * it.missed_by_greedy + 1.5 * (it.tempting > 0)


def choose(game: Game, found: list[Candidate]) -> list[Candidate]:
    """In the order of LEVELS. No two are from one game, or have the same last move and options."""
    taken: set[object] = set()
    answers: Counter[str] = Counter()
    chosen: dict[int, list[Candidate]] = {}
    unfair: set[int] = set()

    def rank(it: Candidate) -> float:
        return worth(it) - 0.15 * answers[it.answer] - 2 * (id(it) in unfair)

    for level in (3, 2, 1):
        pool = [it for it in found if level_of(it.difficulty) == level]
        picks = chosen[level] = []
        while len(picks) < LEVELS.count(level):
            if not pool:
                raise SystemExit(f"Too few puzzles of level {level}: search more games")
            best = max(pool, key=rank)
            marks = {best.seed, (*best.moves[-1:], *best.options)}
            record = puzzles.played(_scenario(game, best))
            usable = not marks & taken and not record.state.view(None).question
            if usable and id(best) not in unfair and _wins_a_little_later(record, best.answer):
                unfair.add(id(best))
                continue
            pool.remove(best)
            if usable and not fault_of(record, best.answer, MOST_WORK):
                taken |= marks
                answers[best.answer] += 1
                picks.append(best)
        picks.sort(key=lambda it: it.seed[::-1])  # an order that says nothing of the puzzles
    return [chosen[level].pop() for level in LEVELS]


def _wins_a_little_later(record: Record, answer: str) -> bool:
    """Whether another first move is wrong only for taking one decision more."""
    first = first_decision(record.setup, record.state, DECISIONS + 1, MOST_WORK)
    try:
        return any(first.attempt(it).forces for it in first.options if it.text != answer)
    except Unprovable:
        return True


def _scenario(game: Game, it: Candidate) -> Scenario:
    setup = puzzles.puzzle_setup(game.name, RULES)
    return Scenario(setup, read_layouts(setup, [*map(Fields, it.players)]), it.moves)


def as_toml(game: Game, it: Candidate) -> str:
    seat = puzzles.played(_scenario(game, it)).state.to_move
    lines = [
        f"# After these moves, seat {seat} can force the win within three decisions.",
        f'game = "{game.name}"',
        f'cards = "{puzzles.CARDS}"',
        f"moves = {json.dumps(it.moves)}",
        "",
        "[rules]",
        *(f"{name} = {json.dumps(value)}" for name, value in RULES.items()),
    ]
    for player in it.players:
        lines += ["", "[[players]]"]
        for name, value in player.items():
            if value:
                lines.append(f"{name} = {[*map(int, value)] if isinstance(value, list) else value}")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("file", type=Path)
    asked = parser.parse_args()
    game = find_game(asked.game)
    if puzzles.has_puzzles(game):
        raise SystemExit("This game has its puzzles, and players' records name them by number")
    lines = asked.file.read_text(encoding="utf-8").splitlines()
    chosen = choose(game, [Candidate(**json.loads(line)) for line in lines])
    index = ["number,level,difficulty,decisions,answer"]
    for number, it in enumerate(chosen, 1):
        puzzles.scenario_path(game, number).write_bytes(as_toml(game, it).encode())
        index.append(f"{number},{level_of(it.difficulty)},{it.difficulty},{it.needs},{it.answer}")
    (puzzles.folder_of(game) / puzzles.INDEX).write_bytes("\n".join([*index, ""]).encode())
    print(
        f"{len(chosen)} puzzles of {len(lines)}, with {len({it.answer for it in chosen})} answers"
    )
    print("decisions needed:", dict(sorted(Counter(it.needs for it in chosen).items())))
    print("missed by greedy:", sum(it.missed_by_greedy for it in chosen))


if __name__ == "__main__":
    main()
