"""The row of rivals, and challenging them."""

import asyncio
from xml.etree import ElementTree

import pytest

from fudaba.app.access import Caller
from fudaba.app.ladder import rivals
from fudaba.bots import RIVALS
from fudaba.formats.game_data.built_in import built_in
from fudaba.games import find_game
from fudaba.storage.lookup import load_setup, named_deck
from tests.app.rivals import beat, challenge, end
from tests.app.site import new_game, refusal
from tests.app.small_set import small_set

pytestmark = pytest.mark.slow

LINES = ("name", "about", "greeting", "winning", "losing", "deck", "plan")


def states(site, game="dk"):
    return [it["state"] for it in site.owner("ladder.rungs", game=game)]


@pytest.mark.parametrize("name", ["dk", "musha"])
def test_each_rival_has_words_and_a_portrait_of_their_own(site, name):
    (row,) = [it["rivals"] for it in site.anyone("games.titles") if it["name"] == name]
    assert [it["bot"] for it in row] == RIVALS
    words = [it[line] for it in row for line in LINES]
    assert len({it["en"] for it in words}) == len({it["ja"] for it in words}) == len(words)
    assert [it for it in words if not it["en"].isascii() or it["ja"].isascii()] == []
    portraits = {(built_in(find_game(name)) / it["portrait"]).read_text("utf-8") for it in row}
    assert [ElementTree.fromstring(it).get("viewBox") for it in portraits] == ["0 0 100 100"] * 8
    ratings = [it["rating"] for it in row]
    assert ratings == sorted(set(ratings))


def test_a_win_opens_the_next_rival_of_that_game_alone(site):
    assert states(site) == ["next", *["locked"] * 7]
    lost = end(site, challenge(site, 1), won=False)
    assert (states(site)[0], site.owner("ladder.win", token=lost)) == ("next", None)
    first, second = beat(site, 1), beat(site, 1)
    site.forget()
    assert states(site) == ["beaten", "next", *["locked"] * 6]
    assert states(site, "musha")[:2] == ["next", "locked"]
    assert [site.owner("ladder.win", token=it)["first"] for it in (first, second)] == [True, False]
    rung = site.owner("ladder.rungs", game="dk")[0]
    assert (rung["wins"], rung["losses"], rung["unfinished"]) == (2, 1, False)
    site.owner("tables.delete", token=first)
    site.owner("tables.delete", token=second)
    beat(site, *range(2, 9))
    assert states(site) == ["beaten"] * 8


def test_a_locked_rival_cannot_be_played_nor_their_list(site):
    name = rivals.characters(find_game("dk"))[0]["name"]["en"]
    assert refusal(challenge, site, 2) == (409, f"Beat {name} first, to challenge this rival")
    assert "to play with this deck" in refusal(challenge, site, 1, deck="ＲIVAL-1")[1]
    assert (
        "no such level" in refusal(site.owner, "tables.open", **new_game(bots=[None, "rival-2"]))[1]
    )
    for number in (-1, 0, 9):
        assert refusal(challenge, site, number) == (400, "This game has no such rival")
    assert "no file or deck" in refusal(challenge, site, 1, deck="gone")[1]
    assert site.owner("tables.list")["total"] == 0


def test_the_list_won_is_the_one_that_the_rival_played(site):
    won = beat(site, 1)
    played = site.table(won).record.decks[1]
    assert played.sections == named_deck(load_setup("dk", None, {}), "rival-1", None).deck.sections
    assert site.owner("ladder.win", token=won)["deck"] == played.name.to_json()
    table = site.table(challenge(site, 2, deck="rival-1"))
    assert table.record.decks[0].sections == played.sections
    assert [it.bot for it in table.seating.seats] == [None, "rival-2"]


def test_an_unfinished_game_is_continued(site):
    async def two_taps():
        asked = {"game": "dk", "rival": 1, "deck": "starter-1"}
        taps = [site.calling(Caller(is_owner=True), "ladder.challenge", **asked) for _ in "12"]
        return await asyncio.gather(*taps)

    site.open()
    (token,) = {it["token"] for it in site.run(two_taps())}
    site.forget()
    assert challenge(site, 1, deck="gone") == token
    assert challenge(site, 1, "musha") != token
    assert [it["unfinished"] for it in site.owner("ladder.rungs", game="dk")] == [
        True,
        *[False] * 7,
    ]
    assert site.sit(token).until_asked()["view"]["options"]


def test_a_damaged_game_does_not_bar_the_way(site):
    damaged = challenge(site, 1)
    site.forget()
    site.sql("UPDATE deals SET start = '{}'")
    assert site.table(fresh := challenge(site, 1)).record
    assert challenge(site, 1) == fresh != damaged


def test_a_take_back_still_beats_a_rival_and_an_adjustment_does_not(site):
    adjusted = site.sit(challenge(site, 1, "musha")).until_asked()
    assert adjusted.ask("adjust", adjustment={"do": "shuffle", "player": 0}) is None
    end(site, adjusted.token, won=True)
    assert site.owner("ladder.win", token=adjusted.token) is None
    assert states(site, "musha")[:2] == ["next", "locked"]

    helped = site.sit(challenge(site, 1, "musha")).until_asked()
    assert helped.move() is None
    assert helped.ask("take-back") is None
    end(site, helped.token, won=True)
    assert site.owner("ladder.win", token=helped.token)["first"]
    assert states(site, "musha")[:2] == ["beaten", "next"]


def test_with_a_set_of_ones_own_the_rival_plays_its_cards(site):
    card_set = small_set(site, "musha")
    won = end(site, challenge(site, 1, "musha", "見本", card_set=card_set), won=True)
    record = site.table(won).record
    assert len(record.setup.referee.cards) < len(load_setup("musha", None, {}).referee.cards)
    assert record.setup.referee.deck_problems(record.decks[1]) == []
    assert site.owner("ladder.win", token=won)["card_set"] == card_set
    again = site.table(challenge(site, 2, "musha", "rival-1", card_set=card_set))
    assert again.record.decks[0].sections == record.decks[1].sections


def test_a_game_may_have_no_rivals(site, monkeypatch, tmp_path):
    monkeypatch.setattr(rivals, "built_in", lambda _: tmp_path)
    rivals.characters.cache_clear()
    try:
        assert states(site) == rivals.describe_rivals(load_setup("dk", None, {})) == []
        assert refusal(challenge, site, 1) == (400, "This game has no such rival")
    finally:
        rivals.characters.cache_clear()
