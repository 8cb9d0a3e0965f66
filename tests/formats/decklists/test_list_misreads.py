"""Lists that could pass for another list without a word."""

import pytest

from fudaba.formats.decklists.lists import read_deck_list
from fudaba.formats.sheets.copies import copies_heading
from fudaba.storage.decks.owned import read_owned

SIDED = {"characters": [], "deck": ["11"] * 4, "side": ["13"] * 2}


@pytest.mark.parametrize(
    "text",
    [
        "区分,カード名,枚数\nメイン,ジャブ,3\n,ジャブ,1\nサイド,足ばらい,1\n,足ばらい,1",
        "区分,カード名,枚数\n,ジャブ,3\nサイド,足ばらい,2\n,ジャブ,1",
        "区分,カード名,枚数\nサイド,足ばらい,2\n,ジャブ,4",
        "|枚数|カード名|備考|h\n|4|ジャブ||\n|>|>|サイドデッキ|\n|2|足ばらい||",
        "カード名,所持枚数,枚数\nジャブ,9,4\nサイド\n足ばらい,0,2",
        "ジャブ×4\n# サイドデッキ（15枚まで）\n足ばらい×2",
        "ジャブ×4\nーーサイドーー\n足ばらい×2",
    ],
)
def test_it_reads_like_a_clean_list(dk, text):
    found = read_deck_list(dk, text, "")
    assert (found.deck.sections, found.problems, found.warnings) == (SIDED, [], [])


def test_owned_counts_come_from_the_column_of_owned_copies(dk):
    assert read_owned(dk, "カード名,枚数,所持枚数\nジャブ,4,3").cards == {"11": 3}
    assert copies_heading(["名前", "採用枚数", "枚数"], owned=True) == "枚数"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("カード名,枚数,カード名,枚数\nジャブ,4,うでガード,2", "side by side"),
        ("11 ジャブ\n21 うでガード\nサイド\n13 足ばらい", "Write “No.11 ジャブ” for one copy"),
        ("ジャブ4\nサイド\n2 足ばらい", "no card “ジャブ4”"),
        ("ジャブ 四枚\nサイド\n2 足ばらい", "no card “ジャブ 四枚”"),
    ],
)
def test_no_card_is_dropped_or_multiplied(dk, text, cause):
    assert cause in read_deck_list(dk, text, "").problems[0].in_full().en


def test_a_count_may_be_its_cards_number(dk):
    found = read_deck_list(dk, "11 Jab\n12 Coconut Punch\n13 Leg Sweep\n2 Arm Block", "")
    assert (len(found.deck.sections["deck"]), found.problems) == (38, [])
