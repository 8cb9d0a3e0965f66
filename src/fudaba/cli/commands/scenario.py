"""`fudaba scenario`."""

from pathlib import Path
from typing import Annotated

import typer

from fudaba.bots import make_bot
from fudaba.cli.arguments import BOT_HELP, SEED_HELP, AsJson, Seat, check_bot, file_argument
from fudaba.cli.output.terminal import (
    HAS_PROBLEMS,
    language,
    localised,
    print_json,
    problem_lines,
    problems_json,
    say,
)
from fudaba.core.cards.card import Json
from fudaba.core.contract.chance import seed_bytes
from fudaba.core.contract.events import HINDSIGHT, seen_by
from fudaba.core.contract.moves import IllegalMove, Move, Refusal
from fudaba.core.contract.narrate import narrate
from fudaba.core.contract.state import position_of
from fudaba.core.text.folding import excerpt
from fudaba.core.text.messages import same, tr
from fudaba.core.text.problems import InputError
from fudaba.play.present import present
from fudaba.play.record import Record

_NAMES = [tr("Seat {seat}", seat=seat) for seat in range(2)]
_REFUSED = tr("Move {place}, “{move}”, is refused: {why}")
_ASK = localised(tr("Ask a bot for the next move: "))
_OPTIONS = tr("{who} to move: {options}")
_CHOICE = tr("The bot picks: {move}")

RefusedMove = tuple[int, str, Refusal]


def scenario(
    files: Annotated[
        list[Path],
        file_argument(tr("Scenario files (TOML)."), "FILE..."),
    ],
    seat: Seat = None,
    bot: Annotated[str | None, typer.Option("--bot", metavar="BOT", help=_ASK + BOT_HELP)] = None,
    seed: Annotated[int, typer.Option(metavar="S", help=SEED_HELP)] = 0,
    as_json: AsJson = False,
) -> None:
    if bot is not None:
        check_bot(bot, "--bot")
    clean = [_run(path, seat, bot, seed, as_json=as_json) for path in files]
    if not all(clean):
        raise typer.Exit(HAS_PROBLEMS)


def _run(path: Path, seat: int | None, bot: str | None, seed: int, *, as_json: bool) -> bool:
    from fudaba.formats.scenarios import read_scenario
    from fudaba.storage.lookup import load_setup

    if not as_json:
        say(same(f"== {path}"))
    try:
        read = read_scenario(path, load_setup)
        record = Record(read.setup, seed_bytes(seed), layouts=read.layouts)
    except InputError as error:
        if as_json:
            print_json({"problems": problems_json(error.problems)})
        else:
            for line in problem_lines(error.problems, []):
                say(line)
        return False
    refused, state, choice = _play(record, read.moves), record.state, None
    if bot is not None and state.to_move is not None:
        choice = make_bot(bot, read.setup.referee, seed).choose(state.view(state.to_move))
    if as_json:
        report = _report(record, refused)
        if seat is not None:
            report["view"] = present(read.setup, state, seat)
        if bot is not None:
            report["choice"] = str(choice) if choice else None
        print_json(report)
    else:
        _tell(record, seat, refused, choice)
    return refused is None


def _play(record: Record, moves: list[str]) -> RefusedMove | None:
    for index, move in enumerate(moves):
        try:
            record.play(move)
        except IllegalMove as error:
            return index, move, error.refusal
    return None


def _report(record: Record, refused: RefusedMove | None) -> Json:
    state, why = record.state, None
    if refused is not None:
        index, _, refusal = refused
        why = {"index": index, "reason": refusal.in_full().say(language()), "rule": refusal.rule}
    return {
        "to_move": state.to_move,
        "options": [str(move) for move in state.options()],
        "result": state.result.to_json() if state.result else None,
        **record.setup.referee.report(position_of(state)),
        "refused": why,
    }


def _tell(
    record: Record, seat: int | None, refused: RefusedMove | None, choice: Move | None
) -> None:
    game, state = record.setup.game, record.state
    for event in seen_by(position_of(state).events or [], HINDSIGHT if seat is None else seat):
        say(narrate(game, event, _NAMES))
    print()
    for line in game.describe(state.view(seat), _NAMES):
        say(line)
    if state.to_move is not None and seat in (None, state.to_move):
        say(_OPTIONS.fill(who=_NAMES[state.to_move], options=", ".join(map(str, state.options()))))
    if refused is not None:
        say(_REFUSED.fill(place=refused[0] + 1, move=excerpt(refused[1]), why=refused[2].in_full()))
    if choice is not None:
        say(_CHOICE.fill(move=choice))
