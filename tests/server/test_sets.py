"""The owner's token, and the limits on what may be sent."""

import io
import os
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import httpx
import pytest
from PIL import Image

from fudaba.app.sets import imports
from fudaba.app.sets import methods as sets
from fudaba.hosts.http.guard import LARGEST_MESSAGE, LARGEST_UPLOAD
from fudaba.hosts.http.owner import owner_token
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import setup_for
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
        path = route.path.removeprefix("/_api").format(game="musha", set_id=secret, identity=secret)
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
    owner.post(f"/sets/musha/{secret}/check", json={"cells": {"image": cell}})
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


def put_back(owner, path):
    preview = owner.get(f"{path}/return").json()
    owner.post(f"{path}/return", json=preview).raise_for_status()
    return preview


def test_a_set_brought_back_makes_way_for_a_newer_namesake(owner):
    path = f"/sets/dk/{owner.post('/sets/dk', json={'name': 'Twin'}).json()['id']}"
    owner.delete(path)
    assert "was deleted" in owner.put(f"{path}/card", json={"cells": {"name": "A"}}).text
    owner.post("/sets/dk", json={"name": "Twin"})
    put_back(owner, path)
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
    counts = {"card_set": card_set, "cards": {"7": [0, 3], "8": [0, 1]}}
    owner.post("/decks/musha/owned", json=counts).raise_for_status()
    return card_set


def edit_of(owner, path, number, **change):
    cards = owner.post(f"{path}/cards", json={}).json()["cards"]
    [card] = [it for it in cards if it["cells"]["number"] == number]
    return {
        "identity": card["identity"],
        "rests_on": card["cells"],
        "cells": card["cells"] | change,
    }


def deck_of(data, box):
    return named_deck(setup_for("musha", box, {}, data), box, data).deck.sections["deck"]


def test_decks_and_owned_counts_follow_a_new_number(owner, data, secret, box):
    deck, other = (data / "decks" / "musha" / f"{name}.txt" for name in (box, "other"))
    other.write_text(f"# set: {secret}\n1 No.7\n")
    deck.write_text(deck.read_text("utf-8") + "# No.7\nno.007 x2 # No.7\n", "utf-8")
    path = f"/sets/musha/{box}"
    edit = edit_of(owner, path, "7")
    edit["cells"]["number"] = "c-012"
    owner.put(f"{path}/card", json=edit).raise_for_status()
    assert sorted(deck_of(data, box)) == ["8", "c-12", "c-12", "c-12", "c-12@闇"]
    assert "\n1 No.c-12 # 武者7" in deck.read_text("utf-8")
    owned = (data / "owned" / "musha" / f"{box}.txt").read_text("utf-8")
    assert [line.partition(" #")[0] for line in owned.splitlines()[1:]] == ["3 No.c-12", "1 No.8"]
    assert other.read_text().endswith("1 No.7\n")


@pytest.mark.parametrize(("cells", "fate"), [(None, "removed"), (warrior("8", soul=""), "draft")])
def test_a_card_leaves_its_decks_only_once_they_are_named(owner, data, box, cells, fate):
    path = f"/sets/musha/{box}"
    edit = edit_of(owner, path, "8") | {"cells": cells}
    [line] = owner.put(f"{path}/card", json=edit).json()["consequences"]
    assert fate in line["en"]
    assert f"デッキ「{box}」、所持カード" in line["ja"]
    assert "8" in deck_of(data, box)
    old = owner.put(f"{path}/card", json=edit | {"confirmed": True}).json()["replaced"]
    assert "8" not in deck_of(data, box)
    owner.put(f"{path}/card", json=edit | {"cells": old, "rests_on": cells or {}})
    assert "8" in deck_of(data, box)


def test_a_name_that_an_effect_asks_for_is_missed(owner):
    path = f"/sets/dk/{owner.post('/sets/dk', json={'name': 'Mentions'}).json()['id']}"
    jab = {"number": "1", "name": "Jab", "type": "support"}
    owner.put(f"{path}/card", json={"cells": jab})
    coach = {"cells": jab | {"number": "2", "name": "Coach", "effect": 'search 1 "Jab"'}}
    assert owner.post(f"{path}/check", json=coach).json()["warnings"] == []
    over_jab = edit_of(owner, path, "1")
    [warning] = owner.post(f"{path}/check", json=over_jab | coach).json()["warnings"]
    assert warning["column"] == "effect"
    assert "“Jab”" in warning["text"]["en"]
    owner.put(f"{path}/card", json=coach)
    [line] = owner.put(f"{path}/card", json=over_jab | {"cells": None}).json()["consequences"]
    assert "No.2 Coach" in line["en"]


def import_into(owner, box, text, **choices):
    table = owner.post("/imports/musha/read", content=text.encode()).json()
    asked = table | {"into": box, **choices}
    preview = owner.post("/imports/musha", json=asked).json()
    return preview, asked | {"save": True, "rests_on": preview["rests_on"]}


def test_a_set_goes_back_in_place_to_before_an_import_and_forward_again(owner, box):
    _, saving = import_into(owner, box, "no,name,soul\n7,武者7,900", replacing=True)
    owner.post("/imports/musha", json=saving).raise_for_status()
    for soul, lost in [("100", 0), ("900", 2)]:
        shelf = owner.get("/sets/musha").json()["sets"]
        [name] = [it["name"] for it in shelf if it["id"] == box]
        [version] = [it for it in shelf if it["name"].startswith(name) and it["id"] != box]
        assert version["is_version"]
        preview = put_back(owner, f"/sets/musha/{version['id']}")
        assert [box in line["en"] for line in preview["consequences"]] == [True] * lost
        cards = owner.post(f"/sets/musha/{box}/cards", json={}).json()["cards"]
        assert cards[0]["cells"]["soul"] == soul


def test_an_import_is_saved_only_as_it_was_previewed(owner, box):
    _, saving = import_into(owner, box, "no,name,soul\n7,武者7,900", replacing=True)
    owner.put(f"/sets/musha/{box}/card", json={"cells": warrior("9")})
    assert "another window" in owner.post("/imports/musha", json=saving).text
    assert owner.post(f"/sets/musha/{box}/cards", json={}).json()["set"]["cards"] == 3


def test_a_column_of_copies_is_taken_only_when_asked(owner, data, box):
    sheet, path = "番号,名前,所持枚数\n7,武者7,２枚\n8,武者8,", data / f"owned/musha/{box}.txt"
    for take, counts in [(False, ["3", "1"]), (True, ["2", "1"])]:
        preview, saving = import_into(owner, box, sheet, take_copies=take)
        assert (preview["copies"], preview["recounted"]) == (1, 1)
        owner.post("/imports/musha", json=saving).raise_for_status()
        assert [line[0] for line in path.read_text("utf-8").splitlines()[1:]] == counts


def test_a_deleted_sets_photos_are_not_served(owner, guest, box):
    path, cells = f"/sets/musha/{box}", []
    for _ in range(2):  # the first is replaced, but old games still show it
        Image.frombytes("L", (9, 9), os.urandom(81)).save(file := io.BytesIO(), "PNG")
        owner.post(f"{path}/photo?name=7.png", content=file.getvalue()).raise_for_status()
        edit = edit_of(owner, path, "7")
        cells.append(edit["cells"]["image"])
    owner.post(f"{path}/check", json=edit)

    def statuses():
        return [guest.get(f"/games/musha/{cell}").status_code for cell in cells]

    assert statuses() == [200, 200]
    owner.delete(path)
    assert statuses() == [404, 404]
    put_back(owner, path)
    assert statuses() == [200, 200]
