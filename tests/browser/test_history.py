"""The list of games."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_games_are_resumed_downloaded_opened_again_and_deleted(visit, tmp_path):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.start("musha")
    visitor.choose("concede")
    visitor.press("[name=yes]")
    visitor.press(".ending header button")
    visitor.press("a[href='#/']")
    visitor.start("dk")
    visitor.wait_for_decision()
    address, hand = page.url, visitor.hand
    visitor.press("a[href='#/']")
    expect(page.locator(".continue .outcome")).to_have_text("あなたの番")
    visitor.look("home-resume")

    visitor.press("a[href='#/games']")
    expect(page.locator(".finished .outcome")).to_have_text("負け")
    visitor.look("games")
    visitor.press(".unfinished .primary")
    assert (visitor.hand, page.url) == (hand, address)
    page.go_back()
    with page.expect_download() as download:
        visitor.press(".finished [name=download]")
    saved = tmp_path / download.value.suggested_filename
    assert saved.suffix == ".json"
    download.value.save_as(saved)
    visitor.press(".finished [name=delete]")
    visitor.look("games-delete")
    visitor.press("[name=yes]")
    expect(page.locator(".finished li")).to_have_count(0)
    expect(page.locator(".unfinished li")).to_have_count(1)

    visitor.press("a[href='#/replay']")
    page.set_input_files("[type=file]", saved)
    visitor.wait_for(".table[data-game=musha]")
