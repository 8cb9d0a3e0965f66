"""The guest's check at the end, against hosts that change their table in each way."""

import random

import pytest

from fudaba.app.friends import shuffle
from fudaba.play.record import Record
from tests.app.friends.devices import Device, agree, dealt, exchange, invite, join, play
from tests.app.friends.test_playing import SHUFFLE, until_guest_moves
from tests.app.site import confirm, refusal

pytestmark = pytest.mark.slow

DRAW = {"do": "draw", "player": 0, "count": 1}


def finish(host, guest, alter=lambda message: None):
    """The verdict and its reason."""
    exchange(host, guest)
    host.page.do("concede")
    exchange(host, guest, alter)
    assert guest.site.listed(guest.token)["check"] == guest["check"]
    return guest["check"]["verdict"], guest["check"]["why"]["en"]


def enter(host, entry):
    """As a changed program could."""
    host.site.run(host.site.table(host.token).enter(entry))
    host.page.settle()


def test_a_host_who_deals_with_another_seed_is_found_out(sites, monkeypatch):
    def stacked(cards, decks, *_):
        return Record(cards.setup, bytes(16), [it.deck() for it in decks])

    with monkeypatch.context() as patched:
        patched.setattr(shuffle, "deal", stacked)
        host, guest = dealt(*sites)
    verdict, why = finish(host, guest)
    assert (verdict, "shown at step 0" in why) == ("altered", True)

    guest.restart()
    assert guest["check"]["verdict"] == "altered"
    assert sites[1].listed(guest.token)["status"] == "finished"
    assert sites[1].holder(guest.token)("replays.part")["last"] == 1
    assert "no sound record" in refusal(sites[1].saved, guest.token)[1]


def reordered(message):
    max(message["revealed"]["decks"][0]["sections"].values(), key=len).reverse()


@pytest.mark.parametrize(
    ("alter", "verdict", "words"),
    [
        (lambda it: None, "checked", "agrees"),
        (lambda it: it["revealed"].update(chance="0" * 64), "altered", "fixed before the deal"),
        (reordered, "altered", "fixed before the deal"),
        (lambda it: it["revealed"]["entries"].pop(0), "altered", "not a legal game"),
        (lambda it: it["revealed"]["entries"][0].update(move=[]), "altered", "not a legal game"),
        (lambda it: it["told"]["view"]["result"].update(winner=0), "altered", "were shown"),
        (lambda it: it.pop("revealed"), "unchecked", "no record"),
        (lambda it: it.update(version="2"), "unchecked", "different versions"),
    ],
)
def test_the_verdict_on_a_record(sites, alter, verdict, words):
    host, guest = dealt(*sites, "musha")
    play(host, guest, random.Random(0), 4)
    found, why = finish(host, guest, alter)
    assert (found, words in why) == (verdict, True)
    kept = verdict == "checked" or words == "different versions"
    assert (sites[1].table(guest.token).record is not None) == kept


def test_a_host_who_deals_the_guest_another_list_is_found_out(sites):
    host = invite(sites[0], "musha")
    guest = join(sites[1], host)
    sites[1].choose(guest.page, deck="starter-2")
    confirm(host.page, guest.page)
    for _ in range(2):
        guest.send(host, lambda it: max(it["seat"]["deck"]["sections"].values(), key=len).reverse())
        host.send(guest)
    assert "fixed before the deal" in finish(host, guest)[1]


@pytest.mark.parametrize(
    "entry",
    [
        {"adjust": DRAW, "seat": 0},
        {"adjust": SHUFFLE, "seat": 1},
        {"take_back": 0},
        {"take_back": 1},
        None,
    ],
)
def test_an_entry_that_the_guest_neither_made_nor_accepted_is_found_out(sites, entry):
    host, guest = dealt(*sites)
    play(host, guest, random.Random(0), 5)
    until_guest_moves(host, guest)
    enter(host, entry or {"move": guest["view"]["options"][0]["move"]})
    assert "did not do or accept" in finish(host, guest)[1]


def test_a_concession_that_the_guest_did_not_make_is_found_out(sites):
    host, guest = dealt(*sites, "musha")
    enter(host, {"concede": 1})
    exchange(host, guest)
    assert "did not do or accept" in guest["check"]["why"]["en"]


def test_a_host_who_asks_for_one_thing_and_does_another_is_found_out(sites):
    host, guest = dealt(*sites)

    def reworded(message):
        if request := message["told"]["request"]:
            request["text"] = {"en": "A harmless shuffle.", "ja": "シャッフル"}

    agree(host, guest, host, "adjust", reworded, adjustment=DRAW)
    assert "did not do or accept" in finish(host, guest)[1]


def test_one_yes_does_not_serve_for_a_later_request_with_its_number(sites):
    host, guest = dealt(*sites)
    agree(host, guest, host, "adjust", adjustment=SHUFFLE)
    host.page.ask("adjust", adjustment=DRAW)
    host.send(guest, lambda it: it["told"]["request"].update(id=1))
    enter(host, {"adjust": DRAW, "seat": 0})
    assert "did not do or accept" in finish(host, guest)[1]


def test_the_result_that_was_checked_cannot_be_replaced(sites):
    host, guest = dealt(*sites, "musha")
    assert finish(host, guest)[0] == "checked"
    host.page.ask("rematch")
    exchange(host, guest, lambda it: it["told"]["view"]["result"].update(winner=0))
    guest.restart()
    assert (guest["view"]["result"]["winner"], guest["request"]["kind"]) == (1, "rematch")


def test_a_host_who_changes_decks_in_a_rematch_with_the_same_ones_is_found_out(sites):
    before = dealt(*sites, "musha")
    finish(*before)
    agree(*before, before[0], "rematch")
    host, guest = (Device(it.site, it["rematch"]) for it in before)
    table = sites[0].table(host.token)
    sites[0].run(table.reseat(table.seating.with_seat(0, deck=table.seating.seats[1].deck)))
    assert "fixed before the deal" in finish(host, guest)[1]


def test_a_host_who_refuses_a_legal_move_to_get_another_is_found_out(sites):
    host, guest = dealt(*sites, "musha")
    until_guest_moves(host, guest)
    guest.page.move(0)
    guest.send(host, lambda it: it["actions"][0].update(move="nonsense"))
    host.send(guest)
    guest.page.move(1)
    assert "did not do or accept" in finish(host, guest)[1]


def test_a_view_that_was_false_for_one_step_is_found_out(sites):
    host, guest = dealt(*sites, "musha")
    play(host, guest, random.Random(0), 1, lambda it: it["told"]["view"]["board"].update(ties=2))
    play(host, guest, random.Random(0), 2)
    assert "shown at step 1" in finish(host, guest)[1]
