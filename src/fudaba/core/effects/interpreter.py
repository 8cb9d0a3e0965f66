"""Running effects. It stops at each question, and what is left to do is data in the position."""

from typing import Final, TypeVar, cast

from mypy_extensions import i64

from fudaba.core.cards.card import last_place_of, place_of, unordered_with
from fudaba.core.contract.moves import Move
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import Clause, EffectCard
from fudaba.core.effects.general import lasting, moments, picking, running
from fudaba.core.effects.general.hooks import Context, Hooks, before_playing, running_context
from fudaba.core.effects.general.in_force import forbids
from fudaba.core.effects.general.ongoing import Notes, Origin
from fudaba.core.effects.general.queries import holds
from fudaba.core.effects.position import GAVE_UP, NOT_BEGUN, EffectPosition, push
from fudaba.core.effects.questions import count_candidates, count_fitting, matching, picks_cards
from fudaba.core.effects.steps import Only

P = TypeVar("P", bound=EffectPosition)

_ALL: Final = 1 << 20  # more than any pile holds


class Interpreter(Hooks[P]):
    """It knows the phrases about decks, hands and trashes. A game adds its own."""

    def own_holds(self, position: P, seat: i64, condition: Clause) -> bool:
        raise NotImplementedError

    def own_count(self, position: P, seat: i64, counted: Clause) -> i64:
        raise NotImplementedError

    def own_happens(self, position: P, seat: i64, effect: Clause, amount: i64) -> None:
        raise NotImplementedError

    def can_draw(self, position: P, seat: i64, wanted: i64) -> i64:
        """A draw stops at the hand limit and at an empty deck."""
        if position.restricted and forbids(position, seat, "draw"):
            return 0
        piles = position.piles(seat)
        room = min(self.hand_limit - i64(len(piles.hand)), i64(len(piles.deck)))
        return min(wanted, room)

    def draw(self, position: P, seat: i64, wanted: i64) -> i64:
        piles, count = position.piles(seat), self.can_draw(position, seat, wanted)
        piles.draw(count)
        if position.events is not None and count > 0:
            position.tell_secret("draw", seat, piles.hand[len(piles.hand) - count :])
        return count

    def unmet(
        self, position: P, seat: i64, conditions: list[Clause], held: EffectCard | None = None
    ) -> Clause | None:
        """The first condition that does not hold. `held` is their card, if it is still in hand."""
        for condition in conditions:
            if condition.kind in (clauses.IN_HAND, clauses.DISCARD_COST):
                wanted = i64(1) if condition.kind == clauses.IN_HAND else condition.amount
                wanted += i64(held is not None and held.fits(condition))
                met = count_fitting(position.piles(seat).hand, condition, wanted) == wanted
            elif condition.kind == clauses.IN_TRASH:
                met = count_fitting(position.piles(seat).trash, condition, 1) == 1
            elif condition.kind >= clauses.GENERAL:
                met = _is_met(before_playing(self, position, seat, held), condition)
            else:
                met = self.own_holds(position, seat, condition)
            if not met:
                return condition
        return None

    def amount(self, position: P, seat: i64, effect: Clause) -> i64:
        per = effect.per
        if per is None:
            return effect.amount
        if per.kind == clauses.IN_TRASH:
            return effect.amount * count_fitting(position.piles(seat).trash, per, _ALL)
        if per.kind == clauses.HAND_SIZE:
            return effect.amount * len(position.piles(seat).hand)
        return effect.amount * self.own_count(position, seat, per)

    def prove(self, position: P, seat: i64, conditions: list[Clause]) -> None:
        """Show the card in hand that a condition rests on, as one would at a real table."""
        for condition in conditions:
            if condition.kind == clauses.IN_HAND:
                piles = position.piles(seat)
                known = matching(piles.known_hand, condition)
                card = (known or unordered_with([], matching(piles.hand, condition)))[0]
                piles.reveal_card(card)
                position.tell_card("prove", seat, card)
            elif condition.kind == clauses.ONLY:
                _is_met(running_context(self, position, shows=True), condition)

    def start(self, position: P, seat: i64, source: EffectCard, effects: list[Clause]) -> None:
        """Run effects until they are done, or `position.todo` holds a question."""
        position.actor = seat
        position.source = source
        if effects:
            self._begin(position, seat, effects)

    def _begin(self, position: P, seat: i64, effects: list[Clause]) -> None:
        """Effects go into `todo` only from the first that may ask something."""
        last: i64 = len(effects) - 1
        for place in range(last + 1):
            if position.result is not None:
                return
            effect = effects[place]
            if effect.kind == clauses.WHEN and place == last:
                if self._proves(position, seat, effect.conditions):
                    self._begin(position, seat, effect.branches[0])
            elif effect.kind < clauses.DISCARD and not effect.branches:
                self._happen(position, seat, effect, self.amount(position, seat, effect))
            else:
                push(position, effects, place)
                self._run(position, seat)
                return

    def _proves(self, position: P, seat: i64, conditions: list[Clause]) -> bool:
        if self.unmet(position, seat, conditions) is not None:
            return False
        self.prove(position, seat, conditions)
        return True

    def answer(self, position: P, move: Move) -> None:
        """Take a legal answer, and run on."""
        seat, clause = position.actor, position.todo[-1]
        if clause.kind >= clauses.GENERAL:
            running.answer(self, position, move)
            self._run(position, seat)
            return
        if move.code == clauses.NO:
            position.tell("decline", seat)
            if picks_cards(clause):
                position.reword("stop-picking")
        if picks_cards(clause):
            position.picks = i64(GAVE_UP) if move.card is None else position.picks - 1
            if move.card is not None:
                _pick(position, seat, clause, cast("EffectCard", move.card))
                if position.general and clause.kind == clauses.DISCARD:
                    self._discarded(position, seat, 1)
        else:
            position.todo.pop()
            if move.code != clauses.NO:
                position.accept(clause, move)
        self._run(position, seat)

    def enter(self, position: P, origin: Origin) -> None:
        """With general effects: a card has been played, and its effects are about to start."""
        ongoing = position.ongoing
        ongoing.plays = [*ongoing.plays, origin]
        ongoing.origin = origin
        if origin.card.general:
            ongoing.notes = Notes()
        if ongoing.rules:
            lasting.claim(self, position, origin.spot)
        lasting.refresh(self, position)

    def run_waiting(self, position: P) -> bool:
        """Run the effects that moments have set off, and say whether the rules may go on."""
        while position.result is None and not position.todo:
            if position.ongoing.is_idle() and not self.has_abilities(position):
                return True
            lasting.refresh(self, position)
            rule = moments.next_waiting(position)
            if rule is None:
                return True
            self.start(position, rule.you, rule.origin.card, rule.clause.branches[0])
        return False

    def _discarded(self, position: P, seat: i64, count: i64) -> None:
        trash: list[EffectCard] = position.piles(seat).trash
        for card in trash[len(trash) - count :]:
            moments.arrived(self, position, "discarded", seat, card)

    def _run(self, position: P, seat: i64) -> None:
        todo = position.todo
        while todo and position.result is None:
            clause = todo[-1]
            kind = clause.kind
            if kind >= clauses.GENERAL:
                if running.run_next(self, position):
                    return
                continue
            if kind in (clauses.MAY, clauses.CHOOSE_ONE) or (
                picks_cards(clause) and self._picks_on(position, seat, clause)
            ):
                position.to_move = seat
                return
            todo.pop()
            if kind == clauses.WHEN:
                if self._proves(position, seat, clause.conditions):
                    push(position, clause.branches[0])
            elif picks_cards(clause):
                _end_picks(position, seat, clause)
            else:
                self._happen(position, seat, clause, self.amount(position, seat, clause))
        if todo:
            todo.clear()  # the end of the game stops the rest of an effect

    def _picks_on(self, position: P, seat: i64, clause: Clause) -> bool:
        """Whether there is a card to ask for. That rests on public facts alone."""
        piles, kind = position.piles(seat), clause.kind
        if position.picks == NOT_BEGUN:
            position.picks = self.amount(position, seat, clause)
            if kind == clauses.TAKE_FROM_TOP:
                _look(position, seat, clause.amount)
                position.picks = 1
        if kind == clauses.DISCARD:
            possible = bool(piles.hand)
        elif kind == clauses.SEARCH:
            possible = bool(piles.deck) and self.room(position, seat) > 0
        else:
            found = count_candidates(position, seat, clause, 1)
            possible = found > 0 and self.room(position, seat) > 0
        return possible and position.picks > 0

    def _happen(self, position: P, seat: i64, effect: Clause, amount: i64) -> None:
        kind = effect.kind
        if kind == clauses.DRAW:
            self.draw(position, seat, amount)
        elif kind == clauses.RECOVER:
            if not (position.restricted and forbids(position, seat, "recover")):
                _recover(position, seat, amount)
        elif kind == clauses.OPPONENT_DISCARDS:
            count = _discard_at_random(position, 1 - seat, amount)
            if position.general:
                self._discarded(position, 1 - seat, count)
        elif kind == clauses.LOOK:
            _look(position, seat, amount)
        elif kind in (clauses.REVEAL_DECK, clauses.REVEAL_OPPONENT_DECK):
            owner = seat if kind == clauses.REVEAL_DECK else 1 - seat
            position.piles(owner).reveal_top(amount)
            position.tell_cards("reveal-deck", owner, position.piles(owner).top(amount), amount)
        elif kind == clauses.REVEAL_OPPONENT_HAND:
            piles = position.piles(1 - seat)
            piles.reveal_hand()
            position.tell_cards("reveal-hand", 1 - seat, piles.known_hand, len(piles.hand))
        else:
            self.own_happens(position, seat, effect, amount)


