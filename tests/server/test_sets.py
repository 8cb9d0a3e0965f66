"""The owner's token, and the limits on what may be sent."""

import io
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import httpx
import pytest
from PIL import Image

from fudaba.server import imports, sets
from fudaba.server.guard import LARGEST_MESSAGE, LARGEST_UPLOAD
from fudaba.server.owner import owner_token
from tests.server.running import running_server

ORDER = {"game": "musha", "decks": ["mine", "mine"], "bots": [None, "greedy"]}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data):
    with running_server(data) as running:
        yield running


def client(server, headers):
    return httpx.Client(
        base_url=f"{server.address}_api", headers=headers, trust_env=False, timeout=60
    )


@pytest.fixture(scope="module")
def owner(server):
    with client(server, server.owner_headers) as http:
        yield http


@pytest.fixture(scope="module", params=[{}, {"Authorization": f"Bearer {'0' * 32}"}])
def guest(server, request):
    with client(server, request.param) as http:
        yield http


@pytest.fixture(scope="module")
def secret(owner, data):
    """A set with a deck."""
    card_set = owner.post("/sets/musha", json={"name": "Shoebox", "copy_built_in": True}).json()[
        "id"
    ]
    (data / "decks" / "musha").mkdir(parents=True, exist_ok=True)
    for name, line in [("mine", f"# set: {card_set}"), ("plain", "")]:
        (data / "decks" / "musha" / f"{name}.txt").write_text(f"{line}\n3 No.1\n2 No.2\n")
    return card_set


def test_the_token_is_kept_and_private(server, data, tmp_path):
    assert owner_token(data) == server.token != owner_token(tmp_path)
    assert (data / "owner-token").stat().st_mode & 0o077 == 0


def test_every_route_of_sets_turns_a_visitor_away(guest, secret):
    for route in [*sets.router.routes, *imports.router.routes]:
        path = route.path.removeprefix("/_api").format(game="musha", set_id=secret)
        answer = guest.request(next(iter(route.methods)), path, json={})
        assert answer.status_code == 401, path
        assert "#owner=" in answer.json()["problems"][0]["ja"]


def test_a_visitor_opens_no_table_and_learns_of_nothing_saved(guest, owner, secret):
    offer = f"/games/musha/offer?card_set={secret}"
    assert "mine" in [deck["id"] for deck in owner.get(offer).json()["decks"]]
    assert owner.post("/tables", json=ORDER | {"card_set": secret}).status_code == 200

    for path in ("/tables", "/deck/0"):
        assert guest.post(path, json=ORDER | {"card_set": secret}).status_code == 401
        assert guest.post(path, json=ORDER | {"decks": ["starter-1"] * 2}).status_code == 401
    seen = guest.get(offer).text + guest.get("/games").text + guest.post("/tables", json=ORDER).text
    assert [
        word for word in (secret, "Shoebox", '"mine"', ", plain", '"plain"') if word in seen
    ] == []


@pytest.mark.parametrize("most", [LARGEST_MESSAGE, LARGEST_UPLOAD])
def test_too_large_a_request_is_refused_before_it_is_read(server, most):
    headers = server.owner_headers if most == LARGEST_UPLOAD else {}
    connection = HTTPConnection(httpx.URL(server.address).netloc.decode(), timeout=60)
    connection.request(
        "POST", "/_api/imports/dk/read", None, headers | {"Content-Length": most + 1}
    )
    answer = connection.getresponse()
    assert answer.status == 413
    assert f"at most {most:,} bytes" in answer.read().decode()
    connection.close()


def test_a_photo_is_checked_and_served_only_by_its_own_name(owner, guest, secret):
    assert owner.post("/sets/musha/photo", content=b"<svg/>").status_code == 400
    Image.new("RGBA", (5, 5)).save(file := io.BytesIO(), "PNG")
    cell = owner.post("/sets/musha/photo", content=file.getvalue()).json()["image"]
    assert guest.get(f"/games/musha/{cell}").headers["content-type"] == "image/jpeg"
    for name in ("", f"..%2F{secret}.json", f"..%5C{secret}.json", f"{'0' * 32}.jpg"):
        assert guest.get(f"/games/musha/photos/{name}").status_code == 404


def test_five_thousand_cards_are_sent_a_page_at_a_time(owner):
    rows = "no,name,attribute,soul\n" + "".join(f"{n},武者{n},dark,{n}\n" for n in range(1, 5001))
    table = owner.post("/imports/musha/read", content=rows.encode()).json()
    saved = owner.post("/imports/musha", json=table | {"name": "Large", "save": True}).json()
    assert (saved["added"], len(saved["sample"])) == (5000, sets.PAGE_OF_CARDS)
    cards = f"/sets/musha/{saved['id']}/cards"
    last = owner.post(cards, json={"page": 999}).json()
    assert (last["cards"][-1]["cells"]["number"], last["next_number"]) == ("5000", "5001")
    found = owner.post(cards, json={"words": "武者４９９９ 闇"}).json()["cards"]
    assert [card["face"]["soul"] for card in found] == [4999]


