"""Sheets as people keep them read like clean ones, and stored cards keep their meaning."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fudaba.formats.game_data.built_in import built_in
from fudaba.formats.sheets.cells import read_cells
from fudaba.formats.sheets.exports import KINDS, write_sheet
from fudaba.formats.sheets.finding import CardGrid, find_card_grid
from fudaba.formats.sheets.reading import read_card_grid, read_sheet, read_stored_rows
from fudaba.formats.sheets.set_limits import past_limits
from fudaba.formats.spreadsheets.grids import MOST_COLUMNS
from fudaba.games import find_game, game_names

MUSHA, DK = find_game("musha"), find_game("dk")
HEADER = "番号,名前,属性,武者魂,部隊名"
ROWS = ["1,影の足軽,闇,400,", "2,暁の旗手,光,500,暁隊", "3,暁の槍兵,剣,600,暁隊"]
CLEAN = "\n".join([HEADER, *ROWS])
CARDS = [
    ("1", "影の足軽", "闇", 400, ""),
    ("2", "暁の旗手", "光", 500, "暁隊"),
    ("3", "暁の槍兵", "剣", 600, "暁隊"),
]
GUARDS = "番号,名前,種類,マーク,ダメージ,防御対象\n1,投げ,技,パー,2,\n2,受け,防御,{},,{}"


def sheet_of(text, game=MUSHA, **options):
    return read_card_grid(game, find_card_grid(game, text.encode()), **options)


def said(problems):
    return [problem.in_full().en for problem in problems]


def cards(sheet):
    assert said(sheet.problems) == []
    names = ["number", "name", "attribute", "soul", "unit"]
    return [tuple(row[name] for name in names) for row in sheet.rows]


@pytest.mark.parametrize(
    "form",
    [
        "{}/42",
        "00{}/042",
        "No.{}/42",
        "{}／４２",
        "{} / 42",
        "{} of 42",
        "({}/全42種)",
        "'{}/42",
        "{}番",
    ],
)
def test_a_number_out_of_a_total(form):
    sheet = sheet_of("\n".join([HEADER, *(form.format(row[0]) + row[1:] for row in ROWS)]))
    assert (cards(sheet), sheet.warnings) == (CARDS, [])


def test_a_number_that_the_set_has_already_stays_whole():
    sheet = sheet_of(f"{HEADER}\n014/42,A,光,5,\n15/42,B,光,5,", numbers=["14/42"])
    assert [row["number"] for row in sheet.rows] == ["14/42", "15"]


@pytest.mark.parametrize(
    "typed",
    [
        *"─━―・／…",
        "(なし)",
        "（無し）",
        "---",
        "特になし",
        "無所属",
        "N.A.",
        "(none)",
        "NULL",
        "なし。",
        "x",
        "0",
    ],
)
def test_a_placeholder_for_nothing(typed):
    sheet = sheet_of(CLEAN.replace("400,", f"400,{typed}"))
    assert (cards(sheet), sheet.warnings, sheet.denied[2]) == (CARDS, [], {"unit"})


@pytest.mark.parametrize(
    "typed",
    [
        "不明",
        "？",
        "???",
        "(不明)",
        "未確認",
        "未所持",
        "調査中",
        "Unknown",
        "TBD",
        "不明（要確認）",
    ],
)
def test_an_unknown_value_is_empty_and_erases_nothing(typed):
    sheet = sheet_of(CLEAN.replace("400,", f"400,{typed}"))
    assert (cards(sheet), sheet.denied[2]) == (CARDS, set())
    assert [(it.row, it.column) for it in sheet.warnings] == [(2, "unit")]
    for needed in ["影の足軽", "闇", "400"]:
        [problem] = sheet_of(CLEAN.replace(needed, typed)).problems
        assert f"“{typed}” says that the value is not known" in problem.text.en
        draft = sheet_of(CLEAN.replace(needed, typed), drafts=True)
        assert (draft.problems, draft.readings[2].complete) == ([], False)


@pytest.mark.parametrize(
    "typed", ["〃", "同上", "々", "↑", "″", '""""', "”", "''", "Ditto", "上に同じ", "-do-"]
)
@pytest.mark.parametrize("between", ["", "■ 槍,,,,\n", "小計,,,900,暁隊以外\n"])
def test_a_ditto_repeats_the_card_above(typed, between):
    text = "\n".join([HEADER, *ROWS[:2], f"{between}3,暁の槍兵,剣,600,{typed}"])
    assert cards(sheet_of(text)) == CARDS


