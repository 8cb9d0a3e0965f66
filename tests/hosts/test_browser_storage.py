"""The browser's storage port, over a real folder that stands in for memory and IndexedDB."""

import asyncio
import base64
import contextlib
import importlib
import json
import shutil
import sqlite3
import sys

import pytest

from fudaba.app.errors import Refused
from fudaba.hosts.browser.host import Host
from fudaba.hosts.browser.parts import PartFinder
from fudaba.hosts.browser.storage import BrowserStorage
from fudaba.storage.games import queries
from tests.app.backups.devices import FIRST_RELEASE, Device, unzipped
from tests.app.progress.games import GAME, record_of, result, store


class Folder:
    def __init__(self, root):
        self.root, self.path, self.stored = root, str(root), {}
        self.outcome, self.commits = "stored", 0
        self.disk_is_ready = asyncio.Event()
        self.disk_is_ready.set()
        root.mkdir()

    def files(self):
        files = [it for it in self.root.rglob("*") if it.is_file()]
        kept = [it for it in files if not it.name.endswith(("-shm", ".lock"))]
        return {it.relative_to(self.root).as_posix(): it.read_bytes() for it in kept}

    def changed(self):
        return self.files() != self.stored

    async def commit(self):
        await self.disk_is_ready.wait()
        if self.outcome == "stored":
            self.stored, self.commits = self.files(), self.commits + 1
        return self.outcome

    async def revert(self):
        shutil.rmtree(self.root)
        self.root.mkdir()
        for name, content in self.stored.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)
        return self.outcome != "elsewhere"


class Parts:
    def __init__(self, folder):
        self.folder, self.online = folder, True

    def lacks(self, module):
        return module == "late_library"

    async def load(self, module):
        if self.online:
            (self.folder / f"{module}.py").write_text("WORD = 'here'")
            importlib.invalidate_caches()
        return self.online


@pytest.fixture
def parts(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    yield Parts(tmp_path)
    sys.modules.pop("late_library", None)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "data")


@pytest.fixture
def storage(folder, parts):
    finder = PartFinder(parts)
    with finder:
        yield (storage := BrowserStorage(folder, finder))
    asyncio.run(storage.close())


def card_sets(database):
    return [name for (name,) in database.execute("SELECT id FROM card_sets ORDER BY id")]


def test_a_full_quota_undoes_a_change_in_memory_too(folder, storage):
    async def use():
        await storage.write(queries.add_card_set("a", "[]"))
        await storage.step((folder.root / "deck").write_text, "old")
        folder.outcome = "full"
        with pytest.raises(Refused, match="no more room"):
            await storage.write(queries.add_card_set("b", "[]"))
        with pytest.raises(Refused, match="no more room"):
            await storage.step((folder.root / "deck").write_text, "new")
        assert await storage.read(card_sets) == ["a"]
        assert await storage.step((folder.root / "deck").read_text) == "old"
        folder.outcome = "stored"
        await storage.write(queries.add_card_set("c", "[]"))
        assert await storage.read(card_sets) == ["a", "c"]

    asyncio.run(use())


@pytest.mark.parametrize(("outcome", "seen"), [("stored", True), ("full", False)])
def test_nothing_is_read_before_it_is_stored_even_if_its_writer_left(
    folder, storage, outcome, seen
):
    async def use():
        folder.outcome, deck = outcome, folder.root / "deck"
        folder.disk_is_ready.clear()
        writer = asyncio.create_task(storage.step(deck.touch))
        reader = asyncio.create_task(storage.step(deck.exists))
        while not deck.exists():
            await asyncio.sleep(0)
        writer.cancel()
        for _ in range(20):
            await asyncio.sleep(0)
        assert not reader.done()
        folder.disk_is_ready.set()
        assert await reader is seen

    asyncio.run(use())


def test_after_another_tab_has_written_nothing_more_is_read_or_stored(folder, storage):
    async def use():
        folder.outcome = "elsewhere"
        with pytest.raises(Refused, match="another tab"):
            await storage.step((folder.root / "deck").touch)
        folder.outcome = "stored"
        with pytest.raises(Refused, match="another tab"):
            await storage.read(card_sets)

    asyncio.run(use())
    assert folder.stored == {}


