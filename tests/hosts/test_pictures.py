import io

import pytest
from PIL import Image, ImageStat

from fudaba import InputError
from fudaba.formats.sheets.reading import read_sheet
from fudaba.hosts.pictures import PillowPictures
from fudaba.storage.lookup import load_setup
from fudaba.storage.sets.cardsets import CardSet, card_picture, setup_for
from fudaba.storage.sets.imports import Choices, SheetFolder, carry_out, plan_import

as_photo = PillowPictures().photo
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'


def picture(size=(4, 4), kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


def test_a_photo_is_kept_small_upright_and_without_the_cameras_notes():
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010E: "at home"})
    photo = as_photo(picture((2400, 1200), "JPEG", exif=notes))
    assert Image.open(io.BytesIO(photo)).size == (600, 1200)
    assert b"at home" not in photo


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: SVG, "not a JPEG"),
        (lambda: picture(kind="TIFF"), "not a JPEG"),
        (lambda: picture((99, 99))[:60], "damaged"),
        (lambda: picture((8000, 7000), mode="1"), "50 million pixels"),
        (lambda: picture() + bytes(20 << 20), "20 MB"),
    ],
)
def test_anything_else_is_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        as_photo(make())


@pytest.mark.parametrize(
    ("cell", "shows"),
    [
        ("scans/a.png", True),
        ("scans\\a.png", True),
        ("../outside.png", False),
        ("{outside}", False),
        ("link.png", False),
        ("linked/outside.png", False),
        ("file:{outside}", False),
        ("drawing.png", False),
        ("art/mine.svg", False),
        ("scans", False),
        ("missing.png", False),
    ],
)
def test_an_image_cell_reads_only_pictures_in_the_sheets_folder(tmp_path, cell, shows):
    folder, outside, data = tmp_path / "box", tmp_path / "outside.png", tmp_path / "data"
    files = {"scans/a.png": picture(), "drawing.png": SVG, "art/mine.svg": SVG}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    outside.write_bytes(picture())
    (folder / "link.png").symlink_to(outside)
    (folder / "linked").symlink_to(tmp_path)
    path = folder / "cards.csv"
    row = f"1,A,dark,5,{cell.format(outside=outside)}"
    path.write_text(f"number,name,attribute,soul,image\n{row}", "utf-8")

    direct = load_setup("musha", path, {})
    sheet, into = read_sheet(direct.game, path), CardSet(direct.game, "A")
    plan = plan_import(sheet, into, data, Choices(), SheetFolder(folder, as_photo))
    carry_out(plan, data)
    for setup in (direct, setup_for("musha", into.id, {}, data)):
        assert (card_picture(setup, setup.referee.cards[0], as_photo) is not None) == shows
    assert {(it.row, it.column) for it in plan.warnings} == (set() if shows else {(2, "image")})


def shade_of(drawn, kind="PNG", **options):
    drawn.save(file := io.BytesIO(), kind, **options)
    return ImageStat.Stat(Image.open(io.BytesIO(as_photo(file.getvalue()))).convert("L")).mean[0]


@pytest.mark.parametrize("width", [8, 5000])
@pytest.mark.parametrize(
    ("mode", "colour", "options", "shade"),
    [
        ("I;16", 100 * 257, {}, 100),
        ("I;16", 200, {}, 0),
        ("I;16", 100 * 257, {"transparency": 100 * 257}, 255),
        ("I;16", 100 * 257, {"transparency": 100}, 100),
        ("L", 100, {"transparency": 100}, 255),
        ("LA", (100, 255), {}, 100),
        ("LA", (0, 0), {}, 255),
        ("RGB", (9, 9, 9), {"transparency": (9, 9, 9)}, 255),
        ("P", (100, 100, 100), {"kind": "GIF"}, 100),
        ("P", (100, 100, 100), {"transparency": 0}, 255),
        ("CMYK", (0, 0, 0, 155), {"kind": "JPEG"}, 100),
    ],
)
def test_every_kind_of_pixel_keeps_its_shade(width, mode, colour, options, shade):
    assert shade_of(Image.new(mode, (width, 8), colour), **options) == pytest.approx(shade, abs=2)


@pytest.mark.parametrize("mode", ["1", "P"])
def test_a_scan_of_fine_lines_shrinks_to_grey(mode):
    lines = Image.frombytes("L", (2400, 8), b"\0\xff" * 9600).convert(mode)
    assert shade_of(lines) == pytest.approx(128, abs=3)
