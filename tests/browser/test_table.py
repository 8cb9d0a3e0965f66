"""What a player can rely on at the table."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from fudaba.games import game_names
from tests.browser.server import running_server

pytestmark = pytest.mark.slow


def play_until(visitor, selector):
    while visitor.wait_for_decision() and not visitor.page.locator(selector).count():
        visitor.move()
    expect(visitor.page.locator(selector).first).to_be_visible()


@pytest.mark.parametrize("game", game_names())
def test_a_barred_card_says_why_and_links_to_its_rule(visit, game):
    visitor = visit("phone")
    page = visitor.page
    visitor.start(game)
    visitor.hurry()
    play_until(visitor, ".barred")
    step = visitor.step

    visitor.press(".barred")
    expect(page.locator(".enlarged .card")).to_be_visible()
    expect(page.locator(".prompt.refusal")).to_be_visible()
    expect(page.locator(".actions .play")).to_have_count(0)
    visitor.look(f"{game}-barred")
    rule = page.inner_text(".why").split()[-1]
    visitor.press(".why")
    expect(page.locator("dialog h2")).to_contain_text(rule)
    expect(page.locator("dialog .from.source")).to_be_visible()
    visitor.look(f"{game}-rule")
    assert visitor.step == step


@pytest.mark.parametrize("game", game_names())
def test_reading_and_reloading_change_nothing(visit, game):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.start(game)
    visitor.hurry()
    for _ in range(3):
        visitor.wait_for_decision()
        visitor.move()
    play_until(visitor, ".playable")
    step, hand, log = visitor.step, visitor.hand, page.text_content(".log")

    visitor.press(".playable")
    expect(page.locator(".enlarged")).to_contain_text("創作カード")
    visitor.look(f"{game}-enlarged")
    visitor.press(".enlarged")
    visitor.press(".open-trash >> nth=-1")
    expect(page.locator("dialog h2")).to_contain_text("あなた")
    visitor.look(f"{game}-piles")
    visitor.press("dialog header button")
    visitor.press(".narrow-only")
    expect(page.locator("dialog .log")).to_have_text(log)
    visitor.look(f"{game}-log")

    page.reload()
    visitor.wait_for_decision()
    assert (visitor.step, visitor.hand, page.text_content(".log")) == (step, hand, log)


def reach_the_second_pass(visitor):
    """Start a game with the faster characters. False if the computer ends the first round."""
    page = visitor.page
    page.check("[name=deck-0][value=starter-2]")
    page.check("[name=deck-1][value=starter-1]")
    visitor.press(".start button")
    visitor.wait_for_decision()
    while visitor.step == 0 or not page.locator("[data-move=pass]").count():
        step = visitor.step
        visitor.press(".actions .plain")
        visitor.wait_for_step_after(step)
        visitor.wait_for_decision()
    return "Round 1" in page.inner_text(".round-info")


def test_a_double_tap_passes_once(visit):
    """A pass that ends a round can hand the same player the next turn at once."""
    visitor = visit("desktop", lifelike=True)
    page, sent = visitor.page, []

    def note(frame):
        sent.append(frame)

    page.on("websocket", lambda socket: socket.on("framesent", note))
    page.clock.install()
    visitor.press("a[href='#/play/dk']")
    while not reach_the_second_pass(visitor):
        page.go_back()

    # The page's clock stands still, so that a slow machine cannot stretch the double tap.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    sent.clear()
    visitor.press("[data-move=pass]")
    expect(page.locator(".round-info")).to_contain_text("Round 2")
    page.click("[data-move=pass]", force=True)
    page.clock.resume()
    visitor.wait_for_decision()
    assert len([frame for frame in sent if '"move"' in frame]) == 1
    expect(page.locator(".upside-down")).to_have_count(0)


@pytest.mark.parametrize("game", game_names())
def test_a_whole_game_by_keyboard(visit, game):
    visitor = visit("desktop", automatic=True)
    page = visitor.page

    def tab_to(selector):
        page.wait_for_selector(selector)
        for _ in range(60):
            if page.evaluate("(it) => document.activeElement.matches(it)", selector):
                visitor.key("Enter")
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {selector}")

    tab_to(f"a[href='#/play/{game}']")
    tab_to(".start button")
    tab_to(".bar button[aria-pressed=false]")
    cards_played = 0
    while visitor.wait_for_decision():
        step = visitor.step
        must_pick = not page.locator(".actions .plain").count()
        if must_pick or (cards_played < 5 and page.locator(".playable").count()):
            tab_to(".playable")
            expect(page.locator(".actions .play")).to_be_focused()
            visitor.key("Enter")
            cards_played += 1
        else:
            tab_to(".actions .plain")
        visitor.wait_for_step_after(step)
    assert cards_played > 0
    page.keyboard.press("Escape")
    expect(page.locator(".ending")).to_have_count(0)


def test_a_game_goes_on_when_the_server_is_back(visit, tmp_path):
    with running_server(tmp_path) as server:
        visitor = visit("phone", address=server.owner_address)
        page = visitor.page
        visitor.start("dk")
        visitor.wait_for_decision()
        step = visitor.step
    expect(page.get_by_role("alert")).to_contain_text("connection is lost")
    visitor.press(".actions .plain")
    expect(page.locator(".prompt")).to_contain_text("once the connection is back")
    visitor.look("lost")
    with running_server(tmp_path, "--port", str(urlsplit(server.address).port)):
        visitor.wait_for_step_after(step)
        expect(page.get_by_role("alert")).to_have_count(0)
        page.goto(f"{server.address}#/table/unknown")
        visitor.wait_for(".closed")
        visitor.look("closed")
    visitor.forgive("WebSocket")


def test_a_move_is_taken_back_at_once_against_the_computer(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.start("dk")
    visitor.wait_for_decision()
    expect(page).to_have_title(re.compile("Your turn"))
    hand = visitor.hand
    visitor.move()
    visitor.wait_for_decision()
    step = visitor.step
    visitor.choose("take-back")
    if page.locator("dialog .warning").count():
        visitor.press("[name=yes]")
    visitor.wait_for_step_after(step)
    visitor.wait_for_decision()
    assert visitor.hand == hand


def test_the_table_tells_of_a_search_cut_short_and_of_a_move_that_was_not_stored(visit):
    """Neither can be brought about on every machine, so the server's messages are altered."""
    visitor = visit("phone")
    page = visitor.page
    full = {"type": "refused", "rule": "", "text": {"en": "The disk is full", "ja": "満杯"}}

    def meddle(socket):
        server = socket.connect_to_server()
        server.on_message(lambda it: socket.send(json.dumps(json.loads(it) | {"cut_short": True})))
        socket.on_message(
            lambda it: (
                socket.send(json.dumps(json.loads(it) | full))
                if '"move"' in it
                else server.send(it)
            )
        )

    page.route_web_socket(re.compile("tables"), meddle)
    page.reload()
    visitor.start("dk")
    visitor.wait_for_decision()
    step = visitor.step
    expect(page.locator(".news .sign")).to_have_text(re.compile("cut short"))
    visitor.press(".actions .plain")
    expect(page.get_by_role("alert")).to_have_text("The disk is full")
    visitor.look("disk-full")
    assert visitor.wait_for_decision()
    assert visitor.step == step
