"""What a card's `needs` and `effect` can say."""

from typing import Final

from fudaba.core.effects import clauses
from fudaba.core.language.phrases import Grammar, Phrase
from fudaba.core.language.shared import WHOLE_GAME, SharedPhrases
from fudaba.core.text.messages import Text
from fudaba.core.text.vocabulary import Vocabulary, Word

POWER_AT_LEAST: Final = 0
POWER_AT_MOST: Final = 1
SPEED_AT_LEAST: Final = 2
SPEED_AT_MOST: Final = 3
DECK_AT_MOST: Final = 4
INCOMING_AT_MOST: Final = 5
FACING: Final = 6

DAMAGE: Final = 0
TAKE_DAMAGE: Final = 1
THIS_TECHNIQUE: Final = 2
NEXT_TECHNIQUE: Final = 3
RETURN_THIS: Final = 4
POWER: Final = 5
SPEED: Final = 6
TECHNIQUES: Final = 7
OPPONENT_POWER: Final = 8
OPPONENT_SPEED: Final = 9
OPPONENT_TECHNIQUES: Final = 10

IN_CHAIN: Final = 0

ON_HIT: Final = 1
AS_COUNTER: Final = 2

ITEMS: Final = Vocabulary(
    [
        Word("barrel", "barrel", "タル", "樽|barrels"),
        Word("fruit", "fruit", "果物", "くだもの"),
        Word("vine", "vine", "ツタ", "蔦|vines"),
    ],
    is_open=True,
)
# A bare "rock" is left free to be an item.
_SHARED: Final = SharedPhrases(
    [
        *ITEMS.words,
        Word("technique", "technique", "技", "techniques"),
        Word("guard", "guard", "防御", "guards"),
        Word("support", "support", "サポート", "supports"),
        Word("rock technique", "rock technique", "グーの技", "グー"),
        Word("scissors technique", "scissors technique", "チョキの技", "チョキ|scissors"),
        Word("paper technique", "paper technique", "パーの技", "パー"),
    ],
    Text("trash", "ごみ箱"),
)
FACED: Final = Vocabulary(
    [
        Word("rock", "rock", "グー"),
        Word("scissors", "scissors", "チョキ"),
        Word("paper", "paper", "パー"),
        Word("a technique", "a technique", "技", "technique"),
    ]
)


def _limit(kind: int, en: str, ja: str, *, least: bool) -> Phrase:
    sign, than, side = (">=", "more", "以上") if least else ("<=", "less", "以下")
    return Phrase(
        kind,
        Text(f"{en} {sign} {{n}}", f"{ja}{{n}}{side}"),
        Text(f"{en} {{n}} or {than}", f"{ja}{{n}}{side}"),
        also=f"{en[0]} {sign} {{n}}|{en[0]}{{n}}{side}|{ja}が{{n}}{side}|{ja} {sign} {{n}}",
    )


def _change(kind: int, en: str, ja: str) -> Phrase:
    shown = en.replace("opponent", "opponent's")
    return Phrase(
        kind, Text(en + " {+n}", ja + "{+n}"), Text(shown + " {+n}", ja + "{+n}"), lasts=True
    )


GRAMMAR: Final = Grammar(
    conditions=[
        _limit(POWER_AT_LEAST, "power", "パワー", least=True),
        _limit(POWER_AT_MOST, "power", "パワー", least=False),
        _limit(SPEED_AT_LEAST, "speed", "スピード", least=True),
        _limit(SPEED_AT_MOST, "speed", "スピード", least=False),
        *_SHARED.conditions(),
        Phrase(
            DECK_AT_MOST,
            Text("deck <= {n}", "デッキ{n}枚以下"),
            Text("a deck of {n} or fewer", "デッキ{n}枚以下"),
            also="デッキが{n}枚以下",
        ),
        Phrase(
            INCOMING_AT_MOST,
            Text("incoming damage <= {n}", "受けるダメージ{n}以下"),
            Text("incoming damage {n} or less", "受けるダメージ{n}以下"),
        ),
        Phrase(FACING, Text("facing {w}", "{w}を受けている"), words=FACED),
    ],
    costs=_SHARED.costs(),
    effects=[
        Phrase(
            DAMAGE,
            Text("damage {n}", "相手に{n}ダメージ"),
            Text("deal {n} damage", "相手に{n}ダメージ"),
            also="相手に{n}ダメージを与える",
        ),
        Phrase(TAKE_DAMAGE, Text("take {n} damage", "自分に{n}ダメージ")),
        *_SHARED.effects(),
        Phrase(
            RETURN_THIS,
            Text("return this to hand", "このカードを手札に戻す"),
            Text("return this card to your hand", "このカードを手札に戻す"),
            also="return this card to hand",
        ),
        Phrase(
            THIS_TECHNIQUE,
            Text("this technique {+n}", "この技{+n}"),
            Text("this technique deals {+n}", "この技のダメージ{+n}"),
            also="damage {+n}|ダメージ{+n}",
        ),
        Phrase(
            NEXT_TECHNIQUE,
            Text("next technique {+n}", "次の技{+n}"),
            Text("your next technique this round deals {+n}", "このラウンドの次の技はダメージ{+n}"),
        ),
        _change(POWER, "power", "パワー"),
        _change(SPEED, "speed", "スピード"),
        _change(TECHNIQUES, "technique damage", "技のダメージ"),
        _change(OPPONENT_POWER, "opponent power", "相手のパワー"),
        _change(OPPONENT_SPEED, "opponent speed", "相手のスピード"),
        _change(OPPONENT_TECHNIQUES, "opponent technique damage", "相手の技のダメージ"),
    ],
    counts=[
        *_SHARED.counts(),
        Phrase(
            IN_CHAIN,
            Text("for each earlier technique", "先に出た技1つにつき"),
            Text("for each earlier technique of this chain", "このターン先に出た技1つにつき"),
        ),
    ],
    durations=[
        Phrase(clauses.THIS_ROUND, Text("this round", "このラウンド中")),
        Phrase(clauses.THIS_TURN, Text("this turn", "このターン中")),
        Phrase(clauses.NEXT_ROUND, Text("next round", "次のラウンド中")),
        WHOLE_GAME,
    ],
    triggers=[
        Phrase(
            ON_HIT,
            Text("on hit", "命中時"),
            Text("on a hit", "命中時"),
            also="ヒット時|命中した時|命中したとき|命中したら|when this hits",
        ),
        Phrase(
            AS_COUNTER,
            Text("as counter", "返し技の時"),
            Text("as a counter", "返し技の時"),
            also="返し技のとき|返し技として",
        ),
    ],
    show_usual=True,
)
