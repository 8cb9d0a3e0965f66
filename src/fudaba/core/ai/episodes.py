"""An agent's games against an opponent, for a vector environment to step many at a time."""

from typing import Any

from mypy_extensions import i64, mypyc_attr

from fudaba.core.ai.features import Actions, Features
from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Result
from fudaba.core.contract.state import deal
from fudaba.core.contract.view import View


def forfeit(seat: int) -> Result:
    """Checkers and unmasked policies ignore the mask, so an illegal action needs an outcome."""
    return Result(1 - seat, "illegal-action")


def encode_view(encode: Any, view: View, out: Features) -> None:
    """`encode` is the game's."""
    seat = view.seat or 0
    out.flag("to_move", view.to_move == seat)
    encode(view, seat, out)


@mypyc_attr(serializable=True)
class Episodes:
    """One game after another, in which the agent has the first deck.

    An `opponent` of None plays at random, which needs no view and so no log of events.
    """

    def __init__(self, referee: AnyReferee, decks: list[Deck], seed: bytes, opponent: Any) -> None:
        self._referee = referee
        self._seatings = [decks, decks[::-1]]
        self._seed = seed
        self._opponent = opponent
        self._chance = quick_chance(seed)
        self._games = 0
        self._begin()

    def _begin(self) -> None:
        self._games += 1
        self.seat: i64 = self._chance.below(2)
        seed = self._seed + f"/{self._games}".encode()
        self.state = deal(self._referee, self._seatings[self.seat], seed)
        self.over = False  # and the agent has been told
        self._let_opponent_play()

    def step(self, actions: Actions, number: int) -> Result | None:
        """The result, if this ends the game. The step after that only begins the next one."""
        if self.over:
            self._begin()
            return None
        move = actions.find(self.state.options(), number)
        if move is not None:
            self.state.play(move)
            self._let_opponent_play()
        result = self.state.result
        if result is None and move is None:
            result = forfeit(self.seat)
        self.over = result is not None
        return result

    def _let_opponent_play(self) -> None:
        state, other = self.state, 1 - self.seat
        while state._position.to_move == other:
            if self._opponent is None:
                offers = state._options()
                state.play(offers.at(self._chance.below(offers.count)))
            else:
                state.play(self._opponent.choose(state.view(other)))


def check_actions(batch: list[Episodes], actions: Actions, numbers: list[int]) -> None:
    """Raises ValueError. A finished game ignores its action."""
    for place, episodes in enumerate(batch):
        if not episodes.over:
            actions.check(numbers[place])


def step_all(batch: list[Episodes], actions: Actions, numbers: list[int]) -> dict[int, Result]:
    """The results of the games that ended, by their place."""
    ended: dict[int, Result] = {}
    for place, episodes in enumerate(batch):
        result = episodes.step(actions, numbers[place])
        if result is not None:
            ended[place] = result
    return ended


def observe_all(batch: list[Episodes], encode: Any, out: Features, size: int) -> None:
    """A row of `size` floats for each game."""
    for place, episodes in enumerate(batch):
        out.begin(place * size)
        view = episodes._referee.view_to_encode(episodes.state._position, episodes.seat)
        encode_view(encode, view, out)


def mask_all(batch: list[Episodes], actions: Actions, size: int) -> bytearray:
    """A game with no move to make offers action 0, so that every row can be sampled."""
    masks = bytearray(len(batch) * size)
    for place, episodes in enumerate(batch):
        if episodes.over or episodes.state.result is not None:
            masks[place * size] = 1
        else:
            actions.mark(episodes.state.options(), masks, place * size)
    return masks
