"""Which cards a clause takes, how many of them, and who picks them."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import Amount, Cards, Count, Math
from fudaba.core.language.printed.cards import (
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

_OPPONENT_HAND = Cards("hand", "opponent")


class Selection:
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


def source_of(
    selection: Selection, clause: Clause, place: str, context: Context, chosen: str | None = None
) -> Cards:
    words, shown = selection.words, context.shown
    whose = "opponent" if clause.flags.has("causative") else context.actor
    if words.has_any("zone", "area", "this", "rest") or selection.top is not None:
        return selection.cards("", whose if whose != "you" else "")
    if found := _found_before(selection, clause, context):
        return found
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


def _found_before(selection: Selection, clause: Clause, context: Context) -> Cards | None:
    """In タルがあれば、それを捨てる and タルがあれば1枚手札に戻す, it is one of those."""
    found, words = context.found, selection.words
    if not found or found.zone in ("facing", "faced", "character"):
        return None
    pointed = words.has("that") or selection.count is None
    if not words.has_only("that", "card") or (found.zone == "it" and pointed):
        return None
    require(selection.count is not None or selection.all or found.zone in ("hand", "trash"))
    could_be_any = not pointed and found.zone != "it" and clause.verb == "discard"
    if could_be_any and context.either(False, True):
        return None
    selection.count = selection.count or (None if selection.all else 1)
    return (
        replace(found, zone="hand", whose="opponent") if context.shown == _OPPONENT_HAND else found
    )


def chooser_of(
    selection: Selection, clause: Clause, cards: Cards, context: Context, chosen: str | None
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
