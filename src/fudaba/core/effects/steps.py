"""What a card's text does, when, and for how long. A text is a tuple of steps, in order."""

from dataclasses import dataclass
from typing import Literal

from fudaba.core.effects.parts import Amount, Cards, Condition, Part, Term, Who

Lasts = Literal[
    "",  # not stated: this round, or this turn for what a technique bans in answer to itself
    "turn",
    "round",
    "next-round",
    "through-next-round",  # from now until its end
    "game",
    "your-turn",  # during your next turn
    "their-turn",
    "until-your-turn",  # from now until it starts
    "through-your-turn",  # from now until its end
    "through-their-turn",
]
Chooser = Literal["you", "opponent", "owner", "random"]
Place = Literal["hand", "trash", "deck-top", "deck-bottom", "deck", "sortie", "removed"]
Moment = Literal[
    "play",  # any card is played; or a character comes in, or a warrior enters an area
    "attack",
    "counter",
    "guard",
    "support",
    "pass",
    "hit",  # the player's technique has dealt its damage
    "guarded",  # the player's technique is guarded
    "countered",
    "damaged",  # the player has taken 1 damage or more; the card is the one that dealt it
    "discarded",  # a card goes from the player's hand to the trash
    "lost",  # or from their deck
    "fallen",  # or from their battle areas or sortie slots
    "turn-start",  # of the player's own turn; in a game of battles, use the round's
    "turn-end",
    "round-start",
    "round-end",
    "deploy",
    "special",
    "count",
    "win",
    "lose",
    "tie",
]
Stat = Literal[
    "power",
    "speed",
    "hand",  # the character's H
    "damage",  # of techniques: `cards` is THIS, FACED, or zone "any" for some; None for all
    "damage-taken",  # `cards`, of zone "any", may say from which
    "soul",  # the player's total; with `cards`, each of those cards' own
    "combo-bonus",
    "wins",  # at once and for good
]
Action = Literal[
    "attack",
    "counter",
    "guard",
    "support",
    "play",  # any of those four; or moving a card into a battle area
    "draw",
    "recover",  # moving cards from the trash to the deck
    "deploy",
    "special",
    "combo",  # with `cards`, those cards join none
]
Privilege = Literal[
    "win-ties",  # of totals, or of speed
    "go-first",
    "win",  # the battle, whatever the totals
    "tie",
    "lower-wins",
    "counter-any-mark",
    "counter-same-mark",
    "attack-upside-down",
    "ignore-needs",
    "unaffected",  # the opponent's effects do not move, change or negate the cards
    "not-lowered",  # nor lower the player's values
]


class Step(Part):
    """One thing that a text does."""


class Lasting(Step):
    """A step that stays in force. With `once`, it ends when first used: "your next technique"."""


# What happens at once


@dataclass(unsafe_hash=True)
class Draw(Step):
    amount: Amount
    who: Who = "you"


@dataclass(unsafe_hash=True)
class Damage(Step):
    amount: Amount
    who: Who = "opponent"  # takes it


@dataclass(unsafe_hash=True)
class Send(Step):
    """Cards go to their owner's zone. "deck" shuffles them in.

    With no `count` they all go, and nobody is asked. Otherwise `by` picks so many, from each
    player's zone if the cards are both's and `by` is "owner" or "random". Picking from a whole
    deck is a search. Picking from the other player's hand shows it.
    """

    cards: Cards
    to: Place
    count: Amount | None = None
    by: Chooser = "you"
    up_to: bool = False


@dataclass(unsafe_hash=True)
class Choose(Step):
    """Pick cards as `Send` does, and leave them where they are, as IT."""

    cards: Cards
    count: Amount = 1
    by: Chooser = "you"
    up_to: bool = False


@dataclass(unsafe_hash=True)
class Show(Step):
    """The cards become IT and REST. A `private` look is at the top of your own deck."""

    cards: Cards
    private: bool = False


@dataclass(unsafe_hash=True)
class Reorder(Step):
    """You put the top cards of a deck (or IT, or REST) back in any order."""

    cards: Cards


@dataclass(unsafe_hash=True)
class Shuffle(Step):
    who: Who = "you"


@dataclass(unsafe_hash=True)
class Coin(Step):
    """Test it with `Fact("heads")` or count with `Noted("heads")`. None is until a tail."""

    times: Amount | None = 1


