"""The words by which a card's `needs` and `effect` ask for cards."""

from typing import Final

from fudaba.core.language.forms import Grammar
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary, Word

ITEMS: Final = Vocabulary(
    [
        Word("barrel", "barrel", "タル", "樽|barrels"),
        Word("fruit", "fruit", "果物", "くだもの"),
        Word("vine", "vine", "ツタ", "蔦|vines"),
    ],
    is_open=True,
)
# A bare "rock" is left free to be an item.
_TRAITS: Final = Vocabulary(
    [
        *ITEMS.words,
        Word("technique", "technique", "技", "techniques"),
        Word("guard", "guard", "防御", "guards"),
        Word("support", "support", "サポート", "supports"),
        Word("rock technique", "rock technique", "グーの技", "グー"),
        Word("scissors technique", "scissors technique", "チョキの技", "チョキ|scissors"),
        Word("paper technique", "paper technique", "パーの技", "パー"),
    ],
    is_open=True,
)

GRAMMAR: Final = Grammar(
    "fudaba.games.dk",
    _TRAITS,
    {"trash": Text("trash", "ごみ箱"), "round": Text("round", "ラウンド")},
)
