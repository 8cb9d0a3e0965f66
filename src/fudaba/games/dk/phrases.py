"""What a card's `needs` and `effect` can say."""

from typing import Final

from fudaba.core.grammar import Grammar, Phrase
from fudaba.core.text import Text
from fudaba.core.vocabulary import Vocabulary, Word

POWER_AT_LEAST: Final = 0
POWER_AT_MOST: Final = 1
SPEED_AT_LEAST: Final = 2
SPEED_AT_MOST: Final = 3
ITEM_IN_TRASH: Final = 4
DECK_AT_MOST: Final = 5
INCOMING_AT_MOST: Final = 6

DRAW: Final = 0
DAMAGE: Final = 1
TAKE_DAMAGE: Final = 2
RECOVER: Final = 3
OPPONENT_DISCARDS: Final = 4
POWER: Final = 5
SPEED: Final = 6
OPPONENT_POWER: Final = 7
OPPONENT_SPEED: Final = 8
NEXT_TECHNIQUE: Final = 9

ITEMS: Final = Vocabulary(
    [
        Word("barrel", "barrel", "タル", "樽|barrels"),
        Word("fruit", "fruit", "果物", "くだもの"),
        Word("vine", "vine", "ツタ", "蔦|vines"),
    ],
    is_open=True,
)

CONDITIONS: Final = [
    Phrase(
        POWER_AT_LEAST,
        Text("power >= {n}", "パワー{n}以上"),
        Text("power {n} or more", "パワー{n}以上"),
        also="p >= {n}|p{n}以上|パワーが{n}以上|パワー >= {n}",
    ),
    Phrase(
        POWER_AT_MOST,
        Text("power <= {n}", "パワー{n}以下"),
        Text("power {n} or less", "パワー{n}以下"),
        also="p <= {n}|p{n}以下|パワーが{n}以下|パワー <= {n}",
    ),
    Phrase(
        SPEED_AT_LEAST,
        Text("speed >= {n}", "スピード{n}以上"),
        Text("speed {n} or more", "スピード{n}以上"),
        also="s >= {n}|s{n}以上|スピードが{n}以上|スピード >= {n}",
    ),
    Phrase(
        SPEED_AT_MOST,
        Text("speed <= {n}", "スピード{n}以下"),
        Text("speed {n} or less", "スピード{n}以下"),
        also="s <= {n}|s{n}以下|スピードが{n}以下|スピード <= {n}",
    ),
    Phrase(
        ITEM_IN_TRASH,
        Text("{w} in trash", "ごみ箱に{w}がある"),
        Text("a {w} in your trash", "ごみ箱に{w}がある"),
        also="{w} in your trash",
        words=ITEMS,
    ),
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
]

EFFECTS: Final = [
    Phrase(
        DRAW,
        Text("draw {n}", "{n}枚引く"),
        Text("draw {n} card{s}", "カードを{n}枚引く"),
        also="{n}枚ひく|{n}枚ドロー",
    ),
    Phrase(
        DAMAGE,
        Text("damage {n}", "相手に{n}ダメージ"),
        Text("deal {n} damage", "相手に{n}ダメージ"),
        also="相手に{n}ダメージを与える",
    ),
    Phrase(
        TAKE_DAMAGE,
        Text("take {n} damage", "自分に{n}ダメージ"),
        Text("take {n} damage", "自分に{n}ダメージ"),
    ),
    Phrase(
        RECOVER,
        Text("recover {n}", "{n}枚回復"),
        Text(
            "put {n} random card{s} from your trash under your deck",
            "ごみ箱からランダムに{n}枚をデッキの下へ",
        ),
    ),
    Phrase(
        OPPONENT_DISCARDS,
        Text("opponent discards {n}", "相手は{n}枚捨てる"),
        Text("your opponent discards {n} card{s} at random", "相手は手札をランダムに{n}枚捨てる"),
    ),
    Phrase(
        POWER,
        Text("power {+n}", "パワー{+n}"),
        Text("power {+n} this round", "このラウンド中パワー{+n}"),
    ),
    Phrase(
        SPEED,
        Text("speed {+n}", "スピード{+n}"),
        Text("speed {+n} this round", "このラウンド中スピード{+n}"),
    ),
    Phrase(
        OPPONENT_POWER,
        Text("opponent power {+n}", "相手のパワー{+n}"),
        Text("opponent's power {+n} this round", "このラウンド中、相手のパワー{+n}"),
    ),
    Phrase(
        OPPONENT_SPEED,
        Text("opponent speed {+n}", "相手のスピード{+n}"),
        Text("opponent's speed {+n} this round", "このラウンド中、相手のスピード{+n}"),
    ),
    Phrase(
        NEXT_TECHNIQUE,
        Text("next technique {+n}", "次の技{+n}"),
        Text("your next technique this round deals {+n}", "このラウンドの次の技はダメージ{+n}"),
    ),
]

GRAMMAR: Final = Grammar(CONDITIONS, EFFECTS)
