"""A real server in its own process, on loopback."""

import contextlib
import os
import re
import subprocess
import sys
from dataclasses import dataclass

from tools.sources import ROOT


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    token: str

    @property
    def owner_address(self):
        return f"{self.address}#owner={self.token}"

    @property
    def owner_headers(self):
        return {"Authorization": f"Bearer {self.token}"}


@contextlib.contextmanager
def running_server(data, *flags, program=("fudaba",)):
    command = [sys.executable, "-m", *program, "serve", "--no-browser", "--data", str(data)]
    with subprocess.Popen(
        [*command, *(flags or ["--port", "0"])],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | {"FUDABA_LANG": "en", "PYTHONUTF8": "1"},
    ) as process:
        try:
            greeting = process.stdout.readline()
            yield Server(process, *re.search(r"(http://\S+/)#owner=(\w+)", greeting).groups())
        finally:
            process.terminate()
