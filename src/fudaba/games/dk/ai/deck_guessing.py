"""What a deck that leads with these characters is likely to hold."""

from typing import Final

from fudaba.core.effects.clauses import IN_HAND, IN_TRASH, Clause, every_clause
from fudaba.games.dk.ai.card_values import DAMAGE
from fudaba.games.dk.cards import quick
from fudaba.games.dk.cards.card import GUARD, SUPPORT, DkCard

TEAM_MATES: Final = 4  # characters to guess from
APART: Final = 20  # against a character, for each point of power or speed from the team's
EACH_DRAWN: Final = 7  # for it, for each card that it draws
FIELDED: Final = 4  # times as much as a guessed character, in what the cards are chosen for
SELDOM: Final = 8  # a deck takes so many guards, and techniques of each mark, for each support

# How often in a hundred a need is met that does not rest on the character.
WITH_ITS_CARDS: Final = 70
BY_CIRCUMSTANCE: Final = 40


def likely_characters(characters: list[DkCard], fielded: list[DkCard]) -> list[DkCard]:
    """Those that draw most and are nearest in power and speed, so use the same techniques."""

    def distance(card: DkCard) -> int:
        apart = [
            abs(int(card.power - it.power)) + abs(int(card.speed - it.speed)) for it in fielded
        ]
        return APART * sum(apart) - EACH_DRAWN * int(card.hand) * len(fielded)

    return sorted(characters, key=distance)[: TEAM_MATES + len(fielded)]


def ranked(cards: list[DkCard], team: list[DkCard], shown: list[DkCard]) -> list[DkCard]:
    """Likeliest first: of each mark and type in turn, the one that gives this team most."""
    value = {card: _value(card, team, shown) for card in cards}
    counts: dict[tuple[int, int], int] = {}
    rank: dict[DkCard, int] = {}
    for card in sorted(cards, key=lambda it: -value[it]):
        if value[card] > 0:
            kind = int(card.type), int(card.mark)
            counts[kind] = counts.get(kind, 0) + 1
            rank[card] = counts[kind] * (SELDOM if card.type == SUPPORT else 1)
    return sorted(cards, key=lambda it: rank.get(it, SELDOM * len(cards) + 1))


def _value(card: DkCard, team: list[DkCard], shown: list[DkCard]) -> int:
    """Its strength, by how often it can be played."""
    blocked = card.blocks.count(True) if card.type == GUARD else 0
    wanted = [it for it in every_clause(card.effects) if it.kind in (IN_HAND, IN_TRASH) and it.key]
    works = all(any(it.fits(item) for it in shown) for item in wanted)
    value = 100 * (DAMAGE * (int(card.damage) + blocked) + works * int(card.usual.opening))
    for need in card.needs:
        if need.key:
            met = any(it.fits(need) for it in shown)
            value = value * WITH_ITS_CARDS // 100 if met else 0
        elif need.kind > quick.SPEED_AT_MOST:
            value = value * BY_CIRCUMSTANCE // 100
        else:
            team = [it for it in team if _meets(it, need)]
    return value * len(team)


def _meets(character: DkCard, need: Clause) -> bool:
    by_power = need.kind in (quick.POWER_AT_LEAST, quick.POWER_AT_MOST)
    spare = (character.power if by_power else character.speed) - need.amount
    at_least = need.kind in (quick.POWER_AT_LEAST, quick.SPEED_AT_LEAST)
    return spare >= 0 if at_least else spare <= 0
