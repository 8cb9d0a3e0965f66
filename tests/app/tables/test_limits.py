from pathlib import Path

import pytest

from fudaba.app.access import HEAVY, LARGEST_MESSAGE, LIGHT
from fudaba.app.errors import Refused
from fudaba.app.tables import limits
from tests.app.site import play, refusal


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
    for _ in range(limits.AT_ONCE - HEAVY.cost):
        watcher.say("shown", step=0)
    watcher.say("ping")
    assert "too much at once" in watcher.until("refused")["text"]["en"]
    assert watcher.ending() == site.connect(watcher.token).ending() == "over-limit"
    assert refusal(site.saved, watcher.token)[0] == 429
    play([host, friend], 2)
    clock.now += 1
    assert site.sit(watcher.token)["step"] == 2


def test_work_that_needs_no_link_is_rationed_for_all_but_the_owner(clock, site):
    lesson = {"game": "dk", "answers": []}
    site.app._for_anyone.spend(limits.AT_ONCE - LIGHT.cost)
    assert site.anyone("lessons.step", **lesson)
    assert refusal(site.anyone, "lessons.step", **lesson)[0] == 429
    assert site.owner("lessons.step", **lesson)


def test_the_builder_is_charged_for_its_time(site, clock):
    host = site.invite()
    allowance = site.table(host.token).allowances["invite"]
    allowance.spend(limits.AT_ONCE - 2 * LIGHT.cost)
    guest, text = site.holder(host["invite"]), "".join(f"no such card {n}\n" for n in range(500))
    assert guest("decks.read", source={"game": "dk"}, text=text)
    assert refusal(guest, "decks.read", source={"game": "dk"}, text=text)[0] == 429


@pytest.mark.parametrize("limit", ["MOST_PER_SEAT", "MOST_SPECTATORS", "MOST_CONNECTIONS"])
def test_connections_are_counted(site, monkeypatch, limit):
    host = site.sit(site.open())
    token = host["watch"] if limit == "MOST_SPECTATORS" else host.token
    monkeypatch.setattr(limits, limit, 2)
    for _ in range(2 - (token == host.token)):
        site.sit(token)
    turned_away = site.connect(token)
    assert "limit" in turned_away.hear()["text"]["en"]
    assert turned_away.ending() == "over-limit"
    assert host.settle() == []


def test_unfinished_tables_are_counted(site, monkeypatch):
    page = site.sit(site.open())
    monkeypatch.setattr(limits, "MOST_UNFINISHED", 1)
    assert "the limit" in refusal(site.open)[1]
    page.do("concede")
    assert site.open()


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text("utf-8")
    stated = manual.partition("## Limits")[2].partition("\n## ")[0].replace(";", " ").split()
    figures = [it for name, it in vars(limits).items() if name.isupper() and isinstance(it, int)]
    assert {f"{it:,}" for it in [*figures, LARGEST_MESSAGE, LIGHT.cost, HEAVY.cost]} <= set(stated)
