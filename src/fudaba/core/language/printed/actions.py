"""A clause that says what happens. This finds which kind it is."""

from collections.abc import Callable
from typing import Any

from fudaba.core.effects.parts import THIS
from fudaba.core.effects.steps import Act, Allow, ChooseOne, Coin, Die, Step
from fudaba.core.language.printed import bans, changes, limiting, moving
from fudaba.core.language.printed.cards import read_amount, read_per, times
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.phrases import DESCRIBING
from fudaba.core.language.printed.selection import wrap_amounts
from fudaba.core.language.printed.sharing import pool_kinds
from fudaba.core.language.printed.words import Atom, Misfit, Words, require

Reader = Callable[[Clause, Context], list[Step]]

_BY_VERB: dict[str, Reader] = {
    "choose": moving.choose,
    "look": moving.show,
    "reveal": moving.show,
    "reorder": moving.reorder,
    "shuffle": moving.shuffle,
    "recover": moving.recover,
    "negate": bans.negation,
    "guard": bans.blocks,
    "counter": bans.blocks,
    "swap": changes.swap,
    "fail": limiting.failure,
}
_CHANGING = (
    "",
    "do",
    "be",
    "become",
    "raise",
    "lower",
    "gain",
    "lose",
    "add",
    "deal",
    "take",
    "draw",
)
_TURNS = {"upside-down": "turn-over", "upright": "turn-upright"}


def read_action(clause: Clause, context: Context) -> list[Step]:
    require(not clause.flags.has("state") or clause.flags.has("passive"))
    denied, found = clause.flags.has("not"), []
    as_one = clause.verb == "swap" or (clause.verb in ("guard", "counter") and not denied)
    pool_kinds(clause, context)
    joint, clauses = ("and", [clause]) if as_one else clause.each()
    for one in clauses:
        found.append(tuple((_idiom(one) or _reader(one, context))(one, context)))
        one.done()
    if joint == "or" and not denied:
        return [ChooseOne(tuple(found))]
    return [step for steps in found for step in steps]


def _idiom(clause: Clause) -> Reader | None:
    """Wordings in which the verb does not have its usual meaning."""
    if clause.flags.has("not"):
        return None
    if clause.flags.has("just") and clause.verb in ("play", "attack", "deploy"):
        return limiting.only_these
    back = clause.verb == "return" and clause.peek("to").has("who", "owner")
    return _turn_back if back and clause.peek().has("character") else None


def _reader(clause: Clause, context: Context) -> Reader:
    words, verb = clause.peek(), clause.verb
    if verb == "ban":
        clause.flags.add("can")
    if clause.flag("not") or verb == "ban":
        return bans.denial
    if clause.link == "instead":
        return bans.stays
    if words.has_any("coin", "die") and verb in ("flip", "do", "reveal"):
        return _chance
    if words.has_any("state", "needs") or clause.flags.has("privilege") or _is_outcome(clause):
        return _ruling
    if verb in ("switch", "end") or words.has("turn"):
        return _ruling
    if verb in _BY_VERB:
        return _BY_VERB[verb]
    subtracts = clause.peek("from").has_any("stat", "total") or (
        clause.peek("object").has("stat") and not words.has_any("card", "same", "only")
    )
    if (
        verb in _CHANGING
        and (verb != "draw" or subtracts)
        and (found := _change_reader(clause, words, context))
    ):
        return found
    if verb == "draw":
        return moving.draw
    if verb in ("play", "take", "lose") and (clause.peek("to", "from") or words.has("end")):
        clause.verb = {"play": "put", "take": "retrieve", "lose": "discard"}[verb]
    if verb == "exist" and context.moment == "lose":  # 出陣エリアに残る
        clause.verb = "stay"
    require(clause.verb in moving.GOES_TO)
    return moving.move


