"""A second prover that shares nothing with the first, and is only quick enough for tiny positions.

It deals every order of every hidden card, follows every shuffle, and tells positions apart by the
whole view that a page would be sent.
"""

import itertools
import json
from collections.abc import Iterator
from typing import Any

from fudaba.bots.scripted_chance import ScriptedChance
from fudaba.core.contract.game import AnyReferee
from fudaba.core.contract.moves import Move


def forcing_moves(referee: AnyReferee, position: Any, decisions: int) -> set[str]:
    seat, deals = position.to_move, list(every_deal(referee, position))
    options = referee.options(position)
    return {it.text for it in options if _forces(referee, seat, deals, it, decisions)}


def every_deal(referee: AnyReferee, position: Any) -> Iterator[Any]:
    seat = position.to_move
    own, other, seen = (
        position.piles(seat),
        position.piles(1 - seat),
        _sees(referee, position, seat),
    )
    theirs = dict.fromkeys(itertools.permutations(other.hand + other.deck))
    for deck, cards in itertools.product(dict.fromkeys(itertools.permutations(own.deck)), theirs):
        twin, held = position.copy(), len(other.hand)
        twin.piles(seat).deck = list(deck)
        twin.piles(1 - seat).hand, twin.piles(1 - seat).deck = [*cards[:held]], [*cards[held:]]
        if _sees(referee, twin, seat) == seen:
            yield twin


def _forces(referee: AnyReferee, seat: int, deals: list[Any], move: Move, left: int) -> bool:
    alike: dict[str, list[Any]] = {}
    for deal in deals:
        for after in _play_on(referee, seat, deal, move):
            if after.result is None and left > 1:
                alike.setdefault(_sees(referee, after, seat), []).append(after)
            elif after.result is None or after.result.winner != seat:
                return False
    return all(
        any(_forces(referee, seat, group, it, left - 1) for it in referee.options(group[0]))
        for group in alike.values()
    )


def _play_on(referee: AnyReferee, seat: int, position: Any, move: Move) -> Iterator[Any]:
    scripts: list[list[int]] = [[]]
    while scripts:
        script, after = scripts.pop(), position.copy()
        after.chance = chance = ScriptedChance(script)
        referee.apply(after, move)
        if len(chance.limits) > len(script):
            scripts += [[*script, answer] for answer in range(chance.limits[len(script)])]
        elif after.to_move == 1 - seat:
            for reply in referee.options(after):
                yield from _play_on(referee, seat, after, reply)
        else:
            yield after


def _sees(referee: AnyReferee, position: Any, seat: int) -> str:
    view = referee.view(position, seat, [])
    return json.dumps([view.board(), view.question, [event.to_json() for event in view.told]])
