"""Deck lists as people keep them read like clean ones, or the message says what is unclear."""

import pytest

from fudaba.formats.decklists.lists import read_deck_list
from fudaba.games import find_game
from fudaba.play.record import Setup

NAMES = ["武者", "武者X", "Ono", "Onox", "鬼・改", "Oni's Club", "スーパー足軽", "力丸", "Wing"]
NAMES += ["X Wing", "Zaku", "Zaku X", "Twin", "Twin", "カード侍", "Café"]
FIVE = {"deck": ["1", "1", "1", "2", "2"]}
SIDED = {"deck": ["11"] * 4, "side": ["13"] * 2}


def with_cards(read, numbered):
    rows = "".join(f"\n{number},{name},光,5" for number, name in numbered)
    game = find_game("musha")
    return Setup(
        game, game.referee(read(f"number,name,attribute,soul{rows}").playable_rows(""), {})
    )


@pytest.fixture(scope="module")
def named(read):
    return with_cards(read, enumerate(NAMES, 1))


def said(problems):
    return [problem.in_full().en for problem in problems]


def sections(setup, text, warnings=0):
    found = read_deck_list(setup, text, "")
    assert said(found.problems) == []
    assert len(found.warnings) == warnings, said(found.warnings)
    return {name: cards for name, cards in found.deck.sections.items() if cards}


@pytest.mark.parametrize(
    "text",
    [
        "// Main\n4 Jab\n// Sideboard\n2 Leg Sweep",
        "4 Jab\n\n//Sideboard (2)\n2 Leg Sweep",
        "// 4 Maindeck\n4 Jab\n// 2 Sideboard\n2 Leg Sweep",
        "# メインデッキ\nジャブ×4\n＃ サイドデッキ（2枚）\n足ばらい×2",
        "## **Side deck**\n2 Leg Sweep\n## Deck\n4 Jab",
        "[deck]\n4 Jab\n# サイドデッキ\n2 Leg Sweep",
        "メインボード\n4 ジャブ\nサイドボード\n2 足ばらい",
        "Mainboard:\n4 Jab\nサイド (Sideboard)\n2 Leg Sweep",
        "No. Name Qty\n11 Jab 4\nSideboard\n13 Leg Sweep 2",
        "Card Name Count\nJab 4\nSideboard\nLeg Sweep 2",
        "4 Jab\n# ここからサイド（2/10枚）\n2 Leg Sweep",
        "// Main deck cards\n4 Jab\n※サイド\n2 Leg Sweep",
        "SB: 2 Leg Sweep\nMB: 4 Jab",
        "技: ジャブ×3、ジャブ\nサイド\n技：足ばらい×2",
        "4 Jab\nSB:\n2 Leg Sweep",
        "3 Jab\nSB: 1 Leg Sweep\nSB:  1 Leg Sweep\n1 Jab",
        "[deck]\n2 Jab\n# side\n2 Jab # side\n# set: side\n[side]\n2 Leg Sweep",
        "技 (4)\n4 Jab\nサイドボード\n技 (2)\n2 Leg Sweep",
        "区分,カード名,枚数\nサイド,足ばらい,2\nメイン,ジャブ,3\n〃,ジャブ,1",
        "カード名\t枚数\nジャブ\t4\nサイド\t\n足ばらい\t2",
        "# Main\n|Card|Qty|\n|-|-|\n|Jab|4|\n# Side\n|Qty|Card|\n|-|-|\n|2|Leg Sweep|",
    ],
)
def test_sections(dk, text):
    assert sections(dk, text) == SIDED


@pytest.mark.parametrize(
    ("characters", "techniques", "guards"),
    [
        ("キャラクター (1)", "技 (4)", "防御 (2)"),
        ("【キャラ】", "【技カード】4枚", "【防御カード】2枚"),
        ("Characters:", "Techniques:", "Guards: 2"),
        ("// Characters", "// 4 Techniques", "// Guards"),
        ("■キャラクター", "■技（4枚）\n▼グー（4枚）", "■サポート（0枚）\n■その他"),
        ("キャラ", "技", "防御"),
        ("// Character cards", "Attacks (4)", "防御・サポート (2)"),
        ("[characters]", "技 6枚", ""),
    ],
)
def test_headings_by_type(dk, characters, techniques, guards):
    text = f"{characters}\n川辺のワニ\n{techniques}\n4 ジャブ\n{guards}\n2 うでガード"
    assert sections(dk, text) == {"characters": ["3"], "deck": ["11"] * 4 + ["21"] * 2}


def test_headings_by_attribute_and_unit(musha):
    text = "剣属性 (3)\n3 武者丸\n【砲】\n2 斗機丸\n暁隊:\n暁の旗手"
    assert sections(musha, text) == {"deck": [*FIVE["deck"], "11"]}


