import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from fudaba.app.errors import Refused
from fudaba.app.tables import limits
from fudaba.hosts.http import guard
from tests.server.seated import order, play, problem_in


@pytest.fixture
def clock(monkeypatch):
    """It stands still unless it is set."""

    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(limits, "time", stopped := Clock())
    return stopped


def test_an_allowance_refills_at_its_rate_up_to_its_size(clock):
    allowance = limits.Allowance()
    for clock.now, left in [(0, limits.AT_ONCE), (2, 2 * limits.PER_SECOND), (999, limits.AT_ONCE)]:
        allowance.spend(left)
        with pytest.raises(Refused):
            allowance.spend()


def test_a_flood_closes_its_own_link_and_no_other(site, clock):
    host, friend = site.friends()
    watcher = site.sit(host["watch"])
    for _ in range(limits.AT_ONCE - limits.HEAVY_COST):
        watcher.say("shown", step=0)
    watcher.say("ping")
    assert "too much at once" in watcher.until("refused")["text"]["en"]
    assert watcher.close_code() == site.connect(watcher.token).close_code() == 4429
    assert site.guest.get(f"tables/{watcher.token}/saved").status_code == 429
    play([host, friend], 2)
    clock.now += 1
    assert site.sit(watcher.token)["step"] == 2


@pytest.mark.parametrize(
    ("path", "body"),
    [("hosting/qr", {"link": "http://cards.test/"}), ("games/dk/lesson", {"answers": []})],
)
def test_work_that_needs_no_link_is_rationed_for_all_but_the_owner(clock, site, path, body):
    site.app.state.for_anyone.spend(limits.AT_ONCE - limits.REQUEST_COST)
    statuses = [it.post(path, json=body).status_code for it in (site.guest, site.guest, site.owner)]
    assert statuses == [200, 429, 200]


def test_the_builder_is_charged_for_its_time(site, clock):
    host = site.invite()
    allowance = site.table(host.token).allowances["invite"]
    allowance.spend(limits.AT_ONCE - 2 * limits.REQUEST_COST)
    path = f"invites/{host['invite']}/decks/read"
    asked = {"text": "".join(f"no such card {n}\n" for n in range(500))}
    assert [site.guest.post(path, json=asked).status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize("limit", ["MOST_PER_SEAT", "MOST_SPECTATORS", "MOST_CONNECTIONS"])
def test_connections_are_counted(site, monkeypatch, limit):
    host = site.sit(site.open())
    token = host["watch"] if limit == "MOST_SPECTATORS" else host.token
    if limit == "MOST_CONNECTIONS":  # earlier tests' sockets may still be closing
        site.within(lambda: setattr(site.tables, "connections", site.tables.connections + 5000))
        site.callback(
            site.within, lambda: setattr(site.tables, "connections", site.tables.connections - 5000)
        )
    else:
        monkeypatch.setattr(limits, limit, 2)
        for _ in range(2 - (token == host.token)):
            site.sit(token)
    turned_away = site.connect(token)
    assert "limit" in turned_away.hear()["text"]["en"]
    assert turned_away.close_code() == 4429
    assert host.settle() == []


def test_unfinished_tables_are_counted(site, monkeypatch):
    page = site.sit(site.open())
    monkeypatch.setattr(
        limits, "MOST_UNFINISHED", site.owner.get("tables?finished=0").json()["total"]
    )
    assert "the limit" in problem_in(site.owner.post("tables", json=order()))[1]
    page.do("concede")
    assert site.open()


def test_a_page_that_reads_nothing_holds_up_nobody_and_queues_nothing(site):
    pages = site.friends()
    table = site.table(pages[0].token)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", urlsplit(site.address).port))
    slow = site.connect(pages[0]["watch"], sock=narrow, max_queue=1, max_size=None, close_timeout=0)
    slow.hear()
    (visit,) = table.pages_of("watch")
    for _ in range(12):  # more than every buffer on the way holds
        site.within(lambda: visit.tell({"type": "ballast", "text": "x" * 2_000_000}))
    play(pages, 10)
    assert visit._notes  # it is still stuck
    updates = 0
    while slow["step"] < 10:
        updates += slow.hear()["type"] == "update"
    assert updates < 10


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    stated = manual.partition("## Limits")[2].partition("\n## ")[0].replace(";", " ").split()
    figures = [it for name, it in vars(limits).items() if name.isupper() and isinstance(it, int)]
    assert {f"{it:,}" for it in [*figures, guard.LARGEST_MESSAGE]} <= set(stated)
