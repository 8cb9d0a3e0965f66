"""Adjustments by hand: whether one is allowed, its words, and making it.

{"do": "move", "player": 0, "from": "hand", "at": 2, "to": "trash"}
{"do": "draw", "player": 0, "count": 2}, and likewise "look"
{"do": "shuffle", "player": 0}
{"do": "change", "player": 0, "number": "power", "by": 2, "lasts": "this-round"}

The refusals rest only on what the asker knows.
"""

from collections.abc import Container
from typing import Any, TypeVar

from fudaba.core.contract.adjusting import Adjuster
from fudaba.core.contract.game import Game
from fudaba.core.contract.moves import IllegalMove
from fudaba.core.contract.narrate import seat_names, word_for
from fudaba.core.contract.state import GAME_OVER, State, position_of
from fudaba.core.effects.general.lasting import refresh
from fudaba.core.effects.position import EffectPosition
from fudaba.core.text.messages import Text, count_cards, tr
from fudaba.play.adjusting import moving
from fudaba.play.entries import ADJUST, Entry, refuse

T = TypeVar("T")

_YOU, _OPPONENT = seat_names(0)
_NOT_IN_THIS_GAME = tr("This game cannot be adjusted by hand")
_EFFECT_FIRST = tr("A card's effect is waiting for an answer. Adjust the game after that")
_NOT_NOW = tr("That adjustment cannot be made: {why}")
_WHY = {
    "do": tr("there is no such kind"),
    "player": tr("it cannot be made to that player"),
    "from": tr("no card can be taken from there now"),
    "at": tr("there is no card in that place"),
    "to": tr("the card cannot go there now"),
    "count": tr("the deck or the room in hand does not allow that many"),
    "number": tr("that number cannot be changed now"),
    "by": tr("the amount is out of range"),
    "lasts": tr("it cannot last that long"),
}
_SENTENCES = {
    "move": tr("Move {card} from {whose} {source} to the {target}."),
    "draw": tr("Draw {count} from {whose} deck into {their} hand."),
    "look": tr("Look at the top {count} of {whose} deck."),
    "shuffle": tr("Shuffle {whose} deck."),
    "change": tr("Change {whose} “{number}” by {by}{lasts}."),
}
_A_CARD = tr("a card")
_CHOSEN = tr("a chosen card")
FROM_THE_TOP = tr("card {n} from the top")


def checked(game: Game, state: State, entry: Entry) -> Entry:
    """The entry with nothing but what it needs. Raises IllegalMove."""
    adjuster, position = adjustable(game, state)
    asked, kept = entry[ADJUST], {}

    def need(key: str, of_type: type[T], allowed: Container[T]) -> T:
        value = kept[key] = asked.get(key)
        if type(value) is not of_type or value not in allowed:
            raise refuse(_NOT_NOW.fill(why=_WHY[key]))
        return value

    kind = need("do", str, _SENTENCES)
    seat = need("player", int, [entry["seat"]] if kind == "look" else [0, 1])
    if kind == "move":
        zones = moving.sources(adjuster, position, seat, own=seat == entry["seat"])
        source = need("from", str, zones)
        need("at", int, range(len(zones[source])))
        need("to", str, moving.targets(adjuster, position, seat, source))
    elif kind == "change":
        numbers = {number.key: number for number in adjuster.numbers(position, seat)}
        number = numbers[need("number", str, numbers)]
        need("by", int, range(number.low, number.high + 1) if asked.get("by") else ())
        if number.durations:
            need("lasts", str, number.durations)
    elif kind != "shuffle":
        need("count", int, range(1, most_cards(adjuster, position, seat)[kind] + 1))
    return {ADJUST: kept, "seat": entry["seat"]}


def make(game: Game, state: State, entry: Entry) -> None:
    """Make a checked adjustment. The state's options are then out of date."""
    adjuster, position = adjustable(game, state)
    asked = entry[ADJUST]
    kind, seat = asked["do"], asked["player"]
    piles = position.piles(seat)
    position.tell("adjust", entry["seat"])
    if kind == "move":
        way = asked["from"], asked["at"], asked["to"]
        moving.move_card(adjuster, position, seat, way, own=seat == entry["seat"])
    elif kind == "draw":
        adjuster.effects.draw(position, seat, asked["count"])
        adjuster.cards_moved(position)
    elif kind == "look":
        piles.look_at_top(asked["count"])
        position.tell_secret("look", seat, piles.top(asked["count"]))
    elif kind == "shuffle":
        piles.shuffle(position.chance)
        position.tell("shuffle", seat)
    else:
        adjuster.change(position, seat, asked["number"], asked["by"], asked.get("lasts", ""))
    if position.general:
        refresh(adjuster.effects, position)


def describe(game: Game, state: State, entry: Entry, viewer: int | None, names: list[Text]) -> Text:
    """What a checked adjustment would do. It names a card only if the viewer knows it."""
    (adjuster, position), asked = adjustable(game, state), entry[ADJUST]
    seat = asked["player"]
    lasts = word_for(game, adjuster.duration(position, asked.get("lasts", "")))
    values = {
        "whose": possessive(names[seat], own=seat == entry["seat"]),
        "their": "your" if names[seat] == _YOU else "their",
        "count": count_cards(asked.get("count", 0)),
        "number": word_for(game, asked.get("number", "")),
        "by": f"{asked.get('by', 0):+}",
        "lasts": tr(" {lasts}", lasts=lasts) if lasts.en else lasts,
    }
    if asked["do"] == "move":
        source, at = asked["from"], asked["at"]
        placed = moving.sources(adjuster, position, seat, own=seat == entry["seat"])[source][at]
        card = placed.seen(by_owner=seat == viewer)
        unseen = {moving.DECK: FROM_THE_TOP.fill(n=at + 1), moving.SEARCH: _CHOSEN}
        values |= {
            "card": card.name if card else unseen.get(source, _A_CARD),
            "source": word_for(game, moving.DECK if source == moving.SEARCH else source),
            "target": word_for(game, asked["to"]),
        }
    return _SENTENCES[asked["do"]].fill(**values)


def possessive(name: Text, *, own: bool = False) -> Text:
    """`own` if that player is also the one who asks."""
    if name == _YOU:
        return tr("your", name=name)
    whose = tr("your opponent's", name=name) if name == _OPPONENT else tr("{name}'s", name=name)
    return tr("{whose} own", whose=whose, name=name) if own else whose


def changes_nothing(game: Game, state: State, entry: Entry) -> bool:
    """Whether a checked adjustment would only add a line to the log. Saved games may hold such."""
    asked = entry[ADJUST]
    size = len(adjustable(game, state)[1].piles(asked["player"]).deck)
    if asked["do"] == "shuffle":
        return size <= 1
    ends = {moving.TOP: 0, moving.BOTTOM: size - 1}
    return bool(asked.get("from") == moving.DECK and asked["at"] == ends.get(asked["to"]))


def most_cards(adjuster: Adjuster[Any], position: EffectPosition, seat: int) -> dict[str, int]:
    size = len(position.piles(seat).deck)
    return {"draw": adjuster.effects.can_draw(position, seat, size), "look": size}


def adjustable(game: Game, state: State) -> tuple[Adjuster[Any], EffectPosition]:
    """Raises IllegalMove if nothing can be adjusted now."""
    position = position_of(state)
    if game.adjuster is None or not isinstance(position, EffectPosition):
        raise refuse(_NOT_IN_THIS_GAME)
    if position.result is not None:
        raise IllegalMove(GAME_OVER)
    if position.todo:  # it has counted on the cards as they are
        raise refuse(_EFFECT_FIRST)
    return game.adjuster, position
