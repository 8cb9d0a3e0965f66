"""Looks for the host's hidden cards in what a guest was sent."""

import itertools
import json

from fudaba.app.tables.shown import values_in
from fudaba.core.contract.events import seen_by
from fudaba.play.record import events_of
from tests.app.friends.devices import opened


def leaks_in(messages, record):
    """The cards, by reference or by name, and the secrets that came before the game's end.

    A guest may know its own list, and the cards of events that are for its seat.
    """
    referee, game = record.setup.referee, record.after(0)
    own, theirs = ({*itertools.chain(*record.decks[at].sections.values())} for at in (1, 0))
    known = {-1: own}
    for step, entry in enumerate(record.entries):
        shown = seen_by(events_of(game.state), 1)
        known[step] = known[step - 1] | {card.reference for it in shown for card in it.cards}
        game.apply(entry)
    early = [it for it in messages if not it["told"].get("view", {}).get("result")]
    assert len({it["told"].get("step") for it in early}) > len(record.entries) / 2
    assert theirs - known[0], "with nothing hidden, nothing could be found"
    leaks = set()
    for message in early:
        may_know = known[message["told"].get("step", -1)]
        told = {name: it for name, it in message["told"].items() if name not in ("rules", "terms")}
        read = message | {"told": told, "menu": message.get("menu") and opened(message["menu"])}
        values = {it for name, it in values_in(read) if name not in ("word", "version")}
        text = json.dumps(read, ensure_ascii=False)
        printed = json.dumps([referee.card(it).face() for it in may_know], ensure_ascii=False)
        names = {referee.card(it).name.ja for it in theirs - may_know}
        leaks |= (theirs - may_know) & values
        leaks |= {it for it in names if it in text and it not in printed}
        leaks |= {it for it in ('"revealed":', record.seed.hex()) if it in text}
    return leaks
