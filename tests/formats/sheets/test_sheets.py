import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS, MOST_ROWS
from fudaba.games import find_game

HEADER = "number,name,attribute,soul"
BASE = {
    "musha": {"number": "1", "name": "A", "attribute": "光", "soul": "5"},
    "dk": {"number": "1", "name": "A", "type": "technique", "mark": "rock", "damage": "2"},
}
quick = settings(max_examples=60, derandomize=True, database=None, deadline=None)


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def one_card(game, **cells):
    card = BASE[game] | cells
    return as_csv([card, card.values()])


def places(problems):
    return [(problem.row, problem.column) for problem in problems]


@pytest.mark.parametrize(
    ("game", "name"), [("dk", "dk-cards.excel-ja.csv"), ("musha", "musha-cards.xlsx")]
)
def test_a_sheet_as_typed_reads_like_its_clean_twin(read, examples, game, name):
    clean = read((examples / f"{game}-cards.csv").read_bytes(), game)
    assert len(clean.rows) == {"dk": 17, "musha": 13}[game]
    assert read((examples / "as-typed" / name).read_bytes(), game) == clean
    assert (clean.problems, clean.warnings) == ([], [])


@quick
@given(
    order=st.permutations(range(10)),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "cp932", "utf-16"]),
    titles=st.lists(
        st.sampled_from([[], ["所持カード"], ["2024/1/2", "名前", "田中"]]), max_size=3
    ),
    case=st.sampled_from([str.upper, str.title, " {} ".format]),
)
def test_the_layout_does_not_change_the_cards(
    read, examples, order, separator, encoding, titles, case
):
    text = (examples / "musha-cards.csv").read_text("utf-8")
    header, *cards = [[row[place] for place in order] for row in csv.reader(io.StringIO(text))]
    rows = [*titles, map(case, header), *cards[:4], [""] * 10, *cards[4:], [], [""] * 10]
    assert read(as_csv(rows, separator).encode(encoding)) == read(text)


@pytest.mark.parametrize(
    "text",
    [
        f"sep=;\n{HEADER.replace(',', ';')}\n1;A;光;5",
        f"```csv\n{HEADER}\n1,A,光,5\n```",
        "| No. | Name | 属性 | Soul |\n|---|:--|---|--:|\n| 1 | A | 光 | 5 |",
        "Ｎｏ．,カード名*,属性：,武者魂（点）\n1,A,光,5",
        f"{HEADER}\n1,A,光,5,,,\n{HEADER}\n",
        f"{HEADER}\n1,A,光,5\n" + ",,,\n" * (MOST_ROWS + 1),
    ],
    ids=["sep", "fence", "markdown", "headings", "repeated header", "empty rows"],
)
def test_what_surrounds_the_cards_is_passed_over(read, text):
    assert read(text) == read(one_card("musha"))


@pytest.mark.parametrize(
    ("game", "column", "typed", "value"),
    [
        *[("musha", "number", it, "7") for it in ["007", "No.７", "7.0", "'007", '="007"', "#7"]],
        ("musha", "number", "Ｃ－０１２", "C-12"),
        *[("musha", "soul", it, 1200) for it in ["1,200", "１２００", "1200.0", " +1200 "]],
        *[("musha", "prism", it, "yes") for it in ["○", "◯", "〇", "TRUE", "Yes", "あり"]],
        *[("musha", "prism", it, "") for it in ["×", "-", "なし", "FALSE", "0"]],
        *[("musha", "attribute", it, "闇") for it in ["Dark", "闇属性", "【闇】", "ﾔﾐ"]],
        ("musha", "name", "ﾜｶ　Ⅱ", "ﾜｶ　Ⅱ"),
        ("musha", "name", "無", "無"),
        ("musha", "name", "Two\r\nLines\xa0Here", "Two Lines Here"),
        ("musha", "name", "=1+1", "=1+1"),
        ("musha", "unit", "なし", ""),
        ("musha", "text", "a\r\nb", "a\nb"),
        ("musha", "備考", " 007 ", "007"),
        ("musha", "名前(かな)", "えー", "えー"),
        ("musha", "battle_effect", "武者魂＋１，２００、1枚引く", "soul +1200; draw 1"),
        ("musha", "battle_effect", "闇属性1枚につき武者魂+100", "soul +100 for each dark"),
        ("dk", "mark", "ﾁｮｷ", "scissors"),
        ("dk", "type", "Technique.", "technique"),
        ("dk", "tags", "樽、バナナ", "barrel バナナ"),
        ("dk", "needs", "Ｐ≧４かつゴミ箱にタルがある", "power >= 4 and barrel in trash"),
    ],
)
def test_a_cell_as_typed(read, game, column, typed, value):
    sheet = read(one_card(game, **{column: typed}), game)
    assert (sheet.rows[0][column], sheet.problems, sheet.warnings) == (value, [], [])


