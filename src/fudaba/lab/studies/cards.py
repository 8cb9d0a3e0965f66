"""What each card does for a deck."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, Self

from fudaba.core.cards.card import Json
from fudaba.core.contract.chance import quick_chance
from fudaba.core.text.messages import Text, join, tr
from fudaba.core.text.problems import InputError, Problem
from fudaba.lab.execution.runner import Runner
from fudaba.lab.execution.sums import Sums
from fudaba.lab.optimizer.deck_changes import card_names, number_of
from fudaba.lab.reports.report import (
    INTERVAL,
    NO_DIFFERENCE,
    NOTHING,
    TOGETHER,
    VERDICT,
    Intervals,
    Report,
    ReportTable,
    percent,
    percent_span,
    points,
    points_span,
    whole,
)
from fudaba.lab.studies.deck_versions import Opposition
from fudaba.lab.studies.defaults import affordable
from fudaba.lab.studies.estimates import Estimate, change, share
from fudaba.lab.studies.replacements import DeckEntry, Replacements, replaced
from fudaba.lab.studies.study import SHARE_AFTER_SCREENING, Study, rounded_up

_SCREENING_GAMES = 400  # for each card
_SHORTLISTS = (2, 4)  # cards, with time for few games and for ample ones
_AMPLE = 600

_AS_IT_IS = tr("As it is, {deck} scores {score} against {opponents} (95% interval: {span}).")
_FINDINGS = {
    -1: tr("Replacing these costs the deck: {cards}."),
    1: tr("The deck does better without: {cards}."),
}
_LEVEL = tr(
    "No replacement that was tested makes a detectable difference. More games would show "
    "smaller ones."
)
_SHORTLISTED = tr(
    "There was time to test {some} of the {all} cards: those that seemed the most useful and "
    "the least in quick games. To test them all, give a number of games."
)
_NOT_TESTED = tr("not tested")
_NO_OTHERS = tr("No replacement could be tried, since the set has no other card that fits.")
_AT_RANDOM = tr(
    "For each card, the same deals were played again with its copies replaced by cards of the "
    "set, picked at random for each deal, as many as the rules allow, but never by a text-only "
    "card. A sticker stays in its place."
)
_BY_ONE_CARD = tr(
    "For each card, the same deals were played again with its copies replaced by {card}, as "
    "many as the rules allow. A sticker stays in its place."
)
_USE = tr("“Drawn” and “Played” are shares of the unchanged deck's games: at least one copy, once.")
_NO_ROOM = tr("{card} cannot take the place of any card of this deck")
_CHANGES = tr("What replacing each card does")
_AXIS = tr("Change in score (points)")
_HEADER = [
    tr("Card"),
    tr("Copies", context="cards"),
    tr("If replaced"),
    INTERVAL,
    tr("Drawn"),
    tr("Played"),
    VERDICT,
]
_VERDICTS = {-1: tr("keep"), 0: NO_DIFFERENCE, 1: tr("replace")}
_SOME_OF = tr("{some} of {all}")


@dataclass
class CardStudy(Study):
    """The first deck meets the others. `games` is for each card. `by` is a card's number, or "".

    With a `shortlist`, quick bots choose so many cards, and only those are tested.
    """

    by: str = ""
    shortlist: int = 0

    name = "cards"
    title = tr("Cards")

    def particulars(self) -> Json:
        return {"by": self.by}

    def size(self) -> dict[str, Any]:
        return super().size() | {"shortlist": self.shortlist}

    def candidates(self) -> int:
        replaceable = len(+self._entries()[1])
        return 1 + min(self.shortlist or replaceable, replaceable)

    def deals_a_round(self) -> int:
        return len(self.decks) - 1

    def by_default(self) -> Self:
        games = affordable(self.bots)
        if games is None:
            return super().by_default()
        study = replace(self, shortlist=_SHORTLISTS[games >= _AMPLE], whole_rounds=False)
        return replace(study, games=study.portion(SHARE_AFTER_SCREENING))

    async def investigate(self, runner: Runner, report: Report) -> None:
        deck, (copies, replaceable) = self.decks[0], self._entries()
        tried = possible = [entry for entry in copies if replaceable[entry]]
        if 0 < self.shortlist < len(possible):
            tried = await self._screen(runner, possible)
        if runner.stopped:
            return
        opposition = Opposition.against(self.decks[1:], self.bots, self.seed)
        sums = await runner.play(Replacements(opposition, deck, tried, self.by, self.deals()))
        if not sums.counts:
            return
        score = share(sums.moments("score 0"))
        told = {"score": percent(score.mean), "span": percent_span(score)}
        against = join([other.name for other in self.decks[1:]])
        report.findings.append(_AS_IT_IS.fill(deck=deck.name, opponents=against, **told))
        report.data |= score.to_json("score")
        changes = {
            entry: change(sums.moments(f"change {version}"), comparisons=len(tried))
            for version, entry in enumerate(tried, 1)
        }
        changes = dict(sorted(changes.items(), key=lambda it: it[1].mean))
        self._report_changes(report, changes)
        if len(tried) < len(possible):
            report.findings.append(_SHORTLISTED.fill(some=len(tried), all=len(possible)))
        order = [*changes, *(entry for entry in copies if entry not in changes)]
        lines = [self._line(it, copies[it], replaceable[it], changes.get(it), sums) for it in order]
        report.tables.append(ReportTable(_CHANGES, _HEADER, [cells for cells, _ in lines]))
        report.data["cards"] = [values for _, values in lines]
        method = _BY_ONE_CARD.fill(card=self._name_of(self.by)) if self.by else _AT_RANDOM
        report.notes += [method, _USE] + [TOGETHER.fill(count=len(tried))] * (len(tried) > 1)

    async def _screen(self, runner: Runner, entries: list[DeckEntry]) -> list[DeckEntry]:
        """Those that seem best and worst, on deals that the test will not use."""
        opposition = Opposition.against(self.decks[1:], self.screeners(), self.seed)
        deals = rounded_up(_SCREENING_GAMES, 2, self.deals_a_round())
        schedule = Replacements(opposition, self.decks[0], entries, self.by, deals, "screening")
        runner.begin_screening(schedule.games)
        sums = await runner.play(schedule)
        runner.end_screening()
        moved = {it: sums.moments(f"change {version}")[1] for version, it in enumerate(entries, 1)}
        ranked, best = sorted(entries, key=moved.__getitem__), self.shortlist // 2
        return ranked[:best] + ranked[best - self.shortlist :]

    def _entries(self) -> tuple[Counter[DeckEntry], Counter[DeckEntry]]:
        """How many copies each card has, and how many of them can be replaced."""
        builder, deck = self.setup.game.builder(self.setup.referee), self.decks[0]
        copies = Counter(
            DeckEntry(section, number_of(reference))
            for section, listed in deck.sections.items()
            if section not in builder.fillable
            for reference in listed
        )
        replaceable: Counter[DeckEntry] = Counter()
        for entry in copies:
            changed = replaced(self.setup, builder, deck, entry, self.by, quick_chance(0))
            left = [number_of(it) for it in changed.sections[entry.section]].count(entry.number)
            replaceable[entry] = copies[entry] - left
        if self.by and not replaceable.total():
            raise InputError([Problem(_NO_ROOM.fill(card=self._name_of(self.by)))])
        return copies, replaceable

    def _name_of(self, number: str) -> Text:
        listed = [number_of(it) for section in self.decks[0].sections.values() for it in section]
        return card_names(self.setup, [number, *listed])[number]

    def _report_changes(self, report: Report, changes: dict[DeckEntry, Estimate]) -> None:
        rows = [(self._name_of(entry.number), it) for entry, it in changes.items()]
        for side, text in _FINDINGS.items():
            if names := [name for name, it in rows if it.side_of(0) == side]:
                report.findings.append(text.fill(cards=join(names[::-side])))
        if not any(it.side_of(0) for it in changes.values()):
            report.findings.append(_LEVEL if changes else _NO_OTHERS)
        report.plots += [Intervals(_CHANGES, _AXIS, rows, 0)] if rows else []

    def _line(
        self, entry: DeckEntry, copies: int, replaceable: int, moved: Estimate | None, sums: Sums
    ) -> tuple[list[Text], Json]:
        name, games = self._name_of(entry.number), 2 * sums.moments("score 0")[0]
        # A section that is laid out in order, such as a team, is neither drawn nor played.
        laid_out = any(it.ordered for it in self.setup.game.sections if it.name == entry.section)
        use = {
            kind: None if laid_out else sums.counts[f"{kind} {entry.number}"] / games
            for kind in ("drawn", "played")
        }
        partly = 0 < replaceable < copies
        cells = [name, _SOME_OF.fill(some=replaceable, all=copies) if partly else whole(copies)]
        used = [NOTHING if it is None else percent(it) for it in use.values()]
        card = self.setup.referee.card(entry.number)
        values: Json = {**entry._asdict(), "name": card.name, "copies": copies, **use}
        values |= {"replaced": replaceable, "change": None, "interval": None}
        if moved is None:
            return [
                *cells,
                NOTHING,
                NOTHING,
                *used,
                _NOT_TESTED if replaceable else NOTHING,
            ], values
        cells += [points(moved.mean), points_span(moved), *used, _VERDICTS[moved.side_of(0)]]
        return cells, values | moved.to_json("change")
