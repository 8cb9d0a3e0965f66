import json
import sqlite3
import threading
import time
import zipfile

import pytest
from typer.testing import CliRunner

from fudaba.app.tables.registry import IDLE
from fudaba.cli import app
from fudaba.games import find_game
from tests.server.running import running_server
from tests.server.seated import PATIENCE, Site, confirm, order, play, problem_in, settled, token_in

SHUFFLE = {"do": "shuffle", "player": 0}


def picture(page):
    """All that a page that has just connected is told, but for who else is."""
    return {**page.latest, "players": [it | {"present": None} for it in page["players"]]}


def back_up(*arguments, status=0):
    done = CliRunner().invoke(app, ["backup", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


@pytest.mark.slow
def test_a_kill_or_a_backup_brings_back_every_table_as_it_was(tmp_path):
    data, restored = tmp_path / "data", tmp_path / "restored"
    with running_server(data) as server, Site(server.address, server.token) as site:
        site.owner.post("decks/dk/save", json={"name": "型", "sections": {}})
        lobby, friends = site.invite("musha"), site.friends()
        guest = site.sit(token_in(site.claim(lobby["invite"], "c" * 16)))
        site.choose(guest, deck="starter-3")
        confirm(guest)
        play(friends, 5)[0].ask("take-back")
        solo = site.sit(site.open()).until_asked()
        while solo["view"]["options"]:  # until it is the computer's turn
            solo.move()
        tokens = [it.token for it in (lobby, guest, *friends, solo)] + [site.invite().token]
        before = [picture(site.sit(token)) for token in tokens]
        back_up(tmp_path / "copy.zip", "--data", data)
        server.process.kill()
    with zipfile.ZipFile(tmp_path / "copy.zip") as copy:
        copy.extractall(restored)

    for folder in (data, restored):
        with running_server(folder) as again, Site(again.address, server.token) as site:
            pages = [site.sit(token) for token in tokens]
            assert [picture(page) for page in pages] == before
            pages[4].say("shown", step=solo["step"])
            assert pages[4].until("update")["step"] == solo["step"] + 1
            other = pages[3 - pages[2]["request"]["seat"]]
            other.do("answer", request=1, accept=True)
            assert other["step"] == 6
            assert confirm(pages[0])[0]["type"] == "update"
            assert site.owner.post("decks/dk/shelf", json={}).json()["saved"][0]["id"] == "型"


def test_a_backup_replaces_only_a_backup_and_holds_none(site, tmp_path):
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


def test_nobody_sees_a_move_until_it_is_committed(site, monkeypatch):
    pages, store = site.friends(), site.tables.store
    mover = pages[pages[0]["view"]["to_move"]]
    commit, begun, go_on = store.commit, threading.Event(), threading.Event()
    monkeypatch.setattr(store, "commit", lambda: (begun.set(), go_on.wait(PATIENCE), commit()))
    mover.say("move", step=0, move=mover["view"]["options"][-1]["move"])
    assert begun.wait(PATIENCE)
    try:
        assert site.sit(mover.token)["step"] == site.listed(pages[0].token)["step"] == 0
    finally:
        go_on.set()
    assert settled(mover)[0]["step"] == 1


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

        site.within(lambda: site.tables.store.write(limit))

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
    def fail():
        raise sqlite3.OperationalError("no room")

    host, total = site.invite(), site.owner.get("tables").json()["total"]
    with monkeypatch.context() as failing:
        failing.setattr(site.tables.store, "commit", fail)
        assert problem_in(site.owner.post("tables", json=order()))[0] == 507
        assert problem_in(site.claim(host["invite"]))[0] == 507
    assert site.owner.get("tables").json()["total"] == total
    assert site.claim(host["invite"]).status_code == 200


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
def test_a_damaged_game_says_so_and_touches_no_other(site, harm):
    pages, other = site.friends(), site.open()
    play(pages, 3)
    site.sql(harm, site.table(token := pages[0].token).id)
    site.forget()
    told = site.connect(token).hear()
    assert (told["type"], told["replay"]) == ("closed", False)
    assert told["text"]["en"].startswith("This game's record is damaged, so it cannot be opened")
    assert site.guest.get(f"tables/{token}/saved").status_code == 410
    assert site.sit(other)["step"] == 0
    assert site.listed(token)
    assert site.owner.delete(f"tables/{token}").status_code == 204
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
    file = site.guest.get(f"tables/{over[1].token}/saved").json()
    tokens = [page.token for page in unfinished] + [unfinished[0]["watch"]]
    logs = [site.sit(token)["view"]["events"] for token in tokens]
    number = site.table(tokens[0]).id
    site.forget()
    monkeypatch.setattr(find_game("dk"), "rules_version", 99)

    assert site.guest.get(f"tables/{over[1].token}/saved").json() == file
    for token, log in zip(tokens, logs, strict=True):
        told = site.connect(token).hear()
        assert told["replay"]
        assert "another version of the rules" in told["text"]["en"]
        shown = site.guest.get(f"replays/table-{token}").json()["stored"]
        assert [it | {"text": ""} for it in shown] == [it | {"text": ""} for it in log]
        # An older Fudaba could still go on with it.
        for path in ("tables/{}/saved", "replays/table-{}/file", "replays/table-{}?viewer=all"):
            assert site.guest.get(path.format(token)).status_code in (400, 409)
    site.sql("UPDATE entries SET events = '7' WHERE table_id = ?", number)
    assert problem_in(site.guest.get(f"replays/table-{tokens[0]}"))[0] == 410


def test_idle_tables_leave_memory_and_share_one_copy_of_the_cards(site):
    busy, idle = site.sit(site.open()), site.open(rules={"open_lists": "true"})
    tables = [site.table(token) for token in (busy.token, idle)]
    site.within(lambda: site.tables.drop_idle(time.monotonic() + IDLE + 1))
    assert [it.id in site.tables.in_memory for it in tables] == [True, False]
    assert site.table(idle).record.seed == tables[1].record.seed
    assert site.table(site.open()).kit is tables[0].kit
    assert site.sql("SELECT count(*) FROM card_sets WHERE cards = ?", tables[1].kit.cards) == [(1,)]
