"""A game between two devices, whose messages may be lost, repeated, late or malformed."""

import base64
import contextlib
import io
import random
import sqlite3
import zlib

import pytest
from PIL import Image

from fudaba.app.errors import Refused
from fudaba.games import find_game, game_names
from fudaba.storage.games.database import NAME, copy_database
from fudaba.storage.games.mailboxes import remove_keys
from tests.app.friends.devices import Device, agree, dealt, exchange, play
from tests.app.friends.hidden import leaks_in
from tests.app.site import Site, confirm
from tests.app.small_set import small_set

pytestmark = pytest.mark.slow

SHUFFLE = {"do": "shuffle", "player": 0}


def until_guest_moves(host, guest):
    while host["view"]["to_move"] != 1:
        play(host, guest, random.Random(0), 1)


@pytest.mark.parametrize("game", game_names())
def test_both_devices_list_keep_and_review_a_whole_game(sites, game):
    host, guest = dealt(*sites, game)
    chance = random.Random(1)
    for asker in (host, guest):
        play(host, guest, chance, 6)
        agree(host, guest, asker, "take-back")
        if find_game(game).adjuster:
            agree(host, guest, asker, "adjust", adjustment=SHUFFLE)
        assert asker.page.do("name", name=f"Seat {asker['seats'][0]}") is None
    exchange(host, guest)
    listed = sites[1].listed(guest.token)
    assert (listed["status"], listed["seat"], listed["step"]) == ("playing", 1, host["step"])
    assert listed["to_move"] == host["view"]["to_move"]
    as_friend = sites[0].holder(sites[0].run(_friends_link(host)))
    for method, asked in [("tables.adjustable", {"seat": 1}), ("replays.part", {})]:
        here, there = (it(method, **asked) for it in (sites[1].holder(guest.token), as_friend))
        if method == "replays.part":
            here, there = (
                [frame["view"]["board"] for frame in it["frames"]] for it in (here, there)
            )
        assert here == there

    play(host, guest, chance)
    assert guest["check"]["verdict"] == "checked"
    guest.restart()
    assert guest["view"]["events"] == sites[0].sit(as_friend.args[0].link)["view"]["events"]
    assert sites[0].saved(host.token) == sites[1].saved(guest.token)
    for seat, device in enumerate((host, guest)):
        listed = device.site.listed(device.token)
        assert (listed["status"], listed["winner"]) == (
            "finished",
            host["view"]["result"]["winner"],
        )
        which = {"handle": f"table-{device.token}"}
        assert device.site.owner("coach.board", which=which, number=1)["view"]["seat"] == seat


@pytest.mark.parametrize("game", game_names())
def test_the_guest_is_sent_no_hidden_card_before_the_end(sites, game):
    host, guest = dealt(*sites, game)
    play(host, guest, random.Random(3))
    record = sites[0].table(host.token).record
    assert leaks_in(host.sent, record) == set()
    first = next(it for it in host.sent if it["told"]["type"] == "update")
    first["told"]["view"]["board"]["peek"] = record.decks[0].sections
    assert leaks_in(host.sent, record)


async def _friends_link(host):
    """A link such as `fudaba serve` gives the friend, to compare with."""
    table, _ = await host.site.tables.find(host.token)
    await table.reseat(table.seating, links={**table.links, "friend": "f" * 32})
    return "f" * 32


@pytest.mark.parametrize("game", game_names())
def test_no_move_is_lost_or_made_twice_whatever_relays_and_devices_do(sites, game):
    devices, chance = dealt(*sites, game), random.Random(2)
    held, chosen = ([], []), {}
    while not all(it["view"]["result"] for it in devices):
        seat = chance.randrange(2)
        device, luck = devices[seat], chance.random()
        if luck < 0.3 and device["view"]["options"] and not device["sending"]:
            assert device["step"] not in chosen
            chosen[device["step"]] = move = chance.choice(device["view"]["options"])["move"]
            assert device.page.do("move", step=device["step"], move=move) is None
        elif luck < 0.6:
            held[1 - seat].append(device.message())
        elif luck < 0.98 and held[seat]:
            late = chance.choice(held[seat][-4:] if luck < 0.9 else held[seat])
            assert device.receive(devices[1 - seat].address, late) in ("new", "old")
            device.page.settle()
        elif luck >= 0.98:
            device.restart()
    entries = sites[0].table(devices[0].token).record.entries
    assert [it["move"] for it in entries] == [chosen[step] for step in sorted(chosen)]
    assert devices[1]["check"]["verdict"] == "checked"


