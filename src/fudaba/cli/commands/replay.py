"""`fudaba replay`."""

from pathlib import Path
from typing import Annotated

from fudaba.cli.arguments import AsJson, Seat, file_argument
from fudaba.cli.output.terminal import language, print_json, remark, reporting_problems, say
from fudaba.core.contract.events import HINDSIGHT, seen_by
from fudaba.core.contract.narrate import narrate, with_text
from fudaba.core.text.messages import tr

_UNFINISHED = tr("The game was not finished.")
_OTHER_RULES = tr(
    "This game was played under another version of the rules, and is shown as it was stored."
)


def replay(
    file: Annotated[Path, file_argument(tr("A saved game."))],
    seat: Seat = None,
    as_json: AsJson = False,
) -> None:
    from fudaba.formats.saved_games.game_file import read_game
    from fudaba.play.replay import names_in

    with reporting_problems(as_json=as_json):
        saved = read_game(file)
    if saved.record is None:
        remark(_OTHER_RULES)
    game = saved.setup.game
    events = seen_by(saved.events, HINDSIGHT if seat is None else seat)
    names = names_in(saved, seat)
    if as_json:
        told = with_text(game, events, names, language())
        result = saved.result.to_json() if saved.result else None
        about = {
            "game": game.name,
            "seats": [player.to_json() for player in saved.seats],
            "note": saved.note.say(language()) if saved.note else None,
        }
        played = {"moves": saved.moves, "entries": saved.entries, "events": told}
        print_json({**about, "result": result, **played})
        return
    lines = [narrate(game, event, names) for event in events]
    for line in [game.title, *lines, None if saved.result else _UNFINISHED, saved.note]:
        if line:
            say(line)
