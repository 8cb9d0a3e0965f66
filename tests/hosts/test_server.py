import asyncio
import io
import json
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from PIL import Image
from websockets.exceptions import InvalidStatus

from fudaba.app.access import LARGEST_MESSAGE, UPLOAD
from fudaba.app.tables.limits import Allowance
from fudaba.core.text.problems import bad_input
from fudaba.hosts.http.calls import list_problems
from fudaba.hosts.http.owner import owner_token
from tests.app.site import PATIENCE, new_game, play, refusal

OPEN = "_api/call/tables.open"


def test_health_page_and_art(served):
    assert served.http.get("healthz").status_code == 200
    page = served.http.get("")
    assert "<title>札場 Fudaba</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]
    script = served.http.get("page.js")
    assert script.headers["content-type"].startswith("text/javascript")
    for game in served.anyone("games.titles"):
        picture = served.http.get(f"_api/games/{game['name']}/{game['cover'][0]['image']}")
        assert picture.headers["content-type"] == "image/svg+xml"


@pytest.mark.parametrize(
    ("message", "code"),
    [("{", 1008), (b"\0", 1008), ('{"type": "move"}', 1008), ("x" * (LARGEST_MESSAGE + 1), 1009)],
    ids=["not-json", "binary", "no-step", "too-long"],
)
def test_a_bad_message_closes_only_its_own_socket(served, message, code):
    page = served.sit(served.open())
    tab = served.sit(page.token)
    page.connection.send(message)
    assert page.ending() == code
    assert (tab.settle(), tab["step"]) == ([], 0)


@pytest.mark.parametrize("token", ["nothing", "%ED%A0%80%00"])
def test_an_unknown_table(served, token):
    page = served.connect(token)
    assert "no such table" in page.hear()["text"]["en"]
    assert page.ending() == 4404
    assert refusal(served.saved, token)[0] == 404


def test_other_websites_are_turned_away(served):
    assert served.http.get("", headers={"Host": "elsewhere.invalid"}).status_code == 403
    foreign = "http://elsewhere.invalid"
    headers = served.owner_headers | {"Origin": foreign}
    assert served.http.post(OPEN, json=new_game(), headers=headers).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        served.connect(served.open(), origin=foreign)
    assert served.http.post(OPEN, content=b" " * (LARGEST_MESSAGE + 1)).status_code == 413


def test_a_page_that_reads_nothing_holds_up_nobody_and_queues_nothing(served):
    pages = served.friends()
    table = served.table(pages[0].token)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", urlsplit(served.address).port))
    slow = served.connect(
        pages[0]["watch"], sock=narrow, max_queue=1, max_size=None, close_timeout=0
    )
    slow.hear()
    (connection,) = table.pages_of("watch")
    for _ in range(12):  # more than every buffer on the way holds
        served.within(lambda: connection.reply({"type": "ballast", "text": "x" * 2_000_000}))
    play(pages, 10)
    assert connection._replies  # it is still stuck
    updates = 0
    while slow["step"] < 10:
        updates += slow.hear()["type"] == "update"
    assert updates < 10


def test_a_photo_has_an_address(served):
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "PNG")
    image = served.owner("photos.add", game="dk", picture=picture.getvalue())
    assert served.http.get(f"_api/games/dk/{image}").status_code == 404  # no card has it yet
    card_set = served.owner("sets.create", game="dk", name="Shoebox", copy_built_in=True)
    number = served.anyone("games.titles")[0]["cover"][0]["number"]
    named = {"card_set": card_set, "file_name": f"{number}.png", "picture": picture.getvalue()}
    served.owner("photos.add_by_name", game="dk", **named)
    assert served.http.get(f"_api/games/dk/{image}").headers["content-type"] == "image/jpeg"


def test_only_the_owners_token_makes_an_owner(served):
    for token in ("", served.open(), served.token[:-1]):
        headers = {"Authorization": f"Bearer {token}".strip()}
        answer = served.http.post(OPEN, json=new_game(), headers=headers)
        assert (answer.status_code, "#owner=" in answer.text) == (401, True)


def test_the_token_is_kept_and_private(served, tmp_path):
    assert owner_token(served.data) == served.token != owner_token(tmp_path)
    assert (served.data / "owner-token").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("most", [LARGEST_MESSAGE, UPLOAD.owner_bytes])
@pytest.mark.parametrize("stated", [True, False], ids=["length", "chunked"])
def test_too_large_a_request_is_refused_before_it_is_read(served, most, stated):
    headers = {"Content-Length": most + 1} if stated else {"Transfer-Encoding": "chunked"}
    headers |= {} if most == LARGEST_MESSAGE else served.owner_headers
    connection = HTTPConnection(urlsplit(served.address).netloc, timeout=PATIENCE)
    connection.request("POST", "/_api/call/photos.add", None, headers)
    answer = connection.getresponse()
    assert answer.status == 413
    assert f"at most {most:,} bytes" in answer.read().decode()
    connection.close()


def test_drawing_a_qr_code_is_rationed_for_all_but_the_owner(served, monkeypatch):
    monkeypatch.setattr(served.app, "_for_anyone", spent := Allowance())
    spent.charge(10**6)
    assert refusal(served.anyone, "hosting.qr_code", url="http://cards.test/")[0] == 429
    assert served.owner("hosting.qr_code", url="http://cards.test/")


def test_a_problem_may_quote_an_undecodable_file_name():
    error = bad_input("There is no file {path}", path="\udce9.txt")
    answer = asyncio.run(list_problems(None, error))
    assert json.loads(answer.body)["problems"][0]["en"] == "There is no file \udce9.txt"


def test_a_port_in_use_is_a_clear_problem():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = ["serve", "--no-browser", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(
            [sys.executable, "-m", "fudaba", *command], capture_output=True, text=True, check=False
        )
    assert done.returncode == 1
    assert "Try another --port" in done.stderr
    assert "Traceback" not in done.stderr
