"""Cards' pictures: which files may be read as one, and the photos kept in the data folder."""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from fudaba.formats.disk import read_bytes, write_bytes

MOST_MEGABYTES = 20
KEPT_SIDE = 1200  # pixels: a card's whole height at 350 dots an inch
PHOTO = re.compile(r"photos/[0-9a-f]{32}\.jpg")

AsPhoto = Callable[[bytes], bytes]  # the pictures port's `photo`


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


def read_photo(path: Path, as_photo: AsPhoto) -> bytes:
    """Raises InputError."""
    return as_photo(read_bytes(path, MOST_MEGABYTES))


def photo_cell(photo: bytes) -> str:
    """Named by its content, so sets can share it and a stranger cannot guess its address."""
    return f"photos/{hashlib.sha256(photo).hexdigest()[:32]}.jpg"


def keep_photo(folder: Path, photo: bytes) -> str:
    """Its `image` cell. Raises InputError."""
    cell = photo_cell(photo)
    write_bytes(folder / cell, photo, make_folder=True)
    return cell
