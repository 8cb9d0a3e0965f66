import io
import random

import pytest
from PIL import Image

from fudaba import InputError
from fudaba.formats.jpeg import size_of, without_notes
from fudaba.hosts.browser.pictures import BrowserPictures


def jpeg(size=(40, 56), mode="RGB", **options):
    noise = Image.frombytes("L", size, random.Random(1).randbytes(size[0] * size[1]))
    noise.convert(mode).save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


def pixels(content):
    return Image.open(io.BytesIO(content)).tobytes()


@pytest.mark.parametrize(
    "options",
    [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"mode": "CMYK"}, {"keep_rgb": True}],
)
def test_notes_go_and_the_picture_stays(options):
    notes = Image.Exif()
    notes[0x010E] = "secret"
    noted = jpeg(exif=notes, comment=b"secret\xff\xd9", xmp=b"secret", **options) + b"secret"
    plain = without_notes(noted)
    assert b"secret" not in plain
    assert (pixels(plain), size_of(plain)) == (pixels(noted), (40, 56))


def test_a_photo_without_notes_keeps_its_bytes_and_so_its_name():
    assert without_notes(jpeg()) == jpeg()


def test_a_file_cut_short_anywhere_is_refused():
    whole = jpeg((8, 8), progressive=True)
    for length in range(len(whole)):
        with pytest.raises(InputError, match="damaged"):
            without_notes(whole[:length])


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"<svg/>", "not a JPEG"), (b"\xff\xd8\xff\xd9", "damaged"), (jpeg((1201, 8)), "1200 pixels")],
    ids=["drawing", "empty", "large"],
)
def test_the_site_keeps_only_a_small_jpeg(content, cause):
    with pytest.raises(InputError, match=cause):
        BrowserPictures().photo(content)
