"""A JPEG file's segments (ITU T.81, annex B), for where no library can decode its picture."""

import re
from collections.abc import Iterator

from fudaba.core.text.problems import InputError, bad_input

_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES = (0xC0, 0xC1, 0xC2)  # the codings that browsers show
_SCAN = 0xDA
_TABLES = (0xC4, 0xDB, 0xDD)
# These say how to read the colours. At their plain lengths they have room for nothing else.
_HEADERS = (b"\xff\xe0\x00\x10JFIF\x00", b"\xff\xee\x00\x0eAdobe")
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_MOST_SEGMENTS = 1000


def size_of(jpeg: bytes) -> tuple[int, int]:
    """Width and height in pixels. Raises InputError."""
    for segment in _segments(jpeg):
        if segment[1] in _FRAMES:
            height, width = int.from_bytes(segment[5:7]), int.from_bytes(segment[7:9])
            if width and height:
                return width, height
    raise not_a_picture()


def without_notes(jpeg: bytes) -> bytes:
    """The same picture without EXIF, comments or anything after its end. Raises InputError."""
    needed = (*_FRAMES, _SCAN, *_TABLES)
    kept = [it for it in _segments(jpeg) if it[1] in needed or it.startswith(_HEADERS)]
    kinds = [segment[1] for segment in kept]
    if _SCAN not in kinds or sum(map(kinds.count, _FRAMES)) != 1:
        raise not_a_picture()
    return b"".join([_START, *kept, _END])


def not_a_picture() -> InputError:
    return bad_input("This is not a JPEG, PNG, WebP or GIF picture, or it is damaged")


def _segments(jpeg: bytes) -> Iterator[bytes]:
    """Each from its marker on, and a scan with its coded data."""
    if not jpeg.startswith(_START):
        raise not_a_picture()
    marker = _MARKER.search(jpeg, len(_START))
    for _ in range(_MOST_SEGMENTS):
        if marker is None:
            break
        if marker[0] == _END:
            return
        start, is_scan = marker.start(), marker[0][1] == _SCAN
        end = start + 2 + max(2, int.from_bytes(jpeg[start + 2 : start + 4]))
        marker = _MARKER.search(jpeg, end)
        yield jpeg[start : marker.start() if marker and is_scan else end]
    raise not_a_picture()
