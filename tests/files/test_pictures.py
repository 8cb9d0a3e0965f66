import io

import pytest
from PIL import Image

from fudaba import InputError
from fudaba.files.cardsets import CardSet, picture_path, setup_for
from fudaba.files.imports import carry_out, plan_import
from fudaba.files.library import load_setup
from fudaba.files.pictures import as_photo
from fudaba.files.sheets import read_sheet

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
    plan = plan_import(sheet, into, data, replacing=False, folder=folder)
    carry_out(plan, data)
    for setup in (direct, setup_for("musha", into.id, {}, data)):
        assert (picture_path(setup, setup.referee.cards[0]) is not None) == shows
    assert {(it.row, it.column) for it in plan.warnings} == (set() if shows else {(2, "image")})