def _change_reader(clause: Clause, words: Words, context: Context) -> Reader | None:
    verb = clause.verb
    signed = words.has("sign") or any(
        it.kind == "quantity" and it.value.sign in ("+", "-") for it in words.atoms
    )
    if verb in ("", "do", "deal", "take", "gain") and words.has("stat", "damage"):
        plain = not clause.peek("to").has_any("quantity", "half", "double", "same")
        multiplied = words.has_only(
            "stat", "this", "trait", "quantity", "double", "half", "card"
        ) and (
            words.has_any("double", "half")
            or any(it.kind == "quantity" and _multiplies(it) for it in words.atoms)
        )
        named = words.has_any("next", "taken", "dealt") or (
            verb in ("", "do")
            and clause.peek(*(THEME if verb else ("topic", "subject"))).has("stat")
        )
        lasting = clause.span or (context.card_type == "character" and not context.moment)
        if plain and not (signed or multiplied or named or lasting or words.has("degree")):
            return changes.damage
    new = clause.peek("to", "as") or (
        clause.peek("object") if verb in ("be", "become") else Words()
    )
    to_trait = new.has_any(*DESCRIBING) or (new.has("same") and words.has("feature"))
    if verb in ("do", "become", "be") and context.in_battles and to_trait and not words.has("stat"):
        return changes.becomes
    valued = signed or words.has_any("stat", "combo", "total") or words.has("act", "win")
    if verb in ("lower", "lose") and words.has("zone", "deck") and not valued:
        clause.verb = "mill"
        return None
    return changes.change if valued or verb not in ("add", "draw", "take", "lose") else None


def _multiplies(quantity: Atom) -> bool:
    return bool(quantity.value.sign == "*" or quantity.value.unit == "multiple")


def _is_outcome(clause: Clause) -> bool:
    if clause.verb in ("win", "lose", "tie"):
        return not clause.peek().has_any("stat", "quantity", "zone")
    return clause.verb in ("be", "become", "do", "") and (
        clause.peek("to", "as", "bare").has("act", "win", "lose", "tie")
        and not clause.peek().has("quantity")
    )


def _chance(clause: Clause, context: Context) -> list[Step]:
    wrap_amounts(clause)
    words = clause.take(*THEME, "bare")
    coin = words.take("coin")
    if not coin:
        words.take("die")
    number = read_amount(words, context) if words else 1
    if per := clause.take("per"):
        number = times(number, read_per(per, context))
    require(context.actor != "both" and (coin or number == 1))
    return [Coin(None if clause.flag("until_tails") else number) if coin else Die()]


def _turn_back(clause: Clause, context: Context) -> list[Step]:
    """逆さまのキャラクターを元に戻す."""
    require(clause.take("to").has_only("who"))
    require(clause.drop("state") == [Atom("state", "upside-down")])
    clause.phrases.append(("to", [Atom("state", "upright")]))
    return _ruling(clause, context)


def _ruling(clause: Clause, context: Context) -> list[Step]:
    """The few things that set a rule aside: who wins, who goes first, how a character stands."""
    verb, privilege = clause.verb, clause.flags.take("privilege")
    clause.flags.take_all("regardless", "can", "may", "causative", "passive")
    words = clause.take(*THEME, "to", "as", "at", "bare")
    who = context.who(words.take_one("who"), context.actor)
    cards = THIS if words.has("this") and context.card_type == "technique" else None
    words.take_all("this", "card", "character", "battle")
    words.take("trait", "technique")
    state, outcome = words.take("state"), words.take("act", "win", "lose", "tie") or verb
    require(outcome == verb or verb not in ("win", "lose", "tie"))
    act: Any = _TURNS.get(state)
    if privilege:
        wanted = {"lower-wins": "win", "attack-upside-down": "attack"}.get(privilege, "counter")
        require(wanted in (verb, outcome) or words.take("act", wanted))
        cards = THIS if context.card_type == "technique" else None
    elif words.take("needs"):
        require(verb == "ignore")
        privilege = "ignore-needs"
    elif state in ("first", "second", "turn-player"):
        privilege, who = "go-first", _other(who) if state == "second" else who
        context.span = context.span or "next-round" * (context.card_type != "character")
    elif verb == "switch" or (verb == "end" and words.take("round")):
        words.take("next")
        act = "switch" if verb == "switch" else "end-round"
        require(verb == "switch" or who == "you")
    elif words.take("turn"):
        require(words.take_all("extra", "other") or clause.flag("extra"))
        words.take("quantity")
        act = "extra-turn"
    elif outcome == "win" and words.take("outside"):
        act = "win-game"
    elif not act:
        require(outcome in ("win", "lose", "tie") and context.in_battles)
        privilege, who = ("tie", "you") if outcome == "tie" else ("win", who)
        who = _other(who) if outcome == "lose" else who
    words.done()
    if act:
        return [Act(act, who)]
    if not privilege:
        raise Misfit
    return [Allow(privilege, who, cards, context.lasts())]


def _other(who: str) -> Any:
    require(who != "both")
    return "opponent" if who == "you" else "you"
