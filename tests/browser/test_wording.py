"""Typing a card's text as it is printed."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_sets import data, paste, press, save_import, server

pytestmark = pytest.mark.slow

__all__ = ["data", "server"]

ROWS = """番号,名前,種類,効果,テキスト
1,のぞき見,サポート,相手の手札を見る。その後、1枚捨てる。,
2,大投げ,サポート,コインを投げ、表なら相手に自分のパワーと同じ数のダメージを与える。,
3,昔の札,サポート,,お互いのプレイヤーはカードを1枚引く。
"""


def test_from_printed_texts_to_a_card_at_the_table(visit, server):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    page.evaluate("location.hash = '#/sets/dk/import'")
    paste(visitor, ROWS)
    expect(page.locator(".card-reading output")).to_contain_text("コインを投げる")
    expect(page.locator(".fix .ways button")).to_have_count(2)
    page.locator(".fix .ways").scroll_into_view_if_needed()
    visitor.look("import-readings")
    visitor.press(".fix .ways button:has-text('自分の手札')")
    expect(page.locator(".fix .understood")).to_contain_text("自分の手札を1枚捨てる")
    save_import(visitor)

    visitor.press("button:has-text('読み直す')")
    expect(page.locator("dialog .way").first).to_contain_text("お互いはカードを1枚引く")
    visitor.look("read-again")
    visitor.press("dialog .primary")
    expect(page.locator("button:has-text('読み直す')")).to_have_count(0)

    visitor.press(".set-cards button >> nth=0")
    page.fill("[name=effect]", "カードを2枚引く。気合いで勝つ。")
    expect(page.locator(".stretches mark")).to_have_text("気合")
    visitor.look("editor-marked")
    page.fill("[name=effect]", "ごみ箱にタルがあれば、山札から三枚引きます。")
    expect(page.locator(".understood output")).to_have_text(
        "ごみ箱にタルがあるなら、カードを3枚引く。"
    )
    page.locator(".try-card").scroll_into_view_if_needed()
    visitor.look("editor-understood")
    press(visitor, "このカードを試す")
    visitor.wait_for_decision()
    expect(page.get_by_text("のぞき見").first).to_be_visible()
    visitor.look("trial")
    page.go_back()
    expect(page.locator("[name=effect]")).to_have_value(
        "ごみ箱にタルがあれば、山札から三枚引きます。"
    )
