import json

import pytest
from pypdf import PdfReader

OWN = "print musha musha-deck.txt --cards musha-cards.csv -o out.pdf"


def test_printing_a_deck(run, folder):
    report = json.loads(run(f"{OWN} --paper letter --card-size 63x88 --language ja --json").stdout)
    assert report == {"cards": 20, "pages": 3, "problems": [], "warnings": []}
    pages = PdfReader(folder / "out.pdf").pages
    assert [round(side) for side in pages[0].mediabox] == [0, 0, 612, 792]
    assert "武者魂" in pages[0].extract_text()


def test_a_deck_that_breaks_a_rule_is_printed_with_a_warning(run, folder):
    assert "(rule M1)" in run(f"{OWN} --rule min_deck=30").stderr
    assert len(PdfReader(folder / "out.pdf").pages) == 3


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("print dk nothing -o out.pdf", 1, "no file or deck"),
        ("print dk starter-1 -o missing/out.pdf", 1, "folder does not exist"),
        (f"{OWN} --paper B5", 2, "A4, Letter"),
        (f"{OWN} --card-size 6x8", 2, "64x88"),
        (f"{OWN} -o musha-deck.txt", 2, ".pdf"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(run, folder, line, status, said):
    before = {path: path.stat().st_size for path in folder.iterdir()}
    assert said in run(line, status).stderr
    assert {path: path.stat().st_size for path in folder.iterdir()} == before
