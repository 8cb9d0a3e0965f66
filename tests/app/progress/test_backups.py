"""Progress between two devices: a union, from a file that is not trusted."""

import contextlib
import json
import sqlite3
import time

import pytest

from fudaba.storage.backups import stored_games
from fudaba.storage.progress.facts import (
    Practice,
    PracticeDropped,
    PracticeTitle,
    PuzzleTry,
    Result,
)
from fudaba.storage.progress.queries import digest_of
from tests.app.backups.devices import unzipped, zipped
from tests.app.progress.games import (
    GAME,
    beaten,
    hint,
    lose,
    moved,
    recent,
    record_of,
    result,
    rival_game,
    standing,
    store,
    stored,
    win,
)
from tests.app.site import refusal

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_hints")]


def solved(day):
    return PuzzleTry(game=GAME, id=day, solved=True, day=day, daily=True)


def exchange(one, other):
    """Afterwards the two agree, and neither has more for the other."""
    backups = one.backup(), other.backup()
    one.restore(backups[1])
    other.restore(backups[0])
    assert (one.restore(other.backup()), other.restore(one.backup())) == ([], [])
    records = [record_of(it) for it in (one, other)]
    for listed in (*records[0]["recent"], *records[1]["recent"]):
        del listed["token"]
    assert records[0] == records[1]


def shared_game(desktop, phone):
    page = moved(rival_game(desktop))
    phone.restore(desktop.backup())
    return page, phone.sit(page.token)


def test_two_devices_end_with_all_that_either_had(both):
    desktop, phone = both
    win(desktop, rival_game(desktop))
    phone.owner("tables.delete", token=win(phone, rival_game(phone, "rival-2")).token)
    lose(rival_game(desktop))
    store(desktop, solved("2026-12-29"))
    store(phone, solved("2026-12-30"), Practice(game=GAME, id="a", payload="局面"))
    assert desktop.restore(phone.backup()) == [
        "Results that are added to your record: 1",
        "Rivals who are beaten in the backup, and not yet here: 1",
        "Tries at puzzles that are added, with their days for the streak: 1",
        "Positions to practise that are added: 1",
    ]
    exchange(desktop, phone)
    for device in both:
        assert recent(device) == [("win",), ("win",), ("loss",)]
        assert beaten(device) == {"rival-1", "rival-2"}
        assert [it.day for it in stored(device, PuzzleTry)] == ["2026-12-29", "2026-12-30"]
        assert [it.payload for it in stored(device, Practice)] == ["局面"]


@pytest.mark.parametrize("seconds_apart", [1e-5, 60])
def test_what_two_devices_did_is_merged_in_the_order_of_their_clocks(
    both, monkeypatch, seconds_apart
):
    desktop, phone = both
    for number, device in enumerate([desktop, desktop, desktop, phone, phone, desktop]):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda number=number: 2e9 + number * seconds_apart)
            store(device, result(number))
    exchange(desktop, phone)
    assert [[it.id for it in stored(device, Result)] for device in both] == [list("012345")] * 2


def test_a_dropped_position_stays_dropped(both):
    desktop, phone = both
    store(desktop, Practice(game=GAME, id="a", payload="x"))
    store(desktop, PracticeTitle(game=GAME, id="a", title="y"))
    phone.restore(desktop.backup())
    store(phone, PracticeDropped(game=GAME, id="a"))
    assert phone.restore(desktop.backup()) == []
    exchange(desktop, phone)
    assert [stored(it, kind) for it in both for kind in (Practice, PracticeTitle)] == [[]] * 4


def test_a_game_that_ends_twice_is_rated_once_and_each_ending_has_its_replay(both):
    desktop, phone = both
    first, second = shared_game(desktop, phone)
    lose(first)
    win(phone, second)
    exchange(desktop, phone)
    assert recent(phone) == [("loss",), ("win", "repeat")]
    for device in both:
        listed = [device.listed(it["token"]) for it in record_of(device)["recent"]]
        assert [(it["winner"], it["unrated"]) for it in listed] == [(0, ["repeat"]), (1, [])]


def test_the_same_ending_on_both_devices_counts_once(both):
    for page in shared_game(*both):
        lose(page)
    exchange(*both)
    assert recent(both[0]) == [("loss",)]


def test_a_lost_game_is_not_rated_again_from_an_earlier_backup(both):
    desktop, _ = both
    page, backup = moved(rival_game(desktop)), desktop.backup()
    desktop.owner("tables.delete", token=lose(page).token)
    desktop.restore(backup)
    assert standing(desktop, page)["unrated"] == ["repeat"]
    win(desktop, desktop.sit(page.token))
    assert recent(desktop) == [("loss",), ("win", "repeat")]


