"""`fudaba play`."""

from pathlib import Path
from typing import Annotated

import typer

from fudaba.bots import make_bot
from fudaba.cli.arguments import (
    BOT_HELP,
    DECK_HELP,
    Cards,
    GameName,
    Rules,
    check_bot,
    decks_for,
    setup_for,
)
from fudaba.cli.output import mention_plain_build, printable, reporting_problems, say
from fudaba.core.chance import derive, seed_bytes
from fudaba.core.moves import IllegalMove, Move
from fudaba.core.state import position_of
from fudaba.core.text import Text, fold, join, same
from fudaba.files.disk import write_text
from fudaba.files.saved import dump_game
from fudaba.play.narrate import narrate, seat_names
from fudaba.play.record import Record, secret_seed

YOU = 0

_INVENTED = Text(
    "These cards are invented stand-ins, not the printed ones.",
    "このカードは実物ではなく、創作の代用カードです。",
)
_PROMPT = Text(
    "Your move (a number or a move; q quits): ", "あなたの番（番号か手を入力、q で終了）: "
)
_NO_SUCH_NUMBER = Text("Choose a number from 1 to {last}.", "1から{last}の番号を選んでください。")
_LEFT = Text("You left the game unfinished.", "対戦を途中でやめました。")
_SAVED = Text("The game is saved in {path}", "対戦を {path} に保存しました")


def play(
    game: GameName,
    deck: Annotated[str, typer.Option("--deck", metavar="DECK", help=DECK_HELP)] = "starter-1",
    against: Annotated[
        str, typer.Option(metavar="DECK", help="The computer's deck.")
    ] = "starter-2",
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=BOT_HELP)] = "normal",
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeat a deal.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game here, for fudaba replay.")
    ] = None,
    cards: Cards = None,
    rule: Rules = None,
) -> None:
    """Play the computer in the terminal."""
    check_bot(bot, "--bot")
    with reporting_problems(as_json=False):
        setup = setup_for(game, cards, rule)
        chance = secret_seed() if seed is None else seed_bytes(seed)
        record = Record(setup, chance, decks=decks_for(setup, [deck, against]))
        mention_plain_build()
        if any(card.row["invented"] for card in setup.referee.cards):
            say(_INVENTED)
        _play_out(record, bot, save)
        if save:
            say(_SAVED.fill(path=save))


def _play_out(record: Record, bot: str, save: Path | None) -> None:
    computer = make_bot(bot, record.setup.referee, derive(record.seed, "bot"))
    state, told = record.state, 0
    while True:
        if save:
            write_text(save, dump_game(record))
        events = state.view(YOU).events
        for event in events[told:]:
            say(narrate(record.setup.game, event, seat_names(YOU)))
        told = len(events)
        if state.to_move is None:
            return
        if state.to_move != YOU:
            record.play(computer.choose(state.view(state.to_move)))
        elif not _ask(record):
            say(_LEFT)
            return


def _ask(record: Record) -> bool:
    """Play the user's next move. False if they leave."""
    options = record.state.options()
    _show(record, options)
    while True:
        try:
            typed = input(printable(_PROMPT))
        except (EOFError, KeyboardInterrupt):
            print()
            return False
        if fold(typed) in ("q", "quit", "exit"):
            return False
        numbered = {str(number): move for number, move in enumerate(options, 1)}
        if fold(typed) not in numbered and (fold(typed).isdigit() or not typed.strip()):
            say(_NO_SUCH_NUMBER.fill(last=len(options)))
            continue
        try:
            record.play(numbered.get(fold(typed), typed))
        except IllegalMove as error:
            say(error.refusal.in_full())
        else:
            return True


def _show(record: Record, options: list[Move]) -> None:
    referee, position = record.setup.referee, position_of(record.state)
    print()
    for line in record.setup.game.describe(record.state.view(YOU), seat_names(YOU)):
        say(line)
    print()
    for number, move in enumerate(options, 1):
        parts = [same(f"{number:2})"), move.label(), same(f"[{move}]")]
        say(join([*parts, move.card.summary()] if move.card else parts, " ", " "))
    held = [move for moves in referee.touches(position, YOU).values() for move in moves]
    for move in dict.fromkeys(held):
        refusal = referee.refusal(position, move)
        if refusal is not None and move.card is not None:
            parts = [same("  -"), move.card.name, move.card.summary(), same("|"), refusal.in_full()]
            say(join(parts, " ", " "))
