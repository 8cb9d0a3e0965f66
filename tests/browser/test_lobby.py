"""Choosing a deck on a slow line, and coming back to a seat with a word."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import deal, invite, join

pytestmark = pytest.mark.slow


def test_ready_on_a_slow_line_confirms_the_deck_that_it_names(visit):
    host = visit("desktop")
    guest = visit("phone", "ja-JP", invite(host, "dk"))
    join(guest)
    page, held = guest.page, []
    ready = page.locator("[name=ready]")
    names = page.locator(".choices span").all_inner_texts()

    def hold(route):
        held.append(route)

    def next_request():
        for _ in range(6000):
            if not held:
                page.wait_for_timeout(10)  # Playwright hears of requests only within a call
        return held.pop(0)

    guest.press("[name=deck][value=starter-1]")
    guest.wait_for(".about")
    host.press("[name=ready]")
    expect(host.page.locator("[name=deck][value=starter-2]")).to_be_disabled()
    page.route("**/invites.choose_deck", hold)

    guest.press("[name=deck][value=starter-2]")
    expect(ready).to_contain_text(names[1])
    guest.press("[name=ready]")
    expect(ready).to_contain_text("送信中")
    guest.look("lobby-sending")
    next_request().abort()
    expect(page.locator(".start .problems")).to_contain_text("まだ「準備OK」になっていません")
    expect(ready).to_contain_text(names[0])
    expect(page.locator("[name=deck][value=starter-1]")).to_be_checked()
    guest.look("lobby-refused")
    guest.forgive("ERR_FAILED")

    for deck in ("starter-4", "starter-3"):
        guest.press(f"[name=deck][value={deck}]")
    guest.press("[name=ready]")
    next_request().continue_()
    last = next_request()
    expect(host.page.locator(".players .ready")).to_have_count(1)
    host.look("lobby-ready")
    with page.expect_response("**/invites.choose_deck"):
        last.continue_()
    guest.wait_for(".table")
    token = page.url.rpartition("/")[2]
    address = f"{page.url.partition('#')[0]}_api/call/replays.part"
    replay = page.request.post(address, data="{}", headers={"Fudaba-Link": token}).json()
    assert replay["decks"][1]["ja"] == names[2]


def test_a_friend_whose_chat_app_forgot_the_seat_comes_back_with_their_word(visit):
    host = visit("desktop")
    link = invite(host, "dk")
    guest = visit("phone", "ja-JP", link, chat_app=True)
    page = guest.page
    guest.wait_for(".invited")
    page.press("[name=name]", "Enter")
    expect(page.locator("[name=word]")).to_be_focused()
    guest.look("choose-a-word")
    join(guest, word="バラの庭７")
    guest.press("[name=deck][value=starter-2]")
    deal(host, guest)
    hand, private = guest.hand, page.url

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".taken")).to_contain_text("「相手を招待し直す」を選びます")
    guest.look("ask-again")
    host.choose("reinvite")
    host.look("reinvite")
    host.press("[name=yes]")
    expect(host.page.locator("dialog .copy input")).to_have_value(link)
    host.look("reinvite-link")

    guest.press("[name=again]")
    page.fill("[name=word]", "ゆりの庭7")
    guest.press(".invited .primary")
    expect(page.locator(".problems")).to_contain_text("残り4回")
    guest.forgive("403")
    guest.look("invited-again")
    page.fill("[name=word]", "ばらの庭7")
    guest.press(".invited .primary")
    expect(page.locator(".reinvited")).to_contain_text("あなたを1回招待し直しました")
    assert guest.hand == hand
    guest.look("reinvited")
    guest.press(".reinvited button")
    expect(page.locator(".reinvited")).to_have_count(0)
    page.goto(private)
    expect(page.locator(".closed")).to_contain_text("合言葉で入り直して")
