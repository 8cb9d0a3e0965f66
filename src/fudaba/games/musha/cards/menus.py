"""What the editor's menus offer."""

from fudaba.core.language.menus import CARD_EFFECTS, HAND_CONDITIONS, Menus
from fudaba.games.musha.cards.phrases import AREAS

MENUS = Menus(
    conditions=[
        *(f"in {area.key}" for area in AREAS),
        "facing soul >= {n}",
        "facing a card",
        "not facing a card",
        "facing {a}",
        "beside {w}",
        "{w} in discard pile",
        *HAND_CONDITIONS,
        "behind",
        "ahead on wins",
        "turn player",
    ],
    effects=[
        "soul {+n}{per}{lasts}",
        "opponent soul {+n}{per}{lasts}",
        "the soul of this card times {n}",
        "the soul of the facing card {+n}{per}",
        "the soul of the facing card halved, rounding down",
        "this becomes {a}",
        "facing becomes {a}",
        "all become {a}{lasts}",
        "return facing to hand",
        "your opponent cannot make a combo{lasts}",
        "your opponent cannot play a special{lasts}",
        "you win if this battle is tied",
        *CARD_EFFECTS,
    ],
    counts=["{w} in discard pile", "card in hand", "opponent win", "opposing {w}", "{w}"],
    durations=["round", "next-round", "game"],
    triggers=["at the count", "when you win", "when you lose", "on a tie"],
    costs=[],
)
