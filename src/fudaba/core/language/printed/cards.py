"""Which cards some words mean, and how much."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.clauses import named
from fudaba.core.effects.parts import (
    FACED,
    IT,
    REST,
    THIS,
    Amount,
    Cards,
    Count,
    Extreme,
    Filter,
    Having,
    Is,
    IsNot,
    Kinds,
    Like,
    Math,
    Noted,
    OneOf,
    Value,
    ValueOf,
)
from fudaba.core.language.forms import LARGEST_AMOUNT
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.phrases import CARD_NOUNS, DESCRIBING, with_bounds
from fudaba.core.language.printed.words import Atom, Misfit, Phrase, Quantity, Words, require

TECHNIQUE = Is("technique")
SINGLE = ("this", "it", "rest", "faced", "facing")
# The words of a phrase that say whose it is, as against what it is.
OWNER = ("who", "this", "that", "character", "card", "enemy", "ally")


def read_cards(words: Words, context: Context, zone: str = "", whose: str = "") -> Cards:
    """`zone` and `whose` are what the verb would mean where the words do not say."""
    words.atoms = with_bounds(words.atoms)
    fit = _read_fit(words, context)
    words.take_all("card", "all", "enemy", "only", "played")
    ally, who, area = words.take_all("ally"), words.take_one("who"), words.take_one("area") or ""
    other, said = bool(words.take_all("other")), words.take_one("zone")
    if words.take_all("character"):
        require(said in (None, "field"))
        said = "character"
        who = who or ("you" if words.take("this") else None)
    if said in ("facing", "neighbours", "faced"):
        words.take("this")
        require(not (ally and said == "facing"))
        who = who if said == "neighbours" else None
    elif (cards := _pointed_at(words, context)) is not None:
        require(not said or said == "battle")
        words.done()
        return replace(cards, fit=cards.fit + fit)
    words.done()
    if not who and not whose and (said in ("battle", "field") or area) and context.in_battles:
        who = "both" if said == "field" else context.either("you", "both")
    zone = said or ("battle" if area else zone)
    require(zone and (zone != "field" or context.in_battles))
    if zone == "faced":
        fit = tuple(it for it in fit if it != TECHNIQUE)
    whose = "you" if zone in SINGLE else context.who(who, whose or "you")
    any_zone: Any = zone
    return Cards(any_zone, context.who(whose), fit, None, other, area)


def _pointed_at(words: Words, context: Context) -> Cards | None:
    if words.take_all("this"):
        return THIS
    if words.take("rest") and not words.has("zone"):
        words.take("that")
        require(context.it == IT)
        return REST
    if words.take_all("that"):
        require(context.it)
        return context.it
    return None


def _read_fit(words: Words, context: Context) -> tuple[Filter, ...]:
    fit: list[Filter] = []
    joined = negated = False
    own = [it for it in words.atoms if it.kind == "own"]
    require(not own or sum(it.kind in DESCRIBING for it in words.atoms) == 1)
    atoms, words.atoms = words.atoms, []
    for place, atom in enumerate(atoms):
        if atom.kind in ("or", "and") and fit:
            joined = True
        elif atom.kind == "except" and atoms[place + 1 : place + 2] == [Atom("before")]:
            negated = True
        elif atom.kind == "except" and fit:
            fit[-1] = IsNot(fit[-1])
        elif (found := _filter(atom, context)) is not None:
            found = IsNot(found) if negated else found
            fit.append(_one_of(fit.pop(), found) if joined else found)
            joined = negated = False
        elif atom.kind != "before":
            words.atoms.append(atom)
    require(not joined and not negated)
    if words.has("same") and (feature := words.take("feature")):
        like = Like(feature, read_cards(Words(words.take("same") or [Atom("this")]), context))
        fit.append(IsNot(like) if words.take("differs") else like)
    marked = any(" technique" in repr(it) and not isinstance(it, IsNot) for it in fit)
    kept = [it for it in dict.fromkeys(fit) if it != TECHNIQUE or not marked]
    return tuple(sorted(kept, key=lambda it: isinstance(it, Extreme)))


def _one_of(first: Filter, second: Filter) -> Filter:
    return OneOf((*(first.filters if isinstance(first, OneOf) else [first]), second))


def _filter(atom: Atom, context: Context) -> Filter | None:
    match atom:
        case Atom("trait" | "own_trait", word) if word != "any":
            return Is(word)
        case Atom("name", name) if context.in_battles and _is_attribute(name, context):
            return Is(str(context.place.grammar.traits.find(name)))
        case Atom("name" | "own_name", name):
            return Is(named(name))
        case Atom("own", word):
            # Such a word may be a name that was left without its quotation marks.
            return OneOf((Is(word), Is(named(word)))) if context.in_battles else Is(word)
        case Atom("act", "guard"):
            return Is("guard")
        case Atom("feature", "unit"):
            return Is("unit")
        case Atom("having", (stat, sign, bound)):
            return Having(_card_value(stat), sign, _bound(stat, bound, context))
        case Atom("extreme", (stat, highest)):
            return Extreme(_card_value(stat), highest)
    return None


def _is_attribute(name: str, context: Context) -> bool:
    return len(name) == 1 and context.place.grammar.traits.knows(name)


def _card_value(stat: Any) -> Any:
    require(stat in ("power", "speed", "hand", "damage", "soul"))
    return stat


def _bound(stat: str, bound: Phrase, context: Context) -> Amount:
    words = Words(bound)
    if words.has_only(*OWNER, "zone"):
        words.add("stat", stat)
    return read_amount(words, context)


def read_amount(words: Words, context: Context) -> Amount:
    """A number, a value or a count, which may be halved, multiplied or added to."""
    words.take_all("only")
    if words.has_only("quantity", "count") and (quantity := words.take("quantity")):
        require(not words.has("quantity") and not quantity.sign and not quantity.limit)
        require(quantity.unit != "multiple")
        return number_of(quantity)
    if words.take("half"):
        return Math("/up" if context.round_up else "/", read_amount(words, context), 2)
    if words.take("double"):
        return Math("*", 2, read_amount(words, context))
    words.atoms = with_bounds(words.atoms)
    if (quantity := words.take("quantity")) is not None:
        return _scaled(read_amount(words, context), quantity)
    if operands := words.take("sum"):
        words.take("count")
        words.done()
        sign, *pair = operands
        return Math(sign, *(read_amount(Words(it), context) for it in pair))
    if (inner := words.take("amount")) is not None:
        words.take_all("count")
        words.done()
        return read_amount(Words(inner), context)
    if words.has("same") and not words.has("feature"):
        inner = words.take("same")
        words.take_all("count")
        words.done()
        return read_amount(Words(inner or [Atom("that"), Atom("count")]), context)
    if words.has("gap") or (words.has("total") and words.has("and")):
        return _of_two(words, context)
    return _read_value(words, context) if words.has("stat") else _read_count(words, context)


def number_of(quantity: Quantity) -> int:
    require(quantity.number <= LARGEST_AMOUNT)
    return quantity.number


def _scaled(amount: Amount, by: Quantity) -> Amount:
    require(not by.limit and (by.sign or by.unit == "multiple"))
    if by.sign in ("+", "-"):
        return Math("+" if by.sign == "+" else "-", amount, number_of(by))
    return times(number_of(by), amount)


def times(first: Amount, second: Amount) -> Amount:
    if isinstance(second, int) and not isinstance(first, int):
        first, second = second, first
    if isinstance(first, int) and isinstance(second, int):
        return first * second
    if isinstance(first, int) and isinstance(second, Math) and second.op == "*":
        return times(times(first, second.left), second.right)
    return Math("*", first, second)


def _of_two(words: Words, context: Context) -> Amount:
    is_gap = words.take("gap")
    words.take("total")
    words.take("count")
    place = words.find("and")
    if place < 0:  # 相手とのパワーの差
        require(words.take_one("who") in (None, "both"))
        first, second = words.atoms, [Atom("who", "opponent")]
    else:
        first, second = words.atoms[:place], words.atoms[place + 1 :]
        if Words(first).has_only("who") and not Words(second).has("who"):
            first, second = second, first
    pair = filled_in(first, second), filled_in(second, first)
    if not is_gap and not Words(pair[1]).has("who"):
        pair[1].extend(Words(first).take_all("who"))
    one, other = (read_amount(Words(it), context) for it in pair)
    require(one != other)
    return Math("gap" if is_gap else "+", one, other)


def filled_in(short: list[Atom], full: list[Atom]) -> list[Atom]:
    """In パワーが相手より高い, 相手 stands for 相手のパワー."""
    words, rest = Words(short), Words(full)
    owner = words.has_any(*OWNER) or words.has("zone", "facing")
    measured = [it for it in short if it.kind not in (*OWNER, "half", "double", "quantity")]
    if not owner or set(measured) - {Atom("zone", "facing")}:
        return list(short)
    rest.take_all(*OWNER)
    rest.take("zone", "facing")
    return [*short, *rest.atoms]


def _read_value(words: Words, context: Context) -> Amount:
    stat = words.take_one("stat")
    words.take_all("count")
    if stat == "damage":
        return _read_damage(words, context)
    total = words.take_all("total")
    if stat == "soul" and not words.has_only("who"):
        whole_side = words.has_only("who", "zone", "ally") and not words.has("zone", *_NOT_A_SIDE)
        if not whole_side:
            cards = read_cards(words, context, "battle")
            require(total or cards.zone in SINGLE)
            return ValueOf("soul", cards)
        words.take_all("zone", "ally")
    if stat == "soul" and not words and not total and context.either(True, False):
        return ValueOf("soul", THIS)
    if words.take_all("character"):
        words.take("this")
    who = context.who(words.take_one("who"), "self")
    words.done()
    return Value("total" if stat == "soul" else stat, who)


_NOT_A_SIDE = ("deck", "hand", "trash", "sortie", "field", "facing", "neighbours")


def _read_damage(words: Words, context: Context) -> Amount:
    if earlier := words.take("earlier"):
        require(earlier[0] == "take")
        who = context.who(words.take_one("who"))
        words.done()
        require(earlier[1] == "round" or context.moment == "damaged")
        return Value("damage-taken", who) if earlier[1] else Noted("damage")
    if words.has_only("that") and words:
        return ValueOf("damage", FACED) if context.it == FACED else Noted("damage")
    if words.take("taken"):
        require(context.who(words.take_one("who")) == "you")
        words.done()
        return ValueOf("damage", FACED)
    faced = words.take("who", "opponent")
    require(not faced or words)
    cards = read_cards(words, context, "faced" if faced else "")
    require(cards.zone in SINGLE)
    return ValueOf("damage", cards)


def _read_count(words: Words, context: Context) -> Amount:
    if context.in_battles and words.has("total") and words.has_only("total", "who"):
        return Value("total", context.who(words.take_one("who")))
    words.take_all("count", "total")
    if words.take("side", "heads"):
        words.take_all("that", "coin")
        words.done()
        require(context.coin_depth)
        return Noted("heads")
    if words.take_all("die"):
        words.take("that")
        words.done()
        return Noted("die")
    if words.has("that") and words.has_only("that", "card"):
        if context.moment in ("hit", "damaged", "guard") and not context.noted:
            return ValueOf("damage", FACED) if context.moment == "guard" else Noted("damage")
        require(context.noted and context.it == IT)
        return Noted("cards")
    if words.take("chain"):
        words.done()
        return Value("chain")
    if words.take("act", "win"):
        words.add("stat", "wins")
        return _read_value(words, context)
    if earlier := words.take("earlier"):
        return _count_played(earlier, words, context)
    if words.take("kinds"):
        feature = words.take("feature")
        require(feature)
        return Kinds(feature, counted_cards(words, context))
    return Count(counted_cards(words, context))


def _count_played(earlier: tuple[str, str], words: Words, context: Context) -> Amount:
    require(earlier == ("play", "round"))
    trait, who = words.take("trait", "technique", "support"), context.who(words.take_one("who"))
    words.take_all("card")
    words.done()
    require(trait)
    return Value("techniques" if trait == "technique" else "supports", who)


def counted_cards(words: Words, context: Context) -> Cards:
    """Warriors are counted in the battle areas, unless the words name another place."""
    if words.has("zone"):
        words.take("rest")  # 山札の残り
    require(words.has_any("zone", "area", "ally", "having", *CARD_NOUNS))
    whose = "self" * (context.actor == "opponent")
    cards = read_cards(words, context, "battle" * context.in_battles, whose)
    require(cards.zone not in ("this", "faced"))
    return replace(cards, other=True) if context.counts_others else cards


def read_per(words: Words, context: Context) -> Amount:
    """The number of times in タル1枚につき and "for every two cards"."""
    words.atoms = with_bounds(words.atoms)
    each: Quantity = words.take("quantity") or Quantity(1)
    if each.sign or each.limit or each.number == 0 or each.unit == "multiple":
        raise Misfit
    if each.unit == "losses":
        require(context.who(words.take_one("who")) == "you")
        words.add("who", "opponent")
    if each.unit in ("wins", "losses"):
        words.take("stat", "wins")
        words.add("stat", "wins")
    if each.unit == "cards" and not words:  # 好きなだけ捨て、1枚につき
        words.atoms = [Atom("that"), Atom("card")] * context.noted
    if each.unit == "kinds":
        words.add("kinds")
    counted = read_amount(words, context)
    require(not isinstance(counted, int))
    return counted if each.number == 1 else Math("/", counted, number_of(each))
