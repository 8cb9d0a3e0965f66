import json
import socket
import subprocess
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from fudaba.core.events import seen_by
from fudaba.files.saved import load_game
from fudaba.games import game_names
from fudaba.play.present import present
from fudaba.play.record import Record
from fudaba.server.guard import LARGEST_MESSAGE
from tests.server.running import running_server

PATIENCE = 60  # seconds; only so that a fault cannot hang the suite


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with (
        running_server(tmp_path_factory.mktemp("data")) as server,
        httpx.Client(base_url=server.address, trust_env=False, timeout=PATIENCE) as client,
    ):
        yield client


def order(game="dk", **changes):
    return {"game": game, "decks": ["starter-1", "starter-2"], "bots": [None, "greedy"], **changes}


def open_table(http, game="dk", **changes):
    return f"/_api/tables/{http.post('/_api/tables', json=order(game, **changes)).json()['token']}"


def sit(http, table, **options):
    return connect(f"ws://{http.base_url.netloc.decode()}{table}", proxy=None, **options)


def receive(page):
    return json.loads(page.recv(PATIENCE))


def send(page, kind, step, move=""):
    page.send(json.dumps({"type": kind, "step": step, "move": move}))


def until_asked(page, received=None):
    """Let the computer move until the seat must decide or the game ends."""
    while True:
        update = receive(page)
        if received is not None:
            received.append(update)
        if update["view"]["options"] or update["view"]["result"]:
            return update
        send(page, "shown", update["step"])


def test_health_page_and_art(http):
    assert http.get("/healthz").status_code == 200
    page = http.get("/")
    assert "<title>札場 Fudaba</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert http.get("/page.js").headers["content-type"].startswith("text/javascript")
    for game in http.get("/_api/games").json():
        picture = http.get(f"/_api/games/{game['name']}/{game['cover'][0]['image']}")
        assert picture.headers["content-type"] == "image/svg+xml"


@pytest.mark.parametrize("seat", [0, None], ids=["player", "spectator"])
@pytest.mark.parametrize("game", game_names())
def test_a_page_is_sent_its_own_view_and_no_other_card(http, game, seat):
    table = open_table(http, game, bots=[None if seat == 0 else "greedy", "easy"])
    received = []
    with sit(http, table) as page:
        while not (update := until_asked(page, received))["view"]["result"]:
            assert http.get(f"{table}/saved").status_code == 409
            send(page, "move", update["step"], update["view"]["options"][0]["move"])

    saved = load_game(http.get(f"{table}/saved").text)
    again = Record(saved.setup, saved.record.seed, saved.record.decks)
    own = {card for cards in saved.record.decks[0].sections.values() for card in cards}
    for update in received:
        for move in saved.moves[len(again.moves) : update["step"]]:
            again.play(move)
        assert update["view"] == present(
            saved.setup, again.state, seat, update["view"]["first_event"]
        )
        shown = {card.reference for e in again.state.view(seat).events for card in e.cards}
        assert set(update["faces"]) <= shown | (own if seat == 0 else set())
        assert set(update) == {"type", "step", "order", "lineup", "stuck", "view", "faces"}
    told = [event["kind"] for update in received for event in update["view"]["events"]]
    assert told == [event.kind for event in seen_by(saved.events, 2 if seat is None else seat)]
    assert saved.record.seed.hex() not in json.dumps(received)


def test_a_move_counts_once_and_an_illegal_one_is_explained(http):
    table = open_table(http)
    with sit(http, table) as page:
        asked = until_asked(page)
        step, move = asked["step"], asked["view"]["options"][-1]["move"]
        send(page, "move", step, "support 1")
        refused = receive(page)
        assert (refused["type"], refused["rule"]) == ("refused", "D13" if move == "take" else "D11")
        send(page, "move", step, move)
        send(page, "move", step, move)
        assert receive(page)["step"] == step + 1
        send(page, "move", step + 1, "nonsense")
        assert receive(page)["type"] == "refused"
    with sit(http, table) as page:
        assert receive(page)["step"] == step + 1


def test_a_spectator_cannot_move(http):
    with sit(http, open_table(http, bots=["greedy", "greedy"])) as page:
        send(page, "move", receive(page)["step"], "pass")
        assert receive(page)["text"]["en"] == "It is not your move"


@pytest.mark.parametrize(
    ("message", "code"),
    [("{", 1008), (b"\0", 1008), ('{"type": "move"}', 1008), ("x" * (LARGEST_MESSAGE + 1), 1009)],
    ids=["not-json", "binary", "no-step", "too-long"],
)
def test_a_bad_message_closes_only_its_own_socket(http, message, code):
    table = open_table(http)
    with sit(http, table) as page:
        receive(page)
        page.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            receive(page)
    assert closed.value.rcvd.code == code
    with sit(http, table) as page:
        assert receive(page)["step"] == 0


def test_an_unknown_table(http):
    with sit(http, "/_api/tables/nothing") as page, pytest.raises(ConnectionClosed) as closed:
        receive(page)
    assert closed.value.rcvd.code == 4404
    assert http.get("/_api/tables/nothing/saved").status_code == 404


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "chess"}, "no game"),
        ({"rules": {"deck_size": "7"}}, "not between 10 and 100"),
        ({"bots": [None, "hard:1000000"]}, "no such level"),
        ({"decks": ["starter-1", __file__]}, "no file or deck"),
    ],
)
def test_a_bad_order_names_its_cause(http, changes, cause):
    answer = http.post("/_api/tables", json=order() | changes)
    assert answer.status_code == 400
    assert cause in answer.json()["problems"][0]["en"]


def test_other_websites_are_turned_away(http):
    assert http.get("/healthz", headers={"Host": "elsewhere.invalid"}).status_code == 403
    foreign = "http://elsewhere.invalid"
    assert http.post("/_api/tables", json=order(), headers={"Origin": foreign}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), sit(http, open_table(http), origin=foreign):
        pass
    assert http.post("/_api/tables", content=b" " * (LARGEST_MESSAGE + 1)).status_code == 413


def test_a_port_in_use_is_a_clear_problem():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ["serve", "--no-browser", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(
            [sys.executable, "-m", "fudaba", *command], capture_output=True, text=True, check=False
        )
    assert done.returncode == 1
    assert "Try another --port" in done.stderr
    assert "Traceback" not in done.stderr
