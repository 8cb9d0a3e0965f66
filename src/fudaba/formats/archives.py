"""Reading a ZIP file that anyone may have made. Nothing in it is ever taken for a path."""

import contextlib
import re
import zipfile
import zlib
from collections import defaultdict
from typing import IO

from fudaba.core.text.folding import excerpt
from fudaba.core.text.problems import bad_input
from fudaba.formats.disk import MEGABYTE

MOST_MEGABYTES = 2_000  # both packed and unpacked
MOST_FILES = 60_000

_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
# zipfile unpacks the other kinds without a bound.
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_NAMED_IN_UTF8 = 0x800  # a flag


class Archive:
    """Its files whose names are `wanted`, even within one folder, as after zipping it again.

    `file` must stay open while they are read. Raises InputError.
    """

    def __init__(self, file: IO[bytes], wanted: str) -> None:
        require_room(file.seek(0, 2))
        try:
            self._zip = zipfile.ZipFile(file)
        except _FAULTS:
            raise bad_input(
                "This is not one of Fudaba's files, or it is cut short. Copy or download it again"
            ) from None
        listed = self._zip.infolist()
        if len(listed) > MOST_FILES:
            raise bad_input("This file holds more than {most:,} files", most=MOST_FILES)
        require_room(sum(it.file_size for it in listed))
        self._files = _wanted_files(listed, wanted)
        self.sizes = {name: it.file_size for name, it in self._files.items()}
        self.comment = self._zip.comment

    def read(self, name: str, megabytes: int) -> bytes:
        """Raises InputError."""
        entry = self._files.get(name)
        if entry and entry.file_size > megabytes * MEGABYTE:
            raise bad_input(
                "{path} is larger than the limit of {megabytes} MB",
                path=excerpt(name),
                megabytes=megabytes,
            )
        if entry and entry.compress_type in _PACKINGS:
            with contextlib.suppress(*_FAULTS), self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)  # with no size, it unpacks all there is
        raise bad_input("{path} is missing or damaged", path=excerpt(name))


def _wanted_files(listed: list[zipfile.ZipInfo], wanted: str) -> dict[str, zipfile.ZipInfo]:
    """Of one folder alone, since a data folder may have an old copy of itself within it."""
    folders = defaultdict[str, dict[str, zipfile.ZipInfo]](dict)
    for entry in listed:
        if name := re.fullmatch(f"((?:[^/]+/)??)({wanted})", _name_of(entry)):
            folders[name[1]][name[2]] = entry
    if "" not in folders and len(folders) > 1:
        raise bad_input("This file holds several folders of Fudaba's. Zip just one of them")
    return folders.get("") or next(iter(folders.values()), {})


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS and Japanese Windows zip a name without saying how, and zipfile assumes cp437."""
    if not entry.flag_bits & _NAMED_IN_UTF8 and not entry.filename.isascii():
        for encoding in ("utf-8", "cp932"):
            with contextlib.suppress(UnicodeError):
                return entry.orig_filename.encode("cp437").decode(encoding)
    return entry.filename


def require_room(size: int) -> None:
    """Raises InputError."""
    if size > MOST_MEGABYTES * MEGABYTE:
        raise bad_input("This file is larger than the limit of {most} MB", most=MOST_MEGABYTES)
