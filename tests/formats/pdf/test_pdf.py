import io

import pytest
from PIL import Image
from pypdf import PdfReader

from fudaba.app.decks.printing import lay_out_deck
from fudaba.core.cards.card import TEXT_ONLY, Deck
from fudaba.core.text.messages import same
from fudaba.core.text.problems import InputError
from fudaba.formats.pdf.drawing import DrawnPicture, DrawnWords
from fudaba.formats.pdf.layout import MARGIN, PAPERS, grid_for, read_card_size
from fudaba.formats.pdf.lettering import fit
from fudaba.games import game_names
from fudaba.hosts.pictures import PillowPictures
from fudaba.play.record import Setup
from fudaba.storage.lookup import load_setup

MM = 72 / 25.4
PICTURES = PillowPictures()


def printed(setup, cards, paper="a4", size=(64, 88), language="ja"):
    deck = Deck(same("試し"), {"deck": cards})
    made = lay_out_deck(PICTURES, setup, deck, grid_for(PAPERS[paper], size), language)
    pages = PdfReader(io.BytesIO(PICTURES.pdf(made.printout))).pages
    return pages, [warning.text.en for warning in made.warnings]


def operands(page, operator):
    return [values for values, name in page.get_contents().operations if name == operator]


def in_mm(points):
    return [round(float(value) / MM, 2) for value in points]


@pytest.fixture
def one_card(tmp_path):
    def one_card(name="足軽", text="", image=""):
        sheet = f'number,name,attribute,soul,text,image\n1,"{name}",剣,300,"{text}",{image}\n'
        (tmp_path / "cards.csv").write_text(sheet, "utf-8")
        [page], warnings = printed(load_setup("musha", tmp_path / "cards.csv", {}), ["1"])
        return page, page.extract_text().replace("\n", ""), warnings

    return one_card


@pytest.mark.parametrize(
    ("paper", "size", "counts"),
    [("a4", (64, 88), [9, 9, 2]), ("letter", (64, 88), [9, 9, 2]), ("a4", (44.5, 63), [16, 4])],
)
def test_pages_and_cards_are_true_to_size(musha, paper, size, counts):
    pages, _ = printed(musha, ["1"] * 11 + ["2@闇"] * 9, paper, size)
    assert [len(operands(page, b"Do")) for page in pages] == counts
    assert in_mm(pages[0].mediabox) == [0, 0, *PAPERS[paper]]
    for form in pages[1]["/Resources"]["/XObject"].values():
        assert in_mm(form["/BBox"]) == [0, 0, *size]
    moves = [it for it in operands(pages[0], b"cm") if it[:4] == [1, 0, 0, 1] and it[4] > MM]
    first, second = (in_mm(move[4:]) for move in moves[:2])
    assert (second[0] - first[0], second[1]) == pytest.approx((size[0], first[1]))


def test_the_ruler_is_fifty_millimetres_and_every_cut_has_two_marks(musha):
    [page], _ = printed(musha, ["1"])
    assert [1, 0, 0, 1, 0, 0] in [in_mm(scale) for scale in operands(page, b"cm")]
    lines = list(zip(operands(page, b"m"), operands(page, b"l"), strict=True))
    (left, level), (right, same_level) = lines[16]
    assert (right - left, same_level) == (50, level)
    assert {start[0] for start, end in lines[:16] if start[0] == end[0]} == {9, 73, 137, 201}


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("size", ["40x55", "63 × 88mm", "５９ｘ８６", "120x170", "66.5x89"])
def test_cards_stay_where_a_printer_can_reach(paper, size):
    grid = grid_for(paper, read_card_size(size))
    assert grid.places()
    for cuts, length in zip((grid.xs, grid.ys), paper, strict=True):
        assert MARGIN <= cuts[0] < cuts[-1] <= length - MARGIN + 1e-9


@pytest.mark.parametrize("size", ["64", "88x64", "6.4x8.8", "640x880", "axb"])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(InputError, match="64x88"):
        read_card_size(size)


