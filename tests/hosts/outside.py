"""Stand-ins for the home network and for cloudflared, so that tests stay on loopback."""

import os
import sys
from types import SimpleNamespace

from fudaba.hosts.http.network import addresses

HOME_ADDRESS = "127.0.0.2"
TUNNEL = "https://four-plain-test-words.trycloudflare.com"

# Python runs this at start-up, in the server's own process.
_NETWORK = f"""
import os
import {addresses.__name__} as addresses
addresses.home_addresses = lambda: os.environ["HOME_ADDRESSES"].split()
"""

# It connects to nothing, and logs in the real program's form, to standard error. Like that, it
# publishes what a configuration or a variable says in place of --url, and tries QUIC unless told.
_CLOUDFLARED = f"""#!{sys.executable} -I
import os, pathlib, sys, time
def option(name, otherwise):
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv else otherwise
found = [*map(str, pathlib.Path.home().glob("*cloudflare*/config.y*ml")), os.devnull]
published = pathlib.Path(option("--config", found[0])).read_text() or option("--url", "")
published = "Hello World" if os.environ.get("TUNNEL_HELLO_WORLD") else published
pathlib.Path(sys.argv[0]).with_name("started").write_text(repr([os.getpid(), published]))
if os.environ.get("OFFLINE"):
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host')
if os.environ.get("NO_UDP") and option("--protocol", "quic") != "http2":
    sys.exit("ERR Failed to dial a quic connection")
print("2026-01-01T00:00:00Z INF |  {TUNNEL}     |", file=sys.stderr)
print("2026-01-01T00:00:01Z INF Registered tunnel connection connIndex=0", file=sys.stderr)
time.sleep(300)
"""


def stand_in(folder, monkeypatch, *, cloudflared=True):
    """Servers started from now on find only these."""
    folder.mkdir()
    (folder / "sitecustomize.py").write_text(_NETWORK, "utf-8")
    program = folder / "cloudflared"

    def install():
        program.write_text(_CLOUDFLARED, "utf-8")
        program.chmod(0o755)

    if cloudflared:
        install()
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("HOME_ADDRESSES", HOME_ADDRESS)
    return SimpleNamespace(folder=folder, started=folder / "started", install=install)
