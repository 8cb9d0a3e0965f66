import csv
import io

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.formats.sheets.cells import read_cells
from fudaba.formats.sheets.exports import KINDS, write_sheet, write_template
from fudaba.formats.sheets.finding import find_card_grid
from fudaba.formats.sheets.reading import read_card_grid
from fudaba.games import find_game, game_names

MUSHA = find_game("musha")
every_form = pytest.mark.parametrize(
    ("kind", "language"), [(kind, language) for kind in KINDS for language in ("en", "ja")]
)
ODD = [
    *"=+-@＝'\",;|\t\n\r\x0b\x1a\x1b\uffff 　<&0ｱ髙😀a",
    "_x000D_",
    "_x005F",
    "1-2",
    "007",
    "なし",
]
odd_text = st.lists(st.sampled_from(ODD), max_size=5).map("".join) | st.text(max_size=5)
odd_card = st.fixed_dictionaries(
    {"name": odd_text.map("{}丸".format)},
    optional={
        "soul": st.integers(0, 99_999).map(str),
        "attribute": st.sampled_from(["dark", "光", "風", "=風"]),
        "prism": st.just("○"),
        "battle_effect": st.sampled_from(["武者魂-300。1枚引く", "soul +100 for each 風"]),
        **dict.fromkeys(["name_en", "unit", "text", "image", "備考", "=mine"], odd_text),
    },
)


def read_back(game, content):
    sheet = read_card_grid(game, find_card_grid(game, content), drafts=True)
    assert [problem.in_full().en for problem in sheet.problems] == []
    return list(sheet.readings.values())


@every_form
@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(typed=st.lists(odd_card, min_size=1, max_size=4))
@example(typed=[{"name": f"{odd}丸{odd}", "備考": odd, "text": f"'{odd}"} for odd in ODD])
@pytest.mark.slow
def test_any_set_reads_back_the_same(kind, language, typed):
    numbered = [{"number": f"1-{n}", **cells} for n, cells in enumerate([{"name": "A"}, *typed])]
    readings = [read_cells(MUSHA, cells) for cells in numbered]
    cards = [reading.cells for reading in readings if not reading.faults]
    assert [it.cells for it in read_back(MUSHA, write_sheet(MUSHA, cards, kind, language))] == cards


@every_form
@pytest.mark.parametrize("game", list(map(find_game, game_names())), ids=game_names())
def test_the_built_in_set_and_the_template_read_back(game, kind, language):
    cards = built_in_cards(game)
    assert [it.cells for it in read_back(game, write_sheet(game, cards, kind, language))] == cards
    examples = read_back(game, write_template(game, kind, language))
    assert 0 < len(examples) < 10
    assert all(it.complete and not it.warnings for it in examples)


@pytest.mark.parametrize("start", "=+-@＝")
def test_no_cell_is_a_formula(start):
    cards = [{"name": f"{start}SUM(A1)", f"{start}own": f"{start}1"}]
    text = write_sheet(MUSHA, cards, "csv", "en").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row if start in cell]
    assert [cell[0] for cell in cells] == ["'"] * 3
    book = openpyxl.load_workbook(io.BytesIO(write_sheet(MUSHA, cards, "xlsx", "en")))
    assert {cell.data_type for row in book.active for cell in row if cell.value} == {"s"}


@pytest.mark.parametrize(
    ("language", "heading", "marks"),
    [("en", "mark", '"rock,scissors,paper"'), ("ja", "マーク", '"グー,チョキ,パー"')],
)
def test_the_template_has_drop_downs_and_keeps_numbers_as_text(language, heading, marks):
    content = write_template(find_game("dk"), "xlsx", language)
    sheet = openpyxl.load_workbook(io.BytesIO(content)).active
    letter = next(cell.column_letter for cell in sheet[1] if cell.value == heading)
    rules = sheet.data_validations.dataValidation
    assert [rule.formula1 for rule in rules if f"{letter}500" in rule.sqref] == [marks]
    assert sheet.column_dimensions["A"].number_format == "@"
