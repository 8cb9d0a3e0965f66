"""This computer's place on its network, and addresses as people type them."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr

from fudaba.core.text.folding import excerpt, tidy
from fudaba.core.text.problems import bad_input

# RFC 1918, the likeliest for a home first. An address outside them may face the whole internet.
_HOME_RANGES = [ipaddress.ip_network(r) for r in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"virtual|vmware|vpn|^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|wg)", re.I
)
_USUAL_PORTS = {"http": 80, "https": 443}


def home_addresses() -> list[str]:
    """This computer's private IPv4 addresses, with the one that a phone most likely sees first."""
    ranked = [
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, home in enumerate(_HOME_RANGES)
        if isinstance(ip.ip, str) and ipaddress.ip_address(ip.ip) in home
    ]
    return list(dict.fromkeys(address for _, _, address in sorted(ranked)))


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, or TypeError for a name that cannot be encoded."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # Connections inherit this. asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def page_address(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def read_public_url(typed: str) -> str:
    """As a browser would spell it, with a closing slash. Raises InputError."""
    text = tidy(typed)
    try:
        parts = urlsplit(text)
        host = (parts.hostname or "").encode("idna").decode()
        plain = re.fullmatch(r"[\w.:-]+", host) and not re.search(r"[\s@?#]", text)
        if parts.scheme in _USUAL_PORTS and plain:
            port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
            name = f"[{host}]" if ":" in host else host
            return f"{parts.scheme}://{name}{port}{parts.path.rstrip('/')}/"
    except ValueError:
        pass
    raise bad_input(
        "--public-url needs the whole address of the page, such as https://cards.example.org/, "
        "with no ?, # or @. “{typed}” is not one",
        typed=excerpt(typed),
    )
