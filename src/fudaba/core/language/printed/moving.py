"""Clauses that draw, show or move cards."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import IT, THIS, Amount, Cards, Count, Math
from fudaba.core.effects.steps import (
    By,
    Choose,
    ChooseOne,
    Draw,
    Goes,
    May,
    Reorder,
    Send,
    Show,
    Shuffle,
    Step,
)
from fudaba.core.language.printed.cards import (
    SINGLE,
    filled_in,
    read_amount,
    read_cards,
)
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.selection import Selection, chooser_of, source_of
from fudaba.core.language.printed.subjects import loser_of_cards, name_loser
from fudaba.core.language.printed.words import Atom, Words, require

_MOST_OFFERED = 4  # from 5, "up to" may as well be the size of the hand
# Where each verb takes cards, unless the clause says.
GOES_TO = {
    "discard": "trash",
    "mill": "trash",
    "search": "hand",
    "retrieve": "hand",
    "remove": "removed",
    "deploy": "sortie",
    **dict.fromkeys(["put", "return", "add", "stay"], ""),
}


def is_themeless(clause: Clause) -> bool:
    """It goes on with the cards last named: …を選び、捨て山に送る."""
    if not clause.peek("from").has_only("outside") or clause.verb not in (
        *GOES_TO,
        "reveal",
        "play",
    ):
        return False
    return clause.peek(*THEME, "bare").has_only("that", "card", "who", "all")


def draw(clause: Clause, context: Context) -> list[Step]:
    who = context.actor
    if clause.flag("causative"):
        who = context.who(clause.take_player("to"), "opponent")
    require(Atom("end", "bottom") not in clause.drop("extra", "end", "other"))
    if until := clause.take("until"):
        if same := until.take("same"):  # 相手と同じになるまで
            until.add("same", tuple(filled_in(list(same), [Atom("zone", "hand")])))
        rest = Words([*until.atoms, *clause.take("from", *THEME, "bare").atoms])
        who = context.who(rest.take_one("who"), who)
        rest.take_all("zone", "card", "count")
        amount = Math("-", read_amount(rest, context), Count(Cards("hand")))
        return for_player(who, Draw(amount))
    selection = Selection(clause, context)
    of_hand = selection.words.take("zone", "hand")  # 手札を2枚引く
    selection.words.take("who", "self")
    cards = selection.cards("deck", who)
    require(cards == Cards("deck", who) and not selection.random)
    require(selection.count is not None)
    assert selection.count is not None
    if selection.up_to:
        require(not of_hand)  # 手札を5枚まで引く may be "until you hold 5"
        return _draw_up_to(selection.count, who, context)
    context.it, context.shown, context.noted = IT, None, True
    return [Draw(selection.count, who)]


def _draw_up_to(most: Amount, who: Any, context: Context) -> list[Step]:
    """Whether to draw, and then how many."""
    require(isinstance(most, int) and 1 < most <= _MOST_OFFERED)
    assert isinstance(most, int)
    context.it, context.shown, context.noted = None, None, False
    choice = ChooseOne(tuple((Draw(number),) for number in range(1, most + 1)))
    is_offered = isinstance(context.scopes.top.head, May) and not context.scopes.steps
    return for_player(who, choice if is_offered and who == "you" else May((choice,)))


def for_player(who: Any, step: Step) -> list[Step]:
    return [step if who == "you" else By(who, (step,))]


def recover(clause: Clause, context: Context) -> list[Step]:
    clause.drop("stat")
    clause.flag("causative")
    selection = Selection(clause, context)
    selection.words.take("zone", "deck")
    cards = selection.cards("trash", context.actor)
    require(cards.zone == "trash" and selection.count is not None and not selection.up_to)
    context.noted = True
    return [Send(cards, "deck-bottom", selection.count, "random")]


def shuffle(clause: Clause, context: Context) -> list[Step]:
    if clause.peek("to"):  # shuffle it into your deck
        clause.verb = "put"
        return move(clause, context)
    whose = loser_of_cards(clause, context) if context.theirs.has("zone", "deck") else context.actor
    words = clause.take(*THEME, "bare")
    if words.take("that") and context.theirs.has("zone", "deck"):
        whose = "opponent"
    cards = read_cards(words, context, "deck", whose)
    require(cards == Cards("deck", cards.whose))
    return [Shuffle(cards.whose)]


def show(clause: Clause, context: Context) -> list[Step]:
    clause.take_player("to")
    forced = clause.flag("causative")
    selection = Selection(clause, context)
    cards = selection.cards("", "opponent" if forced else context.actor)
    if cards.zone == "deck" and cards.top is None:
        cards, selection.count = replace(cards, top=selection.count), None
        require(cards.top is not None)
    require(selection.count is None and not cards.fit and not selection.random)
    require(clause.verb == "reveal" or context.actor == "you")
    context.it, context.shown = IT, cards
    return [Show(cards, clause.verb == "look" and (cards.zone, cards.whose) == ("deck", "you"))]


def reorder(clause: Clause, context: Context) -> list[Step]:
    clause.flag("in_order")
    target = clause.take("to")
    require(not target.has("end", "bottom") and target.has_only("zone", "end", "who"))
    selection = Selection(clause, context)
    cards = selection.cards("it" if context.shown else "")
    require(selection.count is None)
    return [Reorder(cards)]


def choose(clause: Clause, context: Context) -> list[Step]:
    if clause.verb == "search":
        return move(clause, context)
    selection = Selection(clause, context)
    cards = source_of(selection, clause, "", context)
    chooser = chooser_of(selection, clause, cards, context, chosen=context.actor)
    context.it, context.shown, context.noted = IT, None, True
    return [
        Choose(cards, 1 if selection.count is None else selection.count, chooser, selection.up_to)
    ]


def move(clause: Clause, context: Context) -> list[Step]:
    if clause.flags.has("in_order"):
        return reorder(clause, context)
    chosen = clause.flags.take("chosen")
    is_own = clause.verb != "discard" and not clause.peek().has("who", "opponent")
    if chosen == "opponent" or is_own:
        clause.flag("causative")  # 出陣させる
    passive = clause.flag("passive")
    require(not passive or not clause.peek("object"))
    if clause.flags.has("causative") and (player := clause.take_player("to")):
        context.actor = context.who(player)
    place, owner = _destination(clause, context)
    if place == "back":
        require(context.shown and clause.take(*THEME, "bare").has_only("rest", "that", "card"))
        return []
    until = clause.take("until")
    name_loser(clause, place, context)
    selection = Selection(clause, context)
    cards = source_of(selection, clause, place, context, chosen)
    if until:  # 手札が3枚になるように捨てる
        require(selection.count is None and cards.whose != "both")
        selection.count = Math("-", Count(cards), read_amount(until, context))
    require(owner in (None, "owner") or cards.zone in SINGLE or context.who(owner) == cards.whose)
    require(cards.zone != "facing" or owner not in ("you", "self"))
    searched = clause.verb == "search" or chosen or cards.fit or place == "hand"
    if cards.zone == "deck" and cards.top is None and not searched and not selection.random:
        cards, selection.count = replace(cards, top=selection.count), None
        require(cards.top is not None and not selection.up_to)
    count = selection.count
    if count is None and chosen and cards.zone not in SINGLE:
        count = 1
    if count is None and not selection.all:
        require(cards.zone in SINGLE or cards.top is not None or cards.area or _is_side(cards))
    if count == 1 and cards.zone in ("this", "facing", "faced"):
        count = None
    chooser: Any = "you" if count is None else chooser_of(selection, clause, cards, context, chosen)
    clause.flag("causative")
    require(cards.zone != place or (place == "sortie" and context.afterwards))
    if context.afterwards == cards or (clause.verb == "stay" and context.in_battles):
        return _afterwards(cards, place, count, context)
    if cards.zone not in ("this", "facing"):
        context.it, context.noted = IT, True
    context.shown = context.shown if cards.zone == "it" else None
    to: Any = place
    return [Send(cards, to, count, chooser, selection.up_to)]


def _is_side(cards: Cards) -> bool:
    """Without a number, only these can mean "all of them"."""
    return cards.zone in ("battle", "neighbours") or (cards.zone == "hand" and not cards.fit)


def _afterwards(cards: Cards, to: Any, count: Amount | None, context: Context) -> list[Step]:
    require(count is None)
    context.afterwards = None
    if not context.in_battles:
        return [Send(cards, to) if to == "hand" else Goes(cards, to)]
    # A special is discarded even when its player wins, and any other card only when they lose.
    always = (context.place.column == "special_effect" and cards == THIS) or to == "trash"
    return [Goes(cards, to, "any" if always else "lose", context.lasts())]


def _destination(clause: Clause, context: Context) -> tuple[str, str | None]:
    words = clause.take("to")
    zone, end, owner = words.take_one("zone"), words.take_one("end"), words.take_one("who")
    words.take_all("that", "card")
    if clause.verb == "remove":
        clause.drop("outside")
    words.done()
    if (zone, owner) == (None, "owner") or (clause.verb == "return" and not zone and not end):
        return "back", None
    if end:
        require(zone in (None, "deck"))
        return f"deck-{end}", owner
    zone = "sortie" if zone == "field" and clause.verb == "stay" else zone
    place = zone or GOES_TO.get(clause.verb)
    require(place in ("hand", "trash", "deck", "sortie", "removed"))
    return str(place), None if owner == "self" and context.actor != "you" else owner
