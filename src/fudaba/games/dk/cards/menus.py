"""What the editor's menus offer."""

from fudaba.core.language.menus import CARD_EFFECTS, HAND_CONDITIONS, Menus

MENUS = Menus(
    conditions=[
        *(f"{value} {sign} {{n}}" for value in ("power", "speed") for sign in (">=", "<=")),
        "your power is more than your opponent's power",
        "your power is less than your opponent's power",
        "your speed is more than your opponent's speed",
        "your speed is less than your opponent's speed",
        "{w} in trash",
        *HAND_CONDITIONS,
        "deck <= {n}",
        "incoming damage <= {n}",
        *(f"facing {it}" for it in ("rock", "scissors", "paper", "a technique")),
        "your character is {w}",
    ],
    effects=[
        "damage {n}{per}",
        "take {n} damage{per}",
        *CARD_EFFECTS,
        "put the top {n} cards of your opponent's deck into the trash{per}",
        "return this to hand",
        "this technique {+n}{per}",
        "next technique {+n}{per}",
        "this technique cannot be guarded",
        "this technique cannot be countered",
        *(
            f"{whose}{value} {{+n}}{{per}}{{lasts}}"
            for whose in ("", "opponent ")
            for value in ("power", "speed", "technique damage")
        ),
        "damage taken by you {+n}{per}{lasts}",
        "your opponent cannot play supports{lasts}",
    ],
    counts=["{w} in trash", "card in hand", "card in your opponent's hand", "earlier technique"],
    durations=["round", "turn", "next-round", "game"],
    triggers=[
        "on hit",
        "as counter",
        "when this technique is guarded",
        "when this technique is countered",
        "when this card guards",
        "when this card comes into play",
    ],
    costs=["cost: discard {n}{ w}"],
)