def test_a_guests_action_outlasts_its_page_and_is_answered_on_the_next(sites):
    host, guest = dealt(*sites)
    until_guest_moves(host, guest)
    step = guest["step"]
    assert guest.page.do("move", step=step, move="attack 9999", id="a") is None
    guest.restart()
    assert [it["id"] for it in guest["sending"]] == ["a"]
    assert not guest.mail()["message"]["arrived"]
    guest.send(host)
    guest.receive(host.address, host.message())
    assert guest.page.until("refused")["id"] == "a"
    assert (guest["sending"], guest["step"]) == ([], step)

    guest.page.say("move", step=step, move=guest["view"]["options"][0]["move"], id="b")
    assert guest.page.settle() == []
    assert sites[1].listed(guest.token)["to_move"] == 0
    guest.send(host)
    guest.receive(host.address, host.message())
    assert guest.page.until("done")["id"] == "b"
    assert guest["step"] == step + 1


def test_a_move_that_the_host_cannot_store_is_not_refused_but_comes_again(sites, monkeypatch):
    host, guest = dealt(*sites)
    until_guest_moves(host, guest)
    step = host["step"]
    guest.page.move()

    async def full(_):
        raise sqlite3.OperationalError("full")

    with monkeypatch.context() as patched:
        patched.setattr(sites[0].ports.storage, "_write", full)
        with pytest.raises(Refused):
            guest.send(host)
    exchange(host, guest)
    assert (host["step"], guest["step"]) == (step + 1, step + 1)


@pytest.mark.parametrize("new_decks", [False, True])
def test_a_rematch_has_new_keys_and_a_new_shuffle_from_both(sites, new_decks):
    before = host, guest = dealt(*sites, "musha")
    guest.page.do("concede")
    exchange(host, guest)
    agree(host, guest, host if new_decks else guest, "rematch", new_decks=new_decks)
    host, guest = (Device(it.site, it["rematch"]) for it in before)
    assert host.mail()["peer_key"] == guest.mail()["key"]
    assert len({it.mail()["key"] for it in (*before, host, guest)}) == 4
    exchange(host, guest)
    if new_decks:
        assert guest["type"] == "lobby"
        assert "same two players" in host.page.do("unseat")
        sites[1].choose(guest.page, deck="starter-3")
        confirm(host.page, guest.page)
        exchange(host, guest)
    host.page.do("concede")
    exchange(host, guest)
    assert guest["check"]["verdict"] == "checked"
    assert len({sites[0].table(it.token).record.seed for it in (before[0], host)}) == 2


def test_a_finished_game_is_listened_to_for_longer_while_a_request_waits(sites):
    def listened_in_two_days():
        for site in sites:
            site.sql("UPDATE mailboxes SET changed = changed - 2 * 86400")
        return [len(site.owner("friends.listened")) for site in sites]

    host, guest = dealt(*sites, "musha")
    host.page.do("concede")
    exchange(host, guest)
    assert listened_in_two_days() == [0, 0]
    host.page.ask("rematch")
    assert listened_in_two_days() == [1, 0]
    exchange(host, guest)
    assert listened_in_two_days() == [1, 1]


def test_a_rematch_needs_the_guests_consent(sites):
    host, guest = dealt(*sites, "musha")
    host.page.do("concede")
    keys = {"host_key": "1" * 64, "guest_key": "2" * 64, "new_decks": False}
    exchange(host, guest, lambda it: it.update(rematch=keys))
    assert (guest["rematch"], sites[1].owner("tables.list")["total"]) == (None, 1)


def changed(message, path, value):
    *way, last = path.split(".")
    part = message
    for key in way:
        part = part[int(key) if isinstance(part, list) else key]
    part[int(last) if isinstance(part, list) else last] = value
    return message


