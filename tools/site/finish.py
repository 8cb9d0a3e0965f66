"""The last step: a service worker that lists every other file, to keep them for use offline."""

import base64
import hashlib
import json
import tempfile
from pathlib import Path

from tools.sources import ROOT, Files, read_tree
from tools.steps import run_quietly

_EDITED_BY_PUBLISHERS = "relays.json"


def finish(files: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        vite = ["npm", "run", "--prefix", str(ROOT / "web"), "build", "--", "--outDir", folder]
        run_quietly(*vite, "--config", "src/site/offline/vite.config.ts")
        built = read_tree(Path(folder))
    files = files | {"licences.md": files["licences.md"] + b"\n" + built["licences.md"]}
    return files | {"sw.js": listing(files) + built["sw.js"]}


def listing(files: Files) -> bytes:
    """The script's first line. Its hashes refuse a file of another build, or a sign-in page."""
    entries = []
    for name in sorted(files.keys() - {_EDITED_BY_PUBLISHERS}):
        digest = base64.b64encode(hashlib.sha256(files[name]).digest()).decode()
        # Workbox takes a file from the browser's own cache only if it has no revision.
        revision = None if name.startswith("assets/") else digest
        entries.append({"url": name, "revision": revision, "integrity": f"sha256-{digest}"})
    return f"self.FILES = {json.dumps(entries)};\n".encode()
