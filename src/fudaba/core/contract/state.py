"""A game in progress, as scripts and tables hold it."""

from typing import Final

from fudaba.core.cards.card import Deck
from fudaba.core.contract import boards
from fudaba.core.contract.chance import Seed, TableChance, seed_bytes
from fudaba.core.contract.events import NOBODY, SPECTATOR
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import IllegalMove, Move, Refusal, Result
from fudaba.core.contract.position import Position
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.view import View
from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError

GAME_OVER: Final = Refusal("", tr("The game is over"))


class State:
    """A game in progress, hidden cards included. Hand a bot `view(seat)`, never this."""

    def __init__(self, referee: AnyReferee, position: Position) -> None:
        self._referee = referee
        self._position = position
        self._legal: list[Move] | None = None  # never changed in place, so copies share it
        # Until somebody looks, a game keeps no events: only its start, and the moves since.
        self._start: Position | None = None
        self._moves: list[Move] | None = None

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, or None once the game is over."""
        seat = self._position.to_move
        return None if seat == NOBODY else seat

    @property
    def result(self) -> Result | None:
        return self._position.result

    def options(self) -> list[Move]:
        """The legal moves of the seat to move."""
        return self._options().copy()

    def play(self, move: Move | str) -> None:
        """Make a move, given as one of `options()` or as its text. Raises IllegalMove."""
        for option in self._options():
            if option is move:
                break
        else:
            option = self._judge(str(move))
        self._legal = None
        self._referee.apply(self._position, option)
        if self._moves is not None:
            self._moves.append(option)

    def view(self, seat: int | None) -> View:
        """What a seat may know. With None, what a spectator may."""
        if seat is not None and seat not in (0, 1):
            raise ValueError(f"a seat is 0, 1 or None, not {seat}")
        viewer = SPECTATOR if seat is None else seat
        options = self._options() if viewer == self._position.to_move else []
        view: View = self._referee.view(position_of(self), viewer, options)
        view._title = self._referee.title
        return view

    def copy(self) -> "State":
        """An independent game, with the same cards to come."""
        twin = State(self._referee, self._position.copy())
        twin._legal = self._legal
        if self._moves is not None:
            twin._start = self._start
            twin._moves = self._moves.copy()
        return twin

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
        return State, (self._referee, position_of(self))

    def _options(self) -> list[Move]:
        legal = self._legal
        if legal is None:
            over = self._position.result is not None
            legal = [] if over else self._referee.options(self._position)
            self._legal = legal
        return legal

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


def position_of(state: State) -> Position:
    """For the layers above, which need more than the public names give. It has all the events."""
    start, moves = state._start, state._moves
    if start is not None and moves is not None:
        position = start.copy()
        for move in moves:
            state._referee.apply(position, move)
        state._position = position
        state._start = None
        state._moves = None
    return state._position


def deal(referee: AnyReferee, decks: list[Deck], seed: Seed) -> State:
    """Start a game between decks that are already known to be legal."""
    start: Position = referee.deal(decks, TableChance(seed_bytes(seed)))
    state = State(referee, start.copy())
    state._position.events = None
    state._start = start
    state._moves = []
    return state


def arrange(referee: AnyReferee, layouts: list[Layout], seed: Seed) -> State:
    return State(referee, referee.arrange(layouts, TableChance(seed_bytes(seed))))


def require_legal(referee: AnyReferee, decks: list[Deck]) -> None:
    problems = [
        problem.within(deck.name.en) for deck in decks for problem in referee.deck_problems(deck)
    ]
    if problems:
        raise InputError(problems)
