"""Who may replay and adjust what."""

import functools
import json

import pytest

from fudaba.app.access import Caller
from fudaba.app.replays.finder import MOST_FILES
from fudaba.app.replays.methods import FRAMES_AT_ONCE
from fudaba.formats.saved_games.game_file import load_game
from tests.app.site import content_of, play, refusal, settled
from tests.formats.played import conceded
from tests.formats.test_saved import SAMPLES
from tests.games.support import strings_in

SAMPLE = (SAMPLES / "1-dk-conceded.json").read_bytes()


def opened(site, data):
    """The owner's calls about that file."""
    return functools.partial(site.owner, handle=site.owner("replays.open_file", content=data))


@pytest.mark.parametrize("game", ["dk", "musha"])
def test_a_game_in_progress_replays_only_what_each_link_was_shown(site, game):
    pages = site.friends(game)
    watcher = site.sit(pages[0]["watch"])
    for _ in range(12):
        play(pages)
        watcher.settle()
    for page, own in zip([*pages, watcher], ["0", "1", "public"], strict=True):
        shown = site.holder(page.token)("replays.part")
        assert (shown["viewer"], set(shown["viewers"])) == (own, {own, "public"})
        live = {it["step"]: it for it in map(json.loads, page.heard) if it["type"] == "update"}
        boards = [frame["view"]["board"] for frame in shown["frames"]]
        assert boards == [live[step]["view"]["board"] for step in range(13)]
        assert set(shown["faces"]) <= set(strings_in([it["view"] for it in live.values()]))
        assert [name is not None for name in shown["decks"]] == [own == "0", own == "1"]
        for caller in (
            site.holder(page.token),
            functools.partial(site.call, Caller(is_owner=True, link=page.token)),
            functools.partial(site.owner, handle=f"table-{page.token}"),
        ):
            for other in {"0", "1", "all"} - {own}:
                assert "stay hidden" in refusal(caller, "replays.part", viewer=other)[1]
            assert "waits for the end" in refusal(caller, "replays.download")[1]

    pages[1].do("concede")
    site.forget()
    shown = site.holder(watcher.token)("replays.part")
    assert (shown["viewer"], len(shown["viewers"]), shown["last"]) == ("all", 4, 13)
    saved = load_game(content_of(site.holder(watcher.token)("replays.download")).decode())
    assert (saved.result.winner, [it.name for it in saved.seats]) == (0, ["Host", "Friend"])


def test_only_the_owner_opens_a_file(site):
    assert refusal(site.anyone, "replays.open_file", content=b"{}")[0] == 401
    saved = conceded("dk", 40)
    file = opened(site, saved.encode())
    for method in ("replays.part", "replays.download"):
        assert refusal(site.anyone, method, **file.keywords)[0] == 401
    assert site.holder(site.open("musha"))("replays.part", **file.keywords)["game"] == "musha"
    steps = [frame["step"] for frame in file("replays.part", start=3)["frames"]]
    assert steps == list(range(3, 3 + FRAMES_AT_ONCE))
    (last,) = file("replays.part", start=10**9, viewer="1")["frames"]
    assert (last["step"], last["view"]["result"]["text"]["en"]) == (41, "Ren conceded.")
    assert json.loads(content_of(file("replays.download"))) == json.loads(saved)


def test_a_file_that_cannot_be_opened_says_why(site):
    newer = json.dumps(json.loads(SAMPLE) | {"format_version": 2}).encode()
    for data, why in [(SAMPLE[:999], "cut short"), (newer, "newer"), (b"\x89PNG\0\1", "not a")]:
        assert why in refusal(opened, site, data)[1]
    small = (SAMPLES / "1-musha-won.json").read_bytes()
    first, *_ = (opened(site, small) for _ in range(MOST_FILES + 1))
    assert "Open it again" in refusal(first, "replays.part")[1]
    assert "no such game" in refusal(site.owner, "replays.part", handle="other-1")[1]
    assert refusal(site.holder("nonsense"), "replays.part")[0] == 404


def test_a_game_under_other_rules_is_watched_from_its_events(site):
    old = json.loads(SAMPLE) | {"rules_version": 0}
    file = opened(site, json.dumps(old).encode())
    shown = file("replays.part", viewer="0")
    events = shown["stored"]
    assert (shown["frames"], shown["last"], events[-1]["kind"]) == ([], len(events) - 1, "end")
    assert {it["seat"] for it in events if it["kind"] == "draw"} == {0}
    assert {card for it in events for card in it["cards"]} <= set(shown["faces"])
    assert json.loads(content_of(file("replays.download"))) == old


def test_the_menu_of_adjustments_is_for_its_own_seat_and_names_no_new_card(site):
    host, friend = site.friends("musha")
    for token, seat in [(friend.token, 0), (host["watch"], 0), (host.token, 2)]:
        assert "own seat" in refusal(site.holder(token), "tables.adjustable", seat=seat)[1]
    menu = site.holder(friend.token)("tables.adjustable", seat=1)
    assert set(menu["faces"]) <= set(strings_in(friend["view"]["board"]["players"][1]))
    theirs = menu["players"][0]["sources"]
    assert {card["card"] for source in theirs for card in source["cards"]} == {None}
    friend.do("concede")
    settled(host)
    menu = site.holder(host.token)("tables.adjustable", seat=0)
    assert (menu["players"], menu["blocked"]["en"]) == ([], "The game is over")