def test_bare_quotation_marks_are_dittos_and_swallow_no_row():
    text = f'{HEADER}\n1,A,光,5,暁隊\n2,B,",6,"\n3,C,闇,7,"'.replace(",", "\t")
    assert [it[2:] for it in cards(sheet_of(text))] == [
        ("光", 5, "暁隊"),
        ("光", 6, "暁隊"),
        ("闇", 7, "暁隊"),
    ]


def test_leaving_out_a_row_does_not_change_what_a_ditto_repeats():
    grid = find_card_grid(MUSHA, f"{HEADER}\n1,A,光,5,甲\n2,B,光,5,乙\n3,C,光,5,〃".encode())
    del grid.rows[3]
    assert [row["unit"] for row in read_card_grid(MUSHA, grid).rows] == ["甲", "乙"]


def test_cells_typed_into_the_page_are_read_in_the_same_way():
    rows = ["1/42,影の足軽,闇,400,─", ROWS[1], "3,暁の槍兵,剣,600,〃", "合計,,,1500,"]
    grid = CardGrid(HEADER.split(","), 1, {at: it.split(",") for at, it in enumerate(rows, 2)})
    assert cards(read_card_grid(MUSHA, grid, drafts=True)) == CARDS


@pytest.mark.parametrize(
    "row",
    [
        *[
            "合計,3枚,,1500,",
            ",合計,,1500,",
            ",,計,1500,",
            ",,,1500,",
            "全3種,,,,",
            "4,合計,,1500,",
        ],
        *["Total,,,1500,", "Total: 3 cards,,,,", ",Grand total,,1500,", "平均,,,500,", "以上"],
        *["闇 計,,,400,", ",3枚,,1500,", '合　計,,,"1,500",', "【合計】,3,-,1500,-"],
        *["■ 闇のカード,,,,", "【暁隊】", "第2弾,,,,", "第2弾,暁の章,,,", "Vol.2,,,,", "暁隊,,,,"],
        *[",■暁隊,,,", ",光のカード,,,", ",--- Light ---,,,", "■ 光 (2枚),,,,", "■ 光,2枚,,,"],
        *["─────,,,,", "=====,=====,,,", "◆,光のカード,,,", "最大,,,600,"],
        *["※武者魂は推定です,,,,", ",,【光】,,", "光,光,光,光,光", "2. 光のカード,,,,"],
    ],
)
@pytest.mark.parametrize("drafts", [False, True])
def test_a_total_or_band_is_passed_over_and_named(row, drafts):
    sheet = sheet_of(f"{CLEAN}\n{row}", drafts=drafts)
    assert cards(sheet) == CARDS
    [warning] = said(sheet.warnings)
    assert "not as cards: 5 “" in warning


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",時計,,,", "needs a value"),
        ("4,,,,", "needs a value"),
        (",,,700,", "needs a value"),
        ("4,■謎の武者,,,", "needs a value"),
        ("4;D;光;5;", "not a card number"),
        ("4 影の弓兵 闇 500", "not a card number"),
        ("#REF!,,,,", "spreadsheet's error"),
        ("1/30,D,光,500,", "No.1 is already used in row 2"),
        ("4,〃（キラ）,光,500,", "ditto mark"),
        ("4,D,光,500,\n5,E,光,500,〃", "ditto mark"),
        *[(f"{it},D,光,500,", "is a date") for it in ["令和8年1月2日", "R8.1.2", "2026年1月"]],
        ("0.0238095,D,光,500,", "or a fraction"),
    ],
)
def test_a_row_that_may_be_a_card_is_never_passed_over(row, cause):
    assert cause in said(sheet_of(f"{CLEAN}\n{row}").problems)[0]


