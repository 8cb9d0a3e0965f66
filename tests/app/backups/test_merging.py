"""Restoring merges: nothing on either side is lost, and nothing is doubled."""

import contextlib
import errno
import itertools
import json
import random
from pathlib import Path

import pytest

from fudaba.core.text.problems import InputError
from fudaba.storage.games.database import MIGRATIONS, read_only
from tests.app.backups.devices import FIRST_RELEASE, SHADOWS, SHOEBOX, photo, unzipped, zipped
from tests.app.site import refusal

pytestmark = pytest.mark.slow

NEW_CARD = {"number": "30", "attribute": "光", "soul": "100"}
OWNED = {"影の足軽": 3, "暁の旗手": 1, "@闇": 3}


def soul(device, card_set=SHOEBOX):
    return device.cards(card_set)["武者丸"]["cells"]["soul"]


def move(device, choice, step=17):
    """In the game against the computer that stands at that step."""
    (token,) = [it["token"] for it in device.owner("tables.list")["games"] if it["step"] == step]
    page = device.sit(token)
    assert page.until_asked().move(choice) is None
    page.close()
    return page["step"]


def test_the_first_releases_backup_arrives_whole(desktop):
    assert desktop.steps() == [17, 23, 56, 57]
    assert desktop.sets() == {"靴箱": SHOEBOX}
    assert len(desktop.decks()[SHADOWS]) == 7
    assert desktop.owned() == OWNED
    image = desktop.cards()["武者丸"]["cells"]["image"]
    assert desktop.anyone("photos.picture", game="musha", image=image)
    assert move(desktop, 0) > 17
    contents = desktop.owner("backups.contents")
    assert contents.pop("changed") > 0
    assert contents == {"sets": 2, "decks": 2, "games": 4, "progress": 0}


def test_an_empty_folder_has_nothing_to_lose(device):
    empty = device("empty")
    nothing = dict.fromkeys(["sets", "decks", "games", "progress", "changed"], 0)
    assert empty.owner("backups.contents") == nothing
    assert device("other").restore(empty.backup()) == []


def test_a_second_time_changes_nothing_even_after_an_edit(desktop):
    before = desktop.everything()
    assert (desktop.restore(FIRST_RELEASE), desktop.everything()) == ([], before)
    desktop.edit("影の足軽", number="88")
    move(desktop, 0)
    before = desktop.everything()
    assert (desktop.restore(FIRST_RELEASE), desktop.everything()) == ([], before)
    assert [it["en"] for it in desktop.preview["older"]] == ["The set “靴箱”"]


def test_what_changed_on_one_side_follows_in_both_directions(desktop, phone):
    for sender, receiver, value in [(desktop, phone, 1), (phone, desktop, 2), (desktop, phone, 1)]:
        sender.edit("武者丸", soul=f"{value}00")
        sender.write_deck(SHADOWS, f"{value} 鎧丸")
        (sender.data / f"owned/musha/{SHOEBOX}.txt").write_text(f"{value} 影の足軽\n", "utf-8")
        receiver.restore(sender.backup())
        assert (receiver.sets(), soul(receiver)) == ({"靴箱": SHOEBOX}, f"{value}00")
        assert receiver.decks() == {SHADOWS: ["鎧丸"] * value}
        assert receiver.owned() == {"影の足軽": value}


def test_decks_follow_their_cards_through_the_other_sides_renumbering(desktop, phone):
    desktop.edit("鎧丸", number="90")
    desktop.edit("斗機丸", number="3")
    phone.write_deck("Typed", "2 No.3")
    desktop.restore(phone.backup())
    phone.restore(desktop.backup())
    assert desktop.decks()["Typed"] == phone.decks()["Typed"] == ["鎧丸"] * 2
    assert desktop.decks() == phone.decks()


