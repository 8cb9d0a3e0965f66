import io

import pytest
from pypdf import PdfReader

from fudaba.app.decks.pool import CARDS_A_PAGE
from fudaba.games import find_game
from fudaba.storage.decks.set_lists import record_identities, update_numbers
from fudaba.storage.sets.cardsets import new_set, save_set, sets_folder
from fudaba.storage.sets.identities import derived_identity
from tests.app.site import content_of, refusal

BUILDING = {"outline", "search", "judge", "fill", "open", "read", "write"}


@pytest.fixture
def data(site):
    return site.data


@pytest.fixture
def card_set(data):
    cards = [
        {"number": str(n), "name": f"ムシャ{n}号", "attribute": "剣光"[n % 2], "soul": str(n * 10)}
        for n in range(1, 101)
    ]
    made = new_set(find_game("musha"), "Shoebox", cards)
    save_set(made, data)
    return made


@pytest.fixture
def call(site, card_set):
    def call(method, card_set=card_set.id, rules=None, **request):
        source = {"game": "musha", "card_set": card_set, "rules": rules or {}}
        return site.owner(method, source=source, **request)

    return call


def deck(*cards, **more):
    return {"sections": {"deck": [*cards]}, **more}


def search(call, **wanted):
    return call("decks.search", search=wanted)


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


def test_a_link_reaches_only_the_builder_and_a_stranger_nothing(site):
    for name, method in site.app.methods.items():
        feature, _, action = name.partition(".")
        if feature in ("decks", "owned", "printing"):
            assert refusal(site.anyone, name)[0] == 401
            guests = {"host", "friend", "invite"} if action in BUILDING else set()
            assert method.access.who == {"owner", *guests}, name


def test_searching_is_loose_and_comes_a_page_at_a_time(call):
    assert (search(call)["total"], len(search(call)["cards"])) == (100, CARDS_A_PAGE)
    assert numbers(search(call, page=99)) == [97, 98, 99, 100]
    assert numbers(search(call, words="むしゃ７号")) == [7]
    assert numbers(search(call, words="ﾑｼｬ1　light 5号")) == [15]
    assert numbers(search(call, words="No.007")) == [7]
    assert numbers(search(call, words="10"))[:2] == [10, 1]
    assert numbers(search(call, groups={"attribute": "剣", "soul": "0"})) == [*range(2, 20, 2)]


def test_an_edit_to_the_set_shows_at_once(call, card_set, data):
    assert call("decks.judge", deck=deck("1", "2"))["cards"].keys() == {"1", "2"}
    del card_set.cards[next(iter(card_set.cards))]
    save_set(card_set, data)
    judged = call("decks.judge", deck=deck("1", "2"))
    assert judged["cards"].keys() == {"2"}
    assert "no card No.1" in judged["problems"][0]["text"]["en"]
    status, why = refusal(call, "decks.save", deck=deck("1", name="a"))
    assert (status, "no card No.1" in why) == (400, True)


def test_judging_names_the_rule_under_the_chosen_options(call):
    cards = deck("1", "1", "1@闇", *map(str, range(2, 19)))
    judged = call("decks.judge", deck=cards)
    assert (judged["problems"], judged["lacks"]) == ([], None)
    assert judged["draws"]["cards"][0]["chances"][0] == pytest.approx(137 / 228)
    assert [group["count"] for group in judged["charts"][0]["groups"]] == [10, 9, 1]
    strict = call("decks.judge", deck=cards, rules={"max_stickers": "0", "min_deck": "21"})
    assert [problem["rule"] for problem in strict["problems"]] == ["M1", "M2"]
    for method in ("decks.judge", "decks.save", "decks.write"):
        assert "1000" in refusal(call, method, deck=deck(*["1"] * 1001))[1]


