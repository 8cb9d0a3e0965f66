"""What the browser would be slow to work out at every start, worked out by Fudaba's own code."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from tools.site.cache import cached
from tools.sources import ROOT, Files, fingerprint, write_tree
from tools.steps import run_quietly


def answers(sources: Files) -> Any:
    def ask(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as copy:
            write_tree(Path(copy), sources)
            launch = ROOT / "tools" / "launch.py"
            run_quietly(sys.executable, "-I", launch, "site.answers", copy, folder / "answers")

    key = [fingerprint(sources), Path(__file__).read_bytes()]
    return json.loads((cached("answers", key, ask) / "answers").read_bytes())


def main(arguments: list[str]) -> int:
    copy, answer = map(Path, arguments)
    sys.path.insert(0, str(copy / "src"))
    import msgspec  # noqa: PLC0415

    from fudaba.app.games.offers import Games  # noqa: PLC0415 - from the copy
    from fudaba.lab.execution.batches import code_digest  # noqa: PLC0415
    from fudaba.locales import JAPANESE  # noqa: PLC0415

    found = {
        "titles": Games(copy / "no data").titles(),
        "japanese": repr(JAPANESE),
        "digest": code_digest(),
    }
    answer.write_bytes(msgspec.json.encode(found))
    return 0
