"""A clause that says what is so: パワーが4以上, ごみ箱にタルがある."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import (
    FACED,
    FACING,
    THIS,
    AllOf,
    Amount,
    AnyOf,
    Cards,
    Compare,
    Condition,
    Count,
    Exists,
    Fact,
    Having,
    IsNot,
    Like,
    Math,
    Not,
    OneOf,
    Value,
    ValueOf,
)
from fudaba.core.language.printed.cards import (
    OWNER,
    SINGLE,
    filled_in,
    number_of,
    read_amount,
    read_cards,
)
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.phrases import CARD_NOUNS
from fudaba.core.language.printed.words import Atom, Misfit, Quantity, Words, require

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
    if joint == "or" and len(cards) == len(conditions):
        if len({replace(it, fit=()) for it in cards}) == 1:
            filters = [getattr(it.fit[0], "filters", it.fit) for it in cards]
            return Exists(replace(cards[0], fit=(OneOf(sum(filters, ())),)))
    return AnyOf(tuple(conditions)) if joint == "or" else AllOf(tuple(conditions))


def read_condition(clause: Clause, context: Context) -> Condition:
    denied = clause.flag("not")
    joint, clauses = clause.each()
    found = []
    for one in clauses:
        found.append(_condition(one, context))
        one.done()
    require(len(set(found)) == len(found))
    if not denied or len(found) == 1:
        return negated(found[0]) if denied else joined(joint, found)
    # タルも果物もない and タルか果物がない both say that there is neither.
    return joined("and", [*map(negated, found)])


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
    if words.has_any(
        "stat", "degree", "limit", "die", "count", "gap", "kinds", "total"
    ) or _is_same(words):
        return _comparison(clause, context)
    if words.has("act", "win") or any(_is_wins(it) for it in words.atoms):
        return _comparison(clause, context)
    return _presence(clause, context)


def _is_same(words: Words) -> bool:
    return words.has("same") and not words.has("feature")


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
        return _compared(Value("wins", who), margin.limit or ">=", number_of(margin))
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
        return _compared(gap, margin.limit or ">=", number_of(margin))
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


def _fact(clause: Clause, context: Context) -> Condition:
    words = clause.take(*THEME, *_PLACES, "bare")
    if side := words.take_one("side"):
        require(context.coin_depth)
        words.take_all("coin", "that", "card", "who", "all", "count")
        if quantity := words.take("quantity"):
            require(side == "heads")
            words.add("side", side)
            sign = quantity.limit or ("=" if quantity.number > 1 else context.either("=", ">="))
            return _compared(read_amount(words, context), sign, number_of(quantity))
        words.done()
        return Fact(side)
    if words.has("act"):
        words.take_all("this", "card")
        clause.phrases.append(("as", words.atoms))
        return how_played(clause, context)
    who = context.who(words.take_one("who") or clause.actor)
    state = words.take("state") or (words.take("turn") and "turn-player")
    words.take_all("character", "this")
    words.done()
    first: Any = "turn-player" if context.in_battles else "went-first"
    name = {"first": first, "second": first, "upright": "upside-down"}.get(state, state)
    return Not(Fact(name, who)) if state in ("second", "upright") else Fact(name, who)


def _comparison(clause: Clause, context: Context) -> Condition:
    require(clause.verb != "enter" or clause.peek().has("die"))
    who = clause.actor or clause.take_player("topic", "subject")
    degree = Words(clause.drop("degree")).take_one("degree")
    right = clause.take(
        "than", *(["object"] if degree and clause.verb == "be" and _exceeds(clause) else [])
    )
    clause.phrases = [it for it in clause.phrases if it[1]]
    if len(clause.phrases) > 1 and Words(clause.phrases[-1][1]).has("limit"):
        right = Words(clause.phrases.pop()[1])
    placed = _PLACES if clause.verb in ("exist", "have") or degree or right else ()
    require(not degree or not clause.peek("to").has_only("who") or not clause.peek("to"))
    left = clause.take(*THEME, *placed, "bare")
    if degree and right.has("quantity") and right.has_any("card", "trait", "stat", "zone"):
        number: Quantity = right.take("quantity")  # more than 3 cards in hand
        if number.sign or number.unit == "multiple":
            right.add("quantity", number)
        else:
            left.atoms += right.atoms
            right = Words([Atom("quantity", number)])
    sign = right.take("limit") or {"more": ">", "less": "<"}.get(degree, "")
    if _is_same(left):
        right = Words(left.take("same"))
        sign = "!=" if left.take("differs") else "="
    quantity: Quantity | None = left.take("quantity")
    if quantity and quantity.unit in ("wins", "losses") and not left.has("stat"):
        require(quantity.unit == "wins")
        left.add("stat", "wins")
    if who and not left.has("who"):
        left.add("who", who)
    if not sign:
        require(quantity and not quantity.sign and quantity.unit != "multiple")
        assert quantity is not None
        require(clause.verb or clause.link or quantity.limit or context.needs)
        limit = quantity.limit or (">=" if clause.verb == "exist" and quantity.number else "=")
        return _compared(read_amount(left, context), limit, number_of(quantity))
    if degree and not left and not right and context.compared:  # …多ければ…、少なければ…
        return _compared(context.compared[0], sign, context.compared[1])
    one, other = context.compared = _both_sides(left, right, context)
    if quantity:
        require(degree and quantity.limit in (">=", ">") and not quantity.sign)
        gap = Math("-", *((one, other) if degree == "more" else (other, one)))
        found = _compared(gap, quantity.limit, number_of(quantity))
    else:
        found = _compared(one, sign, other)
    # An empty area has no soul to be compared with.
    facing = isinstance(found, Compare) and ValueOf("soul", FACING) in (one, other)
    return AllOf((Exists(FACING), found)) if facing else found


def _exceeds(clause: Clause) -> bool:
    """相手のパワーを上回る has its other side as its object."""
    return (
        bool(clause.peek("object"))
        and bool(clause.peek("topic", "subject"))
        and (not clause.peek("than"))
    )


def _both_sides(left: Words, right: Words, context: Context) -> tuple[Amount, Amount]:
    if not right:  # お互いのパワーが同じ, 相手の方が高い
        who = left.take_one("who")
        left.add("who", "opponent" if who == "opponent" else "you")
        right.add("who", "you" if who == "opponent" else "opponent")
    if left.has("stat", "soul") and not left.has("total"):
        of_card = left.has_any("this", "that") or left.has("zone", "facing")
        if (
            right.has_only(*OWNER)
            and right.has("who", "opponent")
            and (of_card or right.has("enemy"))
        ):
            right.add("zone", "facing") if right.has("enemy") or context.either(
                True, False
            ) else None
        if not of_card and left.has_only("stat", "who"):
            against_card = right.has("zone", "facing") or right.has_any("this", "that")
            own = against_card and (not left.has("who") or context.either(True, False))
            left.add("this" if own and not left.has("who", "opponent") else "total")
    first, second = filled_in(left.atoms, right.atoms), filled_in(right.atoms, left.atoms)
    one, other = read_amount(Words(first), context), read_amount(Words(second), context)
    require(one != other)
    return one, other


def _compared(left: Amount, sign: Any, right: Amount) -> Condition:
    require(not isinstance(left, int))
    match left, sign, right:
        case ValueOf(value, cards), _, int() if cards in (FACED, FACING):
            return Exists(replace(cards, fit=(Having(value, sign, right),)))
        case (Count(cards), ">=", 1) | (Count(cards), ">", 0):
            return Exists(cards)
        case Count(cards), "=", 0:
            return Not(Exists(cards))
    return Compare(left, sign, right)


def _presence(clause: Clause, context: Context) -> Condition:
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
    return _compared(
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
