"""What the reader made of a sheet is said in the import's preview."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

WIKI = """|~番号|~名前|~種類|~マーク|~ダメージ|h
|>|>|>|>|~技|
|1/42|[[背負い投げ]]|技|パー|3|
|2/42|[[ツタ投げ]]|〃|〃|不明|
|3/42|[[受け身]]|防御|パー|─|
|合計|3枚|||3|"""


def test_a_wiki_table_with_a_marked_guard(visit):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.press("a[href='#/sets/dk']")
    visitor.press("a[href*='import']")
    page.fill("textarea", WIKI)
    page.get_by_role("button", name="貼り付けた行を読み込む").tap()
    expect(page.locator(".doubt")).to_contain_text(
        ["2行目「技」、6行目「合計」", "「不明」は値がわからない", "「パー」は「防御対象」として"]
    )
    expect(page.locator(".set-cards .name")).to_have_text(["背負い投げ", "ツタ投げ", "受け身"])
    expect(page.locator(".saving .primary")).to_have_attribute("aria-disabled", "false")
    visitor.look("import-wiki")
