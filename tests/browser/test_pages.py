"""The pages before a game."""

import re

import pytest
from playwright.sync_api import expect

from fudaba.formats.game_data.rulebooks import read_rulebook
from fudaba.games import find_game, game_names
from tests.browser.server import running_server

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("size", "locale"), [("desktop", "en-US"), ("phone", "ja-JP")])
def test_every_page_fits_and_tells_source_from_ruling(visit, size, locale):
    visitor = visit(size, locale)
    page = visitor.page
    expect(page.locator(".box")).to_have_count(len(game_names()))
    expect(page.locator("footer")).to_contain_text(re.compile("unofficial|非公式"))
    visitor.look("home")
    for name in game_names():
        game = find_game(name)
        visitor.press(f"a[href='#/rules/{name}']")
        rules = [rule for part in read_rulebook(game)["chapters"] for rule in part["rules"]]
        expect(page.locator("article")).to_have_count(len(rules))
        expect(page.locator(".from.ruling")).to_have_count(sum("ruling" in rule for rule in rules))
        visitor.look(f"{name}-rules")

        visitor.press(f"a[href='#/play/{name}']")
        expect(page.locator(".option .from.source")).to_have_count(len(game.options))
        expect(page.locator(".option .from.ruling")).to_have_count(len(game.options))
        visitor.look(f"{name}-new")
        visitor.press(".about button")
        expect(page.locator("dialog .card img").first).to_have_js_property("complete", True)
        visitor.look(f"{name}-deck")
        visitor.press("dialog header button")
        visitor.press("a[href='#/']")


def test_the_language_follows_the_browser_until_it_is_switched(visit):
    expect(visit("phone", "fr-FR").page.locator("h1")).to_contain_text("card games")
    visitor = visit("phone", "ja-JP")
    expect(visitor.page.locator("h1")).to_contain_text("カードゲーム")
    visitor.press("button[lang=en]")
    visitor.page.reload()
    expect(visitor.page.locator("h1")).to_contain_text("card games")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")


def test_the_chosen_decks_level_and_options_reach_the_game(visit):
    visitor = visit("desktop")
    page = visitor.page
    visitor.press("a[href='#/play/dk']")
    page.check("[name=deck-0][value=starter-3]")
    page.check("[name=level-1][value=normal]")
    page.get_by_role("button", name="40-card decks").click()
    page.select_option("[name=round_end]", "each-player")
    visitor.press(".start button")
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuemax", "40")
    expect(page.locator(".seat-name")).to_contain_text(["Normal", "Barrel Festival"])
    page.get_by_role("button", name="Rules").click()
    expect(page.locator(".agreed")).to_contain_text("Each player has passed")
    visitor.look("dk-help")


def test_a_saved_decks_name_stays_text_and_its_faults_are_listed(visit, tmp_path):
    folder = tmp_path / "decks" / "musha"
    folder.mkdir(parents=True)
    (folder / "mine.txt").write_text("# name: <img src=x>\n2 No.1\n", encoding="utf-8")
    with running_server(tmp_path) as server:
        visitor = visit("phone", address=server.owner_address)
        visitor.press("a[href='#/play/musha']")
        expect(visitor.page.locator(".choices").first).to_contain_text("<img src=x>")
        visitor.page.check("[name=deck-0][value=mine]")
        visitor.press(".start button")
        expect(visitor.page.get_by_role("alert")).to_contain_text("needs at least 5 (rule M1)")
        visitor.look("problems")
    visitor.forgive("status of 400")
