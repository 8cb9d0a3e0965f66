"""Clauses that deal damage, or change a value or an attribute."""

from typing import Any

from fudaba.core.effects.clauses import named
from fudaba.core.effects.parts import (
    FACING,
    THIS,
    Amount,
    Math,
    Term,
    Who,
)
from fudaba.core.effects.steps import Becomes, Damage, Modify, Step, Swap
from fudaba.core.language.printed.cards import (
    OWNER,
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
from fudaba.core.language.printed.phrases import DESCRIBING
from fudaba.core.language.printed.selection import wrap_amounts
from fudaba.core.language.printed.targets import affected, as_source, has_just_chosen, modified
from fudaba.core.language.printed.words import Atom, Quantity, Words, require

_DIRECTIONS = {"raise": 1, "add": 1, "gain": 1, "lower": -1, "lose": -1, "draw": -1}
_PILES = ("deck", "hand", "trash", "battle", "sortie", "field")
_AMOUNT_WORDS = ("amount", "same", "half", "double", "count")


def damage(clause: Clause, context: Context) -> list[Step]:
    """相手に2ダメージ. Said of a technique, it is that technique's own damage."""
    to = clause.take_player("to") or (clause.verb == "deal" and clause.take_player("object"))
    by_technique = _take_this(clause) and context.card_type == "technique"
    wrap_amounts(clause)
    words = clause.take(*THEME, "bare")
    if (
        clause.verb == "deal"
        and words.atoms[:1] == [Atom("who", "opponent")]
        and words.has("quantity")
    ):
        to = words.take("who")  # deal your opponent 2 damage
    if clause.verb == "take" and words.atoms[-1:] == [Atom("who", "you")]:
        words.atoms.pop()  # take 1 damage yourself
        context.actor = "you"
    extra = bool(words.take_all("extra", "other")) or clause.asides.has("join", "also")
    _name_value(words, "damage")
    places = [place for place, it in enumerate(words.atoms) if it == Atom("stat", "damage")]
    require(places)
    if len(words.atoms) == 1 or context.either(True, False):
        del words.atoms[places[-1]]
    if words.has("quantity") and words.has("amount"):
        amount = times(
            read_amount(Words(words.take_all("quantity")), context), read_amount(words, context)
        )
    else:
        amount = read_amount(words, context)
    if per := clause.take("per"):
        require(not by_technique or extra or context.moment)
        amount = times(amount, read_per(per, context))
    who: Who = context.who(to or None, "opponent" if context.actor != "opponent" else "you")
    takes = clause.verb == "take" or (clause.actor and not clause.verb and not to)
    if takes or (context.actor == "both" and not to):
        require(not to)
        who = context.actor
    own = context.card_type == "technique" and who == "opponent"
    if own and context.moment in ("", "attack", "counter"):
        instead = clause.asides.take("join", "instead-of-its-own")
        if extra and (by_technique or context.either(True, False)):
            return [Modify("damage", "+", amount, cards=THIS)]
        if (by_technique or instead) and not extra:
            return [Modify("damage", "=", amount, cards=THIS)]
    return [Damage(amount, who)]


def _name_value(words: Words, stat: str) -> None:
    """In 相手と同じになる and 相手の技と同じダメージ, it is the same value that is meant."""
    place = words.find("same")
    inner = Words(words.atoms[place].value if place >= 0 else ())
    is_holder = inner.has_only(*OWNER, "trait", "zone") and not inner.has("zone", *_PILES)
    if inner and is_holder and not words.has("count"):
        words.atoms[place] = Atom("same", (*inner.atoms, Atom("stat", stat)))


def _take_this(clause: Clause) -> bool:
    for place, (role, atoms) in enumerate(clause.phrases):
        words = Words(atoms)
        is_this = words.has_any("this", "that") and words.has_only("this", "that", "card", "trait")
        if role in ("topic", "subject") and is_this:
            del clause.phrases[place]
            return True
    return False


def change(clause: Clause, context: Context) -> list[Step]:
    """武者魂+300, ダメージを2倍にする, 相手のパワーは0になる."""
    clause.flags.take_all("passive", "causative")
    direction = _DIRECTIONS.get(clause.verb, 0)
    if degree := Words(clause.drop("degree")).take_one("degree"):
        direction = 1 if degree == "more" else -1
    if clause.drop("extra") or clause.flag("extra"):
        direction = direction or 1
    had_topic = bool(clause.peek("topic", "subject"))
    target, said, result = _target_and_amount(clause, context)
    if clause.verb == "take":
        as_source(target)
    if clause.verb in ("take", "deal"):
        target.add("taken" if clause.verb == "take" else "dealt")
    if sign := target.take("sign"):
        require(sign != "*")
        direction = 1 if sign == "+" else -1
    said.atoms += target.take_all(*_AMOUNT_WORDS)
    quantities = target.take_all("quantity")
    picked = [
        it for it in quantities if it.value.unit in ("cards", "article") and context.in_battles
    ]
    said.atoms += [it for it in quantities if it not in picked]
    per = read_per(words, context) if (words := clause.take("per")) else None
    if context.moment == "win" and not target and result.has_only("quantity") and result:
        wins: Quantity = result.take("quantity")  # 2勝として数える
        require(wins.unit == "wins" and wins.number > 1 and not per)
        return [Modify("wins", "+", number_of(wins) - 1)]
    if result:
        require(not said)
        said, direction = result, 0
    if target.has("stat"):
        _name_value(said, target.atoms[target.find("stat")].value)
    is_set = bool(result) or clause.verb in ("be", "become") or (had_topic and not clause.verb)
    op, amount = _operation(said, direction, context, is_set=is_set)
    if per is not None:
        require(op in ("+", "="))
        amount = times(amount, per)
    target.atoms += picked
    return modified(target, op, amount, context)


def _target_and_amount(clause: Clause, context: Context) -> tuple[Words, Words, Words]:
    """What changes, by how much, and else to what."""
    if player := clause.take_player("to"):
        context.actor = context.who(player) if clause.verb != "deal" else context.actor
    onto = clause.peek("to", "from")
    if (
        clause.verb in _DIRECTIONS
        and clause.peek("object")
        and (onto.has_any("stat", "this", "total", "combo") and not onto.has("same"))
    ):
        # 手札の枚数を武者魂に加える
        target = clause.take("topic", "subject", "to", "from")
        return target, _wrapped(clause.take("object", "bare")), Words()
    named = not clause.peek(*THEME).has("stat") and onto.has("stat") and not onto.has("same")
    target, said = clause.take(*THEME, *["to"] * named), Words()  # 武者魂に+300
    for atoms in clause.take_phrases("bare"):
        words = Words(atoms)
        if _narrows(words):
            words.take("only")
            target.atoms += words.atoms
        elif (not target.has_any("stat", "combo") and not words.has_any("only", "count")) or (
            not target.has_any("stat", "combo") and words.has("sign")
        ):
            target.atoms += atoms
        elif words.has_any("only", "count", "stat") and not words.has_only("quantity", "only"):
            said.atoms += _wrapped(words).atoms
        else:
            words.take("only")
            target.atoms += words.atoms
    said.atoms += _wrapped(clause.take("by")).atoms
    return target, said, clause.take("to", "as")


def _narrows(words: Words) -> bool:
    """闇属性の味方だけ says which cards, where 味方の数だけ and 味方の分だけ say how much."""
    cards = words.has_only("only", "having", "zone", "area", *OWNER, *DESCRIBING)
    cards = cards and not words.has("that") and not words.has("zone", "deck", "hand", "trash")
    return cards and words.has("only", True) and len(words.atoms) > 1


def _wrapped(words: Words) -> Words:
    if words.has_only("quantity", "half"):
        return words
    return Words([Atom("amount", tuple(words.atoms))])


def _operation(
    said: Words, direction: int, context: Context, *, is_set: bool
) -> tuple[Any, Amount]:
    quantity: Quantity | None = (
        said.take("quantity") if said.has_only("quantity", *_AMOUNT_WORDS) else None
    )
    if quantity and said.has_any("amount", "same"):  # タルの枚数だけ+1
        require(Words(said.atoms[0].value if said.atoms[0].kind == "amount" else ()).has("only"))
        require(not quantity.limit and quantity.unit != "multiple")
        sign = {"+": 1, "-": -1}.get(quantity.sign, direction)
        require(sign)
        return "+", times(sign * number_of(quantity), read_amount(said, context))
    if quantity:
        said.take("count")
        said.done()
        return _by_number(quantity, direction, is_set=is_set)
    if said.has_only("half") and said:
        require(direction <= 0)
        return "/up" if context.round_up else "/", 2
    if said.has_only("double") and said:
        require(direction >= 0)
        return "*", 2
    amount = read_amount(said, context)
    require(direction or is_set)
    if not direction:
        return "=", amount
    return "+", amount if direction > 0 else times(-1, amount)


def _by_number(quantity: Quantity, direction: int, *, is_set: bool) -> tuple[Any, Amount]:
    number = number_of(quantity)
    if quantity.limit:
        require(quantity.limit == "<=" and is_set and not direction)
        return "max", number
    if quantity.unit == "multiple" or quantity.sign == "*":
        require(direction >= 0)
        return "*", number
    if quantity.sign:
        require(quantity.sign == "-" or direction >= 0)
        return "+", -number if quantity.sign == "-" else number
    require(direction or is_set)
    return ("+", direction * number) if direction else ("=", number)


def becomes(clause: Clause, context: Context) -> list[Step]:
    """このカードは闇属性になる."""
    clause.flags.take_all("passive", "causative")
    new = clause.take("to", "as") or clause.take("object" if clause.peek("subject") else "")
    target = clause.take(*THEME, "bare")
    target.take("feature", "attribute")
    if not target:
        require(context.actor == "you")
        meant = context.either("this", *["that"] * (context.it == FACING))
        target.add("that" if has_just_chosen(context) else meant)
    choice, cards = affected(target, context)
    lasts = context.lasts() or ("" if cards.zone in SINGLE else "round")
    new.take("quantity", Quantity(1, unit="article"))
    new.take_all("card")
    if new.has("same"):
        like = read_cards(Words(new.take("same")), context)
        require(new.has_only("feature") and like.zone in SINGLE)
        return [*choice, Becomes(cards, "", lasts, like)]
    require(len(new.atoms) == 1 and new.has_any(*DESCRIBING))
    kind, word = new.atoms[0]
    if kind == "name" and context.place.grammar.traits.knows(word):
        kind, word = "trait", context.place.grammar.traits.find(word)
    return [*choice, Becomes(cards, named(word) if kind == "name" else word, lasts)]


def swap(clause: Clause, context: Context) -> list[Step]:
    """自分と相手のパワーを入れ替える."""
    words = clause.take(*THEME, "bare")
    if other := clause.take("at", "for"):
        words.atoms += [Atom("and"), *other.atoms]
    place = words.find("and")
    if place < 0:
        require(words.take_one("who") == "both" or context.actor == "both")
        first, second = [Atom("who", "you"), *words.atoms], [Atom("who", "opponent")]
    else:
        first, second = words.atoms[:place], words.atoms[place + 1 :]
    one, two = filled_in(first, second), filled_in(second, first)
    if Words(two).has_only("stat"):
        two += Words(one).take_all("who")
    values = [read_amount(Words(it), context) for it in (one, two)]
    terms = [it for it in values if isinstance(it, Term) and not isinstance(it, Math)]
    require(len(terms) == 2 and terms[0] != terms[1])
    return [Swap(terms[0], terms[1], context.lasts())]
