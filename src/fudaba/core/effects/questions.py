"""The decisions that an effect asks for: which answers are legal, and why others are not."""

from typing import Any, Final, cast

from mypy_extensions import i64

from fudaba.core.cards.card import unordered_with
from fudaba.core.contract.moves import Move, Refusal, offer
from fudaba.core.effects import clauses
from fudaba.core.effects.clauses import NO_MOVE, YES_MOVE, Clause, EffectCard
from fudaba.core.effects.general import picking, running
from fudaba.core.effects.general.hooks import Hooks
from fudaba.core.effects.general.ongoing import Rule
from fudaba.core.effects.position import EffectPosition
from fudaba.core.text.messages import tr

RULE: Final = "effects"  # the rulebooks' note on card effects

_NOTHING_ASKED: Final = Refusal(RULE, tr("No card is asking you to choose"))
_ANSWER_FIRST: Final = tr("First answer {source}: {it}")
_NOT_THAT_CARD: Final = tr("{card} cannot be chosen for: {it}")
_CANNOT_PAY: Final = tr("You do not have the cards to discard for: {it}")
_BANNED: Final = tr("{source} prevents that: “{it}”")


def banned_by(rule: Rule) -> Refusal:
    return Refusal(RULE, _BANNED.fill(source=rule.origin.card.name, it=rule.clause.question))


def picks_cards(clause: Clause) -> bool:
    return clauses.DISCARD <= clause.kind <= clauses.TAKE_FROM_TOP


def matching(cards: list[EffectCard], clause: Clause) -> list[EffectCard]:
    return [card for card in cards if card.fits(clause)] if clause.key else cards.copy()


def pile_for(position: EffectPosition, seat: i64, clause: Clause) -> list[EffectCard]:
    """Where the clause picks from. The list must not be changed."""
    piles = position.piles(seat)
    if clause.kind == clauses.TAKE_FROM_TOP:
        return piles.top(clause.amount)
    if clause.kind == clauses.SEARCH:
        return piles.deck
    return piles.trash if clause.kind == clauses.RETURN else piles.hand


def count_fitting(cards: list[EffectCard], clause: Clause, most: i64) -> i64:
    """It stops counting at `most`."""
    count: i64 = 0
    if most > 0:
        for card in cards:
            if card.fits(clause):
                count += 1
                if count == most:
                    break
    return min(count, most)


def count_candidates(position: EffectPosition, seat: i64, clause: Clause, most: i64) -> i64:
    return count_fitting(pile_for(position, seat, clause), clause, most)


def can_pay(position: EffectPosition, seat: i64, may: Clause) -> bool:
    """A "may" that starts with a discard is all or nothing, so that it can serve as a price."""
    first = may.branches[0][0]
    if first.kind != clauses.DISCARD:
        return True
    return count_candidates(position, seat, first, first.amount) == first.amount


def options(game: Hooks[Any], position: EffectPosition) -> list[Move]:
    clause, seat = position.todo[-1], position.actor
    if clause.kind >= clauses.GENERAL:
        return running.options(game, position)
    if clause.kind == clauses.CHOOSE_ONE:
        return clause.answers.copy()
    if clause.kind == clauses.MAY:
        return [YES_MOVE, NO_MOVE] if can_pay(position, seat, clause) else [NO_MOVE]
    kinds: list[EffectCard] = []
    for card in pile_for(position, seat, clause):
        if card.fits(clause):
            offer(kinds, card)
    # Sorted, or a search would show the order of the deck.
    legal = [card.choose for card in unordered_with([], kinds)]
    # A search may always fail, so that failing says nothing about the deck.
    if clause.kind == clauses.SEARCH or not legal:
        legal.append(NO_MOVE)
    return legal


def refusal(game: Hooks[Any], position: EffectPosition, move: Move) -> Refusal | None:
    if not position.todo:
        return _NOTHING_ASKED
    if move in options(game, position):
        return None
    clause, template = position.todo[-1], _ANSWER_FIRST
    if move.code == clauses.CHOOSE and (picks_cards(clause) or clause.kind == clauses.PICK):
        template = _NOT_THAT_CARD
    elif move.code == clauses.YES and clause.kind in (clauses.MAY, clauses.OFFER):
        template = _CANNOT_PAY
    source, card = cast("EffectCard", position.source), move.card
    text = template.fill(source=source.name, card=card.name if card else "", it=clause.question)
    return Refusal(RULE, text)


def touches(
    game: Hooks[Any], position: EffectPosition, seat: i64, usual: dict[str, list[Move]]
) -> dict[str, list[Move]]:
    """The usual touches, with the cards that the seat is being asked to choose among."""
    if not position.todo or seat != position.to_move:
        return usual
    clause = position.todo[-1]
    if not picks_cards(clause) and clause.kind != clauses.PICK:
        return usual
    if clause.kind == clauses.DISCARD or picking.is_from_own_hand(position, clause):
        hand: list[EffectCard] = position.piles(seat).hand
        return {**usual, "hand": [card.choose for card in hand]}
    return {**usual, "choices": [move for move in options(game, position) if move.card is not None]}
