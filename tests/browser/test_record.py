"""The record's screen, and the warnings in a rated game."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.app.progress.games import GAME, lose, moved, result, rival_game, store, win
from tests.app.site import Site
from tests.browser.server import running_server

pytestmark = pytest.mark.slow

WARNING = "dialog .unrated-warning"


def choosing(page):
    """Once it has moved, and has a choice for a hint to be about."""
    while len(moved(page)["view"]["options"]) < 2:
        pass
    return page


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A data folder with some results, and two rated games that are under way."""
    data, chance = tmp_path_factory.mktemp("data"), random.Random(3)

    def earlier(number):
        rival, (en, ja) = 1 + number // 8, [("Night raid", "夜討ち"), ("Wall", "鉄壁")][number % 2]
        about = {"opponent": f"rival-{rival}", "deck_en": en, "deck_ja": ja}
        return result(number, chance.choice(["win", "win", "loss"]), 850 + 120 * rival, **about)

    def play():
        with Site(data) as site:
            store(site, *map(earlier, range(30)))
            lose(site.sit(site.open(GAME, bots=[None, "easy"])))
            win(site, rival_game(site))
            return [choosing(rival_game(site)).token for _ in range(2)]

    with ThreadPoolExecutor(1) as thread:  # Playwright's event loop may have this one
        return data, *thread.submit(play).result()


@pytest.fixture(scope="module")
def server(played):
    with running_server(played[0]) as running:
        yield running


def go(visitor, address):
    visitor.page.evaluate("address => { location.hash = address }", address)


def test_the_record_shows_the_rating_and_leads_to_a_replay(visit):
    visitor = visit("phone", "ja-JP")
    page, link = visitor.page, f".rating-link[href$={GAME}]"
    rating = page.inner_text(f"{link} b")
    visitor.press(link)
    expect(page.locator(".record-rating .rating b")).to_have_text(rating)
    expect(page.locator(".rating-graph .chosen")).to_contain_text(rating)
    expect(page.locator(".record-scores").first.locator("li")).to_have_count(3)
    visitor.look("record")
    visitor.press(".page-tabs a[href$=dk]")
    expect(page.locator(".record-rating a[href='#/ladder/dk']")).to_be_visible()
    visitor.look("record-empty")
    visitor.press(f".page-tabs a[href$={GAME}]")
    visitor.press(".record-recent a")
    visitor.wait_for(".table")
    assert "#/replay/table-" in page.url


def test_a_player_is_warned_before_a_game_is_unrated_or_deleted_and_told_after(visit, played):
    visitor = visit("phone")
    page = visitor.page
    go(visitor, f"#/table/{played[1]}")
    for open_it in (
        lambda: visitor.choose("take-back"),
        lambda: visitor.choose("adjust"),
        lambda: visitor.press(".ask-hint"),
    ):
        open_it()
        expect(page.locator(WARNING)).to_be_visible()
        visitor.press("dialog header button")
    visitor.press(".ask-hint")
    visitor.look("hint-warning")
    visitor.press("dialog [name=yes]")
    visitor.wait_for(".hint .options")
    page.reload()
    visitor.choose("adjust")
    visitor.wait_for(".adjust .pick-one")
    expect(page.locator(WARNING)).to_have_count(0)
    visitor.press("dialog header button")
    visitor.choose("concede")
    visitor.press("dialog [name=yes]")
    expect(page.locator(".ending .game-rating")).to_have_text("Unrated: a hint was used.")
    visitor.look("ending-unrated")

    go(visitor, "#/games")
    visitor.press(f".history li:has([href$='{played[2]}']) [name=delete]")
    expect(page.locator("dialog")).to_contain_text("will count as a loss")
    visitor.look("delete-rated")
    visitor.press("dialog [name=yes]")
    expect(page.locator("dialog")).to_have_count(0)
    go(visitor, f"#/record/{GAME}")
    latest = page.locator(".record-recent li").first
    expect(latest).to_contain_text("deleted before its end")
    expect(latest.locator(".rating-change.down")).to_be_visible()
