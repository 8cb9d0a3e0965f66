"""The rule options."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from fudaba.core.contract.options import NumberOption, RuleOption, Setting, Settings
from fudaba.core.text.folding import fold
from fudaba.games.dk.cards.card import DkCard

ANY_TWO: Final = 0
EACH_PLAYER: Final = 1
SAME_PLAYER: Final = 2
_ROUND_ENDS: Final[list[Setting]] = ["any-two", "each-player", "same-player"]

OVERDRAW: Final = 0
ALREADY_EMPTY: Final = 1
EMPTIED: Final = 2
_DEFEATS: Final[list[Setting]] = ["overdraw", "already-empty", "emptied"]

OPTIONS: Final = [
    NumberOption("deck_size", 45, 10, 100),
    RuleOption("same_card", ["number", "name"]),
    RuleOption("recycle", ["same-order", "shuffle"]),
    RuleOption("round_end", _ROUND_ENDS),
    RuleOption("defeat", _DEFEATS),
    RuleOption("open_lists", [False, True]),
]


@mypyc_attr(serializable=True)
class Agreed:
    """The options as the players agreed them, in the form that the rules read fastest."""

    def __init__(self, settings: Settings) -> None:
        self.deck_size = cast("int", settings["deck_size"])
        self.same_by_name = settings["same_card"] == "name"
        self.shuffle_characters = settings["recycle"] == "shuffle"
        self.round_end: i64 = _ROUND_ENDS.index(settings["round_end"])
        self.defeat: i64 = _DEFEATS.index(settings["defeat"])
        self.open_lists = bool(settings["open_lists"])

    def same_card(self, card: DkCard) -> str:
        """What copies of "the same card" share, for D1 and D2."""
        return fold(card.name.ja) if self.same_by_name else card.number
