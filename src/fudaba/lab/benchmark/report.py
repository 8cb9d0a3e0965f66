"""The benchmark's report: speed against OpenSpiel, memory, and the bots' strength."""

import asyncio
import os
import platform
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from fudaba.core.cards.card import Deck, Json
from fudaba.core.text.messages import Text, same, tr
from fudaba.lab.benchmark.speed import OurGame, Rates, TimedGame, measure
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.workers import Workers
from fudaba.lab.reports.names import bot_name
from fudaba.lab.reports.report import (
    INTERVAL,
    NOTHING,
    SCORE,
    Report,
    ReportTable,
    percent,
    percent_span,
    whole,
)
from fudaba.lab.studies.estimates import Estimate
from fudaba.lab.studies.match import Match
from fudaba.play.record import Setup

SECONDS = 0.15  # for one contender at one measure, in each round
BRIEF_GAMES = 200
BRIEF_SECONDS = 5.0  # for one match, when no number of games is given
MATCHES = [["normal", "greedy"], ["normal", "easy"]]
HARD_MATCHES = [["hard", "greedy"], ["hard", "normal"]]
_MEGABYTE = 1_000_000
# Which of OpenSpiel's rates each of ours is divided by, and of which of its games.
_AGAINST: dict[str, tuple[str, Callable[[list[float]], float]]] = {
    "loop": ("loop", max),
    "search": ("search", statistics.median),
    "quick_search": ("search", statistics.median),
    "copy": ("copy", statistics.median),
}

_GAME = tr("Game")
_SPEED = tr("Speed, a second")
_MEASURES = {
    "loop": tr("Moves from Python"),
    "view_loop": tr("With a view each"),
    "search": tr("Moves in search"),
    "quick_search": tr("In quick search"),
    "copy": tr("Copies"),
}
_RATIOS = tr("As a multiple of OpenSpiel")
_RATIOS_HEADER = [
    _GAME,
    tr("Python / its fastest"),
    tr("Search / its median"),
    tr("Quick search / its median"),
    tr("Copies / its median"),
]
_MEMORY = tr("Memory of one hard decision", context="bench")
_CUT_SHORT = tr("{megabytes} (cut short)")
_STRENGTH = tr("Strength")
_STRENGTH_HEADER = [_GAME, tr("Match", context="report"), tr("Games"), SCORE, INTERVAL]
_VERSUS = tr("{one} against {other}")
_ROUNDS = tr("Each speed is the median of its rounds ({rounds}), in processor time on one core.")
_NO_OPENSPIEL = tr("To compare with OpenSpiel, install it: pip install open_spiel")
_MIRRORED = tr(
    "In a match both sides play the first starter deck, and each deal twice with seats swapped."
)
_BRIEF = tr("This is only a brief check of strength. --games N plays more.")
_COMPILED = tr("Compiled, on {machine}.")
_PLAIN = tr("Plain Python, on {machine}.")


@dataclass
class BenchGame:
    """One of our games, with its starter decks."""

    setup: Setup
    decks: list[Deck]
    contender: OurGame

    @property
    def name(self) -> Text:
        game = self.setup.game
        return Text(game.name, f"{game.title.ja}（{game.name}）")


def new_report(*, compiled: bool) -> Report:
    system, python = f"{platform.system()} {platform.machine()}", platform.python_version()
    report = Report(tr("Benchmark"))
    report.findings = [
        (_COMPILED if compiled else _PLAIN).fill(machine=f"Python {python}, {system}")
    ]
    report.data = {"compiled": compiled, "python": python, "system": system}
    report.data |= {"cores": os.cpu_count(), "speed": {}, "openspiel": {}, "strength": []}
    return report


def report_speed(
    report: Report,
    entries: list[BenchGame],
    theirs: list[TimedGame],
    rounds: int,
    watch: Callable[[], None],
) -> None:
    ours = [entry.contender for entry in entries]
    contenders = [*ours, *theirs]
    rates = dict(zip(contenders, measure(contenders, rounds, SECONDS, watch), strict=True))
    names = {it: same(it.name) for it in theirs} | {it.contender: it.name for it in entries}
    rows = [
        [names[it], *(whole(round(own[key])) if key in own else NOTHING for key in _MEASURES)]
        for it, own in rates.items()
    ]
    report.tables.append(ReportTable(_SPEED, [_GAME, *_MEASURES.values()], rows))
    speed: dict[str, Json] = {}
    ratio_rows, memory_rows = [], []
    for game in ours:
        ratios = ratios_of(rates[game], [rates[it] for it in theirs]) if theirs else None
        ratio_rows.append([names[game], *(same(f"{it:.2f}") for it in (ratios or {}).values())])
        peak, cut_short = game.memory()
        megabytes = f"{peak / _MEGABYTE:.1f} MB"
        shown = _CUT_SHORT.fill(megabytes=megabytes) if cut_short else same(megabytes)
        memory_rows.append([names[game], shown])
        memory = {"memory_mb": peak / _MEGABYTE, "memory_cut_short": cut_short}
        speed[game.name] = {**rates[game], "ratios": ratios, **memory}
    report.tables += [ReportTable(_RATIOS, _RATIOS_HEADER, ratio_rows)] if theirs else []
    report.tables.append(ReportTable(_MEMORY, [_GAME, tr("Peak")], memory_rows))
    report.notes += [_ROUNDS.fill(rounds=rounds), *([] if theirs else [_NO_OPENSPIEL])]
    report.data |= {"rounds": rounds, "speed": speed}
    report.data["openspiel"] = {it.name: rates[it] for it in theirs}


def ratios_of(ours: Rates, theirs: list[Rates]) -> Rates:
    return {
        name: ours[name] / of([it[rate] for it in theirs]) for name, (rate, of) in _AGAINST.items()
    }


def report_strength(
    report: Report,
    matches: list[tuple[BenchGame, list[str]]],
    games: int | None,
    workers: Workers,
    watch: Callable[[float], None],
) -> None:
    """With no number of games, each match ends after a few seconds. Raises InputError."""
    rows, listed = [], []
    for entry, bots in matches:
        found = _play(entry, bots, games, workers, watch)
        figures, score = [NOTHING, NOTHING], found.get("score")
        if isinstance(score, float):
            estimate = Estimate(score, *cast("list[float]", found["interval"]))
            figures = [percent(score), percent_span(estimate)]
        versus = _VERSUS.fill(one=bot_name(bots[0]), other=bot_name(bots[1]))
        rows.append([entry.name, versus, same(f"{found['games']:,}"), *figures])
        listed.append(
            {key: found.get(key) for key in ("game", "bots", "games", "score", "interval")}
        )
    report.tables.append(ReportTable(_STRENGTH, _STRENGTH_HEADER, rows, words=2))
    report.notes += [_MIRRORED] if games else [_MIRRORED, _BRIEF]
    report.data["strength"] = listed


def _play(
    entry: BenchGame,
    bots: list[str],
    games: int | None,
    workers: Workers,
    watch: Callable[[float], None],
) -> Json:
    start, told = time.monotonic(), 0.0

    def look(runner: Runner) -> None:
        nonlocal told
        spent = 0 if games else (time.monotonic() - start) / BRIEF_SECONDS
        done = min(max(runner.played / runner.planned, spent), 1)
        watch(done - told)
        told = done
        if spent >= 1:
            runner.stop()

    match = Match(entry.setup, [entry.decks[0]] * 2, bots, games or BRIEF_GAMES, 0)
    runner = Runner(entry.setup, workers, watch=look)
    found = asyncio.run(match.run(runner)).data
    if runner.stopped:
        workers.close()  # or the games under way would use up the next match's time
    return found
