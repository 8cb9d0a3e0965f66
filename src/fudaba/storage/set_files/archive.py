"""The layout of a set file: a ZIP file of `set.json` and the photos that its cards name."""

import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import IO, Annotated

import msgspec

from fudaba.core.cards.columns import LONGEST_NAME
from fudaba.core.text.folding import excerpt
from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.archives import Archive, require_room
from fudaba.formats.disk import open_file
from fudaba.formats.jpeg import size_of, without_notes
from fudaba.formats.sheets.cells import Cells
from fudaba.formats.sheets.set_limits import MOST_CARDS, past_limits
from fudaba.storage.sets import pictures
from fudaba.storage.sets.identities import IDENTITY

SUFFIX = ".fudaba"
FORMAT = "fudaba-set"
FORMAT_VERSION = 1
CONTENTS = "set.json"
MOST_MEGABYTES = 30  # of the contents
MOST_DECKS = 200

_Identity = Annotated[str, msgspec.Meta(pattern=rf"^{IDENTITY.pattern}\Z")]
_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_NAME)]


class SentDeck(msgspec.Struct):
    name: _Name
    list: Annotated[str, msgspec.Meta(min_length=1, max_length=100_000)]


class SetContents(msgspec.Struct, kw_only=True):
    """`id` is None for cards that came from no saved set. `removed` are cards that it once had."""

    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    game: str
    id: _Identity | None = None
    name: _Name
    cards: list[Cells]
    removed: Annotated[list[_Identity], msgspec.Meta(max_length=MOST_CARDS)] = []
    decks: Annotated[list[SentDeck], msgspec.Meta(max_length=MOST_DECKS)] = []


class _Heading(msgspec.Struct):
    format: str
    format_version: int


def is_set_file(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def open_archive(file: IO[bytes]) -> Archive:
    """Raises InputError."""
    return Archive(file, rf"set\.json|{pictures.PHOTO.pattern}")


def read_contents(archive: Archive) -> SetContents:
    """Raises InputError."""
    not_one = bad_input("This is not a set file of Fudaba's")
    if CONTENTS not in archive.sizes:
        raise not_one
    text = archive.read(CONTENTS, MOST_MEGABYTES)
    try:
        heading = msgspec.json.decode(text, type=_Heading)
        current = heading.format == FORMAT and heading.format_version <= FORMAT_VERSION
        contents = msgspec.json.decode(text, type=SetContents) if current else None
    except (ValueError, RecursionError) as error:
        why = excerpt(ascii(str(error))[1:-1], 200)
        raise bad_input("This set file is damaged: {why}", why=why) from None
    if heading.format != FORMAT:
        raise not_one
    if contents is None:
        raise bad_input("This set file was made by a newer Fudaba. Update Fudaba to open it")
    if problems := past_limits(contents.cards):
        raise InputError(problems)
    return contents


def read_photo(archive: Archive, cell: str) -> bytes:
    """Raises InputError."""
    return plain_photo(archive.read(cell, pictures.MOST_MEGABYTES))


def plain_photo(jpeg: bytes) -> bytes:
    """Without the camera's notes. It is not drawn again, so it keeps its quality and its name."""
    if max(size_of(jpeg)) > pictures.KEPT_SIDE:
        raise bad_input(
            "A photo in a set file may have at most {pixels:,} pixels a side",
            pixels=pictures.KEPT_SIDE,
        )
    return without_notes(jpeg)


def photo_in(path: Path, cell: str) -> bytes:
    """Raises InputError."""
    with open_file(path) as file:
        return read_photo(open_archive(file), cell)


def write_archive(
    file: IO[bytes], contents: SetContents, photos: dict[str, Callable[[], bytes]]
) -> None:
    """Its entries have no times, so the same set gives the same file. Raises InputError."""
    text = json.dumps(msgspec.to_builtins(contents), ensure_ascii=False).encode(errors="replace")
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(CONTENTS), text, zipfile.ZIP_DEFLATED)
        for cell, read in photos.items():
            archive.writestr(zipfile.ZipInfo(cell), read())
            require_room(file.tell())
    read_contents(open_archive(file))  # never a file that could not be opened again
