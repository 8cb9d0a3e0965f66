"""The home page, the ladder's screen, and a game with a rival."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from fudaba.app.ladder.rivals import characters
from fudaba.games import find_game
from tests.app.rivals import beat
from tests.app.site import Site
from tests.browser.screens import Screens
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

DK, MUSHA = (characters(find_game(name)) for name in ("dk", "musha"))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A data folder, and the games that beat one game's second rival and the other's last."""
    data = tmp_path_factory.mktemp("data")

    def play():
        with Site(data) as site:
            return beat(site, 1, 2), beat(site, *range(1, 9), game="musha")

    with ThreadPoolExecutor(1) as thread:  # Playwright's event loop may have this one
        return data, *thread.submit(play).result()


@pytest.fixture(scope="module")
def server(played):
    with running_server(played[0]) as running:
        yield running


def test_one_tap_challenges_the_next_rival_and_a_loss_leads_to_another_try(visit):
    visitor = visit("phone", "ja-JP")
    page, rival = visitor.page, DK[2]
    expect(page.locator("[data-game=dk] .to-ladder")).to_contain_text(rival["name"]["ja"])
    visitor.press("[data-game=dk] .challenge")
    visitor.wait_for_decision()
    table = page.url
    expect(page.locator(".seat-name:has(.portrait)")).to_contain_text(rival["name"]["ja"])
    expect(page.locator(".seat-name .portrait")).not_to_have_js_property("naturalWidth", 0)
    visitor.press("a[href='#/']")
    expect(page.locator(".continue")).to_contain_text(rival["name"]["ja"])
    visitor.look("home-ladder")
    visitor.press("[data-game=dk] .challenge")
    visitor.wait_for_decision()
    assert page.url == table

    visitor.choose("concede")
    visitor.press("dialog [name=yes]")
    expect(page.locator(".ending .speech")).to_contain_text(rival["winning"]["ja"])
    expect(page.locator(".ending .list-won")).to_have_count(0)
    visitor.look("rival-loss")
    visitor.press(".ending .again")
    visitor.wait_for(".table:not(:has(.ending))")
    assert page.url != table
    visitor.choose("concede")
    visitor.press("dialog [name=yes]")
    visitor.press(".ending a[href^='#/replay/']")
    expect(page.locator(".replay .seat-name:has(.portrait)")).to_contain_text(rival["name"]["ja"])
    page.evaluate("location.hash = '#/games'")
    expect(page.locator(".finished li:has(.portrait)").first).to_contain_text(rival["name"]["ja"])
    visitor.look("games-rivals")
    visitor.press("a[href='#/']")
    visitor.wait_for(".ladder-bar")
    expect(page.locator(".continue")).to_have_count(0)


def test_a_win_gives_the_list_and_leads_to_the_next_rival(visit, played):
    visitor = visit("phone")
    page = visitor.page
    page.evaluate(f"location.hash = '#/table/{played[1]}'")
    expect(page.locator(".ending .speech")).to_contain_text(DK[1]["losing"]["en"])
    expect(page.locator(".ending .game-rating")).to_contain_text("+")
    deck = page.inner_text(".list-won").partition("“")[2].rstrip("”")
    Screens(visitor).check("rival-win")
    visitor.press(".list-won")
    expect(page.locator(".deck-state .good")).to_be_visible()
    page.go_back()
    visitor.press(".next-rival")
    expect(page.locator(".rung[aria-pressed=true]")).to_contain_text(DK[2]["name"]["en"])
    states = [it.get_attribute("data-state") for it in page.locator(".rung").all()]
    assert states == ["beaten", "beaten", "next", *["locked"] * 5]
    visitor.look("ladder")
    visitor.press(".rung >> nth=3")
    expect(page.locator(".rival-sheet .warning")).to_contain_text(DK[2]["name"]["en"])
    expect(page.locator(".challenge")).to_have_count(0)

    visitor.press(".rung >> nth=0")
    page.select_option("[name=deck]", label=deck)
    visitor.press(".challenge")
    expect(page.locator(".seat-name:not(:has(.portrait))")).to_contain_text(deck)
    page.evaluate("location.hash = '#/play/dk'")
    expect(page.locator("[name=deck-0][value^=rival]")).to_have_count(2)
    page.evaluate("location.hash = '#/challenge/dk/4'")
    expect(page.locator(".problems")).to_contain_text(DK[2]["name"]["en"])
    visitor.forgive("409")


def test_the_last_win_makes_a_champion(visit, played):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    page.evaluate(f"location.hash = '#/table/{played[2]}'")
    expect(page.locator(".ending .champion .portrait")).to_have_count(len(MUSHA))
    Screens(visitor).check("rival-champion")
    visitor.press(".ending .primary")
    expect(page.locator("main > .champion")).to_be_visible()
    expect(page.locator(".rung[data-state=beaten]")).to_have_count(len(MUSHA))
    visitor.look("ladder-champion")
