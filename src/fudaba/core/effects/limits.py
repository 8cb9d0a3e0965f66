"""What the parts can spell but the engine would not carry out. Such a text is refused."""

from dataclasses import dataclass, replace

from fudaba.core.effects import parts, steps
from fudaba.core.effects.loading import (
    ARRIVALS,
    PLAYS,
    SETS_IT,
    Steps,
    inspected_cards,
    is_arrival,
    is_ongoing,
    is_secret,
    looks_back,
    own_parts,
)
from fudaba.core.effects.parts import THIS, Cards, Part, every_part
from fudaba.core.effects.steps import Step
from fudaba.core.text.messages import Text, tr

MOST_OPTIONS = 4
MOST_SIDES = 100

NOT_IN_THIS_GAME = tr("It speaks of something that this game does not have")
WRONG_CARDS = tr("That cannot be done to those cards")
WRONG_DURATION = tr("That effect cannot last in that way")
TOO_LATE = tr("By that moment it is too late for the effect to change anything")
NEVER = tr("That moment never comes for this card")
_SECRET = tr("It depends on cards that nobody may look at. Say that they are shown first")
_NOTHING_BEFORE = tr("It speaks of cards, a coin or an amount that nothing before it has given")
_NOT_AT_THE_TOP = tr("A cost, or a condition for playing the card, must be a sentence of its own")
_NOT_A_COST = tr("A cost can only send away cards of your own, or damage you")
_NOT_ONGOING = tr("Only a lasting change or a ban can hold “while” something is so")
_NESTED = tr("“Each player” or “your opponent” cannot stand inside another such phrase")
_EMPTY = tr("A part of it says when or if, but not what happens")
_OPTIONS = tr("A choice needs 2 to {most} effects", most=MOST_OPTIONS)

_HIDDEN = ("deck", "hand")
_SHARED_ZONES = ("deck", "hand", "trash", "this", "it", "rest", "any")
_GIVES = {steps.Damage: {"damage"}, steps.Coin: {"heads"}, steps.Die: {"die"}}


@dataclass(frozen=True)
class Within:
    """What stands around a step. `when` is the nearest moment."""

    top: bool = True
    when: steps.When | None = None
    ongoing: bool = False
    by: bool = False


class Limits:
    """For one text. A game adds its own checks.

    `words` are those that it knows, by the name of the field that holds them.
    """

    def __init__(self, words: dict[str, tuple[str, ...]], with_cards: tuple[str, ...]) -> None:
        self._words = words
        self._with_cards = with_cards  # the moments that come with a card
        self._found: list[Text] = []
        self._given: set[str] = set()

    def own_faults(self, step: Step, within: Within) -> Text | None:
        raise NotImplementedError

    def faults(self, text: Steps, *, ongoing: bool = False) -> list[Text]:
        """`ongoing` for a character's."""
        for step in text:
            refers = any(map(looks_back, every_part(step)))
            self._check(step, Within(ongoing=ongoing and is_ongoing(step) and not refers))
        return list(dict.fromkeys(self._found))

    def _check(self, step: Step, within: Within) -> None:
        own = own_parts(step)
        found = [
            self._unknown_words([step, *own]),
            self._unfounded(own),
            _secrets(step, own),
            _misplaced(step, within),
            self._wrong_cards(step, own),
            self.own_faults(step, within),
        ]
        self._found += [it for it in found if it][:1]
        self._check_inside(step, replace(within, top=False))
        if isinstance(step, SETS_IT) and not isinstance(step, steps.When):
            self._given |= {"it", "cards"}
            window = isinstance(step, steps.Send | steps.Choose) and step.cards.top is not None
            self._given |= {"rest"} if window or isinstance(step, steps.Show) else set()
        self._given |= _GIVES.get(type(step), set())

    def _check_inside(self, step: Step, within: Within) -> None:
        given = self._given
        if isinstance(step, steps.When):
            within = replace(within, when=step, ongoing=False)
            if not self.happens_at_once(step):
                self._given = {"it"} if step.moment in self._with_cards else set()
                hurts = step.moment in ("hit", "damaged", "guarded", "countered")
                self._given |= {"damage"} if hurts else set()
        elif isinstance(step, steps.While):
            within, self._given = replace(within, ongoing=True), set()
        elif isinstance(step, steps.By):
            within = replace(within, by=True)
        for inner in _inside(step):
            self._check(inner, within)
        self._given = given if isinstance(step, steps.When | steps.While) else self._given

    def happens_at_once(self, when: steps.When) -> bool:
        return when.moment in PLAYS and when.cards is not None and when.cards.zone == "this"

    def _unknown_words(self, own: list[Part]) -> Text | None:
        for part in own:
            for field, known in self._words.items():
                kind, _, name = field.rpartition(".")
                word = getattr(part, name, "") if kind in ("", type(part).__name__) else ""
                shared = name == "zone" and word in _SHARED_ZONES
                if word and isinstance(word, str) and word not in known and not shared:
                    return NOT_IN_THIS_GAME
        return None

    def _unfounded(self, own: list[Part]) -> Text | None:
        for part in filter(looks_back, own):
            name = part.name if isinstance(part, parts.Noted) else "heads"
            if (part.zone if isinstance(part, Cards) else name) not in self._given:
                return _NOTHING_BEFORE
        return None

    def _wrong_cards(self, step: Step, own: list[Part]) -> Text | None:
        lasting = isinstance(step, steps.Lasting)
        subjects = [getattr(step, name, None) for name in ("cards", "against")] if lasting else []
        for cards in [it for it in own if isinstance(it, Cards)]:
            is_subject = any(cards is it for it in subjects)
            nested = [it for one in cards.fit for it in _nested_filters(one)]
            extreme = any(isinstance(it, parts.Extreme) for it in cards.fit)
            if (
                (cards.zone == "any" and (extreme or not is_subject))
                or (cards.top is not None and (is_subject or cards.zone not in ("deck", "trash")))
                or (cards.area and cards.zone not in ("battle", "any"))
                or any(isinstance(it, parts.Extreme) for it in nested)
                or (is_subject and extreme and cards.zone in _HIDDEN)
            ):
                return WRONG_CARDS
        if isinstance(step, steps.When) and step.cards and step.moment not in self._with_cards:
            return NEVER
        return None if _can_be_done(step) else WRONG_CARDS


