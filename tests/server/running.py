"""A real server in its own process, on loopback."""

import contextlib
import os
import re
import subprocess
import sys
from dataclasses import dataclass


@dataclass
class Server:
    process: subprocess.Popen
    address: str


@contextlib.contextmanager
def running_server(data, *flags):
    command = [sys.executable, "-m", "fudaba", "serve", "--no-browser", "--data", str(data)]
    with subprocess.Popen(
        [*command, *(flags or ["--port", "0"])],
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"FUDABA_LANG": "en", "PYTHONUTF8": "1"},
    ) as process:
        try:
            greeting = process.stdout.readline()
            yield Server(process, re.search(r"http://\S+/", greeting)[0])
        finally:
            process.terminate()
