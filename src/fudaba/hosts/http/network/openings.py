"""Which ways in are open: this computer, its home network, a proxy, a tunnel."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable
from typing import TypedDict
from urllib.parse import urlsplit

from fudaba.core.text.problems import bad_input
from fudaba.hosts.http.network import addresses
from fudaba.hosts.http.network.tunnel import Tunnel, find_cloudflared

Closer = Callable[[], Awaitable[None]]

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}


class OpenAddresses(TypedDict):
    """Where the server can be reached. `network_closes` if the owner can shut that way again."""

    local: str
    network: list[str]
    network_closes: bool
    public: str | None
    tunnel: str | None
    cloudflared: bool


class Openings:
    """`serve` answers on more sockets with the same app, and gives a way to stop that."""

    def __init__(
        self,
        asked_host: str,
        listener: socket.socket,
        public: str | None,
        serve: Callable[[list[socket.socket]], Closer],
    ) -> None:
        bound, self._port = listener.getsockname()[:2]
        self._bound = ipaddress.ip_address(bound)
        self._names = {*_LOOPBACK_NAMES, asked_host.lower(), bound}
        self._serve = serve
        self._close_network: Closer | None = None
        self._tunnel: Tunnel | None = None
        self._tunnelling = asyncio.Lock()
        self._network: list[str] = []
        if not self._bound.is_loopback:
            self._network = addresses.home_addresses() if self._bound.is_unspecified else [bound]
        own = "localhost" if self._bound.is_unspecified else bound
        self.local = addresses.page_address(own, self._port)
        self.public = public

    @property
    def network(self) -> list[str]:
        return [addresses.page_address(address, self._port) for address in self._network]

    @property
    def tunnel(self) -> str | None:
        return self._tunnel.address if self._tunnel else None

    def admits(self, host: str, origin: str | None) -> bool:
        """By a request's Host and Origin. Raises ValueError for one that is no address."""
        outside = [urlsplit(address) for address in (self.public, self.tunnel) if address]
        names = {*self._names, *self._network, *(parts.hostname for parts in outside)}
        # On loopback, any other name is a website that points its own name at this machine.
        if self._bound.is_loopback and urlsplit(f"//{host}").hostname not in names:
            return False
        # A proxy may put its own name for us in Host, while Origin stays the public one.
        own_pages = [f"{parts.scheme}://{parts.netloc}" for parts in outside]
        return origin is None or urlsplit(origin).netloc == host or origin in own_pages

    def to_json(self) -> OpenAddresses:
        return {
            "local": self.local,
            "network": self.network,
            "network_closes": self._close_network is not None,
            "public": self.public,
            "tunnel": self.tunnel,
            "cloudflared": find_cloudflared() is not None,
        }

    def open_network(self) -> None:
        """For this run only: next time, the network may be a stranger's. Raises InputError."""
        if self._network:
            return
        listeners = []
        cause = "no private IPv4 address"
        for address in addresses.home_addresses():
            try:
                listeners.append(addresses.listen(address, self._port))
            except OSError as error:  # such as an adapter that is down
                cause = str(error)
        if not listeners:
            raise bad_input(
                "This computer cannot be reached on a home network. Is its Wi-Fi on? ({cause})",
                cause=cause,
            )
        self._network = [listener.getsockname()[0] for listener in listeners]
        self._close_network = self._serve(listeners)

    async def close_network(self) -> None:
        close, self._close_network = self._close_network, None
        if close is not None:
            self._network = []
            await close()

    async def open_tunnel(self) -> None:
        """Raises InputError."""
        async with self._tunnelling:
            if self.tunnel is None:
                await self.close_tunnel()
                self._tunnel = Tunnel(self.local)
                await asyncio.to_thread(self._tunnel.wait_until_open)

    async def close_tunnel(self) -> None:
        tunnel, self._tunnel = self._tunnel, None
        if tunnel is not None:
            await asyncio.to_thread(tunnel.close)
