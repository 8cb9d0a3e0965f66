import pytest

from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.games import find_game
from tests.app.site import refusal


def test_a_lesson_needs_no_token(site):
    step = site.anyone("lessons.step", game="dk", answers=["", "", "pass"])
    assert (step["number"], step["marked"]) == (2, "attack 11")
    assert [it["lesson"] for it in site.anyone("games.titles") if it["name"] == "dk"] == [True]


def test_the_page_is_sent_the_rulebooks_words(site):
    for title in site.anyone("games.titles"):
        book = read_rulebook(find_game(title["name"]))
        assert [face["reference"] for face in title["cover"]] == book.pop("cover")
        assert {key: title[key] for key in book} == book


def test_a_caller_learns_whether_it_is_the_owner(site):
    callers = site.owner, site.anyone, site.holder(site.open())
    assert [caller("games.is_owner") for caller in callers] == [True, False, False]


def test_a_set_that_is_gone_gives_way_to_the_built_in_one(site):
    offer = site.owner("games.offer", game="dk", card_set="gone")
    assert (offer["card_set"], offer["tally"], offer["decks"][0]["id"]) == ("", None, "starter-1")


@pytest.mark.parametrize("size", [40, 45])
def test_a_deck_is_listed_as_the_rule_options_make_it(site, size):
    asked = {"game": "dk", "card_set": "", "rules": {"deck_size": str(size)}, "deck": "starter-1"}
    piles = site.owner("games.deck", **asked)
    sizes = {it["title"]["en"]: sum(card["copies"] for card in it["cards"]) for it in piles}
    assert sizes["Deck"] == size
    assert refusal(site.anyone, "games.deck", **asked)[0] == 401
