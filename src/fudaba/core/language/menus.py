"""The commonest parts, which the editor offers in menus."""

from typing import NamedTuple


class Menus(NamedTuple):
    """Each entry is in the stored wording, with these blanks:

    `{n}` an amount, and `{+n}` one with its sign; `{w}` which cards, where any is "card", and
    `{ w}` where it goes unsaid; `{a}` an attribute; `{per}` a count; `{lasts}` a duration.
    """

    conditions: list[str]
    effects: list[str]
    counts: list[str]
    durations: list[str]  # the usual one first
    triggers: list[str]
    costs: list[str]


CARD_EFFECTS = [
    "draw {n}{per}",
    "discard {n}{ w}{per}",
    "opponent discards {n}{per}",
    "your opponent chooses and discards {n} cards{per}",
    "your opponent draws {n} cards{per}",
    "each player draws {n} cards{per}",
    "recover {n}{per}",
    "search {n}{ w}{per}",
    "return {n}{ w} to hand{per}",
    "look at top {n}{per}",
    "take one of top {n}",
    "reveal top {n}{per}",
    "reveal opponent top {n}{per}",
    "reveal opponent hand",
]
HAND_CONDITIONS = [
    "{w} in hand",
    "the size of your hand is at most {n}",
    "the size of your opponent's hand is at least {n}",
]
