"""What effects are worth to a greedy player, and how it answers their questions."""

from typing import Generic, TypeVar, cast

from mypy_extensions import i64, mypyc_attr

from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, EffectCard
from fudaba.core.effects.interpreter import Interpreter
from fudaba.core.effects.position import EffectPosition
from fudaba.core.effects.questions import can_pay, candidates
from fudaba.core.moves import Move

P = TypeVar("P", bound=EffectPosition)


@mypyc_attr(allow_interpreted_subclasses=True)
class Appraiser(Generic[P]):
    """`in_hand` is the worth of holding one more card, in the game's own units."""

    def __init__(self, effects: Interpreter[P], in_hand: int) -> None:
        self.effects = effects
        self.in_hand: i64 = in_hand

    def in_deck(self, position: P, seat: i64) -> i64:
        """The worth of having one more card in the deck."""
        raise NotImplementedError

    def card_worth(self, position: P, seat: i64, card: EffectCard) -> i64:
        """Which cards to find, and which to part with."""
        raise NotImplementedError

    def own_worth(self, position: P, seat: i64, effect: Clause, amount: i64) -> i64:
        raise NotImplementedError

    def worth(
        self, position: P, seat: i64, effects: list[Clause], held: EffectCard | None = None
    ) -> i64:
        total: i64 = 0
        for effect in effects:
            if effect.kind == clauses.WHEN:
                if self.effects.unmet(position, seat, effect.conditions, held) is None:
                    total += self.worth(position, seat, effect.branches[0], held)
            elif effect.kind == clauses.MAY:
                if can_pay(position, seat, effect):
                    total += max(self.worth(position, seat, effect.branches[0]), i64(0))
            elif effect.kind == clauses.CHOOSE_ONE:
                total += max([self.worth(position, seat, branch) for branch in effect.branches])
            else:
                total += self._worth(position, seat, effect)
        return total

    def answer(self, position: P, options: list[Move]) -> Move:
        seat, clause = position.actor, position.todo[-1]
        if clause.kind == clauses.MAY:
            return options[0 if self.worth(position, seat, [clause]) > 0 else -1]
        best, most = options[0], i64(0)
        for move in options:
            if clause.kind == clauses.CHOOSE_ONE:
                worth = self.worth(position, seat, clause.branches[move.number - 1])
            elif move.card is None:
                continue
            else:
                worth = self.card_worth(position, seat, cast("EffectCard", move.card))
                worth = -worth if clause.kind == clauses.DISCARD else worth
            if move is options[0] or worth > most:
                best, most = move, worth
        return best

    def _worth(self, position: P, seat: i64, effect: Clause) -> i64:
        kind, amount = effect.kind, self.effects.amount(position, seat, effect)
        if kind < clauses.WHEN:
            return self.own_worth(position, seat, effect, amount)
        drawn = self.in_hand - self.in_deck(position, seat)
        if kind == clauses.DRAW:
            return drawn * self.effects.can_draw(position, seat, amount)
        if kind == clauses.RECOVER:
            return self.in_deck(position, seat) * min(amount, i64(len(position.piles(seat).trash)))
        if kind == clauses.OPPONENT_DISCARDS:
            return self.in_hand * min(amount, i64(len(position.piles(1 - seat).hand)))
        if kind < clauses.DISCARD:
            return 0  # it only shows cards
        wanted: i64 = 1 if kind == clauses.TAKE_FROM_TOP else amount
        count = min(wanted, i64(len(candidates(position, seat, effect))))
        if kind == clauses.DISCARD:
            paid_for = effect.branches[0] if effect.branches and count == wanted else []
            return self.worth(position, seat, paid_for) - self.in_hand * count
        count = min(count, self.effects.room(position, seat))
        # A card that one picks is better than one that comes by chance.
        return count * (self.in_hand if kind == clauses.RETURN else drawn + self.in_hand // 2)