def test_a_heading_whose_count_is_wrong_gets_a_warning(dk):
    [warning] = said(read_deck_list(dk, "技 (5)\n4 ジャブ\n防御 (1)\nうでガード", "").warnings)
    assert warning == "row 1: This line says 5 cards, but the list has 4"


@pytest.mark.parametrize(
    "form",
    [
        *["({n}) {card}", "（{n}）{card}", "[{n}] {card}", "【{n}】{card}", "({n}枚) {card}"],
        *["(x{n}) {card}", "《{card}》{n}", "{n}《{card}》", "「{card}」{n}", "・【{card}】{n}"],
        *["{card} [{n}]", "{n} {card} (BS) {no}", "{n}x {card} (bs1) {no} *F*", "{n} [BS] {card}"],
        *["{n} {card} [BS:{no}]", "{card}（BS-00{no}）×{n}", "BS01-00{no} {card} {n}枚"],
        *["{n} {card} (第1弾)", "{n} {card} (M21) 20{no}", "{card} (BS) ×{n}", "{n} No.{no}/42"],
        *[
            "{n} {card} #{no}",
            "{n} {card} BS {no}",
            "{n} {card} (Base Set) {no}",
            "{n} {card} <BS>",
        ],
        *["{no}\t{card}\t{n}", "{n},{card},{no}", "{no} {card} {n}", "|{no}/42|{card}|{n}|"],
    ],
)
def test_forms_of_line(musha, form):
    lines = [form.format(n=3, no=1, card="武者丸"), form.format(n=2, no=2, card="斗機丸")]
    assert sections(musha, "\n".join(lines)) == FIVE


@pytest.mark.parametrize(
    "text",
    [
        "No.\tカード名\t枚数\n1\t武者丸\t3\n2\t斗機丸\t2\n合計\t\t5",
        "#\tCard\tQty\n1\tTokimaru\t2\n2\tMushamaru\t3",
        '"枚数","名前","属性","メモ"\n"3","武者丸","剣","主力, 大事"\n"2枚","斗機丸","砲",""',
        "番号;枚数\n001;3\n2/42;2\n3;",
        "| 名前 | 武者魂 | 枚数 |\n|---|--:|--:|\n| **武者丸** | 900 | x3 |\n| 斗機丸 | 800 | 2 |",
        "|~カード名|~枚数|h\n|[[武者丸]]|3|\n|[[斗機丸]]|2|\n|[[鎧丸]]|-|",
        "番号　名前　枚数\n１　武者丸　３\n２　斗機丸　２",
        "No.,カード名,枚数\n1,武者丸,3\n2 No.2 # 斗機丸, 大事,1",
        "名前,武者魂\n武者丸,900\n武者丸,900\n武者丸,900\n斗機丸,800\n斗機丸,800",
        "《武者丸》3《斗機丸》2",
    ],
)
def test_a_table(musha, text):
    assert sections(musha, text) == FIVE


def test_a_tables_characters_go_to_their_section(dk):
    text = "枚数\tカード名\t種類\n1\t川辺のワニ\tキャラクター\n1\tジャブ\t技"
    assert sections(dk, text) == {"characters": ["3"], "deck": ["11"]}


def test_a_comment_that_may_head_the_side_deck_gets_a_warning(dk):
    assert sections(dk, "Jab\n# 残りはサイドに入れる\nJab", warnings=1) == {"deck": ["11", "11"]}


def test_a_table_with_stickers(musha):
    text = "カード名,シール,枚数\n鎧丸,闇,2\n鎧丸,-,1"
    assert sections(musha, text) == {"deck": ["3", "3@闇", "3@闇"]}


