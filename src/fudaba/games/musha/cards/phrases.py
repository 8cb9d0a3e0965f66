"""The words by which a card's battle effect and special effect ask for cards."""

from typing import Final

from fudaba.core.language.forms import Grammar
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary, Word

DARK: Final = "闇"
ATTRIBUTES: Final = Vocabulary(
    [
        Word("光", "light", "光", "ひかり"),
        Word("拳", "fist", "拳", "こぶし"),
        Word("剣", "sword", "剣", "剱|劍|つるぎ"),
        Word("砲", "cannon", "砲"),
        Word("知", "wisdom", "知"),
        Word("駄", "dud", "駄"),
        Word(DARK, "dark", DARK, "やみ"),
    ],
    is_open=True,
)
AREAS: Final = [
    Word("east", "east", "東"),
    Word("west", "west", "西"),
    Word("south", "south", "南"),
    Word("north", "north", "北"),
]

_TRAITS: Final = Vocabulary(
    [
        *ATTRIBUTES.words,
        Word("prism", "prism", "プリズム", "キラ|prisms"),
        Word("unit", "unit", "部隊", "部隊名つき|部隊名付き|units"),
    ],
    is_open=True,
)

GRAMMAR: Final = Grammar(
    "fudaba.games.musha",
    _TRAITS,
    {"trash": Text("discard pile", "捨て山"), "round": Text("battle", "合戦")},
    has_battles=True,
)
