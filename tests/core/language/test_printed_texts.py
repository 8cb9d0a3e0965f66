"""Ordinary wording: what it is read as, what is asked about, and what is refused."""

import contextlib
import random
import re
from pathlib import Path

import pytest

from fudaba import InputError
from tests.core.language.places import PLACES, column_at, readings

pytestmark = pytest.mark.slow

MANUAL = (Path(__file__).parents[3] / "docs" / "effects.md").read_text("utf-8")
_, *_SECTIONS = re.split(
    r"(?m)^\[(.+)\]$", Path(__file__).with_name("printed_texts.txt").read_text("utf-8")
)
TEXTS = {
    place: dict(line.split("  →  ") for line in lines.strip().splitlines())
    for place, lines in zip(_SECTIONS[::2], _SECTIONS[1::2], strict=True)
}


@pytest.mark.parametrize("place", TEXTS)
def test_each_text_has_just_these_readings(place):
    found = {typed: " ‖ ".join(readings(place, typed)) for typed in TEXTS[place]}
    assert found == TEXTS[place]


@pytest.mark.parametrize(
    ("heading", "games"),
    [("Both games", ["dk", "musha"]), ("`dk`", ["dk"]), ("`musha`", ["musha"])],
)
def test_the_manuals_examples_mean_the_same_in_both_languages(heading, games):
    section = MANUAL.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    pairs = re.findall(r"(?m)^\| `(.+?)` \| `(.+?)` \|", section)
    assert len(pairs) > 10
    for game in games:
        places = [place for place, (of, *_) in PLACES.items() if of == game]
        for english, japanese in pairs:
            read = [(readings(place, english), readings(place, japanese)) for place in places]
            assert any(len(en) == 1 and en == ja for en, ja in read), (english, read)


def test_two_readings_are_both_shown_and_each_can_be_typed_in():
    column = column_at("support")
    with pytest.raises(InputError, match="more than one way") as raised:
        column.read("相手の手札を見る。その後、1枚捨てる。")
    (problem,) = raised.value.problems
    english, japanese = (
        re.findall("“(.+?)”", problem.text.en),
        re.findall("『(.+?)』", problem.text.ja),
    )
    assert len(english) == 2
    stored = [column.read(it) for it in english]
    assert "reveal opponent hand; discard 1" in stored
    assert [column.read(it) for it in japanese] == stored
    assert len(set(stored)) == 2


@pytest.mark.parametrize(
    ("place", "typed", "english", "japanese"),
    [
        ("support", "相手は手札を1枚捨てる。", ["at random", "chooses"], ["ランダム", "選んで"]),
        ("battle", "手札がなければ、計算時に1枚引く。", ["right now"], ["今の時点で"]),
    ],
)
def test_a_question_says_how_its_readings_differ(place, typed, english, japanese):
    with pytest.raises(InputError, match="more than one way") as raised:
        column_at(place).read(typed)
    (problem,) = raised.value.problems
    assert [problem.text.en.count(it) for it in english] == [1] * len(english)
    assert [problem.text.ja.count(it) for it in japanese] == [1] * len(japanese)


@pytest.mark.parametrize(
    ("place", "typed", "marked"),
    [
        ("support", "カードを2枚引く。気合いで勝つ。", ["気合"]),
        ("support", "2枚引く。タルを半分にする。1枚引く。", ["タルを半分にする"]),
        ("battle", "Draw 1 card, then sing loudly.", ["sing loudly"]),
    ],
)
def test_what_is_not_understood_is_marked_and_nothing_is_taken(place, typed, marked):
    understood = column_at(place).understand(typed)
    assert understood.readings == []
    assert "".join(it.words for it in understood.stretches) == typed
    assert [it.words for it in understood.stretches if not it.understood] == marked


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        ("battle", "soul 300"),
        ("battle", "draw -1"),
        ("battle", "、"),
        ("battle", "武者魂+100000"),
        ("battle", "東エリア、西エリアなら1枚引く"),
        ("battle", "次の合戦中、武者魂+200、1枚引く"),
        ("battle", "draw 1 next battle"),
        ("battle", "このカードは闇属性としても扱う"),
        ("battle", "相手に2ダメージ"),
        ("battle", "【必殺効果】武者魂+500"),
        ("battle", "相手の捨て山から1枚選び、自分の手札に加える"),
        ("battle", "正面の敵を自分の手札に加える"),
        ("battle", "武者魂+300（ただし1回休み）"),
        ("battle", "前列のカード1枚につき武者魂+100"),
        ("battle", "味方を1枚選ぶ。1枚引く。"),
        ("support", "表なら相手に3ダメージ"),
        ("support", "山札の下から2枚引く"),
        ("support", "パワーが偶数なら1枚引く"),
        ("support", "パワー4以上なら"),
        ("support", "1枚引き、2ダメージを与えるか2枚回復する"),
        ("support", "パワー+1、スピード+1。ごみ箱にタルがあれば、代わりにパワー+3。"),
        ("support", "パワーが4以上なら2ダメージ。そうでなければ使えない。"),
        ("support", "手札を3枚まで引く。"),
        ("support", "2枚まで引く。そうしたら1ダメージ。"),
        ("support", "Only your opponent can use rock techniques this round."),
        ("technique", "コインを投げ、裏なら失敗。この技が当たったら1枚引く。"),
        ("guard", "この攻撃を無効にする。"),
        ("technique", "この技は防御できない。（防御はできる）"),
        ("needs", "パワー4以上、スピード3以上かごみ箱にタルがある"),
        ("character", "パワー4以上の時のみ使える"),
    ],
)
def test_a_text_that_would_need_a_guess_is_refused(place, typed):
    assert readings(place, typed) == []


@pytest.mark.parametrize(
    "typed",
    [
        "あ" * 2000,
        "カードを2枚ひく。" * 50,
        "タルと" * 130,
        "タル1枚" * 30 + "引く",
        "ごみ箱にある" * 20 + "タルを捨てる",
        "(" * 1400,
        "may " * 370 + "draw 1",
        "card and " * 40,
        "相手は手札を1枚捨てる。" * 30,
    ],
    ids=range(9),
)
def test_a_hostile_text_is_refused(typed):
    with pytest.raises(InputError):
        column_at("support").read(typed)


@pytest.mark.parametrize("place", TEXTS)
def test_scraps_of_texts_are_refused_or_kept_in_a_form_that_stays(place):
    chance, texts, column = random.Random(place), list(TEXTS[place]), column_at(place)
    for _ in range(120):
        one, other = chance.choice(texts), chance.choice(texts)
        typed = one[: chance.randrange(len(one))] + other[chance.randrange(len(other)) :]
        with contextlib.suppress(InputError):
            stored = column.read(typed)
            assert column.read(stored) == stored, typed
