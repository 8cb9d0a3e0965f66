"""The site says when it cannot run or storage will not last, and leads to installing it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_sets import EXAMPLES, choose_sheet, save_import

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
SAFARI = f"{IPHONE} Version/18.0 Safari/604.1"
NO_INSTALL_OFFER = "addEventListener('beforeinstallprompt', (it) => it.stopImmediatePropagation());"
# Chrome's private windows are told by timing the disk, which this makes the same on every machine.
INSTANT_DISK = "{ let now = 0; performance.now = () => ++now; }"


def pretend(player, script):
    player.page.context.add_init_script(script)
    player.page.reload(wait_until="commit")


def calls_itself(name):
    return f"Object.defineProperty(navigator, 'userAgent', {{ value: '{name}' }});"


def advice(player, name):
    return player.page.locator(f"[data-advice='{name}']")


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete window.WebAssembly", "Firefox 121"),
        ("delete window.DecompressionStream", "iOS 16.4"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https://"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_what_can(visit, script, words):
    player = visit()
    pretend(player, script)
    expect(player.page.locator("body > div:visible")).to_contain_text(words)
    assert player.page.evaluate("performance.getEntriesByName('fudaba:home')") == []
    player.look("cannot-run")


def test_line_hands_over_with_the_whole_address(visit, host):
    player = visit()
    player.page.context.add_init_script(calls_itself(f"{IPHONE} Safari Line/14.9.0"))
    player.page.goto(host.address + "?from=chat#/sets/dk", wait_until="commit")
    expect(player.page).to_have_url(host.address + "?from=chat&openExternalBrowser=1#/sets/dk")
    # Chromium stays, as LINE does if it fails to hand over.
    expect(advice(player, "in-app")).to_be_visible()


def test_a_private_window_is_warned_until_the_player_denies_it(visit):
    player = visit()
    pretend(player, INSTANT_DISK)
    expect(advice(player, "private")).to_be_visible()
    player.look("private")
    player.press("[data-advice=private] button")
    player.page.reload()
    player.page.goto(player.page.url + "#/backup")
    expect(player.page.locator("[data-persisted=false]")).to_be_visible()
    expect(advice(player, "private")).to_have_count(0)


def test_a_fast_disk_is_not_taken_for_a_private_window(visit, tmp_path):
    player = visit(profile=tmp_path, at="#/backup", installs=True)
    pretend(player, INSTANT_DISK)
    expect(player.page.get_by_role("button", name="Install the app")).to_be_visible()
    expect(player.page.locator("[data-download=done]")).to_be_visible()
    expect(advice(player, "private")).to_have_count(0)


def test_an_iphone_is_led_to_install_and_to_keep_a_backup(visit, host, tmp_path):
    player = visit(locale="ja-JP", profile=tmp_path, at="#/sets/musha")
    page = player.page
    pretend(player, calls_itself(SAFARI) + NO_INSTALL_OFFER)
    expect(advice(player, "install first")).to_contain_text("ホーム画面に追加")
    player.look("install-first")

    page.goto(host.address + "#/sets/musha/import")
    choose_sheet(player, EXAMPLES / "musha-cards.csv")
    save_import(player)
    page.goto(host.address + "#/")
    expect(advice(player, "back up")).to_be_visible()
    player.look("back-up")
    player.press("[data-advice='back up'] button")
    player.press("[data-advice=install] [name=how]")
    expect(page.locator("dialog li")).to_have_count(3)
    player.look("storage-guide")
    player.press("dialog a")
    expect(page.locator("[data-persisted]")).to_be_visible()


def test_an_iphones_empty_app_offers_to_bring_safaris_data(visit, tmp_path):
    player = visit(profile=tmp_path)
    pretend(player, calls_itself(SAFARI) + "navigator.standalone = true;")
    player.press("[data-advice=bring] a")
    expect(player.page.locator(".storage-guide")).to_contain_text("Restore that backup")
    expect(player.page.locator(".storage-guide")).not_to_contain_text("Add to Home Screen")
