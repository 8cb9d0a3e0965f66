"""The parser of printed texts is fetched only when one is typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_sets import paste, press

pytestmark = pytest.mark.slow

ROWS = "番号,名前,種類,効果\n1,大投げ,サポート,コインを投げ、表なら山札から二枚引きます。\n"


def test_a_printed_text_is_read_and_tried_on_the_site(visit):
    visitor = visit(at="#/sets/dk/import")
    paste(visitor, ROWS)
    reading = visitor.page.locator(".card-reading output")
    expect(reading).to_contain_text("2", timeout=120_000)
    press(visitor, "Try this card|このカードを試す")
    visitor.wait_for_decision()
    expect(visitor.page.get_by_text("大投げ").first).to_be_visible()
