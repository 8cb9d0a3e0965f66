"""The .ods and .xls samples were saved by LibreOffice 7.4 from one workbook of ours."""

import io
import zipfile
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
NAMESPACES = " ".join(
    f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"'
    for it in ("office", "table", "text")
)
every_format = pytest.mark.parametrize("name", ["cards.ods", "cards.xls"])


def cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def ods(last_cell, row_attributes=""):
    header, card = (
        "".join(map(cell, ["番号", "名前", "属性", "武者魂"])),
        "".join(map(cell, "1A光")),
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(
            "content.xml",
            f"<office:document-content {NAMESPACES}><table:table>"
            f"<table:table-row>{header}</table:table-row>"
            f"<table:table-row {row_attributes}>{card}{last_cell}</table:table-row>"
            "</table:table></office:document-content>",
        )
    return data.getvalue()


@every_format
def test_values_formats_merges_and_formulas(read, name):
    sheet = read((SAMPLES / name).read_bytes())
    columns = ["number", "name", "soul", "unit", "prism", "text"]
    assert [[row[it] for it in columns] for row in sheet.rows[:3]] == [
        ["1", "影の足軽", 400, "", "", "一行目\n二  行目"],
        ["2", "暁の旗手", 500, "暁隊", "yes", ""],
        ["C-3", "暁の槍兵", 1200, "暁隊", "", ""],
    ]
    assert [(it.row, it.text.en.split("”")[0]) for it in sheet.problems] == [
        (7, "“#N/A"),
        (8, "“2026-01-02"),
        (9, "“#DIV/0!"),
    ]
    assert "“古い” looks like a card list too" in sheet.warnings[-1].text.en


@every_format
@pytest.mark.parametrize("kept", [8, 600, 3000])
def test_a_file_cut_short_is_refused(read, name, kept):
    [problem] = read((SAMPLES / name).read_bytes()[:kept]).problems
    assert "damaged" in problem.text.en


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ods('<table:table-cell table:formula="of:=1+1"/>'), "saved without its result"),
        (ods(cell("", 'table:formula="of:=1" office:value-type="float"')), "without its result"),
        (ods(cell("Err:502", 'office:value-type="float" office:value="0"')), "spreadsheet's error"),
        (ods(cell("5"), 'table:number-rows-repeated="999999999999"'), "more than 20000 rows"),
        (ods(cell("5", 'table:number-columns-repeated="999999999999"')), "more than 100 columns"),
    ],
    ids=range(5),
)
def test_an_ods_that_cannot_be_read_says_why(read, content, cause):
    [problem] = read(content).problems
    assert cause in problem.text.en