def test_owned_cards_filter_the_search_and_tell_what_a_deck_lacks(call):
    call(
        "owned.change", counts={"cards": {"007": [0, 2], "9": [0, 1]}, "stickers": {"dark": [0, 1]}}
    )
    held = call("owned.summary")
    assert (held["kinds"], held["copies"], held["stickers"]) == (2, 3, {"闇": 1})
    assert numbers(search(call, owned="yes")) == [7, 9]
    assert search(call, owned="no")["total"] == 98
    lacks = call("decks.judge", deck=deck("7", "7@闇", "7@光"))["lacks"]
    assert [line["ja"] for line in lacks] == ["No.7 ムシャ7号 ×1", "光のシール ×1"]
    assert call("owned.summary", card_set="")["copies"] == 0


def test_a_deck_is_saved_listed_opened_and_outlives_its_set(call, card_set, data):
    assert call("decks.save", deck=deck("2", "1@dark", name="a/b"))["name"] == "a／b"
    [listed] = call("decks.listing")["saved"]
    assert (listed["id"], listed["cards"], listed["legal"]) == ("a／b", 2, False)
    opened = call("decks.open", name="a／b")
    assert opened["sections"] == {"deck": [key(card_set, 1) + "@闇", key(card_set, 2)]}
    assert call("decks.listing", card_set="")["saved"] == []
    card_set.deleted = True
    save_set(card_set, data)
    [stray] = call("decks.listing")["strays"]
    assert (call("decks.listing")["card_set"], stray["id"]) == ("", "a／b")
    second = card_set.cards[key(card_set, 2)[3:]]
    save_set(other := new_set(card_set.game, "other", [second | {"number": "7"}]), data)
    moved = call("decks.open", card_set=other.id, name="a／b", moving=True)
    assert moved["sections"] == {"deck": [key(other, 7)]}
    assert "ムシャ1号" in moved["problems"][0]["text"]["en"]
    call("decks.delete", card_set="", name="a／b", version=stray["version"])
    assert call("decks.listing")["strays"] == []


def test_a_damaged_set_is_named_and_its_decks_are_not_offered_for_deleting(call, card_set, data):
    call("decks.save", deck=deck("1", name="damaged"))
    path = sets_folder(card_set.game, data) / f"{card_set.id}.json"
    path.write_bytes(path.read_bytes()[:100])
    listing = call("decks.listing")
    assert (listing["strays"], "damaged" in listing["problems"][0]["en"]) == ([], True)


def test_a_write_that_rests_on_an_old_version_changes_nothing(call, card_set):
    one, two, three = (deck(key(card_set, number), name="tabs") for number in (1, 2, 3))

    def save(cards, version):
        return call("decks.save", deck=cards, replacing="tabs", version=version)

    first = call("decks.save", deck=one)["version"]
    second = save(two, first)["version"]
    for stale in first, "":
        assert save(three, stale)["conflict"]["sections"] == two["sections"]
        assert refusal(call, "decks.delete", name="tabs", version=stale)[0] == 409
        assert refusal(call, "decks.rename", name="tabs", new_name="b", version=stale)[0] == 409
    assert save(two, first) == {"name": "tabs", "version": second, "conflict": None}
    assert save(three, second)["conflict"] is None
    assert call("decks.open", name="tabs")["sections"] == three["sections"]


def test_owned_counts_from_two_windows_add_up(call, card_set):
    card = key(card_set, 1)
    for _ in range(2):
        held = call("owned.change", counts={"cards": {card: [0, 1]}, "stickers": {"闇": [0, 1]}})
    assert held == {"cards": {card: 2}, "stickers": {"闇": 2}}
    assert call("owned.change", counts={"cards": {card: [5, 0]}})["cards"] == {card: 0}


