"""A backup may be damaged, or made by anyone."""

import contextlib
import io
import json
import sqlite3
import zipfile

import pytest

from fudaba.formats import archives
from fudaba.storage import lab_jobs
from fudaba.storage.backups import reading
from tests.app.backups.devices import FIRST_RELEASE, SHADOWS, SHOEBOX, unzipped, zipped
from tests.app.lab.test_jobs import waiting_job
from tests.app.site import refusal

pytestmark = pytest.mark.slow

FILES = unzipped(FIRST_RELEASE)
SET = f"sets/musha/{SHOEBOX}.json"
PHOTO = next(name for name in FILES if name.endswith(".jpg"))
UNFINISHED = "(SELECT table_id FROM entries GROUP BY 1 HAVING count(*) = 17)"


@pytest.fixture
def empty(device):
    return device("empty")


def with_sql(script):
    content = bytearray(FILES["games.sqlite"])
    content[18:20] = b"\1\1"
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(content)
        database.executescript(script)
        return zipped(FILES | {"games.sqlite": database.serialize()})


def problems(device):
    return [it["en"] for it in device.preview["problems"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not one of Fudaba's files"),
        (FIRST_RELEASE[:-40], "cut short"),
        (zipped({"notes.txt": "mine"}), "not a backup"),
        (with_sql("PRAGMA user_version = 99"), "newer Fudaba"),
        (zipped(FILES | {SET: json.dumps({"format_version": 99})}), "newer Fudaba"),
        (zipped({"a/games.sqlite": "", "b/games.sqlite": ""}), "several folders"),
        (zipped({SET: json.dumps({"name": "A", "cards": [{}] * 10**6})}), "1,000,000 cards"),
    ],
    ids=["empty", "cut", "another zip", "newer games", "newer set", "two backups", "cards"],
)
def test_it_is_refused_with_its_cause(empty, content, cause):
    assert cause in refusal(empty.restore, content)[1]
    assert not (empty.data / "sets").exists()


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (archives, "MOST_MEGABYTES", "limit of 1 MB"),
        (archives, "MOST_FILES", "more than 1 files"),
        (reading, "MOST_TEXTS", "at most 1 sets and lists"),
        (reading, "MOST_TEXT_MEGABYTES", "1 MB of text"),
        (reading, "MOST_GAMES_MEGABYTES", "1 MB of games"),
    ],
)
def test_each_limit_counts_what_it_would_unpack_to(empty, monkeypatch, module, limit, cause):
    large = zipped(FILES | {"games.sqlite": bytes(2 << 20), SET: bytes(2 << 20)})
    monkeypatch.setattr(module, limit, 1)
    assert cause in refusal(empty.restore, large)[1]


def test_an_upload_past_the_limit_is_refused_before_it_starts(empty):
    assert "limit of 2000 MB" in refusal(empty.owner, "transfers.begin", size=1 << 31)[1]


def test_only_known_files_are_taken_and_never_the_owners_code(empty, tmp_path):
    odd = ["owner-token", "../out.txt", "/out.txt", "decks/dk/../../../out.txt", "server.address"]
    decks = ["decks/dk/..\\..\\..\\out.txt", "decks/dk/con.txt", "decks/dk/starter-1.txt"]
    backup = zipped({name: f"# {name}\n" for name in odd + decks})
    empty.restore(backup)
    written = {it.name for it in tmp_path.rglob("*") if it.is_file() and it.suffix == ".txt"}
    assert written == {"．.＼..＼..＼out.txt", "_con.txt", "_starter-1.txt"}
    assert not (empty.data / "owner-token").exists()
    assert empty.restore(backup) == []


def test_a_backup_that_was_unzipped_and_zipped_again_is_read(empty):
    empty.restore(zipped({f"fudaba-2026/{name}": it for name, it in FILES.items()}))
    assert (empty.steps(), list(empty.decks())) == ([17, 23, 56, 57], [SHADOWS])


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_a_deck_keeps_its_name_when_another_program_zipped_it(empty, encoding):
    name = "表のソウル".encode(encoding)  # in cp932, it has the byte of a backslash
    blank = "#" * len(name)
    empty.restore(zipped({f"decks/dk/{blank}.txt": "\n"}).replace(blank.encode(), name))
    assert [it.stem for it in empty.data.glob("decks/dk/*")] == ["表のソウル"]