def test_a_malformed_or_oversized_message_changes_nothing(sites):
    host, guest = dealt(*sites)
    until_guest_moves(host, guest)
    move = {"type": "move", "step": 0, "move": "pass"}
    adjust = {"type": "ask", "kind": "adjust", "step": 0, "adjustment": {"do": "x" * 20_000}}
    from_guest = [
        *[("number", -1), ("heard", 10**8), ("done", 99), ("claim", "x" * 32), ("type", "host")],
        *[("seat.name", "x" * 31), ("seat.name", "a\nb"), ("story", "x" * 200_000)],
        *[("actions", [move] * 5), ("actions", [{"type": "unseat"}]), ("actions", [adjust])],
    ]
    from_host = [
        *[("heard", 99), ("done", 99), ("menu", ""), ("told.step", -1), ("told.seats", [0])],
        *[("told.players", []), ("told.game", "other"), ("told.view.board", {})],
        *[("told.view.board.players.0.hand_size", 10**9), ("told.view.first_event", 10**5)],
        *[("told.view.to_move", 7), ("told.view.to_move", None), ("told.view.options", [1])],
        *[("told.players.0.name", "\u202e"), ("told.lineup.decks.1.en", "x" * 30_000)],
    ]
    junk = [b"", b"x", zlib.compress(b"[" * 90_000), zlib.compress(bytes(50_000_000), 1)]
    for sender, receiver, changes in [(guest, host, from_guest), (host, guest, from_host)]:
        before = receiver.stored()
        wrong = [changed(sender.message() | {"number": 500}, *it) for it in changes]
        for case, message in zip([*changes, *junk], [*wrong, *junk], strict=True):
            assert receiver.receive(sender.address, message) == "unreadable", str(case)[:80]
        assert receiver.receive("0" * 64, sender.message() | {"number": 500}) == "unreadable"
        later = {"version": "2", "type": "something new"}
        assert receiver.receive(sender.address, later) == "other-version"
        assert receiver.stored() == before
    play(host, guest, random.Random(0), 2)
    assert guest["step"] == host["step"]


def test_a_copy_from_a_backup_has_no_key_and_referees_nothing(sites, tmp_path):
    for device in dealt(*sites, "musha"):
        with contextlib.closing(sqlite3.connect(":memory:")) as copy:
            copy_database(device.site.data / NAME, copy)
            remove_keys(copy)
            content = copy.serialize()
        assert device.mail()["key"].encode() not in content
        (folder := tmp_path / device.token).mkdir()
        (folder / NAME).write_bytes(content)
        with Site(folder) as second:
            told = second.connect(device.token).hear()
            assert (told["type"], told["replay"]) == ("closed", True)
            assert second.holder(device.token)("replays.part")["viewers"][0] == str(
                device["seats"][0]
            )
            assert second.listed(device.token)["elsewhere"]
            assert second.owner("friends.listened") == []
            assert second.owner("friends.mail", token=device.token, version="1") is None
        assert device.site.owner("friends.listened") == [device.token]


def jpeg(side):
    Image.new("RGB", (side, side), "red").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def test_photos_go_only_for_cards_that_were_shown_and_only_small_ones_are_kept(sites):
    with_photos = small_set(sites[0], "musha", photos=True)
    host, guest = dealt(*sites, "musha", card_set=with_photos, deck="見本")
    shown = {face["image"] for face in guest.site.sit(guest.token)["faces"].values()}
    every = {card.face()["image"] for card in sites[0].table(host.token).cards.setup.referee.cards}
    assert shown < every
    assert host.mail()["photos_asked"]
    guest.send(host, lambda it: it.update(lacks=sorted(every)))
    assert set(sites[0].owner("friends.photos_to_send", token=host.token)) == shown

    small, large, junk = sorted(shown)[:3]
    sent = {small: jpeg(100), large: jpeg(500), junk: b"<svg>", min(every - shown): jpeg(100)}
    kept = {small: base64.b64encode(jpeg(100)).decode()}
    assert sites[1].owner("friends.keep_photos", token=guest.token, sent=sent) == kept
    assert sites[1].owner("friends.photos", token=guest.token) == kept
    assert set(guest.message()["lacks"]) == shown - {small}
