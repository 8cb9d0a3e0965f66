"""Replaying a game, and adjusting one by hand."""

import json

import pytest
from playwright.sync_api import expect

from fudaba.games import game_names
from tests.browser.friends import seated
from tests.formats.played import conceded

pytestmark = pytest.mark.slow


def open_file(visitor, path):
    visitor.page.evaluate("location.hash = '#/replay'")
    visitor.page.set_input_files("input[type=file]", path)


def tools(visitor):
    visitor.press(".bar [name=menu]")
    visitor.look("replay-tools")
    return visitor.page.locator("dialog .replay-tools")


def reaches(visitor, step):
    visitor.wait_for(f"[data-step='{step}']")


def test_a_saved_game_steps_both_ways(visit, tmp_path):
    visitor, sample = visit("phone", "ja-JP"), tmp_path / "game.json"
    sample.write_text(conceded("dk", 40), "utf-8")
    page, values = visitor.page, json.loads(sample.read_bytes())
    open_file(visitor, sample)
    reaches(visitor, 0)
    expect(page.locator(".open-hand")).to_have_count(2)
    visitor.press("[data-control=next]")
    reaches(visitor, 1)
    page.locator("input[type=range]").fill("33")
    reaches(visitor, 33)
    log = page.locator("aside .log li").all_text_contents()
    visitor.look("replay-all")
    for key, step in [("ArrowLeft", 32), ("PageUp", 22), ("Home", 0), ("End", 41)]:
        page.keyboard.press(key)
        reaches(visitor, step)
    page.locator("input[type=range]").fill("35")
    visitor.press("[data-control=play]")
    reaches(visitor, 41)
    visitor.wait_for("[data-control=play]")
    expect(page.locator(".actions .prompt")).to_contain_text("Ren")
    page.locator("input[type=range]").fill("33")
    page.wait_for_url("**/33")
    page.reload()
    reaches(visitor, 33)
    assert page.locator("aside .log li").all_text_contents() == log

    tools(visitor).locator("select").select_option("1")
    expect(page.locator(".open-hand")).to_have_count(0)
    expect(page.locator(".hand")).to_have_count(1)
    visitor.look("replay-seat")
    with page.expect_download() as download:
        tools(visitor).locator("button").click()
    assert json.loads(download.value.path().read_bytes()) == values

    old = tmp_path / "old.json"
    old.write_text(json.dumps(values | {"rules_version": 0}))
    open_file(visitor, old)
    visitor.wait_for(".stored")
    page.locator("input[type=range]").fill("1")
    visitor.wait_for(".stored .card")
    visitor.look("replay-stored")
    page.keyboard.press("End")
    expect(page.locator(".stored .now")).to_contain_text("Ren")


@pytest.mark.parametrize("game", game_names())
def test_a_phone_shows_both_hands_and_the_review_link_without_a_scroll(visit, tmp_path, game):
    visitor = visit("phone")
    (tmp_path / "game.json").write_text(conceded(game, 20), "utf-8")
    open_file(visitor, tmp_path / "game.json")
    for step in (0, 10, 20):
        visitor.page.locator("input[type=range]").fill(str(step))
        reaches(visitor, step)
        assert visitor.page.eval_on_selector(".table", "(it) => it.scrollHeight - innerHeight") == 0
    visitor.look(f"replay-{game}")
    expect(visitor.page.locator(".bar a[href^='#/review/']")).to_be_visible()


def test_a_friend_accepts_an_adjustment_and_it_is_replayed(visit):
    host = visit("desktop")
    guest = seated(visit, host, "musha")
    guest.choose("adjust")
    guest.page.select_option("[name=to]", "deck-top")
    name = guest.page.locator("[name=card] option").first.text_content()
    guest.look("adjust-move")
    guest.press(".adjust .primary")
    expect(guest.page.locator(".asking")).to_contain_text(name)
    asked = "<b>ハル</b> asked to adjust the game by hand: Move a card from <b>ハル</b>'s own hand"
    expect(host.page.locator(".asking")).to_contain_text(asked)
    host.look("adjust-asked")
    host.press("[name=accept]")
    reaches(guest, 1)
    expect(guest.page.locator(".hand .table-card")).to_have_count(4)

    host.choose("adjust")
    host.press("[data-kind=change]")
    host.page.fill("[name=amount]", "－３００")
    host.look("adjust-number")
    host.press(".adjust .primary")
    guest.press("[name=accept]")
    reaches(host, 2)

    host.page.goto(host.page.url.replace("#/table/", "#/replay/table-"))
    host.press("[data-control=last]")
    expect(host.page.locator(".replay aside .log")).to_contain_text("Aki got -300 soul this battle")
    expect(host.page.locator("aside .log")).to_contain_text("had 1 card moved face down")
    host.look("replay-in-progress")
    expect(host.page.locator("[name=viewer] option")).to_have_count(2)
    expect(host.page.locator(".replay-tools button")).to_have_count(0)
