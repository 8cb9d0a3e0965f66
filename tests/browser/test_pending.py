"""Actions on a slow or lost connection, and requests to one who is not at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import in_turn, seated
from tests.browser.line import Line

pytestmark = pytest.mark.slow


def shuffle(visitor):
    """All but the last press."""
    visitor.choose("adjust")
    visitor.press("[data-kind=deck]")
    visitor.page.select_option("[name=do]", "shuffle")


def test_an_action_is_shown_as_pending_and_then_happens_once(visit):
    visitor = visit("phone")
    page, line = visitor.page, Line(visitor)
    visitor.start("musha", "together")
    visitor.press(".cover .primary")
    visitor.wait_for_decision()

    line.holding = {"up"}
    visitor.press(".playable")
    visitor.press(".actions .play")
    expect(page.locator(".prompt")).to_have_text("Sending your move…")
    expect(page.locator(".playable, .actions [data-move]")).to_have_count(0)
    visitor.look("pending-move")
    line.release()
    visitor.press(".cover[data-step='1'] .primary")

    # It arrives, but the word of that is lost.
    shuffle(visitor)
    line.holding = {"down"}
    visitor.press(".adjust .primary")
    expect(page.locator(".pending")).to_have_text("Sending your adjustment…")
    line.cut()
    visitor.wait_for(".table[data-step='2'] .deciding")
    both = "Player . adjusted the game by hand: Player . shuffled the deck.$"
    expect(page.locator(".news")).to_have_text(re.compile(both))
    expect(page.locator("aside .log li").last).to_have_text(re.compile(both))

    # It never arrives, and after a reload nobody holds the device.
    conceding = page.inner_text(".seat-name b >> nth=-1")
    visitor.choose("concede")
    line.holding = {"up"}
    visitor.press("[name=yes]")
    expect(page.locator(".pending")).to_have_text("Sending your concession…")
    visitor.look("pending-concession")
    line.holding = set()
    page.reload()
    expect(page.locator(".ending .reason")).to_have_text(f"{conceding} conceded.")
    expect(page.locator(".pending, .problems")).to_have_count(0)
    assert visitor.step == len(line.actions()) == 3


def test_a_late_request_is_refused_and_others_reach_the_replay(visit):
    host = visit("desktop")
    guest = seated(visit, host, "musha")
    page, line = guest.page, Line(guest)
    if in_turn([host, guest])[0] is guest:
        guest.move()
    in_turn([host, guest])
    shuffle(guest)
    line.holding = {"up"}
    guest.press(".adjust .primary")
    host.move()
    line.cut()
    expect(page.locator(".problems")).to_contain_text("申し込みは無効になりました")
    guest.look("refused")

    shuffle(guest)
    guest.press(".adjust .primary")
    host.wait_for(".asking")
    table = page.url
    page.goto("about:blank")
    host.press("[name=decline]")
    expect(host.page.locator(".asking")).to_have_count(0)
    page.goto(table.replace("#/table/", "#/replay/table-"))
    expect(page.locator(".answered p")).to_have_text("Akiに手動調整を断られました。")
    guest.press(".answered button")

    host.choose("concede")
    host.press("[name=yes]")
    host.press("[name=rematch]")
    expect(page.locator(".asking")).to_contain_text("Akiから再戦の申し込みです（同じデッキ）。")
    guest.look("rematch-in-replay")
    host.press(".ending a[href^='#/replay/']")
    host.wait_for(".from-table .asking")
    guest.press("[name=accept]")
    for player in (host, guest):
        player.wait_for("#app > .table[data-step='0']")
