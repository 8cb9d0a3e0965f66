import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba.core.text.messages import Text
from fudaba.formats.decklists.lists import read_deck_list
from fudaba.storage.lookup import find_deck, load_setup, named_deck

FORMS = [
    *["{n} {card}", "{n}x {card}", "{n}×{card}", "{n}枚 {card}", "x{n} {card}", "{n} - {card}"],
    *["{card}×{n}", "{card} x{n}", "{card}x{n}", "{card}　{n}枚", "{card}（{n}）", "{card}:{n}"],
    *["{card}\t{n}", "{card},{n}", "{card}…{n}枚", "{card}・・・{n}", "|{card}|{n}|"],
    *["・{card} ×{n}", "- {n} {card}", "★{card}×{n}。", "②{card}×{n}", "2. {card} x{n}"],
    *["{n} {card} # note", "{card}×{n} ※メモ"],
]


def lines(problems):
    return [problem.in_full().en for problem in problems]


def sections(setup, text):
    found = read_deck_list(setup, text, "test")
    assert lines(found.problems + found.warnings) == []
    return {name: cards for name, cards in found.deck.sections.items() if cards}


def test_lists_as_typed_read_like_their_clean_twins(dk, musha, examples, tmp_path):
    for setup, clean, typed, size in [
        (dk, "dk-deck.txt", "dk-deck.blog.txt", 45),
        (musha, "musha-deck.txt", "musha-deck.chat.txt", 20),
    ]:
        first, second = (
            find_deck(setup, str(path), tmp_path)
            for path in (examples / clean, examples / "as-typed" / typed)
        )
        assert len(first.deck.sections["deck"]) == size
        assert second.deck.sections == first.deck.sections
        assert second.problems + second.warnings == []


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("count", ["2", "２"])
def test_every_form_of_line_with_every_way_to_name_a_card(musha, form, count):
    names = ["鎧丸", "YOROIMARU", "No.3", "Ｎｏ．００３ 鎧丸", "No.3鎧丸", "「鎧丸」", "鎧丸(No.3)"]
    for name in [*names, "003 鎧丸"]:
        for sticker, reference in [("", "3"), ("＠闇", "3@闇"), (" @dark", "3@闇")]:
            line = form.format(n=count, card=name + sticker)
            assert sections(musha, line) == {"deck": [reference] * 2}, line


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ｼﾞｬﾌﾞ\nじゃぶ\njab", {"deck": ["11"] * 3}),
        ("① ジャブ\n② 足ばらい", {"deck": ["11", "13"]}),
        ("ジャブ×2、足ばらい×1", {"deck": ["11", "11", "13"]}),
        ("ジャブ×2 足ばらい×1", {"deck": ["11", "11", "13"]}),
        ("Leg Sweep\nJab\n0 Vine Toss\n合計2枚", {"deck": ["11", "13"]}),
        ("キャラ：川辺のワニ→岩山のゴリラ", {"characters": ["3", "1"]}),
        ("■サイド（1枚）\nJab\n----\nMain deck:\nNo.13", {"side": ["11"], "deck": ["13"]}),
        ("## Side\nJab", {"side": ["11"]}),
        ("```text\n[SIDE] # spares\n# deck\nJab\n```", {"side": ["11"]}),
    ],
)
def test_lists_as_typed(dk, text, expected):
    assert sections(dk, text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Jab\n\n4 Jabb", "row 3: The card set has no card “Jabb”. Did you mean “Jab”?"),
        ("4 Jabb\n[side]", "row 1: The card set has no card “Jabb”"),
        ("ジャブ4", "Write a line like “2 ジャブ”"),
        ("ジャブ/Jab×4", "has no card “ジャブ/Jab”"),
        ("ジャブ×4、キック×2", "has no card “キック”"),
        ("my favourites", "start it with #"),
        ("11", "write it after No."),
        ("No.99", "no card No.99"),
        ("No.12 Jab", "No.12 is Coconut Punch, not “Jab”"),
        ("Jab @闇", "no stickers"),
        ("[sid]", "“[sid]” is not a section"),
        ("1000 Jab", "not between 0 and 999"),
        ("999 Jab\n2 Jab", "more than 1000 cards"),
        ("a" * 301, "longer than 300"),
        ("#\n" * 5001, "more than 5000 lines"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_says_why(dk, text, message):
    [line] = lines(read_deck_list(dk, text, "test").problems)
    assert message in line


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "ぼくの最強デッキ 2024\n[deck]\nJab",
            "row 1: “ぼくの最強デッキ 2024” was read as a title",
        ),
        ("【デッキ】計45枚\nJab", "row 1: This line says 45 cards, but the list has 1"),
        ("Jab\nTotal: 3", "row 2: This line says 3 cards, but the list has 1"),
        ("Jab\n#13 x2", "row 2: “#13 x2” starts with #"),
    ],
)
def test_a_line_that_gives_no_cards_gets_a_warning(dk, text, message):
    found = read_deck_list(dk, text, "test")
    assert (found.deck.sections["deck"], found.problems) == (["11"], [])
    [line] = lines(found.warnings)
    assert line.startswith(message)


def test_reading_stops_after_fifty_problems(dk):
    problems = read_deck_list(dk, "???\n" * 60, "test").problems
    assert (len(problems), problems[-1].text.en) == (51, "Stopped reading after 50 problems")


def test_names_that_look_like_something_else(tmp_path):
    names = ["Zaku", "Zaku 2", "3 Stars", "Deck", "Twin", "Twin", "①号", "A, B"]
    rows = "".join(f'\n{n},"{name}",光,5' for n, name in enumerate(names, 1))
    (tmp_path / "cards.csv").write_text("number,name,attribute,soul" + rows, "utf-8")
    setup = load_setup("musha", tmp_path / "cards.csv", {})
    text = "Zaku 2\n2 Zaku 2\n3 Stars\nDeck\n①号\n①号×2\nA, B x2"
    assert sections(setup, text) == {"deck": ["2", "2", "2", "3", "4", "7", "7", "7", "8", "8"]}
    [line] = lines(read_deck_list(setup, "Twin", "test").problems)
    assert "Write one of: No.5, No.6" in line


def test_a_deck_is_found_by_file_or_by_saved_name(dk, tmp_path):
    folder = tmp_path / "decks" / "dk"
    folder.mkdir(parents=True)
    (folder / "マイデッキ.txt").write_text("# name: 力\n# name_en: Might\nJab", "utf-8")
    for name in ["ﾏｲﾃﾞｯｷ", str(folder / "マイデッキ.txt"), str(folder / "マイデッキ")]:
        assert find_deck(dk, name, tmp_path).whole_deck().name == Text("Might", "力")
    [line] = lines(named_deck(dk, str(folder / "マイデッキ.txt"), tmp_path).problems)
    assert line.endswith("starter-4, マイデッキ")


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from(["鎧丸", "No.", "3", "0", "@", "闇", *"x×枚 (),、:・[]{"]), max_size=7)
)
def test_no_line_is_dropped_without_a_word(musha, pieces):
    line = "".join(pieces)
    found = read_deck_list(musha, line, "test")
    assert found.deck.sections["deck"] or found.problems or "0" in line or not line.strip()
