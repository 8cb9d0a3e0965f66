"""A set that changes under a deck, from an import, a restore or a second tab."""

import re

import pytest
from playwright.sync_api import expect

from fudaba.games import find_game
from fudaba.storage.lookup import named_deck
from fudaba.storage.sets.cardsets import new_set, open_set, save_set, setup_for
from tests.browser.server import running_server
from tests.browser.test_sets import BOTH, paste, press, save_import

pytestmark = pytest.mark.slow

MUSHA = find_game("musha")


@pytest.fixture
def server(tmp_path):
    with running_server(tmp_path) as running:
        yield running


@pytest.fixture
def box(tmp_path):
    cards = [("1", "影", "闇", "400"), ("2", "暁", "光", "500"), ("3", "雲", "剣", "600")]
    columns = ["number", "name", "attribute", "soul"]
    made = new_set(MUSHA, "箱", [dict(zip(columns, it, strict=True)) for it in cards])
    save_set(made, tmp_path)
    (tmp_path / "decks" / "musha").mkdir(parents=True)
    deck = f"# set: {made.id}\n3 No.1\n2 No.3\n"
    (tmp_path / "decks" / "musha" / "五人衆.txt").write_text(deck, "utf-8")
    return made


def in_deck(box, data):
    setup = setup_for("musha", box.id, {}, data)
    cards = map(setup.referee.card, named_deck(setup, "五人衆", data).deck.sections["deck"])
    return {f"{card.number}{card.name.ja}" for card in cards}


def open_box(visitor):
    visitor.press("a[href='#/sets/musha']")
    visitor.press(".set-link")
    return visitor.page


@BOTH
def test_an_import_asks_outlasts_a_reload_and_is_undone(visit, box, tmp_path, size, locale):
    visitor = visit(size, locale)
    page = open_box(visitor)
    press(visitor, "Import|取り込む")
    paste(visitor, "番号,名前,属性,武者魂,所持枚数\n1,暁,光,500,1\n2,影,闇,400,3\n3,雷,拳,四百,2")
    page.fill(".fix [name=soul]", "450")
    expect(page.locator(".fix .fault")).to_have_count(0)
    expect(page.locator(".unanswered")).to_contain_text("No.3 雲")
    expect(page.locator(".saving .primary")).to_have_attribute("aria-disabled", "true")
    page.locator(".question").scroll_into_view_if_needed()
    visitor.look("import-question")
    press(visitor, "A new card|新しいカード")
    press(visitor, "Take it as the cards I own|所持枚数として登録する")
    expect(page.locator(".consequences")).to_contain_text("五人衆")

    page.reload()
    expect(page.locator(".consequences p")).to_contain_text(["No.3 雲", "No.2 影"])
    page.locator(".consequences").scroll_into_view_if_needed()
    visitor.look("import-consequences")
    save_import(visitor)
    expect(page.locator(".set-cards .values b")).to_have_text(["400", "500", "450"])
    assert in_deck(box, tmp_path) == {"2影"}
    assert "3 No.2 " in (tmp_path / f"owned/musha/{box.id}.txt").read_text("utf-8")
    press(visitor, "Import|取り込む")
    expect(page.locator("textarea")).to_have_value("")

    page.goto(re.sub("#.*", "#/sets/musha", page.url))
    visitor.press("summary")
    press(visitor, "Bring back|元に戻す")
    expect(page.locator("dialog .consequences p")).to_contain_text(["No.3 雷", "No.1 影"])
    visitor.look("set-return")
    press(visitor, "Put it back|戻す")
    expect(page.locator("dialog")).to_have_count(0)
    assert in_deck(box, tmp_path) == {"1影", "3雲"}


def test_two_tabs_edit_one_card_and_neither_loses_its_work(visit, box, tmp_path):
    one, two = visit("desktop"), visit("phone", "ja-JP")
    for visitor in (one, two):
        open_box(visitor)
        press(visitor, "No.3 雲")
    two.page.fill("[name=soul]", "650")
    two.page.fill("[name=name]", "雲丸")
    one.page.fill("[name=soul]", "700")
    one.page.fill("[name=number]", "9")
    press(one, "Save")
    one.page.wait_for_selector(".set-tools")

    two.page.reload()
    expect(two.page.locator("[name=number]")).to_have_value("9")
    expect(two.page.locator(".conflicts button")).to_contain_text(["650", "700"])
    two.look("editor-conflict")
    press(two, "この画面: 650")
    press(two, "保存")
    two.page.wait_for_selector(".set-tools")
    saved = [*open_set(MUSHA, box.id, tmp_path).cards.values()][-1]
    assert saved == {"number": "9", "name": "雲丸", "attribute": "剣", "soul": "650"}

    press(two, "No.9 雲丸")
    press(two, "このカードを削除")
    expect(two.page.locator("dialog")).to_contain_text("デッキ「五人衆」")
    two.look("editor-in-use")
    assert in_deck(box, tmp_path) == {"1影", "9雲丸"}
    press(two, "削除する")
    expect(two.page.locator(".set-cards li")).to_have_count(2)
    press(two, "元に戻す")
    expect(two.page.locator(".set-cards li")).to_have_count(3)
    assert in_deck(box, tmp_path) == {"1影", "9雲丸"}
