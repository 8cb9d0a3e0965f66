"""Seeded games with entries of every kind."""

import random

from fudaba import IllegalMove
from fudaba.core.contract.chance import seed_bytes
from fudaba.core.contract.state import position_of
from fudaba.games import find_game
from fudaba.play.adjusting.menu import menu
from fudaba.play.record import Record
from tests.games.support import GAMES

ADJUSTABLE = [name for name in GAMES if find_game(name).adjuster]


def offered(record, seat, chance):
    """One of the adjustments that the seat's menu offers, or None if there is no menu now."""
    try:
        offers = menu(record.setup.game, record.state, seat)
    except IllegalMove:
        return None
    player = chance.randrange(2)
    offer, roll = offers[player], chance.random()
    asked = {"do": "shuffle"}
    if roll < 0.7 and offer["sources"]:
        source = chance.choice(offer["sources"])
        cards = source["cards"]
        card = chance.choice([cards[0], cards[-1], chance.choice(cards[:3]), chance.choice(cards)])
        target = chance.choice(source["targets"])
        asked = {"do": "move", "from": source["key"], "at": card["at"], "to": target["key"]}
    elif roll < 0.85:
        number = chance.choice(offer["numbers"])
        low, high = number["low"], number["high"]
        amounts = [it for it in (-2, -1, 1, 2) if low <= it <= high] * 9 + [low or 1, high]
        asked = {"do": "change", "number": number["key"], "by": chance.choice(amounts)}
        if number["lasts"]:
            asked["lasts"] = chance.choice(number["lasts"])["key"]
    elif roll < 0.96 and offer[doing := chance.choice(["draw", "look"])]:
        asked = {"do": doing, "count": chance.choice([1, min(3, offer[doing]), offer[doing]])}
    return {"adjust": asked | {"player": player}, "seat": seat}


def meddled(setup, decks, seed, adjusting=0.4, taking_back=0.0):
    """Yield one record after each entry of a game, to its end. Play alone must get it there."""
    record, chance = Record(setup, seed_bytes(seed), decks=decks), random.Random(seed)
    while record.state.result is None:
        assert len(record.entries) < 10_000
        roll, seat = chance.random() if len(record.entries) < 120 else 1, chance.randrange(2)
        if roll < taking_back and record.can_take_back(seat):
            record.apply({"take_back": seat})
        elif roll < taking_back + adjusting and (entry := offered(record, seat, chance)):
            record.apply(entry)
        else:
            options = record.state.options()
            sensible = setup.referee.greedy(position_of(record.state), options)
            record.play(sensible if chance.random() < 0.6 else chance.choice(options))
        yield record
