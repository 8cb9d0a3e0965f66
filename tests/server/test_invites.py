import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fudaba.app.errors import as_response
from fudaba.core.text.problems import bad_input
from fudaba.formats.game_data.built_in import built_in_cards
from fudaba.games import find_game, game_names
from fudaba.storage.sets.cardsets import new_set, save_set
from tests.server.seated import confirm, order, problem_in, settled, token_in


def test_looking_at_an_invite_takes_no_seat(site):
    host = site.invite(rules={"open_lists": "true"}, name=" <b>花子</b>\u202e\n")
    for _ in range(2):
        seen = site.guest.get(f"invites/{host['invite']}").json()
    assert (seen["host"], seen["taken"]) == ("<b>花子</b>", False)
    assert seen["terms"]["rules"]["open_lists"] == "true"
    assert [it["id"] for it in seen["terms"]["starters"]] == [f"starter-{n}" for n in (1, 2, 3, 4)]
    assert site.connect(host["invite"]).close_code() == 4404
    host.settle()
    assert [it["seated"] for it in host["players"]] == [True, False]


def test_one_of_a_racing_crowd_gets_the_seat_and_may_ask_again(site):
    invite, claims = site.invite()["invite"], [f"{n:016}" for n in range(6)]
    with ThreadPoolExecutor(len(claims)) as crowd:
        answers = list(crowd.map(lambda claim: site.claim(invite, claim), claims))
    statuses = [it.status_code for it in answers]
    assert sorted(statuses) == [200] + [409] * 5
    first = statuses.index(200)
    assert token_in(site.claim(invite, claims[first])) == token_in(answers[first])
    late = site.guest.get(f"invites/{invite}").json()
    assert (late["taken"], late["terms"]) == (True, None)
    assert site.guest.post(f"invites/{invite}/decks/outline", json={}).status_code == 409


def test_both_confirm_and_a_changed_deck_clears_that(site):
    host = site.invite()
    friend = site.sit(token_in(site.claim(host["invite"])))
    assert friend.do("ready", version=0, ready=True) == "Choose a deck first"
    site.choose(friend, deck="starter-2")
    confirm(friend)
    confirmed = friend["version"]
    site.choose(friend, deck="starter-3")
    # From a tab that shows the old deck:
    assert "your deck changed" in friend.do("ready", version=confirmed, ready=True)
    assert site.choose(friend, deck="starter-4", version=confirmed).status_code == 409
    assert site.choose(friend, deck="starter-3", version=confirmed).status_code == 204  # a repeat
    assert (friend["deck"]["id"], friend["version"]) == ("starter-3", confirmed + 1)
    confirm(host)
    assert [it["ready"] for it in host["players"]] == [True, False]
    assert host["deck"]["id"] == "starter-1"
    confirm(friend)
    assert [page["view"]["seat"] for page in settled(host, friend)] == [0, 1]
    assert problem_in(site.choose(friend, deck="starter-2"))[0] == 409
    assert friend.do("ready", version=confirmed + 1, ready=True) is None  # a repeat
    assert "already been dealt" in friend.do("ready", version=confirmed + 1, ready=False)
    assert "already been dealt" in host.do("unseat")


