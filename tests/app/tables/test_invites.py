import sys

import pytest

from fudaba.app.tables.playing.updates import Updates
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.games import find_game, game_names
from fudaba.storage.decks.saved import deck_file
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.app.site import confirm, refusal, settled


def test_looking_at_an_invite_takes_no_seat(site):
    host = site.invite(rules={"open_lists": "true"}, name=" <b>花子</b>\u202e\n")
    for _ in range(2):
        seen = site.look(host["invite"])
    assert (seen["host"], seen["taken"]) == ("<b>花子</b>", False)
    assert seen["terms"]["rules"]["open_lists"] == "true"
    assert [it["id"] for it in seen["terms"]["starters"]] == [f"starter-{n}" for n in (1, 2, 3, 4)]
    assert site.connect(host["invite"]).ending() == "for-good"
    host.settle()
    assert [it["seated"] for it in host["players"]] == [True, False]


def test_one_of_a_racing_crowd_gets_the_seat_and_may_ask_again(site):
    invite, claims = site.invite()["invite"], [f"{n:016}" for n in range(6)]
    answers = site.race(invite, "invites.take_seat", [{"claim": claim} for claim in claims])
    statuses = [getattr(it, "status", 200) for it in answers]
    assert sorted(statuses) == [200] + [409] * 5
    first = statuses.index(200)
    assert site.claim(invite, claims[first]) == answers[first]["token"]
    late = site.look(invite)
    assert (late["taken"], late["terms"]) == (True, None)
    assert refusal(site.holder(invite), "decks.outline", source={"game": "dk"})[0] == 409


def test_both_confirm_and_a_changed_deck_clears_that(site):
    host = site.invite()
    friend = site.sit(site.claim(host["invite"]))
    assert friend.do("ready", version=0, ready=True) == "Choose a deck first"
    site.choose(friend, deck="starter-2")
    confirm(friend)
    confirmed = friend["version"]
    site.choose(friend, deck="starter-3")
    # From a tab that shows the old deck:
    assert "your deck changed" in friend.do("ready", version=confirmed, ready=True)
    assert refusal(site.choose, friend, deck="starter-4", version=confirmed)[0] == 409
    site.choose(friend, deck="starter-3", version=confirmed)  # a repeat
    assert (friend["deck"]["id"], friend["version"]) == ("starter-3", confirmed + 1)
    confirm(host)
    assert [it["ready"] for it in host["players"]] == [True, False]
    assert host["deck"]["id"] == "starter-1"
    confirm(friend)
    assert [page["view"]["seat"] for page in settled(host, friend)] == [0, 1]
    assert refusal(site.choose, friend, deck="starter-2")[0] == 409
    assert friend.do("ready", version=confirmed + 1, ready=True) is None  # a repeat
    assert "already been dealt" in friend.do("ready", version=confirmed + 1, ready=False)
    assert "already been dealt" in host.do("unseat")


@pytest.mark.parametrize("game", game_names())
def test_a_guest_builds_from_the_tables_cards_and_sees_nothing_of_the_owners(site, game):
    cards = [{**it, "paid": "a fortune"} for it in built_in_cards(find_game(game))]
    save_set(own := new_set(find_game(game), "蔵", cards), site.data)
    in_set, number = {"card_set": own.id}, cards[0]["number"]
    source = {"game": game, **in_set}
    sections = site.owner("decks.open", source={"game": game}, name="starter-2")["sections"]
    site.owner("decks.save", source=source, deck={"name": "secret", "sections": sections})
    site.owner("owned.change", source=source, counts={"cards": {number: [0, 3]}})
    host = site.invite(game, deck="secret", **in_set)
    assert host["terms"]["starters"][-1]["id"] == "secret"
    own.deleted = True  # the table has its own copy
    save_set(own, site.data)

    def build(method, **request):
        answer = site.holder(host["invite"])(f"decks.{method}", source=source, **request)
        assert "secret" not in str(answer).replace(request.get("name", "\0"), "")
        return answer

    assert build("outline")["sections"]
    assert build("search", search={"words": number})["cards"][0]["owned"] == 0
    assert build("open", name="secret")["problems"]
    pasted = build("read", text=build("write", deck={"sections": sections}))["sections"]
    judged = build("judge", deck={"sections": pasted})
    assert (judged["problems"], judged["lacks"]) == ([], None)

    friend = site.sit(site.claim(host["invite"]))
    assert friend["terms"]["card_set"] == {"name": "蔵", "cards": len(cards), "text_only": 0}
    assert "secret" not in str(friend.heard)
    assert refusal(site.choose, friend, deck="secret")[0] == 400
    assert refusal(site.choose, friend, sections={**pasted, "deck": pasted["deck"][:3]})[0] == 400
    site.choose(friend, name="mine", sections=pasted)
    confirm(host, friend)
    assert friend["lineup"]["decks"] == [None, {"en": "mine", "ja": "mine"}]
    friend.do("concede")
    assert "a fortune" not in site.saved(friend.token)


def test_the_host_frees_a_seat_that_a_stranger_took(site):
    host = site.invite()
    invite = host["invite"]
    stranger = site.sit(site.claim(invite))
    confirm(host)
    assert stranger.do("unseat") == "Only the host can do that"
    host.do("unseat")
    assert stranger.ending() == site.connect(stranger.token).ending() == "for-good"
    assert refusal(site.claim, invite)[0] == 404
    assert not host["players"][0]["ready"]
    assert site.claim(host["invite"])
    assert host.do("unseat", freed=0) is None  # sent again after a lost connection
    assert host["players"][1]["seated"]


def test_a_name_is_bounded_and_may_change(site):
    host = site.invite()
    assert refusal(site.claim, host["invite"], name="あ" * 31)[1].endswith("30 characters")
    friend = site.sit(site.claim(host["invite"]))
    friend.do("name", name="{who} 太郎")
    host.settle()
    assert [it["name"] for it in host["players"]] == ["Host", "{who} 太郎"]


def test_nothing_unchecked_is_stored_with_a_request(site):
    host, friend = site.friends()
    friend.do("concede")
    deep = {}
    for _ in range(199):
        deep = {"a": deep}
    assert friend.ask("rematch", adjustment=deep) is None
    site.forget()
    assert site.sit(host.token)["request"]["kind"] == "rematch"


def test_only_an_invitation_gives_a_seat(site):
    host, _ = site.friends()
    assert refusal(site.look, host["watch"])[0] == refusal(site.look, site.open())[0] == 404
    assert refusal(site.claim, host["watch"])[0] == refusal(site.claim, host.token)[0] == 404


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_deck_with_an_undecodable_file_name_spoils_no_lobby_or_answer(site):
    site.owner("decks.save", source={"game": "dk"}, deck={"name": "mine", "sections": {}})
    file = deck_file(find_game("dk"), site.data, "mine")
    file.rename(file.with_stem(name := f"caf{chr(0xDCE9)}"))
    assert site.invite()["terms"]["starters"][-1]["id"] == name
    assert site.owner("games.offer", game="dk")["decks"][-1]["id"] == name


def test_an_update_that_cannot_be_written_is_logged_and_the_page_told(site, monkeypatch, caplog):
    monkeypatch.setattr(Updates, "next", lambda _: object())
    page = site.connect(site.open())
    assert "Something went wrong" in page.hear()["text"]["en"]
    assert (page.ending(), "could not be shown" in caplog.text) == ("for-good", True)
