"""A better deck, if the games can find one and fresh deals bear it out."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from fudaba.core.cards.card import Deck, Json
from fudaba.core.contract.chance import derive, quick_chance
from fudaba.core.text.messages import Text, join, tr
from fudaba.lab.execution.runner import Runner
from fudaba.lab.optimizer.deck_changes import DeckLimits, Editor, differences, in_words
from fudaba.lab.optimizer.owned_start import rebuilt_from_owned, unowned_in_words
from fudaba.lab.optimizer.search import DeckSearch
from fudaba.lab.reports.report import (
    INTERVAL,
    SCORE,
    SCORE_AXIS,
    Intervals,
    Report,
    ReportTable,
    percent,
    percent_span,
    points,
    points_span,
)
from fudaba.lab.studies import defaults
from fudaba.lab.studies.deck_versions import Opposition, VersionComparison
from fudaba.lab.studies.estimates import Estimate, change, share
from fudaba.lab.studies.study import SHARE_AFTER_SCREENING, Study
from fudaba.storage.decks.owned import lacking

_AMPLE_CHECK = 6000  # games: about two points each way
_LEAST_CHECK = 6  # one deal, for as many as three decks
_QUICK_GAMES = 160  # of search for each affordable game, which takes under a quarter of the time

_BETTER = tr(
    "The changed deck is better: {gain} points (95% interval: {span}), from {before} to {after}."
)
_UNPROVEN = tr(
    "No change was shown to be better, so {kept} is kept. The best idea made no detectable "
    "gain on fresh deals: {gain} points (95% interval: {span})."
)
_NOTHING_BETTER = tr("Nothing better was found, so {kept} is kept.")
_THE_DECK = tr("the deck")
_THAT_DECK = tr("the rebuilt deck")
_NOTHING_TRIED = tr("No change could be tried: the budget is too small, or the limits allow none.")
_UNCHECKED = tr(
    "The search has not been checked on fresh deals, so no gain is claimed and the deck is kept."
)
_METHOD = tr(
    "The search tried {tried:,} legal decks. The scores come from {games:,} further games, on "
    "deals that the search never saw."
)
_THESE_ONLY = tr(
    "The deck was tried against {opponents}. Other opponents or other bots may favour other cards."
)
_REBUILT_FIRST = tr(
    "The deck was first rebuilt from owned cards, and any gain is measured from there."
)
_NOT_OWNED = tr("Not among the owned cards: {cards}.")
_AS_GIVEN = tr("With what is not owned, the deck scored {score} (95% interval: {span}).")
_SWAPS = tr("What to change")
_SWAPS_SO_FAR = tr("The best idea so far, unchecked")
_SWAPS_UNPROVEN = tr("The best idea, not shown to be better")
_STEP = tr("Step")
_SCORES = tr("Scores on fresh deals")
_DECK = tr("Deck")
_AS_IT_WAS = tr("As it was")
_OWNED_ONLY = tr("Rebuilt from owned cards")
_CHANGED = tr("Changed")
_REBUILT = tr("{name} (owned cards)")
_IMPROVED = tr("{name} (improved)")


@dataclass
class Optimize(Study):
    """The first deck meets the others. Raises InputError.

    `games` is the whole budget. The search has `search` of them, and is played by the `screen`
    bots. The rest are for the check, from which the verdict comes.
    """

    limits: DeckLimits = field(default_factory=DeckLimits)
    screen: list[str] = field(default_factory=list)
    search: int | None = None

    name = "optimize"
    title = tr("Optimise")
    usual_games = 40_000

    def __post_init__(self) -> None:
        self._editor, self._start = Editor(self.setup, self.limits), self.decks[0]
        owned = self.limits.owned
        if owned is not None and lacking(self.setup, self._start, owned):
            chance = quick_chance(derive(self.seed, "makeshift"))
            self._start = rebuilt_from_owned(self._editor, self._start, owned, chance)

    def particulars(self) -> Json:
        owned = self.limits.owned and [self.limits.owned.cards, self.limits.owned.stickers]
        free = {"size": self.limits.any_size, "stickers": self.limits.any_stickers}
        return {"owned": owned, **free, "screen": self.screeners()}

    def size(self) -> dict[str, Any]:
        return super().size() | {"search": self._search()}

    def screeners(self) -> list[str]:
        return self.screen or super().screeners()

    def by_default(self) -> Self:
        judging, searching = defaults.affordable(self.bots), defaults.affordable(self.screeners())
        if judging is None or searching is not None:  # the search is the slow part
            return replace(self, games=min(searching or self.usual_games, self.usual_games))
        search = min(_QUICK_GAMES * defaults.GAMES, self.usual_games - _AMPLE_CHECK)
        return replace(self, games=search + self._check(SHARE_AFTER_SCREENING), search=search)

    def played_on(self) -> Self:
        return replace(self, games=self.games + self._check(), search=self._search())

    def _search(self) -> int:
        check = min(self.games // 4, max(_AMPLE_CHECK, self.games // 10))
        return self.games - check if self.search is None else self.search

    def _check(self, share: float = 1) -> int:
        return max(min(self.portion(share), _AMPLE_CHECK), _LEAST_CHECK)

    async def investigate(self, runner: Runner, report: Report) -> None:
        (given, *opponents), checking = self.decks, self.games - self._search()
        opposition = Opposition.against(opponents, self.bots, self.seed)
        report.notes.append(_THESE_ONLY.fill(opponents=join([it.name for it in self.decks[1:]])))
        search = await self._find_candidate(runner)
        versions = {"before": self._start}
        if in_words(self.setup, self._start, search.deck):
            versions["after"] = search.deck
        if self._start is not given and self.limits.owned:
            versions["given"] = given
            cards = unowned_in_words(self._editor, given, self.limits.owned)
            report.findings.append(_REBUILT_FIRST)
            report.notes.insert(0, _NOT_OWNED.fill(cards=cards))
        deals = checking // (2 * len(versions))
        if deals >= len(opponents):
            deals -= deals % len(opponents)
        report.data |= {"improved": False, "gain": 0.0, "interval": [0.0, 0.0], "swaps": []}
        report.data |= {"deck": given.sections, "tried": search.tried, "check": None}
        comparison = VersionComparison(opposition, "check", list(versions.values()), deals)
        sums = None if runner.stopped else await runner.play(comparison)
        if sums is None or (runner.stopped and not (runner.out_of_time and sums.counts)):
            report.findings.append(_UNCHECKED)
            report.tables += self._steps(_SWAPS_SO_FAR, search.deck)
            if runner.out_of_time:  # nobody stopped it, so a deck is expected
                self._settle_on(report, self._unchanged())
            return
        games = sums.moments("score 0")[0] * comparison.games_per_unit
        scores = {it: share(sums.moments(f"score {place}")) for place, it in enumerate(versions)}
        gain = change(sums.moments("change 1")) if "after" in versions and deals else None
        self._judge(report, search, scores, gain)
        if deals:
            _report_scores(report, scores, gain, games)
            report.notes.append(_METHOD.fill(tried=search.tried, games=games))

    async def _find_candidate(self, runner: Runner) -> DeckSearch:
        opposition = Opposition.against(self.decks[1:], self.screeners(), self.seed)
        search = DeckSearch(runner, opposition, self._editor, self._start)
        runner.planned = self.games
        if self.screeners() != self.bots:
            runner.begin_screening(self._search())
        await search.spend(self._search())
        runner.end_screening()
        if not runner.stopped:
            runner.planned = 0  # the search seldom uses all of its games
        return search

    def _judge(
        self, report: Report, search: DeckSearch, scores: dict[str, Estimate], gain: Estimate | None
    ) -> None:
        given, deck = self.decks[0], self._unchanged()
        kept = _THE_DECK if deck is given else _THAT_DECK
        if gain is None:
            report.findings.append(_NOTHING_BETTER.fill(kept=kept))
            report.findings += [] if search.tried else [_NOTHING_TRIED]
        elif gain.side_of(0) > 0:
            told = {it: percent(scores[it].mean) for it in ("before", "after")}
            report.findings.append(_BETTER.fill(**_in_points(gain), **told))
            report.data |= {"improved": True, **gain.to_json("gain")}
            deck = Deck(_IMPROVED.fill(name=given.name), search.deck.sections)
        else:
            report.findings.append(_UNPROVEN.fill(kept=kept, **_in_points(gain)))
        self._settle_on(report, deck)
        if gain and not gain.side_of(0):
            report.tables += self._steps(_SWAPS_UNPROVEN, search.deck)

    def _unchanged(self) -> Deck:
        given, start = self.decks[0], self._start
        return given if start is given else Deck(_REBUILT.fill(name=given.name), start.sections)

    def _settle_on(self, report: Report, deck: Deck) -> None:
        report.deck, swaps = deck, differences(self.setup, self.decks[0], deck)
        report.data |= {"deck": deck.sections, "swaps": swaps}
        report.tables += self._steps(_SWAPS, deck)

    def _steps(self, title: Text, deck: Deck) -> list[ReportTable]:
        lines = in_words(self.setup, self.decks[0], deck)
        return [ReportTable(title, [_STEP], [[line] for line in lines])] if lines else []


def _in_points(gain: Estimate) -> dict[str, Text]:
    return {"gain": points(gain.mean), "span": points_span(gain)}


def _report_scores(
    report: Report, scores: dict[str, Estimate], gain: Estimate | None, games: int
) -> None:
    labels = {"before": _AS_IT_WAS, "after": _CHANGED}
    if given := scores.get("given"):
        labels = {"given": _AS_IT_WAS, "before": _OWNED_ONLY, "after": _CHANGED}
        report.findings.append(_AS_GIVEN.fill(score=percent(given.mean), span=percent_span(given)))
    named = [(label, scores[it]) for it, label in labels.items() if it in scores]
    rows = [[name, percent(score.mean), percent_span(score)] for name, score in named]
    report.tables.append(ReportTable(_SCORES, [_DECK, SCORE, INTERVAL], rows))
    report.plots.append(Intervals(_SCORES, SCORE_AXIS, named, 0.5))
    check: Json = {"games": games, "before": None, "after": None}
    check |= {it: score.to_json("score") for it, score in scores.items()}
    report.data["check"] = check | (gain.to_json("change") if gain else {})
