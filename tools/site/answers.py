"""What the browser would be slow to work out at every start, worked out by Fudaba's own code."""

import json
import sys
from pathlib import Path
from typing import Any

from tools.site.cache import cached
from tools.site.toolchain import run_on_copy
from tools.sources import Files, fingerprint


def answers(sources: Files) -> Any:
    key = [fingerprint(sources), Path(__file__).read_bytes()]
    folder = cached("answers", key, lambda it: run_on_copy("site.answers", sources, it / "answers"))
    return json.loads((folder / "answers").read_bytes())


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
