import json
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from fudaba.formats.saved_games.game_file import load_game
from fudaba.games import game_names
from fudaba.hosts.http.guard import LARGEST_MESSAGE
from fudaba.play.present import present
from tests.server.seated import order, problem_in


def test_health_page_and_art(site):
    assert site.guest.get(f"{site.address}healthz").status_code == 200
    page = site.guest.get(site.address)
    assert "<title>札場 Fudaba</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    script = site.guest.get(f"{site.address}page.js")
    assert script.headers["content-type"].startswith("text/javascript")
    for game in site.guest.get("games").json():
        picture = site.guest.get(f"games/{game['name']}/{game['cover'][0]['image']}")
        assert picture.headers["content-type"] == "image/svg+xml"


@pytest.mark.parametrize("seat", [0, None], ids=["player", "spectator"])
@pytest.mark.parametrize("game", game_names())
def test_a_page_is_sent_its_own_view_of_a_whole_game_with_the_computer(site, game, seat):
    page = site.sit(site.open(game, bots=[None if seat == 0 else "greedy", "greedy"]))
    site.table(page.token).allowances["host"].spend = lambda cost=1: None  # it plays flat out
    while not page.until_asked()["view"]["result"]:
        page.move(0)

    saved = load_game(site.guest.get(f"tables/{page.token}/saved").text)
    again, told = saved.record.after(0), []
    own = {card for cards in saved.record.decks[0].sections.values() for card in cards}
    for update in (it for it in map(json.loads, page.heard) if it["type"] == "update"):
        for entry in saved.entries[len(again.entries) : update["step"]]:
            again.apply(entry)
        assert update["view"] == present(saved.setup, again.state, seat, len(told))
        told += update["view"]["events"]
        shown = {card for event in told for card in event["cards"]}
        assert set(update["faces"]) <= shown | (own if seat == 0 else set())
    assert told[-1]["kind"] == "end"


@pytest.mark.parametrize(
    ("message", "code"),
    [("{", 1008), (b"\0", 1008), ('{"type": "move"}', 1008), ("x" * (LARGEST_MESSAGE + 1), 1009)],
    ids=["not-json", "binary", "no-step", "too-long"],
)
def test_a_bad_message_closes_only_its_own_socket(site, message, code):
    page = site.sit(site.open())
    tab = site.sit(page.token)
    page.socket.send(message)
    assert page.close_code() == code
    assert (tab.settle(), tab["step"]) == ([], 0)


@pytest.mark.parametrize("token", ["nothing", "%ED%A0%80%00"])
def test_an_unknown_table(site, token):
    page = site.connect(token)
    assert "no such table" in page.hear()["text"]["en"]
    assert page.close_code() == 4404
    assert site.guest.get(f"tables/{token}/saved").status_code == 404


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, "no game"),
        ({"rules": {"deck_size": "7"}}, "not between 10 and 100"),
        ({"bots": [None, "hard:1000000"]}, "no such level"),
        ({"decks": ["starter-1", __file__]}, "no file or deck"),
        ({"names": ["x" * 31, ""]}, "at most 30"),
    ],
)
def test_a_bad_order_names_its_cause(site, changes, cause):
    status, words = problem_in(site.owner.post("tables", json=order() | changes))
    assert (status, cause in words) == (400, True)


def test_other_websites_are_turned_away(site):
    assert site.guest.get("games", headers={"Host": "elsewhere.invalid"}).status_code == 403
    foreign = "http://elsewhere.invalid"
    assert site.owner.post("tables", json=order(), headers={"Origin": foreign}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        site.connect(site.open(), origin=foreign)
    assert site.guest.post("tables", content=b" " * (LARGEST_MESSAGE + 1)).status_code == 413


def test_a_port_in_use_is_a_clear_problem():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ["serve", "--no-browser", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(
            [sys.executable, "-m", "fudaba", *command], capture_output=True, text=True, check=False
        )
    assert done.returncode == 1
    assert "Try another --port" in done.stderr
    assert "Traceback" not in done.stderr
