"""Every method and message, against what it declares."""

import typing

import pytest

from fudaba.app.access import LARGEST_MESSAGE, Caller, access_of
from fudaba.app.application import FEATURES, App
from fudaba.app.methods import methods_of
from fudaba.app.tables.playing.connection import OpenConnection
from fudaba.app.tables.playing.from_page import FromPage
from fudaba.core.text.problems import InputError
from fudaba.hosts.http.network.methods import Hosting
from tests.app.site import Site, new_game, refusal

METHODS = methods_of(FEATURES | {"hosting": Hosting})
ROLES = ("host", "friend", "watch", "invite")


def open_to(*who):
    return {name for name, method in METHODS.items() if method.access.who & set(who)}


def test_every_method_and_message_declares_who_may_use_it_and_its_limits():
    functions = [method.function for method in METHODS.values()]
    for declared in (*functions, OpenConnection, *typing.get_args(FromPage)):
        access = access_of(declared)
        assert "access" in vars(declared), declared  # not just inherited
        assert access.who <= {"owner", "anyone", *ROLES}, declared
        assert access.limits.cost or not access.who & set(ROLES), declared


def test_a_method_that_declares_nothing_stops_the_application_from_starting(site):
    class Forgotten:
        def secrets(self) -> str:
            return "all of them"

    with pytest.raises(TypeError, match=r"Forgotten\.secrets.* does not declare"):
        App(site.ports, [], {"forgotten": Forgotten()})


def test_a_method_for_links_takes_the_link():
    assert [name for name in open_to(*ROLES) if not METHODS[name].takes("link")] == []


def test_only_these_are_open_to_others_than_the_owner():
    free = {"games.is_owner", "games.titles", "photos.picture"}
    assert {name for name in open_to("anyone") if not METHODS[name].access.limits.cost} == free
    assert open_to("anyone") == free | {"hosting.qr_code", "lessons.step"}
    verbs = ("fill", "judge", "open", "outline", "read", "search", "write")
    building = {f"decks.{verb}" for verb in verbs}
    assert open_to("invite") == building | {"invites.look", "invites.take_seat"}
    watching = {"replays.download", "replays.part", "tables.download"}
    assert open_to("watch") == watching | {"coach.hint", "tables.adjustable"}  # these want a seat
    seated = open_to("watch") | building | {"invites.look", "invites.choose_deck"}
    assert open_to("friend") == seated == open_to("host") - {"invites.again", "progress.standing"}


def test_each_method_admits_exactly_the_callers_that_it_declares(tmp_path):
    async def status(name, caller):
        try:  # a request that no method can use, so none is run
            await site.app.call(name, caller, b"[]")
        except InputError as error:
            return error.status

    async def statuses(caller):
        return {name: await status(name, caller) for name in METHODS}

    with Site(tmp_path, more={"hosting": Hosting(None)}) as site:
        site.claim((host := site.invite())["invite"])
        links = site.table(host.token).links
        callers = {role: Caller(link=links[role]) for role in ROLES}
        callers |= {"owner": Caller(is_owner=True), "anyone": Caller(), "": Caller(link="0" * 32)}
        for who, caller in callers.items():
            found = site.run(statuses(caller))
            assert {name for name in found if found[name] == 422} == open_to(who, "anyone"), who
            assert set(found.values()) <= {401, 404, 422}


def test_a_stranger_is_told_how_the_owner_gets_in(site):
    status, words = refusal(site.holder(site.open()), "tables.open", **new_game())
    assert (status, "#owner=" in words) == (401, True)


def test_a_request_cannot_name_its_own_caller(site):
    assert site.anyone("games.is_owner", caller={"is_owner": True}) is False
    assert refusal(site.anyone, "tables.download", link=site.open())[0] == 404


def test_no_method_reads_a_large_request_from_a_stranger(site):
    padding = "x" * LARGEST_MESSAGE
    assert {refusal(site.anyone, name, more=padding)[0] for name in site.app.methods} == {413}


def test_an_unknown_method_or_a_wrong_field_is_named(site):
    assert refusal(site.owner, "tables._tables") == (404, "Fudaba has no method “'tables._tables'”")
    status, words = refusal(site.owner, "tables.list", page=-1)
    assert (status, "page" in words) == (422, True)


@pytest.mark.parametrize("code", [0xD83D, 0xDE00], ids=["first", "second"])
def test_half_an_emoji_is_refused_wherever_it_stands(site, code):
    half = chr(code)
    guest, source = site.holder(site.invite()["invite"]), {"game": "dk"}
    for call, method, request in [
        (guest, "decks.read", {"source": source, "text": half}),
        (site.owner, "tables.open", new_game(half)),
        (site.owner, "tables.open", new_game(rules={half: "1"})),
        (site.owner, "decks.read", {"source": source, "text": f"a{half}b"}),
        (site.anyone, "lessons.step", {"game": "dk", "answers": [half]}),
    ]:
        assert "broken character" in refusal(call, method, **request)[1]
