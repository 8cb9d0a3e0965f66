"""Where every card is."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import Event
from fudaba.core.contract.pickling import made_and_filled
from fudaba.core.effects.changes import has_word, in_order
from fudaba.core.effects.clauses import NEXT_ROUND, key_of
from fudaba.core.effects.piles import Piles
from fudaba.core.effects.position import EffectPosition
from fudaba.games.musha.cards.card import MushaCard
from fudaba.games.musha.cards.phrases import AREAS
from fudaba.games.musha.rules.combos import Combo, ComboCard, in_set, set_made_by
from fudaba.games.musha.rules.options import Agreed

# The field: each player has four sortie slots, and four battle areas. Each holds one card.
SLOTS: Final = 4
AREA_COUNT: Final = 4
AREA_KEYS: Final = [area.key for area in AREAS]
NO_AREA: Final = -1
CARD_SOULS: Final = [f"{key}-soul" for key in AREA_KEYS]  # the stat of a change to one card

DEPLOYING: Final = 0
BATTLING: Final = 1
REFILLING: Final = 2
PHASES: Final = ["deploy", "battle", "refill"]

_NO_TOTAL: Final = -1


@final
class Player(Piles):
    """One player's cards. `trash` is the discard pile.

    The amount of a change with a word is the area that it covers, or NO_AREA for them all.
    """

    deck: list[MushaCard]
    hand: list[MushaCard]
    trash: list[MushaCard]
    removed: list[MushaCard]

    def __init__(
        self, deck: list[MushaCard], hand: list[MushaCard], trash: list[MushaCard]
    ) -> None:
        super().__init__(deck, hand, trash)
        self.sortie: list[MushaCard] = []
        self.battle: list[MushaCard | None] = [None, None, None, None]
        self.wins: i64 = 0
        self.done = False  # deploying, for this turn

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, [], [], [])

    def without_secrets(self, hand: list[MushaCard]) -> "Player":
        return self.with_cards([], hand)

    def copy(self) -> "Player":
        return self.with_cards(self.deck.copy(), self.hand.copy())

    def with_cards(self, deck: list[MushaCard], hand: list[MushaCard]) -> "Player":
        """All that is public of this player, with the given hidden cards."""
        twin = Player(deck, hand, self.trash.copy())
        twin.copy_public_from(self)
        if self.sortie:
            twin.sortie = self.sortie.copy()
        for area in range(i64(AREA_COUNT)):
            twin.battle[area] = self.battle[area]
        twin.wins = self.wins
        twin.done = self.done
        return twin

    def fielded(self) -> list[MushaCard]:
        return [card for card in self.battle if card is not None]

    def face_up(self) -> list[MushaCard]:
        return self.sortie + self.fielded() + self.trash

    def soul_in_battle(self) -> i64:
        soul: i64 = 0
        for card in self.battle:
            if card is not None:
                soul += card.soul
        return soul

    def all_as_printed(self) -> bool:
        """Whether no effect changes what a card is. Only such changes have a word."""
        return not has_word(self.last_change)

    def given_attribute(self, area: i64) -> str:
        """The attribute that the latest effect gives a card in this area, or ""."""
        change = self.last_change
        while change is not None:
            active = change.lasts != NEXT_ROUND and change.stat == "attribute"
            if active and change.amount in (area, NO_AREA):
                return change.word
            change = change.earlier
        return ""

    def counts_as(self, area: i64) -> list[str]:
        """What else effects make of a card in this area, such as a prism."""
        return [
            it.word
            for it in in_order(self.last_change)
            if it.stat == "counts-as" and it.amount in (area, NO_AREA)
        ]

    def attribute_of(self, card: MushaCard, area: i64) -> str:
        given = self.given_attribute(area)
        return key_of(given) if given else card.attribute

    def combo_card(self, card: MushaCard, area: i64) -> ComboCard:
        """The card as it would count towards a combo in that area."""
        return card.for_combos if self.all_as_printed() else self._changed_card(card, area)

    def _changed_card(self, card: MushaCard, area: i64) -> ComboCard:
        changed = card.for_combos.with_attribute(self.attribute_of(card, area))
        for word in self.counts_as(area):
            changed = changed.counting_as(word)
        return changed

    def combo_cards(self) -> list[ComboCard]:
        """Of the cards in the battle areas."""
        cards = []
        for area in range(i64(AREA_COUNT)):
            card = self.battle[area]
            if card is not None:
                cards.append(self.combo_card(card, area))
        return cards

    def combos_made(self, agreed: Agreed) -> list[Combo]:
        """By the cards in the battle areas, best first."""
        east, west, south, north = self._in(0), self._in(1), self._in(2), self._in(3)
        return in_set(set_made_by(east, west, south, north, agreed))

    def _in(self, area: i64) -> ComboCard | None:
        card = self.battle[area]
        return None if card is None else self.combo_card(card, area)


@final
class MushaPosition(EffectPosition):
    def __init__(
        self, agreed: Agreed, players: list[Player], chance: Chance, events: list[Event] | None
    ) -> None:
        super().__init__(chance, events)
        self.agreed = agreed
        self.players = players
        self.turn: i64 = 0
        self.turn_player: i64 = 0
        self.phase: i64 = DEPLOYING
        self.area: i64 = 0
        self.special_area: i64 = NO_AREA  # where the turn player's special stands
        self.ties: i64 = 0  # in a row
        self.totals = (_NO_TOTAL, _NO_TOTAL)  # of the last battle
        # Both players as the last battle was counted, for showing it. None with events off.
        self.counted: list[Player] | None = None

    @property
    def last_totals(self) -> list[int] | None:
        return None if self.totals[0] == _NO_TOTAL else list(self.totals)

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, self.agreed, [], Chance(), None)

    def piles(self, seat: i64) -> Player:
        return self.players[seat]

    def copy(self) -> "MushaPosition":
        players = [self.players[0].copy(), self.players[1].copy()]
        twin = self.with_players(players, self.chance.copy())
        twin.copy_events_from(self)
        return twin

    def with_players(self, players: list[Player], chance: Chance) -> "MushaPosition":
        """This point of the game with other cards, and with events off."""
        twin = MushaPosition(self.agreed, players, chance, None)
        twin.copy_decision_from(self)
        twin.turn = self.turn
        twin.turn_player = self.turn_player
        twin.phase = self.phase
        twin.area = self.area
        twin.special_area = self.special_area
        twin.ties = self.ties
        twin.totals = self.totals
        twin.counted = self.counted
        return twin
