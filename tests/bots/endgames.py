"""The last few moves of real games, with every card face up, settled by trying every line."""

import itertools

from fudaba.core.contract.chance import Chance, quick_chance
from fudaba.core.contract.state import State, position_of
from fudaba.games import find_game
from tests.games.support import setup_of, starters, walk

MOST_POSITIONS = 2500
RULES = {"open_lists": True, "wins_needed": 1}  # so that every last battle decides the game


class UnsettledError(Exception):
    """The game goes on too long, or luck has a part in it."""


class Solver:
    def __init__(self, referee):
        self.referee = referee
        self.tried = 0

    def after(self, position, move, low=-1, high=1):
        """1 if seat 0 wins with best play, -1 if it loses, 0 for a draw. Alpha-beta."""
        self.tried += 1
        if self.tried > MOST_POSITIONS:
            raise UnsettledError
        position = position.copy()
        luck, position.chance = position.chance, Chance()  # which refuses to roll
        try:
            self.referee.apply(position, move)
        except NotImplementedError:
            raise UnsettledError from None
        position.chance = luck
        if position.result is not None:
            return {0: 1, 1: -1, None: 0}[position.result.winner]
        for reply in self.referee.options(position):
            value = self.after(position, reply, low, high)
            if position.to_move == 0:
                low = max(low, value)
            else:
                high = min(high, value)
            if low >= high:
                break
        return low if position.to_move == 0 else high


def face_up(state):
    position = position_of(state).copy()
    position.events = None
    for player in position.players:
        player.reveal_hand()
        player.reveal_top(len(player.deck))
        if hasattr(player, "recycled"):  # after which the order of characters is known
            player.recycled = True
    return position


def endgames(name):
    """Yield a referee, a view and its best moves, wherever some other move is worse."""
    offered = {option.name for option in find_game(name).options}
    setup = setup_of(name, {rule: value for rule, value in RULES.items() if rule in offered})
    referee = setup.referee
    pairings = itertools.cycle(itertools.product(starters(setup), repeat=2))
    for seed, decks in enumerate(pairings):
        *positions, _ = [face_up(record.state) for record in walk(setup, list(decks), seed)]
        for position in reversed(positions):
            solver, sign = Solver(referee), 1 if position.to_move == 0 else -1
            try:
                values = {it: sign * solver.after(position, it) for it in referee.options(position)}
            except UnsettledError:
                break
            best = [move for move in values if values[move] == max(values.values())]
            if len(best) < len(values):
                view = State(referee, position).view(position.to_move)
                imagined = referee.sampler(view).deal(quick_chance(seed))
                for real, seen in zip(position.players, imagined.players, strict=True):
                    assert (real.deck, len(real.hand)) == (seen.deck, len(seen.hand))
                yield referee, view, best
