"""Making a card's steps into clauses, once, as the card is loaded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses, steps
from fudaba.core.effects.clauses import Clause, EffectCard, every_clause, key_of, named
from fudaba.core.effects.parts import (
    IT,
    THIS,
    Cards,
    Fact,
    Is,
    Kinds,
    Like,
    Not,
    Noted,
    Part,
    ValueOf,
    every_part,
    field_names,
)
from fudaba.core.effects.questions import picks_cards
from fudaba.core.effects.quick import QuickPhrases, holder
from fudaba.core.effects.steps import Step
from fudaba.core.language.wording import Wording, capital
from fudaba.core.text.messages import tr

Steps = tuple[Step, ...]

PLAYS = ("play", "attack", "counter", "guard", "support", "special")
ARRIVALS = ("deploy", "discarded", "lost", "fallen")
SETS_IT = (steps.Draw, steps.Send, steps.Choose, steps.Show, steps.When)
_STARTS = ("turn-start", "round-start")
_HOLDS_STEPS = ("steps", "otherwise", "options", "first", "step")
_ONE_AT_A_TIME = tr("{effect} (each card that you pick goes on top)")


def is_arrival(step: Step) -> bool:
    """Such a `When` works from wherever its card is."""
    return isinstance(step, steps.When) and step.moment in ARRIVALS and step.cards == THIS


def is_ongoing(step: Step) -> bool:
    """Whether it can hold for as long as a character is in play."""
    if isinstance(step, steps.If):
        return all(map(is_ongoing, step.steps + step.otherwise))
    if not isinstance(step, steps.Lasting) or getattr(step, "once", False):
        return False
    return isinstance(step, steps.When) or getattr(step, "lasts", "") in ("", "round")


def own_parts(step: Part) -> list[Part]:
    """Without those of the steps that it holds."""
    names = [it for it in field_names(step) if it not in _HOLDS_STEPS]
    return every_part(tuple(getattr(step, name) for name in names))


def inspected_cards(parts: list[Part]) -> Iterator[Cards]:
    """Those of which it matters which cards they are, and not just how many."""
    for part in parts:
        if isinstance(part, ValueOf | Kinds | Like):
            yield part.cards
        elif isinstance(part, Cards) and part.fit:
            yield part


def is_secret(cards: Cards) -> bool:
    """From the player of the card."""
    return cards.zone == "deck" or (cards.zone == "hand" and cards.whose != "you")


def looks_back(part: Part) -> bool:
    """Whether it speaks of what an earlier step did."""
    if isinstance(part, Cards):
        return part.zone in ("it", "rest")
    return isinstance(part, Noted) or (isinstance(part, Fact) and part.name in ("heads", "tails"))


class Loader:
    """For one text of one card."""

    def __init__(self, quick: QuickPhrases, text: Steps) -> None:
        self._quick = quick
        self._shown_draws = _shown_draws(text)
        self.needs = [it for step in text for it in self._needs(step)]
        self.price = [it for need in self.needs for it in _price(need)]
        self.on_arriving = [self._step(it) for it in text if is_arrival(it)]
        self.rest = tuple(
            it for it in text if not (isinstance(it, steps.Only | steps.Cost) or is_arrival(it))
        )

    def effects(self, text: Steps) -> list[Clause]:
        """All quick or all general, since quick clauses leave no notes for later steps."""
        quick = self._quick.text(text)
        return self.general(text) if quick is None else quick

    def abilities(self, text: Steps) -> list[Clause]:
        """Of a character: what is ongoing holds, and the rest happens as it comes in."""
        entering: list[Step] = []
        ongoing: list[Step] = []
        for step in text:
            refers = any(map(looks_back, every_part(step))) and not isinstance(step, steps.When)
            (ongoing if is_ongoing(step) and not refers else entering).append(step)
        if entering:
            ongoing.append(steps.When("play", tuple(entering), cards=THIS))
        return [it for step in ongoing for it in self._ongoing(step)]

    def _ongoing(self, step: Step) -> list[Clause]:
        if isinstance(step, steps.If):
            sides = [(step.condition, step.steps), (Not(step.condition), step.otherwise)]
            return [self._step(steps.While(when, body)) for when, body in sides if body]
        fixed = isinstance(step, steps.When | steps.While)
        return [self._step(step if fixed else steps.While(None, (step,)))]

    def _needs(self, step: Step) -> list[Clause]:
        if isinstance(step, steps.Only):
            return self._quick.conditions(step.condition) or [_general(clauses.ONLY, step)]
        if not isinstance(step, steps.Cost):
            return []
        quick = self._quick.cost(step)
        return [quick or _general(clauses.COST, step, [self.general((step.step,))])]

    def general(self, text: Steps) -> list[Clause]:
        return [it for step in _fused(text) for it in self._clauses(step)]

    def _clauses(self, step: Step) -> list[Clause]:
        match step:
            case steps.If() | steps.May():
                kind = clauses.IF if isinstance(step, steps.If) else clauses.OFFER
                return [_general(kind, step, self._branches(step.steps, step.otherwise))]
            case steps.IfDone(first, then, otherwise):
                check = _general(clauses.IF_DONE, step, self._branches(then, otherwise))
                return [*self._clauses(first), check]
            case steps.ChooseOne(options):
                return [_general(clauses.CHOICE, step, self._branches(*options))]
            case steps.By(who, body):
                switch = _general(clauses.SWITCH, step)
                theirs = [] if who == "you" else [switch, *self.general(body), switch]
                return theirs if who == "opponent" else self.general(body) + theirs
            case steps.When(moment, body, cards=Cards("this")) if moment in PLAYS:
                return [_general(clauses.IF_PLAYED_AS, step, self._branches(body))]
            case steps.Send(count=None):
                return [self._step(step)]
            case steps.Send() | steps.Choose() | steps.Reorder():
                return _picks(step)
        return [self._step(step)]

    def _branches(self, *texts: Steps) -> list[list[Clause]]:
        return [self.general(it) for it in texts]

    def _step(self, step: Step) -> Clause:
        clause = _general(clauses.STEP, step)
        clause.stated, clause.once = getattr(step, "lasts", ""), getattr(step, "once", False)
        clause.usual = self._quick.usual_duration(step)
        clause.shows = any(step is it for it in self._shown_draws)
        if isinstance(step, steps.When):
            clause.branches = self._branches(step.steps)
            if step.moment in _STARTS and not step.lasts:  # the next one is meant
                clause.usual, clause.once = "game", True
        elif isinstance(step, steps.While):
            inner = [
                self._ongoing(it) if isinstance(it, steps.If) else [self._step(it)]
                for it in step.steps
            ]
            clause.branches = [[it for some in inner for it in some]]
        elif isinstance(step, steps.Swap):
            sets = [_setting(step.one, step.other, step), _setting(step.other, step.one, step)]
            clause.branches = [[self._step(it) for it in sets]]
        return clause


def _general(kind: int, step: Step, branches: list[list[Clause]] | None = None) -> Clause:
    clause = holder(kind, branches or [], step)
    parts = own_parts(step)
    inspected = list(inspected_cards(parts))
    clause.runs_as = step
    clause.sure = not (any(map(looks_back, parts)) or any(map(is_secret, inspected)))
    chancy = isinstance(step, steps.Coin | steps.Die | steps.Act) or kind == clauses.PICK
    clause.steady = clause.sure and not chancy
    clause.steady &= not any(it.zone in ("hand", "trash") for it in inspected)
    return clause


def _price(need: Clause) -> list[Clause]:
    if need.kind != clauses.DISCARD_COST:
        return need.branches[0] if need.kind == clauses.COST else []
    clause = Clause(clauses.DISCARD, need.amount, need.word)
    clause.part = need.part.step if isinstance(need.part, steps.Cost) else None
    return [clause]


def _picks(step: steps.Send | steps.Choose | steps.Reorder) -> list[Clause]:
    if isinstance(step, steps.Reorder):
        send = steps.Send(step.cards, "deck-top")
    elif isinstance(step, steps.Choose):
        send = steps.Send(step.cards, "removed", step.count, step.by, step.up_to)
    else:
        send = step
    each = send.cards.whose == "both" and send.by in ("owner", "random")
    sides = [replace(send.cards, whose=it) for it in ("you", "opponent")] if each else [send.cards]
    found = []
    for cards in sides:
        clause = _general(clauses.PICK, step)
        clause.runs_as = replace(send, cards=cards)
        clause.shows = any(map(looks_back, every_part(cards.fit)))
        found.append(clause)
    return found


def _setting(value: Any, to: Any, swap: steps.Swap) -> steps.Modify:
    if isinstance(value, ValueOf):
        return steps.Modify("soul", "=", to, cards=value.cards, lasts=swap.lasts)
    return steps.Modify(value.name, "=", to, value.whose, lasts=swap.lasts)


def _fused(text: Steps) -> list[Step]:
    """ "Choose a card and discard it" is one step, so that a choice that may be secret stays so."""
    found: list[Step] = []
    for step in text:
        last = found[-1] if found else None
        match last, step.first if isinstance(step, steps.IfDone) else step:
            case steps.Choose(cards, count, by, up_to), steps.Send(sent, to, None) if sent == IT:
                whole = steps.Send(cards, to, count, by, up_to)
                found[-1] = replace(step, first=whole) if isinstance(step, steps.IfDone) else whole
            case _:
                found.append(step)
    return found


def _shown_draws(text: Steps) -> list[Step]:
    """The draws whose cards are asked about before another step has taken their place as IT."""
    found: list[Step] = []
    draws: list[Step] = []
    for step in every_part(text):
        if isinstance(step, Step):
            if any(isinstance(it, Cards) and it.zone == "it" for it in own_parts(step)):
                found += draws
            if isinstance(step, SETS_IT):
                draws = [step] if isinstance(step, steps.Draw) else []
    return found


def is_general(card_clauses: list[Clause]) -> bool:
    return any(it.kind >= clauses.GENERAL for it in card_clauses)


def add_words(wording: Wording, card_clauses: list[Clause]) -> None:
    """Give each clause the words with which it asks, or is shown to be in force."""
    for clause in every_clause(card_clauses):
        step = clause.part
        if isinstance(step, steps.ChooseOne):
            clause.question = tr("Choose one effect")
            clause.answers = [
                Move(clauses.OPTION_VERB, None, number, capital(wording.steps(option)))
                for number, option in enumerate(step.options, 1)
            ]
        elif isinstance(step, steps.Reorder):
            clause.question = _ONE_AT_A_TIME.fill(effect=capital(wording.effect(step)))
        elif isinstance(step, Step) and (
            clause.kind in (clauses.MAY, clauses.OFFER, clauses.PICK)
            or picks_cards(clause)
            or (clause.kind == clauses.STEP and isinstance(step, steps.Lasting | steps.Act))
        ):
            clause.question = capital(wording.effect(step))


def introduce(cards: Sequence[Any]) -> bool:
    """Tell each card of a set the names of those that it mentions, in the reader's language.

    This says whether the set has any general effect.
    """
    # Own names come last, so that they win over an alias of the same spelling.
    called = [name for card in cards for name in card.called[1:]] + [card.name for card in cards]
    names = {key_of(named(it)): name for name in called for it in (name.en, name.ja)}
    for card in cards:
        card.names = {key: names[key] for key in _mentioned(card) if key in names}
        if card.names:
            add_words(card.wording(), card.clauses())
    return any(card.general for card in cards)


def _mentioned(card: EffectCard) -> list[str]:
    parts = every_part(card.texts())
    return [key_of(it.word) for it in parts if isinstance(it, Is | steps.Becomes)]
