"""A clause that says when: この技が当たった時, 合戦に負けたら."""

from dataclasses import replace

from fudaba.core.effects.parts import THIS, Exists, Who
from fudaba.core.language.printed.cards import TECHNIQUE, read_cards
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context, Occasion
from fudaba.core.language.printed.words import Quantity, Words, require

# The moments that a card of each type has a part in itself.
_OWN = {
    "technique": ("hit", "attack", "counter", "guarded", "countered"),
    "guard": ("guard",),
}
_TURNED = {"win": "lose", "lose": "win", "tie": "tie"}
_ANSWERED = {"guard": "guarded", "counter": "countered"}
_A = Quantity(1, unit="article")


def named_occasion(moment: str, context: Context) -> Occasion:
    own = moment in _OWN.get(context.card_type, ()) or (
        moment in _OWN["technique"] and context.card_type != "character" and not context.span
    )
    return Occasion(moment, cards=THIS if own and not context.span else None)


def read_occasion(clause: Clause, context: Context) -> Occasion:
    require(not clause.flags.has("state") and clause.span != "last")
    if clause.verb in ("", "be", "become") and clause.peek().has("act", "win", "lose", "tie"):
        clause.verb = clause.drop("act")[0].value
    who = context.who(clause.actor or clause.take_player("topic", "subject"))
    if clause.verb in _TURNED:
        found = _outcome(clause, who, context)
    elif clause.verb in ("discard", "put") and clause.peek().has("this"):
        found = _discarded(clause, context)
    elif context.in_battles:
        found = _entry(clause, who, context)
    else:
        found = _exchange(clause, who, context)
    clause.done()
    return found


def _outcome(clause: Clause, who: Who, context: Context) -> Occasion:
    require(context.in_battles)
    words = clause.take(*THEME, "to", "at", "bare")
    words.take_all("battle", "this", "card")
    words.take("quantity", _A)
    words.take("stat", "soul")
    if words.take("who", "opponent"):  # 相手に勝った, 相手の勝ち
        who = context.either("you", "opponent")
    words.take("who", "self", "you")
    words.done()
    return Occasion(_TURNED[clause.verb] if who == "opponent" else clause.verb)


def _discarded(clause: Clause, context: Context) -> Occasion:
    clause.flag("passive")
    if not clause.flags.has("past") and context.in_battles and not clause.peek("from"):
        # 捨て山に送られる時, which is about to happen because the battle was lost
        require(clause.take(*THEME, "to").has_only("this", "card", "zone"))
        return Occasion("lose")
    require(clause.take(*THEME).has_only("this", "card"))
    target = clause.take("to")
    require(clause.verb == "discard" or target.has("zone", "trash"))
    source = clause.take("from")
    zone = source.take("zone")
    source.take("who", "self", "you")
    source.done()
    require(zone or context.in_battles)
    return Occasion({"hand": "discarded", "deck": "lost"}.get(zone, "fallen"), cards=THIS)


def _entry(clause: Clause, who: Who, context: Context) -> Occasion:
    require(clause.verb in ("play", "enter", "put", "deploy", "happen"))
    clause.flags.take_all("passive", "causative")
    words = clause.take(*THEME, "to", "bare", "as")
    this = words.take_all("this") or (who == "you" and not context.span)
    words.take_all("card")
    words.take("quantity", _A)
    if words.take("effect", "special"):
        words.done()
        own = this and context.place.column == "special_effect"
        return Occasion("") if own else Occasion("special", who)
    deployed = clause.verb == "deploy" or words.take("zone", "sortie")
    words.take("zone", "battle")
    if deployed:
        words.done()
        return Occasion("deploy", who, THIS if this else None)
    if this and not words:
        return Occasion("")
    require(words.has("trait") or not this)
    cards = read_cards(words, context, "any", who)
    return Occasion("play", who, replace(cards, whose="you") if cards.fit else None)


