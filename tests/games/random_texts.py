"""Random texts from all the parts that a game knows, of which its limits keep those it can run."""

import importlib
import random
from typing import get_args

from fudaba.core.effects import parts, steps
from fudaba.core.effects.parts import Cards

TRAITS = {
    "dk": ["barrel", "fruit", "technique", "guard", "support", "rock technique", '"Jab"'],
    "musha": ["闇", "剣", "光", "prism", "unit", '"武者丸"'],
}
WHO = ["you", "you", "opponent", "opponent", "both"]


def limits_of(game):
    return importlib.import_module(f"fudaba.games.{game}.cards.limits")


def random_text(rng: random.Random, game: str, column: str, card_type: str = "") -> tuple:
    """One to three steps that the card can run."""
    limits, text = limits_of(game), ()
    maker, wanted = _Maker(rng, game, limits.WORDS), rng.choice([1, 1, 2, 2, 3])
    for _ in range(1000):
        needs = column == "needs" or (column == "special_effect" and text and rng.random() < 0.3)
        step = maker.need() if needs else maker.step(2)
        longer = (step, *text) if needs else (*text, step)
        text = text if limits.faults(longer, column, card_type) else longer
        if len(text) == wanted:
            break
    return text


class _Maker:
    def __init__(self, rng, game, words):
        self.rng, self.game, self.words = rng, game, words
        self.pick = rng.choice

    def word(self, field):
        return self.pick(self.words[field])

    def maybe(self, make, chance=0.3, otherwise=None):
        return make() if self.rng.random() < chance else otherwise

    def who(self):
        return self.pick(WHO)

    def cards(self, depth=1, zones=()):
        shared = ["deck", "hand", "hand", "trash", "this", "it", "it", "rest"]
        zone = self.pick(zones or [*shared, *self.words["zone"]])
        fit = self.maybe(lambda: (self.filter(depth),), otherwise=())
        if zone in ("this", "it", "rest", "faced", "facing"):
            return Cards(zone, fit=fit if zone != "this" else ())
        top = self.maybe(lambda: self.rng.randint(1, 3), 0.6) if zone == "deck" else None
        area = ""
        if zone == "battle":
            area = self.maybe(lambda: self.word("area"), 0.2, "")
        return Cards(zone, self.who(), fit, top, zone == "battle" and self.rng.random() < 0.2, area)

    def filter(self, depth):
        def trait():
            return parts.Is(self.pick(TRAITS[self.game]))

        makers = [
            trait,
            trait,
            trait,
            lambda: parts.IsNot(trait()),
            lambda: parts.OneOf((trait(), trait())),
            lambda: parts.Having(self.word("value"), self.sign(), self.amount(depth - 1, big=True)),
            lambda: parts.Extreme(self.word("value"), self.pick([True, False])),
            lambda: parts.Like(self.word("feature"), self.cards(0)),
        ]
        return self.pick(makers if depth > 0 else makers[:5])()

    def sign(self):
        return self.pick(get_args(parts.Sign))

    def amount(self, depth=1, *, big=False):
        number = self.rng.randint(1, 4) * (100 if big and self.game == "musha" else 1)
        if depth <= 0 or self.rng.random() < 0.6:
            return number
        if self.rng.random() < 0.3:
            op = self.pick(["+", "-", "*", "*", "/", "/up", "gap", "min", "max"])
            pair = (number, self.term(depth)) if op == "*" else (self.term(depth), number)
            return parts.Math(op, *pair)
        return self.term(depth)

    def term(self, depth):
        return self.pick(
            [
                lambda: parts.Count(self.cards(depth - 1)),
                lambda: parts.Kinds(self.word("feature"), self.cards(depth - 1)),
                lambda: parts.Value(self.word("Value.name"), self.pick(WHO[:4])),
                lambda: parts.ValueOf(self.word("value"), self.cards(depth - 1)),
                lambda: parts.Noted(self.pick(["cards", "damage", "heads", "die"])),
            ]
        )()

    def fact(self):
        name = self.word("Fact.name")
        if name in ("heads", "tails", "in-sortie", "in-area", "tied-last"):
            return parts.Fact(
                name, word=self.pick(["", "east", "west"]) if name == "in-area" else ""
            )
        word = self.pick(["", "dark", "kindred"]) if name == "combo" else ""
        return parts.Fact(name, self.pick(WHO[:4]), word)

    def condition(self, depth=1):
        makers = [
            lambda: parts.Exists(self.cards()),
            lambda: parts.Compare(self.term(1), self.sign(), self.amount()),
            self.fact,
            lambda: parts.Not(self.condition(0)),
            lambda: parts.AllOf((self.condition(0), self.condition(0))),
            lambda: parts.AnyOf((self.condition(0), self.condition(0))),
        ]
        return self.pick(makers if depth > 0 else makers[:3])()

    def need(self):
        if self.rng.random() < 0.7:
            return steps.Only(self.condition())
        return steps.Cost(self.maybe(lambda: steps.Damage(self.amount(), "you")) or self.send())

    def lasts(self):
        return self.maybe(
            lambda: self.pick(self.words.get("lasts", get_args(steps.Lasts))), 0.4, ""
        )

    def once(self):
        return self.rng.random() < 0.15

    def subject(self):
        return self.cards(zones=["this", "this", "any", "any", "it", *self.words["zone"]])

    def send(self):
        cards, to = self.cards(), self.pick(self.words.get("to", get_args(steps.Place)))
        if cards.zone in ("this", "facing", "faced") or self.rng.random() < 0.3:
            return steps.Send(cards, to)
        by = self.pick(get_args(steps.Chooser))
        return steps.Send(cards, to, self.amount(), by, by != "random" and self.once())

    def modify(self):
        stat, op = self.word("stat"), self.pick(["+", "+", "+", "*", "/", "/up", "=", "max"])
        amount = 2 if op in ("*", "/", "/up") else self.amount(big=stat != "wins")
        if op == "+" and isinstance(amount, int):
            amount *= self.pick([1, -1])
        cards = self.maybe(self.subject, 0.4)
        whose = self.who() if cards is None or cards.zone == "any" else "you"
        return steps.Modify(stat, op, amount, whose, self.loose(cards), self.lasts(), self.once())

    def loose(self, cards):
        """Beside a step's own `who`, the cards' has no say."""
        return Cards("any", fit=cards.fit) if cards and cards.zone == "any" else cards

    def lasting(self, depth):
        def some(chance):
            return self.loose(self.maybe(self.subject, chance))

        def becomes():
            word = self.pick([*TRAITS[self.game], "any", ""])
            return steps.Becomes(
                self.subject(), word, self.lasts(), None if word else self.cards(0)
            )

        def swap():
            if self.game == "musha":
                return steps.Swap(*(parts.ValueOf("soul", it) for it in (parts.THIS, parts.FACING)))
            values = [parts.Value(name, who) for name in ("power", "speed") for who in WHO[1:3]]
            return steps.Swap(*self.rng.sample(values, 2), self.lasts())

        def ongoing():
            body = self.lasting(0)
            return steps.While(self.maybe(self.condition, 0.9), (body,), self.lasts())

        kinds = self.words.get("Negate.kind", ["any", "battle", "special"])
        afters = self.words.get("Goes.after", ["any", "win", "lose"])
        places = self.words.get("to", get_args(steps.Place))
        makers = [
            *[self.modify] * 4,
            lambda: steps.Ban(
                self.word("action"), self.who(), some(0.3), some(0.2), self.lasts(), self.once()
            ),
            lambda: steps.Ban(self.word("action"), self.who(), lasts=self.lasts()),
            lambda: steps.Allow(
                self.word("privilege"), "you", some(0.3), self.lasts(), self.once()
            ),
            lambda: steps.Negate(self.subject(), self.pick(kinds), self.lasts(), self.once()),
            lambda: steps.Goes(self.subject(), self.pick(places), self.pick(afters), self.lasts()),
            becomes,
        ]
        return self.pick([*makers, swap, ongoing, ongoing] if depth > 0 else makers)()

    def when(self, depth):
        moment, cards = self.word("moment"), self.loose(self.maybe(self.subject, 0.4))
        if cards == parts.THIS:
            return steps.When(moment, self.body(depth), cards=cards)
        limit = self.maybe(lambda: self.pick(["turn", "round", "game"]), 0.15, "")
        return steps.When(
            moment, self.body(depth), self.who(), cards, self.lasts(), self.once(), limit
        )

    def body(self, depth):
        return tuple(self.step(depth - 1) for _ in range(self.pick([1, 1, 2])))

    def step(self, depth):
        def otherwise():
            return self.maybe(lambda: self.body(depth), 0.25, ())

        acts = ["turn-over", "turn-upright", "switch", "extra-turn", "end-round"] * 4 + ["win-game"]
        simple = [
            *[self.send] * 5,
            *[lambda: self.lasting(depth)] * 8,
            *[lambda: steps.Draw(self.amount(), self.who())] * 2,
            *[lambda: steps.Damage(self.amount(), self.who())] * (3 if self.game == "dk" else 0),
            *[lambda: steps.Act(self.pick(acts), self.pick(WHO[:4]))] * (self.game == "dk"),
            lambda: steps.Choose(self.cards(), self.amount(0), self.pick(get_args(steps.Chooser))),
            lambda: steps.Show(self.cards(zones=["deck", "hand"]), self.pick([True, False])),
            lambda: steps.Reorder(self.cards(zones=["deck", "rest"])),
            lambda: steps.Shuffle(self.who()),
            lambda: steps.Coin(self.pick([1, 1, 3, None])),
            steps.Die,
        ]
        holders = [
            *[lambda: self.when(depth)] * 5,
            *[lambda: steps.If(self.condition(), self.body(depth), otherwise())] * 3,
            lambda: steps.IfDone(self.send(), self.body(depth), otherwise()),
            lambda: steps.May(self.body(depth), otherwise()),
            lambda: steps.ChooseOne((self.body(depth), self.body(depth))),
            lambda: steps.By(self.pick(["opponent", "both"]), self.body(depth)),
        ]
        return self.pick(holders if depth > 0 and self.rng.random() < 0.5 else simple)()
