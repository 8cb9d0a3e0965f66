"""What each card does for a deck."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from fudaba.core.building import Builder
from fudaba.core.cards import Deck, Json
from fudaba.core.chance import Chance, quick_chance
from fudaba.core.effects.clauses import YES
from fudaba.core.problems import InputError, Problem
from fudaba.core.text import Text, join
from fudaba.lab.batches import Trial
from fudaba.lab.edits import card_names, number_of, with_number
from fudaba.lab.estimates import Estimate, change, share
from fudaba.lab.fixtures import Arena, Fixture, Outcome, Side
from fudaba.lab.report import (
    INTERVAL,
    NO_DIFFERENCE,
    NOTHING,
    TOGETHER,
    VERDICT,
    Intervals,
    Report,
    Table,
    percent,
    percent_span,
    points,
    points_span,
    whole,
)
from fudaba.lab.runner import Runner
from fudaba.lab.study import Study, deal_seed, rounded_up
from fudaba.lab.sums import Sums
from fudaba.lab.variants import Gauntlet, compare
from fudaba.play.record import Setup

_DRAWING = ("draw", "find")  # the events in which a card goes from the deck to the hand

_AS_IT_IS = Text(
    "As it is, {deck} scores {score} against {opponents} (95% interval: {span}).",
    "{deck}のいまの勝率は {score}（95%区間: {span}）。相手は{opponents}です。",
)
_FINDINGS = {
    -1: Text("Replacing these costs the deck: {cards}.", "入れ替えると弱くなるカード: {cards}。"),
    1: Text("The deck does better without: {cards}.", "入れ替えると強くなるカード: {cards}。"),
}
_LEVEL = Text(
    "No replacement makes a detectable difference. More games would show smaller ones.",
    "どのカードを入れ替えても有意な差は見られません。対戦数を増やすと小さな差もわかります。",
)
_NO_OTHERS = Text(
    "No replacement could be tried, since the set has no other card that fits.",
    "セットに入れ替えられるカードがないため、入れ替えは試せませんでした。",
)
_AT_RANDOM = Text(
    "For each card, the same deals were played again with its copies replaced by cards of the set, "
    "picked at random for each deal, as many as the rules allow. A sticker stays in its place.",
    "カードごとに、ルールの許す枚数までセット内のカードと入れ替え（配りごとに無作為に選びます）、"
    "同じ配りで対戦し直しました。シールは入れ替えたカードに貼り直します。",
)
_BY_ONE_CARD = Text(
    "For each card, the same deals were played again with its copies replaced by {card}, "
    "as many as the rules allow. A sticker stays in its place.",
    "カードごとに、ルールの許す枚数まで「{card}」と入れ替え、同じ配りで対戦し直しました。"
    "シールは入れ替えたカードに貼り直します。",
)
_USE = Text(
    "“Drawn” and “Played” are shares of the unchanged deck's games: at least one copy, once.",
    "「引いた」「使った」は、元のデッキの対戦のうち1回以上そうなった割合です。",
)
_NO_ROOM = Text(
    "{card} cannot take the place of any card of this deck",
    "「{card}」は、このデッキのどのカードとも入れ替えられません",
)
_CHANGES = Text("What replacing each card does", "カードを入れ替えたときの変化")
_AXIS = Text("Change in score (points)", "勝率の変化（ポイント）")
_HEADER = [
    Text("Card", "カード"),
    Text("Copies", "枚数"),
    Text("If replaced", "入れ替えると"),
    INTERVAL,
    Text("Drawn", "引いた"),
    Text("Played", "使った"),
    VERDICT,
]
_VERDICTS = {-1: Text("keep", "残す"), 0: NO_DIFFERENCE, 1: Text("replace", "入れ替える")}
_SOME_OF = Text("{some} of {all}", "{all}のうち{some}")


class Entry(NamedTuple):
    section: str
    number: str


def replaced(
    setup: Setup, builder: Builder[Any], deck: Deck, entry: Entry, by: str, chance: Chance
) -> Deck:
    """Each copy gives its place to the card `by`, or to any other, if there is room for that.

    Places are kept so that a deal shuffles both decks alike.
    """
    listed = deck.sections[entry.section].copy()
    for place, old in enumerate(deck.sections[entry.section]):
        if number_of(old) != entry.number:
            continue
        rest = Deck(
            deck.name, {**deck.sections, entry.section: listed[:place] + listed[place + 1 :]}
        )
        untried = [setup.referee.card(by)] if by else builder.cards.copy()
        while untried:
            card = setup.referee.card(with_number(old, chance.take(untried).number))
            if card.number != entry.number and builder.has_room(rest, entry.section, card):
                listed[place] = card.reference
                break
    return Deck(deck.name, {**deck.sections, entry.section: listed})


@dataclass
class Replacements(Trial):
    gauntlet: Gauntlet
    deck: Deck
    entries: list[Entry]
    by: str
    deals: int

    def __post_init__(self) -> None:
        self.units, self.games_per_unit = self.deals, 2 * (1 + len(self.entries))

    def fixtures(self, unit: int, arena: Arena) -> list[Fixture]:
        setup, chance = arena.setup(), quick_chance(deal_seed(self.gauntlet.seed, "cards", unit))
        builder = setup.game.builder(setup.referee)
        changed = [replaced(setup, builder, self.deck, it, self.by, chance) for it in self.entries]
        return [
            it for deck in [self.deck, *changed] for it in self.gauntlet.pair(deck, "deal", unit)
        ]

    def count(self, unit: int, outcomes: list[Outcome], sums: Sums) -> None:
        compare(outcomes, sums)
        for game in outcomes[:2]:
            draws = [it for it in game.events if it.kind in _DRAWING and it.seat == game.seat]
            sums.counts.update({f"drawn {card.number}" for event in draws for card in event.cards})
            # An answer to an effect's question may name a card, but does not play it.
            moves = [move for seat, move in game.moves if seat == game.seat and move.code < YES]
            sums.counts.update({f"played {move.card.number}" for move in moves if move.card})


@dataclass
class Cards(Study):
    """The first deck meets the others. `games` is for each card. `by` is a card's number, or ""."""

    by: str = ""

    name = "cards"
    title = Text("Cards", "カードの働き")

    def particulars(self) -> Json:
        return {"by": self.by}

    def investigate(self, runner: Runner, report: Report) -> None:
        deck, (copies, replaceable) = self.decks[0], self._entries()
        tried = [entry for entry in copies if replaceable[entry]]
        opponents = [Side(other, self.bots[-1]) for other in self.decks[1:]]
        deals = rounded_up(self.games, 2, len(opponents))
        gauntlet = Gauntlet(opponents, self.bots[0], self.seed)
        sums = runner.play(Replacements(gauntlet, deck, tried, self.by, deals))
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
        self._tell_changes(report, changes)
        order = [*changes, *(entry for entry in copies if entry not in changes)]
        lines = [self._line(it, copies[it], replaceable[it], changes.get(it), sums) for it in order]
        report.tables.append(Table(_CHANGES, _HEADER, [cells for cells, _ in lines]))
        report.data["cards"] = [values for _, values in lines]
        method = _BY_ONE_CARD.fill(card=self._name_of(self.by)) if self.by else _AT_RANDOM
        report.notes += [method, _USE] + [TOGETHER.fill(count=len(tried))] * (len(tried) > 1)

    def _entries(self) -> tuple[Counter[Entry], Counter[Entry]]:
        """How many copies each card has, and how many of them can be replaced."""
        builder, deck = self.setup.game.builder(self.setup.referee), self.decks[0]
        copies = Counter(
            Entry(section, number_of(reference))
            for section, listed in deck.sections.items()
            if section not in builder.fillable
            for reference in listed
        )
        replaceable: Counter[Entry] = Counter()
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

    def _tell_changes(self, report: Report, changes: dict[Entry, Estimate]) -> None:
        rows = [(self._name_of(entry.number), it) for entry, it in changes.items()]
        for side, text in _FINDINGS.items():
            if names := [name for name, it in rows if it.side_of(0) == side]:
                report.findings.append(text.fill(cards=join(names[::-side])))
        if not any(it.side_of(0) for it in changes.values()):
            report.findings.append(_LEVEL if changes else _NO_OTHERS)
        report.plots += [Intervals(_CHANGES, _AXIS, rows, 0)] if rows else []

    def _line(
        self, entry: Entry, copies: int, replaceable: int, moved: Estimate | None, sums: Sums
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
            return [*cells, NOTHING, NOTHING, *used, NOTHING], values
        cells += [points(moved.mean), points_span(moved), *used, _VERDICTS[moved.side_of(0)]]
        return cells, values | moved.to_json("change")
