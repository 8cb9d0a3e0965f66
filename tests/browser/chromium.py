"""How the tests start Chromium."""

import os

ARGUMENTS = [
    *["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    # Optimising Python's WebAssembly takes longer, at every visit, than a test wins back.
    "--js-flags=--liftoff-only",
    # With no memory for tiles, a page is laid out and takes input, but no pixel is drawn.
    *([] if "FUDABA_SCREENSHOTS" in os.environ else ["--force-gpu-mem-available-mb=0"]),
]
