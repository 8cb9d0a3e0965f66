"""Runs a program until standard input closes, as it does however the parent ends.

Without it, a tunnel would outlive a killed server and stay open with nobody knowing.
"""

import os
import signal
import subprocess
import sys
import threading


def _end_with_parent(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    program.kill()


if __name__ == "__main__":
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: child.kill())
    threading.Thread(target=_end_with_parent, args=[child], daemon=True).start()
    sys.exit(child.wait())