def test_a_set_changed_on_both_sides_is_kept_twice_with_its_own_decks(desktop, phone):
    desktop.edit("武者丸", soul="111")
    desktop.edit("Desk", **NEW_CARD)
    desktop.write_deck(SHADOWS, "1 No.30")
    phone.edit("武者丸", soul="222")
    phone.edit("Pocket", **NEW_CARD)
    phone.write_deck(SHADOWS, "1 No.30")
    desktop.restore(backup := phone.backup())
    copy = desktop.sets()["靴箱 (2)"]
    assert (soul(desktop), soul(desktop, copy)) == ("111", "222")
    assert desktop.decks() == {SHADOWS: ["Desk"]}
    assert desktop.decks(copy) == {f"{SHADOWS} (2)": ["Pocket"]}
    assert desktop.owned() == desktop.owned(copy) == OWNED
    before = desktop.everything()
    assert (desktop.restore(backup), desktop.everything()) == ([], before)

    # Each side keeps its own under the old name, and the copy then follows its original.
    phone.restore(desktop.backup())
    assert [soul(phone, it) for it in phone.sets().values()] == ["222", "111"]
    phone.edit("武者丸", soul="333")
    desktop.restore(phone.backup())
    assert [soul(desktop, it) for it in desktop.sets().values()] == ["111", "333"]
    assert [len(desktop.decks(it)) for it in desktop.sets().values()] == [1, 1]


def test_a_deck_changed_on_both_sides_is_kept_twice(desktop, phone):
    desktop.write_deck(SHADOWS, "1 鎧丸")
    phone.write_deck(SHADOWS, "2 鎧丸")
    for _ in range(2):
        desktop.restore(phone.backup())
        phone.restore(desktop.backup())
    assert desktop.decks() == {SHADOWS: ["鎧丸"], f"{SHADOWS} (2)": ["鎧丸"] * 2}
    assert phone.decks() == {SHADOWS: ["鎧丸"] * 2, f"{SHADOWS} (2)": ["鎧丸"]}


def test_owned_counts_never_add_up(desktop, phone):
    for device, text in [
        (desktop, "2 影の足軽\n4 鎧丸\n1 @闇"),
        (phone, "1 影の足軽\n5 鎧丸\n2 @闇"),
    ]:
        (device.data / f"owned/musha/{SHOEBOX}.txt").write_text(f"{text}\n", "utf-8")
    for device, text in [(desktop, "1 No.1\n3 No.2"), (phone, "2 No.1")]:
        (device.data / "owned/musha/built-in.txt").write_text(f"{text}\n", "utf-8")
    for _ in range(2):
        desktop.restore(phone.backup())
        phone.restore(desktop.backup())
    assert desktop.owned() == phone.owned() == {"影の足軽": 2, "鎧丸": 5, "@闇": 2}
    assert list(desktop.owned("").values()) == list(phone.owned("").values()) == [2, 3]


def test_another_set_of_the_same_name_is_added_beside_it(device):
    mine = device("mine")
    own = mine.owner("sets.create", game="musha", name="靴箱")
    mine.restore(FIRST_RELEASE)
    assert mine.sets() == {"靴箱": own, "靴箱 (2)": SHOEBOX}
    assert mine.restore(FIRST_RELEASE) == []


def test_what_was_deleted_here_comes_back_and_nothing_is_deleted_from_there(desktop, phone):
    whole = phone.backup()
    phone.owner("sets.delete", game="musha", card_set=SHOEBOX)
    (phone.data / f"decks/musha/{SHADOWS}.txt").unlink()
    phone.owner("tables.delete", token=phone.owner("tables.list")["games"][0]["token"])
    assert desktop.restore(phone.backup()) == []
    phone.restore(whole)
    assert (phone.sets(), phone.decks()) == (desktop.sets(), desktop.decks())
    assert phone.steps() == desktop.steps()


def test_a_spoilt_deck_can_be_had_again_from_an_older_backup(desktop):
    good, backup = desktop.decks()[SHADOWS], desktop.backup()
    desktop.write_deck(SHADOWS, "1 鎧丸")
    assert desktop.restore(backup) == []
    for _ in range(2):
        desktop.restore(backup, take_older=True)
        assert desktop.decks() == {SHADOWS: ["鎧丸"], f"{SHADOWS} (2)": good}


