"""The pictures port on a desktop: Pillow for photos, and ReportLab for PDFs."""

import io
import threading
import warnings
from typing import TYPE_CHECKING

from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.disk import MEGABYTE
from fudaba.formats.jpeg import not_a_picture
from fudaba.formats.pdf.drawing import Printout
from fudaba.formats.pdf.lettering import Font
from fudaba.storage.sets.pictures import KEPT_SIDE, MOST_MEGABYTES

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGAPIXELS = 50

_FORMATS = ["JPEG", "PNG", "WEBP", "GIF"]
_PRINTING = threading.Lock()  # ReportLab reads the one font through a shared cursor


class PillowPictures:
    def photo(self, picture: bytes) -> bytes:
        from PIL import Image, ImageOps  # noqa: PLC0415 - slow to import

        too_large = bad_input(
            "A picture may have at most {most_megabytes} MB and {most_megapixels} million pixels",
            most_megabytes=MOST_MEGABYTES,
            most_megapixels=MOST_MEGAPIXELS,
            ten_thousands=MOST_MEGAPIXELS * 100,
        )
        if len(picture) > MOST_MEGABYTES * MEGABYTE:
            raise too_large
        try:
            with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is above ours
                opened = Image.open(io.BytesIO(picture), formats=_FORMATS)
            if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            plain = _in_plain_colours(opened)
            plain.thumbnail((KEPT_SIDE, KEPT_SIDE))
            upright = ImageOps.exif_transpose(plain).convert("RGBA")
        except (InputError, Image.DecompressionBombError):
            raise too_large from None
        except Exception as error:  # Pillow raises many kinds for a damaged file
            raise not_a_picture() from error
        flat, photo = Image.new("RGB", upright.size, "white"), io.BytesIO()
        flat.paste(upright, mask=upright)
        flat.save(photo, "JPEG", quality=88)
        return photo.getvalue()

    def font(self) -> Font:
        from fudaba.formats.pdf.font import EmbeddedFont  # noqa: PLC0415 - slow to import

        with _PRINTING:
            return EmbeddedFont()

    def pdf(self, printout: Printout) -> bytes:
        from fudaba.formats.pdf.writing import write_pdf  # noqa: PLC0415 - slow to import

        with _PRINTING:
            return write_pdf(printout)


def _in_plain_colours(picture: "Image") -> "Image":
    """Pillow clips 16-bit grey to white, and shrinks a palette or 1-bit scan by dropping dots."""
    clear = picture.info.get("transparency")
    if picture.mode.startswith("I"):
        deep = picture.convert("I")
        grey = deep.point([level >> 8 for level in range(1 << 16)], "L")
        if clear is not None:
            del grey.info["transparency"]
            grey.putalpha(deep.point([255 * (level != clear) for level in range(1 << 16)], "L"))
        return grey
    if clear is not None or picture.mode == "P":  # shrinking would blend the clear colour in
        return picture.convert("RGBA")
    return picture.convert("L") if picture.mode == "1" else picture
