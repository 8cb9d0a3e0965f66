"""What a deck that leads with these characters is likely to hold."""

from typing import Final

from fudaba.core.effects.clauses import Clause
from fudaba.games.dk import phrases
from fudaba.games.dk.cards import TECHNIQUE, DkCard
from fudaba.games.dk.worth import DAMAGE

TEAM_MATES: Final = 6  # characters to guess from
SELDOM: Final = 3  # a deck takes so many techniques of each mark for each guard or support


def likely_characters(characters: list[DkCard], fielded: list[DkCard]) -> list[DkCard]:
    """Those nearest in power and speed, since they can use the same techniques."""

    def distance(card: DkCard) -> int:
        return sum(
            [abs(int(card.power - it.power)) + abs(int(card.speed - it.speed)) for it in fielded]
        )

    return sorted(characters, key=distance)[: TEAM_MATES + len(fielded)]


def ranked(cards: list[DkCard], team: list[DkCard], shown: list[DkCard]) -> list[DkCard]:
    """Likeliest first: the strongest of each mark and type in turn, of those that suit."""
    counts: dict[tuple[int, int], int] = {}
    rank: dict[DkCard, int] = {}
    for card in sorted(cards, key=lambda it: -(DAMAGE * it.damage + it.usual.opening)):
        if all(_suits(need, team, shown) for need in card.needs):
            kind = int(card.type), int(card.mark)
            counts[kind] = counts.get(kind, 0) + 1
            rank[card] = counts[kind] * (1 if card.type == TECHNIQUE else SELDOM)
    return sorted(cards, key=lambda it: rank.get(it, SELDOM * len(cards) + 1))


def _suits(need: Clause, team: list[DkCard], shown: list[DkCard]) -> bool:
    kind = need.kind
    if need.key:
        return any(card.fits(need) for card in shown)
    if kind > phrases.SPEED_AT_MOST:
        return kind != phrases.DECK_AT_MOST
    by_power = kind in (phrases.POWER_AT_LEAST, phrases.POWER_AT_MOST)
    spare = sum([int((it.power if by_power else it.speed) - need.amount) for it in team])
    return spare >= 0 if kind in (phrases.POWER_AT_LEAST, phrases.SPEED_AT_LEAST) else spare <= 0
