"""Positions with so few hidden cards that the naive prover can try every order of them."""

import random

from fudaba.core.contract.referee import Layout
from fudaba.core.contract.state import State, arrange, position_of
from fudaba.formats.game_data.puzzles import puzzle_setup

OPEN_LISTS = {"open_lists": True}
JAGUAR, PANGOLIN, MANDRILL, TAPIR = "7", "3", "5", "13"  # speeds 5, 2, 3 and 3


def dk_position(*players, characters=([JAGUAR, MANDRILL], [PANGOLIN, TAPIR])):
    """Seat 0 is to move. A player is a hand, a deck with its top last, and perhaps a trash."""
    setup = puzzle_setup("dk", OPEN_LISTS)
    empty = {zone: [] for zone in setup.game.zones}
    layouts = [Layout(empty | {"characters": it}, {}) for it in characters]
    position = position_of(arrange(setup.referee, layouts, 0))
    for player, zones in zip(position.players, players, strict=True):
        piles = [setup.referee.pile([*map(str, zone)]) for zone in (*zones, [])]
        player.hand, player.deck, player.trash = piles[:3]
    return setup, State(setup.referee, position)


def _random_dk(luck):
    def cards(fewest, most):
        supports = range(58, 73)  # most of the chance is in these
        return luck.choices([*range(17, 73), *supports], k=luck.randint(fewest, most))

    own, other = (cards(2, 4), cards(1, 3), cards(0, 2)), (cards(1, 2), cards(1, 2), cards(0, 2))
    setup, state = dk_position(own, other)
    for _ in range(luck.choice([0, 0, 1, 2])):
        if state.result is None:
            state.play(luck.choice(state.options()))
    return setup, state


def _random_musha(luck):
    setup = puzzle_setup("musha", OPEN_LISTS)
    # These draw, search, look, discard, or ask what is in hand.
    numbers = [*range(1, 43), *[5, 7, 8, 12, 20, 30, 31, 32, 38, 42] * 3]
    sizes = {"hand": 1, "deck": 2, "sortie": 3, "discard": 1}
    sides = [{it: luck.choices(numbers, k=size) for it, size in sizes.items()} for _ in range(2)]
    layouts = [Layout({it: [*map(str, side[it])] for it in side}, {"wins": 2}) for side in sides]
    state, area = arrange(setup.referee, layouts, 0), luck.choice([1, 2, 2])
    while position_of(state).area < area:
        state.play(luck.choice(state.options()))
    if luck.random() < 0.5:
        state.play(luck.choice(state.options()))
    return setup, state


def random_position(game, seed):
    return {"dk": _random_dk, "musha": _random_musha}[game](random.Random(seed))
