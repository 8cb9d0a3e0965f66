"""Clauses that say what cannot happen, or that lift a rule."""

from dataclasses import replace
from typing import Any

from fudaba.core.effects.parts import FACED, THIS, Cards, Exists, IsNot, Not, Who
from fudaba.core.effects.steps import Allow, Ban, Goes, Negate, Only, Step
from fudaba.core.language.printed.cards import SINGLE, TECHNIQUE, read_cards
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.targets import as_source, modified
from fudaba.core.language.printed.words import Atom, Misfit, Quantity, Words, require

_A = Quantity(1, unit="article")
_BANNED = ("attack", "guard", "counter", "draw", "recover", "deploy")


def denial(clause: Clause, context: Context) -> list[Step]:
    """A clause with "not"."""
    verb, words = clause.verb, clause.peek()
    able = bool(clause.flags.take_all("can", "may"))
    passive = clause.flag("passive")
    clause.flag("causative")
    if verb == "take" and words.has("stat", "damage"):
        target = clause.take(*THEME, "bare")
        target.take("quantity", _A, Quantity(0))
        target.take("all")
        as_source(target)
        if source := clause.take("from", "at"):
            target.add("source", tuple(source.atoms))
        target.add("taken")
        return modified(target, "=", 0, context)
    if verb == "deal" and words.has("stat", "damage"):
        clause.take_player("to")
        return modified(clause.take(*THEME), "=", 0, context)
    if (
        verb == "lower"
        or (verb == "take" and words.has("effect"))
        or (verb == "negate" and passive)
    ):
        return _protection(clause, context)
    if words.has("stat", "combo-bonus") and verb in ("gain", "add", "take", "happen"):
        return modified(clause.take(*THEME, "bare"), "=", 0, context)
    if words.has("combo"):
        return _no_combo(clause, context)
    if words.has("effect", "any", "battle") or (words.has("effect") and verb == "happen"):
        require(verb in ("happen", "play", "do", "have"))
        return negation(clause, context)
    if verb in ("put", "discard") and (verb == "discard" or clause.peek("to").has("zone", "trash")):
        return stays(clause, context)
    if verb == "return" and clause.link == "and" and context.moment == "win":
        clause.take("to")  # 勝っても出陣エリアに戻らず
        clause.verb = "discard"
        return stays(clause, context)
    require(able or passive or verb == "take")
    return _ban(clause, context, passive=passive or verb == "take")


def stays(clause: Clause, context: Context) -> list[Step]:
    """捨て山に行かない. If another clause follows, that one says where the card goes."""
    require(clause.take("to").has_only("zone", "who") and clause.verb in ("put", "discard"))
    clause.flag("passive")
    words = clause.take(*THEME, "bare")
    cards = read_cards(words or Words([Atom("this")]), context, "battle", context.actor)
    if clause.link in ("and", "instead"):
        context.afterwards = cards
        return []
    require(context.in_battles)
    return [Goes(cards, "sortie", "any" if context.place.column == "special_effect" else "lose")]


def _protection(clause: Clause, context: Context) -> list[Step]:
    """相手の効果を受けない, 武者魂は下がらない."""
    require(clause.verb != "negate")
    cause = clause.take("at", "by", *(["object"] if clause.verb == "take" else []))
    cause.take("who", "opponent")
    require(cause.has_only("effect", "card") and not cause.has("effect", "battle", "special"))
    words = clause.take(*THEME)
    words.take_all("stat", "total", "character")
    cards = None
    if context.in_battles and not words.has_only("who"):
        cards = read_cards(words, context, "battle", "you")
    else:
        words.take("this")
        require(context.who(words.take_one("who"), context.actor) == "you")
        words.done()
    privilege: Any = "unaffected" if clause.verb == "take" else "not-lowered"
    return [Allow(privilege, cards=cards, lasts=context.lasts())]


def _no_combo(clause: Clause, context: Context) -> list[Step]:
    words = clause.take(*THEME, "to", "as", "at", "for", "bare")
    require(words.take_one("combo") == "any")
    require(
        clause.verb
        in ("form", "play", "happen", "do", "become", "exist", "add", "negate", "ban", "gain")
    )
    if words.take_all("all") and not words.has("who") and context.actor == "you":
        words.add("who", "both")
    words.take("bonus")
    words.take("quantity", _A)
    if words.has_only("who"):
        return [Ban("combo", _whom(words.take_one("who"), clause, context), lasts=context.lasts())]
    cards = read_cards(words, context, "battle")
    who: Who = "opponent" if cards.zone == "facing" else cards.whose
    return [Ban("combo", who, cards, lasts=context.lasts())]


