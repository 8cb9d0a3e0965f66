import io

import httpx
import pytest
from pypdf import PdfReader

from fudaba.app.decks.builder import CARDS_A_PAGE
from fudaba.app.decks.methods import router
from fudaba.games import find_game
from fudaba.storage.decks.set_lists import record_identities, update_numbers
from fudaba.storage.sets.cardsets import new_set, save_set, sets_folder
from fudaba.storage.sets.identities import derived_identity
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


def key(card_set, number):
    return next(
        f"id:{it}" for it, cells in card_set.cards.items() if cells["number"] == str(number)
    )


def change(card_set, data, cards):
    record_identities(card_set, data)
    card_set.cards = {it: cells for it, cells in (card_set.cards | cards).items() if cells}
    save_set(card_set, data)
    update_numbers(card_set, data)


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
    held = post("owned", cards={"007": [0, 2], "9": [0, 1]}, stickers={"dark": [0, 1]})
    assert (held["kinds"], held["copies"], held["stickers"]) == (2, 3, {"闇": 1})
    assert numbers(post("cards", owned="yes")) == [7, 9]
    assert post("cards", owned="no")["total"] == 98
    lacks = post("judge", sections={"deck": ["7", "7@闇", "7@光"]})["lacks"]
    assert [line["ja"] for line in lacks] == ["No.7 ムシャ7号 ×1", "光のシール ×1"]
    assert post("owned", card_set="")["copies"] == 0


def test_a_deck_is_saved_listed_opened_and_outlives_its_set(post, card_set, data):
    assert post("save", name="a/b", sections={"deck": ["2", "1@dark"]})["name"] == "a／b"
    [listed] = post("shelf")["saved"]
    assert (listed["id"], listed["cards"], listed["legal"]) == ("a／b", 2, False)
    assert post("open", name="a／b")["sections"] == {
        "deck": [key(card_set, 1) + "@闇", key(card_set, 2)]
    }
    assert post("shelf", card_set="")["saved"] == []
    card_set.deleted = True
    save_set(card_set, data)
    [stray] = post("shelf")["strays"]
    assert (post("shelf")["card_set"], stray["id"]) == ("", "a／b")
    other = new_set(
        card_set.game, "other", [{**card_set.cards[key(card_set, 2)[3:]], "number": "7"}]
    )
    save_set(other, data)
    moved = post("open", card_set=other.id, name="a／b", moving=True)
    assert moved["sections"] == {"deck": [key(other, 7)]}
    assert "ムシャ1号" in moved["problems"][0]["text"]["en"]
    post("delete", 204, card_set="", name="a／b", version=stray["version"])
    assert post("shelf")["strays"] == []


def test_a_damaged_set_is_named_and_its_decks_are_not_offered_for_deleting(post, card_set, data):
    post("save", name="damaged", sections={"deck": ["1"]})
    path = sets_folder(card_set.game, data) / f"{card_set.id}.json"
    whole = path.read_bytes()
    path.write_bytes(whole[:100])
    shelf = post("shelf")
    path.write_bytes(whole)
    assert (shelf["strays"], "damaged" in shelf["problems"][0]["en"]) == ([], True)


def test_a_write_that_rests_on_an_old_version_changes_nothing(post, card_set):
    one, two, three = ({"deck": [key(card_set, number)]} for number in (1, 2, 3))
    first = post("save", name="tabs", sections=one)["version"]
    again = {"name": "tabs", "replacing": "tabs"}
    second = post("save", **again, sections=two, version=first)["version"]
    for stale in first, "":
        assert post("save", **again, sections=three, version=stale)["conflict"]["sections"] == two
        post("delete", 409, name="tabs", version=stale)
        post("rename", 409, name="tabs", new_name="other", version=stale)
    assert post("save", **again, sections=two, version=first)["version"] == second
    assert post("save", **again, sections=three, version=second)["name"] == "tabs"
    assert post("open", name="tabs")["sections"] == three


