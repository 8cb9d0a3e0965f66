"""Which of two decks, or of two bots, is better."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fudaba.core.cards.card import Json
from fudaba.core.text.messages import Text, join, same, tr
from fudaba.lab.execution.batches import Schedule
from fudaba.lab.execution.games import Matchup, Outcome, Side, Simulator, pair, points_in
from fudaba.lab.execution.runner import Runner, Stage
from fudaba.lab.execution.sums import Sums
from fudaba.lab.reports.names import bot_name
from fudaba.lab.reports.report import (
    SCORE_AXIS,
    Histogram,
    Intervals,
    Report,
    ReportTable,
    percent,
    percent_span,
    whole,
)
from fudaba.lab.studies.estimates import WIN, Estimate, share
from fudaba.lab.studies.study import Study, deal_seed, distinct

FINEST = 0.0005
_PILOT = 100  # games, from which to judge how many a precision needs
_MOST_GROWTH = 8  # a small sample's spread is a poor guide to a far larger one

_ENTRANT = tr("{deck} ({bot})")
_SIDE = tr("{name}: won {wins}")
_DRAWS = tr("Drawn: {draws} of {games}")
_SCORE = tr("The first deck scored {score} (95% interval: {span}).")
_STRONGER = tr("{name} is stronger.")
_LEVEL = tr("There is no detectable difference.")
_EDGE = tr("Whoever moved first scored {score} (95% interval: {span}): {verdict}.")
EDGES = {
    1: tr("an advantage"),
    0: tr("no detectable edge"),
    -1: tr("a disadvantage"),
}
_SOME_DEALS = tr(
    "That is from the {counted:,} games on deals where each deck moved first once. In all, the "
    "decks moved first in {one:,} and {other:,} games."
)
_ONE_OPENER = tr("{name} moved first in every game, and scored {score}.")
_OPENERS = tr(
    "The decks moved first in {one:,} and {other:,} games, but never in turn on one deal."
)
_NO_EDGE = tr(
    "So the first player's edge cannot be told from the decks' strength. A match of a deck "
    "against itself measures it alone."
)
_LENGTH = tr(
    "A game took {mean:.1f} moves: from {least} (game {shortest}) to {most} (game {longest})."
)
_PAIRED = tr(
    "Each deal was played twice, with the seats swapped, and the interval allows for that."
)
_ODD = tr("The number of games is odd, so the last deal was played only once.")
_TOO_FEW = tr("The limit on games was reached before the precision that was asked for.")
_ENDINGS = tr("How games ended")
_ENDINGS_HEADER = [
    tr("Winner"),
    tr("Ending"),
    tr("Games"),
    tr("Share"),
    tr("First in game"),
]
_DRAWN = tr("Drawn", context="match")
_ROLES = {"winner": tr("The winner"), "loser": tr("The loser")}
_FIRST_PLAYER = tr("Whoever moved first")
_SCORES = tr("Scores, with 95% intervals")
_LENGTHS = tr("Length of games")
_MOVES = tr("Moves")


@dataclass
class PairedGames(Schedule):
    """So many games, from the deal `first` on."""

    sides: tuple[Side, Side]
    seed: int
    first: int
    wanted: int

    def __post_init__(self) -> None:
        self.units, self.games_per_unit = (self.wanted + 1) // 2, 2

    @property
    def games(self) -> int:
        return self.wanted

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        both = pair(*self.sides, deal_seed(self.seed, "deal", self.first + unit))
        return both[: self.wanted - 2 * unit]

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        sums.observe("score", points_in(outcomes) * 2 // len(outcomes))
        if len({outcome.began for outcome in outcomes}) == 2:
            sums.observe("first", sum(outcome.first_players_points for outcome in outcomes))
        for outcome in outcomes:
            sums.counts[f"points {outcome.points}"] += 1
            sums.counts[f"began {outcome.began}"] += 1
            sums.note(f"ending {outcome.points} {outcome.reason}", outcome.number)
            sums.note(f"length {len(outcome.moves)}", outcome.number)


def score_in(sums: Sums) -> Estimate:
    """The interval is over deals. A lone game is a whole deal there, but half of one here."""
    counts = {int(points): count for points, count in sums.under("points").items()}
    _, low, high = share(sums.moments("score"))
    mean = sum(points * count for points, count in counts.items()) / WIN / sum(counts.values())
    return Estimate(mean, min(low, mean), max(high, mean))


def names_of(sides: Sequence[Side]) -> list[Text]:
    """The bots are named only where they differ."""
    if len({side.bot for side in sides}) == 1:
        return distinct([side.deck.name for side in sides])
    return distinct([_ENTRANT.fill(deck=side.deck.name, bot=bot_name(side.bot)) for side in sides])


@dataclass
class Match(Study):
    """With a `precision`, it plays until the interval is that close, or else `games` are played."""

    precision: float | None = None

    name = "match"
    title = tr("Match")

    def particulars(self) -> Json:
        return {"precision": self.precision}

    def carried_on(self, stages: list[Stage]) -> list[Stage]:
        return [it for it in stages if it.games % 2 == 0]  # a lone game is played again, as a pair

    async def investigate(self, runner: Runner, report: Report) -> None:
        sides = Side(self.decks[0], self.bots[0]), Side(self.decks[1], self.bots[-1])
        sums, asked = Sums(), 0
        while not runner.stopped and (more := self._more(sums, asked)):
            runner.planned = asked + more
            games = more - more % 2 or 1  # a lone last game is a schedule of its own
            sums.add(await runner.play(PairedGames(sides, self.seed, asked // 2, games)))
            asked += games
        if not sums.counts:
            return
        names = names_of(sides)
        report.data["decks"] = [deck.name for deck in self.decks]
        _report_score(report, sums, names)
        _report_edge(report, sums, names)
        _report_length(report, sums)
        self._report_endings(report, sums, names)
        played = sum(sums.under("points").values())
        report.notes += [_PAIRED] * (played > 1) + [_ODD] * (played % 2)
        if self.precision and not runner.stopped and _doubt(sums) > self.precision:
            report.notes.append(_TOO_FEW)

    def _more(self, sums: Sums, asked: int) -> int:
        if self.precision is None:
            return self.games - asked
        if not asked:
            return min(_PILOT, self.games)
        if _doubt(sums) <= self.precision:
            return 0
        growth = min((_doubt(sums) / self.precision) ** 2, _MOST_GROWTH)
        return min(2 * math.ceil(asked * max(growth - 1, 0.02) / 2), self.games - asked)

    def _report_endings(self, report: Report, sums: Sums, names: list[Text]) -> None:
        endings, rows, listed = sums.under("ending"), [], []
        for key in sorted(endings, key=lambda key: (-endings[key], key)):
            points, _, reason = key.partition(" ")
            winner, first = {WIN: 0, 0: 1}.get(int(points)), sums.firsts[f"ending {key}"]
            how = self.setup.game.endings[reason].text.fill(**_ROLES)
            figures = [whole(endings[key]), percent(endings[key] / sum(endings.values()))]
            rows.append(
                [_DRAWN if winner is None else names[winner], how, *figures, same(str(first))]
            )
            listed.append(
                {"winner": winner, "reason": reason, "games": endings[key], "first": first}
            )
        report.tables.append(ReportTable(_ENDINGS, _ENDINGS_HEADER, rows, words=2))
        report.data["endings"] = listed


def _doubt(sums: Sums) -> float:
    score = score_in(sums)
    return max(score.high - score.mean, score.mean - score.low)


def _report_score(report: Report, sums: Sums, names: list[Text]) -> None:
    wins, draws = [sums.counts[f"points {WIN}"], sums.counts["points 0"]], sums.counts["points 1"]
    score = score_in(sums)
    stronger = {1: 0, -1: 1}.get(score.side_of(0.5))
    report.findings += [
        _LEVEL if stronger is None else _STRONGER.fill(name=names[stronger]),
        _SCORE.fill(score=percent(score.mean), span=percent_span(score)),
        *(_SIDE.fill(name=name, wins=won) for name, won in zip(names, wins, strict=True)),
        _DRAWS.fill(draws=draws, games=sum(wins) + draws),
    ]
    report.data |= {"wins": wins, "draws": draws, **score.to_json("score"), "stronger": stronger}


def _report_edge(report: Report, sums: Sums, names: list[Text]) -> None:
    """Only deals on which each side began once count, so that strength cancels out."""
    deals, edge = sums.moments("first")[0], share(sums.moments("first"))
    rows = [(names[0], score_in(sums)), (names[1], score_in(sums).mirrored())]
    told = _EDGE.fill(
        score=percent(edge.mean), span=percent_span(edge), verdict=EDGES[edge.side_of(0.5)]
    )
    one, other = began = [sums.counts["began True"], sums.counts["began False"]]
    if deals:
        some = _SOME_DEALS.fill(counted=2 * deals, one=one, other=other)
        sentences = [told, some] if deals < sum(began) // 2 else [told]
    elif one and other:
        sentences = [_OPENERS.fill(one=one, other=other), _NO_EDGE]
    else:
        name, score = rows[0 if one else 1]
        sentences = [_ONE_OPENER.fill(name=name, score=percent(score.mean)), _NO_EDGE]
    report.findings.append(join(sentences, " ", ""))
    rows += [(_FIRST_PLAYER, edge)] if deals else []
    report.plots.append(Intervals(_SCORES, SCORE_AXIS, rows, 0.5))
    report.data["moved_first"] = began
    report.data["first_player"] = {"games": 2 * deals, **edge.to_json("score")} if deals else None


def _report_length(report: Report, sums: Sums) -> None:
    counts = {int(moves): games for moves, games in sums.under("length").items()}
    mean = sum(moves * games for moves, games in counts.items()) / sum(counts.values())
    least, most = min(counts), max(counts)
    games = {"shortest": sums.firsts[f"length {least}"], "longest": sums.firsts[f"length {most}"]}
    report.findings.append(_LENGTH.fill(mean=mean, least=least, most=most, **games))
    report.plots.append(Histogram(_LENGTHS, _MOVES, counts))
    report.data["length"] = {"mean": mean, "least": least, "most": most}
