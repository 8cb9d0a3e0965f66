"""The table states what holds in this game: its result, its rules and its players' names."""

import pytest
from playwright.sync_api import expect

from fudaba.formats.saved_games.game_file import dump_game
from fudaba.formats.sheets.reading import read_stored_rows
from fudaba.games import find_game
from fudaba.play.record import Setup
from tests.browser.friends import in_turn, seated
from tests.browser.test_replay import open_file, reaches
from tests.games.support import arranged, released_setup

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("size", "locale", "bonus"),
    [("desktop", "en-US", "Soul +200 {} battle"), ("phone", "ja-JP", "武者魂 +200 {}合戦中")],
)
def test_a_result_keeps_its_own_parts(visit, tmp_path, size, locale, bonus):
    """The ninja turns dark and so makes the combo, and the apprentice adds 200 next battle."""
    sortie = [32, 37, 41, 25]
    battle = [move for card in sortie for move in (f"move {card}", "pass")]
    moves = ["done", "done", *battle, "draw 0", "draw 0"]
    record = arranged(released_setup("musha"), {"sortie": sortie}, {}, moves)
    (tmp_path / "game.json").write_text(dump_game(record), "utf-8")
    visitor = visit(size, locale)
    open_file(visitor, tmp_path / "game.json")
    reaches(visitor, 0)
    side, slider = (
        visitor.page.locator(".musha-side.near"),
        visitor.page.locator("input[type=range]"),
    )

    slider.fill(str(len(moves) - 2))
    expect(side.locator(".total b")).to_have_text("3700")
    expect(side.locator(".areas .table-card")).to_have_count(4)
    expect(side.locator(".new-attribute")).to_have_text("闇")
    expect(side.locator(".combos")).to_contain_text("+2000")
    expect(side.locator(".total")).not_to_contain_text("+200")
    expect(side.locator(".lasting")).to_have_text(
        bonus.format("次の" if size == "phone" else "next")
    )
    visitor.look("musha-result")

    slider.fill(str(len(moves)))
    expect(side.locator(".total b")).to_have_text("200")
    expect(side.locator(".lasting")).to_have_text("")


def test_a_phone_shows_the_bonus_of_every_combo_that_scores(visit, tmp_path):
    """Three dark prisms with unit names make four kinds, for 4200 in all."""
    game = find_game("musha")
    card = {"attribute": "闇", "soul": "100", "prism": "yes", "unit": "隊"}
    cards = [card | {"number": str(it), "name": f"影{it}"} for it in (1, 2, 3)]
    setup = Setup(
        game, game.referee(read_stored_rows(game, cards).playable_rows(""), {"combos": "each-kind"})
    )
    moves = ["done", "done", "move 1", "pass", "move 2", "pass", "move 3", *["pass"] * 3]
    (tmp_path / "game.json").write_text(
        dump_game(arranged(setup, {"sortie": [1, 2, 3]}, {}, moves)), "utf-8"
    )
    visitor = visit("phone")
    open_file(visitor, tmp_path / "game.json")
    reaches(visitor, 0)
    visitor.page.locator("input[type=range]").fill(str(len(moves)))
    expect(visitor.page.locator(".musha-side.near .total b")).to_have_text("4500")
    shown = visitor.page.locator(".musha-side.near .combos span:visible")
    expect(shown).to_contain_text(["Dark +2000", "Prism +1000", "2 more +1200"])
    visitor.look("musha-four-combos")


def test_the_rules_follow_the_options_and_the_options_are_kept(visit):
    visitor = visit("phone")
    page = visitor.page

    def assert_options_kept():
        expect(page.locator("[name=wins_needed]")).to_have_value("5")
        expect(page.locator("[name=survivors]")).to_have_value("discard")
        expect(page.locator(".start")).to_contain_text("Wins needed: 5")

    visitor.press("a[href='#/play/musha']")
    page.fill("[name=wins_needed]", "5")
    page.select_option("[name=survivors]", "discard")
    page.select_option("[name=unit_combo]", "same-unit")
    visitor.press(".start button")
    visitor.wait_for(".table")
    table = page.url
    page.go_back()
    assert_options_kept()
    visitor.look("options-kept")
    page.get_by_role("button", name="Standard").click()
    expect(page.locator(".changed-options")).to_have_count(0)

    page.goto(table)
    page.get_by_role("button", name="Rules").click()
    basics = page.locator("dialog .basics")
    expect(basics).to_contain_text("Wins needed to take the game: 5.")
    expect(basics).to_contain_text("discarded, win or lose")
    visitor.look("help-agreed")
    everything = page.get_attribute("dialog a.button", "href")
    visitor.press("dialog header button")
    visitor.choose("concede")
    visitor.press("dialog .primary")
    page.get_by_role("link", name="Change decks").click()
    assert_options_kept()

    page.evaluate("(hash) => (location.hash = hash)", everything)
    expect(page.locator("#M15")).to_contain_text("take the game: 5.")
    expect(page.locator("#M11 table")).to_contain_text("All of one unit")
    expect(page.locator("#M11")).to_contain_text("only your best combo")
    expect(page.locator("#M16 .from")).to_have_text(["Source", "Our ruling"])
    for standard in ("Three wins", "third win", "go back to your sortie", "need not be the same"):
        expect(page.locator("body")).not_to_contain_text(standard)
    page.locator("#M11").scroll_into_view_if_needed()
    visitor.look("rules-agreed")

    page.evaluate("location.hash = '#/rules/musha?wins_needed=<b>&combos=none'")
    expect(page.locator("#M15")).to_contain_text("third win")


def test_the_log_calls_a_friend_by_name(visit):
    host = visit("desktop")
    guest = seated(visit, host, "dk")
    in_turn([host, guest])[0].move()
    for player, name, nobody in ((host, "<b>ハル</b>", "Opponent"), (guest, "Aki", "相手は")):
        expect(player.page.locator("aside .log")).to_contain_text(name)
        expect(player.page.locator("aside .log")).not_to_contain_text(nobody)
