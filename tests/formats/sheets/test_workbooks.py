import datetime
import io
import zipfile

import openpyxl
import pytest

from fudaba.formats.spreadsheets.grids import MOST_ROWS

HEADER = ["番号", "名前", "属性", "武者魂", "部隊名"]


@pytest.fixture
def tab():
    tab = openpyxl.Workbook().active
    for row in [HEADER, [1, "A", "光", 100, "暁隊"], [2, "B", "光", 200], [3, "C", "光", 300]]:
        tab.append(row)
    return tab


def saved(tab, old=b"", new=b""):
    """The workbook's bytes, with one edit to its XML for what openpyxl cannot write."""
    plain, edited = io.BytesIO(), io.BytesIO()
    tab.parent.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(edited, "w") as target:
        parts = {name: source.read(name) for name in source.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            target.writestr(name, part.replace(old, new))
    return edited.getvalue()


def column(sheet, name):
    assert sheet.problems == []
    return [row[name] for row in sheet.rows]


def only_problem(sheet):
    [problem] = sheet.problems
    return problem.in_full().en


def test_a_cell_merged_down_belongs_to_each_card(read, tab):
    tab.merge_cells("E2:E3")
    assert column(read(saved(tab)), "unit") == ["暁隊", "暁隊", ""]


def test_a_card_merged_over_two_rows_is_one_card(read, tab):
    for letter in "ABCD":
        tab.merge_cells(f"{letter}4:{letter}5")
    assert column(read(saved(tab)), "name") == ["A", "B", "C"]


def test_a_header_of_two_merged_rows(read, tab):
    tab.insert_rows(1)
    tab["A1"], tab["B1"], tab["C1"] = "番号", "名前", "能力"
    for cells in ["A1:A2", "B1:B2", "C1:E1"]:
        tab.merge_cells(cells)
    assert column(read(saved(tab)), "soul") == [100, 200, 300]


def test_a_formula_reads_as_its_saved_result(read, tab):
    tab["D2"] = "=2*300"
    data = saved(tab, b"</f>", b"</f><v>600</v>")
    assert column(read(data), "soul") == [600, 200, 300]


def test_a_formula_whose_result_is_empty_text_is_an_empty_cell(read, tab):
    tab["E2"] = '=""'
    data = saved(tab, b'<c r="E2">', b'<c r="E2" t="str">')
    assert column(read(data), "unit") == ["", "", ""]


@pytest.mark.parametrize(
    ("cell", "value", "message"),
    [
        ("E3", "=E2", "row 3, column 部隊名: This formula was saved without its result"),
        ("B2", "#REF!", "row 2, column 名前: “#REF!” is a spreadsheet's error"),
        ("A2", datetime.date(2024, 1, 2), "row 2, column 番号: “2024-01-02” is a date"),
        ("XFD2", "far", "row 2: The sheet has more than 100 columns"),
        (f"A{MOST_ROWS + 1}", 9, "The sheet has more than 20000 rows"),
    ],
)
def test_a_cell_that_cannot_be_read(read, tab, cell, value, message):
    tab[cell] = value
    assert only_problem(read(saved(tab))).startswith(message)


def test_numbers_read_as_the_sheet_shows_them(read, tab):
    tab["F1"], tab["F2"], tab["D2"] = "棚", 7, 0.1 * 3 * 1000
    formats = {"A2": "000", "A3": '"C-"000', "A4": r"\P\-0", "F2": "000", "D3": '#,##0"点"'}
    for cell, shown_as in formats.items():
        tab[cell].number_format = shown_as
    sheet = read(saved(tab))
    assert column(sheet, "number") == ["1", "C-2", "P-3"]
    assert column(sheet, "棚") == ["007", "", ""]
    assert column(sheet, "soul") == [300, 200, 300]


@pytest.mark.parametrize("built_in", [27, 31, 55, 56, 57, 58])
def test_a_date_in_a_japanese_format_is_no_card_number(read, tab, built_in):
    tab["A2"], tab["A2"].number_format = 46024, "0.00"
    data = saved(tab, b'numFmtId="2"', b'numFmtId="%d"' % built_in)
    assert only_problem(read(data)).startswith("row 2, column 番号: “2026-01-02” is a date")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            b"http://schemas.openxmlformats.org/spreadsheetml/2006/main",
            b"http://purl.oclc.org/ooxml/spreadsheetml/main",
        ),
        (
            b"http://schemas.openxmlformats.org/officeDocument/2006/relationships",
            b"http://purl.oclc.org/ooxml/officeDocument/relationships",
        ),
        (b"<fill>", b"<fill/><fill>"),
        (b'<family val="2"', b'<family val="34"'),
        (b'<color theme="1"', b'<color rgb="red"'),
        (b"<workbookView ", b'<workbookView odd="1" '),
        (b"<sheetView ", b'<sheetView view="odd" '),
        (b"</sheetData>", b'</sheetData><autoFilter ref="odd"/>'),
        (b"<t>A</t>", b'<r><rPr><family val="34"/></rPr><t>A</t></r>'),
        (b"</dcterms:created>", b"odd</dcterms:created>"),
    ],
    ids=range(10),
)
def test_strict_and_odd_workbooks_keep_their_values_and_their_problems(read, tab, old, new):
    tab["A4"].number_format = '"C-"000'
    tab.merge_cells("E2:E3")
    tab["D3"], tab["E4"] = "=D2", "#N/A"
    sheet = read(saved(tab, old, new))
    assert sheet.rows == read(saved(tab)).rows
    assert [row["number"] for row in sheet.rows] == ["1", "2", "C-3"]
    assert [(it.row, it.column) for it in sheet.problems] == [(3, "soul"), (4, "unit")]


def test_a_wrongly_stated_size_hides_no_rows(read, tab):
    assert column(read(saved(tab, b'"A1:E4"', b'"A1"')), "name") == ["A", "B", "C"]


def test_the_visible_card_list_is_read_and_another_is_named(read, tab):
    book = tab.parent
    old = book.create_sheet("古い", 0)
    old.append([*HEADER, "プリズム"])
    old.sheet_state = "hidden"
    book.create_sheet("表紙", 0).append(["ようこそ"])
    sheet = read(saved(tab))
    assert column(sheet, "name") == ["A", "B", "C"]
    assert ["“古い”" in warning.text.en for warning in sheet.warnings] == [True]


def test_too_many_tabs(read, tab):
    for _ in range(50):
        tab.parent.create_sheet()
    assert only_problem(read(saved(tab))) == "The workbook has more than 50 tabs"


def test_too_much_to_unpack(read):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(50 * 2**20 + 1))
    assert only_problem(read(data.getvalue())) == "The workbook unpacks to more than 50 MB"
