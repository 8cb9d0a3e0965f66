"""From a link to a hand of cards, on a network that may be slow or broken."""

import pytest
from playwright.sync_api import expect

from tools.site_benchmark.pages import bytes_before

pytestmark = pytest.mark.slow

INTERPRETER = "assets/python-*.wasm"
FAILED_LOAD = "Failed to load resource"


def test_the_home_page_is_small_and_works_while_the_engine_loads(visit, host):
    host.compresses = True
    engine = host.hold(INTERPRETER)
    visitor = visit(locale="ja-JP")
    page = visitor.page
    assert 20_000 < bytes_before("fudaba:home", page, host) <= 200_000
    page.wait_for_selector(".engine-bar progress:not([value='0'])")
    assert page.evaluate("document.querySelector('.engine-bar progress').value") < 1
    visitor.look("site-loading")
    visitor.press("a[href='#/rules/musha']")
    expect(page.locator("main")).to_contain_text("武者")
    page.go_back()
    visitor.press("a[href='#/play/dk']")

    engine.set()
    visitor.press(".start button")
    assert visitor.wait_for_decision()
    expect(page.locator(".engine-bar")).to_have_count(0)


def test_a_shared_address_deals_a_game_and_returns_to_it_until_it_is_over(visit, host):
    host.compresses, host.cache_seconds = True, 600
    visitor = visit(at="?play=dk")
    page = visitor.page
    assert 4_000_000 < bytes_before("fudaba:table", page, host) <= 8_000_000
    visitor.wait_for_decision()
    visitor.move()
    visitor.wait_for_decision()
    table, step = page.url, visitor.step
    assert table.startswith(f"{host.address}#/table/")

    page.goto(f"{host.address}?play=dk")
    visitor.wait_for_decision()
    assert (page.url, visitor.step) == (table, step)

    visitor.choose("concede")
    visitor.press("dialog [name=yes]")
    visitor.wait_for(".ending")
    page.goto(f"{host.address}?play=dk")
    assert visitor.wait_for_decision()
    assert page.url != table


def test_an_address_with_no_such_game_shows_the_home_page(visit, host):
    host.hold(INTERPRETER)
    expect(visit(at="?play=chess").page.locator(".titles")).to_be_visible()


def test_each_failed_download_can_be_tried_again(visit, host):
    host.failing.add("assets/application.worker-*")
    visitor = visit(at="?play=musha")
    for failing in ["assets/pyodide-runtime-*", "assets/fudaba-*", INTERPRETER, None]:
        visitor.wait_for(".engine-bar.failed")
        host.failing = {failing} - {None}
        if failing is None:
            visitor.look("site-download-failed")
            host.replaced[INTERPRETER] = b"<h1>Sign in to this Wi-Fi</h1>"
        failed = visitor.page.query_selector(".engine-bar.failed")
        visitor.press(".engine-bar [name=retry]")
        failed.wait_for_element_state("hidden")
    visitor.wait_for(".engine-bar.failed")
    del host.replaced[INTERPRETER]
    visitor.errors.clear()
    visitor.press(".engine-bar [name=retry]")
    assert visitor.wait_for_decision()


def test_a_screen_that_could_not_be_fetched_can_be_tried_again(visit, host):
    host.hold(INTERPRETER)
    host.failing.add("assets/Rules-*")
    visitor = visit()
    visitor.press("a[href='#/rules/dk']")
    visitor.wait_for("main [name=retry]")
    host.failing.clear()
    visitor.forgive(FAILED_LOAD)
    with visitor.page.expect_navigation():
        visitor.key("Tab")  # once the screen takes input
        visitor.page.tap("main [name=retry]")
    expect(visitor.page.locator("main")).to_contain_text("Donkey Kong")


def test_a_device_with_no_room_for_the_buffer_that_starts_garbage_collection_still_plays(visit):
    visitor = visit(at="icon.svg")
    visitor.page.add_init_script("""
      window.refused = 0;
      window.ArrayBuffer = new Proxy(ArrayBuffer, {
        construct(Buffer, [bytes]) {
          if (bytes <= 64 * 2 ** 20) return new Buffer(bytes);
          refused++;
          throw new RangeError("Array buffer allocation failed");
        },
      });
    """)
    visitor.page.goto(visitor.page.url.replace("icon.svg", "?play=dk"))
    assert visitor.wait_for_decision()
    assert visitor.page.evaluate("refused") == 1
