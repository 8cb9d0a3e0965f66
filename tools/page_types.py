"""Writes web/src/messages.ts, the page's types, from the application's own."""

import importlib
import json
import subprocess
from typing import Any, is_typeddict

import msgspec

from fudaba.app.application import FEATURES
from fudaba.app.methods import methods_of
from fudaba.app.tables.playing.from_page import FromPage
from fudaba.app.tables.playing.to_page import ToPage
from fudaba.games import game_names
from fudaba.hosts.http.network.methods import Hosting
from tools.sources import ROOT


class TableMessages(msgspec.Struct):
    from_page: FromPage
    to_page: ToPage


def _games_own() -> list[Any]:
    """The shapes of each game's board and faces, which travel inside other messages."""
    paths = [f"fudaba.games.{name}.presentation.messages" for name in game_names()]
    modules = map(importlib.import_module, paths)
    return [it for module in modules for it in vars(module).values() if is_typeddict(it)]


def schema() -> Any:
    calls: list[Any] = []
    for name, method in methods_of(FEATURES | {"hosting": Hosting}).items():
        parts = [("request", method.request), ("answer", method.answer)]
        calls.append(
            (name, msgspec.defstruct(method.request.__name__.replace("Request", "Call"), parts))
        )
    names = {f"method{place}": name for place, (name, _) in enumerate(calls)}
    fields = [(field, call) for field, (_, call) in zip(names, calls, strict=True)]
    methods = msgspec.defstruct("Methods", fields, rename=names)
    _, types = msgspec.json.schema_components(
        [methods, TableMessages, *_games_own()],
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
