"""Where every card is."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fudaba.core.cards import place_of
from fudaba.core.chance import Chance
from fudaba.core.events import Event
from fudaba.core.position import Position
from fudaba.games.dk.cards import NO_MARK, DkCard
from fudaba.games.dk.options import Agreed

HAND_LIMIT: Final = 10


@mypyc_attr(serializable=True)
class Player:
    """One player's cards. The top of `deck` is its end; the next of `characters` is its first.

    A pile that is only ever replaced, never changed in place, is shared between copies.
    """

    def __init__(
        self,
        character: DkCard,
        characters: list[DkCard],
        retired: list[DkCard],
        side: list[DkCard],
        deck: list[DkCard],
        hand: list[DkCard],
        trash: list[DkCard],
    ) -> None:
        self.character = character
        self.characters = characters  # shared
        self.retired = retired  # the character trash; shared
        self.side = side  # shared
        self.deck = deck
        self.hand = hand
        self.trash = trash
        self.played: list[DkCard] = []

        # For this round.
        self.power: i64 = 0
        self.speed: i64 = 0
        self.boost: i64 = 0  # added to the next technique's damage
        self.passes: i64 = 0

        # What everyone has seen go into a hidden zone.
        self.recycled = False
        self.known_bottom: i64 = 0  # so many cards under the deck
        self.known_hand: list[DkCard] = []

    def copy(self) -> "Player":
        twin = Player(
            self.character,
            self.characters,
            self.retired,
            self.side,
            self.deck.copy(),
            self.hand.copy(),
            self.trash.copy(),
        )
        twin.copy_round_from(self)
        return twin

    def copy_round_from(self, other: "Player") -> None:
        """Take over all that the constructor does not set. All of it is public."""
        self.played.extend(other.played)
        self.power = other.power
        self.speed = other.speed
        self.boost = other.boost
        self.passes = other.passes
        self.recycled = other.recycled
        self.known_bottom = other.known_bottom
        self.known_hand.extend(other.known_hand)

    def draw_one(self) -> None:
        card = self.deck.pop()
        self.hand.append(card)
        if self.known_bottom > len(self.deck):
            self.known_bottom -= 1
            self.known_hand.append(card)

    def lose_one(self) -> None:
        self.trash.append(self.deck.pop())
        if self.known_bottom > len(self.deck):
            self.known_bottom -= 1

    def put_under_deck(self, card: DkCard) -> None:
        self.deck.insert(0, card)
        self.known_bottom += 1

    def take_from_hand(self, card: DkCard) -> None:
        """Remove a card for all to see."""
        self.hand.pop(place_of(card, self.hand))
        known = place_of(card, self.known_hand)
        if known >= 0:
            self.known_hand.pop(known)


class DkPosition(Position):
    def __init__(
        self, agreed: Agreed, players: list[Player], chance: Chance, events: list[Event] | None
    ) -> None:
        super().__init__(chance, events)
        self.agreed = agreed
        self.players = players
        self.round: i64 = 0
        self.turns: i64 = 0  # finished so far
        self.turn_player: i64 = 0
        self.chain: i64 = 0  # techniques played this turn
        self.mark: i64 = NO_MARK  # of the last of them
        self.incoming: i64 = 0  # and its damage
        self.stirred = False  # a card was drawn, played or lost this round
        self.still_rounds: i64 = 0

    def copy(self) -> "DkPosition":
        players = [self.players[0].copy(), self.players[1].copy()]
        twin = self.with_players(players, self.chance.copy())
        twin.copy_shared_from(self)
        return twin

    def with_players(self, players: list[Player], chance: Chance) -> "DkPosition":
        """This point of the game with other cards, and with events off."""
        twin = DkPosition(self.agreed, players, chance, None)
        twin.to_move = self.to_move
        twin.result = self.result
        twin.round = self.round
        twin.turns = self.turns
        twin.turn_player = self.turn_player
        twin.chain = self.chain
        twin.mark = self.mark
        twin.incoming = self.incoming
        twin.stirred = self.stirred
        twin.still_rounds = self.still_rounds
        return twin
