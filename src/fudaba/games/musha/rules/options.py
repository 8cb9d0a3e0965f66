"""The rule options."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from fudaba.core.contract.options import NumberOption, RuleOption, Setting, Settings

PLAY_ON: Final = 0
LOSE: Final = 1
RESHUFFLE: Final = 2
_DECK_OUTS: Final[list[Setting]] = ["play-on", "lose", "reshuffle"]

OPTIONS: Final = [
    NumberOption("wins_needed", 3, 1, 20),
    NumberOption("min_deck", 5, 1, 60),
    NumberOption("max_stickers", None, 0, 9999),
    RuleOption("deploy", ["alternate", "block"]),
    RuleOption("combos", ["best", "each-kind"]),
    RuleOption("unit_combo", ["any-unit", "same-unit"]),
    RuleOption("survivors", ["return", "discard"]),
    RuleOption("deck_out", _DECK_OUTS),
    RuleOption("open_lists", [False, True]),
]


@mypyc_attr(serializable=True)
class Agreed:
    """The options as the players agreed them, in the form that the rules read fastest."""

    def __init__(self, settings: Settings) -> None:
        self.wins_needed: i64 = cast("int", settings["wins_needed"])
        self.min_deck = cast("int", settings["min_deck"])
        self.max_stickers = cast("int | None", settings["max_stickers"])
        self.deploy_in_blocks = settings["deploy"] == "block"
        self.each_kind = settings["combos"] == "each-kind"
        self.same_unit = settings["unit_combo"] == "same-unit"
        self.survivors_return = settings["survivors"] == "return"
        self.deck_out: i64 = _DECK_OUTS.index(settings["deck_out"])
        self.open_lists = bool(settings["open_lists"])
