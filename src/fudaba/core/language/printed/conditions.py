"""A clause that says what is so: パワーが4以上, ごみ箱にタルがある."""

from copy import deepcopy
from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import (
    AllOf,
    AnyOf,
    Compare,
    Condition,
    Exists,
    Fact,
    Math,
    Not,
    Noted,
    OneOf,
    Value,
)
from fudaba.core.language.printed.cards import (
    number_of,
    read_amount,
    read_cards,
)
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.comparisons import compared, is_same, read_comparison
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.presence import as_character, how_played, read_presence
from fudaba.core.language.printed.sharing import pool_kinds
from fudaba.core.language.printed.words import Atom, Quantity, Words, require

_OPPOSITE = {"<": ">=", "<=": ">", "=": "!=", "!=": "=", ">=": "<", ">": "<="}
_LAST = {"win": "won-last", "lose": "lost-last", "tie": "tied-last"}
_STATIVE = ("", "be", "exist", "have", "become", "enter")
_PLACES = ("to", "at")


def negated(condition: Condition) -> Condition:
    match condition:
        case Not(inner):
            return inner
        case Compare(left, sign, right):
            opposite: Any = _OPPOSITE[sign]
            return Compare(left, opposite, right)
    return Not(condition)


def joined(joint: str, conditions: list[Condition]) -> Condition:
    if len(conditions) == 1:
        return conditions[0]
    cards = [it.cards for it in conditions if isinstance(it, Exists) and len(it.cards.fit) == 1]
    in_one_place = len({replace(it, fit=()) for it in cards}) == 1
    if joint == "or" and len(cards) == len(conditions) and in_one_place:
        filters = [getattr(it.fit[0], "filters", it.fit) for it in cards]
        return Exists(replace(cards[0], fit=(OneOf(sum(filters, ())),)))
    return AnyOf(tuple(conditions)) if joint == "or" else AllOf(tuple(conditions))


def read_condition(clause: Clause, context: Context) -> Condition:
    denied = clause.flag("not")
    if ends := _ends_of_range(clause):
        within = joined("and", [read_condition(it, context) for it in ends])
        return negated(within) if denied else within
    if clause.verb in ("exist", "have") and clause.flag("just"):
        _say_no_more(clause)
    pool_kinds(clause, context)
    joint, clauses = clause.each()
    both = len(clauses) > 1 and joint == "and" and clause.peek().has("all")  # 両方, どちらも
    if both:
        require(clause.verb in ("exist", "have") or clause.peek().has("stat"))
        clause.drop("all")
        joint, clauses = clause.each()
    found = []
    for one in clauses:
        found.append(_condition(one, context))
        one.done()
    require(len(set(found)) == len(found))
    if not denied or len(found) == 1:
        return negated(found[0]) if denied else joined(joint, found)
    if both and context.either(True, False):
        return negated(joined(joint, found))
    # タルも果物もない and タルか果物がない both say that there is neither.
    return joined("and", [*map(negated, found)])


def _ends_of_range(clause: Clause) -> list[Clause]:
    """2枚以上4枚以下 is a clause for each end."""
    for number, (_, atoms) in enumerate(clause.phrases):
        limits = [it.value.limit if it.kind == "quantity" else "" for it in atoms]
        for place in range(len(atoms) - 1):
            if limits[place] == ">=" and limits[place + 1] in ("<=", "<"):
                # In 武者魂300以上500以下のカード, one card must be within both.
                require(place + 2 == len(atoms) or not Words(atoms).has("stat"))
                require(clause.each()[1] == [clause])
                ends = [deepcopy(clause), deepcopy(clause)]
                del ends[0].phrases[number][1][place + 1], ends[1].phrases[number][1][place]
                return ends
    return []


def _say_no_more(clause: Clause) -> None:
    """1枚しかない is 1枚以下, and タルしかない is タルだけ."""
    quantity = Words(clause.drop("quantity")).take_one("quantity")
    require(not quantity or not quantity.limit)
    said = Atom("quantity", quantity._replace(limit="<=")) if quantity else Atom("only")
    clause.phrases.append(("bare", [said]))


def _condition(clause: Clause, context: Context) -> Condition:
    if clause.verb in ("", "be") and clause.peek().has("act", "ahead", "behind", *_LAST):
        clause.verb = clause.drop("act")[0].value
    if clause.verb in (*_LAST, "ahead", "behind") and not clause.peek().has(
        "stat", "power", "speed"
    ):
        return _standing(clause, context)
    if clause.verb in ("win", "lose"):  # パワーで勝っている
        clause.phrases.append(
            ("bare", [Atom("degree", "more" if clause.verb == "win" else "less")])
        )
        clause.verb = "be"
        clause.phrases = [("than" if role == "to" else role, it) for role, it in clause.phrases]
    if clause.verb == "need" or (clause.verb == "do" and clause.drop("battle")):
        clause.verb = "exist"
    if clause.peek().has("combo"):
        return _combo(clause, context)
    if clause.verb == "do" and any(map(_is_wins, clause.peek().atoms)):  # 2勝している
        clause.verb = "exist"
    if clause.verb == "enter" and not clause.flags.has("state"):
        require(clause.peek().has_any("area", "side", "die"))
    if clause.verb not in _STATIVE:
        return _happened(clause, context)
    words = clause.peek()
    if words.has_any("side", "state", "turn") or words.has("act", "attack", "counter"):
        return _fact(clause, context)
    if words.has_any("stat", "degree", "limit", "die", "count", "gap", "kinds", "total") or is_same(
        words
    ):
        return read_comparison(clause, context)
    if words.has("act", "win") or any(_is_wins(it) for it in words.atoms):
        return read_comparison(clause, context)
    return read_presence(clause, context)