def test_edits_at_the_same_time_all_count(owner):
    path = f"/sets/dk/{owner.post('/sets/dk', json={'name': 'Busy'}).json()['id']}"
    edits = [{"cells": {"name": f"Card {n}"}} for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda edit: owner.put(f"{path}/card", json=edit), edits))
    assert owner.post(f"{path}/cards", json={}).json()["set"]["drafts"] == 12


def test_a_set_brought_back_makes_way_for_a_newer_namesake(owner):
    path = f"/sets/dk/{owner.post('/sets/dk', json={'name': 'Twin'}).json()['id']}"
    owner.patch(path, json={"deleted": True})
    owner.post("/sets/dk", json={"name": "Twin"})
    owner.patch(path, json={"deleted": False})
    assert owner.post(f"{path}/cards", json={}).json()["set"]["name"] == "Twin (2)"


def warrior(number, **more):
    return {"number": number, "name": f"武者{number}", "attribute": "光", "soul": "100"} | more


@pytest.fixture
def box(owner, request):
    """The id of a set of No.7 and No.8, which has a deck and owned counts of both."""
    name = request.node.name[-30:]
    card_set = owner.post("/sets/musha", json={"name": name}).json()["id"]
    for number in "78":
        owner.put(f"/sets/musha/{card_set}/card", json={"cells": warrior(number)})
    deck = {"card_set": card_set, "name": card_set, "sections": {"deck": ["7", "7@闇", "8"]}}
    owner.post("/decks/musha/save", json=deck).raise_for_status()
    counts = {"card_set": card_set, "cards": {"7": 3, "8": 1}}
    owner.post("/decks/musha/owned", json=counts).raise_for_status()
    return card_set


def test_decks_and_owned_counts_follow_a_new_number(owner, data, secret, box):
    deck, other = (data / "decks" / "musha" / f"{name}.txt" for name in (box, "other"))
    other.write_text(f"# set: {secret}\n1 No.7\n")
    deck.write_text(deck.read_text("utf-8") + "# No.7\nno.007 x2 # No.7\n1 No.77\n", "utf-8")
    edit = {"cells": warrior("7") | {"number": "c-012"}, "replaces": warrior("7")}
    owner.put(f"/sets/musha/{box}/card", json=edit)
    assert deck.read_text("utf-8").splitlines()[2:] == [
        "1 No.c-12 # 武者7",
        "1 No.c-12@闇 # 武者7@闇",
        "1 No.8 # 武者8",
        "# No.7",
        "no.c-12 x2 # No.7",
        "1 No.77",
    ]
    owned = (data / "owned" / "musha" / f"{box}.txt").read_text("utf-8")
    assert owned == "3 No.c-12 # 武者7\n1 No.8 # 武者8\n"
    assert other.read_text().endswith("1 No.7\n")


def warnings_for(owner, card_set, cells, replaces=None):
    edit = {"cells": cells, "replaces": replaces}
    checked = owner.post(f"/sets/musha/{card_set}/check", json=edit).json()
    return [(it["column"], it["text"]["ja"]) for it in checked["warnings"]]


def test_a_number_that_a_deck_still_holds_is_not_offered(owner, box):
    path = f"/sets/musha/{box}"
    assert warnings_for(owner, box, warrior("8"), warrior("8")) == []
    removal = owner.put(f"{path}/card", json={"cells": None, "replaces": warrior("8")})
    listing = owner.post(f"{path}/cards", json={})
    assert removal.json()["next_number"] == listing.json()["next_number"] == "9"
    assert warnings_for(owner, box, warrior("9")) == []
    for replaces in (None, warrior("7")):
        [(column, text)] = warnings_for(owner, box, warrior("008"), replaces)
        assert column == "number"
        assert f"デッキ「{box}」、所持カード" in text


def test_the_editor_doubts_a_name_that_no_card_of_the_set_has(owner):
    path = f"/sets/dk/{owner.post('/sets/dk', json={'name': 'Mentions'}).json()['id']}"
    jab = {"number": "1", "name": "Jab", "type": "support"}
    owner.put(f"{path}/card", json={"cells": jab})
    edit = {"cells": jab | {"number": "2", "name": "Coach", "effect": 'search 1 "Jab"'}}
    assert owner.post(f"{path}/check", json=edit).json()["warnings"] == []
    [warning] = owner.post(f"{path}/check", json=edit | {"replaces": jab}).json()["warnings"]
    assert warning["column"] == "effect"
    assert "“Jab”" in warning["text"]["en"]


def test_a_set_goes_back_in_place_to_before_an_import_and_forward_again(owner, box):
    table = owner.post("/imports/musha/read", content="no,name,soul\n7,武者7,900".encode()).json()
    owner.post("/imports/musha", json=table | {"into": box, "save": True})
    for soul in ("100", "900"):
        shelf = owner.get("/sets/musha").json()["sets"]
        [name] = [it["name"] for it in shelf if it["id"] == box]
        [version] = [it for it in shelf if it["name"].startswith(name) and it["id"] != box]
        assert version["is_version"]
        owner.patch(f"/sets/musha/{version['id']}", json={"deleted": False})
        cards = owner.post(f"/sets/musha/{box}/cards", json={}).json()["cards"]
        assert cards[0]["cells"]["soul"] == soul
