"""What effects are worth to a greedy player, and how it answers their questions."""

from typing import Generic, TypeVar, cast

from mypy_extensions import i64

from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import NO_MOVE, YES_MOVE, Clause, EffectCard
from fudaba.core.effects.general import picking, running
from fudaba.core.effects.general.hooks import Context, before_playing, running_context
from fudaba.core.effects.general.worth import Prices, worth
from fudaba.core.effects.interpreter import Interpreter
from fudaba.core.effects.position import EffectPosition
from fudaba.core.effects.questions import can_pay, count_candidates, picks_cards, pile_for
from fudaba.core.effects.steps import Choose

P = TypeVar("P", bound=EffectPosition)


class Evaluator(Generic[P]):
    """`in_hand` is the value of holding one more card, in the game's own units."""

    def __init__(self, effects: Interpreter[P], in_hand: int, prices: Prices) -> None:
        self.effects = effects
        self.prices = prices
        self.in_hand: i64 = in_hand

    def in_deck(self, position: P, seat: i64) -> i64:
        """The value of having one more card in the deck."""
        raise NotImplementedError

    def card_value(self, position: P, seat: i64, card: EffectCard) -> i64:
        """Which cards to find, and which to part with."""
        raise NotImplementedError

    def own_value(self, position: P, seat: i64, effect: Clause, amount: i64) -> i64:
        raise NotImplementedError

    def value(
        self, position: P, seat: i64, effects: list[Clause], held: EffectCard | None = None
    ) -> i64:
        total: i64 = 0
        for effect in effects:
            if effect.kind == clauses.WHEN:
                if self.effects.unmet(position, seat, effect.conditions, held) is None:
                    total += self.value(position, seat, effect.branches[0], held)
            elif effect.kind == clauses.MAY:
                if can_pay(position, seat, effect):
                    total += max(self.value(position, seat, effect.branches[0]), i64(0))
            elif effect.kind == clauses.CHOOSE_ONE:
                total += self.value(
                    position, seat, effect.branches[self._best_branch(position, seat, effect)]
                )
            elif effect.kind >= clauses.GENERAL:
                return self._general_value(position, seat, effects, held)
            else:
                total += self._value(position, seat, effect)
        return total

    def answer(self, position: P, options: list[Move]) -> Move:
        """Of equal cards, the first option."""
        if not picks_cards(position.todo[-1]):
            return self.quick_answer(position)
        best, most = options[0], i64(0)
        for move in options:
            if move.card is not None:
                value = self._pick_value(position, cast("EffectCard", move.card))
                if move is options[0] or value > most:
                    best, most = move, value
        return best

    def quick_answer(self, position: P) -> Move:
        """Like `answer`, without listing and sorting the options."""
        seat, clause = position.actor, position.todo[-1]
        if clause.kind >= clauses.GENERAL:
            return self._general_answer(position, clause)
        if clause.kind == clauses.MAY:
            wanted = can_pay(position, seat, clause)
            return (
                YES_MOVE
                if wanted and self.value(position, seat, clause.branches[0]) > 0
                else NO_MOVE
            )
        if clause.kind == clauses.CHOOSE_ONE:
            return clause.answers[self._best_branch(position, seat, clause)]
        best, most = NO_MOVE, i64(0)
        for card in pile_for(position, seat, clause):
            if card.fits(clause) and card.choose is not best:
                value = self._pick_value(position, card)
                if best is NO_MOVE or value > most:
                    best, most = card.choose, value
        return best

    def _general_value(
        self, position: P, seat: i64, effects: list[Clause], held: EffectCard | None
    ) -> i64:
        """A cost may be quick and the rest general, or the other way round."""
        general = [it for it in effects if it.kind >= clauses.GENERAL]
        quick = [it for it in effects if it.kind < clauses.GENERAL]
        context = before_playing(self.effects, position, seat, held)
        return worth(self.prices, general, context) + self.value(position, seat, quick, held)

    def _general_answer(self, position: P, clause: Clause) -> Move:
        context = running_context(self.effects, position, shows=False)
        options = running.options(self.effects, position)
        if clause.kind == clauses.PICK:
            values = [int(self._general_pick(position, context, clause, it)) for it in options]
        elif len(options) > 1:
            values = [int(worth(self.prices, it, context)) for it in clause.branches]
        else:
            return options[0]
        best = values.index(max(values))
        return NO_MOVE if clause.kind == clauses.OFFER and values[0] == values[1] else options[best]

    def _general_pick(self, position: P, context: Context, clause: Clause, move: Move) -> i64:
        """The best card is picked for what gains its owner something, and else the worst."""
        if move.number > 0:
            spots = [context.notes.alike[move.number - 1]]
        elif move.card is None:
            return 0
        else:
            spots = picking.copies(context, clause, cast("EffectCard", move.card))
        values = []
        for spot in spots:
            to, own = picking.picking(clause).to, spot.seat == position.to_move
            value = max(self.card_value(position, position.to_move, context.card(spot)), i64(1))
            gains = self.prices.zone(to) >= self.prices.zone(spot.zone)
            chosen = isinstance(clause.part, Choose)
            values.append(int(value if chosen or gains == own else -value))
        return max(values)

    def _pick_value(self, position: P, card: EffectCard) -> i64:
        value = self.card_value(position, position.actor, card)
        return -value if position.todo[-1].kind == clauses.DISCARD else value

    def _best_branch(self, position: P, seat: i64, choice: Clause) -> i64:
        best, most = i64(0), i64(0)
        for place in range(i64(len(choice.branches))):
            value = self.value(position, seat, choice.branches[place])
            if place == 0 or value > most:
                best, most = place, value
        return best

    def _value(self, position: P, seat: i64, effect: Clause) -> i64:
        kind, amount = effect.kind, self.effects.amount(position, seat, effect)
        if kind < clauses.WHEN:
            return self.own_value(position, seat, effect, amount)
        drawn = self.in_hand - self.in_deck(position, seat)
        if kind == clauses.DRAW:
            return drawn * self.effects.can_draw(position, seat, amount)
        if kind == clauses.RECOVER:
            return self.in_deck(position, seat) * min(amount, i64(len(position.piles(seat).trash)))
        if kind == clauses.OPPONENT_DISCARDS:
            return self.in_hand * min(amount, i64(len(position.piles(1 - seat).hand)))
        if kind < clauses.DISCARD:
            return 0  # it only shows cards
        wanted = i64(1) if kind == clauses.TAKE_FROM_TOP else amount
        count = count_candidates(position, seat, effect, wanted)
        if kind == clauses.DISCARD:
            paid_for = effect.branches[0] if effect.branches and count == wanted else []
            return self.value(position, seat, paid_for) - self.in_hand * count
        count = min(count, self.effects.room(position, seat))
        # A card that one picks is better than one that comes by chance.
        return count * (self.in_hand if kind == clauses.RETURN else drawn + self.in_hand // 2)
