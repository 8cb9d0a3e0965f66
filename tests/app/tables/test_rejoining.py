"""A guest who has lost their link comes back with their word, and nobody else does."""

import json

import pytest

from fudaba.app.tables.inviting import rejoin_word
from tests.app.site import confirm, play, refusal, settled

WORD = "ばらのガーデン7x"
STORED = "scrypt$1$00$f1b47cebeadbee3cbc6bd1f8366846b0c99c51c179a6188288594ac4f20ef4ee"


@pytest.fixture(autouse=True)
def _quick_hash(monkeypatch):
    monkeypatch.setattr(rejoin_word, "PASSES", 1)


def invite_again(site, host):
    site.holder(host.token)("invites.again")
    host.settle()


def rematch(site, host, friend, **wish):
    host.do("concede")
    for page in settled(host, friend):
        page.ask("rematch", **wish)
    return [site.sit(page["rematch"]) for page in settled(host, friend)]


@pytest.mark.parametrize(
    "typed",
    [
        "バラノがーでん7X",
        "ﾊﾞﾗﾉｶﾞｰﾃﾞﾝ７ｘ",
        " ばらの　ガ－デン７Ｘ\u200b\n",
        "は゛らのカ\u3099〜デン7x",
    ],
)
def test_a_word_is_the_same_however_a_phone_types_it(typed):
    assert (
        rejoin_word.read_word(typed)
        == rejoin_word.read_word(WORD)
        != rejoin_word.read_word("はらのガーデン7x")
    )


def test_a_stored_word_still_matches():
    assert rejoin_word.matches(rejoin_word.read_word(WORD), STORED)
    assert rejoin_word.hash_word("a") != rejoin_word.hash_word("a")


@pytest.mark.slow
def test_the_word_leads_back_and_the_old_link_works_until_then(site):
    host, friend = site.friends(word=WORD)
    watcher, invite = site.sit(host["watch"]), site.table(host.token).links["invite"]
    assert "ask the host to invite you again" in refusal(site.claim, invite, word=WORD)[1]
    for other in (friend.token, watcher.token, invite):
        assert refusal(site.holder(other), "invites.again")[0] == 404
    for _ in range(2):  # a double tap
        invite_again(site, host)
    shown = [(it["invite"], it["reinvited"]) for it in settled(host, friend, watcher)]
    assert shown == [(invite, 1), (None, 1), (None, 1)]
    assert site.look(invite)["again"] == "Friend"
    assert refusal(site.holder(invite), "replays.part")[0] == 404
    assert refusal(site.owner, "replays.part", handle=f"table-{invite}")[0] == 404
    assert "Type the word" in refusal(site.claim, invite, word="　")[1]
    assert "at most 64" in refusal(site.claim, invite, word="あ" * 65)[1]
    assert refusal(site.claim, invite, word="ばら") == (
        403,
        "That is not the word. Tries left: 4",
    )
    play([host, friend], 3)

    token = site.claim(invite, "c" * 16, name="", word="ﾊﾞﾗﾉｶﾞｰﾃﾞﾝ７Ｘ")
    assert site.claim(invite, "c" * 16) == token  # after a lost answer
    back = site.sit(token)
    assert (back["view"]["board"], back["step"]) == (friend["view"]["board"], 3)
    assert (back["word_tries"], back["players"][1]["name"]) == (4, "Friend")
    assert friend.ending() == "for-good"
    assert "no longer works" in refusal(site.holder(friend.token), "replays.part")[1]
    assert refusal(site.claim, invite, word=WORD)[0] == 409
    assert settled(host)[0]["invite"] is None

    stored = site.sql("SELECT seating FROM tables WHERE id = ?", site.table(token).id)[0][0]
    assert "ばら" not in stored
    told = "".join(host.heard + watcher.heard) + str(site.owner("tables.list"))
    for secret in (json.loads(stored)["word"][-64:], "c" * 16, token, friend.token):
        assert secret not in told


