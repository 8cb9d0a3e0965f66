"""Cards' pictures: which files may be read as one, and the photos kept in the data folder."""

import hashlib
import io
import re
import warnings
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.disk import MEGABYTE, read_bytes, write_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 50
KEPT_SIDE = 1200  # pixels: a card's whole height at 350 dots an inch

PHOTO = re.compile(r"photos/[0-9a-f]{32}\.jpg")
_FORMATS = ["JPEG", "PNG", "WEBP", "GIF"]


def file_within(folder: Path, cell: str) -> Path | None:
    """The file that an `image` cell names, unless the name or a link leads out of the folder."""
    name = PureWindowsPath(cell)  # which takes either slash
    # Refused before the disk is asked, since Windows would go to the network for \\host\share.
    if not cell or name.anchor or ":" in cell or ".." in name.parts:
        return None
    try:
        path = folder.joinpath(*name.parts).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):  # RuntimeError: links in a loop
        return None


def is_picture(path: Path) -> bool:
    try:
        as_photo(read_bytes(path, MOST_MEGABYTES))
    except InputError:
        return False
    return True


def as_photo(data: bytes) -> bytes:
    """A small upright JPEG without the camera's notes, such as where it was. Raises InputError."""
    from PIL import Image, ImageOps  # noqa: PLC0415 - slow to import

    too_large = bad_input(
        "A picture may have at most {most_megabytes} MB and {most_megapixels} million pixels",
        most_megabytes=MOST_MEGABYTES,
        most_megapixels=MOST_MEGAPIXELS,
        ten_thousands=MOST_MEGAPIXELS * 100,
    )
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        raise too_large
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is above ours
            opened = Image.open(io.BytesIO(data), formats=_FORMATS)
        if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
            raise too_large
        plain = _in_plain_colours(opened)
        plain.thumbnail((KEPT_SIDE, KEPT_SIDE))
        picture = ImageOps.exif_transpose(plain).convert("RGBA")
    except (InputError, Image.DecompressionBombError):
        raise too_large from None
    except Exception as error:  # Pillow raises many kinds for a damaged file
        raise bad_input("This is not a JPEG, PNG, WebP or GIF picture, or it is damaged") from error
    flat, photo = Image.new("RGB", picture.size, "white"), io.BytesIO()
    flat.paste(picture, mask=picture)
    flat.save(photo, "JPEG", quality=88)
    return photo.getvalue()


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


def photo_cell(photo: bytes) -> str:
    """Named by its content, so sets can share it and a stranger cannot guess its address."""
    return f"photos/{hashlib.sha256(photo).hexdigest()[:32]}.jpg"


def keep_photo(folder: Path, photo: bytes) -> str:
    """Its `image` cell. Raises InputError."""
    cell = photo_cell(photo)
    write_bytes(folder / cell, photo, make_folder=True)
    return cell
