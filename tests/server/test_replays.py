"""Who may replay and adjust what."""

import json

import pytest

from fudaba.app.replays.methods import FRAMES_AT_ONCE, MOST_FILES
from fudaba.formats.saved_games.game_file import load_game
from tests.formats.played import conceded
from tests.formats.test_saved import SAMPLES
from tests.games.support import strings_in
from tests.server.seated import play, problem_in, settled

SAMPLE = (SAMPLES / "1-dk-conceded.json").read_bytes()


def reel(http, handle, **asked):
    answer = http.get(f"replays/{handle}", params=asked)
    assert answer.status_code == 200, answer.text
    return answer.json()


def opened(site, data):
    return site.owner.post("replays", content=data).json()["handle"]


@pytest.mark.parametrize("game", ["dk", "musha"])
def test_a_game_in_progress_replays_only_what_each_link_was_shown(site, game):
    pages = site.friends(game)
    watcher = site.sit(pages[0]["watch"])
    for _ in range(12):
        play(pages)
        watcher.settle()
    for page, own in zip([*pages, watcher], ["0", "1", "public"], strict=True):
        handle = f"table-{page.token}"
        shown = reel(site.guest, handle)
        assert (shown["viewer"], set(shown["viewers"])) == (own, {own, "public"})
        live = {it["step"]: it for it in map(json.loads, page.heard) if it["type"] == "update"}
        boards = [frame["view"]["board"] for frame in shown["frames"]]
        assert boards == [live[step]["view"]["board"] for step in range(13)]
        assert set(shown["faces"]) <= set(strings_in([it["view"] for it in live.values()]))
        assert [name is not None for name in shown["decks"]] == [own == "0", own == "1"]
        for http in (site.guest, site.owner):
            for other in {"0", "1", "all"} - {own}:
                assert "stay hidden" in problem_in(http.get(f"replays/{handle}?viewer={other}"))[1]
            assert "waits for the end" in problem_in(http.get(f"replays/{handle}/file"))[1]

    pages[1].do("concede")
    site.forget()
    handle = f"table-{watcher.token}"
    shown = reel(site.guest, handle)
    assert (shown["viewer"], len(shown["viewers"]), shown["last"]) == ("all", 4, 13)
    saved = load_game(site.guest.get(f"replays/{handle}/file").text)
    assert (saved.result.winner, [it.name for it in saved.seats]) == (0, ["Host", "Friend"])


def test_only_the_owner_opens_a_file(site):
    assert site.guest.post("replays", content=b"{}").status_code == 401
    saved = conceded("dk", 40)
    handle = opened(site, saved.encode())
    assert site.guest.get(f"replays/{handle}").status_code == 401
    assert site.guest.get(f"replays/{handle}/file").status_code == 401
    steps = [frame["step"] for frame in reel(site.owner, handle, start=3)["frames"]]
    assert steps == list(range(3, 3 + FRAMES_AT_ONCE))
    (last,) = reel(site.owner, handle, start=10**9, viewer=1)["frames"]
    assert (last["step"], last["view"]["result"]["text"]["en"]) == (41, "Ren conceded.")
    assert site.owner.get(f"replays/{handle}/file").json() == json.loads(saved)


def test_a_file_that_cannot_be_opened_says_why(site):
    newer = json.dumps(json.loads(SAMPLE) | {"format_version": 2}).encode()
    for data, why in [(SAMPLE[:999], "cut short"), (newer, "newer"), (b"\x89PNG\0\1", "not a")]:
        assert why in problem_in(site.owner.post("replays", content=data))[1]
    small = (SAMPLES / "1-musha-won.json").read_bytes()
    first, *_ = (opened(site, small) for _ in range(MOST_FILES + 1))
    assert "Open it again" in problem_in(site.owner.get(f"replays/{first}"))[1]
    assert "no such game" in problem_in(site.owner.get("replays/other-1"))[1]
    assert site.guest.get("replays/table-nonsense").status_code == 404


def test_a_game_under_other_rules_is_watched_from_its_events(site):
    old = json.loads(SAMPLE) | {"rules_version": 0}
    handle = opened(site, json.dumps(old).encode())
    shown = reel(site.owner, handle, viewer=0)
    events = shown["stored"]
    assert (shown["frames"], shown["last"], events[-1]["kind"]) == ([], len(events) - 1, "end")
    assert {it["seat"] for it in events if it["kind"] == "draw"} == {0}
    assert {card for it in events for card in it["cards"]} <= set(shown["faces"])
    assert site.owner.get(f"replays/{handle}/file").json() == old


def test_the_menu_of_adjustments_is_for_its_own_seat_and_names_no_new_card(site):
    host, friend = site.friends("musha")
    for token, seat in [(friend.token, 0), (host["watch"], 0), (host.token, 2)]:
        assert "own seat" in problem_in(site.guest.get(f"tables/{token}/adjustable?seat={seat}"))[1]
    menu = site.guest.get(f"tables/{friend.token}/adjustable?seat=1").json()
    assert set(menu["faces"]) <= set(strings_in(friend["view"]["board"]["players"][1]))
    theirs = menu["players"][0]["sources"]
    assert {card["card"] for source in theirs for card in source["cards"]} == {None}
    friend.do("concede")
    settled(host)
    menu = site.guest.get(f"tables/{host.token}/adjustable?seat=0").json()
    assert (menu["players"], menu["blocked"]["en"]) == ([], "The game is over")
