import json

import pytest
from playwright.sync_api import expect

from tests.hosts.served import Served

pytestmark = pytest.mark.slow


def ask(server, method, **request):
    with Served(server.address, server.token) as served:
        return served.owner(method, source={"game": "musha"}, **request)


def save_a_poor_deck(server):
    cards = sorted(
        ask(server, "decks.search", search={})["cards"], key=lambda it: it["face"]["soul"]
    )
    deck = [card["key"] for card in cards[:3] for _ in range(2)]
    ask(server, "decks.save", deck={"name": "弱い", "sections": {"deck": deck}})


def test_a_deck_is_improved_saved_and_watched_and_a_long_job_is_stopped(visit, server):
    save_a_poor_deck(server)
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.press("a[href='#/lab/musha']")
    visitor.press("a[href='#/lab/musha/optimize']")
    visitor.wait_for("[name=anyStickers]")
    expect(page.locator("[name=bot]")).to_have_value("normal")
    expect(page.locator("[name=games]")).to_have_value("")
    visitor.look("lab-defaults")
    page.select_option("[name=bot]", "greedy")
    page.fill("[name=games]", "1200")
    for starter in (2, 3, 4):
        visitor.press(f"[name=decks-starter-{starter}]")
    visitor.look("lab-optimize")
    visitor.press("summary")
    page.fill("[name=wins_needed]", "1")
    visitor.press(".go")

    visitor.wait_for("[data-state=done] .findings")
    expect(page.locator(".findings")).to_contain_text("強くなりました")
    page.wait_for_function("document.querySelector('.plots img').naturalWidth > 0")
    visitor.look("lab-report")
    with page.expect_download() as downloaded:
        visitor.press("[name=json]")
    report = json.loads(downloaded.value.path().read_bytes())
    assert (report["rules"]["wins_needed"], report["rules"]["open_lists"]) == (1, True)
    visitor.press("[name=save]")
    visitor.wait_for(".saved a")
    saved = ask(server, "decks.open", name="弱い・改")["sections"]
    assert sorted(saved["deck"]) == sorted(report["deck"]["deck"])

    page.fill("[name=number]", "3")
    visitor.press("[name=watch]")
    visitor.wait_for(".table")
    page.go_back()

    visitor.press("a[href='#/lab/musha/optimize']")
    visitor.press("a[href='#/lab/musha/match']")
    visitor.wait_for("[name=rival]")
    page.select_option("[name=rivalBot]", "greedy")
    page.fill("[name=games]", "1000000")
    visitor.look("lab-match")
    visitor.press(".go")
    visitor.wait_for("progress[value]")
    visitor.look("lab-progress")
    visitor.press("[name=cancel]")
    visitor.wait_for("[data-state=stopped] .findings")
    expect(page.locator(".findings")).to_contain_text("1,000,000戦のうち")
    visitor.look("lab-stopped")

    visitor.press("[name=play-on]")
    visitor.wait_for("[data-state=running] progress[value]")
    visitor.press("[name=cancel]")
    visitor.wait_for("[data-state=stopped] .findings")
    visitor.press("[name=delete]")
    visitor.press("[name=yes]")
    expect(page.locator("a.job")).to_have_count(1)
    visitor.look("lab-jobs")
