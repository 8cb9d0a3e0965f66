"""Clauses that leave only some cards to play, or make a technique fail."""

from dataclasses import replace

from fudaba.core.effects.parts import THIS, Is, IsNot
from fudaba.core.effects.steps import Ban, Modify, Negate, Step
from fudaba.core.language.printed.bans import denial
from fudaba.core.language.printed.cards import TECHNIQUE, read_cards
from fudaba.core.language.printed.clauses import THEME, Clause
from fudaba.core.language.printed.context import Context
from fudaba.core.language.printed.targets import modified
from fudaba.core.language.printed.words import Atom, Misfit, Words, require

NO_DAMAGE = Modify("damage", "=", 0, cards=THIS)


def only_these(clause: Clause, context: Context) -> list[Step]:
    """グーの技しか使えない bans the other techniques."""
    # The "only" must be about the cards, and not about the player.
    if context.omits_subjects:
        require(clause.peek("subject", "at").has("trait"))
    else:
        require(clause.flags.find("just") > max(map(clause.flags.find, ("can", "may"))))
    clause.flag("just")
    match denial(clause, context):
        case [Ban(cards=cards) as ban] if cards and len(cards.fit) == 1 and not cards.area:
            kinds = getattr(cards.fit[0], "filters", cards.fit)
            require(all(isinstance(it, Is) for it in kinds))
            marks = all(" technique" in repr(it) for it in kinds)
            others = (*[TECHNIQUE] * marks, *map(IsNot, kinds))
            return [replace(ban, cards=replace(cards, fit=others))]
    raise Misfit


def failure(clause: Clause, context: Context) -> list[Step]:
    """A technique that fails deals no damage, and has no effect."""
    require(not context.in_battles)
    words = clause.take(*THEME, "bare")
    words.take("act", "attack")
    if not words.take("next"):
        require(context.card_type == "technique" and not context.moment and not context.span)
        require(words.has_only("this", "card") and context.actor == "you")
        context.fails = True
        return [NO_DAMAGE]
    require(words.has("trait", "technique") and words.has_only("who", "trait", "played"))
    target = Words([*words.atoms, Atom("next"), Atom("stat", "damage")])
    cards = read_cards(words, context, "any", context.actor)
    return [
        *modified(target, "=", 0, context),
        Negate(cards, "any", context.lasts(once=True), True),
    ]
