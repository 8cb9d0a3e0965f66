"""Clauses that draw, show or move cards."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import IT, THIS, Amount, Cards, Count, Math
from fudaba.core.effects.steps import By, Choose, Draw, Goes, Reorder, Send, Show, Shuffle, Step
from fudaba.core.language.printed.cards import (
    SINGLE,
    filled_in,
    number_of,
    read_amount,
    read_cards,
    read_per,
    times,
)
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.phrases import CARD_NOUNS
from fudaba.core.language.printed.words import Atom, Quantity, Words, require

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

_OPPONENT_HAND = Cards("hand", "opponent")


class _Selection:
    """The cards that a clause is about, and how many of them."""

    def __init__(self, clause: Clause, context: Context) -> None:
        self._context = context
        wrap_amounts(clause)
        words = self.words = clause.take("from", *THEME, "for", "bare")
        words.take("extra")
        self.is_bare = words.has_only("quantity")
        self.random = bool(words.take("random")) or clause.flag("random")
        self.up_to = bool(words.take("up_to"))
        self.all, self.any_number = bool(words.take_all("all")), bool(words.take("any_number"))
        self.half = not words.has_any("amount", "same") and bool(words.take("half"))
        self.top = self._top() if words.has("end", "top") else None
        self.count = self._count()
        if per := clause.take("per"):
            each = read_per(per, context)
            if self.count is None and self.top is not None:
                self.top = times(self.top, each)
            else:
                self.count = times(1 if self.count is None else self.count, each)

    def _top(self) -> Amount:
        """The number that follows "top" is of the top cards. Any other says how many to pick."""
        atoms = self.words.atoms
        place = self.words.find("end")
        del atoms[place]
        while place < len(atoms) and atoms[place].kind in ("card", "zone", "who"):
            place += 1
        if place < len(atoms) and atoms[place].kind in ("quantity", "amount", "same"):
            top = self._count(place)
            require(not self.up_to)
            return 1 if top is None else top
        require(not self.words.has_any("quantity", "trait", "name"))
        return 1

    def _count(self, place: int = -1) -> Amount | None:
        words = self.words
        if words.has("amount") or (words.has("same") and not words.has("feature")):
            return read_amount(Words(words.take_all("amount", "same", "count")), self._context)
        if words.has("that") and words.has("count"):
            return read_amount(Words(words.take_all("count", "that")), self._context)
        place = words.find("quantity") if place < 0 else place
        if place < 0:
            return None
        quantity: Quantity = words.atoms.pop(place).value
        require(not quantity.sign and quantity.unit in ("", "cards", "article"))
        require(quantity.limit in ("", "<="))
        self.up_to |= bool(quantity.limit)
        return number_of(quantity)

    def cards(self, zone: str = "", whose: str = "") -> Cards:
        cards = read_cards(
            self.words, self._context, "deck" if self.top is not None else zone, whose
        )
        require(self.top is None or cards.zone in ("deck", "trash"))
        cards = replace(cards, top=self.top)
        if self.any_number:
            require(self.count is None)
            self.count, self.up_to = Count(cards), True
        if self.half:
            require(self.count is None)
            self.count = Math("/up" if self._context.round_up else "/", Count(cards), 2)
        require(not self.all or self.count is None)
        return cards


def wrap_amounts(clause: Clause) -> None:
    """手札の枚数だけ becomes one atom, so that its words are not taken for the verb's own."""
    for role, atoms in clause.phrases:
        words = Words(atoms)
        measured = role == "bare" and words.has_any("only", "count") and atoms[-1].kind != "stat"
        if measured and words.has_any(
            "stat", "sum", "zone", "that", "side", "die", "ally", *CARD_NOUNS
        ):
            atoms[:] = [Atom("amount", tuple(atoms))]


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
    selection = _Selection(clause, context)
    selection.words.take("zone", "hand")  # 手札を2枚引く
    selection.words.take("who", "self")
    cards = selection.cards("deck", who)
    require(cards == Cards("deck", who) and not selection.up_to and not selection.random)
    require(selection.count is not None)
    assert selection.count is not None
    context.it, context.shown, context.noted = IT, None, True
    return [Draw(selection.count, who)]


def for_player(who: Any, step: Step) -> list[Step]:
    return [step if who == "you" else By(who, (step,))]


def recover(clause: Clause, context: Context) -> list[Step]:
    clause.drop("stat")
    clause.flag("causative")
    selection = _Selection(clause, context)
    selection.words.take("zone", "deck")
    cards = selection.cards("trash", context.actor)
    require(cards.zone == "trash" and selection.count is not None and not selection.up_to)
    context.noted = True
    return [Send(cards, "deck-bottom", selection.count, "random")]