def _is_wins(atom: Atom) -> bool:
    return atom.kind == "quantity" and atom.value.unit in ("wins", "losses")


def _subject(clause: Clause, context: Context) -> Any:
    who = clause.actor or clause.take_player("topic", "subject", "also")
    for place, (role, atoms) in enumerate(clause.phrases):
        if role in ("topic", "subject") and Words(atoms).has_only("this", "card"):
            del clause.phrases[place]
            break
    return context.who(who)


def _standing(clause: Clause, context: Context) -> Condition:
    who, verb = _subject(clause, context), clause.verb
    clause.drop("battle")
    if clause.span == "last":
        clause.span = ""
        require(verb in _LAST)
        name: Any = _LAST[verb]
        return Fact(name, who)
    require(verb not in _LAST or clause.flags.has("state"))
    opponent = clause.take_player("to", "than", "against")
    require(who != "both" and opponent != who)
    margin = Words(clause.drop("quantity")).take("quantity")
    stat = Words(clause.drop("stat")).take_one("stat")
    if margin and margin.unit == "wins" and verb == "win" and not opponent:
        return compared(Value("wins", who), margin.limit or ">=", number_of(margin))
    if verb in ("ahead", "behind") and not stat:
        stat = "wins"
    stat = stat or ("total" if clause.span or context.moment else context.either("wins", "total"))
    value: Any = "total" if stat == "soul" else stat
    mine, theirs = Value(value), Value(value, "opponent")
    if verb == "tie":
        return Compare(mine, "=", theirs)
    ahead = (verb in ("win", "ahead")) == (who == "you")
    if margin:
        gap = Math("-", *((mine, theirs) if ahead else (theirs, mine)))
        require(margin.limit in ("", ">=", ">"))
        return compared(gap, margin.limit or ">=", number_of(margin))
    return Compare(mine, ">" if ahead else "<", theirs)


def _combo(clause: Clause, context: Context) -> Condition:
    require(clause.verb in ("form", "exist", "have", "become", "do", "happen", "be"))
    clause.flags.take_all("passive", "causative", "can")
    words = clause.take(*THEME, *_PLACES, "bare")
    combo, who = words.take_one("combo"), context.who(words.take_one("who"))
    require(words.take("quantity") in (None, Quantity(1, unit="article")))
    words.take("zone", "battle")
    words.done()
    return Fact("combo", who, "" if combo == "any" else combo)


def _happened(clause: Clause, context: Context) -> Condition:
    """相手がパスしている, 返し技として使った, 必殺効果を使っていた."""
    user = clause.peek("subject", "by")
    if clause.verb == "play" and user.has_any("name", "own_name", "own", "having"):
        clause.flag("passive")
        _subject(clause, context)
        return Exists(as_character(clause.take("subject", "by"), context))
    who, verb, lasting = _subject(clause, context), clause.verb, clause.flags.has("state")
    if verb == "pass":
        require(lasting or clause.flags.has("past"))
        return Compare(Value("passes", who), ">=", 1)
    words = clause.take(*THEME, "bare")
    if verb == "take":
        if words.take("stat", "damage"):
            words.done()
            require(lasting)
            return Compare(Value("damage-taken", who), ">=", 1)
        require(who == "you" and not clause.flags.has("past"))
        return Exists(read_cards(words, context, "faced"))
    require(verb in ("play", "put", "counter", "attack"))
    clause.flag("passive")
    if words.has("effect", "special") and (lasting or clause.flags.has("past")):
        words.take("effect")
        words.done()
        return Fact("played-special", who)
    if verb == "play" and lasting and words.has("trait", "technique", "support"):
        words.add("earlier", ("play", "round"))
        words.add("who", who)
        return Compare(read_amount(words, context), ">=", 1)
    if who == "opponent":
        require(verb == "play" and context.card_type in ("technique", "guard"))
        return Exists(read_cards(words, context, "faced"))
    words.take_all("this", "card")
    words.take("trait", "technique")
    words.done()
    return how_played(clause, context)


def _fact(clause: Clause, context: Context) -> Condition:
    words = clause.take(*THEME, *_PLACES, "bare")
    if side := words.take_one("side"):
        require(context.coin_depth)
        every = words.has("all")
        words.take_all("coin", "that", "card", "who", "all", "count")
        if quantity := words.take("quantity"):
            require(side == "heads")
            words.add("side", side)
            sign = quantity.limit or ("=" if quantity.number > 1 else context.either("=", ">="))
            return compared(read_amount(words, context), sign, number_of(quantity))
        words.done()
        # Of several coins, the fact is about every one. 表が出たら is about any.
        if context.coins == 1 or every or (clause.verb != "enter" and context.either(True, False)):
            return Fact(side)
        return Compare(Noted("heads"), ">=", 1) if side == "heads" else Not(Fact("heads"))
    if words.has("act"):
        words.take_all("this", "card")
        clause.phrases.append(("as", words.atoms))
        return how_played(clause, context)
    who = context.who(words.take_one("who") or clause.actor)
    state = words.take("state") or (words.take("turn") and "turn-player")
    require(state)
    words.take_all("character", "this")
    words.done()
    first: Any = "turn-player" if context.in_battles else "went-first"
    name = {"first": first, "second": first, "upright": "upside-down"}.get(state, state)
    return Not(Fact(name, who)) if state in ("second", "upright") else Fact(name, who)