@pytest.mark.slow
def test_five_wrong_words_in_all(site):
    host, friend = site.friends(word=WORD)
    invite_again(site, host)
    first = host["invite"]
    assert refusal(site.claim, first, word="1")[0] == 403
    friend = site.sit(site.claim(first, word=WORD))
    invite_again(site, host)
    site.forget()
    assert refusal(site.claim, first, word="2")[1].endswith("left: 3")

    host, friend = rematch(site, site.sit(host.token), site.sit(friend.token))
    assert refusal(site.claim, first, word=WORD)[0] == 409  # or each table would have its tries
    assert host["invite"] is None
    invite_again(site, host)
    invite = host["invite"]
    guesses = [{"word": str(n), "claim": f"{n:016}"} for n in range(8)]
    answers = site.race(invite, "invites.take_seat", guesses)
    assert sorted(it.status for it in answers) == [403] * 3 + [409] * 5

    site.forget()
    host = site.sit(host.token)
    assert "wrong too often" in refusal(invite_again, site, host)[1]
    assert "wrong too often" in refusal(site.claim, invite, word=WORD)[1]
    assert (host["invite"], site.sit(friend.token)["word_tries"]) == (None, 0)


def test_joining_again_after_a_lost_answer_keeps_the_last_word_typed(site):
    host = site.invite()
    tokens = {site.claim(host["invite"], "c" * 16, word=it) for it in ("x", "y", "")}
    assert len(tokens) == 1
    assert rejoin_word.matches("y", site.table(host.token).seating.word)


def test_a_try_that_cannot_be_saved_tells_nothing(site):
    host, _ = site.friends(word=WORD)
    invite_again(site, host)
    site.sql("CREATE TRIGGER jam BEFORE UPDATE ON tables BEGIN SELECT raise(FAIL, 'full'); END")
    try:
        wrong, right = (refusal(site.claim, host["invite"], word=it) for it in ("x", WORD))
    finally:
        site.sql("DROP TRIGGER jam")
    assert (wrong, wrong[0]) == (right, 507)


@pytest.mark.slow
def test_a_finished_table_is_no_way_into_its_rematch(site):
    host, friend = site.friends(word=WORD)
    rematch(site, host, friend)
    assert "while the game is going on" in refusal(invite_again, site, host)[1]


def test_a_game_with_no_word_has_no_way_back(site):
    host, _ = site.friends(word=" ")
    assert "No word was chosen" in refusal(invite_again, site, host)[1]
    assert (host["invite"], host["word_tries"]) == (None, None)


def test_a_reinvitation_that_the_first_release_left_open_gives_nothing(site):
    host, _ = site.friends()
    table = site.table(host.token)
    invite = table.links["invite"]
    site.forget()
    site.sql("DELETE FROM links WHERE table_id = ? AND role = 'friend'", table.id)
    site.sql(
        "UPDATE tables SET seating = json_set(json_remove(seating, '$.word', '$.wrong_words',"
        " '$.asked_back'), '$.claim', '', '$.reinvited', 1) WHERE id = ?",
        table.id,
    )
    seen = site.look(invite)
    assert (seen["taken"], seen["again"]) == (True, None)
    assert "No word was chosen" in seen["shut"]["en"]
    assert refusal(site.claim, invite)[0] == refusal(site.claim, invite, word=WORD)[0] == 409
    assert site.sit(host.token)["invite"] is None


@pytest.mark.slow
def test_a_freed_seat_keeps_neither_deck_nor_word(site):
    host, friend = rematch(site, *site.friends(word=WORD), new_decks=True)
    site.choose(friend, deck="starter-3")
    host.do("unseat")
    other = site.sit(site.claim(host["invite"]))
    assert other["deck"] is None
    site.choose(other, deck="starter-4")
    assert confirm(host, other)[0]["word_tries"] is None


@pytest.mark.slow
def test_the_owner_gets_no_hidden_card_by_another_method(site):
    host, friend = site.friends(word=WORD)
    play([host, friend], 2)
    assert site.listed(host.token)["decks"][1] is None
    for token in (host.token, host["watch"]):
        handle = f"table-{token}"
        assert site.owner("replays.part", handle=handle)["decks"][1] is None
        which, holder = {"handle": handle}, site.holder(token)
        for call, method, request in [
            (site.owner, "replays.part", {"handle": handle, "viewer": "1"}),
            (site.owner, "replays.part", {"handle": handle, "viewer": "all"}),
            (site.owner, "replays.download", {"handle": handle}),
            (holder, "tables.download", {}),
            (holder, "coach.hint", {"step": 2}),
            (holder, "tables.adjustable", {"seat": 1}),
            (site.owner, "coach.review", {"which": which}),
            (site.owner, "coach.board", {"which": which, "number": 1}),
            (site.owner, "coach.retry", {"which": which, "number": 1, "level": "easy"}),
        ]:
            assert refusal(call, method, **request)[0] in (400, 409), method
    host.do("look", seat=1)
    assert host["view"]["seat"] == 0
