"""Databases as each release wrote them, which every later one must open. Never remake one."""

import asyncio
import contextlib
import json
import shutil
from pathlib import Path

import pytest

from fudaba.files.saved import load_game
from fudaba.games import find_game
from fudaba.server.storage.database import MIGRATIONS, NAME
from fudaba.server.storage.store import Store
from fudaba.server.tables.access import Access
from fudaba.server.tables.computer import Computers
from fudaba.server.tables.room import Tables, Unplayable
from fudaba.server.tables.seating import Seating
from fudaba.server.tables.updates import Updates

SAMPLES = Path(__file__).parent / "samples"


async def check(tables, expected):
    try:
        table, role = await tables.find(expected["token"])
    except Unplayable as error:
        stored = error.stored
    else:
        told = Updates(table, role).next()
        assert told["type"] == expected["type"]
        if told["type"] == "lobby":
            players = [(it["name"], it["has_deck"], it["ready"]) for it in told["players"]]
            assert players == [("ホスト", True, False), ("Friend", True, True)]
            return
        view = told["view"]
        assert expected == expected | {
            "step": told["step"],
            "to_move": view["to_move"],
            "winner": view["result"] and view["result"]["winner"],
            "request": told["request"] and told["request"]["kind"],
            "rematch": told["rematch"],
            "cards": " ".join(card for event in view["events"] for card in event["cards"]),
        }
        return
    assert find_game(expected["game"]).rules_version != expected["rules_version"]
    if expected["to_move"] is None:
        access = Access("host", Seating.model_validate_json(stored.seating), stored, tables)
        assert load_game(await access.file()).result.winner == expected["winner"]


@pytest.mark.parametrize("rules_changed", [False, True])
@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_each_format_version_has_a_sample_that_opens(tmp_path, monkeypatch, version, rules_changed):
    shutil.copyfile(SAMPLES / f"games-version-{version}.sqlite", tmp_path / NAME)
    samples = json.loads((SAMPLES / f"games-version-{version}.json").read_text("utf-8"))
    for expected in samples.values():
        if rules_changed and "game" in expected:
            monkeypatch.setattr(find_game(expected["game"]), "rules_version", 999)

    async def check_all(store):
        tables = Tables(store, Computers(None, []))
        for expected in samples.values():
            await check(tables, expected)

    with contextlib.closing(Store(tmp_path)) as store:
        asyncio.run(check_all(store))