def shuffle(clause: Clause, context: Context) -> list[Step]:
    if clause.peek("to"):  # shuffle it into your deck
        clause.verb = "put"
        return move(clause, context)
    words = clause.take(*THEME, "bare")
    words.take("that")
    cards = read_cards(words, context, "deck", context.actor)
    require(cards == Cards("deck", cards.whose))
    return [Shuffle(cards.whose)]


def show(clause: Clause, context: Context) -> list[Step]:
    clause.take_player("to")
    forced = clause.flag("causative")
    selection = _Selection(clause, context)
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
    selection = _Selection(clause, context)
    cards = selection.cards("it" if context.shown else "")
    require(selection.count is None)
    return [Reorder(cards)]


def choose(clause: Clause, context: Context) -> list[Step]:
    if clause.verb == "search":
        return move(clause, context)
    selection = _Selection(clause, context)
    cards = _source(selection, clause, "", context)
    chooser = _chooser(selection, clause, cards, context, chosen=context.actor)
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
    selection = _Selection(clause, context)
    cards = _source(selection, clause, place, context, chosen)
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
    chooser = "you" if count is None else _chooser(selection, clause, cards, context, chosen)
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


def _source(
    selection: _Selection, clause: Clause, place: str, context: Context, chosen: str | None = None
) -> Cards:
    words, shown = selection.words, context.shown
    whose = "opponent" if clause.flags.has("causative") else context.actor
    if words.has_any("zone", "area", "this", "rest") or selection.top is not None:
        return selection.cards("", whose if whose != "you" else "")
    found = context.found
    if (
        found
        and found.zone not in ("facing", "faced", "character")
        and words.has_only("that", "card")
    ):
        # タルがあれば、それを捨てる
        pointed = words.has("that") or selection.count is None
        if found.zone != "it" or not pointed:
            require(selection.count is not None or selection.all or found.zone in ("hand", "trash"))
            if (
                pointed
                or found.zone == "it"
                or clause.verb != "discard"
                or context.either(True, False)
            ):
                selection.count = selection.count or (None if selection.all else 1)
                return (
                    replace(found, zone="hand", whose="opponent")
                    if shown == _OPPONENT_HAND
                    else found
                )
    if shown == _OPPONENT_HAND and not words.has("who", "you", "self"):
        said = words.take("that") or clause.flags.has("causative") or chosen == "with a look"
        if said or place != "trash" or context.either(True, False):
            return selection.cards("hand", "opponent")
    elif words.has("that") or (shown and not words.has("who")):
        plainly = words.has("that") or place != "trash" or clause.verb != "discard" or chosen
        if plainly or selection.count is None or context.either(True, False):
            return selection.cards("it")
    if not words and selection.count is None and not selection.all and not selection.any_number:
        require(not selection.half)
        if context.afterwards:
            return context.afterwards
        words.add("that" if context.it else "this")
        return selection.cards()
    if context.in_battles and (words.has_any("ally", "enemy") or words.has("who", "opponent")):
        zone = "battle" if words.has_any("ally", "enemy") else context.either("battle", "field")
        return selection.cards(zone)
    usual = {"discard": "hand", "mill": "deck", "search": "deck", "deploy": "hand"}
    if clause.verb in ("return", "retrieve") and place == "hand":
        usual[clause.verb] = context.either("trash", *["battle"] * context.in_battles)
    return selection.cards(usual.get(clause.verb, ""), whose)


def _chooser(
    selection: _Selection, clause: Clause, cards: Cards, context: Context, chosen: str | None
) -> Any:
    if selection.random:
        return "random"
    who = "you" if chosen == "with a look" else chosen or context.actor
    forced = clause.flags.has("causative") and not chosen
    if cards.whose == "both":
        return "owner" if who == "both" or cards.zone == "hand" else who
    if cards.whose == "you":
        require(who != "both")
        return who
    if chosen:
        return "you" if who == "you" else "owner"
    if cards.zone != "hand":
        return context.either("you", "owner") if forced else "you" if who == "you" else "owner"
    if context.shown == _OPPONENT_HAND:
        return "you" if who == "you" and not forced else context.either("you", "owner")
    if who == "you" and not forced:
        return context.either("you", "owner", "random")
    # 相手は1枚捨てる is Fudaba's own short way to say "at random".
    return "random" if selection.is_bare and not forced else context.either("owner", "random")