def test_owned_counts_from_two_windows_add_up(post, card_set):
    card = key(card_set, 1)
    for _ in range(2):
        held = post("owned", cards={card: [0, 1]}, stickers={"闇": [0, 1]})
    assert (held["cards"], held["stickers"]) == ({card: 2}, {"闇": 2})
    assert post("owned", cards={card: [5, 0]})["cards"] == {card: 0}


def test_a_page_that_is_open_keeps_its_cards_when_the_set_changes(post, card_set, data):
    one, two = key(card_set, 1), key(card_set, 2)
    post("save", name="open", sections={"deck": [one, two]})
    post("owned", cards={two: [0, 3]})
    opened, before = post("open", name="open"), card_set.cards.copy()
    change(card_set, data, {one[3:]: {**before[one[3:]], "number": "2"}, two[3:]: None})
    deck = {"sections": {"deck": [one, one, two]}, "labels": opened["labels"]}
    judged = post("judge", **deck)
    assert judged["cards"][one]["face"]["number"] == "2"
    assert "“ムシャ2号” (No.2) is no longer" in judged["absent"][two]["en"]
    assert "name" in post("save", name="open", replacing="open", version=opened["version"], **deck)
    assert post("owned", cards={one: [0, 1]})["absent"][0]["copies"] == 3
    assert (
        "ムシャ2号"
        in post("owned", 400, cards={two: [3, 4]}, labels=opened["labels"])["problems"][0]["en"]
    )
    change(card_set, data, before)
    assert post("open", name="open")["sections"] == deck["sections"]
    assert [it["owned"] for it in post("cards", owned="yes")["cards"]] == [1, 3]


def test_a_draft_of_the_first_release_means_the_cards_that_it_did(post, card_set, data):
    old = derived_identity(card_set.id, "1")
    change(
        card_set, data, {old: {"number": "200", "name": "元の1番", "attribute": "剣", "soul": "1"}}
    )
    kept = post("open", kept={"deck": ["1@闇", "2"]})["kept"]
    judged = post("judge", **kept)
    assert [it["face"]["reference"] for it in judged["cards"].values()] == ["200@闇"]
    assert ["No.2 is no longer" in it["en"] for it in judged["absent"].values()] == [True]


def test_a_lobby_takes_a_saved_deck_as_the_cards_were_at_the_invitation(post, http, card_set, data):
    post("save", name="lobby", sections={"deck": [str(number) for number in range(1, 21)]})
    token = http.post("/_api/invites", json={"game": "musha", "card_set": card_set.id}).json()[
        "token"
    ]
    one, last = key(card_set, 1)[3:], key(card_set, 100)[3:]
    change(card_set, data, {one: card_set.cards[last], last: card_set.cards[one]})
    text = (data / "decks" / "musha" / "lobby.txt").read_text("utf-8")
    assert "No.100 " in text
    read = http.post(f"/_api/invites/{token}/decks/read", json={"text": text}).json()
    assert read["sections"] == {"deck": [str(number) for number in range(1, 21)]}


def test_a_pasted_list_is_fixed_and_exported(post, card_set):
    [problem] = post("read", text="ムシャ1号×2\nムシヤ100号 3枚")["problems"]
    assert (problem["row"], problem["fixes"][0]["line"]) == (2, "3 ムシャ100号")
    text = post("write", name="私の", sections={"deck": ["3", "100@闇"]})["text"]
    back = post("read", text=text)
    assert (back["name"]["ja"], back["sections"]) == (
        "私の",
        {"deck": [key(card_set, 3), key(card_set, 100) + "@闇"]},
    )


def test_printing(post):
    deck = {"deck": ["1"] * 10}
    assert post("print?check=true", sections=deck) == {"cards": 10, "pages": 2, "warnings": []}
    pages = PdfReader(io.BytesIO(post("print", sections=deck))).pages
    assert (len(pages), "ムシャ1号" in pages[1].extract_text()) == (2, True)
    assert "A4" in post("print", 400, sections=deck, paper="B5")["problems"][0]["en"]
