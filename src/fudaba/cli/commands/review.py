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
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.core.text.problems import bad_input
from fudaba.play.coach.review import MOST_EFFORT

if TYPE_CHECKING:
    from fudaba.play.coach.hints import Advice
    from fudaba.play.coach.review import Review

_WORKING = tr("Reviewing")
_CHANCES = tr("{who} (seat {seat}): chance to win")
_AXIS = tr("decisions 1 to {last}, then the result")
_NO_DECISIONS = tr("This player made no decision.")
_NO_MISTAKES = tr("No decision was clearly a mistake.")
_COST = tr("Decision {number} cost {points} points:")
_PLAYED = tr("  Played: {label} ({chance})")
_BETTER = tr("  Better: {label} ({chance})")
_RETRY = tr("  To try again from here, add: --seat {seat} --retry {number}")
_METHOD = tr(
    "Chances are estimates, from what each player could see then. --effort {effort} would look "
    "deeper."
)


def _option(text: Text, metavar: str, least: int | None, most: int | None) -> object:
    return typer.Option(min=least, max=most, metavar=metavar, help=localised(text))


def review(
    file: Annotated[Path, file_argument(tr("A finished saved game."))],
    seat: Annotated[int | None, _option(tr("Review only this seat."), "N", 0, 1)] = None,
    effort: Annotated[
        int | None,
        _option(
            tr("Imagined games for each option. More finds smaller mistakes."),
            "N",
            1,
            MOST_EFFORT,
        ),
    ] = None,
    seed: Annotated[
        int,
        _option(
            tr("The same seed gives the same review."),
            "S",
            None,
            None,
        ),
    ] = 0,
    retry: Annotated[
        int | None,
        _option(
            tr("Play the computer from before this decision of the seat's."),
            "N",
            1,
            None,
        ),
    ] = None,
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help=BOT_HELP)] = "normal",
    as_json: AsJson = False,
) -> None:
    from fudaba.formats.saved_games.game_file import read_game
    from fudaba.play.coach.review import Review, default_effort, report_of, reviewable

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
        print_json(report_of(reviews, seed, language()))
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
            raise bad_input("It cannot be used with --json")
        step = one.decision(number).step
    with reporting_problems(as_json=False):
        play_on(one.record.after(step), one.seat, bot)


def _work(reviews: list["Review"]) -> None:
    from fudaba.cli.output.progress import progress_bar
    from fudaba.play.coach.review import judge

    turns = [it for it in reviews for _ in it.decisions]
    with progress_bar() as bar:
        for one in bar.track(turns, description=printable(_WORKING)):
            one.judgements.append(judge(one.record.setup, *one.next_case()))


def _tell(one: "Review") -> None:
    from fudaba.cli.output.graph import graph
    from fudaba.core.contract.narrate import seat_names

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
