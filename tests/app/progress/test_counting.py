"""Which games go into the record, and which of them are rated."""

import sqlite3
import time

import pytest

from fudaba.app.progress import counting
from fudaba.app.progress.rating import FIRST_RATING
from fudaba.app.tables import computer
from fudaba.app.tables.registry import MOST_TEMPORARY
from fudaba.core.text.problems import InputError
from fudaba.storage.progress import queries
from tests.app.backups.devices import FIRST_RELEASE, Device
from tests.app.friends import devices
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
    win,
)
from tests.app.site import Site
from tests.app.small_set import small_set

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("quick_hints")]

SHUFFLE = {"do": "shuffle", "player": 0}


def test_a_game_played_to_its_end_is_rated_and_leads_to_its_replay(site):
    page = rival_game(site)
    assert standing(site, page) == {"unrated": [], "deleting_loses": False, "after": None}
    assert site.owner("progress.rating", game=GAME) is None
    while not page["view"]["result"]:
        moved(page)
    outcome = {0: "win", 1: "loss", None: "draw"}[page["view"]["result"]["winner"]]
    site.forget()
    after, (listed,) = standing(site, page)["after"], record_of(site)["recent"]
    assert after["rating"] == FIRST_RATING + after["change"]
    assert outcome == "draw" or (after["change"] > 0) == (outcome == "win")
    assert (listed["outcome"], listed["token"]) == (outcome, page.token)
    assert site.owner("progress.rating", game=GAME)["rating"] == after["rating"]
    assert site.owner("progress.record", game="dk")["recent"] == []


