"""A game in progress, as scripts and tables hold it."""

import operator
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, cast

from fudaba.core.cards.card import Deck
from fudaba.core.contract import boards
from fudaba.core.contract.chance import Seed, TableChance, quick_chance, seed_bytes
from fudaba.core.contract.events import NOBODY, SPECTATOR
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import IllegalMove, Move, Refusal, Result
from fudaba.core.contract.offers import Offers
from fudaba.core.contract.position import Position
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.view import View
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, bad_input

if TYPE_CHECKING:
    from _typeshed import StrPath

GAME_OVER: Final = Refusal("", tr("The game is over"))


class State:
    """A game in progress, hidden cards included. Hand a bot `view(seat)`, never this."""

    def __init__(
        self,
        referee: AnyReferee,
        position: Position,
        moves: list[Move] | None = None,
        origin: Any = None,
    ) -> None:
        self._referee = referee
        self._position = position
        self._offers: Offers | None = None
        self._offered = False  # they are this decision's
        self._moves: list[Move] = [] if moves is None else moves
        # Until somebody looks, a game keeps no events: only its start, and the moves since.
        self._start: Position | None = None
        self._origin = origin  # the library's note of how the game began, which can save it

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, or None once the game is over."""
        seat = self._position.to_move
        return None if seat == NOBODY else seat

    @property
    def result(self) -> Result | None:
        return self._position.result

    @property
    def history(self) -> list[Move]:
        """The moves so far, in order."""
        return self._moves.copy()

    def options(self) -> list[Move]:
        """The legal moves of the seat to move."""
        return self._options().listed()

    def play(self, move: Move | str) -> None:
        """Make a move, given as one of `options()` or as its text. Raises IllegalMove."""
        option = cast("Move", move) if self._options().has(move) else self._judge(str(move))
        self._offered = False
        self._referee.apply(self._position, option)
        self._moves.append(option)

    def view(self, seat: SupportsIndex | None) -> View:
        """What a seat may know. With None, what a spectator may."""
        viewer = SPECTATOR if seat is None else seat_number(seat)
        options = self.options() if viewer == self._position.to_move else []
        view: View = self._referee.view(position_of(self), viewer, options)
        view._referee = self._referee
        return view

    def copy(self) -> "State":
        """An independent game, with the same cards to come."""
        twin = State(self._referee, self._position.copy(), self._moves.copy(), self._origin)
        twin._start = self._start
        return twin

    def save(self, path: "StrPath") -> None:
        """Write a saved game, which holds the seed and both hands. Raises InputError."""
        origin_of(self).save(self._moves, path)

    def __str__(self) -> str:
        seats = [self.view(0), self.view(1)]
        return boards.state_text(self.view(None), seats, self._referee.report(self._position))

    def _repr_html_(self) -> str:
        return boards.as_html(str(self))

    def __copy__(self) -> "State":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return State, (self._referee, position_of(self), self._moves, self._origin)

    def _options(self) -> Offers:
        offers = self._offers
        if offers is None:
            offers = self._offers = Offers()
        if not self._offered:
            offers.clear()
            if self._position.result is None:
                self._referee.offer_options(self._position, offers)
            self._offered = True
        return offers

    def _judge(self, text: str) -> Move:
        if self._position.result is not None:
            raise IllegalMove(GAME_OVER)
        try:
            move = self._referee.read_move(text)
        except InputError as error:
            raise IllegalMove(Refusal("", error.problems[0].text)) from None
        refusal = self._referee.refusal(self._position, move)
        if refusal is not None:
            raise IllegalMove(refusal)
        return move


def seat_number(seat: SupportsIndex) -> int:
    number = seat if isinstance(seat, int) else operator.index(seat)
    if number not in (0, 1):
        raise ValueError(f"a seat is 0, 1 or None, not {seat}")
    return number


def origin_of(state: State) -> Any:
    """Raises InputError."""
    if state._origin is None:
        raise bad_input("A sampled game has no start, so it cannot be saved or reviewed")
    return state._origin


def position_of(state: State) -> Position:
    """For the layers above, which need more than the public names give. It has all the events."""
    start = state._start
    if start is not None:
        position = start.copy()
        for move in state._moves:
            state._referee.apply(position, move)
        state._position = position
        state._start = None
    return state._position


def deal(referee: AnyReferee, decks: list[Deck], seed: Seed, origin: Any = None) -> State:
    """Start a game between decks that are already known to be legal."""
    start: Position = referee.deal(decks, TableChance(seed_bytes(seed)))
    state = State(referee, start.copy(), None, origin)
    state._position.events = None
    state._start = start
    return state


def arrange(referee: AnyReferee, layouts: list[Layout], seed: Seed) -> State:
    return State(referee, referee.arrange(layouts, TableChance(seed_bytes(seed))))


def imagine(referee: AnyReferee, view: View, seed: Seed) -> State:
    """A game that fits the view. Of its past it has only what the viewer was told."""
    position = referee.sampler(view).deal(quick_chance(seed))
    position.events = view.told.copy()
    return State(referee, position)


def require_legal(referee: AnyReferee, decks: list[Deck]) -> None:
    problems = [
        problem.within(deck.name.en) for deck in decks for problem in referee.deck_problems(deck)
    ]
    if problems:
        raise InputError(problems)
