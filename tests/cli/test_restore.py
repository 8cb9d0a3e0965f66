"""`fudaba restore`, and set files on the command line."""

import contextlib
import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from fudaba.storage.games.transactions import GamesDatabase
from fudaba.storage.progress import queries
from tests.app.progress.games import GAME, result

pytestmark = pytest.mark.slow

RESTORE = "restore release-1/backup.zip"


def answer(run, line, status=0):
    return json.loads(run(f"{line} --json", status).stdout)


def test_it_only_previews_until_it_is_told_to_restore(run):
    said = run(f"{RESTORE} --data new").stdout
    assert "The set “Shoebox” is added: 17 cards" in said
    assert ("add --yes" in said, Path("new").exists()) == (True, False)
    assert "Restored into new" in run(f"{RESTORE} --data new --yes").stdout
    again = answer(run, f"{RESTORE} --data new --yes")
    assert (again["changes"], again["unchanged"]) == ([], 9)


def test_what_the_first_release_stored_is_usable_afterwards(run):
    run(f"{RESTORE} --yes")
    expected = json.loads(Path("release-1/expected.json").read_bytes())
    for game, deck in expected["decks"].items():
        assert answer(run, f"cards list {game}")["sets"] == expected["sets"][game]
        checked = answer(run, f"deck check {game} {deck['name']} --cards {deck['set']}")
        assert (checked["legal"], checked["deck"]) == (True, deck["deck"])


def test_progress_is_previewed_and_restored(run):
    with contextlib.closing(GamesDatabase(Path("phone"))) as phone:
        phone.write([queries.add(result("a"))])
    run("backup phone.zip --data phone")
    assert "added to your record: 1" in run("restore phone.zip --data new --yes").stdout
    with contextlib.closing(GamesDatabase(Path("new"))) as restored:
        assert restored.read(lambda it: queries.rivals_beaten(it, GAME)) == {"rival-1"}
    assert answer(run, "restore phone.zip --data new --yes")["changes"] == []


def test_a_folder_that_a_server_holds_is_left_alone(run):
    with contextlib.closing(GamesDatabase(Path("held"))):
        assert "already running" in run(f"{RESTORE} --data held --yes", 1).stderr
    assert not Path("held/sets").exists()


@pytest.mark.parametrize(
    ("file", "cause"), [("none.zip", "no file"), ("dk-deck.txt", "not one of")]
)
def test_a_wrong_file_is_named(run, file, cause):
    assert cause in run(f"restore {file} --yes", 1).stderr


def test_a_set_file_is_checked_played_printed_and_imported(run, monkeypatch):
    run(f"{RESTORE} --yes")
    assert "影の軍勢" in run("cards export musha --cards 靴箱 -o a.fudaba").stdout
    sent = answer(run, "deck check musha 影の軍勢 --cards 靴箱")["deck"]
    monkeypatch.setenv("FUDABA_DATA", "friend")
    assert len(answer(run, "cards check musha a.fudaba")["cards"]) == 15
    assert "is for musha, not for dk" in run("cards check dk a.fudaba", 1).stdout
    assert answer(run, "deck check musha 影の軍勢 --cards a.fudaba")["deck"] == sent
    Path("one.txt").write_text("1 武者丸", encoding="utf-8")
    run("print musha one.txt --cards a.fudaba -o one.pdf")
    assert len(PdfReader("one.pdf").pages[0].images) == 1
    assert len(answer(run, "cards import musha a.fudaba --yes")["added"]) == 16
    assert answer(run, "deck check musha 影の軍勢 --cards 靴箱")["deck"] == sent
    assert answer(run, "cards import musha a.fudaba --yes")["unchanged"] == 16


def test_decks_are_chosen(run):
    run(f"{RESTORE} --yes")
    export = "cards export dk --cards Shoebox -o a.fudaba"
    assert "Barrels" not in run(f"{export} --no-decks").stdout
    assert "Barrels" in run(f"{export} --deck Barrels").stdout
    assert "no saved deck “Other”" in run(f"{export} --deck Other", 1).stderr


@pytest.mark.parametrize("cards", ["", "--cards dk-cards.csv"])
def test_a_sheet_or_the_built_in_set_makes_a_set_file_too(run, cards):
    for added in (True, False):
        run(f"cards export dk {cards} -o a.fudaba")
        assert bool(answer(run, "cards import dk a.fudaba --yes")["added"]) == added
    run(f"cards export dk {cards} -o direct.csv")
    run("cards export dk --cards a.fudaba -o through.csv")
    direct, through = (answer(run, f"cards check dk {it}.csv") for it in ("direct", "through"))
    assert through["cards"] == direct["cards"]
