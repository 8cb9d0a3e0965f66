"""Invitations, the seat and the shuffle."""

import base64
import hashlib
import json

import pytest

from fudaba.app.friends import methods
from tests.app.friends.devices import RELAYS, dealt, exchange, invite, join, opened, packed
from tests.app.site import Site, confirm, refusal
from tests.app.small_set import small_set

pytestmark = pytest.mark.slow


def test_a_preview_stores_nothing_and_the_guest_gets_ready_while_the_host_sleeps(sites):
    host = invite(sites[0], "musha", rules={"wins_needed": "2"})
    offered = sites[1].owner("friends.look", published=host.mail()["published"])
    assert (offered["host"], offered["terms"]["rules"]["wins_needed"]) == ("Host", "2")
    assert sites[1].owner("tables.list")["total"] == 0

    guest = join(sites[1], host)
    assert (guest["seat"], guest["players"][0]["present"]) == (1, False)
    assert "starter-2" in [it["id"] for it in guest["terms"]["starters"]]
    sites[1].choose(guest.page, deck="starter-2")
    confirm(guest.page)
    assert not host["players"][1]["seated"]

    guest.send(host)
    seat = host["players"][1]
    assert (seat["name"], seat["has_deck"], seat["ready"]) == ("Guest", True, True)
    assert join(sites[1], host).token == guest.token


def test_the_guest_builds_from_the_hosts_own_cards_or_picks_a_saved_deck(sites):
    host, guest = dealt(*sites, card_set=small_set(sites[0], "dk"), deck="見本")
    assert guest["view"]["board"]["players"][1]["hand"]
    assert set(guest["view"]["board"]["players"][1]["hand"]) <= set(guest.page["faces"])

    small_set(sites[1], "dk")
    again = join(
        sites[1],
        invite(sites[0], card_set=host.site.table(host.token).seating.card_set, deck="見本"),
    )
    assert "見本" in [it["id"] for it in again["terms"]["starters"]]
    sites[1].choose(again.page, deck="見本")
    assert again["players"][1]["has_deck"]


def test_the_first_to_arrive_has_the_seat_and_the_second_is_told(sites, tmp_path):
    host = invite(sites[0])
    with Site(tmp_path / "late") as third:
        first, second = join(sites[1], host), join(third, host, "Late")
        assert first.mail()["key"] != second.mail()["key"]
        assert first.send(host) == "new"
        before = host.stored()
        assert host.receive(second.address, second.message()) == "unreadable"
        assert host.receive(second.address, first.message() | {"number": 9}) == "unreadable"
        assert host.stored() == before

        taken = host.mail()["published"]
        assert third.owner("friends.look", published=taken) is None
        for guest in (first, second):
            guest.receive(host.address, opened(taken))
        assert "took this seat first" in second.page.until("closed")["text"]["en"]
        assert second.mail()["message"] is None
    exchange(host, first)
    assert first.mail()["seated"]


def test_without_the_links_secret_nobody_is_seated(sites):
    host = invite(sites[0])
    guest = join(sites[1], host)
    assert guest.send(host, lambda it: it.update(invitation="0" * 64)) == "unreadable"
    assert not host.mail()["seated"]


def test_a_freed_seat_has_a_new_invitation_which_the_old_guest_lacks(sites):
    host = invite(sites[0])
    old, guest = host.mail(), join(sites[1], host)
    said = guest.message()
    exchange(host, guest)
    assert guest.page.do("unseat") is None
    assert guest["players"][1]["seated"]
    assert host.page.do("unseat") is None
    assert host.mail()["invitation"] != old["invitation"]
    assert host.receive(guest.address, said) == "unreadable"
    guest.receive(host.address, host.message())
    assert "freed this seat" in guest.page.until("closed")["text"]["en"]
    exchange(host, again := join(sites[1], host, "Again"))
    assert (host["players"][1]["name"], again.mail()["seated"]) == ("Again", True)


def test_the_shuffle_comes_from_both_and_the_guests_share_follows_the_commitment(sites):
    host, guest = dealt(*sites)
    shares = [it.site.table(it.token).mailbox.chance for it in (host, guest)]
    seed = hashlib.sha256(bytes.fromhex("".join(shares))).digest()[:16]
    assert sites[0].table(host.token).record.seed == seed
    committed = next(it for it in host.sent if it.get("commitment"))
    given = [it for it in guest.sent if shares[1] in json.dumps(it)]
    assert given
    assert all(it["heard"] >= committed["number"] for it in given)
    assert shares[0] not in json.dumps(host.sent)


def test_no_deck_changes_once_a_share_may_have_been_given(sites):
    host = invite(sites[0])
    guest = join(sites[1], host)
    sites[1].choose(guest.page, deck="starter-2")
    confirm(host.page, guest.page)
    guest.send(host)
    assert "too late" in host.page.do("ready", version=0, ready=False)

    stale = host.message()  # it crosses with the guest's change of mind
    sites[1].choose(guest.page, deck="starter-3")
    confirm(guest.page)
    guest.receive(host.address, stale)
    assert guest.message()["chance"] is None

    guest.send(host)
    host.send(guest)
    assert guest.message()["chance"]
    assert "too late" in refusal(sites[1].choose, guest.page, deck="starter-2")[1]
    promised = sites[1].table(guest.token).mailbox.commitment
    guest.receive(host.address, host.message() | {"number": 99, "commitment": "1" * 64})
    assert sites[1].table(guest.token).mailbox.commitment == promised != stale["commitment"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"protocol": 2}, "another version"),
        ({"rules_version": 999}, "another version"),
        ({"game": "chess"}, "another version"),
        ({"rules": {"unknown": "1"}}, "another version"),
        ({"cards": "[1]"}, "damaged"),
        ({"cards": ""}, "damaged"),
        ({"cards": " " * 5_000_000}, "damaged"),
        ({"host": "A\u202eB"}, "damaged"),
        ({"type": "other"}, "damaged"),
    ],
)
def test_an_offer_that_cannot_be_played_says_why(sites, changes, words):
    offer = opened(invite(sites[0], "musha").mail()["published"]) | changes
    assert words in refusal(sites[1].owner, "friends.look", published=packed(offer))[1]


def test_a_set_that_relays_cannot_carry_is_refused_before_a_table_is_made(sites, monkeypatch):
    size = len(base64.b64decode(invite(sites[0]).mail()["published"]))
    monkeypatch.setattr(methods, "MOST_PACKED", size // 2)
    assert "too large" in refusal(sites[0].owner, "friends.invite", game="dk", relays=RELAYS)[1]
    assert sites[0].owner("tables.list")["total"] == 1
