"""`fudaba print`."""

from typing import Annotated

import typer

from fudaba.cli.arguments import DECK_HELP, GameName


def print_deck(
    game: GameName, deck: Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)]
) -> None:
    raise NotImplementedError
