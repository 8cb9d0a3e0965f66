"""Private. The `fudaba` command: parse, call, print."""

import contextlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

import typer

from fudaba.cli import (
    advice,
    backup,
    bench,
    cardsets,
    checks,
    match,
    play,
    printing,
    replay,
    review,
    rulings,
    scenario,
    serve,
)
from fudaba.cli.output import HAS_PROBLEMS, localised, prepare_streams, remark
from fudaba.core.text import Text

_STOPPED = Text("Fudaba had to stop: {cause}", "Fudaba を続けられません: {cause}")
_BUG = Text(
    "This is a fault in Fudaba. Please report it: {cause} at {place}",
    "Fudaba の不具合です。次の内容を報告してください: {cause} at {place}",
)

app = typer.Typer(
    help=localised(
        "Fudaba: play two out-of-print card games. Alone, it opens the table.",
        "Fudaba（札場）: 絶版のカードゲーム2作を遊べます。コマンドなしで対戦台を開きます。",
    ),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _group(name: str, en: str, ja: str) -> typer.Typer:
    group = typer.Typer(help=localised(en, ja), rich_markup_mode=None)
    app.add_typer(group, name=name)
    return group


_GROUPS = {
    "cards": _group(
        "cards", "Check, import and export cards.", "カードの確認・取り込み・書き出し。"
    ),
    "deck": _group("deck", "Check a deck list, or test its cards.", "デッキの確認とカードの評価。"),
}


def _add(name: str, command: Callable[..., None], en: str, ja: str) -> None:
    group_name, _, name = name.rpartition(" ")
    _GROUPS.get(group_name, app).command(name, help=localised(en, ja))(command)


app.callback(invoke_without_command=True)(serve.serve_by_default)
_add(
    "serve",
    serve.serve,
    "Start the table and open it in the browser.",
    "ブラウザーで対戦台を開きます。",
)
_add(
    "play",
    play.play,
    "Play the computer in the terminal.",
    "この画面でコンピューターと対戦します。",
)
_add(
    "backup",
    backup.backup,
    "Copy all your games, cards and decks into one file.",
    "対戦・カード・デッキをまとめて1つのファイルに保存します。",
)
_add("scenario", scenario.scenario, "Play out positions.", "シナリオの局面を進めます。")
_add("match", match.match, "Play many games between two decks.", "2つのデッキを何度も戦わせます。")
_add(
    "league",
    match.league,
    "Play several decks or bots against each other.",
    "複数のデッキやコンピューターで総当たり戦をします。",
)
_add(
    "deck cards",
    advice.deck_cards,
    "Measure what each card does for a deck.",
    "デッキの各カードの働きを測ります。",
)
_add(
    "optimize", advice.optimize, "Improve a deck by playing it.", "対戦を重ねてデッキを改良します。"
)
_add(
    "rulings",
    rulings.rulings,
    "Compare the values of rule options.",
    "ルールオプションによる違いを比べます。",
)
_add("bench", bench.bench, "Measure speed and strength.", "速さと強さを測ります。")
_add("replay", replay.replay, "Replay a saved game.", "保存した対戦を再生します。")
_add(
    "review",
    review.review,
    "Review a finished game: chances and costly moves.",
    "終わった対戦の勝率の動きと悪手を調べます。",
)
_add(
    "cards check", checks.check_cards, "Read a card sheet and report on it.", "カード表を調べます。"
)
_add(
    "cards import",
    cardsets.import_cards,
    "Preview a sheet, and save it in a set.",
    "カード表の内容を確認して、セットに保存します。",
)
_add("cards list", cardsets.list_sets, "List the saved sets.", "保存したセットを一覧します。")
_add("cards export", cardsets.export_cards, "Write a set as a sheet.", "セットを表に書き出します。")
_add(
    "cards template",
    cardsets.template,
    "Write a sheet to fill in.",
    "記入用のひな形を書き出します。",
)
_add(
    "print",
    printing.print_deck,
    "Make a PDF of cards to cut out.",
    "切り取って使えるカードの PDF を作ります。",
)
_add(
    "deck check",
    checks.check_deck,
    "Check a deck list against the rules.",
    "デッキがルールに合うか調べます。",
)


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="fudaba")
    except OSError as error:  # a full disk, or a closed pipe on Windows
        _stop(_STOPPED.fill(cause=error))
    except Exception as error:  # noqa: BLE001 - one line to report is kinder than a traceback
        import traceback

        frame = traceback.extract_tb(error.__traceback__)[-1]
        _stop(_BUG.fill(cause=repr(error), place=f"{Path(frame.filename).name}:{frame.lineno}"))


def _stop(message: Text) -> None:
    with contextlib.suppress(OSError, ValueError, AttributeError):
        remark(message)
        # What is still buffered would fail again, noisily, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    raise SystemExit(HAS_PROBLEMS)