@contextlib.asynccontextmanager
async def page_of(folder, parts):
    """Gives what calls the application as the page does."""

    async def call(name, **request):
        return json.loads(await host.call(name, json.dumps(request), ""))

    await (host := Host(folder, parts, None, None)).open()
    try:
        yield call
    finally:
        await host.close()


async def sent(call, content):
    transfer = (await call("transfers.begin", size=len(content)))["answer"]
    await call(
        "transfers.send", transfer=transfer, at=0, content=base64.b64encode(content).decode()
    )
    return transfer


@pytest.mark.slow
@pytest.mark.parametrize("has_backup", [True, False])
def test_damaged_games_give_way_to_a_backups_and_are_kept_aside(folder, parts, has_backup):
    damaged = {"games.sqlite": b"damaged" * 99, "games.sqlite-wal": b"log"}
    for name, content in damaged.items():
        (folder.root / name).write_bytes(content)

    async def use():
        async with page_of(folder, parts) as call:
            assert "press “Backup”" in (await call("tables.list"))["problems"][0]["en"]
            if has_backup:
                transfer = await sent(call, FIRST_RELEASE)
            else:
                transfer = (await call("backups.make"))["answer"]["transfer"]
            preview = (await call("backups.preview", transfer=transfer))["answer"]
            assert any("set aside" in it["en"] for it in preview["changes"])
            assert folder.stored.items() >= damaged.items()
            done = await call("backups.restore", transfer=transfer, rests_on=preview["rests_on"])
            assert done == {"answer": None}
            assert len((await call("tables.list"))["answer"]["games"]) == 4 * has_backup
            assert (await call("backups.preview", transfer=transfer))["answer"]["changes"] == []

    asyncio.run(use())
    assert {name: folder.stored[f"{name}.damaged"] for name in damaged} == damaged


@pytest.mark.slow
def test_a_newer_fudabas_games_are_never_set_aside(folder, parts):
    (path := folder.root / "games.sqlite").write_bytes(unzipped(FIRST_RELEASE)["games.sqlite"])
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")

    async def use():
        async with page_of(folder, parts) as call:
            return await call("backups.preview", transfer=await sent(call, FIRST_RELEASE))

    assert "newer Fudaba" in asyncio.run(use())["problems"][0]["en"]


def test_work_that_needs_a_late_part_is_done_once_and_whole(folder, parts, storage):
    def read_sheet():
        with (folder.root / "log").open("a") as log:
            log.write("read ")
        try:
            return importlib.import_module("late_library").WORD
        except Exception:  # noqa: BLE001 - as the readers of files do
            return "damaged"

    async def use():
        parts.online = False
        with pytest.raises(Refused, match="could not be downloaded"):
            await storage.step(read_sheet)
        parts.online = True
        assert await storage.step(read_sheet) == "here"

    asyncio.run(use())
    assert (folder.stored, folder.commits) == ({"log": b"read "}, 1)


@pytest.mark.slow
def test_progress_goes_from_a_desktop_to_the_site_and_back(folder, parts, tmp_path):
    with Device(tmp_path / "desktop") as desktop:
        store(desktop, result("a"), result("b", "loss"))
        record, backup = record_of(desktop), desktop.backup()

    async def use():
        async with page_of(folder, parts) as call:
            transfer = await sent(call, backup)
            preview = (await call("backups.preview", transfer=transfer))["answer"]
            await call("backups.restore", transfer=transfer, rests_on=preview["rests_on"])
        await folder.revert()  # to what is stored, as after a restart
        async with page_of(folder, parts) as call:
            assert await call("progress.record", game=GAME) == {"answer": record}
            transfer = (await call("backups.make"))["answer"]["transfer"]
            return (await call("transfers.piece", transfer=transfer, at=0))["answer"]

    returned = base64.b64decode(asyncio.run(use()))
    with Device(tmp_path / "another") as another:
        another.restore(returned)
        assert (record_of(another), record["rating"]["games"]) == (record, 2)
