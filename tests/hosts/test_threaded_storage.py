import asyncio
import contextlib
import sqlite3
import threading

import pytest

import fudaba
from fudaba.hosts.http.threaded_storage import ThreadedStorage
from fudaba.storage.games import database
from fudaba.storage.games.database import NAME, AlreadyRunning, announce
from tests.app.site import PATIENCE


def add(key, cards=""):
    return lambda it: it.execute("INSERT INTO card_sets VALUES (?, ?)", (key, cards))


def keys(connection):
    return [key for (key,) in connection.execute("SELECT id FROM card_sets ORDER BY id")]


def filled(data):
    with contextlib.closing(ThreadedStorage(data)) as store:
        asyncio.run(store.write(*(add(f"{n:03}", "x" * 500) for n in range(200))))
    return data / NAME


def run_sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_what_queues_up_is_one_commit_and_a_fault_spoils_only_its_own_write(tmp_path):
    store, commits = ThreadedStorage(tmp_path), []
    commit, begun, go_on = store._database().commit, threading.Event(), threading.Event()
    store._database().commit = lambda: commits.append(commit())

    async def behind_a_slow_one(*writes):
        begun.clear(), go_on.clear(), commits.clear()
        slow = asyncio.create_task(store.write(lambda _: (begun.set(), go_on.wait(PATIENCE))))
        await asyncio.to_thread(begun.wait, PATIENCE)
        queued = asyncio.gather(*(store.write(*it) for it in writes), return_exceptions=True)
        before = await store.read(keys)  # reading waits for no writer
        go_on.set()
        await slow
        return before, [fault is None for fault in await queued], await store.read(keys)

    with contextlib.closing(store):
        assert asyncio.run(behind_a_slow_one([add("a")], [add("b")]))[::2] == ([], ["a", "b"])
        assert len(commits) == 2
        done = asyncio.run(behind_a_slow_one([add("c")], [add("d"), add("a")], [add("e")]))
        assert done[1:] == ([True, False, True], ["a", "b", "c", "e"])


def test_commits_wait_for_the_disk(tmp_path):
    with contextlib.closing(database.open_database(tmp_path)) as connection:
        for name, value in {"journal_mode": "wal", "synchronous": 2, "fullfsync": 1}.items():
            assert connection.execute(f"PRAGMA {name}").fetchone() == (value,)


def test_a_first_start_that_stops_half_way_is_not_damage(tmp_path, monkeypatch):
    def stop(descriptor):
        assert not (tmp_path / NAME).exists()  # as a kill would leave it
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(database, "sync", stop)
        with pytest.raises(KeyboardInterrupt):
            ThreadedStorage(tmp_path)
    ThreadedStorage(tmp_path).close()


def overwrite(path, place, content):
    with path.open("r+b") as file:
        file.seek(place)
        file.write(content)


def orphan_the_log(path):
    path.write_bytes(b"")
    path.with_name(f"{NAME}-wal").write_bytes(b"moves")


def newer_and_killed(path):
    """The newer version is only in the log."""
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
        files = {it: it.read_bytes() for it in (path, path.with_name(f"{NAME}-wal"))}
    for file, content in files.items():
        file.write_bytes(content)


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda it: run_sql(it, "PRAGMA user_version = 99"), "newer Fudaba"),
        (newer_and_killed, "newer Fudaba"),
        (lambda it: it.write_bytes("ただの文章".encode() * 99), "damaged"),
        (lambda it: it.write_bytes(it.read_bytes()[:50_000]), "damaged"),
        (lambda it: overwrite(it, 4096 * 20, b"\xff" * 4096), "damaged"),
        (lambda it: overwrite(it, 3000, b"\xff" * 500), "damaged"),
        (lambda it: run_sql(it, "DROP TABLE entries"), "damaged"),
        (lambda it: (it.unlink(), run_sql(it, "CREATE TABLE recipes (name)")), "damaged"),
        (orphan_the_log, "damaged"),
        (lambda it: it.write_bytes(b""), "damaged"),
        (lambda it: it.write_bytes(b"S"), "damaged"),
        (lambda it: it.write_bytes(it.read_bytes()[:-512]), "damaged"),
    ],
    ids=[
        "newer",
        "newer-log",
        "text",
        "cut",
        "page",
        "schema",
        "table",
        "foreign",
        "orphan",
        "empty",
        "byte",
        "end",
    ],
)
def test_a_newer_or_damaged_database_is_explained_and_left_alone(tmp_path, harm, words):
    def contents():  # the -shm file is only an index of the log
        return {it.name: it.read_bytes() for it in tmp_path.iterdir() if "-shm" not in it.name}

    harm(filled(tmp_path))
    before = contents()
    for _ in range(2):  # the first must let go of the folder
        with pytest.raises(fudaba.InputError, match=words):
            ThreadedStorage(tmp_path)
    assert contents() == before


def test_a_migration_runs_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    filled(tmp_path)
    first, more = database.MIGRATIONS, "INSERT INTO card_sets VALUES ('new', '');"
    monkeypatch.setattr(database, "MIGRATIONS", [*first, f"{more} NONSENSE;"])
    with pytest.raises(fudaba.InputError):
        ThreadedStorage(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", [*first, more])
    for _ in range(2):
        with contextlib.closing(ThreadedStorage(tmp_path)) as store:
            assert asyncio.run(store.read(keys))[-2:] == ["199", "new"]


def test_a_second_server_is_told_where_the_first_is(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT", 0)
    with contextlib.closing(ThreadedStorage(tmp_path)):
        announce(tmp_path, "http://127.0.0.1:8620/")
        with pytest.raises(AlreadyRunning, match=r"already running .* at http://127.0.0.1:8620/"):
            ThreadedStorage(tmp_path)
    ThreadedStorage(tmp_path).close()


def test_a_folder_that_cannot_be_used(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(fudaba.InputError, match="Choose another folder with --data"):
        ThreadedStorage(tmp_path / "file")