def _is_met(context: Context, need: Clause) -> bool:
    if need.kind == clauses.COST:
        return picking.can_pay(context, need.branches[0][0])
    return holds(context, cast("Only", need.part).condition)


def _pick(position: EffectPosition, seat: i64, clause: Clause, card: EffectCard) -> None:
    piles = position.piles(seat)
    if clause.kind == clauses.DISCARD:
        piles.take_from_hand(card)
        piles.trash.append(card)
        position.tell_card("discard", seat, card, 1)
        return
    if clause.kind == clauses.RETURN:
        piles.trash.pop(place_of(card, piles.trash))
    else:
        if clause.kind == clauses.SEARCH:
            piles.shuffle(position.chance)  # first, or the place that it left would be a clue
        piles.take_from_deck(last_place_of(card, piles.deck))
    piles.put_in_hand(card)
    position.tell_card("return" if clause.kind == clauses.RETURN else "find", seat, card)


def _end_picks(position: EffectPosition, seat: i64, clause: Clause) -> None:
    if clause.kind == clauses.SEARCH:
        position.piles(seat).shuffle(position.chance)
        position.tell("shuffle", seat)
    if clause.branches and position.picks == 0:  # a price, paid in full
        push(position, clause.branches[0])
    position.picks = NOT_BEGUN


def _look(position: EffectPosition, seat: i64, count: i64) -> None:
    piles = position.piles(seat)
    piles.look_at_top(count)
    position.tell_secret("look", seat, piles.top(count))


def _recover(position: EffectPosition, seat: i64, wanted: i64) -> None:
    piles = position.piles(seat)
    count = min(wanted, i64(len(piles.trash)))
    for _card in range(count):
        piles.put_under_deck(position.chance.take(piles.trash))
    if position.events is not None and count > 0:
        position.tell_cards("recover", seat, piles.deck[:count][::-1], count)


def _discard_at_random(position: EffectPosition, seat: i64, wanted: i64) -> i64:
    piles = position.piles(seat)
    count = min(wanted, i64(len(piles.hand)))
    for _card in range(count):
        card = piles.hand[position.chance.below(len(piles.hand))]
        piles.take_from_hand(card)
        piles.trash.append(card)
    if position.events is not None and count > 0:
        position.tell_cards("discard", seat, piles.trash[-count:], count)
    return count