def _inside(step: Step) -> Steps:
    match step:
        case steps.IfDone(first, then, otherwise):
            return (first, *then, *otherwise)
        case steps.ChooseOne(options):
            return tuple(it for option in options for it in option)
        case steps.Cost(paid):
            return (paid,)
    return (*getattr(step, "steps", ()), *getattr(step, "otherwise", ()))


def _nested_filters(one: parts.Filter) -> list[parts.Filter]:
    inner = [one.filter] if isinstance(one, parts.IsNot) else list(getattr(one, "filters", ()))
    return inner + [it for other in inner for it in _nested_filters(other)]


def _can_be_done(step: Step) -> bool:
    match step:
        case steps.Send(cards, to):
            return cards.zone != "character" and (cards.zone != to or to == "deck")
        case steps.Choose(cards):
            return cards.zone != "deck" or cards.top is not None
        case steps.Show(cards, private):
            if cards.zone == "deck":
                return (
                    cards.top is not None
                    and not cards.fit
                    and (cards.whose == "you" or not private)
                )
            return not private
        case steps.Reorder(cards):
            window = cards.zone == "deck" and cards.top is not None and cards.whose != "both"
            return not cards.fit and (window or cards.zone in ("it", "rest"))
        case steps.Die(sides):
            return 2 <= sides <= MOST_SIDES
        case steps.Ban("draw" | "recover", cards=cards, against=against):
            return cards is None and against is None
        case steps.Ban(action, against=against):
            return against is None or action in ("guard", "counter")
    return True


def _secrets(step: Step, own: list[Part]) -> Text | None:
    """What is on offer, or in force, must not rest on cards that its player cannot see."""
    subject = step.cards if isinstance(step, steps.Send | steps.Choose) else None
    for cards in inspected_cards(own):
        if cards.zone == "deck" and cards.top is None and cards is not subject:
            return _SECRET
    for cards in [it for it in own if isinstance(it, Cards)]:
        inner = every_part((cards.fit, cards.top))
        if any(it.zone in _HIDDEN for it in inspected_cards(inner)):
            return _SECRET
    if isinstance(step, steps.Only) and any(map(is_secret, inspected_cards(own))):
        return _SECRET
    if isinstance(step, steps.Send | steps.Choose) and step.count is not None:
        cards, by_owner = step.cards, step.by in ("owner", "random", step.cards.whose)
        searches = cards.zone == "deck" and cards.top is None
        if not by_owner and (searches or (cards.whose == "both" and cards.zone in _HIDDEN)):
            return _SECRET
    return None


def _misplaced(step: Step, within: Within) -> Text | None:
    if isinstance(step, steps.Only | steps.Cost) and not within.top:
        return _NOT_AT_THE_TOP
    if isinstance(step, steps.Cost) and not _is_a_cost(step.step):
        return _NOT_A_COST
    if isinstance(step, steps.By) and within.by:
        return _NESTED
    if isinstance(step, steps.ChooseOne) and not 2 <= len(step.options) <= MOST_OPTIONS:
        return _OPTIONS
    bodies = getattr(step, "options", [getattr(step, "steps", (step,))])
    if not all(bodies) and not (isinstance(step, steps.If | steps.IfDone) and step.otherwise):
        return _EMPTY
    if within.ongoing and not is_ongoing(step):
        return _NOT_ONGOING
    if isinstance(step, steps.While) and any(map(looks_back, own_parts(step))):
        return _NOTHING_BEFORE
    if not isinstance(step, steps.When) or step.moment not in (*PLAYS, *ARRIVALS):
        return None
    # A card is played, or arrives, before any such step of its own could wait for that.
    own = step.cards is not None and step.cards.zone == "this"
    plain = step.cards == THIS and not (step.lasts or step.once or within.when)
    return NEVER if own and (not plain or (is_arrival(step) and not within.top)) else None


def _is_a_cost(step: Step) -> bool:
    if any(map(looks_back, every_part(step))):
        return False
    if isinstance(step, steps.Damage):
        return step.who == "you"
    if not isinstance(step, steps.Send) or step.cards.whose != "you" or step.up_to:
        return False
    secret = any(map(is_secret, inspected_cards(every_part(step))))
    return not secret and step.cards.zone in ("hand", "deck", "trash", "sortie", "battle")
