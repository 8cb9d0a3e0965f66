"""What a game lets its players change by hand, for cards whose text it cannot run."""

from typing import Any, Generic, NamedTuple, TypeVar

from fudaba.core.effects.clauses import DURATIONS
from fudaba.core.effects.interpreter import Interpreter
from fudaba.core.effects.position import EffectPosition

P = TypeVar("P", bound=EffectPosition)


class Number(NamedTuple):
    """It may change by `low` to `high`, and for one of `durations` if there are any."""

    key: str
    low: int
    high: int
    durations: tuple[str, ...] = ()
    step: int = 1  # the usual size of a change


class Adjuster(Generic[P]):
    """Decks and hands are handled for every game. This adds the face-up zones and the numbers.

    Each key has its words in `Game.words`. Answers must rest on public facts alone, and play must
    be able to go on after whatever they allow. Nothing is asked while an effect is half done.
    """

    def __init__(self, effects: Interpreter[P], durations: list[int]) -> None:
        self.effects = effects
        self.durations = tuple(DURATIONS[kind] for kind in durations)

    def zones(self, position: P, seat: int) -> dict[str, list[Any]]:
        """The cards in each face-up zone."""
        raise NotImplementedError

    def accepts(self, position: P, seat: int, source: str, target: str) -> bool:
        """Whether a card from `source` may go to the face-up zone `target`."""
        raise NotImplementedError

    def take(self, position: P, seat: int, zone: str, at: int) -> None:
        self.zones(position, seat)[zone].pop(at)

    def put(self, position: P, seat: int, zone: str, card: Any) -> None:
        self.zones(position, seat)[zone].append(card)

    def cards_moved(self, position: P) -> None:
        """For a game that keeps count of that."""

    def numbers(self, position: P, seat: int) -> list[Number]:
        raise NotImplementedError

    def duration(self, position: P, lasts: str) -> str:
        """The key of the words that say, at this point of the game, how long that is."""
        return lasts

    def change(self, position: P, seat: int, key: str, amount: int, lasts: str) -> None:
        """Make the change and tell of it. It may end the game."""
        raise NotImplementedError
