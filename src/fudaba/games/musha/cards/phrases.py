"""What a card's battle effect and special effect can say."""

from typing import Final

from fudaba.core.effects import clauses
from fudaba.core.language.phrases import Grammar, Phrase
from fudaba.core.language.shared import WHOLE_GAME, SharedPhrases
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary, Word

IN_AREA: Final = 0
FACING: Final = 1
FACING_SOUL: Final = 2
BESIDE: Final = 3
BEHIND: Final = 4
TURN_PLAYER: Final = 5

SOUL: Final = 0
OPPONENT_SOUL: Final = 1
THIS_BECOMES: Final = 2
FACING_BECOMES: Final = 3
ALL_BECOME: Final = 4
RETURN_FACING: Final = 5

FIELDED: Final = 0
OPPOSING: Final = 1
OPPONENT_WINS: Final = 2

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

_SHARED: Final = SharedPhrases(
    [
        *ATTRIBUTES.words,
        Word("prism", "prism", "プリズム", "キラ|prisms"),
        Word("unit", "unit", "部隊", "部隊名つき|部隊名付き|units"),
    ],
    Text("discard pile", "捨て山"),
)

GRAMMAR: Final = Grammar(
    conditions=[
        Phrase(
            IN_AREA,
            Text("in {w}", "{w}エリア"),
            Text("in the {w}", "{w}エリア"),
            also="{w}エリアにいる|{w}にいる|{w}|{w}エリアに出した|{w}に出した",
            words=Vocabulary(AREAS),
        ),
        Phrase(
            FACING_SOUL,
            Text("facing soul >= {n}", "向かいの武者魂{n}以上"),
            Text("facing soul {n} or more", "向かいの武者魂が{n}以上"),
        ),
        Phrase(
            FACING,
            Text("facing {w}", "向かいが{w}"),
            Text("facing a {w} card", "向かいが{w}"),
            words=_SHARED.cards,
            names=True,
            any_card=Text("facing a card", "向かいにカードがある"),
        ),
        _SHARED.about_cards(
            BESIDE,
            Text("beside {w}", "味方に{w}がいる"),
            Text("beside a {w} card", "味方に{w}がいる"),
            "with {w}",
        ),
        *_SHARED.conditions(),
        Phrase(BEHIND, Text("behind", "負け越している"), Text("behind on wins", "負け越している")),
        Phrase(
            TURN_PLAYER,
            Text("turn player", "自分のターン"),
            Text("you are the turn player", "自分がターンプレイヤー"),
        ),
    ],
    costs=[],
    effects=[
        Phrase(SOUL, Text("soul {+n}", "武者魂{+n}"), lasts=True),
        Phrase(
            OPPONENT_SOUL,
            Text("opponent soul {+n}", "相手の武者魂{+n}"),
            Text("opponent's soul {+n}", "相手の武者魂{+n}"),
            lasts=True,
        ),
        Phrase(
            THIS_BECOMES,
            Text("this becomes {w}", "このカードは{w}になる"),
            Text("this card becomes {w}", "このカードは{w}になる"),
            words=ATTRIBUTES,
            unlike=_SHARED.cards,
        ),
        Phrase(
            FACING_BECOMES,
            Text("facing becomes {w}", "向かいは{w}になる"),
            Text("the facing card becomes {w}", "向かいのカードは{w}になる"),
            words=ATTRIBUTES,
            unlike=_SHARED.cards,
        ),
        Phrase(
            ALL_BECOME,
            Text("all become {w}", "味方は{w}になる"),
            Text("all cards in your areas become {w}", "味方はすべて{w}になる"),
            words=ATTRIBUTES,
            unlike=_SHARED.cards,
            lasts=True,
        ),
        Phrase(
            RETURN_FACING,
            Text("return facing to hand", "向かいを手札に戻す"),
            Text("return the facing card to its owner's hand", "向かいのカードを手札に戻す"),
        ),
        *_SHARED.effects(),
    ],
    counts=[
        *_SHARED.counts(),
        Phrase(
            OPPONENT_WINS,
            Text("for each opponent win", "相手の1勝につき"),
            Text("for each of your opponent's wins", "相手の1勝につき"),
        ),
        _SHARED.about_cards(
            OPPOSING,
            Text("for each opposing {w}", "敵の{w}1枚につき"),
            Text("for each opposing {w} card", "敵の{w}1枚につき"),
            "相手の{w}1枚につき",
        ),
        _SHARED.about_cards(
            FIELDED,
            Text("for each {w}", "{w}1枚につき"),
            Text("for each {w} card in your areas", "味方の{w}1枚につき"),
            "自分の合戦エリアの{w}1枚につき|for each {w} card",
        ),
    ],
    durations=[
        Phrase(
            clauses.THIS_ROUND, Text("this battle", "この合戦中"), also="this turn|このターン中"
        ),
        Phrase(
            clauses.NEXT_ROUND, Text("next battle", "次の合戦中"), also="next turn|次のターン中"
        ),
        WHOLE_GAME,
    ],
    triggers=[],
    show_usual=False,
)