TABLES = {
    "markdown": """# カード
| 番号 | **名前** | 属性 | 武者魂 | 部隊名 |
|:-:|-|---|--:|---|
| `1` | **影の足軽**[^1] | *闇* | 400 | &mdash; |
| 2 | [暁の旗手](cards/2_(a) "旗") | 光 | __500__ | 暁隊 |
| 3 | <b>暁の槍兵</b> | 剣 | 600 | [**暁隊**](u) |""",
    "markdown without edges": """番号 | 名前 | 属性 | 武者魂 | 部隊名
--- | --- | --- | --- | ---
1 | **影の足軽** | 闇 | 400 |
2 | 暁の旗手 | 光 | 500 | 暁隊
3 | 暁の槍兵 | 剣 | 600 | 暁隊""",
    "pukiwiki": """*カード一覧 [#a1]
#include(一覧|表|注)
|CENTER:40|LEFT:|||c
|~番号|~名前|~属性|BGCOLOR(#eee):~武者魂|~部隊名|h
|>|>|>|>|~闇のカード|
|1|[[影の足軽>カード/1]]|&color(purple){''闇''};|RIGHT:400||
|2|[[暁の旗手:https://example.com/2]]|COLOR(red):光|500((推定))|[[暁隊]]|
|3|暁の槍兵|剣|600|~|""",
    "seesaa": """{| class="sort"
|!番号|!名前|!属性|!武者魂|!部隊名|
|1|[[影の足軽>>https://example.com]]|闇|400||
|2|暁の旗手|光|500|暁隊|
|3|暁の槍兵|剣|600|^|
|}""",
    "mediawiki": """{| class="wikitable sortable"
|+ カード
! 番号 !! 名前 !! 属性 !! style="width:4em" | 武者魂 !! 部隊名
|-
| 1 || '''[[影の足軽]]''' || 闇 || 400<ref>箱</ref> ||
|-
| 2
| [[旗手 (カード)|暁の旗手]]
| 光
| align=right | 500
| rowspan="2" | 暁隊
|-
| 3 || 暁の槍兵 || 剣 || 600
|}""",
    "double bars": """||番号||名前||属性||武者魂||部隊名||
||1||影の足軽||闇||400|| ||
|2|暁の旗手|光|500|暁隊|
|3|暁の槍兵|剣|600|暁隊|""",
    "dokuwiki": """^ 番号 ^ 名前 ^ 属性 ^ 武者魂 ^ 部隊名 ^
| 1 | [[c1|影の足軽]] | 闇 | 400 | |
| 2 | 暁の旗手 | 光 | 500 | 暁隊 |
| 3 | 暁の槍兵 | 剣 | 600 | ::: |""",
    "hatena": "|*番号|*名前|*属性|*武者魂|*部隊名|\n"
    + "\n".join(f"|{row.replace(',', '|')}|" for row in ROWS),
    "boxes": "┌──┬──┐\n"
    + "\n├──┼──┤\n".join(f"│{row.replace(',', '│')}│" for row in [HEADER, *ROWS]),
    "html": """<table><tr><th>番号<th>名前<th>属性<th>武者魂<th>部隊名
<tr><td>1<td><a href="x">影の足軽</a><sup>[1]</sup><td>闇<td>400<td>&nbsp;
<tr><td>2<td><ruby>暁<rt>あかつき</rt></ruby>の旗手<td>光<td>500<td rowspan=2>暁隊
<tr><td>3<td>暁の槍兵<td>剣<td>600</table>""",
    "two tables": "番号,名前,武者魂,属性\n1,影の足軽,400,闇\n\n"
    "名前,番号,部隊名,属性,武者魂\n暁の旗手,2,暁隊,光,500\n暁の槍兵,3,〃,剣,600",
}


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_from_a_wiki_or_page(kind):
    sheet = sheet_of(TABLES[kind])
    assert cards(sheet) == CARDS
    assert sheet.header.places.keys() == {"number", "name", "attribute", "soul", "unit"}


def test_a_total_in_a_column_of_ones_own():
    rows = [f"弾,{HEADER}", *(f"一,{row}" for row in ROWS), "合計,3,,,1500,"]
    assert cards(sheet_of("\n".join(rows))) == CARDS


def test_markup_is_read_only_in_a_table_that_has_markup():
    text = '| number | name | text |\n|-|-|-|\n| 1 | "Big" A\\|B 2*3*4 | one<br>two |'
    [reading] = sheet_of(text, drafts=True).readings.values()
    assert (reading.cells["name"], reading.cells["text"]) == ('"Big" A|B 2*3*4', "one\ntwo")
    assert cards(sheet_of(f"{HEADER}\n1,**A**,光,5,[[B]]")) == [("1", "**A**", "光", 5, "B")]


@pytest.mark.parametrize(
    ("row", "column"),
    [("4,D,光,5000,", "soul"), ("4,D,光,50,", "soul"), ("46024,D,光,500,", "number")],
)
def test_a_value_far_from_its_column_is_pointed_out(row, column):
    [warning] = sheet_of(f"{CLEAN}\n{row}").warnings
    assert (warning.row, warning.column, "far from" in warning.text.en) == (5, column, True)


def test_ordinary_spreads_are_not_pointed_out():
    assert sheet_of(f"{CLEAN}\n101,D,光,1500,\n5,E,光,100,\n6,F,光,0,").warnings == []
    for game in map(find_game, game_names()):
        assert read_sheet(game, built_in(game) / "cards.csv").warnings == []


def test_a_unit_with_a_question_mark_is_pointed_out():
    [warning] = said(sheet_of(f"{CLEAN}？").warnings)
    assert warning.startswith("row 4, column 部隊名: The question mark")


