"""When a condition is checked, if a moment follows it: 正面に敵がいなければ、計算時に…."""

from fudaba.core.effects.parts import THIS, Cards, Condition, Fact, Part, Value, every_part
from fudaba.core.effects.steps import If
from fudaba.core.language.printed.context import Context, Occasion

_AS_PLAYED = ("play", "attack", "counter", "guard")
_AS_ANSWERED = ("hit", "guarded", "countered")
_BEFORE_PLAY = ("deploy", "discarded", "lost")
_CHANGING_FACTS = ("combo", "played-special", "upside-down")


def postponed_condition(occasion: Occasion, context: Context) -> Condition | None:
    """Takes back the "if" just opened, in the reading that checks it only at the moment."""
    scope = context.scopes.top
    is_ability = context.card_type == "character" and not context.moment  # checked all the time
    if is_ability or not isinstance(scope.head, If) or scope.parts != [[]]:
        return None
    if occasion.cards == THIS and occasion.moment in _BEFORE_PLAY:
        return context.scopes.take_condition()
    changes = any(_can_change(it, occasion, context) for it in every_part(scope.head.condition))
    return context.scopes.take_condition() if changes and context.either(False, True) else None


def _can_change(part: Part, occasion: Occasion, context: Context) -> bool:
    in_this_round = context.span in ("", "turn", "round")
    match part:
        case Cards("it" | "rest" | "faced" | "this"):
            return False
        case Cards("character") | Value("wins" | "round"):
            return not in_this_round
        case Fact(name):
            return name in _CHANGING_FACTS
        case Cards() | Value() if occasion.cards == THIS and occasion.moment in _AS_ANSWERED:
            # Only the opponent's answer, and any damage to them, come in between.
            is_theirs = isinstance(part, Cards) and part.whose != "you"
            return is_theirs or part == Value("damage-taken", "opponent")
        case Cards() | Value():
            return occasion.cards != THIS or occasion.moment not in _AS_PLAYED
    return False
