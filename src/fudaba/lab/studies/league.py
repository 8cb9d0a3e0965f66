"""Several decks, or several bots, each against every other."""

import math
from dataclasses import dataclass
from itertools import combinations

from fudaba.core.cards.card import Json
from fudaba.core.text.messages import Text, tr
from fudaba.core.text.problems import bad_input
from fudaba.lab.execution.batches import Schedule
from fudaba.lab.execution.games import Matchup, Outcome, Side, Simulator, pair, points_in
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.sums import Sums
from fudaba.lab.reports.names import bot_name
from fudaba.lab.reports.report import (
    INTERVAL,
    NO_DIFFERENCE,
    SCORE,
    SCORE_AXIS,
    VERDICT,
    Heatmap,
    Intervals,
    Report,
    ReportTable,
    percent,
    percent_span,
    whole,
)
from fudaba.lab.studies.estimates import WIN, Estimate, share
from fudaba.lab.studies.match import names_of
from fudaba.lab.studies.study import Study, deal_seed, distinct

MOST_ENTRANTS = 24

_BEST = tr("{name} beats every other entrant.")
_LEADS = tr(
    "{name} has the highest score, {score}, but does not detectably beat every other entrant."
)
_LEVEL = tr("There is no detectable difference in any pairing.")
_METHOD = tr(
    "Each deal was played twice, with the seats swapped. In each table the intervals are "
    "widened so that they all hold together 95% of the time."
)
_STANDINGS = tr("Standings")
_PAIRINGS = tr("Pairings")
_HEATMAP = tr("Each row's score against each column (%)")
_ENTRANT = tr("Entrant")
_AGAINST = tr("Against")
_GAMES = tr("Games")
_DRAWS = tr("Draws")
_VERDICTS = {1: tr("stronger"), 0: NO_DIFFERENCE, -1: tr("weaker")}


@dataclass
class RoundRobin(Schedule):
    """The pairings take turns, each on deals of its own, so a stopped league is still even."""

    sides: list[Side]
    seed: int
    deals: int

    def __post_init__(self) -> None:
        self.pairings = list(combinations(range(len(self.sides)), 2))
        self.units, self.games_per_unit = self.deals * len(self.pairings), 2

    def matchups(self, unit: int, simulator: Simulator) -> list[Matchup]:
        one, other = self.pairings[unit % len(self.pairings)]
        return pair(self.sides[one], self.sides[other], deal_seed(self.seed, "deal", unit))

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        one, other = self.pairings[unit % len(self.pairings)]
        sums.observe(f"{one} {other}", points := points_in(outcomes))
        sums.observe(str(one), points)
        sums.observe(str(other), 2 * WIN - points)
        sums.counts[f"draws {one} {other}"] += sum(it.points == WIN // 2 for it in outcomes)


@dataclass
class League(Study):
    """Every deck enters with every bot. `games` is for each pairing. Raises InputError."""

    name = "league"
    title = tr("League")

    def __post_init__(self) -> None:
        if not 2 <= len(self.decks) * len(self.bots) <= MOST_ENTRANTS:
            raise bad_input(
                "A league needs 2 to {most_entrants} entrants: several decks, or several bots",
                most_entrants=MOST_ENTRANTS,
            )

    def candidates(self) -> int:
        return math.comb(len(self.decks) * len(self.bots), 2)

    async def investigate(self, runner: Runner, report: Report) -> None:
        sides = [Side(deck, bot) for deck in self.decks for bot in self.bots]
        schedule = RoundRobin(sides, self.seed, self.deals())
        names = names_of(sides) if len(self.decks) > 1 else distinct(list(map(bot_name, self.bots)))
        sums = await runner.play(schedule)
        if not sums.counts:
            return
        met = [
            (one, other) for one, other in schedule.pairings if sums.moments(f"{one} {other}")[0]
        ]
        scores: dict[tuple[int, int], Estimate] = {}
        for one, other in met:
            score = share(sums.moments(f"{one} {other}"), comparisons=len(schedule.pairings))
            scores |= {(one, other): score, (other, one): score.mirrored()}
        order = _report_standings(report, sums, sides, names)
        _report_pairings(report, sums, {it: scores[it] for it in met}, names)
        grid = [[scores[a, b].mean if (a, b) in scores else None for b in order] for a in order]
        report.plots.insert(0, Heatmap(_HEATMAP, [names[place] for place in order], grid))
        leader = order[0]
        beaten = [it for (one, _), it in scores.items() if one == leader and it.side_of(0.5) > 0]
        if len(beaten) == len(sides) - 1:
            report.findings.append(_BEST.fill(name=names[leader]))
        elif any(score.side_of(0.5) for score in scores.values()):
            overall = percent(share(sums.moments(str(leader))).mean)
            report.findings.append(_LEADS.fill(name=names[leader], score=overall))
        else:
            report.findings.append(_LEVEL)
        report.notes.append(_METHOD)


def _report_standings(
    report: Report, sums: Sums, sides: list[Side], names: list[Text]
) -> list[int]:
    """Gives the entrants that have played, best first."""
    scores = [share(sums.moments(str(it)), comparisons=len(sides)) for it in range(len(sides))]
    games = [2 * sums.moments(str(place))[0] for place in range(len(sides))]
    order = sorted((it for it in range(len(sides)) if games[it]), key=lambda it: -scores[it].mean)
    rows = [
        [names[it], percent(scores[it].mean), percent_span(scores[it]), whole(games[it])]
        for it in order
    ]
    report.tables.append(ReportTable(_STANDINGS, [_ENTRANT, SCORE, INTERVAL, _GAMES], rows))
    report.plots.append(
        Intervals(_STANDINGS, SCORE_AXIS, [(names[it], scores[it]) for it in order], 0.5)
    )
    report.data["entrants"] = [
        {"deck": side.deck.name, "bot": side.bot, "games": played, **score.to_json("score")}
        for side, played, score in zip(sides, games, scores, strict=True)
    ]
    return order


def _report_pairings(
    report: Report, sums: Sums, scores: dict[tuple[int, int], Estimate], names: list[Text]
) -> None:
    rows = []
    listed: list[Json] = []
    for (one, other), score in scores.items():
        games, draws = 2 * sums.moments(f"{one} {other}")[0], sums.counts[f"draws {one} {other}"]
        figures = [percent(score.mean), percent_span(score), percent(draws / games)]
        rows.append([names[one], names[other], *figures, _VERDICTS[score.side_of(0.5)]])
        counts = {"entrants": [one, other], "games": games, "draws": draws}
        listed.append({**counts, **score.to_json("score")})
    header = [_ENTRANT, _AGAINST, SCORE, INTERVAL, _DRAWS, VERDICT]
    report.tables.append(ReportTable(_PAIRINGS, header, rows, words=2))
    report.data["pairings"] = listed