def test_a_garbled_accent_is_pointed_out():
    grid = find_card_grid(MUSHA, "number,name,attribute,soul\n1,Pokémon,dark,5".encode("cp1252"))
    assert "garbled" in said(read_card_grid(MUSHA, grid).warnings)[0]


@pytest.mark.parametrize("heading", ["所持枚数", "所持数", "枚数", "Qty.", "Copies owned"])
def test_a_column_of_copies(heading):
    counts = ["3", "２枚", "", "×", "たくさん"]
    rows = [f"{n},A{n},光,5,,{count}" for n, count in enumerate(counts, 1)]
    sheet = sheet_of("\n".join([f"{HEADER},{heading}", *rows]))
    assert (sheet.problems, sheet.copies) == ([], {2: 3, 3: 2, 5: 0})
    assert [(it.row, it.column) for it in sheet.warnings] == [(6, heading)]
    assert sheet_of(CLEAN).copies == {}


@pytest.mark.parametrize(
    ("mark", "blocks", "meant", "warned"),
    [
        ("パー", "", "paper", True),
        ("グー・チョキ", "-", "rock scissors", True),
        ("パー", "グー", "rock", True),
        ("グチパ", "", "", False),
    ],
)
def test_a_guards_mark_is_what_it_blocks(mark, blocks, meant, warned):
    sheet = sheet_of(GUARDS.format(mark, blocks), DK)
    assert (sheet.problems, sheet.rows[1]["blocks"]) == ([], meant)
    assert [(it.row, it.column) for it in sheet.warnings] == [(3, "mark")] * warned


STORED = [
    (MUSHA, {"number": "14/42", "name": "不明", "attribute": "不明", "soul": "5", "unit": "〃"}),
    (MUSHA, {"number": "R8.1.2", "name": "合計", "attribute": "光", "soul": "5", "unit": "─"}),
    (DK, {"number": "1", "name": "受け", "type": "guard", "mark": "paper"}),
]


@pytest.mark.parametrize(("game", "cells"), STORED)
def test_a_stored_card_keeps_its_meaning(game, cells):
    reading = read_cells(game, cells)
    assert (reading.cells, reading.complete) == (cells, True)
    assert read_stored_rows(game, [reading.row]).playable_rows("") == [reading.row]


def read_back(game, stored, kind, language):
    sheet = read_card_grid(
        game, find_card_grid(game, write_sheet(game, stored, kind, language)), drafts=True
    )
    assert said(sheet.problems) == []
    return [reading.cells for reading in sheet.readings.values()]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_export_of_such_cards_reads_back_the_same(kind, language):
    for game in (MUSHA, DK):
        stored = [cells for its_game, cells in STORED if its_game is game]
        assert read_back(game, stored, kind, language) == stored


ANEW = st.sampled_from(
    [
        *'？〃─"',
        "不明",
        "合計",
        "3枚",
        "■ 闇",
        "第1弾",
        "(なし)",
        "1/42",
        "A (as typed)",
        "[[B]]",
        "0",
        "5",
        "|a|b|",
    ]
)


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(
    st.lists(
        st.fixed_dictionaries(
            {}, optional=dict.fromkeys(["number", "name", "soul", "unit", "text", "備考"], ANEW)
        ),
        max_size=4,
    )
)
def test_any_stored_cards_read_back_the_same(typed):
    readings = [read_cells(MUSHA, it) for it in [{"number": "0", "name": "A", "soul": "5"}, *typed]]
    by_number = {it.cells.get("number", at): it for at, it in enumerate(readings)}
    stored = [it.cells for it in by_number.values() if it.cells and not it.faults]
    assert read_back(MUSHA, stored, "csv", "ja") == stored


@pytest.mark.parametrize("kind", KINDS)
def test_the_widest_sheet_fits_a_set_and_its_export_reads_back(kind):
    own = [f"x{n}" for n in range(MOST_COLUMNS - 5)]
    sheet = sheet_of(f"{HEADER},{','.join(own)}\n{ROWS[1]},{','.join(own)}")
    stored = [sheet.readings[2].cells]
    assert (sheet.problems, len(stored[0]), past_limits(stored)) == ([], MOST_COLUMNS, [])
    assert read_back(MUSHA, stored, kind, "en") == stored


def test_a_sheet_too_large_for_a_set_does_not_pass_the_check(monkeypatch):
    monkeypatch.setattr("fudaba.formats.sheets.set_limits.MOST_FILLED_CELLS", 13)
    [problem] = said(sheet_of(CLEAN).problems)
    assert problem.startswith("A set holds at most")
