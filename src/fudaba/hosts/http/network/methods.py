"""The owner opens and closes the ways in. Anyone may have a link drawn as a QR code."""

from typing import Annotated

import segno
from msgspec import Meta

from fudaba.app.access import LIGHT, allow
from fudaba.hosts.http.network.openings import OpenAddresses, Openings

Url = Annotated[str, Meta(max_length=400, pattern=r"^https?://[!-~]+$")]


class Hosting:
    def __init__(self, openings: Openings) -> None:
        self._openings = openings

    @allow("owner", limits=LIGHT)
    def addresses(self) -> OpenAddresses:
        return self._openings.to_json()

    @allow("owner", limits=LIGHT)
    async def set_network(self, *, opened: bool) -> None:
        if opened:
            self._openings.open_network()
        else:
            await self._openings.close_network()

    @allow("owner", limits=LIGHT)
    async def set_tunnel(self, *, opened: bool) -> None:
        await (self._openings.open_tunnel() if opened else self._openings.close_tunnel())

    @allow("anyone", limits=LIGHT)
    def qr_code(self, url: Url) -> list[str]:
        """Rows of 1 for dark and 0 for light."""
        return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
