"""Private. The `fudaba` command: parse, call, print."""

import typer

from fudaba.cli import checks, match, play, replay, scenario, serve
from fudaba.cli.output import prepare_streams

app = typer.Typer(
    help="Fudaba (札場): play two out-of-print card games. Alone, it opens the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
cards = typer.Typer(help="Work with card sheets.", rich_markup_mode=None)
deck = typer.Typer(help="Work with deck lists.", rich_markup_mode=None)

app.callback(invoke_without_command=True)(serve.serve_by_default)
app.command()(serve.serve)
app.command()(play.play)
app.command()(scenario.scenario)
app.command()(match.match)
app.command()(replay.replay)
cards.command("check")(checks.check_cards)
deck.command("check")(checks.check_deck)
app.add_typer(cards, name="cards")
app.add_typer(deck, name="deck")


def main() -> None:
    prepare_streams()
    app(prog_name="fudaba")