def test_a_page_that_is_open_keeps_its_cards_when_the_set_changes(call, card_set, data):
    one, two = key(card_set, 1), key(card_set, 2)
    call("decks.save", deck=deck(one, two, name="open"))
    call("owned.change", counts={"cards": {two: [0, 3]}})
    opened, before = call("decks.open", name="open"), card_set.cards.copy()
    change(card_set, data, {one[3:]: {**before[one[3:]], "number": "2"}, two[3:]: None})
    cards = deck(one, one, two, name="open", labels=opened["labels"])
    judged = call("decks.judge", deck=cards)
    assert judged["cards"][one]["face"]["number"] == "2"
    assert "“ムシャ2号” (No.2) is no longer" in judged["absent"][two]["en"]
    saved = call("decks.save", deck=cards, replacing="open", version=opened["version"])
    assert saved["conflict"] is None
    call("owned.change", counts={"cards": {one: [0, 1]}})
    assert call("owned.summary")["absent"][0]["copies"] == 3
    more = {"cards": {two: [3, 4]}, "labels": opened["labels"]}
    assert "ムシャ2号" in refusal(call, "owned.change", counts=more)[1]
    change(card_set, data, before)
    assert call("decks.open", name="open")["sections"] == cards["sections"]
    assert [it["owned"] for it in search(call, owned="yes")["cards"]] == [1, 3]


def test_a_draft_of_the_first_release_means_the_cards_that_it_did(call, card_set, data):
    old = {"number": "200", "name": "元の1番", "attribute": "剣", "soul": "1"}
    change(card_set, data, {derived_identity(card_set.id, "1"): old})
    judged = call("decks.judge", deck=call("decks.open", kept={"deck": ["1@闇", "2"]})["kept"])
    assert [it["face"]["reference"] for it in judged["cards"].values()] == ["200@闇"]
    assert ["No.2 is no longer" in it["en"] for it in judged["absent"].values()] == [True]


def test_a_lobby_takes_a_saved_deck_as_the_cards_were_at_the_invitation(site, call, card_set, data):
    twenty = [str(number) for number in range(1, 21)]
    call("decks.save", deck=deck(*twenty, name="lobby"))
    host = site.holder(site.owner("invites.create", game="musha", card_set=card_set.id)["token"])
    one, last = key(card_set, 1)[3:], key(card_set, 100)[3:]
    change(card_set, data, {one: card_set.cards[last], last: card_set.cards[one]})
    text = (data / "decks" / "musha" / "lobby.txt").read_text("utf-8")
    assert "No.100 " in text
    assert host("decks.read", source={"game": "musha"}, text=text)["sections"] == {"deck": twenty}


def test_a_link_reaches_nothing_of_the_owners_whatever_it_names(site, call, card_set):
    call("decks.save", deck=deck("1", name="secret"))
    call("owned.change", counts={"cards": {"1": [0, 3]}})
    guest = site.holder(site.owner("invites.create", game="musha")["token"])
    source = {"game": "musha", "card_set": card_set.id}
    answers = [
        guest("decks.open", source=source, name="secret", moving=True),
        guest("decks.open", source=source, kept={"deck": ["1"]}),
        guest("decks.search", source=source, search={"owned": "yes"}),
        judged := guest("decks.judge", source=source, deck=deck("1")),
    ]
    assert [word for word in ("号", card_set.id, ", secret") if word in str(answers)] == []
    assert (judged["cards"]["1"]["owned"], judged["lacks"]) == (0, None)


def test_a_pasted_list_is_fixed_and_exported(call, card_set):
    [problem] = call("decks.read", text="ムシャ1号×2\nムシヤ100号 3枚")["problems"]
    assert (problem["row"], problem["fixes"][0]["line"]) == (2, "3 ムシャ100号")
    back = call("decks.read", text=call("decks.write", deck=deck("3", "100@闇", name="私の")))
    assert back["name"]["ja"] == "私の"
    assert back["sections"] == {"deck": [key(card_set, 3), key(card_set, 100) + "@闇"]}


def test_printing(call):
    ten = deck(*["1"] * 10)
    assert call("printing.preview", deck=ten, options={}) == {
        "cards": 10,
        "pages": 2,
        "warnings": [],
    }
    file = call("printing.pdf", deck=ten, options={})
    pages = PdfReader(io.BytesIO(content_of(file))).pages
    assert (file["name"], len(pages), "ムシャ1号" in pages[1].extract_text()) == (
        "fudaba-musha-A4.pdf",
        2,
        True,
    )
    assert "A4" in refusal(call, "printing.pdf", deck=ten, options={"paper": "B5"})[1]
