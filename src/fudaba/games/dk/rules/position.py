"""Where every card is."""

from typing import Final, final

from mypy_extensions import i64

from fudaba.core.cards.card import unordered
from fudaba.core.contract.chance import Chance
from fudaba.core.contract.events import Event
from fudaba.core.contract.pickling import made_and_filled
from fudaba.core.effects.changes import Change
from fudaba.core.effects.clauses import NEXT_ROUND
from fudaba.core.effects.piles import NO_CARDS, Piles
from fudaba.core.effects.position import EffectPosition
from fudaba.games.dk.cards.card import NO_MARK, DkCard
from fudaba.games.dk.rules.options import Agreed

NO_MOVE: Final = -1


@final
class Player(Piles):
    """One player's cards.

    `team` is the character trash, which has `retired` cards, then the character in play, and then
    the character pile. A list that is replaced, never changed in place, is shared between copies.
    """

    deck: list[DkCard]
    hand: list[DkCard]
    trash: list[DkCard]
    removed: list[DkCard]

    def __init__(
        self,
        team: list[DkCard],
        retired: i64,
        side: list[DkCard],
        deck: list[DkCard],
        hand: list[DkCard],
        trash: list[DkCard],
    ) -> None:
        super().__init__(deck, hand, trash)
        self.team = team  # shared
        self.retired = retired
        self.character = team[retired]
        self.side = side  # shared
        self.played: list[DkCard] = NO_CARDS  # shared

        self.recycled = False  # the character pile has been refilled

        # For this round.
        self.boost: i64 = 0  # added to the next technique's damage
        self.passes: i64 = 0
        self.turned: i64 = 0  # what effects add to the passes, in turning the character

        # For speed: what the lasting changes add up to, as of the last that was summed.
        self._summed: Change | None = None
        self._more_power: i64 = 0
        self._more_speed: i64 = 0
        self._more_damage: i64 = 0
        # And the side deck as a view last showed it.
        self._viewed_side: list[DkCard] = NO_CARDS
        self._unordered_side: list[DkCard] = NO_CARDS

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, self.team, 0, [], [], [], [])

    @property
    def characters(self) -> list[DkCard]:
        """The character pile. The next is its first."""
        return self.team[self.retired + 1 :]

    @property
    def character_trash(self) -> list[DkCard]:
        return self.team[: self.retired]

    def power(self) -> i64:
        if self._summed is not self.last_change:
            self._sum_changes()
        return max(self.character.power + self._more_power, i64(0))

    def speed(self) -> i64:
        if self._summed is not self.last_change:
            self._sum_changes()
        return max(self.character.speed + self._more_speed, i64(0))

    def is_upside_down(self) -> bool:
        return self.passes + self.turned > 0

    def damage_with(self, technique: DkCard) -> i64:
        """Before the technique's own effects."""
        if self._summed is not self.last_change:
            self._sum_changes()
        return technique.damage + self.boost + self._more_damage

    def _sum_changes(self) -> None:
        power, speed, damage, change = i64(0), i64(0), i64(0), self.last_change
        while change is not None:
            if change is self._summed:
                power += self._more_power
                speed += self._more_speed
                damage += self._more_damage
                break
            if change.lasts != NEXT_ROUND:
                if change.stat == "power":
                    power += change.amount
                elif change.stat == "speed":
                    speed += change.amount
                elif change.stat == "technique-damage":
                    damage += change.amount
            change = change.earlier
        self._summed = self.last_change
        self._more_power = power
        self._more_speed = speed
        self._more_damage = damage

    def face_up(self) -> list[DkCard]:
        return self.trash + self.played

    def unordered_side(self) -> list[DkCard]:
        if self._viewed_side is not self.side:
            self._viewed_side, self._unordered_side = self.side, unordered(self.side)
        return self._unordered_side

    def copy(self) -> "Player":
        return self._twin(self.team, self.side, self.deck.copy(), self.hand.copy())

    def without_secrets(self, hand: list[DkCard]) -> "Player":
        return self._twin(self.team[: self.retired + 1], NO_CARDS, [], hand)

    def with_cards(
        self, characters: list[DkCard], side: list[DkCard], deck: list[DkCard], hand: list[DkCard]
    ) -> "Player":
        """All that is public of this player, with the given hidden cards."""
        return self._twin(self.team[: self.retired + 1] + characters, side, deck, hand)

    def _twin(
        self, team: list[DkCard], side: list[DkCard], deck: list[DkCard], hand: list[DkCard]
    ) -> "Player":
        twin = Player(team, self.retired, side, deck, hand, self.trash.copy())
        twin.copy_public_from(self)
        twin.played = self.played
        twin.recycled = self.recycled
        twin.boost = self.boost
        twin.passes = self.passes
        twin.turned = self.turned
        return twin


def before_the_game(characters: list[DkCard], side: list[DkCard], deck: list[DkCard]) -> Player:
    """The first round will put the first character into play."""
    return Player(characters, 0, side, deck, [], [])


@final
class DkPosition(EffectPosition):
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
        self.resolving: i64 = NO_MOVE  # the kind of move whose effects are running
        self.strength: i64 = 0  # the damage so far of the technique that it plays
        self.card_moved = False  # a card was drawn, played or lost this round
        self.still_rounds: i64 = 0  # finished rounds in a row in which none was

    def facing_technique(self) -> bool:
        """Whether the player to move must answer one, rather than take a turn."""
        return self.chain > 0

    def __reduce__(self) -> tuple[object, ...]:
        return made_and_filled(self, self.agreed, [], Chance(), None)

    def piles(self, seat: i64) -> Player:
        return self.players[seat]

    def copy(self) -> "DkPosition":
        players = [self.players[0].copy(), self.players[1].copy()]
        twin = self.with_players(players, self.chance.copy())
        twin.copy_events_from(self)
        return twin

    def with_players(self, players: list[Player], chance: Chance) -> "DkPosition":
        """This point of the game with other cards, and with events off."""
        twin = DkPosition(self.agreed, players, chance, None)
        twin.copy_decision_from(self)
        twin.round = self.round
        twin.turns = self.turns
        twin.turn_player = self.turn_player
        twin.chain = self.chain
        twin.mark = self.mark
        twin.incoming = self.incoming
        twin.resolving = self.resolving
        twin.strength = self.strength
        twin.card_moved = self.card_moved
        twin.still_rounds = self.still_rounds
        return twin
