"""What a battle effect and a special effect can say."""

from fudaba.core.effects import limits, steps
from fudaba.core.effects.limits import NEVER, TOO_LATE, WRONG_CARDS, WRONG_DURATION, Within
from fudaba.core.effects.loading import ARRIVALS, Steps, is_arrival, own_parts
from fudaba.core.effects.parts import Cards, Fact, ValueOf, every_part
from fudaba.core.effects.steps import Allow, Ban, Modify, Step, When
from fudaba.core.text.messages import Text, tr
from fudaba.games.musha.cards.phrases import AREAS
from fudaba.games.musha.cards.quick import holds_in_sortie
from fudaba.games.musha.rules.combos import COMBOS

_ONLY_SPECIALS = tr("Only a special effect can have a cost, or need cards in your hand")
_NO_EFFECT = tr("A special effect must do something")

_IN_BATTLE = ("this", "it", "any", "battle", "field", "facing", "neighbours")
_AFTER_THE_COUNT = ("win", "lose", "tie", "round-end")
_AREAS = tuple(it.key for it in AREAS)
_WITH_CARDS = ("play", "special", *ARRIVALS)
WORDS: dict[str, tuple[str, ...]] = {
    "zone": ("battle", "sortie", "field", "facing", "neighbours"),
    "area": (*_AREAS, "next", "previous"),
    "value": ("soul", "number"),
    "feature": ("name", "attribute", "unit"),
    "Value.name": ("round", "total", "combo-bonus", "wins"),
    "Fact.name": (
        *("heads", "tails", "turn-player", "in-area", "in-sortie", "combo"),
        *("played-special", "won-last", "lost-last", "tied-last"),
    ),
    "Fact.word": (*_AREAS, *(it.name for it in COMBOS)),
    "moment": (*_WITH_CARDS, *_AFTER_THE_COUNT, "count", "pass", "round-start"),
    "stat": ("soul", "combo-bonus", "wins"),
    "action": ("play", "deploy", "special", "combo", "draw", "recover"),
    "privilege": ("win-ties", "win", "tie", "lower-wins", "unaffected", "not-lowered"),
    "lasts": ("round", "next-round", "through-next-round", "game"),
    "Damage.who": (),
    "Act.what": (),
}


def faults(text: Steps, column: str, card_type: str = "") -> list[Text]:
    """Why the card could not carry out the text. This game has no types of card."""
    special = column == "special_effect"
    if special and text and all(isinstance(it, steps.Only | steps.Cost) for it in text):
        return [_NO_EFFECT]
    return _MushaLimits(special=special).faults(text)


class _MushaLimits(limits.Limits):
    def __init__(self, *, special: bool) -> None:
        super().__init__(WORDS, _WITH_CARDS)
        self._special = special

    def own_faults(self, step: Step, within: Within) -> Text | None:
        return (
            self._in_the_wrong_column(step, within)
            or (TOO_LATE if _is_too_late(step, within) else None)
            or (None if _fits_its_cards(step) else WRONG_CARDS)
            or (None if _can_last(step, within) else WRONG_DURATION)
        )

    def _in_the_wrong_column(self, step: Step, within: Within) -> Text | None:
        in_sortie = any(isinstance(it, Fact) and it.name == "in-sortie" for it in own_parts(step))
        if in_sortie and (self._special or not (within.top and holds_in_sortie(step))):
            return NEVER
        if self._special:
            return NEVER if is_arrival(step) else None
        if isinstance(step, When) and step.moment == "special" and self.happens_at_once(step):
            return NEVER
        in_hand = any(isinstance(it, Cards) and it.zone == "hand" for it in every_part(step))
        needs = isinstance(step, steps.Cost) or (isinstance(step, steps.Only) and in_hand)
        return _ONLY_SPECIALS if needs else None


def _is_too_late(step: Step, within: Within) -> bool:
    """For what lasts this battle only."""
    if not isinstance(step, steps.Lasting | steps.Swap) or getattr(step, "lasts", "") not in (
        "",
        "round",
    ):
        return False
    moment = "" if within.when is None else within.when.moment
    if isinstance(step, When):
        missed = step.moment == "deploy" and not is_arrival(step) and not within.ongoing
        return (missed and moment not in ("deploy", "round-start")) or moment in _AFTER_THE_COUNT
    still_counts = (
        isinstance(step, steps.Goes)
        or (isinstance(step, Modify) and step.stat == "wins")
        or (isinstance(step, Ban) and step.action in ("draw", "deploy"))
    )
    return moment in _AFTER_THE_COUNT and not still_counts


def _fits_its_cards(step: Step) -> bool:
    match step:
        case steps.Swap(one, other):
            return all(
                isinstance(it, ValueOf)
                and it.value == "soul"
                and it.cards.zone in ("this", "it", "facing")
                for it in (one, other)
            )
        case Modify(stat, cards=Cards(zone)):
            return stat == "soul" and zone in _IN_BATTLE
        case steps.Becomes(cards, word, like=like):
            return cards.zone in _IN_BATTLE and bool(word) == (like is None)
        case steps.Negate(cards) | steps.Goes(cards):
            return cards.zone in _IN_BATTLE
        case Allow(privilege, cards=Cards(zone)):
            return privilege == "unaffected" and zone in _IN_BATTLE
        case Ban(cards=Cards(zone)) | When(cards=Cards(zone)):
            return zone in (*_IN_BATTLE, "hand", "sortie")
    return True


def _can_last(step: Step, within: Within) -> bool:
    match step:
        case Modify("wins", lasts=lasts, once=once):
            return not (lasts or once or within.ongoing)
        case Modify(cards=cards, once=True):
            return cards is not None and cards.zone == "any"
        case Ban(once=True) | Allow(once=True):
            return False
    return True
