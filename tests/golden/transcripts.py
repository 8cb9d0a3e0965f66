"""Golden transcripts: whole games, played from frozen cards and decks in `tests/golden/<game>/`.

A transcript that changes means that saved games would replay differently. If that is intended,
raise the game's `rules_version` and rewrite the files from the repository's root:

    PYTHONPATH=src python -m tests.golden.transcripts --write

Without `--write` it prints the transcripts and the bots' choices as JSON, to compare builds.
Bots are tuned, so no stored file depends on one.
"""

import hashlib
import itertools
import json
import sys
import tomllib
from pathlib import Path

import fudaba
from fudaba.core.contract.state import position_of
from fudaba.games import find_game, game_names

FOLDER = Path(__file__).parent
BOTS = ["random", "greedy", "hard:12"]
BOT_STRIDE = 9


def games(name):
    return tomllib.loads((FOLDER / name / "games.toml").read_text(encoding="utf-8"))


def stored(name, title):
    return FOLDER / name / "transcripts" / f"{title}.txt"


def start(name, title):
    plan = games(name)[title]
    game = fudaba.load(name, FOLDER / name / "cards.csv", plan.get("rules"))
    decks = [game.deck(FOLDER / name / f"deck-{number}.txt") for number in plan["decks"]]
    return game, game.start(*decks, seed=plan["seed"])


def pick(options, step, *, idle=False):
    """Arbitrary, but the same everywhere. Mostly a card or a big draw, to keep the game moving."""
    roll, which = hashlib.sha256(str(step).encode()).digest()[:2]
    ordered = sorted(options, key=str)
    lively = [move for move in ordered if move.card or move.number > 1]
    if idle:
        return next(move for move in ordered if move not in lively)
    pool = lively if lively and roll % 8 else ordered
    return pool[which % len(pool)]


def event_line(event):
    seat = "-" if event.seat < 0 else event.seat
    cards = [card.reference for card in event.cards]
    parts = [seat, event.kind, event.word, event.number or "", cards and f"[{' '.join(cards)}]"]
    return "  " + " ".join(str(part) for part in parts if part not in ("", []))


def transcript(name, title):
    _, state = start(name, title)
    idle = games(name)[title].get("idle_moves", 0)
    lines, told = [f"{name}, rules version {find_game(name).rules_version}"], 0
    for step in itertools.count():
        events = position_of(state).events
        lines += map(event_line, events[told:])
        told = len(events)
        if state.result is not None:
            break
        move = pick(state.options(), told, idle=step < idle)
        lines.append(f"{state.to_move}: {move} (of {', '.join(sorted(map(str, state.options())))})")
        state.play(move)
    return "\n".join(lines) + "\n"


def bot_choices(name, title):
    game, state = start(name, title)
    bots, choices, step = [fudaba.bot(bot, game, seed=1) for bot in BOTS], [], 0
    while state.result is None:
        if step % BOT_STRIDE == 0:
            choices.append([str(bot.choose(state.view(state.to_move))) for bot in bots])
        state.play(pick(state.options(), step))
        step += 1
    return choices


ALL = [(name, title) for name in game_names() if (FOLDER / name).is_dir() for title in games(name)]


def everything():
    return {"/".join(key): [transcript(*key), bot_choices(*key)] for key in ALL}


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        for key in ALL:
            stored(*key).parent.mkdir(exist_ok=True)
            stored(*key).write_text(transcript(*key), encoding="utf-8", newline="\n")
    else:
        print(json.dumps({"compiled": fudaba.COMPILED, "games": everything()}))
