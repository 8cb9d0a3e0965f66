"""Back closes what is open and stays, and a reload returns to the same place."""

import pytest
from playwright.sync_api import expect

from fudaba.app.replays.finder import MOST_FILES
from fudaba.formats.game_data.lessons import read_lesson
from fudaba.games import find_game
from tests.browser.test_coach import make
from tests.browser.test_replay import open_file, reaches, tools
from tests.formats.played import conceded

pytestmark = pytest.mark.slow


def back(visitor):
    visitor.page.evaluate("history.back()")


def test_back_closes_one_dialog_at_a_time_and_then_leaves(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.start("musha")
    visitor.wait_for_decision()
    table = page.url
    for opener, opened in [
        (".bar [name=menu]", "dialog"),
        (".open-trash", "dialog"),
        (".playable", ".enlarged.picked"),
    ]:
        visitor.press(opener)
        expect(page.locator(opened)).to_be_visible()
        back(visitor)
        expect(page.locator(opened)).to_have_count(0)
        assert page.url == table

    visitor.press(".playable")
    visitor.choose("concede")  # one dialog in the place of another, over a picked card
    back(visitor)
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".enlarged.picked")).to_be_visible()
    back(visitor)
    expect(page.locator(".enlarged.picked")).to_have_count(0)
    back(visitor)
    visitor.wait_for(".start")


def test_a_dialog_closed_by_its_button_or_left_by_a_link_costs_no_extra_press(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.start("dk")
    visitor.press(".bar [name=menu]")
    visitor.press("dialog header button")
    visitor.press(".bar [name=menu]")
    visitor.press(".menu a[href='#/games']")
    expect(page.locator(".table")).to_have_count(0)
    for direction, reached in [("back", ".table"), ("back", ".start"), ("forward", ".table")]:
        page.evaluate(f"history.{direction}()")
        visitor.wait_for(reached)
    page.evaluate("history.forward()")
    page.wait_for_url("**/#/games")


def test_back_from_a_dialog_keeps_a_long_page_where_it_was(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.press("a[href='#/play/dk']")
    visitor.press(".about button")
    visitor.press("dialog header button")
    visitor.press(".about button >> nth=1")
    visitor.wait_for("dialog")
    place = page.evaluate("scrollY")
    assert place > 0
    back(visitor)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("scrollY") == place


def test_a_reload_keeps_the_step_of_a_lesson(visit):
    visitor = visit("phone")
    page, steps = visitor.page, read_lesson(find_game("dk"))
    visitor.press("a[href='#/lesson/dk']")
    for number, step in enumerate(steps[:4]):
        visitor.wait_for(f".lesson[data-number='{number}']")
        if step.moves:
            make(visitor, steps[0].start.setup.referee, step.moves[0])
        else:
            visitor.press(".onward")
    visitor.wait_for(".lesson[data-number='4']")
    board = page.text_content(".board")
    page.reload()
    visitor.wait_for(".lesson[data-number='4']")
    assert page.text_content(".board") == board
    visitor.press(".earlier")
    visitor.wait_for(".lesson[data-number='3']")

    # An address with answers that the lesson does not take leads as far as it can.
    first_move = next(number for number, step in enumerate(steps) if step.moves)
    for count, reached in [(5, first_move), (99, 0)]:
        page.evaluate(f"history.replaceState(null, '', '#/lesson/dk?{'a=x&' * count}')")
        page.reload()
        visitor.wait_for(f".lesson:not(.wrong)[data-number='{reached}']")
    visitor.forgive("status of 400")


def test_a_replay_keeps_its_viewpoint_through_a_reload_and_its_step_through_back(visit, tmp_path):
    visitor = visit("phone")
    page = visitor.page
    (tmp_path / "game.json").write_text(conceded("dk", 10), "utf-8")
    open_file(visitor, tmp_path / "game.json")
    reaches(visitor, 0)
    tools(visitor).locator("select").select_option("1")
    page.locator("input[type=range]").fill("7")
    page.wait_for_url("**/7?viewer=1")
    tools(visitor)
    back(visitor)
    expect(page.locator("dialog")).to_have_count(0)
    assert visitor.step == 7
    hand = visitor.hand

    page.reload()
    reaches(visitor, 7)
    assert page.locator(".hand").all_text_contents() == [hand]

    # The application forgets the file, as the site's does at every reload.
    other = visit("desktop")
    for _ in range(MOST_FILES):
        open_file(other, tmp_path / "game.json")
        reaches(other, 0)
    forgotten = page.url
    page.reload()
    reaches(visitor, 7)
    assert page.url != forgotten
    assert page.locator(".hand").all_text_contents() == [hand]
    visitor.forgive("status of 400")


def test_a_reload_on_a_shared_device_covers_the_replays_hand_again(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.start("dk", "together")
    page.goto(page.url.replace("#/table/", "#/replay/table-"))
    tools(visitor).locator("select").select_option("1")
    visitor.press(".cover .primary")
    hand = visitor.hand
    page.reload()
    expect(page.locator(".cover h1")).to_contain_text("Player 2")
    expect(page.locator(".card")).to_have_count(0)
    visitor.press(".cover .primary")
    assert visitor.hand == hand
