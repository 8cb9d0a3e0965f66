"""Which warriors to save from a lost battle. The weights were found by self-play."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.contract.chance import Chance
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.rules import combos
from fudaba.games.musha.rules.options import Agreed
from fudaba.games.musha.rules.position import Player

FIT: Final = 70  # percent of the mean bonus of the combos that it shares with the list's cards
PARTNERS: Final = 20  # percent of a combo's bonus, if two more cards for it are held
SPARE_COPY: Final = 180  # copies make no combo together
NOISE: Final = 100  # either way


@final
class Keeping:
    """What each of one player's warriors is worth over a card that would be drawn in its place."""

    def __init__(self, agreed: Agreed) -> None:
        self._agreed = agreed
        self._in_list: dict[MushaCard, int] = {}
        self._now: dict[MushaCard, int] = {}

    def judge(self, player: Player, chance: Chance) -> None:
        """The cards now in the sortie."""
        for card in player.sortie:
            if card not in self._in_list:
                self._judge_list(player.deck + player.hand + player.face_up())
            worth = i64(self._in_list[card]) + self._among_held(card, player)
            self._now[card] = worth + chance.below(2 * NOISE) - NOISE

    def worth(self, card: MushaCard) -> i64:
        """As last judged."""
        return self._now.get(card, 0)

    def _judge_list(self, cards: list[MushaCard]) -> None:
        """Once a search, or again when a guessed list brings a new card."""
        worths = []
        for card in cards:
            shared: i64 = 0
            for other in cards:
                shared += self._bonus(self._together(card, other))
            worths.append(int(card.soul + card.battle_value + FIT * shared // (100 * len(cards))))
        mean = sum(worths) // len(cards)
        for card, worth in zip(cards, worths, strict=True):
            self._in_list[card] = worth - mean

    def _among_held(self, card: MushaCard, player: Player) -> i64:
        once, twice, copies = i64(0), i64(0), i64(0)
        ready: i64 = len(player.sortie)
        for place in range(ready + i64(len(player.hand))):
            other = player.sortie[place] if place < ready else player.hand[place - ready]
            shared = self._together(card, other)
            twice |= once & shared
            once |= shared
            copies += i64(other is card)
        return PARTNERS * self._bonus(twice) // 100 - SPARE_COPY * i64(copies > 1)

    def _together(self, card: MushaCard, other: MushaCard) -> i64:
        return combos.go_together(card.for_combos, other.for_combos, self._agreed)

    def _bonus(self, made: i64) -> i64:
        return combos.bonus(combos.scoring(combos.in_set(made), self._agreed))
