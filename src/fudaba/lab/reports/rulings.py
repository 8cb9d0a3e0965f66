"""The rulings' sums, as a report."""

from collections.abc import Callable
from typing import NamedTuple

from fudaba.core.cards.card import Json
from fudaba.core.contract.game import Game
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.lab.execution.games import Ruling
from fudaba.lab.execution.sums import Sums
from fudaba.lab.reports.names import ruling_in_words, ruling_name
from fudaba.lab.reports.report import (
    NO_DIFFERENCE,
    NOTHING,
    Intervals,
    Report,
    ReportTable,
    percent,
    percent_span,
    points,
    signed,
    with_span,
)
from fudaba.lab.studies.estimates import SWEEP, WIN, Estimate, average, change, share
from fudaba.lab.studies.match import EDGES

GAMES_A_DEAL = 3

_USUAL = tr("(as agreed)")
_BASE = tr(
    "As agreed, whoever moves first in a mirror scores {score} (95% interval: {span}): {verdict}."
)
_FINDING = tr("{words} ({ruling}): {changes}.", context="lab")
_UNTOUCHED = tr("no game went differently")
_MOVED = {
    "length": tr("{by} moves a game"),
    "draws": tr("{by} points of draws"),
    "first_player": tr("{by} points for the first player"),
}
_DECK_MOVED = tr("{by} points for {name}")
_METHOD = tr(
    "Every ruling was played on the same deals. A change stands in brackets only where it is "
    "detectable, allowing for all {count} comparisons at once. The first player's score is "
    "from mirror games, and a deck's score is against the other decks."
)
_MARGIN = tr(
    "Each ruling had {games:,} games. A score in the tables may be off by up to {margin} "
    "points (95% interval)."
)
_PLAY = tr("How the games went")
_STRENGTH = tr("Each deck's score")
_RULING = tr("Ruling")
_PLAY_HEADER = [
    _RULING,
    tr("Games changed"),
    tr("Moves"),
    tr("Draws"),
    tr("First player"),
]
_POINTS = tr("Change (points)")
_PERCENT = tr("Change (%)")
_PLOTS = {
    "length": tr("Length of games"),
    "draws": tr("Draws"),
    "first_player": tr("The first player's score"),
    "deck": tr("The score of the deck that shifts most"),
}


class _Measure(NamedTuple):
    """`moved` is the change from the agreed rules, and None when too few games have told of it."""

    value: float | None
    moved: Estimate | None
    show: Callable[[float], Text] = percent
    show_change: Callable[[float], Text] = points

    def shift(self) -> Text | None:
        return self.show_change(self.moved.mean) if self.moved and self.moved.side_of(0) else None

    def cell(self) -> Text:
        value, shift = NOTHING if self.value is None else self.show(self.value), self.shift()
        return with_span(value, shift) if shift else value

    def to_json(self) -> Json:
        moved = self.moved.to_json("change") if self.moved else {"change": None, "interval": None}
        return {"value": self.value, **moved}


def label_of(game: Game, ruling: Ruling) -> Text:
    return ruling_name(game, *ruling) if ruling else _USUAL


def report_rulings(
    report: Report, sums: Sums, game: Game, rulings: list[Ruling], names: list[Text]
) -> None:
    """The first ruling is None, for the agreed rules."""
    decks = {f"deck {place}": name for place, name in enumerate(names) if len(names) > 1}
    count = (len(rulings) - 1) * (len(_MOVED) + len(decks))
    edge = share(sums.moments("0 first_player"), WIN)
    told = {"score": percent(edge.mean), "span": percent_span(edge)}
    report.findings.append(_BASE.fill(**told, verdict=EDGES[edge.side_of(0.5)]))
    play, strength = (
        ReportTable(_PLAY, _PLAY_HEADER, []),
        ReportTable(_STRENGTH, [_RULING, *decks.values()], []),
    )
    measured = [_measures(sums, version, list(decks), count) for version in range(len(rulings))]
    games, listed = GAMES_A_DEAL * sums.moments("0 length")[0], []
    for version, (ruling, measures) in enumerate(zip(rulings, measured, strict=True)):
        label, differing = label_of(game, ruling), sums.counts[f"{version} differing"] / games
        cells = [measures[name].cell() for name in _MOVED]
        play.rows.append([label, percent(differing) if ruling else NOTHING, *cells])
        strength.rows.append([label, *(measures[name].cell() for name in decks)])
        if ruling:
            changes = _changes(measures, decks) if differing else _UNTOUCHED
            words = ruling_in_words(game, *ruling)
            report.findings.append(_FINDING.fill(words=words, ruling=label, changes=changes))
        option, value = ruling or (None, None)
        listed.append(
            {"option": option, "value": value, "games": games, "games_changed": differing}
            | {name: measures[name].to_json() for name in _MOVED}
            | {"decks": [measures[name].to_json() for name in decks]}
        )
    report.findings.append(_MARGIN.fill(games=games, margin=_margin(sums, len(rulings), decks)))
    report.tables += [play, strength] if decks else [play]
    report.plots += _plots([label_of(game, ruling) for ruling in rulings], measured)
    report.notes.append(_METHOD.fill(count=count))
    report.data |= {"decks": names, "rulings": listed}


def _margin(sums: Sums, versions: int, decks: dict[str, Text]) -> Text:
    """The farthest that any score's interval reaches from it."""
    scores = [
        share(moments, most)
        for version in range(versions)
        for name, most in ({"first_player": WIN} | dict.fromkeys(decks, SWEEP)).items()
        if (moments := sums.moments(f"{version} {name}"))[0]
    ]
    return _tenths(100 * max(max(it.high - it.mean, it.mean - it.low) for it in scores))


def _measures(sums: Sums, version: int, decks: list[str], count: int) -> dict[str, _Measure]:
    deals, moves, _ = sums.moments(f"{version} length")
    longer = average(sums.moments(f"{version} change length"), GAMES_A_DEAL, count)
    mean = moves / deals / GAMES_A_DEAL
    measures = {"length": _Measure(mean, longer if version else None, _tenths, signed)}
    scales = {"draws": GAMES_A_DEAL, "first_player": WIN} | dict.fromkeys(decks, SWEEP)
    for name, most in scales.items():
        moments = sums.moments(f"{version} {name}")
        moved = change(sums.moments(f"{version} change {name}"), most, count)
        value = share(moments, most).mean if moments[0] else None
        measures[name] = _Measure(value, moved if version and moments[0] else None)
    return measures


def _tenths(value: float) -> Text:
    return same(f"{value:.1f}")


def _changes(measures: dict[str, _Measure], decks: dict[str, Text]) -> Text:
    changes = [
        _MOVED.get(name, _DECK_MOVED).fill(by=shift, name=decks.get(name))
        for name, measure in measures.items()
        if (shift := measure.shift())
    ]
    return join(changes) if changes else NO_DIFFERENCE


def _plots(labels: list[Text], measured: list[dict[str, _Measure]]) -> list[Intervals]:
    plots, usual_length = [], measured[0]["length"].value or 1
    for kind, title in _PLOTS.items():
        scale, rows = usual_length if kind == "length" else 1, []
        for label, measures in zip(labels, measured, strict=True):
            moved = [
                it.moved for name, it in measures.items() if name.startswith(kind) and it.moved
            ]
            if moved:
                most = max(moved, key=lambda it: abs(it.mean))
                rows.append((label, Estimate(*(value / scale for value in most))))
        axis = _PERCENT if kind == "length" else _POINTS
        plots += [Intervals(title, axis, rows, 0)] if rows else []
    return plots
