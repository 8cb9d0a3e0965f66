from collections import Counter

import pytest

from fudaba.core.cards.card import Deck
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError
from fudaba.storage.decks.lines import Line
from fudaba.storage.decks.owned import (
    Owned,
    change_owned,
    kept_owned,
    lacking,
    read_owned,
    read_owned_file,
)


@pytest.mark.parametrize(
    "line",
    ["2 @闇", "２　＠闇", "・@dark ×2", "＠闇 2枚", "シール@闇×2", "1 @闇\n1x @やみ", "2\t@闇"],
)
def test_loose_stickers_as_typed(musha, line):
    assert read_owned(musha, line) == Owned(stickers=Counter({"闇": 2}))


def test_a_deck_list_can_serve_as_the_owned_list(dk, examples):
    owned = read_owned_file(dk, examples / "as-typed" / "dk-deck.blog.txt")
    assert owned.cards.total() == 65


def test_a_list_from_a_spreadsheet(musha):
    owned = read_owned(musha, 'カード名,枚数\n武者丸,3\n鎧丸,\n,\n"斗機丸","12"\n@闇,2\n')
    assert (owned.cards, owned.stickers, owned.problems) == ({"1": 3, "2": 12}, {"闇": 2}, [])


def test_a_stickered_copy_counts_as_a_card_and_a_sticker(musha):
    owned = read_owned(musha, "2 No.1\nNo.1@闇\n1 @闇")
    assert (owned.cards, owned.stickers) == ({"1": 3}, {"闇": 2})


def test_every_unread_line_is_reported(dk, tmp_path):
    path = tmp_path / "owned.txt"
    path.write_text("1 No.1\n2 No.999\n2 @闇\n1000 No.1\n", "utf-8")
    with pytest.raises(InputError) as error:
        read_owned_file(dk, path)
    lines = str(error.value).splitlines()
    assert [line.split(": ")[1] for line in lines] == ["row 2", "row 3", "row 4"]
    assert "no stickers" in lines[1]


def test_what_a_deck_lacks(musha):
    deck = Deck(same(""), {"deck": ["1", "1@闇", "1@闇", "2"]})
    lines = lacking(musha, deck, read_owned(musha, "1 No.1\n5 No.2\n1 @闇"))
    name = musha.referee.card("1").name.en
    assert [line.en for line in lines] == [f"2 × No.1 {name}", "1 × dark sticker"]


def test_a_deck_lacks_what_its_sections_use_together(dk):
    deck = Deck(same(""), {"characters": ["1"], "deck": [], "side": ["1", "1"]})
    [line] = lacking(dk, deck, read_owned(dk, "1 No.1"))
    assert line.en.startswith("2 × No.1 ")


def test_a_change_keeps_notes_and_the_counts_of_cards_that_left_the_set(musha, tmp_path):
    path = tmp_path / "owned.txt"
    path.write_text("# 押し入れの箱\n4 No.999 # gone\n1 No.1\n2 No.2\n1 @光\n", "utf-8")
    change_owned(musha, path, [Line(0, "1"), Line(5, "3")], {"闇": 2}, adding=False)
    owned = kept_owned(musha, path)
    assert (owned.cards, owned.stickers) == ({"2": 2, "3": 5}, {"光": 1, "闇": 2})
    assert owned.other_lines == ["# 押し入れの箱", "4 No.999 # gone"]


def test_a_file_that_cannot_be_read_is_never_overwritten(musha, tmp_path):
    path = tmp_path / "owned.txt"
    path.write_bytes(b"\x01\x02")
    with pytest.raises(InputError):
        change_owned(musha, path, [Line(1, "1")], {}, adding=True)
    assert path.read_bytes() == b"\x01\x02"


@pytest.mark.parametrize(
    "text",
    [
        "No.\tカード名\t所持枚数\n11\tジャブ\t4\n12\tヤシの実パンチ\t\n21\tうでガード\t2\n合計\t\t6",
        "| Card | Owned |\n|---|--:|\n| **Jab** | 4 |\n| Arm Block | 2 |",
        "技 (4)\n(4) ジャブ\n防御 (2)\n《うでガード》2",
        "// Main\n4 Jab (DK) 11\nSB: 2 Arm Block",
    ],
)
def test_an_owned_list_as_people_keep_it(dk, text):
    owned = read_owned(dk, text)
    assert (+owned.cards, owned.problems) == ({"11": 4, "21": 2}, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ジャブ\n# 欲しいカード\nうでガード", "under “# 欲しいカード”"),
        ("// Wishlist (1)\nArm Block\n// Binder\nJab", "under “// Wishlist (1)”"),
        ("■ジャブ\n□うでガード", "empty box"),
    ],
)
def test_a_card_that_is_only_wanted_is_not_counted(dk, text, cause):
    owned = read_owned(dk, text)
    [problem] = owned.problems
    assert (+owned.cards, cause in problem.text.en) == ({"11": 1}, True)


@pytest.mark.parametrize(
    "text",
    [
        "ジャブ\t1\nうでガード\t",
        "うでガード,\nジャブ,1",
        "□ジャブ",
        "# 欲しいカード\n1 No.11 # ジャブ",
    ],
)
def test_an_empty_count_is_none_and_a_bullet_or_a_saved_line_counts(dk, text):
    owned = read_owned(dk, text)
    assert (+owned.cards, owned.problems) == ({"11": 1}, [])
