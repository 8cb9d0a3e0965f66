"""What each type of card can say."""

from fudaba.core.effects import limits, steps
from fudaba.core.effects.limits import NEVER, TOO_LATE, WRONG_CARDS, WRONG_DURATION, Within
from fudaba.core.effects.loading import Steps, is_arrival, own_parts
from fudaba.core.effects.parts import THIS, Cards, Exists, Value
from fudaba.core.effects.steps import Allow, Ban, Modify, Step, When
from fudaba.core.text.messages import Text, tr
from fudaba.games.dk.cards.quick import OWN_PRIVILEGES

_NO_NEEDS = tr("A character has no cost, and no condition for being played")
_ONLY_TECHNIQUES = tr(
    "“on hit”, “as counter” and “this technique” are for techniques. To damage the opponent, "
    "write it like “damage 2”"
)
_AFTER_A_HIT = tr(
    "After a hit, the technique's damage is dealt and nothing is being faced. For more damage, "
    "write it like “on hit: damage 2”"
)
_ALREADY_STOPPED = tr("A guard or a counter already stops all the damage of the technique faced")

_TYPES = ("support", "technique", "guard", "character")
_OF_TECHNIQUES = ("attack", "counter", "hit", "guarded", "countered")
_ANSWERED = ("hit", "guarded", "countered")
_NEXT_CARD = (*OWN_PRIVILEGES, "ignore-needs")
_WITH_CARDS = ("play", "guard", "support", "damaged", "discarded", "lost", *_OF_TECHNIQUES)
WORDS: dict[str, tuple[str, ...]] = {
    "zone": ("character", "played", "faced"),
    "area": (),
    "value": ("power", "speed", "hand", "damage", "number"),
    "feature": ("name", "type", "mark"),
    "Value.name": (
        *("power", "speed", "hand", "passes", "damage-taken"),
        *("techniques", "supports", "chain", "round"),
    ),
    "Fact.name": (
        *("heads", "tails", "turn-player", "attacking", "countering"),
        *("upside-down", "went-first"),
    ),
    "to": ("hand", "trash", "deck-top", "deck-bottom", "deck", "removed"),
    "moment": (*_WITH_CARDS, "pass", "turn-start", "turn-end", "round-start", "round-end"),
    "stat": ("power", "speed", "hand", "damage", "damage-taken"),
    "action": ("attack", "counter", "guard", "support", "play", "draw", "recover"),
    "privilege": ("win-ties", "go-first", "unaffected", "not-lowered", *_NEXT_CARD),
    "Negate.kind": ("any",),
    "Goes.after": ("any",),
    "Becomes.word": (),
}


def faults(text: Steps, column: str, card_type: str = "") -> list[Text]:
    """Why the card could not carry out the text. With no type, any type will do."""
    found = [_DkLimits(it).of(text, column) for it in ([card_type] if card_type else _TYPES)]
    return min(found, key=len)


class _DkLimits(limits.Limits):
    def __init__(self, card_type: str) -> None:
        super().__init__(WORDS, _WITH_CARDS)
        self._type = card_type

    def of(self, text: Steps, column: str) -> list[Text]:
        character = self._type == "character"
        needs = column == "needs" or any(isinstance(it, steps.Only | steps.Cost) for it in text)
        return [_NO_NEEDS] if character and text and needs else self.faults(text, ongoing=character)

    def own_faults(self, step: Step, within: Within) -> Text | None:
        return (
            self._for_another_type(step, within)
            or _too_late(step, within)
            or (None if _fits_its_cards(step, within) else WRONG_CARDS)
            or (None if _can_last(step) else WRONG_DURATION)
        )

    def _for_another_type(self, step: Step, within: Within) -> Text | None:
        cards = step.against if isinstance(step, Ban) else getattr(step, "cards", None)
        if cards is None or cards.zone != "this":
            return None
        if isinstance(step, When):
            if step.moment in _OF_TECHNIQUES:
                return None if self._type == "technique" else _ONLY_TECHNIQUES
            played = self._type != "character" and is_arrival(step)
            return None if played or step.moment in ("play", self._type) else NEVER
        if isinstance(step, Modify | Ban) or (
            isinstance(step, Allow) and step.privilege in _NEXT_CARD
        ):
            in_trash = within.when is not None and is_arrival(within.when)
            return None if self._type == "technique" and not in_trash else _ONLY_TECHNIQUES
        moves = isinstance(step, steps.Send | steps.Goes)
        return WRONG_CARDS if moves and self._type == "character" else None


def _too_late(step: Step, within: Within) -> Text | None:
    when = within.when
    cards = step.against if isinstance(step, Ban) else getattr(step, "cards", None)
    zone = "" if cards is None else cards.zone
    of_damage = isinstance(step, Modify) and step.stat == "damage"
    if of_damage and zone == "faced" and (when is None or when.cards == THIS):
        return _ALREADY_STOPPED
    if when is None or when.moment not in _ANSWERED:
        return None
    faces = any(isinstance(it, Exists) and it.cards.zone == "faced" for it in own_parts(step))
    if when.moment == "hit" and (faces or (of_damage and zone in ("this", "it"))):
        return _AFTER_A_HIT
    return TOO_LATE if (of_damage or isinstance(step, Ban)) and zone in ("this", "it") else None


def _fits_its_cards(step: Step, within: Within) -> bool:
    match step:
        case steps.Becomes():
            return False
        case steps.Swap(one, other):
            return all(
                isinstance(it, Value) and it.name in ("power", "speed") and it.whose != "both"
                for it in (one, other)
            )
        case Modify("damage", cards=Cards(zone)):
            return zone in ("this", "it", "faced", "any")
        case Modify(stat, cards=Cards(zone)):
            return stat == "damage-taken" and zone == "any"
        case Ban(cards=cards, against=against):
            fine = cards is None or cards.zone in ("any", "hand", "it")
            return fine and (against is None or against.zone in ("this", "it", "any"))
        case Allow(privilege, cards=Cards(zone) as cards):
            if privilege in OWN_PRIVILEGES and zone == "this":
                return within.top and cards == THIS
            if privilege == "unaffected":
                return zone in ("this", "any", "played")
            return privilege in _NEXT_CARD and zone in ("any", "hand")
        case steps.Negate(cards):
            return cards.zone in ("any", "it", "faced", "played", "character")
        case steps.Goes(cards):
            return cards.zone in ("this", "any", "it", "faced", "played")
        case When(cards=Cards(zone)):
            return zone in ("this", "any", "faced", "character")
    return True


def _can_last(step: Step) -> bool:
    match step:
        case Modify(stat, once=True, cards=cards):
            return stat in ("damage", "damage-taken") and (cards is None or cards.zone == "any")
        case Ban(action, once=True):
            return action in ("guard", "counter")
        case Allow(privilege, once=True):
            return privilege in _NEXT_CARD
        case Allow("go-first" | "win-ties", lasts=lasts) | Modify("hand", lasts=lasts):
            return lasts in ("", "round", "next-round", "through-next-round", "game")
    return True