def _exchange(clause: Clause, who: Who, context: Context) -> Occasion:
    """The moments of a turn in which techniques are played and answered."""
    verb, passive = clause.verb, clause.flag("passive")
    words = clause.take(*THEME, "bare")
    words.take("quantity", _A)
    means = clause.take("at")
    if verb == "hit" and context.card_type == "guard" and not clause.peek("to").has("act"):
        verb = "guard"
    if verb == "play":
        words.atoms += means.take_all("act")  # 返し技で使う
        answered = who == "opponent" or passive
        words.atoms += clause.take("to", "against").atoms if answered else []
    require(verb != "play" or not words.has_any("name", "own_name", "having") or words.has("card"))
    if verb in ("deal", "take") and words.take("stat", "damage"):
        return _damage(clause, who, words, means, context)
    if verb in ("play", "hit", "take"):
        succeeds = verb == "hit" and clause.peek("to").has("act")  # 防御に成功した
        as_what = clause.take("as", *["to"] * succeeds).atoms
        words.atoms += as_what
        words.take("quantity", _A)
        if act := words.take("act", "guard", "counter", "attack"):
            passive, verb = verb == "take" or (passive and not as_what), act
            if verb != "guard" and not passive:
                words.take("trait", "technique")
    if verb == "enter":
        means.done()
        require(clause.take("to").has_only("zone") and words.has_only("this", "card"))
        require(who == "you" and context.card_type == "character")
        return Occasion("play", cards=THIS)
    if verb == "pass":
        means.done()
        words.done()
        return Occasion("pass", who)
    if verb in _ANSWERED and (passive or (who == "opponent" and words.has("this"))):
        return _being_answered(_ANSWERED[verb], clause, words, means, context)
    if verb in _ANSWERED:
        return _answering(_by_technique(verb, who, means, context), words, context)
    require(verb in ("hit", "attack", "play") and not (passive and verb == "attack"))
    clause.take_player("to")
    words.atoms += means.atoms
    return _playing(verb, who, words, context)


def _being_answered(
    moment: str, clause: Clause, words: Words, means: Words, context: Context
) -> Occasion:
    clause.take_player("to", "by")
    words.atoms += clause.take("to", "against").atoms
    means.take("act", "guard", "counter")
    means.done()
    return _by_technique(moment, "you", words, context)


def _answering(found: Occasion, words: Words, context: Context) -> Occasion:
    """`words` may say which techniques are answered: グーの技を防御した時."""
    words.take("who", "opponent")
    words.take("act", "attack")
    if words.has_only("this", "card", "trait") and words.has("this"):
        return found
    faced = read_cards(words, context, "faced")
    return found._replace(condition=Exists(faced) if faced.fit else None)


def _playing(verb: str, who: Who, words: Words, context: Context) -> Occasion:
    if verb == "hit":
        words.take("act", "attack")
        if words.has("this"):
            words.take("who", "opponent")
    if verb == "play" and words.has("trait", "support") and not words.has("this"):
        require(words.has_only("trait", "card"))
        return Occasion("support", who)
    if verb == "play" and (words.has("this") or not words) and who == "you":
        require(words.has_only("this", "card", "trait") and context.card_type != "character")
        return Occasion("")
    return _by_technique(verb, who, words, context)


def _damage(clause: Clause, who: Who, words: Words, means: Words, context: Context) -> Occasion:
    if clause.verb == "take":
        source = Words([*means.atoms, *clause.take("from").atoms, *words.atoms])
        if who == "opponent" and source.has("this"):
            return _by_technique("hit", "you", source, context)
        source.take("who", "opponent")
        cards = read_cards(source, context, "any") if source else None
        return Occasion("damaged", who, cards)
    require(clause.take_player("to") in ("", "opponent"))
    return _by_technique("hit", who, Words(words.atoms + means.atoms), context)


def _by_technique(moment: str, who: Who, words: Words, context: Context) -> Occasion:
    """`words` name the card that does it, if any is named."""
    if words.take_all("character"):
        words.take("this")
    who = context.who(words.take_one("who"), who)
    if not words and who == "you" and moment != "play":
        return named_occasion(moment, context)
    cards = read_cards(words, context, "any", who)
    if cards.zone == "this":
        return Occasion(moment, cards=None if context.card_type == "character" else THIS)
    require(cards.zone == "any")
    if cards.fit in ((), (TECHNIQUE,)) and moment != "play":
        # On a technique, 技が当たった時 can only be about itself.
        return named_occasion(moment, context) if who == "you" else Occasion(moment, who)
    return Occasion(moment, who, replace(cards, whose="you"))
