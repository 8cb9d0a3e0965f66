"""What a card's battle effect and special effect can say."""

from typing import Final

from fudaba.core.grammar import Grammar, Phrase
from fudaba.core.text import Text
from fudaba.core.vocabulary import Vocabulary, Word

IN_AREA: Final = 0
FACING_A_CARD: Final = 1
FACING: Final = 2
BEHIND: Final = 3

DRAW: Final = 0
SOUL: Final = 1
OPPONENT_SOUL: Final = 2
SOUL_FOR_EACH: Final = 3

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

CONDITIONS: Final = [
    Phrase(
        IN_AREA,
        Text("in {w}", "{w}エリア"),
        Text("in the {w}", "{w}エリア"),
        also="{w}エリアにいる|{w}にいる",
        words=Vocabulary(AREAS),
    ),
    Phrase(
        FACING_A_CARD,
        Text("facing a card", "向かいにカードがある"),
        Text("facing a card", "向かいにカードがある"),
        also="facing card",
    ),
    Phrase(
        FACING,
        Text("facing {w}", "向かいが{w}"),
        Text("facing {w}", "向かいが{w}"),
        words=ATTRIBUTES,
    ),
    Phrase(
        BEHIND,
        Text("behind", "負け越している"),
        Text("behind on wins", "負け越している"),
    ),
]

EFFECTS: Final = [
    Phrase(
        DRAW,
        Text("draw {n}", "{n}枚引く"),
        Text("draw {n} card{s}", "カードを{n}枚引く"),
        also="{n}枚ひく|{n}枚ドロー",
    ),
    Phrase(SOUL, Text("soul {+n}", "武者魂{+n}"), Text("soul {+n}", "武者魂{+n}")),
    Phrase(
        OPPONENT_SOUL,
        Text("opponent soul {+n}", "相手の武者魂{+n}"),
        Text("opponent's soul {+n}", "相手の武者魂{+n}"),
    ),
    Phrase(
        SOUL_FOR_EACH,
        Text("soul {+n} for each {w}", "{w}1枚につき武者魂{+n}"),
        Text(
            "soul {+n} for each {w} card in your areas", "自分の合戦エリアの{w}1枚につき武者魂{+n}"
        ),
        words=ATTRIBUTES,
    ),
]

GRAMMAR: Final = Grammar(CONDITIONS, EFFECTS)