def _whom(said: str | None, clause: Clause, context: Context) -> Who:
    """A ban that names nobody could be for the opponent, or for everyone."""
    if said or clause.actor or context.actor != "you":
        return context.who(said, context.actor)
    return context.either("opponent", "both", "you")


def negation(clause: Clause, context: Context) -> list[Step]:
    """…を無効にする."""
    clause.flags.take_all("passive", "causative")
    if clause.peek().has("combo"):
        return _no_combo(clause, context)
    if clause.peek().has("stat", "combo-bonus"):
        clause.drop("all")
        return modified(clause.take(*THEME, "bare"), "=", 0, context)
    words = clause.take(*THEME, "bare")
    if not words.has("effect"):
        return _no_damage(words, context)
    kind, once = words.take_one("effect"), bool(words.take("next"))
    everyone = words.take_all("all") and context.actor == "you"
    if not words.has_any("who", "zone", "this", "that", "area"):
        words.add("who", "both" if everyone else _whom(None, clause, context))
    whole_side = not words.has_any("zone", "area", "character", "quantity")
    words.take("act", "attack")
    cards = read_cards(words, context, "any" if whole_side else "")
    if cards.zone == "any" and cards.fit == (TECHNIQUE,) and not context.span and not once:
        answering = context.card_type in ("guard", "technique") and cards.whose == "opponent"
        cards = FACED if answering else cards
    return [Negate(cards, kind, context.lasts(once=once), once)]


def _no_damage(words: Words, context: Context) -> list[Step]:
    require(not context.in_battles)
    words.take_all("all")
    if context.card_type == "guard" and not context.span and not words.has("next"):
        words.take("stat", "damage")  # which is what a guard does
        words.take_all("taken", "that")
        words.take("who", "opponent")
        faced = read_cards(words, context, "faced")
        require(faced.zone == "faced")
        return [Only(Exists(faced))]
    require(words.has("stat", "damage"))
    if not words.has_any("taken", "trait", "this"):
        words.add("taken")
    return modified(words, "=", 0, context)


def _ban(clause: Clause, context: Context, *, passive: bool) -> list[Step]:
    verb = clause.verb
    if verb not in _BANNED:
        require(verb in ("play", "do", "take", "put", "enter", "ban"))
        acts = [it for role, atoms in clause.phrases for it in atoms if it.kind == "act"]
        require(len(acts) <= 1 and (acts or verb != "do"))
        if acts and acts[0].value in _BANNED:
            verb = acts[0].value
            clause.drop("act")
    action: Any = verb
    if verb in ("guard", "counter"):
        return _no_answer(action, clause, context, passive=passive)
    words = clause.take(*THEME, "at", "bare")
    words.take("quantity", _A)
    words.take_all("all")
    who = _whom(words.take_one("who"), clause, context) if not words.has("this") else "you"
    if words.take_all("character"):
        words.take("this")
    if verb == "draw":
        require(clause.take("from").has_only("zone"))
    elif verb not in _BANNED:
        action = _played(words, clause)
    require(not passive)
    if verb == "attack" and words.has("this") and context.card_type == "technique":
        return [Only(Exists(FACED))]
    cards = read_cards(words, context, "any", who)
    require(cards.zone == "any")
    named = cards.area or (cards.fit and (action != "attack" or cards.fit != (TECHNIQUE,)))
    lasts = context.lasts(usual_is_said=True)
    return [Ban(action, who, replace(cards, whose="you") if named else None, lasts=lasts)]


def _played(words: Words, clause: Clause) -> str:
    place = clause.take("to")
    if place.take("zone", "sortie"):
        place.done()
        return "deploy"
    place.take("zone", "battle")
    words.atoms += place.atoms
    if words.take("effect", "special"):
        return "special"
    if words.has("area"):
        words.add("zone", "any")
    return "support" if words.take("trait", "support") else "play"