@pytest.mark.parametrize(
    ("column", "typed", "cause"),
    [
        *[("number", it, "is a date") for it in ["1月2日", "2024/1/2", "2-Jan"]],
        ("number", "abc", "not a card number"),
        ("soul", "1.200", "thousands or a fraction"),
        *[("soul", it, "not a whole number") for it in ["2.5", "many", "2²", "1,20"]],
        *[("soul", it, "between 0 and 99999") for it in ["-1", "100000", "9" * 1999]],
        ("soul", "", "needs a value for soul"),
        ("name", "-", "needs a value for name"),
        ("name", "a" * 101, "longer than 100"),
        ("text", "a" * 2001, "longer than 2000"),
        *[("name", it, "spreadsheet's error") for it in ["#REF!", "#N/A", "######"]],
        ("attribute", "？", "is not known"),
        ("attribute", "△", "not one of"),
        ("prism", "△", "not one of"),
        ("battle_effect", "drow 1", "“drow” is not understood"),
        ("battle_effect", "相手の武者魂を1下げる。" * 40, "longer than 400"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_cell_gets_one_problem_with_its_place_and_cause(read, column, typed, cause):
    sheet = read(one_card("musha", **{column: typed}))
    assert places(sheet.problems) == [(2, column)]
    assert cause in sheet.problems[0].text.en
    assert sheet.problems[0].text.ja != sheet.problems[0].text.en
    assert len(sheet.rows) == 1


@pytest.mark.parametrize(
    ("game", "cells", "place", "cause"),
    [
        ("musha", {"attribute": "drak"}, (2, "attribute"), "Did you mean “dark”"),
        ("musha", {"attribute": "光・闇"}, (2, "attribute"), "Did you mean “light”"),
        ("musha", {"name": "??丸"}, (2, "name"), "lost in saving"),
        ("musha", {"prizm": "yes"}, (1, "prizm"), "Did you mean “prism”"),
        ("musha", {"効果": "1枚引く"}, (1, "効果"), "Did you mean “合戦効果”"),
        ("dk", {"needs": "barel in trash"}, (2, "needs"), "Did you mean “barrel”"),
        ("dk", {"power": "3"}, (2, "power"), "no part in play"),
    ],
)
def test_a_likely_slip_gets_a_warning(read, game, cells, place, cause):
    sheet = read(one_card(game, **cells), game)
    assert (sheet.problems, places(sheet.warnings)) == ([], [place])
    assert cause in sheet.warnings[0].text.en


def test_every_problem_is_listed_at_the_row_that_a_spreadsheet_shows(read):
    sheet = read('題\n\n番号,名前,属性,武者魂\n1,"A\nB",光,x\n\n01,C,,5')
    assert places(sheet.problems) == [(4, "soul"), (6, "attribute"), (6, "number")]
    assert (
        sheet.problems[0].in_full().ja.startswith("4行目「武者魂」列：「x」は整数ではありません。3")
    )
    assert (
        sheet.problems[2].text.en == "No.1 is already used in row 4. Give this card another number"
    )


def test_cards_sorted_above_the_header_are_read(read):
    sheet = read(f"My cards\n1,A,光,5\n2,B,光,x\n{HEADER}\n3,C,光,5")
    assert [row["name"] for row in sheet.rows] == ["A", "B", "C"]
    assert places(sheet.problems) == [(3, "soul")]


@pytest.mark.parametrize(
    ("text", "row", "cause"),
    [
        ("", 0, "no header row"),
        ("1,A,光,5", 0, "no header row"),
        (HEADER, 0, "no cards"),
        ("name,attribute,soul\nA,光,5", 1, "no “number” column"),
        (f"{HEADER},名前\n1,A,光,5,B", 1, "are the same column"),
        (f"{HEADER}\n1,A,光,1,200", 2, "more cells than the header"),
        (f"{HEADER},note\n1,A,光,1,200,", 2, "more cells than the header"),
        (f'{HEADER}\n1,A,光,5\n2,"B,光,5\n3,C,光,5', 3, "quotation mark"),
        (f"{HEADER}\n1,A,光,5" + "," * MOST_COLUMNS + "x", 2, "more than 100 columns"),
        (HEADER + "\n1,A,光,5" * MOST_ROWS, 0, "more than 20000 rows"),
        (HEADER + "\n" * 10**6 + "1,A,光,5", 0, "more than 20000 rows"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", 0, "password-protected"),
        (b"PK\x03\x04 cut short", 0, "damaged"),
    ],
    ids=range(13),
)
def test_a_sheet_that_cannot_be_read_says_why(read, text, row, cause):
    [problem] = read(text).problems
    assert problem.row == row
    assert cause in problem.text.en


def test_five_thousand_cards(read):
    sheet = read(HEADER + "".join(f"\n{n},武者{n},剣,{n}" for n in range(5000)))
    assert ([row["soul"] for row in sheet.rows], sheet.problems) == (list(range(5000)), [])


def test_the_widest_sheet_can_be_stored_and_read_again(read):
    sheet = read(one_card("musha", **{f"x{n}": "a" for n in range(MOST_COLUMNS - 4)}))
    assert len(sheet.rows[0]) > MOST_COLUMNS
    assert read_stored_rows(find_game("musha"), sheet.rows) == sheet


@settings(quick, max_examples=200)
@given(
    column=st.sampled_from([column.name for column in find_game("dk").columns]),
    typed=st.text('01２,.-@# 　\n"{}ｱa無タル', max_size=8) | st.text(max_size=8),
)
def test_any_cell_gives_a_problem_or_a_card_that_reads_back_the_same(read, column, typed):
    game, sheet = find_game("dk"), read(one_card("dk", **{column: typed}), "dk")
    if not sheet.problems:
        assert len(game.referee(sheet.rows, {}).cards) == 1
        assert read_stored_rows(game, sheet.rows).rows == sheet.rows
