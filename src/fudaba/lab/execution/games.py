"""One game of a run: who plays it on which deal, and how it went."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fudaba.bots import SIMPLE
from fudaba.core.cards.card import Deck
from fudaba.core.cards.columns import Row
from fudaba.core.contract.chance import derive
from fudaba.core.contract.events import Event
from fudaba.core.contract.game import Game
from fudaba.core.contract.moves import Move
from fudaba.core.contract.options import Setting, Settings
from fudaba.core.contract.state import deal, position_of
from fudaba.core.text.folding import fold
from fudaba.lab.studies.estimates import WIN
from fudaba.library.own_bots import BotError, BotMaker, OwnBot, Player, make_player
from fudaba.play.record import Record, Setup

Ruling = tuple[str, Setting] | None  # one rule option, changed from the run's own


class Side(NamedTuple):
    deck: Deck
    bot: str


class Matchup(NamedTuple):
    """The first side has seat 0 unless `swapped`. Shuffles go by seat."""

    sides: tuple[Side, Side]
    seed: bytes
    swapped: bool
    ruling: Ruling = None

    def seated(self) -> list[Side]:
        return list(self.sides[::-1] if self.swapped else self.sides)


def pair(one: Side, other: Side, seed: bytes, ruling: Ruling = None) -> list[Matchup]:
    """Two games on one deal, so that each side gets the other's luck."""
    return [Matchup((one, other), seed, swapped, ruling) for swapped in (False, True)]


class Outcome(NamedTuple):
    """Told from the first side: its `points`, its `seat`, and whether it moved first."""

    number: int
    points: int
    reason: str
    seat: int
    began: bool
    moves: list[tuple[int, Move]]
    events: list[Event]

    @property
    def first_players_points(self) -> int:
        return self.points if self.began else WIN - self.points


def points_in(outcomes: Sequence[Outcome]) -> int:
    return sum(outcome.points for outcome in outcomes)


def is_instant(bot: str) -> bool:
    return fold(bot) in SIMPLE


class BotFailedError(Exception):
    def __init__(self, number: int, error: BotError, record: Record) -> None:
        super().__init__(number, error, record)
        self.number = number
        self.error = error
        self.record = record  # up to the decision at which it failed


class Simulator:
    """Plays matchups with one card set, making a referee for each ruling as it is needed.

    `given` has the bots that a script handed over, by the names that stand for them.
    """

    def __init__(
        self,
        game: Game,
        rows: list[Row],
        settings: Settings,
        given: Mapping[str, BotMaker] | None = None,
    ) -> None:
        self._given = given or {}
        self._game = game
        self._rows = rows
        self._settings = settings
        self._setups: dict[Ruling, Setup] = {}

    def setup(self, ruling: Ruling = None) -> Setup:
        if ruling not in self._setups:
            settings = self._settings | dict([ruling] if ruling else [])
            self._setups[ruling] = Setup(self._game, self._game.referee(self._rows, settings))
        return self._setups[ruling]

    def play(self, matchup: Matchup, number: int) -> Outcome:
        """Raises BotFailedError."""
        setup, sides = self.setup(matchup.ruling), matchup.seated()
        state = deal(setup.referee, [side.deck for side in sides], matchup.seed)
        instant, opener = [is_instant(side.bot) for side in sides], state.to_move
        moves: list[tuple[int, Move]] = []
        try:
            players = [
                self._player(side.bot, setup, derive(matchup.seed, f"bot {seat} {matchup.swapped}"))
                for seat, side in enumerate(sides)
            ]
            while (seat := state.to_move) is not None:
                # A view costs more than these bots' whole thought, and a forced move needs none.
                if instant[seat] and len(options := state.options()) == 1:
                    move = options[0]
                else:
                    move = players[seat].choose(state.view(seat))
                state.play(move)
                moves.append((seat, move))
        except BotError as error:
            raise BotFailedError(number, error, self.record(matchup, moves)) from None
        result, own = state.result, int(matchup.swapped)
        assert result is not None
        points = WIN // 2 if result.winner is None else WIN * (result.winner == own)
        events = position_of(state).events or []
        return Outcome(number, points, result.reason, own, opener == own, moves, events)

    def _player(self, bot: str, setup: Setup, seed: bytes) -> Player:
        if bot in self._given:
            return OwnBot(bot, self._given[bot], setup, seed)
        return make_player(bot, setup, seed)

    def record(self, matchup: Matchup, moves: list[tuple[int, Move]]) -> Record:
        decks = [side.deck for side in matchup.seated()]
        record = Record(self.setup(matchup.ruling), matchup.seed, decks)
        for _, move in moves:
            record.play(move)
        return record
