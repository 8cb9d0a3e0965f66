import io

import httpx
import pytest
from pypdf import PdfReader

from fudaba.files.cardsets import new_set, save_set
from fudaba.games import find_game
from fudaba.server.decks import router
from fudaba.server.workbench import CARDS_A_PAGE
from tests.server.running import running_server


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def http(data):
    with (
        running_server(data) as server,
        httpx.Client(
            base_url=server.address, headers=server.owner_headers, trust_env=False, timeout=60
        ) as client,
    ):
        yield client


@pytest.fixture
def card_set(data, request):
    cards = [
        {"number": str(n), "name": f"ムシャ{n}号", "attribute": "剣光"[n % 2], "soul": str(n * 10)}
        for n in range(1, 101)
    ]
    made = new_set(find_game("musha"), request.node.name[:50], cards)
    save_set(made, data)
    return made


@pytest.fixture
def post(http, card_set):
    def post(route, status=200, **body):
        answer = http.post(f"/_api/decks/musha/{route}", json={"card_set": card_set.id, **body})
        assert answer.status_code == status, answer.text
        return (
            answer.json()
            if "json" in answer.headers.get("content-type", "") and answer.content
            else answer.content
        )

    return post


def numbers(found):
    return [int(entry["face"]["number"]) for entry in found["cards"]]


def test_every_route_is_the_owners(http):
    paths = [route.path.format(game="dk", section="side") for route in router.routes]
    statuses = {http.post(it, json={}, headers={"Authorization": ""}).status_code for it in paths}
    assert statuses == {401}


def test_searching_is_loose_and_comes_a_page_at_a_time(post):
    assert (post("cards")["total"], len(post("cards")["cards"])) == (100, CARDS_A_PAGE)
    assert numbers(post("cards", page=99)) == [97, 98, 99, 100]
    assert numbers(post("cards", words="むしゃ７号")) == [7]
    assert numbers(post("cards", words="ﾑｼｬ1　light 5号")) == [15]
    assert numbers(post("cards", words="No.007")) == [7]
    assert numbers(post("cards", words="10"))[:2] == [10, 1]
    assert numbers(post("cards", groups={"attribute": "剣", "soul": "0"})) == [*range(2, 20, 2)]


def test_an_edit_to_the_set_shows_at_once(post, card_set, data):
    assert post("judge", sections={"deck": ["1", "2"]})["cards"].keys() == {"1", "2"}
    del card_set.cards[next(iter(card_set.cards))]
    save_set(card_set, data)
    judged = post("judge", sections={"deck": ["1", "2"]})
    assert judged["cards"].keys() == {"2"}
    assert "no card No.1" in judged["problems"][0]["text"]["en"]
    assert (
        "no card No.1" in post("save", 400, name="a", sections={"deck": ["1"]})["problems"][0]["en"]
    )


def test_judging_names_the_rule_under_the_chosen_options(post):
    deck = {"deck": ["1", "1", "1@闇", *map(str, range(2, 19))]}
    judged = post("judge", sections=deck)
    assert (judged["problems"], judged["lacks"]) == ([], None)
    assert judged["draws"]["cards"][0]["chances"][0] == pytest.approx(137 / 228)
    assert [group["count"] for group in judged["charts"][0]["groups"]] == [10, 9, 1]
    strict = post("judge", sections=deck, rules={"max_stickers": "0", "min_deck": "21"})
    assert [problem["rule"] for problem in strict["problems"]] == ["M1", "M2"]
    assert "1000" in post("judge", 400, sections={"deck": ["1"] * 1001})["problems"][0]["en"]


def test_owned_cards_filter_the_search_and_tell_what_a_deck_lacks(post, http):
    held = post("owned", cards={"007": 2, "9": 1}, stickers={"dark": 1})
    assert held == {"kinds": 2, "copies": 3, "stickers": {"闇": 1}, "problems": []}
    assert numbers(post("cards", owned="yes")) == [7, 9]
    assert post("cards", owned="no")["total"] == 98
    lacks = post("judge", sections={"deck": ["7", "7@闇", "7@光"]})["lacks"]
    assert [line["ja"] for line in lacks] == ["No.7 ムシャ7号 ×1", "光のシール ×1"]
    assert post("owned", card_set="")["copies"] == 0


def test_a_deck_is_saved_listed_opened_and_outlives_its_set(post, card_set, data):
    assert post("save", name="a/b", sections={"deck": ["2", "1@dark"]}) == {"name": "a／b"}
    [listed] = post("shelf")["saved"]
    assert (listed["id"], listed["cards"], listed["legal"]) == ("a／b", 2, False)
    assert post("open", name="a／b")["sections"] == {"deck": ["1@闇", "2"]}
    assert post("shelf", card_set="")["saved"] == []
    card_set.deleted = True
    save_set(card_set, data)
    assert (post("shelf")["card_set"], post("shelf")["strays"]) == ("", ["a／b"])
    post("delete", 204, name="a／b")
    assert post("shelf")["strays"] == []


def test_a_pasted_list_is_fixed_and_exported(post):
    [problem] = post("read", text="ムシャ1号×2\nムシヤ100号 3枚")["problems"]
    assert (problem["row"], problem["fixes"][0]["line"]) == (2, "3 ムシャ100号")
    text = post("write", name="私の", sections={"deck": ["3", "100@闇"]})["text"]
    back = post("read", text=text)
    assert (back["name"]["ja"], back["sections"]) == ("私の", {"deck": ["3", "100@闇"]})


def test_printing(post):
    deck = {"deck": ["1"] * 10}
    assert post("print?check=true", sections=deck) == {"cards": 10, "pages": 2, "warnings": []}
    pages = PdfReader(io.BytesIO(post("print", sections=deck))).pages
    assert (len(pages), "ムシャ1号" in pages[1].extract_text()) == (2, True)
    assert "A4" in post("print", 400, sections=deck, paper="B5")["problems"][0]["en"]