def test_damaged_files_here_are_mended_and_kept_aside(desktop):
    before = desktop.everything()[0]
    for name, content in before.items():
        (desktop.data / name).write_bytes(bytes(len(content)))
    desktop.restore(FIRST_RELEASE)
    after = desktop.everything()[0]
    assert {name: after[name] for name in before} == before
    assert len(after) - len(before) == len(before) - 1  # a photo is only its content


def test_damaged_counts_here_do_not_stop_their_set_from_being_brought_up_to_date(desktop, phone):
    phone.edit("武者丸", soul="222")
    (desktop.data / f"owned/musha/{SHOEBOX}.txt").write_bytes(bytes(50))
    desktop.restore(phone.backup())
    assert (soul(desktop), desktop.owned()) == ("222", OWNED)


def test_an_emptied_file_of_counts_erases_none_and_is_mended(desktop, phone):
    (phone.data / f"owned/musha/{SHOEBOX}.txt").write_bytes(b"")
    assert desktop.restore(phone.backup()) == []
    phone.restore(desktop.backup())
    assert desktop.owned() == phone.owned() == OWNED


@pytest.mark.parametrize("harm", ["card_sets SET cards", "tables SET seating", "deals SET events"])
def test_a_game_that_is_damaged_here_is_mended(desktop, harm):
    before = sorted(desktop.everything()[1])
    desktop.sql(f"UPDATE {harm} = 'x'")
    (change,) = desktop.restore(FIRST_RELEASE)
    assert ("mended" in change, sorted(desktop.everything()[1])) == (True, before)


