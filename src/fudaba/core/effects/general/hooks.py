"""What general effects ask of a game, and the context in which a text is worked out."""

from typing import Any, Final, Generic, TypeVar, final

from mypy_extensions import i64

from fudaba.core.effects.clauses import EffectCard
from fudaba.core.effects.general.ongoing import NO_NOTES, Notes, Origin, Rule, Spot
from fudaba.core.effects.parts import Fact
from fudaba.core.effects.position import EffectPosition

P = TypeVar("P", bound=EffectPosition)

LARGEST: Final = 999_999  # that any amount comes to


class Hooks(Generic[P]):
    """Decks, hands and trashes are handled for every game. Zones here are the game's others."""

    def __init__(self, hand_limit: int) -> None:
        self.hand_limit: i64 = hand_limit

    @final
    def room(self, position: P, seat: i64) -> i64:
        return self.hand_limit - i64(len(position.piles(seat).hand))

    def draw(self, position: P, seat: i64, wanted: i64) -> i64:
        raise NotImplementedError

    # Reading

    def turn(self, position: P) -> i64:
        """A number for the turn under way."""
        raise NotImplementedError

    def turn_player(self, position: P) -> i64:
        raise NotImplementedError

    def spots(self, position: P, seat: i64, zone: str) -> list[Spot]:
        raise NotImplementedError

    def in_play(self, position: P) -> list[Spot]:
        """The cards whose effects can be negated."""
        raise NotImplementedError

    def area(self, word: str, origin: Origin) -> i64:
        """The index that `Cards.area` means."""
        raise NotImplementedError

    def has(self, position: P, spot: Spot, card: EffectCard, trait: str) -> bool:
        return card.has(trait)

    def feature(self, position: P, spot: Spot, card: EffectCard, name: str) -> str:
        """Any but the name, or "" if the card has none."""
        raise NotImplementedError

    def value_of(self, position: P, spot: Spot, card: EffectCard, name: str) -> i64:
        """As it stands, or -1 if the card has none. "printed-soul" is asked for too."""
        raise NotImplementedError

    def value(self, position: P, seat: i64, name: str, origin: Origin) -> i64:
        raise NotImplementedError

    def fact(self, position: P, seat: i64, fact: Fact, origin: Origin) -> bool:
        raise NotImplementedError

    def next_play(self, position: P, seat: i64, card: EffectCard | None) -> Origin:
        """Where the card would be if it were played now."""
        raise NotImplementedError

    def was_played_as(self, position: P, origin: Origin, moment: str) -> bool:
        raise NotImplementedError

    def is_fatal(self, position: P, seat: i64, damage: i64) -> bool:
        return False

    # Changing

    def has_slot(self, position: P, seat: i64) -> bool:
        return False

    def take(self, position: P, spot: Spot) -> None:
        raise NotImplementedError

    def put_in_slot(self, position: P, seat: i64, card: EffectCard) -> None:
        raise NotImplementedError

    def zone_word(self, zone: str, index: i64) -> str:
        """Its key in the game's words."""
        return zone

    def card_moved(self, position: P) -> None:
        """For a game that keeps count of that."""

    def hurt(self, position: P, seat: i64, amount: i64, dealer: Spot) -> i64:
        """Deal damage, and say how much it came to."""
        raise NotImplementedError

    def act(self, position: P, seat: i64, what: str) -> None:
        raise NotImplementedError

    # Lasting steps

    def change_at_once(self, position: P, rule: Rule) -> bool:
        """Make a plain change of it if it is one, so that it needs no rule."""
        raise NotImplementedError

    def has_abilities(self, position: P) -> bool:
        raise NotImplementedError

    def abilities(self, position: P) -> list[Rule]:
        """What is in force just because its card is where it is, the turn player's first."""
        raise NotImplementedError

    def settle(self, position: P) -> None:
        """Work the active rules into the players' changes, so that values are quick to read."""
        raise NotImplementedError


@final
class Context:
    """`shows` is set while an effect happens: hidden cards that it rests on are then shown.

    `held` is set while the card is judged before it is played.
    """

    def __init__(
        self, game: Hooks[Any], position: EffectPosition, you: i64, origin: Origin
    ) -> None:
        self.game = game
        self.position = position
        self.you = you
        self.origin = origin
        self.notes: Notes = NO_NOTES
        self.shows = False
        self.held = False

    def seats(self, who: str) -> list[int]:
        if who == "both":
            return [self.you, 1 - self.you]
        return [self.you if who == "you" else 1 - self.you]

    def card(self, spot: Spot) -> EffectCard:
        card = spot.card
        if card is not None:
            return card
        deck: list[EffectCard] = self.position.piles(spot.seat).deck
        return deck[spot.index]


def is_meant(who: str, you: i64, seat: i64) -> bool:
    return who == "both" or (seat == you) == (who == "you")


def running_context(game: Hooks[Any], position: EffectPosition, *, shows: bool) -> Context:
    """Of the effect that is half done."""
    origin = position.ongoing.origin
    assert origin is not None
    context = Context(game, position, position.actor, origin)
    context.notes, context.shows = position.ongoing.notes, shows
    return context


def before_playing(
    game: Hooks[Any], position: EffectPosition, seat: i64, card: EffectCard | None
) -> Context:
    context = Context(game, position, seat, game.next_play(position, seat, card))
    context.held = True
    return context


def context_of(game: Hooks[Any], position: EffectPosition, rule: Rule) -> Context:
    context = Context(game, position, rule.you, rule.origin)
    context.notes = rule.notes
    return context