def test_a_damaged_lab_report_is_mended_and_never_taken_in(empty, device):
    path = waiting_job(empty.data)
    sound, backup = path.read_bytes(), empty.backup()
    path.write_bytes(b"damaged")
    (other := device("other")).restore(empty.backup())
    assert (len(problems(other)), lab_jobs.job_paths(other.data)) == (1, [])
    assert empty.restore(backup) == ["Lab reports that are added: 1"]
    assert (path.read_bytes(), empty.restore(backup)) == (sound, [])


def test_a_lab_report_that_would_unpack_without_a_bound_is_left_out(empty, tmp_path):
    path = waiting_job(tmp_path / "maker")
    with zipfile.ZipFile(report := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        for name, content in unzipped(path.read_bytes()).items():
            archive.writestr(name, content)
    assert empty.restore(zipped({f"lab/reports/{path.name}": report.getvalue()})) == []
    assert len(problems(empty)) == 1


@pytest.mark.parametrize("name", [SET, PHOTO, f"decks/musha/{SHADOWS}.txt"])
def test_a_damaged_file_is_named_and_the_rest_is_restored(empty, name):
    empty.restore(zipped(FILES | {name: bytes(99)}))
    assert problems(empty) == [f"{name} is damaged in the backup, and is left out"]
    assert (len(empty.steps()), (empty.data / name).exists()) == (4, False)


@pytest.mark.parametrize(
    "backup",
    [
        zipped(FILES | {"games.sqlite": FILES["games.sqlite"][:9000]}),
        zipped(FILES | {"games.sqlite": b""}),
        with_sql("ALTER TABLE links RENAME TO old; CREATE VIEW links AS SELECT * FROM old"),
    ],
    ids=["cut", "empty", "another schema"],
)
def test_games_that_cannot_be_read_do_not_stop_the_cards(empty, backup):
    empty.restore(backup)
    assert problems(empty) == ["The backup's games and progress cannot be read, and are left out"]
    assert (empty.steps(), list(empty.sets())) == ([], ["靴箱"])


@pytest.mark.parametrize(
    "harm",
    [
        f"UPDATE entries SET entry = x'7bff' WHERE table_id = {UNFINISHED}",
        f"UPDATE entries SET made = 'noon' WHERE table_id = {UNFINISHED}",
        f"DELETE FROM entries WHERE step = 3 AND table_id = {UNFINISHED}",
        f"UPDATE tables SET game = 'chess' WHERE id = {UNFINISHED}",
        f"UPDATE tables SET card_set = 'other' WHERE id = {UNFINISHED}",
        f"UPDATE links SET token = '' WHERE role = 'host' AND table_id = {UNFINISHED}",
    ],
)
def test_a_damaged_game_is_left_out_alone(empty, harm):
    empty.restore(with_sql(harm))
    assert problems(empty) == ["Games that are damaged in the backup, and are left out: 1"]
    assert empty.steps() == [23, 56, 57]


def test_an_illegal_move_does_not_make_a_game_further_on(desktop):
    entry = json.dumps({"move": "attack 999"})
    desktop.restore(
        with_sql(f"INSERT INTO entries VALUES ({UNFINISHED}, 18, '{entry}', 0, 1, 0, '[]')")
    )
    assert (len(problems(desktop)), desktop.steps()) == (1, [17, 23, 56, 57])


def test_a_folder_that_was_zipped_while_in_use_says_what_it_may_lack(empty):
    empty.restore(zipped(FILES | {"games.sqlite-wal": bytes(99)}))
    assert ["latest moves" in it for it in problems(empty)] == [True]


def test_the_cards_can_be_backed_up_even_when_the_games_cannot_be_read(device, tmp_path):
    for name, content in (FILES | {"games.sqlite": b"damaged" * 99}).items():
        (path := tmp_path / "harmed" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    made = (harmed := device("harmed")).owner("backups.make")
    assert (made["name"].endswith(".damaged.zip"), len(made["problems"])) == (True, 1)
    assert unzipped(harmed.download(made))[SET] == FILES[SET]
