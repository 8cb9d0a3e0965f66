"""Databases as each release wrote them, which every later one must open. Never remake one.

make_sample.py writes the next version's. A change of rules must need no change here.
"""

import json
import shutil
from pathlib import Path

import pytest

from fudaba.app.tables.seating import Seating
from fudaba.games import find_game
from fudaba.storage.backups.progress_merge import held_progress
from fudaba.storage.games.database import MIGRATIONS, NAME
from tests.app.site import Site

SAMPLES = Path(__file__).parent / "samples"


def cards_in(events):
    return " ".join(card for event in events for card in event["cards"])


def summary(told):
    if told["type"] == "lobby":
        return {"players": [[it["name"], it["has_deck"], it["ready"]] for it in told["players"]]}
    view = told["view"]
    return {
        "step": told["step"],
        "seat": view["seat"],
        "to_move": view["to_move"],
        "winner": view["result"] and view["result"]["winner"],
        "request": told["request"] and told["request"]["kind"],
        "reinvited": told["reinvited"],
        "rematch": told["rematch"],
        "cards": cards_in(view["events"]),
    }


def check(site, sample):
    told, expected = site.connect(sample["token"]).hear(), sample["told"]
    dealt = "step" in expected and sample.get("judged", True)  # a guest's device only shows
    if not dealt or find_game(sample["game"]).rules_version == sample["rules_version"]:
        assert summary(told) == expected
        return
    assert (told["type"], told["replay"]) == ("closed", True)
    replay = site.holder(sample["token"])("replays.part", viewer=str(expected["seat"]))
    assert cards_in(replay["stored"]) == expected["cards"]
    assert replay["finished"] == (expected["to_move"] is None)
    if replay["finished"]:
        assert replay["stored"][-1]["seat"] == expected["winner"]


def holds(whole, part):
    """Whether all of `part` is there unchanged. Fields may have been added."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], it) for key, it in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sqlite")), ids=lambda it: it.stem)
def test_a_stored_seating_is_written_back_with_nothing_lost(site, sample):
    site.data.mkdir()
    shutil.copyfile(sample, site.data / NAME)
    seatings = site.sql("SELECT seating FROM tables")
    assert seatings
    for (text,) in seatings:
        assert holds(json.loads(Seating.from_text(text).to_text()), json.loads(text))


@pytest.mark.slow
def test_stored_progress_is_read_whole(site):
    site.data.mkdir()
    shutil.copyfile(SAMPLES / "games-version-3.sqlite", site.data / NAME)
    held = site.run(site.ports.storage.read(held_progress))
    assert (len(held.facts), held.spoilt) == (site.sql("SELECT count(*) FROM progress")[0][0], [])
    recent = site.owner("progress.record", game="dk")["recent"]
    assert [(it["outcome"], *it["unrated"]) for it in recent] == [
        ("loss", "friend"),
        ("win", "friend"),
        ("loss", "friend"),
    ]
    assert all(it["token"] for it in recent)


@pytest.mark.slow
@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_each_format_version_has_a_sample_that_opens(tmp_path, monkeypatch, version):
    shutil.copyfile(SAMPLES / f"games-version-{version}.sqlite", tmp_path / NAME)
    samples = json.loads((SAMPLES / f"games-version-{version}.json").read_text("utf-8")).values()
    with Site(tmp_path) as site:
        for sample in samples:
            check(site, sample)
        site.forget()
        for sample in samples:
            monkeypatch.setattr(find_game(sample["game"]), "rules_version", 999)
            check(site, sample)