@dataclass(unsafe_hash=True)
class Die(Step):
    sides: int = 6


@dataclass(unsafe_hash=True)
class Swap(Step):
    """Two values change places. Each is a `Value` of power or speed, or a `ValueOf` soul."""

    one: Term
    other: Term
    lasts: Lasts = ""


@dataclass(unsafe_hash=True)
class Act(Step):
    """Turning a character is not a pass. "switch" brings in the next one, with no draw."""

    what: Literal["turn-over", "turn-upright", "switch", "extra-turn", "end-round", "win-game"]
    who: Who = "you"


# What stays in force


@dataclass(unsafe_hash=True)
class Modify(Lasting):
    """ "+" may add a negative amount. "/" rounds down, and "/up" up. "max" is "at most".

    A change to `cards` whose duration is not stated is for those there now; with one, it is also
    for those that come later. So it is for `Becomes`.
    """

    stat: Stat
    op: Literal["+", "*", "/", "/up", "=", "max"]
    amount: Amount
    whose: Who = "you"  # has no say beside `cards`, unless their zone is "any"
    cards: Cards | None = None
    lasts: Lasts = ""
    once: bool = False


@dataclass(unsafe_hash=True)
class Becomes(Lasting):
    """`word` is an attribute, "any" for all of them, "prism", "unit", or a name in quotation
    marks. With `like`, it is the attribute of that card."""

    cards: Cards
    word: str
    lasts: Lasts = ""
    like: Cards | None = None


@dataclass(unsafe_hash=True)
class Ban(Lasting):
    """`who` cannot do it, with those `cards` (in their `area`), `against` those techniques.

    "This technique cannot be guarded" is `Ban("guard", "opponent", against=THIS)`.
    """

    action: Action
    who: Who = "opponent"
    cards: Cards | None = None
    against: Cards | None = None
    lasts: Lasts = ""
    once: bool = False  # for the next technique that it is against


@dataclass(unsafe_hash=True)
class Allow(Lasting):
    privilege: Privilege
    who: Who = "you"
    cards: Cards | None = None
    lasts: Lasts = ""
    once: bool = False


@dataclass(unsafe_hash=True)
class Negate(Lasting):
    """The cards' effects do not happen, and those of cards in play stop being in force."""

    cards: Cards
    kind: Literal["any", "battle", "special"] = "any"
    lasts: Lasts = ""
    once: bool = False


@dataclass(unsafe_hash=True)
class Goes(Lasting):
    """Where cards go after the battle or the turn. `after` is how it went for their owner."""

    cards: Cards
    to: Place
    after: Literal["any", "win", "lose"] = "any"
    lasts: Lasts = ""


@dataclass(unsafe_hash=True)
class While(Lasting):
    """Lasting steps whose condition and amounts are worked out afresh all the time.

    A character's own lasting steps, and an `If` that holds nothing else, need no `While`.
    """

    condition: Condition | None
    steps: tuple[Step, ...]
    lasts: Lasts = ""


@dataclass(unsafe_hash=True)
class When(Lasting):
    """The steps happen each time that the moment comes for `who`, with one of the `cards`.

    "When this technique hits" has THIS. `limit` is "once a turn", and so on.
    """

    moment: Moment
    steps: tuple[Step, ...]
    who: Who = "you"
    cards: Cards | None = None
    lasts: Lasts = ""
    once: bool = False
    limit: Literal["", "turn", "round", "game"] = ""


# Steps that hold others


@dataclass(unsafe_hash=True)
class If(Step):
    condition: Condition
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(unsafe_hash=True)
class IfDone(Step):
    """`first` happens, and `steps` follow only if it happened in full."""

    first: Step
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(unsafe_hash=True)
class May(Step):
    """If it starts by sending so many cards, "yes" is offered only to a player who has them."""

    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(unsafe_hash=True)
class ChooseOne(Step):
    options: tuple[tuple[Step, ...], ...]


@dataclass(unsafe_hash=True)
class By(Step):
    """The steps with `who` as their "you". Both is the card's player, and then the other."""

    who: Who
    steps: tuple[Step, ...]


# What it takes to play the card. These stand only at the top of a text.


@dataclass(unsafe_hash=True)
class Only(Step):
    condition: Condition


@dataclass(unsafe_hash=True)
class Cost(Step):
    """A `Send` of your own cards, or `Damage` to you. It is paid before anything else."""

    step: Step
