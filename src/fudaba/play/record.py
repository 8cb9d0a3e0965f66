"""A game as its inputs: the same inputs always give the same game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fudaba.core.cards.card import Deck
from fudaba.core.contract.chance import seed_or_secret
from fudaba.core.contract.events import NOBODY, Event
from fudaba.core.contract.game import AnyReferee, Game
from fudaba.core.contract.moves import IllegalMove, Move
from fudaba.core.contract.narrate import CONCEDED, shows_a_card
from fudaba.core.contract.referee import Layout
from fudaba.core.contract.state import GAME_OVER, State, arrange, deal, position_of, require_legal
from fudaba.core.effects.position import EffectPosition
from fudaba.core.text.messages import tr
from fudaba.play.adjusting import adjust
from fudaba.play.entries import ADJUST, CONCEDE, MOVE, TAKE_BACK, Entry, kind_of, refuse

MOST_OF_A_KIND = 500  # take-backs in one game, and adjustments
_MARK_EVERY = 32

_NOTHING_TO_TAKE_BACK = tr("You have no move to take back")
_TOO_MANY = {
    TAKE_BACK: tr(
        "A game allows at most {most_of_a_kind} take-backs", most_of_a_kind=MOST_OF_A_KIND
    ),
    ADJUST: tr("A game allows at most {most_of_a_kind} adjustments", most_of_a_kind=MOST_OF_A_KIND),
}


def secret_seed() -> bytes:
    return seed_or_secret(None)


@dataclass(frozen=True)
class Setup:
    """A title with its card set and rule options chosen."""

    game: Game
    referee: AnyReferee


class Undo(NamedTuple):
    """What a take-back undoes: so many moves and adjustments, and whether they showed a card."""

    undone: int
    showed: bool


class _Standing(NamedTuple):
    """An entry that no take-back has undone."""

    place: int  # in `entries`
    decider: int  # NOBODY for a take-back, which stays in the log but changes nothing more
    showed: bool = False


@dataclass
class Record:
    """It starts from two decks, or else from a scenario's layouts. Raises InputError.

    Any entry but a move puts a new object in `state`. A take-back also shortens its events.
    """

    setup: Setup
    seed: bytes
    decks: list[Deck] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)
    entries: list[Entry] = field(init=False, default_factory=list)
    state: State = field(init=False)

    def __post_init__(self) -> None:
        if self.decks:
            require_legal(self.setup.referee, self.decks)
        self._begin()

    @property
    def moves(self) -> list[str]:
        """The moves that have not been taken back."""
        standing = (self.entries[it.place] for it in self._line)
        return [entry[MOVE] for entry in standing if MOVE in entry]

    @property
    def take_backs(self) -> int:
        return self._counts[TAKE_BACK]

    def play(self, move: Move | str) -> None:
        """Raises IllegalMove, and then records nothing."""
        option, seat = self._option(move), position_of(self.state).to_move
        self.state.play(option)
        self._line.append(_Standing(len(self.entries), seat))
        self.entries.append({MOVE: option.text})
        self.deciders.append(seat)

    def check(self, entry: Entry) -> Entry:
        """The entry as `apply` would record it, with nothing changed. Raises IllegalMove."""
        kind = kind_of(entry)
        if kind == MOVE:
            return {MOVE: self._option(entry[MOVE]).text}
        if self.state.result is not None:
            raise IllegalMove(GAME_OVER)
        if self._counts.get(kind, 0) >= MOST_OF_A_KIND:
            raise refuse(_TOO_MANY[kind])
        if kind == TAKE_BACK:
            self._last_decision(entry[kind])
        elif kind == ADJUST:
            return adjust.checked(self.setup.game, self.state, entry)
        return dict(entry)

    def apply(self, entry: Entry) -> None:
        """Raises IllegalMove, and then records nothing."""
        kind = kind_of(entry)
        if kind == MOVE:
            self.play(entry[MOVE])
            return
        entry, place = self.check(entry), len(self.entries)
        seat = entry["seat" if kind == ADJUST else kind]
        if kind == TAKE_BACK:
            depth = self._last_decision(seat)
            self.state, undo = self._undo(depth)
            added = [it for it in self._line[depth:] if it.decider == NOBODY]
            added.append(_Standing(place, NOBODY, undo.showed))
            del self._line[depth:], self._marks[depth // _MARK_EVERY + 1 :]
        else:
            added = [_Standing(place, seat)]
        self.entries.append(entry)
        self.deciders.append(seat)
        self._counts[kind] += 1
        for standing in added:
            self.state = self._redo(self.state, standing)
        self._line += added

    def undo_for(self, seat: int) -> Undo:
        """What that seat's take-back would undo. Raises IllegalMove if it cannot have one."""
        self.check({TAKE_BACK: seat})
        return self._undo(self._last_decision(seat))[1]

    def undone_by(self, seat: int) -> list[tuple[int, str]]:
        """The seat and the kind of each entry that this seat's take-back would undo."""
        line = [it for it in self._line[self._last_decision(seat) :] if it.decider != NOBODY]
        return [(it.decider, kind_of(self.entries[it.place])) for it in line]

    def events_undone_by(self, seat: int) -> list[Event]:
        """Everybody's, secrets included. An earlier take-back's line stays in the log."""
        kept = len(events_of(self._undo(self._last_decision(seat))[0]))
        return [it for it in events_of(self.state)[kept:] if not it.kind.startswith("take-back")]

    def can_take_back(self, seat: int) -> bool:
        open_ = self.state.result is None and self.take_backs < MOST_OF_A_KIND
        return open_ and any(it.decider == seat for it in reversed(self._line))

    def after(self, count: int) -> "Record":
        """Another record of this game, with only its first entries."""
        twin = Record(self.setup, self.seed, self.decks, self.layouts)
        for entry in self.entries[:count]:
            twin.apply(entry)
        return twin

    def decisions(self) -> Iterator[tuple[int, State, str]]:
        """Each move not taken back: its place in `entries`, a state before it, and its text."""
        state = self._opening()
        for standing in self._line:
            if MOVE in (entry := self.entries[standing.place]):
                yield standing.place, state.copy(), entry[MOVE]
            state = self._redo(state, standing)

    def _begin(self) -> None:
        self.entries = []
        self.deciders: list[int] = []  # the seat that made each entry
        self.state = self._opening()
        self._line: list[_Standing] = []
        self._marks: list[State] = []  # along the line, so that a take-back replays only a little
        self._counts = dict.fromkeys([ADJUST, TAKE_BACK, CONCEDE], 0)

    def _opening(self) -> State:
        if self.decks:
            return deal(self.setup.referee, self.decks, self.seed)
        return arrange(self.setup.referee, self.layouts, self.seed)

    def _option(self, move: Move | str) -> Move:
        text = move if isinstance(move, str) else str(move)
        for option in self.state.options():
            if option.text == text:
                return option
        self.state.copy().play(text)  # it says why, unless the move is only spelt another way
        return self.setup.referee.read_move(text)

    def _last_decision(self, seat: int) -> int:
        for depth in reversed(range(len(self._line))):
            if self._line[depth].decider == seat:
                return depth
        raise refuse(_NOTHING_TO_TAKE_BACK)

    def _undo(self, depth: int) -> tuple[State, Undo]:
        """The state after so much of the line, and what going back to it undoes."""
        marks = self._marks
        if not marks:
            marks.append(self._opening())
        nearest = min(depth // _MARK_EVERY, len(marks) - 1)
        state = marks[nearest].copy()
        for done in range(nearest * _MARK_EVERY, depth):
            state = self._redo(state, self._line[done])
            if done + 1 == len(marks) * _MARK_EVERY:
                marks.append(state.copy())
        lost = events_of(self.state)[len(events_of(state)) :]
        undone = sum(it.decider != NOBODY for it in self._line[depth:])
        return state, Undo(undone, any(shows_a_card(self.setup.game, event) for event in lost))

    def _redo(self, state: State, standing: _Standing) -> State:
        entry, position = self.entries[standing.place], position_of(state)
        if MOVE in entry:
            state.play(entry[MOVE])
            return state
        if TAKE_BACK in entry:
            position.tell("take-back-shown" if standing.showed else "take-back", entry[TAKE_BACK])
        elif ADJUST in entry:
            adjust.make(self.setup.game, state, entry)
        else:
            if isinstance(position, EffectPosition):
                position.todo.clear()
            position.end(1 - entry[CONCEDE], CONCEDED)
        return State(self.setup.referee, position)  # the old one remembers the old options


def events_of(state: State) -> list[Event]:
    """Everybody's, secrets included."""
    return position_of(state).events or []
