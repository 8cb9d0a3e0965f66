"""Finding the phrases that have quick clauses. A game adds its own."""

from fudaba.core.effects import clauses, steps
from fudaba.core.effects.clauses import Clause
from fudaba.core.effects.parts import (
    THIS,
    AllOf,
    Amount,
    Cards,
    Condition,
    Count,
    Exists,
    Is,
    Math,
    Part,
)
from fudaba.core.effects.steps import Send, Show, Step

LASTS = {
    "": clauses.THIS_ROUND,
    "round": clauses.THIS_ROUND,
    "turn": clauses.THIS_TURN,
    "next-round": clauses.NEXT_ROUND,
    "game": clauses.WHOLE_GAME,
}
_PICKS = {
    ("hand", "trash"): clauses.DISCARD,
    ("deck", "hand"): clauses.SEARCH,
    ("trash", "hand"): clauses.RETURN,
}


def holder(kind: int, branches: list[list[Clause]], part: Part, trigger: int = 0) -> Clause:
    clause = Clause(kind, trigger)
    clause.branches, clause.part = branches, part
    return clause


def word_of(cards: Cards, zone: str, whose: str = "you", *, other: bool = False) -> str | None:
    """The one trait that is asked of the zone's cards, "" for none, or None if it is not so."""
    if (cards.zone, cards.whose, cards.other) != (zone, whose, other):
        return None
    if cards.top is not None or cards.area:
        return None
    match cards.fit:
        case ():
            return ""
        case (Is(word),):
            return word
    return None


class QuickPhrases:
    """Each method gives None for what has no quick clause."""

    def __init__(self, triggers: dict[str, int]) -> None:
        self._triggers = triggers

    def own_condition(self, condition: Condition) -> Clause | None:
        raise NotImplementedError

    def own_count(self, counted: Amount) -> Clause | None:
        raise NotImplementedError

    def own_effect(self, step: Step) -> Clause | None:
        raise NotImplementedError

    def usual_duration(self, step: Step) -> str:
        """For a general step that states none."""
        raise NotImplementedError

    def text(self, text: tuple[Step, ...]) -> list[Clause] | None:
        found = [
            self._triggered(it) if isinstance(it, steps.When) else self._step(it) for it in text
        ]
        return None if None in found else [it for it in found if it]

    def conditions(self, condition: Condition) -> list[Clause] | None:
        parts = condition.conditions if isinstance(condition, AllOf) else (condition,)
        found = []
        for part in parts:
            clause = self._condition(part)
            if clause is None:
                return None
            clause.part = steps.Only(part)
            found.append(clause)
        return found

    def cost(self, cost: steps.Cost) -> Clause | None:
        paid = self._step(cost.step)
        if paid is None or paid.kind != clauses.DISCARD or paid.per or paid.branches:
            return None
        clause = Clause(clauses.DISCARD_COST, paid.amount, paid.word)
        clause.part = cost
        return clause

    def scaled(self, kind: int, amount: Amount, word: str = "", lasts: str = "") -> Clause | None:
        """A number, or a number for each of something."""
        per = None
        if isinstance(amount, Math) and amount.op == "*":
            per = self._count(amount.right)
            amount = amount.left
            if per is None:
                return None
        if not isinstance(amount, int) or lasts not in LASTS:
            return None
        clause = Clause(kind, amount, word)
        clause.per, clause.lasts = per, LASTS[lasts]
        return clause

    def _triggered(self, when: steps.When) -> Clause | None:
        if when != steps.When(when.moment, when.steps, cards=THIS):
            return None
        body = self._steps(when.steps) if when.moment in self._triggers else None
        if body is None:
            return None
        clause = holder(clauses.WHEN, [body], when, self._triggers[when.moment])
        if len(body) == 1 and body[0].kind == clauses.WHEN:
            clause.conditions, clause.branches = body[0].conditions, body[0].branches
        return clause

    def _steps(self, text: tuple[Step, ...]) -> list[Clause] | None:
        found = [self._step(it) for it in text]
        return None if None in found or not found else [it for it in found if it]

    def _step(self, step: Step) -> Clause | None:
        clause = self._holder(step) or self._effect(step) or self.own_effect(step)
        if clause is not None:
            clause.part = step
        return clause

    def _holder(self, step: Step) -> Clause | None:
        match step:
            case steps.If(condition, body, ()):
                conditions, branch = self.conditions(condition), self._steps(body)
                if conditions and branch:
                    clause = holder(clauses.WHEN, [branch], step)
                    clause.conditions = conditions
                    return clause
            case steps.May(body, ()) if branch := self._steps(body):
                return holder(clauses.MAY, [branch], step)
            case steps.ChooseOne(options):
                branches = [it for option in options if (it := self._steps(option))]
                if len(branches) == len(options):
                    return holder(clauses.CHOOSE_ONE, branches, step)
            case steps.IfDone(first, body, ()):
                price, branch = self._effect(first), self._steps(body)
                if price and price.kind == clauses.DISCARD and branch:
                    price.branches = [branch]
                    return price
        return None

    def _effect(self, step: Step) -> Clause | None:
        match step:
            case steps.Draw(amount, "you"):
                return self.scaled(clauses.DRAW, amount)
            case Send(count=count, up_to=False) if count is not None:
                return self._sending(step, count)
            case Show(cards, False) if cards == Cards("hand", "opponent"):
                return Clause(clauses.REVEAL_OPPONENT_HAND)
            case Show(Cards("deck", "you", (), top), private) if top is not None:
                return self.scaled(clauses.LOOK if private else clauses.REVEAL_DECK, top)
            case Show(Cards("deck", "opponent", (), top), False) if top is not None:
                return self.scaled(clauses.REVEAL_OPPONENT_DECK, top)
        return None

    def _sending(self, step: Send, count: Amount) -> Clause | None:
        cards = step.cards
        if step == Send(Cards("hand", "opponent"), "trash", count, "random"):
            return self.scaled(clauses.OPPONENT_DISCARDS, count)
        if step == Send(Cards("trash"), "deck-bottom", count, "random"):
            return self.scaled(clauses.RECOVER, count)
        if isinstance(cards.top, int) and step == Send(Cards("deck", top=cards.top), "hand", 1):
            return Clause(clauses.TAKE_FROM_TOP, cards.top)
        kind, word = _PICKS.get((cards.zone, step.to)), word_of(cards, cards.zone)
        if kind is None or word is None or step.by not in ("you", "owner"):
            return None
        return self.scaled(kind, count, word)

    def _condition(self, condition: Condition) -> Clause | None:
        if isinstance(condition, Exists):
            for kind, zone in ((clauses.IN_TRASH, "trash"), (clauses.IN_HAND, "hand")):
                if (word := word_of(condition.cards, zone)) is not None:
                    return Clause(kind, 0, word)
        return self.own_condition(condition)

    def _count(self, counted: Amount) -> Clause | None:
        if counted == Count(Cards("hand")):
            return Clause(clauses.HAND_SIZE)
        if isinstance(counted, Count) and (word := word_of(counted.cards, "trash")) is not None:
            return Clause(clauses.IN_TRASH, 0, word)
        return self.own_count(counted)
