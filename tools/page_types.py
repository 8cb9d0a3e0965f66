"""Writes web/src/messages.ts, the page's types, from the application's own."""

import json
import subprocess
from typing import Any

import msgspec

from fudaba.app.application import FEATURES
from fudaba.app.messages import File
from fudaba.app.methods import methods_of
from fudaba.core.text.messages import Translated
from tools.sources import ROOT

# Messages that no method carries.
OTHERS: list[Any] = [Translated, File]


def schema() -> Any:
    calls: list[Any] = []
    for name, method in methods_of(FEATURES).items():
        parts = [("request", method.request), ("answer", method.answer)]
        calls.append(
            (name, msgspec.defstruct(method.request.__name__.replace("Request", "Call"), parts))
        )
    names = {f"method{place}": name for place, (name, _) in enumerate(calls)}
    fields = [(field, call) for field, (_, call) in zip(names, calls, strict=True)]
    methods = msgspec.defstruct("Methods", fields, rename=names)
    _, types = msgspec.json.schema_components(
        [methods, *OTHERS],
        schema_hook=lambda _: {"tsType": "unknown"},
        ref_template="#/definitions/{name}",
    )
    return _older_draft({"title": "Messages", "type": "object", "definitions": types})


def _older_draft(part: Any) -> Any:
    """The generator knows tuples only as JSON Schema's draft 7 writes them."""
    if isinstance(part, list):
        return [*map(_older_draft, part)]
    if not isinstance(part, dict):
        return part
    draft = {key: _older_draft(value) for key, value in part.items()}
    if "prefixItems" in draft:
        draft["items"] = draft.pop("prefixItems")
    return draft


def main() -> None:
    command = ["npx", "json2ts", "--no-additionalProperties", "--unreachableDefinitions"]
    command += ["--maxItems=-1", "--output", "src/messages.ts"]
    subprocess.run(command, input=json.dumps(schema()).encode(), cwd=ROOT / "web", check=True)


if __name__ == "__main__":
    main()