def _no_answer(action: Any, clause: Clause, context: Context, *, passive: bool) -> list[Step]:
    """この技は防御できない, グーの技では返せない."""
    clause.take_player("to", "by")
    means = clause.take("at", "by")
    means.take("act", action)
    words = clause.take(*THEME, "to", "against", "bare")
    if words.has("stat", "damage") and words.has_only("this", "that", "stat"):
        # このダメージは防御できない only repeats the rule for an effect's damage.
        require(context.card_type != "technique" or context.moment)
        return []
    if words.has("this"):
        words.take("stat", "damage")
    words.take("quantity", _A)
    words.take_all("all")
    if words.has_only("card"):
        words.take_all("card")
    if context.card_type == "guard" and action == "guard" and not context.span:
        require(means.has_only("this", "card") and context.actor == "you")
        words.take("this")
        words.take("who", "opponent")
        return [Only(Not(Exists(read_cards(words, context, "faced"))))]
    if means.has("this"):  # この技では返せない
        require(action == "counter")
        return [Only(Not(Exists(read_cards(words, context, "faced"))))]
    character = words.take_all("character")
    if character or (context.card_type == "character" and words.has("this")):
        words.take_all("this", "card")
    once = bool(words.take("next"))
    words.take("act", "attack")
    on_technique = context.card_type in ("technique", "") and not context.span
    as_played = on_technique and context.moment in ("", "attack", "counter") and not once
    if not words and as_played and (not clause.actor or context.actor == "opponent"):
        words.add("this")
    against = _answered(words, context, passive=passive or once or bool(character))
    if against is None:
        require(
            not passive or once or character or context.span or context.card_type == "character"
        )
        who = _whom(None, clause, context) if not (passive or once or character) else "opponent"
        who = "you" if clause.actor == "you" and not passive else who
    else:
        who = "you" if against.whose == "opponent" else "opponent"
        require(context.actor in (who, "you") and (passive or clause.actor in ("", who)))
        against = None if against.zone == "any" and against.fit in ((), (TECHNIQUE,)) else against
    cards = replace(read_cards(means, context, "any", who), whose="you") if means else None
    cards = cards if cards and cards.fit else None
    against = against and replace(against, whose="you")
    lasts = "" if against == THIS else context.lasts(usual_is_said=True, once=once)
    return [Ban(action, who, cards, against, lasts, once)]


def _answered(words: Words, context: Context, *, passive: bool) -> Cards | None:
    if not words:
        return None
    if words.has("that") and context.it is None:
        words.take("that")
        words.add("this")
    mine = context.actor == "opponent" or passive or words.has_any("this", "that", "played")
    whose = "you" if mine else "opponent" if context.card_type == "character" else ""
    require(whose or words.has("who"))
    cards = read_cards(words, context, "any", whose)
    require(cards.zone == "any" or cards.zone in SINGLE)
    return replace(cards, fit=()) if cards.zone == "this" else cards


def _only_answer(clause: Clause, context: Context) -> list[Step]:
    """この技はパーの技でしか返せない bans every other answer."""
    clause.flags.take_all("just", "can", "may")
    passive = clause.flag("passive")
    ban = next(iter(_no_answer(clause.verb, clause, context, passive=passive)), None)
    if not isinstance(ban, Ban) or ban.cards is None or len(ban.cards.fit) != 1:
        raise Misfit
    return [replace(ban, cards=replace(ban.cards, fit=(IsNot(ban.cards.fit[0]),)))]


def blocks(clause: Clause, context: Context) -> list[Step]:
    """A guard's グーの技を防御する says what it can be played against."""
    if clause.flags.has("just") and clause.peek("at").has("trait"):
        return _only_answer(clause, context)
    require(context.card_type in ("guard", "") or clause.verb == "counter")
    require(clause.verb == "guard" or clause.flags.has("just"))
    clause.flags.take_all("can", "may", "just")
    means = clause.take("at")
    require(not means or (means.has("this") and means.has_only("this", "card")))
    words = clause.take(*THEME, "against", "to", "bare")
    words.take("this")
    words.take("who", "opponent")
    words.take("quantity", _A, Quantity(1))
    require(words)
    if not words.has("having"):
        words.take("stat", "damage")
    words.take("act", "attack")
    faced = read_cards(words, context, "faced")
    if clause.verb == "guard":
        return [Only(Exists(faced))]
    require(len(faced.fit) == 1)  # it can still attack
    return [Only(Not(Exists(replace(faced, fit=(IsNot(faced.fit[0]),)))))]