@pytest.mark.parametrize("game", game_names())
def test_a_guest_builds_from_the_tables_cards_and_sees_nothing_of_the_owners(site, game):
    cards = [{**it, "paid": "a fortune"} for it in built_in_cards(find_game(game))]
    save_set(own := new_set(find_game(game), "蔵", cards), site.data)
    in_set, number = {"card_set": own.id}, cards[0]["number"]
    sections = site.owner.post(f"decks/{game}/open", json={"name": "starter-2"}).json()["sections"]
    site.owner.post(f"decks/{game}/save", json=in_set | {"name": "secret", "sections": sections})
    site.owner.post(f"decks/{game}/owned", json=in_set | {"cards": {number: 3}})
    host = site.invite(game, deck="secret", **in_set)
    assert host["terms"]["starters"][-1]["id"] == "secret"
    own.deleted = True  # the table has its own copy
    save_set(own, site.data)

    def build(route, invite=host["invite"], **body):
        answer = site.guest.post(f"invites/{invite}/decks/{route}", json=body)
        assert "secret" not in answer.text.replace(body.get("name", "\0"), "")
        return answer.json()

    assert build("outline")["sections"]
    assert build("cards", words=number)["cards"][0]["owned"] == 0
    assert build("open", name="secret")["problems"]
    pasted = build("read", text=build("write", sections=sections)["text"])["sections"]
    judged = build("judge", sections=pasted)
    assert (judged["problems"], judged["lacks"]) == ([], None)

    friend = site.sit(token_in(site.claim(host["invite"])))
    assert friend["terms"]["card_set"] == {"name": "蔵", "cards": len(cards), "text_only": 0}
    assert "secret" not in str(friend.heard)
    assert site.choose(friend, deck="secret").status_code == 400
    assert site.choose(friend, sections={**pasted, "deck": pasted["deck"][:3]}).status_code == 400
    assert site.choose(friend, name="mine", sections=pasted).status_code == 204
    confirm(host, friend)
    assert friend["lineup"]["decks"] == [None, {"en": "mine", "ja": "mine"}]
    friend.do("concede")
    saved = site.guest.get(f"tables/{friend.token}/saved")
    assert saved.status_code == 200
    assert "a fortune" not in saved.text


def test_the_host_frees_a_seat_that_a_stranger_took(site):
    host = site.invite()
    invite = host["invite"]
    stranger = site.sit(token_in(site.claim(invite)))
    confirm(host)
    assert stranger.do("unseat") == "Only the host can do that"
    host.do("unseat")
    assert stranger.close_code() == site.connect(stranger.token).close_code() == 4404
    assert site.claim(invite).status_code == 404
    assert not host["players"][0]["ready"]
    assert site.claim(host["invite"]).status_code == 200
    assert host.do("unseat", freed=0) is None  # sent again after a lost connection
    assert host["players"][1]["seated"]


def test_a_name_is_bounded_and_may_change(site):
    host = site.invite()
    assert problem_in(site.claim(host["invite"], name="あ" * 31))[1].endswith("30 characters")
    friend = site.sit(token_in(site.claim(host["invite"])))
    friend.do("name", name="{who} 太郎")
    host.settle()
    assert [it["name"] for it in host["players"]] == ["Host", "{who} 太郎"]


def test_nothing_unchecked_is_stored_with_a_request(site):
    host, friend = site.friends()
    friend.do("concede")
    deep = {}
    for _ in range(199):  # as deep as a message may be, which is too deep within a stored table
        deep = {"a": deep}
    assert friend.ask("rematch", adjustment=deep) is None
    site.forget()
    assert site.sit(host.token)["request"]["kind"] == "rematch"


def test_half_an_emoji_is_refused_by_every_kind_of_route(site):
    half, invite = "\ud83d", site.invite()["invite"]
    for path, body in [
        (f"invites/{invite}/decks/read", {"text": half}),
        ("tables", order(half)),
        ("tables", order(rules={half: "1"})),
        ("decks/dk/read", {"text": half}),
        ("games/dk/lesson", {"answers": [half]}),
        ("hosting/qr", {"link": half}),
    ]:
        as_json = {"Content-Type": "application/json"}
        answer = site.owner.post(path, content=json.dumps(body), headers=as_json)
        assert "broken character" in problem_in(answer)[1]


def test_a_problem_may_quote_an_undecodable_file_name():
    answer = as_response(bad_input("There is no file {path}", path="\udce9.txt"), 400)
    assert json.loads(answer.body)["problems"][0]["ja"] == "\udce9.txt がありません"


def test_a_guest_reaches_nothing_of_the_owners(site):
    host, friend = site.friends()
    as_guest = {"Authorization": f"Bearer {friend.token}"}
    for method, path, body in [
        ("POST", "tables", order()),
        ("POST", "invites", {"game": "dk"}),
        ("GET", "tables", None),
        ("GET", "bots", None),
        ("POST", "games/dk/phrases/effect", {}),
        ("DELETE", f"tables/{friend.token}", None),
    ]:
        status, words = problem_in(site.guest.request(method, path, json=body, headers=as_guest))
        assert (status, "#owner=" in words) == (401, True)
    assert site.guest.get(f"invites/{host['watch']}").status_code == 404
    assert site.claim(host["watch"]).status_code == site.claim(host.token).status_code == 404
