import json
import sqlite3
import time

import pytest
from typer.testing import CliRunner

from fudaba.app.tables.registry import IDLE
from fudaba.cli import app
from fudaba.games import find_game
from fudaba.storage.games.transactions import GamesDatabase
from tests.app.site import play, refusal, settled

SHUFFLE = {"do": "shuffle", "player": 0}


def picture(page):
    """All that a page that has just connected is told, but for who else is."""
    return {**page.latest, "players": [it | {"present": None} for it in page["players"]]}


def back_up(*arguments, status=0):
    done = CliRunner().invoke(app, ["backup", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


def test_a_backup_replaces_only_a_backup_and_holds_none(site, tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("backups")
    site.open()
    site.owner("sets.create", game="dk", name="Shoebox")
    (precious := tmp_path / "notes.zip").write_text("mine")
    assert "is not a backup" in back_up(precious, "--data", site.data, status=1)
    assert precious.read_text() == "mine"
    assert "no data folder" in back_up(tmp_path, "--data", tmp_path / "none", status=1)
    assert "Cannot write" in back_up(tmp_path / "none" / "a.zip", "--data", site.data, status=1)
    reports = [back_up(site.data / "a.zip", "--data", site.data, "--json") for _ in range(2)]
    assert json.loads(reports[0])["files"] == json.loads(reports[1])["files"] > 1
    (tmp_path / "games.sqlite").write_text("damaged" * 99)
    assert "is damaged" in back_up(tmp_path, "--data", tmp_path, status=1)
    assert (
        len(list(tmp_path.glob("fudaba-*.damaged.zip"))) == len(list(tmp_path.iterdir())) - 2 == 1
    )


def test_a_full_disk_refuses_clearly_and_leaves_nothing_half_made(site):
    def room(pages):
        """SQLite's own limit on a file's size, with the free pages used up first."""

        def limit(database):
            database.execute(f"PRAGMA max_page_count = {pages}")
            if pages == 1:
                database.execute(
                    "CREATE TEMP TRIGGER more AFTER INSERT ON entries BEGIN"
                    " INSERT INTO card_sets VALUES ('', zeroblob(99999999)); END"
                )
            else:
                database.execute("DROP TRIGGER more")

        site.run(site.ports.storage.write(limit))

    pages, solo = site.friends(), site.sit(site.open(bots=["greedy", "greedy"]))
    mover, before = pages[pages[0]["view"]["to_move"]], picture(site.sit(pages[0].token))
    room(1)
    try:
        assert "nothing has changed: the disk is full" in mover.move()
        assert "the disk is full" in mover.do("concede")
        solo.say("shown", step=0)
        assert "the disk is full" in solo.until("update")["stuck"]["text"]["en"]
        assert picture(site.sit(pages[0].token)) == before
    finally:
        room(1 << 30)
    solo.say("retry")
    while solo["step"] == 0:
        solo.hear()
    play(pages)
    site.forget()
    assert site.sit(mover.token)["step"] == 1


def test_a_table_that_cannot_be_stored_is_not_opened(site, monkeypatch):
    def fail(database):
        raise sqlite3.OperationalError("no room")

    host, total = site.invite(), site.owner("tables.list")["total"]
    with monkeypatch.context() as failing:
        failing.setattr(GamesDatabase, "commit", fail)
        assert refusal(site.open)[0] == 507
        assert refusal(site.claim, host["invite"])[0] == 507
    assert site.owner("tables.list")["total"] == total
    assert site.claim(host["invite"])


@pytest.mark.parametrize(
    "harm",
    [
        """UPDATE entries SET entry = '{"move": "attack 1"}' WHERE table_id = ? AND step = 2""",
        "UPDATE entries SET entry = CAST(x'ff' AS TEXT) WHERE table_id = ?",
        "DELETE FROM entries WHERE table_id = ? AND step = 1",
        "UPDATE deals SET start = '[]' WHERE table_id = ?",
        "DELETE FROM deals WHERE table_id = ?",
        "UPDATE tables SET seating = '{' WHERE id = ?",
        "UPDATE tables SET card_set = 'gone' WHERE id = ?",
        "UPDATE tables SET game = 'chess' WHERE id = ?",
    ],
)
@pytest.mark.slow
def test_a_damaged_game_says_so_and_touches_no_other(site, harm):
    pages, other = site.friends(), site.open()
    play(pages, 3)
    site.sql(harm, site.table(token := pages[0].token).id)
    site.forget()
    told = site.connect(token).hear()
    assert (told["type"], told["replay"]) == ("closed", False)
    assert told["text"]["en"].startswith("This game's record is damaged, so it cannot be opened")
    assert refusal(site.saved, token)[0] == 410
    assert site.sit(other)["step"] == 0
    assert site.listed(token)
    site.owner("tables.delete", token=token)
    assert site.listed(token) is None


def test_a_move_that_trips_the_engine_is_not_stored(site, monkeypatch, caplog):
    def trip(state):
        raise ValueError(f"<card {7 * 11}> is not in list")

    pages, others = site.friends(), site.friends()
    mover, record = pages[pages[0]["view"]["to_move"]], site.table(pages[0].token).record
    with monkeypatch.context() as broken:
        broken.setattr(record, "check", trip)
        assert "nothing has changed" in mover.move()
        play(others)
    assert "ValueError" in caplog.text
    assert "card 77" not in caplog.text
    play(pages)
    assert mover["step"] == 1


def test_after_a_rules_change_a_game_can_be_watched_as_far_as_it_went(site, monkeypatch):
    over, unfinished = site.friends(), site.friends()
    for pages in (over, unfinished):
        for wish in ({"kind": "take-back"}, {"kind": "adjust", "adjustment": SHUFFLE}):
            asker, other = play(pages, 4)
            assert asker.ask(**wish) is None
            other.do("answer", request=asker["request"]["id"], accept=True)
            settled(*pages)
    over[0].do("concede")
    file = json.loads(site.saved(over[1].token))
    tokens = [page.token for page in unfinished] + [unfinished[0]["watch"]]
    logs = [site.sit(token)["view"]["events"] for token in tokens]
    number = site.table(tokens[0]).id
    site.forget()
    monkeypatch.setattr(find_game("dk"), "rules_version", 99)

    assert json.loads(site.saved(over[1].token)) == file
    for token, log in zip(tokens, logs, strict=True):
        told = site.connect(token).hear()
        assert told["replay"]
        assert "another version of the rules" in told["text"]["en"]
        shown = site.holder(token)("replays.part")["stored"]
        assert [it | {"text": ""} for it in shown] == [it | {"text": ""} for it in log]
        # An older Fudaba could still go on with it.
        holder = site.holder(token)
        assert refusal(holder, "tables.download")[0] == 409
        assert refusal(holder, "replays.download")[0] == 400
        assert refusal(holder, "replays.part", viewer="all")[0] == 400
    site.sql("UPDATE entries SET events = '7' WHERE table_id = ?", number)
    assert refusal(site.holder(tokens[0]), "replays.part")[0] == 410


def test_idle_tables_leave_memory_and_share_one_copy_of_the_cards(site):
    busy, idle = site.sit(site.open()), site.open(rules={"open_lists": "true"})
    tables = [site.table(token) for token in (busy.token, idle)]
    site.tables.drop_idle(time.monotonic() + IDLE + 1)
    assert [it.id in site.tables.in_memory for it in tables] == [True, False]
    assert site.table(idle).record.seed == tables[1].record.seed
    assert site.table(site.open()).cards is tables[0].cards
    assert site.sql("SELECT count(*) FROM card_sets WHERE cards = ?", tables[1].cards.stored) == [
        (1,)
    ]