def test_a_game_does_not_end_unless_its_result_is_stored(site, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    page = rival_game(site)
    with monkeypatch.context() as patch:
        patch.setattr(queries, "store", full)
        assert "full" in page.do("concede")
    site.forget()
    assert (site.listed(page.token)["status"], recent(site)) == ("playing", [])


@pytest.mark.parametrize(
    ("aid", "use", "opens_the_next"),
    [
        ("hint", hint, True),
        ("take-back", lambda _, page: page.ask("take-back"), True),
        ("adjustment", lambda _, page: page.ask("adjust", adjustment=SHUFFLE), False),
    ],
)
def test_an_aid_unrates_its_game_at_once_but_not_the_rematch(site, aid, use, opens_the_next):
    use(site, page := moved(rival_game(site)))
    site.forget()
    assert standing(site, page)["unrated"] == site.listed(page.token)["unrated"] == [aid]
    page = win(site, site.sit(page.token))
    assert standing(site, page) == {"unrated": [aid], "deleting_loses": False, "after": None}
    assert (record_of(site)["rating"], bool(beaten(site))) == (None, opens_the_next)
    assert page.ask("rematch") is None
    lose(site.sit(page["rematch"]))
    assert recent(site) == [("win", aid), ("loss",)]
    assert site.listed(page.token)["unrated"] == [aid]


def test_a_rival_gets_more_time_while_rated_and_running_out_of_it_unrates(site, monkeypatch):
    allowed, slow = [], False

    def search(referee, view, bot, seed, seconds):
        allowed.append(seconds)
        return str(view.options()[-1]), slow

    def until_searches(count):
        while len(allowed) < count:
            moved(page)

    monkeypatch.setattr(computer, "search_move", search)
    page = rival_game(site)
    until_searches(1)
    assert standing(site, page)["unrated"] == []
    slow, in_time = True, len(allowed)
    until_searches(in_time + 2)
    assert allowed[: in_time + 2] == [10] * (in_time + 1) + [3]
    site.forget()
    win(site, site.sit(page.token))
    assert recent(site) == [("win", "search-cut-short")]
    assert (record_of(site)["rating"], beaten(site)) == (None, {"rival-1"})


def test_a_hint_that_cannot_be_stored_is_not_shown(site, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    page = rival_game(site)
    monkeypatch.setattr(queries, "store", full)
    with pytest.raises(InputError, match="full"):
        hint(site, page)


def test_an_unfinished_game_gives_no_review_file_or_hidden_card(site):
    page = moved(rival_game(site))
    handle = f"table-{page.token}"
    for method, request, why in [
        ("coach.review", {"which": {"handle": handle}}, "not finished"),
        ("coach.retry", {"which": {"handle": handle}, "number": 1, "level": "hard"}, "finished"),
        ("replays.download", {"handle": handle}, "hidden"),
        ("replays.part", {"handle": handle, "viewer": "all"}, "hidden"),
    ]:
        with pytest.raises(InputError, match=why):
            site.owner(method, **request)


def test_what_was_not_measured_is_unrated_but_counts_by_deck(site):
    own = small_set(site, GAME)
    win(site, rival_game(site, "rival-2", card_set=own, deck="見本"))
    lose(rival_game(site, rules={"open_lists": "true"}))
    lose(site.sit(site.open(GAME, bots=["easy", None])))
    lose(site.friends(GAME)[1])
    assert recent(site) == [("win", "set"), ("loss", "rules"), ("loss", "level"), ("win", "friend")]
    record = record_of(site)
    assert (record["rating"], beaten(site)) == (None, {"rival-2"})
    scores = [(it["card_set"], it["wins"], it["losses"]) for it in record["decks"]]
    assert scores == [("", 1, 1), ("", 0, 1), ("見本", 1, 0)]
    assert {it["opponent"] for it in record["opponents"]} == {"", "easy", "rival-1", "rival-2"}


def test_a_game_through_relays_counts_on_both_devices(site, tmp_path):
    with Site(tmp_path / "guest") as other:
        host, guest = devices.dealt(site, other, GAME)
        guest.page.do("concede")
        devices.exchange(host, guest)
        assert (recent(site), recent(other)) == ([("win", "friend")], [("loss", "friend")])
        assert record_of(other)["recent"][0]["token"] == guest.token


def test_two_at_one_device_and_a_game_from_the_first_release_do_not_count(tmp_path):
    with Device(tmp_path) as site:
        site.restore(FIRST_RELEASE)
        old = site.owner("tables.list", finished=False)["games"]
        assert old
        for token in (*(it["token"] for it in old), site.open(GAME, bots=[None, None])):
            assert standing(site, win(site, site.sit(token))) is None
        assert site.sql("SELECT * FROM progress") == []


def test_a_trial_is_never_listed_counted_or_restored_and_few_are_kept(tmp_path):
    cells = {"type": "guard", "blocks": "paper"}
    with Device(tmp_path / "one") as site, Device(tmp_path / "other") as other:
        for _ in range(MOST_TEMPORARY + 1):
            page = site.sit(site.owner("trials.open", game="dk", cells=cells)["token"])
        assert lose(page).ask("rematch") is None
        assert site.sql("SELECT count(*) FROM tables") == [(MOST_TEMPORARY + 1,)]
        assert site.owner("tables.list") == {"games": [], "total": 0, "pages": 1}
        assert not any(site.owner("backups.contents").values())
        assert (other.restore(site.backup()), other.preview["problems"]) == ([], [])


def test_deleting_loses_only_a_rated_game_that_is_under_way(site):
    finished, unplayed = win(site, rival_game(site)), rival_game(site)
    hint(site, hinted := moved(rival_game(site)))
    before = record_of(site)
    for page in (finished, unplayed, hinted):
        assert not standing(site, page)["deleting_loses"]
        site.owner("tables.delete", token=page.token)
    before["recent"][0]["token"] = None
    assert (record_of(site), beaten(site)) == (before, {"rival-1"})

    page = moved(rival_game(site))
    assert standing(site, page)["deleting_loses"]
    site.owner("tables.delete", token=page.token)
    last = record_of(site)["recent"][0]
    assert (last["outcome"], last["deleted"], last["after"]["change"] < 0) == ("loss", True, True)


def test_measuring_the_rivals_again_rewrites_no_history(site, monkeypatch):
    win(site, rival_game(site))
    before = record_of(site)
    monkeypatch.setattr(counting, "rival_ratings", lambda _: [3000] * 8)
    assert record_of(site) == before
    assert standing(site, lose(rival_game(site)))["after"]["change"] > -3  # as good as expected


def test_games_keep_their_order_whatever_the_clock_says(site, monkeypatch):
    outcomes = ["win", "loss", "draw", "win"]
    for number, (outcome, clock) in enumerate(zip(outcomes, [4e9, -5, 1e9, 1e15], strict=True)):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda clock=clock: clock)
            store(site, result(number, outcome))
    assert recent(site) == [(it,) for it in outcomes]