def test_figures_that_run_in_order_number_the_lines(musha):
    names = ["斗機丸", "武者丸", "鎧丸", "むちゃ丸", "トッキー"]
    for form, size, warnings in [("({}) {}", 5, 0), ("({}) {}", 3, 1), ("{}. {}", 3, 0)]:
        text = "\n".join(form.format(*it) for it in enumerate(names[:size], 1))
        assert sections(musha, text, warnings) == {"deck": list("12345"[:size])}
    assert sections(musha, "(3) 武者丸×3\n(7) 斗機丸 2枚") == FIVE


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        *[(it, "武者X", 2) for it in ["武者X 2", "武者Ｘ　２枚", "武者X×2", "武者Xx2", "2 武者X"]],
        *[(it, "武者", 2) for it in ["武者 x 2", "武者x2", "武者 X2", "武者×2", "2x武者"]],
        *[("Onox 2", "Onox", 2), ("onox 2", "Onox", 2), ("Ono x2", "Ono", 2)],
        *[("Zaku X 2", "Zaku X", 2), ("Zaku x 2", "Zaku", 2)],
        *[("2 X Wing", "X Wing", 2), ("2 x Wing", "Wing", 2), ("2x X Wing", "X Wing", 2)],
        *[("2 鬼･改", "鬼・改", 2), ("鬼.改", "鬼・改", 1), ("No.5 鬼∙改", "鬼・改", 1)],
        *[(f"Oni{it}s Club", "Oni's Club", 1) for it in "´`’′"],
        *[(f"ス{it}パ{it}足軽×3", "スーパー足軽", 3) for it in "-―一〜"],
        *[
            ("スーハ゜ー足軽", "スーパー足軽", 1),
            ("カ丸 2", "力丸", 2),
            ("力ード侍", "カード侍", 1),
        ],
        *[("2 Оnо", "Ono", 2), ("2 Cafe", "Café", 2)],
    ],
)
def test_names(named, line, name, count):
    assert sections(named, line) == {"deck": [str(NAMES.index(name) + 1)] * count}


def test_a_set_code_chooses_among_cards_of_one_name(named):
    assert sections(named, "2 Twin (BS) 14") == {"deck": ["14", "14"]}


def test_an_exact_name_beats_a_look_alike_and_two_look_alikes_are_unclear(read):
    setup = with_cards(read, [(1, "カー"), (2, "力ー")])
    assert sections(setup, "力ー\n2 カー") == {"deck": ["1", "1", "2"]}
    assert "No.1, No.2" in said(read_deck_list(setup, "カ-", "").problems)[0]


def test_a_stored_number_with_its_total_never_means_another_card(read):
    setup = with_cards(read, [("14/42 (as typed)", "A"), (14, "B"), (15, "C")])
    assert sections(setup, "2 No.14/42") == {"deck": ["14/42"] * 2}
    assert "no card No.15/42" in said(read_deck_list(setup, "1 No.15/42", "").problems)[0]


@pytest.mark.parametrize(
    ("cards", "text", "cause"),
    [
        ("named", "武者X2", "could be 2 of “武者” or of “武者X”"),
        ("named", "Onox2", "could be 2 of “Ono” or of “Onox”"),
        ("musha", "3) 武者丸\n2) 斗機丸", "could be a count or a number"),
        ("musha", "③ 武者丸\n② 斗機丸", "could be a count or a number"),
        ("musha", "(3) 武者丸\n(2) 斗機丸×2", "could be a count or a number"),
        ("musha", "(8) 影の足軽\n(3) 鎧丸", "could be a count or a number"),
        ("musha", "斗機丸 (BS) 2", "could be a count or the card's number"),
        ("musha", "3 武者丸 (BS) 2", "No.2 is Tokimaru, not “武者丸”"),
        ("musha", "3 武者丸 (改)", "has no card"),
        ("musha", "3 武者丸 (SB)", "has no card"),
        ("musha", "3 武者丸\n// Sideboard\n2 斗機丸", "row 2: “// Sideboard” heads cards"),
        ("musha", "No.,名前,枚数\n5,武者丸,3", "row 2: No.5 is Tokkie"),
        ("musha", "名前,枚数\n武者丸,数枚", "row 2: “数” is not a whole number"),
        ("musha", "No.,名前,入れたい分\n1,武者丸,3", "row 1: "),
        ("musha", "名前,枚数\n,3", "row 2: This row names no card"),
        ("musha", "名前,枚数\n武者九,3", "Did you mean “武者丸”"),
        ("dk", "4 ジャブ\nキック×2\n2 うでガード", "has no card “キック”"),
        ("dk", "ガード 2\n4 ジャブ", "has no card “ガード”"),
        ("dk", "2 キック\n4 足ばらい", "has no card “キック”"),
        ("dk", "キック×2\n2 足ばらい", "has no card “キック”"),
    ],
)
def test_what_is_unclear_is_said(request, cards, text, cause):
    found = read_deck_list(request.getfixturevalue(cards), text, "")
    assert cause in "".join(said(found.problems)[:1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4 Jab\n# 予備\n2 Leg Sweep", "not part of the deck"),
        ("4 Jab\n// 入れ替え候補（2枚）\n2 Leg Sweep", "not part of the deck"),
        ("4 Jab\n2 Leg Sweep # サイド", "names another section"),
    ],
)
def test_cards_set_aside_by_a_comment_do_not_join_the_deck_unseen(dk, text, cause):
    [problem] = said(read_deck_list(dk, text, "").problems)
    assert cause in problem


def test_a_note_that_agrees_with_its_section_is_only_a_note(dk):
    assert sections(dk, "4 Jab # 予備も買う\n[side]\n2 Leg Sweep # サイド") == SIDED
