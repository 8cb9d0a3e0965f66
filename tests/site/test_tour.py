"""Everything that one person does, in one visit to the site."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from fudaba.formats.saved_games.game_file import read_game
from tests.browser.test_decks import accept, save_as
from tests.browser.test_sets import EXAMPLES, choose_sheet, press, save_import

pytestmark = pytest.mark.slow


def go(visitor, path=""):
    visitor.page.evaluate("to => (location.hash = to)", f"#/{path}")


def downloaded(visitor, selector):
    with visitor.page.expect_download() as download:
        visitor.press(selector)
    return download.value.path()


def play_the_computer(visitor, game):
    go(visitor)
    visitor.start(game)
    for _ in range(3):
        assert visitor.wait_for_decision()
        visitor.move()


def take_a_hint_then_review_and_replay(visitor):
    page = visitor.page
    while visitor.wait_for_decision() and not page.locator(".ask-hint").count():
        visitor.move()  # the only one there is
    visitor.press(".ask-hint")
    visitor.wait_for(".hint .reasons li")
    step = visitor.step
    visitor.press(".hint .primary")
    visitor.wait_for_step_after(step)
    visitor.choose("concede")
    visitor.press("dialog [name=yes]")
    saved = downloaded(visitor, ".ending [name=download]")
    steps = len(read_game(saved).entries)
    assert steps == visitor.step
    visitor.press(".ending a[href^='#/review/']")
    visitor.wait_for(".review[data-done=true] .graph")
    go(visitor, "replay")
    page.set_input_files("input[type=file]", saved)
    visitor.wait_for("[data-step='0']")
    page.locator("input[type=range]").fill(str(steps))
    visitor.wait_for(f"[data-step='{steps}']")


def share_the_device_watch_and_learn(visitor):
    go(visitor)
    visitor.start("dk", "together")
    visitor.press(".cover .primary")
    visitor.wait_for_decision()
    visitor.move()
    go(visitor)
    visitor.start("musha", "watch")
    visitor.hurry()
    visitor.wait_for(".ending")
    go(visitor, "lesson/musha")
    visitor.press(".onward")
    visitor.wait_for(".lesson[data-number='1']")


def enter_cards(visitor):
    page = visitor.page
    go(visitor, "sets/musha")
    press(visitor, "Import a spreadsheet")
    choose_sheet(visitor, EXAMPLES / "as-typed" / "musha-cards.xlsx")
    save_import(visitor)
    card_set = page.url.rsplit("/", 1)[1]
    go(visitor, f"sets/musha/{card_set}/card")
    page.fill("[name=name]", "影法師")
    page.check("[name=attribute][value=闇]")
    page.fill("[name=soul]", "400")
    press(visitor, "Save, close")
    expect(page.locator(".set-cards li")).to_have_count(14)
    press(visitor, "Export")
    workbook = downloaded(visitor, "dialog button:has-text('.xlsx')").read_bytes()
    rows = [*openpyxl.load_workbook(io.BytesIO(workbook)).worksheets[0].values]
    assert "影法師" in rows[14]
    visitor.key("Escape")
    return card_set


def build_a_deck(visitor, card_set):
    page = visitor.page
    go(visitor, "decks/musha")
    page.select_option("[name=set]", card_set)
    visitor.press(f"a[href$='{card_set}/owned']")
    for number in (8, 8, 9):
        visitor.press(f"[data-number='{number}'] .more")
    expect(page.locator(".owned-total")).to_contain_text("3")
    visitor.press(".heading a")
    visitor.press("a[href$='/paste']")
    page.fill("textarea", (EXAMPLES / "musha-deck.txt").read_text("utf-8"))
    accept(visitor)
    expect(page.locator(".deck-state .good")).to_be_visible()
    save_as(visitor, "Shadows")
    go(visitor, f"decks/musha/{card_set}")
    page.reload()
    expect(page.get_by_text("Shadows")).to_be_visible()


def ask_the_lab(visitor):
    page = visitor.page
    go(visitor, "lab/musha/match")
    for bot in ("bot", "rivalBot"):
        page.select_option(f"[name={bot}]", "greedy")
    page.fill("[name=games]", "1000000")
    visitor.press(".go")
    visitor.wait_for("progress[value]")
    job = page.url
    play_the_computer(visitor, "musha")
    page.goto(job)
    visitor.press("[name=cancel]")
    visitor.wait_for("[data-state=stopped] .findings")
    page.reload()
    report = json.loads(downloaded(visitor, "[name=json]").read_bytes())
    assert 0 < report["games"] < 1_000_000
    page.fill("[name=number]", "1")
    visitor.press("[name=watch]")
    visitor.wait_for(".table")


def test_everything_that_one_person_does(visit):
    visitor = visit("desktop")
    for game in ("musha", "dk"):
        play_the_computer(visitor, game)
    drawing = visitor.page.locator(".table .card img").first
    expect(drawing).not_to_have_js_property("naturalWidth", 0)
    take_a_hint_then_review_and_replay(visitor)
    share_the_device_watch_and_learn(visitor)
    build_a_deck(visitor, enter_cards(visitor))
    ask_the_lab(visitor)
