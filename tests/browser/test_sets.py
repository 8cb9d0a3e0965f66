"""Bringing one's own cards: typing them, importing them, and keeping them from visitors."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.server import running_server

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[1] / "examples"
BOTH = pytest.mark.parametrize(("size", "locale"), [("desktop", "en-US"), ("phone", "ja-JP")])


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def server(data):
    with running_server(data) as running:
        yield running


def press(visitor, name):
    """A button or link, by its name in either language."""
    page, pattern = visitor.page, re.compile(f"^(?:{name})$")
    target = page.get_by_role("button", name=pattern).or_(page.get_by_role("link", name=pattern))
    target.last.tap() if visitor.by_touch else target.last.click()


def paste(visitor, rows):
    visitor.page.fill("textarea", rows)
    press(visitor, "Read the pasted rows|貼り付けた行を読み込む")


def choose_sheet(visitor, file):
    """The screen before has a file field too, and may still be showing."""
    visitor.page.set_input_files("input[accept*='.csv']", file)


def save_import(visitor):
    visitor.press(".saving .primary[aria-disabled=false]")
    visitor.page.wait_for_selector(".set-tools")


def photo(name, size=(3000, 2000)):
    file = io.BytesIO()
    Image.linear_gradient("L").resize(size).save(file, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": file.getvalue()}


@BOTH
def test_typing_cards_in_a_row(visit, size, locale):
    visitor = visit(size, locale)
    page = visitor.page
    visitor.press("a[href='#/sets/dk']")
    page.wait_for_selector(".set-actions")
    visitor.look("sets-none")
    press(visitor, "Type cards in|1枚ずつ入力する")
    page.keyboard.press("Enter")

    expect(page.locator("[name=name]")).to_be_focused()
    page.keyboard.type("<b>Jab")
    page.check("[name=type][value=technique]")
    expect(page.locator("[name=power]")).to_have_count(0)
    page.check("[name=mark][value=rock]")
    expect(page.locator(".card-preview .draft")).to_contain_text(re.compile("damage|ダメージ"))
    visitor.look("editor-draft")
    page.fill("[name=damage]", "３")
    page.set_input_files(".card-preview input:not([capture])", photo("jab.png"))
    expect(page.locator(".card-preview .rock img")).to_have_js_property("naturalWidth", 1200)
    page.fill("[name=effect]", "気合いで勝つ")
    expect(page.locator(".fault + button")).to_be_in_viewport()
    visitor.look("editor-fault")
    press(visitor, "Keep it as text.*|効果なしの.*")
    expect(page.locator(".card-preview .text-only")).to_be_visible()
    page.press("[name=damage]", "Enter")

    expect(page.locator("[name=number]")).to_have_value("2")
    expect(page.locator("[name=name]")).to_be_focused()
    expect(page.locator("[name=type][value=technique]")).to_be_checked()
    page.keyboard.type("Hook")
    page.reload()
    expect(page.locator("[name=name]")).to_have_value("Hook")
    press(visitor, "Save, close|保存して閉じる")
    expect(page.locator(".set-cards .name")).to_have_text(["<b>Jab", "Hook"])
    expect(page.locator(".tally")).to_contain_text(re.compile("1 is a draft|下書き1枚"))
    visitor.look("set")

    press(visitor, "No.2 Hook")
    page.fill("[name=number]", "001")
    page.reload()
    expect(page.locator(".fault")).to_contain_text("<b>Jab")
    press(visitor, "Remove this card|このカードを削除")
    expect(page.locator(".set-cards li")).to_have_count(1)
    press(visitor, "Undo|元に戻す")
    expect(page.locator(".set-cards li")).to_have_count(2)


def test_the_enter_that_confirms_japanese_input_saves_nothing(visit):
    visitor = visit("desktop", "ja-JP")
    page = visitor.page
    visitor.press("a[href='#/sets/musha']")
    press(visitor, "1枚ずつ入力する")
    page.keyboard.press("Enter")
    expect(page.locator("[name=name]")).to_be_focused()
    keys = page.context.new_cdp_session(page)
    keys.send("Input.imeSetComposition", {"text": "かげ", "selectionStart": 2, "selectionEnd": 2})
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", enter)
    keys.send("Input.insertText", {"text": "影"})
    page.check("[name=attribute][value=闇]")
    page.fill("[name=soul]", "400")
    expect(page.locator(".card-preview .dark .name")).to_have_text("影")
    expect(page.locator("[name=number]")).to_have_value("1")
    visitor.look("editor-musha")
    page.press("[name=soul]", "Enter")
    expect(page.locator("[name=number]")).to_have_value("2")
    press(visitor, "保存して閉じる")
    expect(page.locator(".set-cards .name")).to_have_text(["影"])


@BOTH
def test_a_sheet_is_corrected_in_the_page_and_merged_later(visit, data, size, locale):
    visitor = visit(size, locale)
    page = visitor.page
    visitor.press("a[href='#/sets/musha']")
    press(visitor, "Import a spreadsheet|表から取り込む")
    page.wait_for_selector("textarea")
    visitor.look("import")
    paste(
        visitor,
        "番号\t名前\t属性\t武者魂\t合戦効果\n1\t影\t闇\t四百\t\n2\t暁\t光\t500\tすごく強くなる\n"
        "3\t雲\t\t\t\n3\t雲\t\t\t",
    )
    expect(page.locator(".fix .fault")).to_have_count(3)
    expect(page.locator(".saving .primary")).to_have_attribute("aria-disabled", "true")
    visitor.look("import-problems")
    page.fill(".fix [name=soul]", "400")
    press(visitor, "Keep such wording as text|読めない文章をテキストとして残す")
    press(visitor, "Leave out|取り込まない")
    expect(page.locator(".fix .fault")).to_have_count(0)
    assert not (data / "sets").exists()
    save_import(visitor)
    expect(page.locator(".set-cards .draft")).to_have_count(1)
    expect(page.locator(".set-cards .text-only")).to_have_count(1)

    press(visitor, "Import|取り込む")
    paste(visitor, "3\t雲\t剣\t700\n1\t影\t闇\t900")
    expect(page.locator(".folded .fault")).to_be_visible()
    visitor.look("import-columns")
    for place, column in enumerate(["number", "name", "attribute", "soul"]):
        page.locator(".folded select").nth(place).select_option(column)
    expect(page.locator(".change")).to_contain_text(["700", "400 → 900"])
    page.locator(".change").last.scroll_into_view_if_needed()
    visitor.look("import-changes")
    press(visitor, "Keep mine|いまのまま")
    expect(page.locator(".change")).to_have_count(1)
    save_import(visitor)
    expect(page.locator(".set-cards .values b")).to_have_text(["400", "500", "700"])

    press(visitor, "Add photos|写真を追加")
    press(visitor, "Files named after their cards|ファイル名でカードに割り当てる")
    page.set_input_files("dialog input", [photo("001.png", (9, 9)), photo("暁.png", (8, 8))])
    expect(page.locator("dialog [role=status]")).to_contain_text(re.compile("2.*2"))
    visitor.key("Escape")
    visitor.press(".back")
    expect(page.locator(".set-cards img")).to_have_count(2)


def test_a_set_is_exported_renamed_deleted_and_brought_back(visit):
    visitor = visit("phone")
    page = visitor.page
    visitor.press("a[href='#/sets/musha']")
    press(visitor, "Import a spreadsheet")
    choose_sheet(visitor, EXAMPLES / "as-typed" / "musha-cards.xlsx")
    save_import(visitor)
    press(visitor, "Export")
    with page.expect_download() as download:
        press(visitor, r"Excel \(.xlsx\)")
    assert download.value.suggested_filename == "musha-cards.xlsx"
    page.keyboard.press("Escape")
    press(visitor, "Import")
    choose_sheet(visitor, download.value.path())
    expect(page.get_by_text("Unchanged: 13")).to_be_visible()
    save_import(visitor)

    press(visitor, "Rename")
    page.keyboard.type("Shoebox\n")
    expect(page.locator("h1")).to_have_text("Shoebox")
    press(visitor, "Delete")
    visitor.press("dialog .removing")
    visitor.press("summary")
    expect(page.locator(".set-link")).to_have_count(0)
    press(visitor, "Bring back")
    expect(page.locator(".set-link")).to_contain_text("Shoebox")
    visitor.look("sets")
    visitor.press(".set-link")
    press(visitor, "Play")
    expect(page.get_by_text("This set has no deck yet")).to_be_visible()
    visitor.look("new-without-deck")


def test_a_copy_of_the_built_in_set_plays_with_the_starters_and_counts_text_only(visit):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.press("a[href='#/sets/musha']")
    press(visitor, "内蔵カードをコピーする")
    page.keyboard.press("Enter")
    press(visitor, "取り込む")
    paste(visitor, "番号,名前,テキスト\n" + "".join(f"{n},武者{n},口上\n" for n in range(1, 43)))
    save_import(visitor)
    press(visitor, "あそぶ")
    expect(page.locator("[name=deck-0]")).to_have_count(4)
    visitor.look("new-with-set")
    visitor.press(".start button")
    expect(page.locator(".text-only-note")).to_contain_text(re.compile("計[1-9][0-9]*枚"))
    visitor.wait_for_decision()
    visitor.look("text-only")


def test_a_visitor_is_shown_the_way_in(visit, server):
    owner = visit("desktop")
    owner.press("a[href='#/sets/dk']")
    assert server.token not in owner.page.url
    press(owner, "Copy the built-in set")
    owner.page.keyboard.type("Secret\n")
    expect(owner.page.locator("h1")).to_have_text("Secret")
    owner.page.reload()
    expect(owner.page.locator("h1")).to_have_text("Secret")

    guest = visit("phone", "ja-JP", address=server.address)
    guest.page.goto(f"{server.address}#/sets/dk")
    expect(guest.page.locator(".locked")).to_contain_text("#owner=")
    guest.look("locked")
    guest.page.fill(".locked input", f"{server.address}#owner=0123")
    press(guest, "入る")
    expect(guest.page.get_by_role("alert")).to_be_visible()
    guest.page.fill(".locked input", server.owner_address)
    press(guest, "入る")
    expect(guest.page.locator(".set-link")).to_contain_text("Secret")


@BOTH
def test_from_a_sheet_to_a_new_effect_at_the_table(visit, size, locale):
    visitor = visit(size, locale)
    page = visitor.page
    visitor.press("a[href='#/sets/musha']")
    press(visitor, "Import a spreadsheet|表から取り込む")
    rows = "No.,カード名,属性,武者魂,必殺効果\n1,雷,拳,100,武者塊+777\n2,風,剣,100,武者魂+777\n"
    sheet = {"name": "箱.csv", "mimeType": "text/csv", "buffer": rows.encode("cp932")}
    choose_sheet(visitor, sheet)
    expect(page.locator(".fix .fault")).to_contain_text(re.compile("「塊」|“塊”"))
    page.press(".saving .primary", "Enter")
    expect(page.locator(".fix .fault")).to_be_in_viewport()
    visitor.look("import-effect")
    page.fill(".fix [name=special_effect]", "武者魂+777")
    save_import(visitor)

    press(visitor, "Build a deck|デッキを組む")
    press(visitor, "From nothing|はじめから作る")
    for card in (0, 0, 0, 1, 1):
        visitor.press(f".found .more >> nth={card}")
    visitor.press(".tabs [name=save]")
    page.fill("dialog input", "五人衆")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    visitor.press("a[href='#/']")
    visitor.press("a[href='#/play/musha']")
    page.select_option("[name=card-set]", label="箱")
    expect(page.locator("[name=deck-0]")).to_have_value("五人衆")
    visitor.press(".start button")
    page.wait_for_selector(".table")
    visitor.hurry()

    # Deploy nothing, so that each card of the hand is still there to be a special.
    special = re.compile("special|必殺", re.IGNORECASE)
    while True:
        assert visitor.wait_for_decision()
        step = visitor.step
        if page.locator(".hand .playable").count():
            visitor.press(".hand .playable")
            if special.search(page.inner_text(".actions .play")):
                break
            page.keyboard.press("Escape")
        visitor.press(".actions .plain >> nth=-1")
        visitor.wait_for_step_after(step)
    visitor.press(".actions .play")
    expect(page.locator(".board")).to_contain_text(re.compile(r"877.*\+777"))
    visitor.look("new-effect")


def test_an_effect_is_built_from_menus_in_the_editor(visit):
    visitor = visit("phone", "ja-JP")
    page = visitor.page
    visitor.press("a[href='#/sets/dk']")
    press(visitor, "1枚ずつ入力する")
    page.keyboard.press("Enter")
    page.fill("[name=name]", "応援")
    page.check("[name=type][value=support]")
    visitor.press(".open-menus >> nth=-1")
    page.press("dialog input >> nth=0", "Enter")
    visitor.look("editor-menus")
    visitor.press("dialog .primary")
    expect(page.locator("[name=effect]")).not_to_have_value("")
    assert page.locator("[name=effect]").bounding_box()["width"] > page.viewport_size["width"] * 0.8
    expect(page.locator("[name=number]")).to_have_value("1")
    expect(page.locator(".card-preview .support .lines .sentence")).to_be_visible()
    visitor.look("editor-effect")
