"""Fetching a rarely used library at the moment when it is imported."""

import sys

from fudaba.app.errors import Refused
from fudaba.core.text.messages import tr
from fudaba.hosts.browser.javascript import Parts

_NOT_FETCHED = tr(
    "A part of Fudaba that this needs could not be downloaded, so nothing has changed. Check "
    "the connection, then try again"
)


class PartWanted(BaseException):
    """An import cannot wait for a download, so the work is begun again after it.

    It is no Exception, which a reader would take for damage in the player's file.
    """

    def __init__(self, module: str) -> None:
        self.module = module


class PartFinder:
    """The import system asks it last."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def __enter__(self) -> None:
        sys.meta_path.append(self)

    def __exit__(self, *_: object) -> None:
        sys.meta_path.remove(self)

    def find_spec(self, name: str, *_: object) -> None:
        if self._parts.lacks(name):
            raise PartWanted(name)

    async def fetch(self, wanted: PartWanted) -> None:
        """Raises Refused."""
        if not await self._parts.load(wanted.module):
            raise Refused(_NOT_FETCHED, 503)
