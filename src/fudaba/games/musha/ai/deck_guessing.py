"""What a deck is likely to hold: strong cards, built round a combo that fits those shown."""

from typing import Final

from mypy_extensions import i64

from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import combos
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.position import AREA_COUNT

CORE: Final = 6  # cards by which a family is judged
EVIDENCE: Final = 100  # in soul, of each card of the family that has been shown
CLOSE: Final = 150  # a family that trails the best by this much is not thought of
MOST_KINDS: Final = 4
LOYALTY: Final = 2  # a card outside the family loses its own share of the bonus, and spoils others'


def kinds_of_deck(
    cards: list[MushaCard], shown: list[MushaCard], agreed: Agreed
) -> list[list[MushaCard]]:
    """For each likely kind, all the cards, likeliest first."""
    strongest = sorted(cards, key=lambda it: -_strength(it))
    promise: dict[int, int] = {}
    shares: dict[int, int] = {}  # of the combo's bonus, for each card
    for family in {bit: True for card in cards for bit in _families(card)}:
        core = [card for card in strongest if card.families & family][:CORE]
        if len(core) >= 3:
            made = combos.scoring(
                combos.made_by([it.for_combos for it in core[:3]], agreed), agreed
            )
            shares[family] = combos.bonus(made) // AREA_COUNT
            met = len([card for card in shown if card.families & family])
            mean = sum([_strength(card) for card in core]) // CORE
            promise[family] = mean + shares[family] + EVIDENCE * met
    best = sorted(promise, key=lambda it: -promise[it])[:MOST_KINDS]
    likely = [it for it in best if promise[it] + CLOSE > promise[best[0]]]
    return [_ranked(strongest, it, LOYALTY * shares[it]) for it in likely] or [strongest]


def _ranked(cards: list[MushaCard], family: i64, share: i64) -> list[MushaCard]:
    return sorted(cards, key=lambda it: -_strength(it) - (share if it.families & family else 0))


def _strength(card: MushaCard) -> int:
    return int(card.soul + card.battle_value + card.special_value // 4)


def _families(card: MushaCard) -> list[int]:
    found, rest = [], card.families
    while rest:
        found.append(int(rest & -rest))
        rest &= rest - 1
    return found
