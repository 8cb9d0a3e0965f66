"""Games between random decks, and the positions near their end that a scenario can state."""

import random
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from fudaba.bots.scripted_chance import ScriptedChance
from fudaba.core.cards.card import Deck, references
from fudaba.core.contract.chance import quick_chance
from fudaba.core.contract.referee import Layout
from fudaba.core.text.messages import same
from fudaba.formats.scenarios import Scenario
from fudaba.games.dk.cards.card import CHARACTER
from fudaba.games.dk.rules.position import DkPosition
from fudaba.games.musha.rules.position import MushaPosition
from fudaba.play.record import Setup

MOST_UNSEEN = 9  # in the opponent's hand and deck together, and again in the player's own deck
_SLIPS = 0.15  # the share of moves made at random, so that positions vary as people's do
_TRIES = 3  # ways to play on from one start


def _dk_deck(cards: list[Any], luck: random.Random) -> dict[str, list[str]]:
    team = luck.sample([it for it in cards if it.type == CHARACTER], 5)
    usable = [
        card
        for card in cards
        if card.type != CHARACTER
        and sum(it.power >= card.least_power and it.speed >= card.least_speed for it in team) >= 2
    ]
    deck = luck.sample(usable, 15) * 3
    return {"characters": references(team), "deck": references(deck), "side": []}


def _dk_start(before: DkPosition, after: DkPosition) -> list[Layout] | None:
    """Two characters each and no side deck, so that only hands and decks are hidden."""
    if after.round == before.round or min(len(it.deck) for it in after.players) > MOST_UNSEEN:
        return None
    layouts = []
    for was, now in zip(before.players, after.players, strict=True):
        team = [now.character, *now.characters, *now.character_trash][:2]
        trash = sorted(was.trash, key=lambda card: card.serial)
        zones = {"characters": team, "deck": was.deck[::-1], "hand": was.hand, "trash": trash}
        layouts.append(Layout({"side": []} | _named(zones), {}))
    return layouts


def _musha_deck(cards: list[Any], luck: random.Random) -> dict[str, list[str]]:
    """Short, so that few cards stay unseen, and with some of a kind, so that combos come up."""
    one = luck.choice(cards)
    alike = [
        it for it in cards if it.attribute == one.attribute or (it.unit and it.unit == one.unit)
    ]
    kinds = list(dict.fromkeys(luck.sample(alike, 3) + luck.sample(cards, 9)))[:9]
    return {"deck": references(luck.sample(kinds * 2, 15))}


def _musha_start(before: MushaPosition, after: MushaPosition) -> list[Layout] | None:
    if after.turn == before.turn or max(it.wins for it in after.players) < 2:
        return None
    layouts = []
    for seat in (after.turn_player, 1 - after.turn_player):
        it = after.players[seat]
        zones = {"deck": it.deck[::-1], "hand": it.hand, "sortie": it.sortie, "discard": it.trash}
        layouts.append(Layout(_named(zones), {"wins": it.wins}))
    return layouts


def _named(zones: dict[str, list[Any]]) -> dict[str, list[str]]:
    return {zone: references(cards) for zone, cards in zones.items()}


class _Title(NamedTuple):
    """`start` gives a scenario's layouts if a move has begun a round or turn that may be the last.

    `may_win` rules out quickly most positions in which the seat to move cannot win soon.
    """

    deck: Callable[[list[Any], random.Random], dict[str, list[str]]]
    start: Callable[[Any, Any], list[Layout] | None]
    may_win: Callable[[Any], bool]


TITLES = {
    "dk": _Title(_dk_deck, _dk_start, lambda it: bool(it.players[it.to_move].hand)),
    "musha": _Title(
        _musha_deck, _musha_start, lambda it: it.players[it.to_move].wins == 2 and it.area > 0
    ),
}


def late_positions(setup: Setup, seed: str) -> Iterator[tuple[Scenario, Any]]:
    """Of one game: each position with few unseen cards, and the scenario that leads to it."""
    luck, title, referee = random.Random(seed), TITLES[setup.game.name], setup.referee
    decks = [Deck(same(""), title.deck(referee.cards, luck)) for _ in range(2)]
    position = referee.deal(decks, quick_chance(seed))
    position.events = None
    while position.result is None:
        before = position.copy()
        _move(setup, position, luck)
        if position.result is None and (layouts := title.start(before, position)):
            for _ in range(_TRIES):
                yield from _played_on(setup, layouts, luck)


def _played_on(
    setup: Setup, layouts: list[Layout], luck: random.Random
) -> Iterator[tuple[Scenario, Any]]:
    """It stops at the first use of chance, which a scenario cannot state, or the next start."""
    title, chance = TITLES[setup.game.name], ScriptedChance([])
    position, moves = setup.referee.arrange(layouts, chance), list[str]()
    position.events = None
    while position.result is None and not chance.limits:
        if title.may_win(position) and unseen_cards(position) <= MOST_UNSEEN:
            yield Scenario(setup, layouts, moves.copy()), position.copy()
        before = position.copy()
        moves.append(_move(setup, position, luck))
        if title.start(before, position):
            return


def unseen_cards(position: Any) -> int:
    """The larger of the two counts that MOST_UNSEEN limits."""
    own, other = position.piles(position.to_move), position.piles(1 - position.to_move)
    return max(len(own.deck), len(other.deck) + len(other.hand) - len(other.known_hand))


def _move(setup: Setup, position: Any, luck: random.Random) -> str:
    options = setup.referee.options(position)
    slips = luck.random() < _SLIPS or len(options) == 1
    move = luck.choice(options) if slips else setup.referee.greedy(position, options)
    setup.referee.apply(position, move)
    return move.text