@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize(("language", "label"), [("ja", "創作カード"), ("en", "INVENTED")])
@pytest.mark.slow
def test_every_built_in_card_prints_whole_and_is_labelled(name, language, label):
    setup = load_setup(name, None, {})
    cards = setup.referee.cards
    pages, warnings = printed(setup, [card.number for card in cards], language=language)
    text = "".join("".join(page.extract_text().split()) for page in pages)
    assert warnings == []
    assert text.count(label) == len(cards)
    for card in cards:
        phrases = [
            it for key, it in card.face().items() if isinstance(it, dict) and "name" not in key
        ]
        for words in [card.name.to_json(), *phrases]:
            assert "".join(words[language].split()) in text


def test_the_only_font_is_embedded(dk):
    [page], _ = printed(dk, ["11"])  # which has a drawn mark
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    assert {font["/BaseFont"].partition("+")[2] for font in fonts} == {"NotoSansJP-Regular"}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_names_and_text_stay_text(one_card):
    _, text, warnings = one_card("<b>髙&①)Tj\\", "{x} か\u3099んばる")
    assert "<b>髙&①)Tj\\" in text
    assert "{x} がんばる" in text
    assert "創作" not in text
    assert warnings == []


def test_a_text_only_card_is_marked(musha):
    rows = [musha.referee.card("2").row | {"text": "必殺", TEXT_ONLY: "yes"}]
    [marked], _ = printed(Setup(musha.game, musha.game.referee(rows, {})), ["2"])
    [plain], _ = printed(musha, ["2"])
    assert ["テキストのみ" in page.extract_text() for page in (marked, plain)] == [True, False]


def test_a_missing_glyph_is_reported(one_card):
    _, text, [warning] = one_card("竜🐉")
    assert "竜〓" in text
    assert "No.1" in warning
    assert "U+1F409" in warning


def test_long_text_is_fitted_and_only_what_cannot_fit_is_cut(one_card):
    _, text, warnings = one_card("長" * 60, "あいうえお。" * 80)
    assert "長" * 60 in text
    assert "あいうえお。" * 80 in text
    assert warnings == []
    _, text, [warning] = one_card(text="行\n" * 100)
    assert "…" in text
    assert "cut short" in warning


def test_lines_stay_in_their_box_and_break_where_they_may():
    font = PICTURES.font()
    fitted = fit(
        font, "相手に「ダメージ」を与える。 Supercalifragilistic word、" * 3, 12, 200, 3, 3
    )
    assert max(font.ems(line) * 3 for line in fitted.lines) <= 12
    assert [line for line in fitted.lines if line[0] in "。、」ー" or line[-1] == "「"] == []


def test_a_photo_is_printed_and_one_outside_the_folder_is_not(one_card, tmp_path):
    Image.new("RGB", (300, 400), "red").save(tmp_path / "photo.png")
    page, _, warnings = one_card(image="photo.png")
    assert ([picture.image.size for picture in page.images], warnings) == ([(300, 400)], [])
    page, _, [warning] = one_card(image=f"../{tmp_path.name}/photo.png")
    assert len(page.images) == 0
    assert "left out" in warning


@pytest.mark.parametrize(
    ("pixels", "millimetres"),
    [((640, 880), (64, 88)), ((300, 400), (42.38, 56.5)), ((400, 300), (50.27, 37.7))],
)
def test_a_photo_is_never_cropped_and_one_of_a_cards_shape_is_the_card(
    tmp_path, pixels, millimetres
):
    Image.new("RGB", pixels, "red").save(tmp_path / "a.png")
    (tmp_path / "cards.csv").write_text(
        "number,name,attribute,soul,image\n1,A,剣,300,a.png", "utf-8"
    )
    setup, deck = load_setup("musha", tmp_path / "cards.csv", {}), Deck(same(""), {"deck": ["1"]})
    deck.sections["deck"].append("1@闇")
    faces = lay_out_deck(
        PICTURES, setup, deck, grid_for(PAPERS["a4"], (64, 88)), "ja"
    ).printout.faces
    [photo] = [it for it in faces[0] if isinstance(it, DrawnPicture)]
    assert photo.box[2:] == pytest.approx(millimetres, abs=0.01)
    plain, stickered = ([it.text for it in face if isinstance(it, DrawnWords)] for face in faces)
    assert ("300" in plain) == (millimetres != (64, 88))
    assert "闇" in stickered


def test_an_empty_deck_is_refused(musha):
    with pytest.raises(InputError, match="no cards"):
        printed(musha, [])