def test_an_old_copy_within_the_data_folder_is_never_taken_for_the_data(desktop, device):
    for name, content in (unzipped(FIRST_RELEASE) | {"games.sqlite": b"damaged"}).items():
        (path := desktop.data / "old" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    desktop.edit("武者丸", soul="222")
    (phone := device("phone")).restore(desktop.backup())
    assert (phone.steps(), soul(phone)) == ([17, 23, 56, 57], "222")


def test_a_game_further_on_wins_over_its_earlier_state(desktop, phone):
    earlier = desktop.backup()
    (token,) = [it["token"] for it in desktop.owner("tables.list")["games"] if it["step"] == 17]
    desktop.sit(token).close()  # it stays in memory
    step = move(phone, 0)
    desktop.restore(phone.backup())
    assert (desktop.steps(), desktop.sit(token)["step"]) == (phone.steps(), step)
    assert (desktop.restore(earlier), desktop.steps()) == ([], phone.steps())


def test_a_game_played_on_differently_is_kept_twice(desktop, device):
    token = desktop.open("musha", bots=[None, None])
    (phone := device("phone")).restore(desktop.backup())

    def play(side, choice):
        page = side.sit(token)
        page.do("look", seat=page["view"]["to_move"])
        assert page.move(choice) is None

    play(desktop, 0)
    play(phone, -1)
    desktop.restore(phone.backup())
    phone.restore(desktop.backup())
    assert desktop.steps() == phone.steps() == [1, 1, 17, 23, 56, 57]
    play(phone, -1)
    desktop.restore(phone.backup())
    assert desktop.steps()[:3] == [1, 2, 17]
    listed = desktop.owner("tables.list")["games"]
    assert [desktop.sit(it["token"])["step"] for it in listed] == [it["step"] for it in listed]
    assert desktop.sit(token)["step"] == 1


def test_a_game_through_relays_keeps_one_referee(desktop, device):
    (table,) = desktop.sql("SELECT table_id FROM entries GROUP BY 1 HAVING count(*) = 17")[0]
    desktop.sql("INSERT INTO mailboxes VALUES (?, 1, ?)", table, json.dumps({"key": "5ec2e7" * 9}))
    (phone := device("phone")).restore(backup := desktop.backup())
    assert b"5ec2e7" not in unzipped(backup)["games.sqlite"]
    assert phone.sql("SELECT * FROM mailboxes") == []
    move(phone, 0)
    assert (desktop.restore(phone.backup()), desktop.steps()) == ([], [17, 23, 56, 57])


def test_every_stored_format_of_games_is_restored_with_all_its_rows(device):
    for sample in sorted((Path(__file__).parents[1] / "tables" / "samples").glob("*.sqlite")):
        (here := device(sample.stem)).restore(zipped({"games.sqlite": sample.read_bytes()}))
        assert here.preview["problems"] == []
        with contextlib.closing(read_only(sample, at_rest=True)) as stored:
            for (name,) in stored.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
                rows = set() if name == "mailboxes" else {*stored.execute(f"SELECT * FROM {name}")}
                assert set(here.sql(f"SELECT * FROM {name}")) == rows, name
    assert sample.stem.endswith(f"-{len(MIGRATIONS)}")


def test_nothing_is_restored_if_the_preview_no_longer_holds(desktop, phone):
    phone.edit("武者丸", soul="222")
    transfer = desktop.upload(phone.backup())
    rests_on = desktop.owner("backups.preview", transfer=transfer)["rests_on"]
    desktop.edit("武者丸", soul="111")
    _, said = refusal(desktop.owner, "backups.restore", transfer=transfer, rests_on=rests_on)
    assert ("another window" in said, soul(desktop), len(desktop.sets())) == (True, "111", 1)


def held(device):
    return {
        name: (soul(device, key), device.decks(key), device.owned(key))
        for name, key in device.sets().items()
    }


@pytest.mark.parametrize("both_sides", [False, True])
def test_a_restore_stopped_at_any_write_loses_nothing_and_can_be_finished(
    device, phone, monkeypatch, both_sides
):
    base = phone.backup()
    image = phone.owner("photos.add", game="musha", picture=photo("red"))
    phone.edit("武者丸", soul="222", image=image)
    phone.edit("鎧丸", number="77")
    phone.write_deck(SHADOWS, "2 鎧丸")
    backup, outcomes = phone.backup(), []
    for writes in itertools.count():
        (mine := device(f"stopped-{writes}")).restore(base)
        mine.write_deck("Mine", "1 No.3")
        if both_sides:
            mine.edit("武者丸", soul="111")

        def replace(path, target, left=iter(range(writes)), real=Path.replace):  # noqa: B008
            if next(left, None) is None:
                raise OSError(errno.ENOSPC, "full")
            return real(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", replace)
            try:
                mine.restore(backup)
            except InputError as error:
                assert "the disk is full" in str(error)  # noqa: PT017
            else:
                break
        assert mine.decks()["Mine"] == ["鎧丸"]
        assert soul(mine) in (["111"] if both_sides else ["900", "222"])
        mine.restore(backup)
        outcomes.append(held(mine))
    assert writes > 4
    assert outcomes == [held(mine)] * writes


def test_no_edit_is_lost_in_any_order_of_edits_and_restores(desktop, phone):
    chance, devices, serial = random.Random(5), [desktop, phone], itertools.count(1)
    added = {"cards": set(), "decks": set()}

    def found(device):
        decks = [path.read_text("utf-8") for path in device.data.glob("decks/musha/*.txt")]
        return {
            "cards": {name for key in device.sets().values() for name in device.cards(key)},
            "decks": {word for text in decks for word in text.split()},
        }

    for _ in range(24):
        one, other = chance.sample(devices, 2)
        word, action = f"edit{next(serial)}", chance.choice(["cards", "decks", "restore"])
        if action == "cards":
            one.edit(word, chance.choice([*one.sets().values()]), soul="100")
        elif action == "decks":
            path = chance.choice(sorted(one.data.glob("decks/musha/*.txt")))
            path.write_text(f"{path.read_text('utf-8')}# {word}\n", "utf-8")
        else:
            one.restore(backup := other.backup())
            assert one.restore(backup) == []
        added.get(action, set()).add(word)
    desktop.restore(phone.backup())
    phone.restore(desktop.backup())
    for device in devices:
        assert {kind: words - found(device)[kind] for kind, words in added.items()} == {
            "cards": set(),
            "decks": set(),
        }
    assert desktop.restore(phone.backup()) == []