def test_deleting_the_copy_that_was_left_behind_is_no_loss(both):
    desktop, phone = both
    left, taken = shared_game(desktop, phone)
    desktop.owner("tables.delete", token=left.token)
    win(phone, taken)
    exchange(desktop, phone)
    assert recent(desktop) == [("win",)]


def test_a_copy_that_went_further_and_was_deleted_stays_lost(both):
    desktop, phone = both
    further, copy = shared_game(desktop, phone)
    backup = desktop.backup()
    desktop.owner("tables.delete", token=moved(further).token)
    desktop.restore(backup)
    assert standing(desktop, further)["unrated"] == ["repeat"]
    assert desktop.listed(further.token)["unrated"] == ["repeat"]
    win(phone, copy)
    exchange(desktop, phone)
    assert recent(desktop) == [("loss",), ("win", "repeat")]


def test_a_deleted_game_that_is_restored_as_it_was_is_still_rated(both):
    desktop, _ = both
    page, backup = moved(rival_game(desktop)), desktop.backup()
    desktop.owner("tables.delete", token=page.token)
    desktop.restore(backup)
    assert standing(desktop, page)["unrated"] == []
    win(desktop, moved(desktop.sit(page.token)))
    assert recent(desktop) == [("win",)]


@pytest.mark.parametrize(("hint_is_first", "counted"), [(True, ("win", "hint")), (False, ("win",))])
def test_a_hint_on_the_other_device_unrates_only_a_later_ending(both, hint_is_first, counted):
    desktop, phone = both
    page, copy = shared_game(desktop, phone)
    acts = [lambda: hint(phone, copy), lambda: win(desktop, page)]
    for act in acts if hint_is_first else acts[::-1]:
        act()
    exchange(desktop, phone)
    assert recent(desktop) == [counted]


def test_a_hint_follows_its_game_though_no_move_was_made(both):
    desktop, phone = both
    page, copy = shared_game(desktop, phone)
    hint(phone, copy)
    (said,) = desktop.restore(phone.backup())
    assert "notes a hint" in said
    win(desktop, page)
    assert recent(desktop) == [("win", "hint")]


def with_rows(backup, rows):
    """Each is a digest and a fact, for a row that is otherwise like the last."""
    files = unzipped(backup)
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.deserialize(files["games.sqlite"][:18] + b"\1\1" + files["games.sqlite"][20:])
        like = database.execute("SELECT * FROM progress").fetchone()
        database.executemany(
            "INSERT INTO progress VALUES (?, ?, ?, ?, ?, ?)",
            [(digest, *like[1:-1], fact) for digest, fact in rows],
        )
        return zipped(files | {"games.sqlite": database.serialize()})


def test_bad_rows_are_counted_and_left_out(both):
    desktop, phone = both
    store(phone, result("a"))
    ((text,),) = phone.sql("SELECT fact FROM progress")
    changes = [
        {"opponent_rating": 10**30},
        {"outcome": "triumph"},
        {"made": -1},
        {"order": 1e300},
        {"game": "chess"},
        {"deck_en": "x" * 201},
        {"unrated": ["rain"]},
        {"kind": "puzzle", "solved": True, "day": "2026-02-30"},
        {"kind": "trophy"},
    ]
    texts = [*(json.dumps(json.loads(text) | it) for it in changes), "[" * 100_000, "", text[:-9]]
    rows = [(digest_of(it), it) for it in texts]
    rows += [("flipped", text.replace("win", "loss")), (None, b"\xff"), ("number", 7)]
    assert len(desktop.restore(with_rows(phone.backup(), rows))) == 2
    (problem,) = desktop.preview["problems"]
    assert problem["en"].endswith(f"damaged in the backup, and are left out: {len(rows)}")
    assert desktop.sql("SELECT fact FROM progress") == [(text,)]


def test_too_many_rows_are_refused(both, monkeypatch):
    desktop, phone = both
    store(phone, result("a"), result("b"))
    backup = phone.backup()
    monkeypatch.setattr(stored_games, "MOST_FACTS", 1)
    assert "at most 1 entries of progress" in refusal(desktop.restore, backup)[1]


@pytest.mark.parametrize("damage", ["fact = replace(fact, 'win', 'loss')", "place = 'x', kind = 7"])
def test_damage_here_is_passed_over_then_named_and_mended(both, damage):
    desktop, _ = both
    store(desktop, result("a"), result("b", "draw"))
    backup = desktop.backup()
    desktop.sql(f"UPDATE progress SET {damage} WHERE id = 'a'")
    store(desktop, result("c", "loss"))
    assert recent(desktop) == [("draw",), ("loss",)]
    assert desktop.owner("backups.contents")["changed"] > 0
    (problem,) = desktop.owner("backups.make")["problems"]
    assert problem["en"].endswith("damaged entries of your progress: 1")
    desktop.restore(backup)
    assert recent(desktop) == [("win",), ("draw",), ("loss",)]
    assert desktop.owner("backups.make")["problems"] == []
