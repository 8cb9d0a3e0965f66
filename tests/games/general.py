"""Playing a text on card 90, among a few plain cards."""

from dataclasses import dataclass, field

from fudaba.core.cards.phrase_columns import PhrasesColumn
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from tests.games.support import arranged, report


@dataclass
class Case:
    """`moves` are joined by commas. `card` has other cells, and `own` and `other` other zones."""

    text: tuple
    moves: str
    expect: dict
    card: dict = field(default_factory=dict)
    own: dict = field(default_factory=dict)
    other: dict = field(default_factory=dict)


def setup_with(name, sheet, cards):
    """`sheet` is CSV text. In `cards`, a tuple of steps stands for its stored words."""
    game, (heads, *lines) = find_game(name), [it.split(",") for it in sheet.splitlines()]
    columns = {it.name: it for it in game.columns if isinstance(it, PhrasesColumn)}
    rows = [dict(zip(heads, line, strict=False)) for line in lines]
    for card in cards:
        written = {
            key: columns[key].write(it).en for key, it in card.items() if isinstance(it, tuple)
        }
        rows.append({key: str(it) for key, it in card.items()} | written)
    read = read_stored_rows(game, rows)
    return Setup(game, game.referee(read.playable_rows("example"), {}))


def played(setup, own, other, moves, seed=0):
    return arranged(setup, own, other, [it for it in moves.split(", ") if it], seed)


def outcome(record, keys):
    """A zone gives both seats' counts, and with 0 or 1 after it that seat's cards."""
    whole, board = report(record.setup, record.state), record.state.view(None).board()
    options, found = [str(it) for it in record.state.options()], {}
    players = [
        shown | hidden for shown, hidden in zip(board["players"], whole["players"], strict=True)
    ]
    for key in keys:
        if key == "options":
            found[key] = ", ".join(sorted(options))
        elif key == "to_move":
            found[key] = record.state.to_move
        elif key == "winner":
            found[key] = record.state.result and record.state.result.winner
        elif key[-1] in "01":
            found[key] = " ".join(it or "-" for it in players[int(key[-1])].get(key[:-1], []))
        elif key in board:
            found[key] = board[key]
        else:
            values = [it.get(key, []) for it in players]
            found[key] = [len(it) if isinstance(it, list) else it for it in values]
    return found
