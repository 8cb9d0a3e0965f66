"""A condition about cards: whether there are such, what one is, and how this one is played."""

from dataclasses import replace

from fudaba.core.effects.parts import (
    FACED,
    THIS,
    AllOf,
    Cards,
    Condition,
    Count,
    Exists,
    Fact,
    IsNot,
    Like,
    Not,
)
from fudaba.core.language.printed.cards import (
    SINGLE,
    number_of,
    read_cards,
)
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.comparisons import compared
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.phrases import CARD_NOUNS
from fudaba.core.language.printed.words import Atom, Misfit, Quantity, Words, require

_PLACES = ("to", "at")


def as_character(words: Words, context: Context) -> Cards:
    words.atoms = [Atom("name", it.value) if it.kind == "own" else it for it in words.atoms]
    cards = read_cards(words, context, "character")
    require(cards.zone == "character" and cards.fit)
    return cards


def how_played(clause: Clause, context: Context) -> Condition:
    """返し技として, グーの技に対して, 東エリアに."""
    require(clause.peek("at").has_only("act", "area", "zone", "except"))
    words = clause.take("as", *_PLACES, "against")
    words.take("only")
    if clause.verb in ("counter", "attack") and not words:
        words.add("act", clause.verb)
    if area := words.take("area"):
        words.take("zone", "battle")
        elsewhere = words.take("except")
        words.done()
        return Not(Fact("in-area", word=area)) if elsewhere else Fact("in-area", word=area)
    if act := words.take("act", "counter", "attack"):
        require(words.take("quantity") in (None, Quantity(1, unit="article")))
        words.done()
        if context.moment:
            return Fact("countering" if act == "counter" else "attacking")
        return Exists(FACED) if act == "counter" else Not(Exists(FACED))
    require(words.has_any("trait", "having", "name"))
    words.take("who", "opponent")
    return Exists(read_cards(words, context, "faced"))


def read_presence(clause: Clause, context: Context) -> Condition:
    """Whether there are such cards, or whether a card is such."""
    said = clause.peek("bare", "object")
    every = said.has_any("all", "only") or clause.peek("subject", "topic").has("all")
    who = clause.actor or clause.take_player("topic", "subject", "to")
    words = clause.take(*THEME, *_PLACES, "bare")
    if who and not words.has("who"):
        words.add("who", who)
    require(clause.verb or clause.link != "or" or words.has("quantity"))
    if words.has("same") and words.has("feature") and (alike := _alike(words, context)):
        return alike
    if not context.in_battles and words.has("zone", "field") and words.has_any("name", "own_name"):
        words.add("character")
    if words.take("empty"):
        words.add("quantity", Quantity(0))
    quantity: Quantity | None = words.take("quantity")
    if quantity and quantity.unit == "article":
        quantity = None
    if words.has_any("area", "zone") and words.has_only("this", "card", "area", "zone", "except"):
        if words.has("area") and not quantity and (words.has("this") or not words.has("card")):
            words.take_all("this", "card")
            clause.phrases.append(("to", words.atoms))
            return how_played(clause, context)
        if words.has("this") and words.has("zone", "battle", "sortie") and not every:
            return Fact("in-area" if words.has("zone", "battle") else "in-sortie")
    if every and words.has("this"):  # このカードだけなら
        words.take("this")
        words.add("other")
        return Not(Exists(read_cards(words, context, "battle", "you")))
    cards = _present_cards(words, clause, context, alone=not quantity and not every)
    if every and cards.zone not in SINGLE:
        require(len(cards.fit) == 1 and not quantity)
        return AllOf((Exists(cards), Not(Exists(replace(cards, fit=(IsNot(cards.fit[0]),))))))
    if quantity is None:
        return Exists(cards)
    require(not quantity.sign and quantity.unit in ("", "cards"))
    at_least = clause.verb in ("exist", "have", "enter") and quantity.number > 0
    return compared(
        Count(cards), quantity.limit or (">=" if at_least else "="), number_of(quantity)
    )


def _alike(words: Words, context: Context) -> Condition | None:
    """正面の敵と同じ属性なら and 正面の敵と属性が同じなら are about this card."""
    other = Words(words.atoms)
    same, feature, differs = other.take("same"), other.take("feature"), other.take("differs")
    if same and not other.has_only("this", "card"):
        return None
    require(same or other.take("and"))
    cards = read_cards(Words(same) if same else other, context)
    require(cards.zone in ("facing", "it"))
    like = Like(feature, THIS)
    return Exists(replace(cards, fit=(IsNot(like) if differs else like,)))


def _present_cards(words: Words, clause: Clause, context: Context, *, alone: bool) -> Cards:
    if words.has("zone"):
        words.take("rest")
    ally, placed = words.has("ally"), words.has_any("zone", "area", "this", "that", "character")
    require(placed or ally or words.has_any(*CARD_NOUNS, "having", "same"))
    is_so = clause.verb in ("", "be") and alone
    if placed:
        cards = read_cards(words, context)
    elif context.shown and not words.has("who"):  # めくって、闇属性なら
        cards = read_cards(words, context, "it")
    elif context.in_battles:
        require(not is_so or words.has("who"))
        facing = is_so and words.has("who", "opponent")
        zone = context.either("facing", "battle") if facing else "battle"
        cards = read_cards(words, context, zone)
    elif is_so and not words.has("trait"):
        cards = as_character(words, context)
    elif is_so:
        require(words.take("who", "opponent") or context.card_type == "guard")
        cards = read_cards(words, context, "faced")
    else:
        cards = read_cards(words, context, context.either("trash", "hand"))
    if cards == THIS or (cards.zone == "character" and not cards.fit):
        raise Misfit
    require(cards.zone != "this" or clause.verb or clause.peek("subject") or context.in_battles)
    require(not is_so or cards.fit or cards.zone in ("facing", "faced") or ally)
    require(cards.zone != "it" or cards.fit)
    return replace(cards, other=True) if ally and alone and cards.zone == "battle" else cards
