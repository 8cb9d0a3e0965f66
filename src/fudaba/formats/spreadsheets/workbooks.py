"""Workbooks of each format, as grids of the text that their cells show."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice

from fudaba.core.text.problems import InputError, bad_input
from fudaba.formats.disk import MEGABYTE
from fudaba.formats.spreadsheets.grids import Grid
from fudaba.formats.spreadsheets.ods import ods_tabs
from fudaba.formats.spreadsheets.xls import xls_tabs
from fudaba.formats.spreadsheets.xlsx import xlsx_tabs

MOST_TABS = 50
MOST_UNPACKED_MEGABYTES = 50


def read_workbook(data: bytes) -> list[Grid]:
    """A grid for each tab. Raises InputError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about parts that we do not read
            grids = list(islice(_tabs(data), MOST_TABS + 1))
    except InputError:
        raise
    except Exception as error:  # the libraries raise many kinds for a damaged file
        raise bad_input(
            "This is not an .xlsx, .xls or .ods workbook, or it is damaged or "
            "password-protected. Save it again as plain .xlsx or CSV"
        ) from error
    if len(grids) > MOST_TABS:
        raise bad_input("The workbook has more than {most_tabs} tabs", most_tabs=MOST_TABS)
    return grids


def _tabs(data: bytes) -> Iterator[Grid]:
    if not data.startswith(b"PK"):
        yield from xls_tabs(data)
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(it.file_size for it in archive.infolist()) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise bad_input(
                "The workbook unpacks to more than {most_unpacked_megabytes} MB",
                most_unpacked_megabytes=MOST_UNPACKED_MEGABYTES,
            )
        yield from ods_tabs(archive) if "content.xml" in archive.namelist() else xlsx_tabs(data)
