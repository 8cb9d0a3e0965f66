"""A better deck, if the games can find one and fresh deals bear it out."""

from dataclasses import dataclass, field

from fudaba.core.cards import Deck, Json
from fudaba.core.problems import InputError, Problem
from fudaba.core.text import Text, join
from fudaba.files.owned import lacking
from fudaba.lab.climb import Climb
from fudaba.lab.edits import Editor, Limits, differences, in_words
from fudaba.lab.estimates import Estimate, change, share
from fudaba.lab.fixtures import Side
from fudaba.lab.report import (
    INTERVAL,
    SCORE,
    SCORE_AXIS,
    Intervals,
    Report,
    Table,
    percent,
    percent_span,
    points,
    points_span,
)
from fudaba.lab.runner import Runner
from fudaba.lab.study import Study
from fudaba.lab.variants import Duel, Gauntlet

_AMPLE_CHECK = 6000  # games: about two points each way

_BETTER = Text(
    "The changed deck is better: {gain} points (95% interval: {span}), from {before} to {after}.",
    "強くなりました。勝率は {before} から {after} へ、{gain} ポイントです（95%区間: {span}）。",
)
_UNPROVEN = Text(
    "Nothing better was found, so the deck is kept. The best idea made no detectable gain "
    "on fresh deals: {gain} points (95% interval: {span}).",
    "より良いデッキは見つからなかったので、元のままにします。いちばん有望だった案も、"
    "新しい配りでは有意な改善になりませんでした: {gain} ポイント（95%区間: {span}）。",
)
_NOTHING_BETTER = Text(
    "Nothing better was found, so the deck is kept.",
    "より良いデッキは見つからなかったので、元のままにします。",
)
_NOTHING_TRIED = Text(
    "No change could be tried: the budget is too small, or the limits allow none.",
    "試せる変更がありませんでした。対戦数が少なすぎるか、条件に合う変更がありません。",
)
_UNCHECKED = Text(
    "The search has not been checked on fresh deals, so no gain is claimed and the deck is kept.",
    "新しい配りでの確認が済んでいないため、改善とはみなさず、デッキは元のままにします。",
)
_METHOD = Text(
    "The search tried {tried:,} legal decks. The scores come from {games:,} further games, "
    "on deals that the search never saw.",
    "ルールに合うデッキを{tried:,}通り試しました。"
    "勝率は、探索に使っていない配りでの{games:,}戦で測ったものです。",
)
_THESE_ONLY = Text(
    "The deck was tried against {opponents}. Other opponents or other bots may favour other cards.",
    "相手は{opponents}です。相手や担当のコンピューターが違えば、良いカードも変わりえます。",
)
_NOT_OWNED = Text(
    "The deck to improve already uses what is not among the owned cards: {cards}. "
    "Add those to the owned cards, or start from another deck",
    "元のデッキに、手持ちにないものが入っています: {cards}。"
    "手持ちに加えるか、別のデッキから始めてください",
)
_SWAPS = Text("What to change", "変更点")
_SWAPS_SO_FAR = Text("The best idea so far, unchecked", "途中までの最有力案（未確認）")
_STEP = Text("Step", "手順")
_SCORES = Text("Scores on fresh deals", "新しい配りでの勝率")
_DECK = Text("Deck", "デッキ")
_VERSIONS = [Text("As it was", "元のデッキ"), Text("Changed", "変更後")]
_IMPROVED = Text("{name} (improved)", "{name}・改")


@dataclass
class Optimize(Study):
    """The first deck meets the others. `games` is the whole budget. Raises InputError."""

    limits: Limits = field(default_factory=Limits)

    name = "optimize"
    title = Text("Optimise", "デッキの改良")

    def __post_init__(self) -> None:
        owned = self.limits.owned
        if owned is not None and (missing := lacking(self.setup, self.decks[0], owned)):
            raise InputError([Problem(_NOT_OWNED.fill(cards=join(missing)))])

    def particulars(self) -> Json:
        owned = self.limits.owned and [self.limits.owned.cards, self.limits.owned.stickers]
        return {"owned": owned, "size": self.limits.any_size, "stickers": self.limits.any_stickers}

    def investigate(self, runner: Runner, report: Report) -> None:
        deck, opponents = self.decks[0], [Side(it, self.bots[-1]) for it in self.decks[1:]]
        gauntlet, runner.planned = Gauntlet(opponents, self.bots[0], self.seed), self.games
        climb = Climb(runner, gauntlet, Editor(self.setup, self.limits), deck)
        checking = min(self.games // 4, max(_AMPLE_CHECK, self.games // 10))
        report.notes.append(_THESE_ONLY.fill(opponents=join([it.name for it in self.decks[1:]])))
        climb.spend(self.games - checking)
        swaps = [[line] for line in in_words(self.setup, deck, climb.deck)]
        decks = [deck, climb.deck] if swaps else [deck]
        deals = checking // (2 * len(decks))
        if deals >= len(opponents):
            deals -= deals % len(opponents)
        report.data |= {"improved": False, "gain": 0.0, "interval": [0.0, 0.0], "swaps": []}
        report.data |= {"deck": deck.sections, "tried": climb.tried, "check": None}
        sums = None if runner.stopped else runner.play(Duel(gauntlet, "check", decks, deals))
        if sums is None or runner.stopped:
            report.findings.append(_UNCHECKED)
            report.tables += [Table(_SWAPS_SO_FAR, [_STEP], swaps)] if swaps else []
            return
        report.deck, gain = deck, change(sums.moments("change 1"))
        scores = [share(sums.moments(f"score {place}")) for place in range(len(decks))]
        told = {"gain": points(gain.mean), "span": points_span(gain)}
        if gain.side_of(0) > 0:
            before, after = (percent(score.mean) for score in scores)
            report.findings.append(_BETTER.fill(**told, before=before, after=after))
            report.tables.append(Table(_SWAPS, [_STEP], swaps))
            self._adopt(report, climb.deck, gain)
        else:
            report.findings.append(_UNPROVEN.fill(**told) if swaps else _NOTHING_BETTER)
            report.findings += [] if climb.tried else [_NOTHING_TRIED]
        if deals:
            _tell_scores(report, scores, gain, 2 * deals * len(decks))
            report.notes.append(_METHOD.fill(tried=climb.tried, games=2 * deals * len(decks)))

    def _adopt(self, report: Report, deck: Deck, gain: Estimate) -> None:
        report.deck = Deck(_IMPROVED.fill(name=deck.name), deck.sections)
        swaps = differences(self.setup, self.decks[0], deck)
        report.data |= {"improved": True, **gain.to_json("gain"), "swaps": swaps}
        report.data["deck"] = deck.sections


def _tell_scores(report: Report, scores: list[Estimate], gain: Estimate, games: int) -> None:
    named = list(zip(_VERSIONS, scores, strict=False))
    rows = [[name, percent(score.mean), percent_span(score)] for name, score in named]
    report.tables.append(Table(_SCORES, [_DECK, SCORE, INTERVAL], rows))
    report.plots.append(Intervals(_SCORES, SCORE_AXIS, named, 0.5))
    check: Json = {"games": games, "before": scores[0].to_json("score"), "after": None}
    if len(scores) > 1:
        check |= {"after": scores[1].to_json("score"), **gain.to_json("change")}
    report.data["check"] = check
