"""A quick tunnel, through Cloudflare's `cloudflared` program."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from fudaba.core.text.messages import tr
from fudaba.core.text.problems import InputError, Problem

LONGEST_START = 45.0  # seconds

# cloudflared logs its address alone in a box, and only later that the tunnel carries traffic.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = "Registered tunnel connection"
_LONGEST_QUOTE = 300

# With no --config, it finds one in several folders, whose `ingress` would win over --url.
# A quick tunnel is slow to give up on QUIC, or never does, where UDP is blocked. HTTP/2 is on TCP.
_OPTIONS = ["--config", os.devnull, "--protocol", "http2", "--no-autoupdate"]
# It reads its options from these variables too, such as TUNNEL_NAME and TUNNEL_HELLO_WORLD.
_ITS_VARIABLES = ("TUNNEL_", "NO_TLS_VERIFY", "NO_AUTOUPDATE", "DIAL_EDGE_TIMEOUT")

_MISSING = tr("cloudflared is not installed")
_FAILED = tr("The tunnel did not open. Check the internet connection. cloudflared said: {line}")


def find_cloudflared() -> str | None:
    return shutil.which("cloudflared")


class Tunnel:
    """Starts at once. Raises InputError if it cannot."""

    def __init__(self, local: str) -> None:
        program = find_cloudflared()
        if program is None:
            raise InputError([Problem(_MISSING)])
        watcher = [sys.executable, "-I", str(Path(__file__).with_name("run_until_closed.py"))]
        self._process = subprocess.Popen(
            [*watcher, program, "tunnel", *_OPTIONS, "--url", local.rstrip("/")],
            env={
                name: it for name, it in os.environ.items() if not name.startswith(_ITS_VARIABLES)
            },
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.address: str | None = None  # while it is open
        self._last_line = "-"
        self._settled = threading.Event()
        threading.Thread(target=self._read_log, daemon=True).start()

    def wait_until_open(self) -> None:
        """Raises InputError, and then leaves no process."""
        self._settled.wait(LONGEST_START)
        if self.address is None:
            self.close()
            raise InputError([Problem(_FAILED.fill(line=self._last_line[-_LONGEST_QUOTE:]))])

    def close(self) -> None:
        self.address = None
        if self._process.stdin:
            self._process.stdin.close()
        self._process.wait()

    def _read_log(self) -> None:
        announced = None
        assert self._process.stdout is not None
        with self._process.stdout as log:
            for line in log:  # to the end, or a full pipe would stall the tunnel
                self._last_line = line.strip() or self._last_line
                if found := _ADDRESS.search(line):
                    announced = f"{found[1]}/"
                elif _CONNECTED in line and announced and not self._settled.is_set():
                    self.address = announced
                    self._settled.set()
        self.address = None
        self._settled.set()
