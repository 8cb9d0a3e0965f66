"""`fudaba play`."""

import contextlib
import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from fudaba.bots import make_bot
from fudaba.cli.arguments import (
    BOT_HELP,
    DECK_HELP,
    SEED_HELP,
    Cards,
    GameName,
    Rules,
    check_bot,
    decks_for,
    file_option,
    setup_for,
)
from fudaba.cli.output.terminal import (
    localised,
    mention_kept,
    mention_plain_build,
    mention_text_only,
    printable,
    reporting_problems,
    say,
    summary_of,
)
from fudaba.core.cards.card import Card
from fudaba.core.contract.chance import derive, seed_bytes
from fudaba.core.contract.moves import IllegalMove, Move
from fudaba.core.contract.narrate import narrate, seat_names
from fudaba.core.contract.state import position_of
from fudaba.core.text.folding import fold, tidy
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import InputError
from fudaba.formats.decklists.entries import EntryReader
from fudaba.formats.disk import encoded, same_content, write_keeping, write_text
from fudaba.play.record import Record, secret_seed
from fudaba.play.saved import Player
from fudaba.storage.lookup import count_text_only

YOU = 0

_INVENTED = tr("These cards are invented stand-ins, not the printed ones.")
_OPENING = tr("{title}: your {deck} against the computer's {against} ({bot}).")
_HELP = tr("Type a move's number and press Enter. ? and a card's name shows that card; q quits.")
_PROMPT = tr("Your move (1-{last}): ")
_ONLY_MOVE = tr("Your move (press Enter): ")
_NOT_NOW = tr("Not now: {why}")
_NO_SUCH_CARD = tr("No one card is called “{name}”. Type its whole name, or No. and its number.")
_QUIT = ["q", "quit", "exit", "終了", "やめる"]
_LEFT = tr("You left the game unfinished.")
_SAVED = tr("The game is saved in {path}")


def play(
    game: GameName,
    deck: Annotated[str, typer.Option("--deck", metavar="DECK", help=DECK_HELP)] = "starter-1",
    against: Annotated[
        str,
        typer.Option(metavar="DECK", help=localised(tr("The computer's deck."))),
    ] = "starter-2",
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=BOT_HELP)] = "normal",
    seed: Annotated[int | None, typer.Option(metavar="S", help=SEED_HELP)] = None,
    save: Annotated[
        Path | None,
        file_option(tr("Keep the game here, for fudaba replay.")),
    ] = None,
    cards: Cards = None,
    rule: Rules = None,
) -> None:
    check_bot(bot, "--bot")
    with reporting_problems(as_json=False):
        setup = setup_for(game, cards, rule)
        chance = secret_seed() if seed is None else seed_bytes(seed)
        record = Record(setup, chance, decks=decks_for(setup, [deck, against]))
        mention_plain_build()
        ours, theirs = (deck.name for deck in record.decks)
        say(_OPENING.fill(title=setup.game.title, deck=ours, against=theirs, bot=bot))
        if any(card.row["invented"] for card in setup.referee.cards):
            say(_INVENTED)
        mention_text_only(count_text_only(setup, record.decks))
        play_on(record, YOU, bot, save)


def play_on(record: Record, seat: int, bot: str, save: Path | None = None) -> None:
    """Play the rest of a game in the terminal, with the person in that seat."""
    say(_HELP)
    print()
    seats = [Player() if it == seat else Player(bot=bot) for it in range(2)]
    try:
        with _saving(record, seats, save) as after_move:
            _play_out(record, seat, bot, after_move)
    except (EOFError, KeyboardInterrupt):
        print()
    if record.state.result is None:
        say(_LEFT)
    if save:
        say(_SAVED.fill(path=save))


@contextlib.contextmanager
def _saving(record: Record, seats: list[Player], path: Path | None) -> Iterator[Callable[[], None]]:
    """What the file held is kept once, unless the same game has been played again."""
    from fudaba.formats.saved_games.game_file import dump_game

    if path is None:
        yield lambda: None
        return
    kept = write_keeping(path, io.BytesIO(encoded(dump_game(record, seats))))
    try:
        yield lambda: write_text(path, dump_game(record, seats))
    finally:
        with contextlib.suppress(OSError):
            if kept and same_content(path, kept):
                kept.unlink()
                kept = None
        mention_kept(path, kept)


def _play_out(record: Record, seat: int, bot: str, after_move: Callable[[], None]) -> None:
    computer = make_bot(bot, record.setup.referee, derive(record.seed, "bot"))
    state, told = record.state, 0
    while True:
        events = state.view(seat).told
        for event in events[told:]:
            say(narrate(record.setup.game, event, seat_names(seat)))
        told = len(events)
        if state.to_move is None:
            return
        if state.to_move != seat:
            record.play(computer.choose(state.view(state.to_move)))
        elif not _ask(record, seat):
            return
        after_move()


def _ask(record: Record, seat: int) -> bool:
    """Play the user's next move. False if they leave."""
    options = record.state.options()
    _show(record, seat, options)
    choices = _choices(options)
    prompt = _ONLY_MOVE if len(options) == 1 else _PROMPT.fill(last=len(options))
    while True:
        typed = tidy(input(printable(prompt)))
        key = fold(typed)
        if key in _QUIT:
            return False
        if key not in choices and (key.isdigit() or key in ("", "?", "h", "help")):
            say(_HELP)
        elif key.startswith("?"):
            _look_up(record, typed[1:])
        else:
            try:
                record.play(choices.get(key, typed))
            except IllegalMove as error:
                say(error.refusal.in_full() if error.refusal.rule else _HELP)
            else:
                return True


def _choices(options: list[Move]) -> dict[str, Move]:
    """Each move by its number, and by its words where no other move has the same."""
    labels = [{fold(move.label().en), fold(move.label().ja)} for move in options]
    choices = {"": options[0]} if len(options) == 1 else {}
    for number, (move, own) in enumerate(zip(options, labels, strict=True), 1):
        unique = [label for label in own if sum(label in other for other in labels) == 1]
        choices |= dict.fromkeys([str(number), *unique], move)
    return choices


def _look_up(record: Record, name: str) -> None:
    referee = record.setup.referee
    try:
        for reference in dict.fromkeys(EntryReader(referee).read(name)):
            say(_card_line(referee.card(reference)))
    except InputError:
        say(_NO_SUCH_CARD.fill(name=name.strip()))


def _card_line(card: Card) -> Text:
    return join([card.name, summary_of(card)], ": ", ": ")


def _show(record: Record, seat: int, options: list[Move]) -> None:
    referee, position = record.setup.referee, position_of(record.state)
    print()
    for line in record.setup.game.describe(record.state.view(seat), seat_names(seat)):
        say(line)
    refused: dict[Text, list[Card]] = {}
    held = [move for moves in referee.touches(position, seat).values() for move in moves]
    for move in dict.fromkeys(held):
        refusal = referee.refusal(position, move)
        if refusal is not None and move.card is not None:
            refused.setdefault(refusal.in_full(), []).append(move.card)
    for why, cards in refused.items():
        say(_NOT_NOW.fill(why=why))
        for card in cards:
            say(join([same("  -"), _card_line(card)], " ", " "))
    print()
    if (asked := position.question()) and isinstance(words := asked["text"], dict):
        say(join([referee.card(str(asked["card"])).name, Text(**words)], ": ", ": "))
    for number, move in enumerate(options, 1):
        parts = [same(f"{number:2})"), move.label()]
        say(join([*parts, same("|"), summary_of(move.card)] if move.card else parts, " ", " "))
