"""`fudaba review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fudaba import COMPILED
from fudaba.cli.arguments import BOT_HELP, AsJson, check_bot, file_argument, usage
from fudaba.cli.output.terminal import (
    language,
    localised,
    mention_plain_build,
    print_json,
    printable,
    reporting_problems,
    say,
)
from fudaba.core.text.messages import Text, join, same
from fudaba.core.text.problems import bad_input

if TYPE_CHECKING:
    from fudaba.play.hints import Advice
    from fudaba.play.review import Review

MOST_EFFORT = 100_000

_WORKING = Text("Reviewing", "検討中")
_CHANCES = Text("{who} (seat {seat}): chance to win", "{who}（席{seat}）の勝率")
_AXIS = Text("decisions 1 to {last}, then the result", "1〜{last}手目と結果")
_NO_DECISIONS = Text("This player made no decision.", "このプレイヤーは1手も選んでいません。")
_NO_MISTAKES = Text(
    "No decision was clearly a mistake.", "はっきり悪手と言える手はありませんでした。"
)
_COST = Text("Decision {number} cost {points} points:", "{number}手目で勝率が{points}ポイント低下:")
_PLAYED = Text("  Played: {label} ({chance})", "  実戦の手: {label}（{chance}）")
_BETTER = Text("  Better: {label} ({chance})", "  より良い手: {label}（{chance}）")
_RETRY = Text(
    "  To try again from here, add: --seat {seat} --retry {number}",
    "  ここからやり直すには、次を付けて実行します: --seat {seat} --retry {number}",
)
_METHOD = Text(
    "Chances are estimates, from what each player could see then. "
    "--effort {effort} would look deeper.",
    "勝率は、その時点で本人に見えていた情報だけからの推定です。"
    "--effort {effort} でさらに深く読みます。",
)


def _option(en: str, ja: str, metavar: str, least: int | None, most: int | None) -> object:
    return typer.Option(min=least, max=most, metavar=metavar, help=localised(en, ja))


def review(
    file: Annotated[Path, file_argument("A finished saved game.", "終わった対戦の記録。")],
    seat: Annotated[
        int | None, _option("Review only this seat.", "この席だけを検討します。", "N", 0, 1)
    ] = None,
    effort: Annotated[
        int | None,
        _option(
            "Imagined games for each option. More finds smaller mistakes.",
            "選択肢ごとに読む局数。多いほど小さな悪手も見つかります。",
            "N",
            1,
            MOST_EFFORT,
        ),
    ] = None,
    seed: Annotated[
        int,
        _option(
            "The same seed gives the same review.",
            "同じ数なら同じ結果になります。",
            "S",
            None,
            None,
        ),
    ] = 0,
    retry: Annotated[
        int | None,
        _option(
            "Play the computer from before this decision of the seat's.",
            "その席の N 手目の直前から、コンピューターと対戦します。",
            "N",
            1,
            None,
        ),
    ] = None,
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=BOT_HELP)] = "normal",
    as_json: AsJson = False,
) -> None:
    from fudaba.formats.saved_games.game_file import read_game
    from fudaba.play.review import Review, default_effort, reviewable

    check_bot(bot, "--bot")
    effort = effort or default_effort(compiled=COMPILED)
    with reporting_problems(as_json=as_json):
        record = reviewable(read_game(file))
    mention_plain_build()
    reviews = [Review(record, it, seed, effort) for it in (0, 1) if seat in (it, None)]
    if retry is not None:
        _retry(reviews[0], retry, bot, as_json=as_json)
        return
    _work(reviews)
    if as_json:
        result = record.state.result
        report = {
            "game": record.setup.game.name,
            "result": result.to_json() if result else None,
            "seed": seed,
            "effort": effort,
            "seats": [it.to_json() for it in reviews],
        }
        print_json(_in_one_language(report))
        return
    say(record.setup.game.title)
    for one in reviews:
        print()
        _tell(one)
    print()
    say(_METHOD.fill(effort=min(effort * 4, MOST_EFFORT)))


def _retry(one: "Review", number: int, bot: str, *, as_json: bool) -> None:
    from fudaba.cli.commands.play import play_on

    with usage("--retry"):
        if as_json:
            raise bad_input("It cannot be used with --json", "--json と一緒には使えません")
        step = one.decision(number).step
    with reporting_problems(as_json=False):
        play_on(one.record.after(step), one.seat, bot)


def _work(reviews: list["Review"]) -> None:
    from fudaba.cli.output.progress import progress_bar
    from fudaba.play.review import judge

    turns = [it for it in reviews for _ in it.decisions]
    with progress_bar() as bar:
        for one in bar.track(turns, description=printable(_WORKING)):
            one.judgements.append(judge(one.record.setup, *one.next_case()))


def _in_one_language(value: object) -> object:
    if isinstance(value, list):
        return [_in_one_language(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "ja"}:
        return value[language()]
    return {key: _in_one_language(item) for key, item in value.items()}


def _tell(one: "Review") -> None:
    from fudaba.cli.output.graph import graph
    from fudaba.play.narrate import seat_names

    say(_CHANCES.fill(who=seat_names(None)[one.seat], seat=one.seat))
    if not one.decisions:
        say(_NO_DECISIONS)
        return
    chances = [it.played.chance for it in one.judgements]
    marked = {decision.number - 1 for decision, _ in one.costliest()}
    for line in graph([*chances, one.outcome()], marked):
        print(line)
    say(join([same(" " * 5), _AXIS.fill(last=len(chances))], " ", " "))
    if not marked:
        say(_NO_MISTAKES)
    for decision, judgement in one.costliest():
        print()
        points = round(judgement.best.chance * 100) - round(judgement.played.chance * 100)
        say(_COST.fill(number=decision.number, points=points))
        view = decision.state.view(one.seat)
        for row in one.record.setup.game.describe(view, seat_names(one.seat)):
            say(join([same("  |"), row], " ", " "))
        _tell_move(_PLAYED, judgement.played)
        _tell_move(_BETTER, judgement.best)
        say(_RETRY.fill(seat=one.seat, number=decision.number))


def _tell_move(frame: Text, advice: "Advice") -> None:
    say(frame.fill(label=advice.label, chance=f"{advice.chance:.0%}"))
    for reason in advice.reasons:
        say(join([same("   "), reason.text], " ", " "))
