"""Where every card is."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards import place_of
from fudaba.core.chance import Chance
from fudaba.core.events import Event
from fudaba.core.position import Position
from fudaba.games.musha.cards import MushaCard
from fudaba.games.musha.moves import HAND_LIMIT
from fudaba.games.musha.options import Agreed

SLOTS: Final = 4
AREA_COUNT: Final = 4
NO_AREA: Final = -1

DEPLOYING: Final = 0
BATTLING: Final = 1
REFILLING: Final = 2
PHASES: Final = ["deploy", "battle", "refill"]


@mypyc_attr(serializable=True)
class Player:
    """One player's cards. The top of `deck` is its end."""

    def __init__(self, deck: list[MushaCard], hand: list[MushaCard]) -> None:
        self.deck = deck
        self.hand = hand
        self.sortie: list[MushaCard] = []
        self.battle: list[MushaCard | None] = [None, None, None, None]
        self.discard: list[MushaCard] = []
        self.wins: i64 = 0

        # For this turn.
        self.done = False
        self.effects: i64 = 0  # added to the total

        # What everyone has seen go into hiding, under `deck_out=reshuffle`.
        self.reshuffled: list[MushaCard] = []  # in the deck, unless since drawn
        self.known_hand: list[MushaCard] = []

    def copy(self) -> "Player":
        return self.with_cards(self.deck.copy(), self.hand.copy())

    def with_cards(self, deck: list[MushaCard], hand: list[MushaCard]) -> "Player":
        """All that is public of this player, with the given hidden cards."""
        twin = Player(deck, hand)
        twin.sortie.extend(self.sortie)
        twin.battle = self.battle.copy()
        twin.discard.extend(self.discard)
        twin.wins = self.wins
        twin.done = self.done
        twin.effects = self.effects
        twin.reshuffled.extend(self.reshuffled)
        twin.known_hand.extend(self.known_hand)
        return twin

    def fielded(self) -> list[MushaCard]:
        return [card for card in self.battle if card is not None]

    def can_draw(self) -> i64:
        return min(i64(HAND_LIMIT - len(self.hand)), i64(len(self.deck)))

    def take_from_hand(self, card: MushaCard) -> None:
        """Remove a card for all to see."""
        self.hand.pop(place_of(card, self.hand))
        known = self.known_hand if place_of(card, self.known_hand) >= 0 else self.reshuffled
        place = place_of(card, known)
        if place >= 0:
            known.pop(place)


class MushaPosition(Position):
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
        self.last_totals: list[int] | None = None  # replaced, never changed in place

    def copy(self) -> "MushaPosition":
        players = [self.players[0].copy(), self.players[1].copy()]
        twin = self.with_players(players, self.chance.copy())
        twin.copy_shared_from(self)
        return twin

    def with_players(self, players: list[Player], chance: Chance) -> "MushaPosition":
        """This point of the game with other cards, and with events off."""
        twin = MushaPosition(self.agreed, players, chance, None)
        twin.to_move = self.to_move
        twin.result = self.result
        twin.turn = self.turn
        twin.turn_player = self.turn_player
        twin.phase = self.phase
        twin.area = self.area
        twin.special_area = self.special_area
        twin.ties = self.ties
        twin.last_totals = self.last_totals
        return twin
